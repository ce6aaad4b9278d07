"""Tells each visitor, and the window, what has changed in a room: only their own view of it."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from copy import copy
from typing import NamedTuple, Protocol

from tuxedo.client.snapshot import Update
from tuxedo.kit.events import Event, Lifted, Placed
from tuxedo.kit.table import Piles
from tuxedo.rooms.overview import AUDIENCE, Overview
from tuxedo.rooms.room import Room
from tuxedo.web import limits, page_state
from tuxedo.web.visitor import Visitor, as_json

_LONGEST_SHOWING = 45.0
"""In seconds. A window that takes longer over a deal is waited for no more."""
_LULL = 0.1
"""Another's bet seldom changes what a guest may do, so that is looked into only when the room is quiet."""


class Frame(NamedTuple):
    """What the window is given of each change."""

    overview: Overview
    update: Update
    locked: bool
    closed: bool
    seconds_left: float | None
    held: bool
    """The guests are told nothing of it until the window says that it has been shown."""


class Screen(Protocol):
    """The window, as the shared screen."""

    @property
    def viewer(self) -> str:
        """`AUDIENCE`, or the name under which the host has taken a seat."""

    def show(self, frame: Frame) -> None: ...


class Publisher:
    def __init__(self, room: Room, seconds_left: Callable[[], float | None]) -> None:
        self._room, self._seconds_left = room, seconds_left
        self.screen: Screen | None = None
        self._visitors: list[Visitor] = []
        self._own_steps: dict[Visitor, set[int]] = {}
        self._published = copy(room.table)
        """The table as everybody was last told of it."""
        self._behind: set[Visitor] = set()
        self._someone_is_behind, self._shown = asyncio.Event(), asyncio.Event()
        self._screen_has_it = False

    def add(self, visitor: Visitor, stamp: int) -> None:
        visitor.stamp = stamp
        self._visitors.append(visitor)
        self._own_steps[visitor] = set()
        alike = [it for it in self._visitors if (it.role, it.name) == (visitor.role, visitor.name)]
        for oldest in alike[: -limits.CONNECTIONS_EACH]:
            self._send_away(oldest, "replaced", "This seat was opened in too many other places.")

    def drop(self, visitor: Visitor) -> None:
        with suppress(ValueError):
            self._visitors.remove(visitor)
        self._behind.discard(visitor)

    def present(self) -> frozenset[str]:
        door = self._room.door
        return frozenset(it.name for it in self._visitors if it.role == "guest" and it.belongs(door))

    def note_own(self, visitor: Visitor, steps: Iterable[int]) -> None:
        """These are told in the reply to the visitor's own command."""
        self._own_steps.setdefault(visitor, set()).update(steps)

    async def wait_for_the_screen(self) -> None:
        """Let the window deal the cards first, so that no phone gives a result away."""
        if not (self.screen and self._room.table.has_dealt):
            return
        self._shown.clear()
        self._show(self.screen, held=True)
        self._screen_has_it = True
        self.mirror({}, ())
        with suppress(TimeoutError):
            await asyncio.wait_for(self._shown.wait(), _LONGEST_SHOWING)

    def mirror(self, piles: Piles, drawn: Sequence[int]) -> None:
        """Pass on what the window shows so far, for guests who cannot see it."""
        if self._screen_has_it and not self._shown.is_set():
            dealing = as_json({"piles": page_state.piles(piles), "drawn": drawn})
            for visitor in self._visitors:
                if not visitor.wants_text:
                    visitor.outbox.show("dealing", dealing)

    def shown(self) -> None:
        self._shown.set()

    def publish(self) -> None:
        room, table, before = self._room, self._room.table, self._published
        if self.screen:
            self._show(self.screen, held=False)
        for visitor in [it for it in self._visitors if not it.belongs(room.door)]:
            self._send_away(visitor, "kicked", "The host has put you out of the room.")
        now = table.overview()
        public = as_json(
            page_state.room(now, table.snapshot(AUDIENCE), room.door.locked, self._seconds_left())
        )
        stirs_all = (before.stamp, before.to_bet) != (table.stamp, table.to_bet)
        stirs_all |= before.host.table.options.turn != table.host.table.options.turn
        for visitor in self._visitors:
            visitor.stamp, own = table.stamp, self._own_steps.get(visitor)
            events = table.told(visitor.viewer, skipping=own if own and visitor.wants_text else ())
            if not visitor.wants_text:
                visitor.outbox.show("room", public)
                visitor.outbox.show("dealing", "null")
            if stirs_all or own is not None or _concern(events, visitor.viewer):
                self._bring_up_to_date(visitor, events, is_news=own is None or bool(events))
            elif not visitor.wants_text:
                self._behind.add(visitor)
                self._someone_is_behind.set()
        table.steps = ()
        self._published, self._own_steps, self._screen_has_it = copy(table), {}, False

    async def catch_up(self) -> None:
        while True:
            await self._someone_is_behind.wait()
            self._someone_is_behind.clear()
            await asyncio.sleep(_LULL)
            while self._behind and not self._someone_is_behind.is_set():
                visitor = self._behind.pop()
                visitor.outbox.show("you", as_json(page_state.you(self._published.snapshot(visitor.viewer))))
                await asyncio.sleep(0)

    def send_everybody_away(self, why: str, sentence: str) -> None:
        for visitor in list(self._visitors):
            self._send_away(visitor, why, sentence)

    def _bring_up_to_date(self, visitor: Visitor, events: list[Event], is_news: bool) -> None:
        commands, outbox = visitor.commands, visitor.outbox
        now = commands.snapshot
        update = Update(visitor.last_seen or now, events, now)
        visitor.last_seen = now
        self._behind.discard(visitor)
        if not visitor.wants_text:
            outbox.show("you", as_json(page_state.you(now)))
            for said in page_state.news(update):
                outbox.tell(said)
        elif is_news and (lines := commands.news(update)):
            outbox.tell(commands.as_told(lines))

    def _show(self, screen: Screen, held: bool) -> None:
        room, viewer = self._room, screen.viewer
        now = room.table.snapshot(viewer)
        update = Update(now, [], now)
        if not self._screen_has_it:
            update = Update(self._published.snapshot(viewer), room.table.told(viewer), now)
        seconds = None if held else self._seconds_left()
        screen.show(Frame(room.table.overview(), update, room.door.locked, room.closed, seconds, held))

    def _send_away(self, visitor: Visitor, why: str, sentence: str) -> None:
        self.drop(visitor)
        visitor.outbox.close(why, sentence)


def _concern(events: Sequence[Event], viewer: str) -> bool:
    """Whether they are more than the others' bets going down and coming back."""
    return any(not isinstance(it, Placed | Lifted) or it.stake.purse == viewer for it in events)
