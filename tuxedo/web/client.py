"""A connection to a room from another program. It comes back by itself, and no command is made twice."""

import asyncio
import secrets
from collections.abc import Callable
from http import HTTPStatus
from typing import Any
from urllib.parse import urldefrag, urljoin, urlsplit

import aiohttp

from tuxedo.kit.refusal import Refusal, Unavailable
from tuxedo.web import limits

PATIENCE_SECONDS = 15.0
"""How long a command waits for a connection that has been lost."""
_RETRY_SECONDS = 0.5
_BUSY_SECONDS = 0.05
_WORTH_ANOTHER_TRY = ("paused", "wait")
_A_WRONG_CALL = ("name", "secret", "message")

Received = dict[str, Any]


class Gone(Unavailable):
    """The room cannot be reached just now."""


class ShutOut(Unavailable):
    """The room is there, and will not have this client."""


class RoomClient:
    def __init__(self, link: str, name: str, spoken: bool, hear: Callable[[list[str]], None]) -> None:
        """`hear` is given the lines that the room sends unasked."""
        self._url, secret = parts_of(link)
        self._hello = {"type": "hello", "secret": secret, "name": name, "text": True, "spoken": spoken}
        self._hello["device"] = secrets.token_urlsafe(16)
        self._hear, self._sent, self._stamp = hear, 0, 0
        self._answers: asyncio.Queue[Received | None] = asyncio.Queue()
        self._connected = asyncio.Event()
        self._ended: asyncio.Task[str] | None = None
        """Its result is why the room sent this client away."""

    async def open(self) -> Received:
        """The room's welcome. Raises `Refusal` if it will not have this guest, or cannot be reached."""
        self._session = aiohttp.ClientSession()
        welcome = await self._connect()
        self._ended = asyncio.create_task(self._stay_connected())
        return welcome

    async def close(self) -> None:
        if self._ended:
            self._ended.cancel()
            await self._socket.close()
        await self._session.close()

    async def send(self, line: str) -> Received:
        """The room's reply to one command. It is meant for the latest round that has been announced."""
        self._sent += 1
        number, stamp, connection = self._sent, self._stamp, self._answers
        # News of a deal may be on its way. But one made while the connection was lost was never announced.
        pong = await self._ask({"type": "ping"})
        stamp = pong["stamp"] if self._answers is connection else stamp
        reply = await self._ask({"type": "line", "n": number, "stamp": stamp, "line": line})
        if reply.get("repeated"):  # It was made, and only its answer was lost.
            return reply | {"ok": True, "text": ["That was done just before the connection was lost."]}
        return reply

    async def _ask(self, message: Received) -> Received:
        while True:
            await self._wait_until_connected()
            answers = self._answers
            try:
                await self._socket.send_json(message)
            except ConnectionError:
                await asyncio.sleep(_BUSY_SECONDS)
                continue
            answer = await answers.get()
            if answer and not answer.get("busy"):
                return answer
            await asyncio.sleep(_BUSY_SECONDS)

    async def _wait_until_connected(self) -> None:
        assert self._ended
        if not self._connected.is_set():
            back = asyncio.create_task(self._connected.wait())
            await asyncio.wait(
                [back, self._ended], timeout=PATIENCE_SECONDS, return_when=asyncio.FIRST_COMPLETED
            )
            back.cancel()
        if not self._connected.is_set():
            raise ShutOut(self._ended.result()) if self._ended.done() else Gone(self._unreachable())

    async def _connect(self) -> Received:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                self._socket = await self._session.ws_connect(
                    urljoin(self._url, "socket"), heartbeat=limits.HEARTBEAT_SECONDS
                )
            await self._socket.send_json(self._hello)
            first: Received = await self._socket.receive_json()
        except aiohttp.WSServerHandshakeError as error:
            if error.status == HTTPStatus.SERVICE_UNAVAILABLE:
                raise Gone(f"The room at {self._url} cannot take another connection just now.") from None
            raise Gone(f"{self._url} answers, but not as a room that lets you in ({error.status}).") from None
        except aiohttp.ClientSSLError:
            raise Gone(f"{self._url} offers no https that can be trusted: check the link.") from None
        except (aiohttp.ClientError, OSError, TypeError, ValueError):
            raise Gone(self._unreachable()) from None
        match first:
            case {"type": "welcome", "stamp": int(), "links": dict()}:
                self._stamp = first["stamp"]
            case {"type": "bye", "why": why, "error": error_text}:
                await self._socket.close()
                kind = Refusal if why in _A_WRONG_CALL else Gone if why in _WORTH_ANOTHER_TRY else ShutOut
                raise kind(error_text)
            case _:
                await self._socket.close()
                raise Gone(f"{self._url} answers, but not as a room.")
        if own := first["links"].get("seat_link"):
            self._hello["secret"] = urldefrag(own).fragment
        self._answers = asyncio.Queue()
        self._connected.set()
        return first

    async def _stay_connected(self) -> str:
        while True:
            bye = await self._listen()
            self._connected.clear()
            self._answers.put_nowait(None)
            await self._socket.close()
            if bye and bye["why"] not in _WORTH_ANOTHER_TRY:
                self._hear([bye["error"]])
                return str(bye["error"])
            self._hear(["The connection is lost. Tuxedo will keep trying."])
            while not self._connected.is_set():
                await asyncio.sleep(_RETRY_SECONDS)
                try:
                    await self._connect()
                except Gone:
                    continue
                except Refusal as refusal:
                    self._hear([str(refusal)])
                    return str(refusal)
            self._hear(["You are back in the room. Type look to see how things stand."])

    async def _listen(self) -> Received | None:
        """Until the connection ends. Gives the room's last word, if it had one."""
        async for data in self._socket:
            message: Received = data.json() if data.type is aiohttp.WSMsgType.TEXT else {"type": "state"}
            if message["type"] == "bye":
                return message
            if message["type"] == "state":
                self._stamp = message.get("stamp", self._stamp)
                for lines in message.get("news", ()):
                    self._hear(lines)
            else:
                self._answers.put_nowait(message)
        return None

    def _unreachable(self) -> str:
        return (
            f"No room answers at {self._url}. Check that its host still has it open, "
            "and that you are both on the same network."
        )


def parts_of(link: str) -> tuple[str, str]:
    """A link's address, and its secret."""
    try:
        url, secret = urldefrag(link.strip())
        parts = urlsplit(url)
        is_plain = url.isprintable() and secret.isprintable() and "@" not in parts.netloc
        valid = (
            is_plain and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and secret
        )
    except ValueError:
        valid = False
    if not valid:
        raise Refusal(
            "A room's link looks like http://192.168.1.20:1987/#SECRET, or has the short code after the #. "
            "Put it in quotation marks, since a shell may drop the #."
        )
    return url, secret
