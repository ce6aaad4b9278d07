"""How much a room takes. docs/rooms.md states these figures."""

import asyncio
from dataclasses import dataclass

CONNECTIONS = 800
"""Of every kind, including those that only fetch the page."""
CONNECTIONS_EACH = 4
"""For one guest, for the host, and for the shared screen. One more replaces the oldest."""
MESSAGE_BYTES = 8192
COMMANDS_WAITING = 20
"""That one connection has sent, and has not had answered."""
REPLIES_WAITING = 100
"""That one connection has not read. Past this it is dropped."""
SECONDS_TO_FETCH = 30
"""A connection that has not become a WebSocket by then is ended."""
SECONDS_TO_SAY_HELLO = 10
HEARTBEAT_SECONDS = 10
"""A connection that does not answer a ping in half this time again is dropped."""


@dataclass
class Allowance:
    """So many at once, and then so many a second."""

    burst: int
    per_second: float
    _spent: float = 0.0
    _at: float = 0.0

    def is_used_up(self) -> bool:
        now = asyncio.get_running_loop().time()
        self._spent, self._at = max(self._spent - (now - self._at) * self.per_second, 0.0), now
        return self._spent + 1 > self.burst

    def take(self) -> bool:
        if self.is_used_up():
            return False
        self._spent += 1
        return True


def messages() -> Allowance:
    """For one connection."""
    return Allowance(200, 100)


def wrong_codes() -> Allowance:
    """For the whole room, since a guesser may have many addresses. A year's guesses have a chance of 2%."""
    return Allowance(20, 0.1)
