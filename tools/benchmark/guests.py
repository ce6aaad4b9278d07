"""A room's server, or the bare one, in a process of its own; and guests who speak to it as the page does."""

import asyncio
import json
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from aiohttp import ClientSession, ClientWebSocketResponse


class Server(NamedTuple):
    links: dict[str, str]
    process: Path
    """Its folder in /proc."""


class Heard(NamedTuple):
    at: float
    text: str


@contextmanager
def room(folder: Path, *words: str) -> Iterator[Server]:
    """The real `tuxedo host`, saving in `folder`."""
    options = "--no-window", "--json", "--listen", "127.0.0.1:0", "--save", str(folder / "save.toml")
    with _server("tuxedo", "host", *words, *options) as server:
        yield server


@contextmanager
def bare_room(folder: Path) -> Iterator[Server]:
    with _server("tools.benchmark.bare_room", str(folder / "bare")) as server:
        yield server


class Guest:
    """It only notes when each state comes, so that reading them is not timed as the server's work."""

    def __init__(self, name: str, socket: ClientWebSocketResponse) -> None:
        self.name, self._socket, self._sent = name, socket, 0
        self.states: list[Heard] = []
        self._answers: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        self._reading = asyncio.create_task(self._read())

    @staticmethod
    async def join(session: ClientSession, link: str, name: str = "") -> "Guest":
        url, _, secret = link.partition("#")
        guest = Guest(name, await session.ws_connect(f"{url}socket"))
        await guest.ask(
            {"type": "hello", "secret": secret, "device": secrets.token_urlsafe(16), "name": name}
        )
        return guest

    async def ask(self, message: dict[str, Any]) -> dict[str, Any]:
        await self._socket.send_json(message)
        answer = await self._answers.get()
        if "error" in answer:
            raise RuntimeError(f"{message.get('line', 'A message')} was refused: {answer['error']}")
        return answer

    async def stamp(self) -> int:
        return int((await self.ask({"type": "ping"}))["stamp"])

    def line(self, words: str, stamp: int) -> dict[str, Any]:
        self._sent += 1
        return {"type": "line", "n": self._sent, "stamp": stamp, "line": words}

    async def _read(self) -> None:
        async for data in self._socket:
            if '"state"' in data.data[:20]:
                self.states.append(Heard(time.perf_counter(), data.data))
            else:
                self._answers.put_nowait(data.json())
        self._answers.put_nowait({"error": "The connection has ended."})


@contextmanager
def _server(*words: str) -> Iterator[Server]:
    with subprocess.Popen([sys.executable, "-m", *words], stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            yield Server(json.loads(process.stdout.readline()), Path(f"/proc/{process.pid}"))
        finally:
            process.kill()
