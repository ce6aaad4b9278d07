"""One connection to a room, and the messages that are waiting to go down it."""

import asyncio
import json
from collections import deque
from typing import Any

from tuxedo.client.snapshot import Snapshot
from tuxedo.kit import Refusal
from tuxedo.rooms.door import Door, Role
from tuxedo.text.door_commands import RoomCommands
from tuxedo.web import limits
from tuxedo.web.messages import Hello

_NEWS_KEPT = 30


class TurnedAway(Refusal):
    """A hello is refused. `why` is a word for the client to act on: `name`, `secret`, `wait` or `room`."""

    def __init__(self, why: str, sentence: str) -> None:
        super().__init__(sentence)
        self.why = why


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


class Outbox:
    """A newer state takes the place of one that has not gone yet, so a slow reader costs bounded memory."""

    def __init__(self) -> None:
        self._welcome: list[str] = []
        self._parts: dict[str, str] = {}
        self._last: dict[str, str] = {}
        self._news: deque[str] = deque(maxlen=_NEWS_KEPT)
        self._messages: list[str] = []
        self._waiting = asyncio.Event()
        self.closing = False

    def welcome(self, message: dict[str, Any]) -> None:
        self._welcome = [as_json(message)]
        self._waiting.set()

    def show(self, part: str, as_sent: str) -> None:
        """Send one part of the state, which is already JSON, unless the client has it as it is."""
        if self._last.get(part) != as_sent:
            self._last[part] = self._parts[part] = as_sent
            self._waiting.set()

    def tell(self, news: object) -> None:
        self._news.append(as_json(news))
        self._waiting.set()

    def send(self, message: dict[str, Any]) -> None:
        if len(self._messages) >= limits.REPLIES_WAITING:
            self.closing = True
        elif not self.closing:
            self._messages.append(as_json(message))
        self._waiting.set()

    def close(self, why: str, sentence: str) -> None:
        self.send({"type": "bye", "why": why, "error": sentence})
        self.finish()

    def finish(self) -> None:
        self.closing = True
        self._waiting.set()

    async def take(self) -> tuple[list[str], bool]:
        """Wait for messages to send, and say whether they are the last.

        The state goes before any reply, so that a reply never runs ahead of it.
        """
        await self._waiting.wait()
        self._waiting.clear()
        parts = self._parts | ({"news": f"[{','.join(self._news)}]"} if self._news else {})
        state = "".join(f',"{name}":{part}' for name, part in parts.items())
        messages = [*self._welcome, *[f'{{"type":"state"{state}}}'] * bool(parts), *self._messages]
        self._welcome, self._parts, self._messages = [], {}, []
        self._news.clear()
        return messages, self.closing


class Visitor:
    def __init__(
        self, role: Role, name: str, door: Door, hello: Hello, commands: RoomCommands, outbox: Outbox
    ) -> None:
        """`name` is empty for the host and the shared screen."""
        self.role, self.name, self.commands, self.outbox = role, name, commands, outbox
        self.device, self.wants_text = hello.device, hello.text
        self._secret = door.seats.get(name)
        self.last_seen: Snapshot | None = None
        self._stamp = 0
        self.unanswered = 0

    @property
    def stamp(self) -> int:
        """The round that it was last told of."""
        return self._stamp

    @stamp.setter
    def stamp(self, stamp: int) -> None:
        self._stamp = stamp
        if self.wants_text:  # The page has it in its state.
            self.outbox.show("stamp", str(stamp))

    def belongs(self, door: Door) -> bool:
        """False once a guest has been put out, even if somebody else has taken the name since."""
        return door.seats.get(self.name) == self._secret
