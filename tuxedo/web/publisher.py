"""Tells each visitor, and the window, what has changed in a room: only their own view of it."""

import traceback
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple, Protocol

from tuxedo.client.snapshot import Update
from tuxedo.rooms.door import Role
from tuxedo.rooms.lesson import ClassOverview
from tuxedo.rooms.overview import Overview
from tuxedo.rooms.room import Room
from tuxedo.text.door_commands import Links, RoomCommands
from tuxedo.web import limits
from tuxedo.web.visitor import Visitor


class Frame(NamedTuple):
    """What the window is given of each change."""

    overview: Overview
    update: Update
    locked: bool
    closed: bool
    seconds_left: float | None
    held: bool
    """The guests are told nothing of it until the window says that it has been shown."""


class ClassFrame(NamedTuple):
    """The same, in a class."""

    overview: ClassOverview
    locked: bool
    closed: bool
    names: tuple[str, ...]
    """In the order of the alphabet, so that the host can put a guest out while the scores have no names."""


class Screen(Protocol):
    """The window, as the shared screen."""

    @property
    def viewer(self) -> str:
        """`AUDIENCE`, or the name under which the host has taken a seat."""

    def show(self, frame: Frame | ClassFrame) -> None: ...


class Publisher(ABC):
    """A shared table and a class each have their own."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self.screen: Screen | None = None
        self._visitors: list[Visitor] = []
        self._present: tuple[object, frozenset[str]] | None = None
        self._own_steps: dict[Visitor, set[int]] = {}

    @abstractmethod
    def commands_for(self, role: Role, name: str, links: Links, spoken: bool) -> RoomCommands: ...

    @abstractmethod
    async def publish(self) -> None:
        """Tell of all that has been saved since the last call."""

    @abstractmethod
    async def catch_up(self) -> None:
        """For as long as the room is open, send what `publish` has left for a quieter moment."""

    def add(self, visitor: Visitor) -> None:
        visitor.stamp = self._room.play.stamp_for(visitor.name)
        self._visitors.append(visitor)
        self._present = None
        self._own_steps[visitor] = set()
        alike = [it for it in self._visitors if (it.role, it.name) == (visitor.role, visitor.name)]
        for oldest in alike[: -limits.CONNECTIONS_EACH]:
            self._send_away(oldest, "replaced", "This seat was opened in too many other places.")

    def drop(self, visitor: Visitor) -> None:
        with suppress(ValueError):
            self._visitors.remove(visitor)
        self._present = None

    def present(self) -> frozenset[str]:
        """It is asked for with every command, and changes only with the visitors or the seats."""
        door = self._room.door
        if self._present is None or self._present[0] is not door.seats:
            names = frozenset(it.name for it in self._visitors if it.role == "guest" and it.belongs(door))
            self._present = door.seats, names
        return self._present[1]

    def note_own(self, visitor: Visitor, steps: Iterable[int]) -> None:
        """These are told in the reply to the visitor's own command."""
        self._own_steps.setdefault(visitor, set()).update(steps)

    @contextmanager
    def _telling(self, visitor: Visitor) -> Iterator[None]:
        """A fault in wording one visitor's view must not end everybody's game."""
        try:
            yield
        except Exception:
            traceback.print_exc()
            self._send_away(visitor, "room", "Something went wrong in Tuxedo. Open your link again.")

    def _send_away_the_kicked(self) -> None:
        for visitor in [it for it in self._visitors if not it.belongs(self._room.door)]:
            self._send_away(visitor, "kicked", "The host has put you out of the room.")

    def _send_away(self, visitor: Visitor, why: str, sentence: str) -> None:
        self.drop(visitor)
        visitor.outbox.close(why, sentence)
