"""Tells each visitor, and the window, what has changed at a shared table."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from operator import is_not

from tuxedo.client.snapshot import Snapshot, Update, is_anothers_bet
from tuxedo.kit import AUDIENCE
from tuxedo.kit.events import Event, Lifted, Placed, Said
from tuxedo.kit.table import Piles
from tuxedo.rooms.door import Role
from tuxedo.rooms.room import Room
from tuxedo.text.door_commands import Links
from tuxedo.text.room_commands import GuestCommands, HostCommands
from tuxedo.web import page_state
from tuxedo.web.clock import BettingClock
from tuxedo.web.publisher import Frame, Publisher, Screen
from tuxedo.web.visitor import Visitor, as_json

_LONGEST_SHOWING = 45.0
"""In seconds. A window that takes longer over a deal is waited for no more."""
_LULL = 0.1
"""Another's bet seldom changes what a guest may do, so that is looked into only when the room is quiet."""


class TablePublisher(Publisher):
    def __init__(self, room: Room, clock: BettingClock) -> None:
        super().__init__(room)
        self.clock = clock
        self._published = copy(room.table)
        """The table as everybody was last told of it."""
        self._behind: dict[Visitor, None] = {}
        """Those whose own view may be out of date, with the one who has waited longest first."""
        self._someone_is_behind, self._shown = asyncio.Event(), asyncio.Event()
        self._screen_has_it = False

    def commands_for(self, role: Role, name: str, links: Links, spoken: bool) -> GuestCommands:
        if role == "host":
            return HostCommands(self._room, links, spoken)
        return GuestCommands(self._room, name or AUDIENCE, links, spoken)

    def add(self, visitor: Visitor) -> None:
        super().add(visitor)
        with self._telling(visitor):  # Cards may be dealt before it is first told anything.
            visitor.last_seen = _commands(visitor).snapshot

    def drop(self, visitor: Visitor) -> None:
        super().drop(visitor)
        self._behind.pop(visitor, None)

    async def _wait_for_the_screen(self) -> None:
        """Let the window deal the cards first, so that no phone gives a result away."""
        if not (self.screen and self._room.table.has_dealt):
            return
        self._shown.clear()
        self._show(self.screen, held=True)
        self._screen_has_it = True
        self.mirror({}, ())
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_SHOWING):
                await self._shown.wait()

    def mirror(self, piles: Piles, drawn: Sequence[int], sides: Sequence[int] = ()) -> None:
        """Pass on what the window shows so far, for guests who cannot see it."""
        if self._screen_has_it and not self._shown.is_set():
            # A host who has taken a seat is shown their own face-down cards, which no guest may be sent.
            public = self._room.table.public_view.piles
            hidden = {(pile, at) for pile in public for at, card in enumerate(public[pile]) if not card}
            piles = {
                pile: tuple([None if (pile, at) in hidden else card for at, card in enumerate(cards)])
                for pile, cards in piles.items()
            }
            dealing = as_json(
                {"piles": page_state.piles(piles), "drawn": drawn, "sides": sides[: len(drawn)]}
            )
            for visitor in self._visitors:
                if not visitor.wants_text:
                    visitor.outbox.show("dealing", dealing)

    def shown(self) -> None:
        self._shown.set()

    async def publish(self) -> None:
        await self._wait_for_the_screen()
        self.clock.wind()
        room, table, before = self._room, self._room.table, self._published
        if self.screen:
            self._show(self.screen, held=False)
        self._send_away_the_kicked()
        now = table.overview()
        public = as_json(page_state.room(now, table.public_view, room.door.locked, self.clock.seconds_left()))
        stirs_all = (before.stamp, before.to_bet) != (table.stamp, table.to_bet)
        stirs_all |= before.host.table.options.turn != table.host.table.options.turn
        has_changed = any(map(is_not, vars(table).values(), vars(before).values()))
        for visitor in list(self._visitors):
            visitor.stamp = table.stamp
            if not visitor.wants_text:
                visitor.outbox.show("room", public)
                visitor.outbox.show("dealing", "null")
            with self._telling(visitor):
                self._tell(visitor, stirs_all, has_changed)
        table.steps = ()
        self._published, self._own_steps, self._screen_has_it = copy(table), {}, False

    async def catch_up(self) -> None:
        while True:
            await self._someone_is_behind.wait()
            self._someone_is_behind.clear()
            await asyncio.sleep(_LULL)
            while self._behind:
                del self._behind[visitor := next(iter(self._behind))]
                with self._telling(visitor):
                    own = self._published.snapshot(_commands(visitor).seat.viewer)
                    self._show_own(visitor, own)
                await asyncio.sleep(0)
                if self._someone_is_behind.is_set():
                    break  # The room is busy again, so one at a time will do.

    def _tell(self, visitor: Visitor, stirs_all: bool, has_changed: bool) -> None:
        table, seen, own = self._room.table, visitor.last_seen, self._own_steps.get(visitor)
        viewer, before = _commands(visitor).seat.viewer, self._published
        events = table.told(viewer, skipping=own if own and visitor.wants_text else ())
        is_stirred = stirs_all or own is not None or (viewer in table.ready) != (viewer in before.ready)
        if is_stirred or seen is None or _concern(events, seen):
            self._bring_up_to_date(visitor, events, is_news=own is None or bool(events))
        elif not visitor.wants_text and has_changed:
            self._behind[visitor] = None
            self._someone_is_behind.set()

    def _bring_up_to_date(self, visitor: Visitor, events: list[Event], is_news: bool) -> None:
        commands, outbox = _commands(visitor), visitor.outbox
        now = commands.snapshot
        update = Update(visitor.last_seen or now, events, now)
        visitor.last_seen = now
        self._behind.pop(visitor, None)
        if not visitor.wants_text:
            self._show_own(visitor, now)
            for said in page_state.news(update):
                outbox.tell(said)
        elif is_news and (lines := commands.news(update)):
            outbox.tell(commands.as_told(lines))

    def _show_own(self, visitor: Visitor, own: Snapshot) -> None:
        game = self._room.catalog.game_at(own.view)
        visitor.outbox.show("you", as_json(page_state.you(own, game, _commands(visitor).can_undo(own))))
        visitor.outbox.show("rules", page_state.rules(game))

    def _show(self, screen: Screen, held: bool) -> None:
        room, viewer = self._room, screen.viewer
        now = room.table.snapshot(viewer)
        update = Update(now, [], now)
        if not self._screen_has_it:
            events = room.table.told(viewer)
            if self._published.host.table.key == room.table.host.table.key:
                update = Update(self._published.snapshot(viewer), events, now)
            else:  # At a fresh table, the events do not follow from what was last shown.
                update = Update(now, [event for event in events if type(event) is Said], now)
        seconds = None if held else self.clock.seconds_left()
        screen.show(Frame(room.table.overview(), update, room.door.locked, room.closed, seconds, held))


def _commands(visitor: Visitor) -> GuestCommands:
    assert isinstance(visitor.commands, GuestCommands)
    return visitor.commands


def _concern(events: Sequence[Event], seen: Snapshot) -> bool:
    """Whether they are more than the others' bets going down and coming back."""
    return not all(
        isinstance(it, Placed | Lifted) and is_anothers_bet(seen.view, seen.options, it) for it in events
    )
