"""What each typed line does at a room's table. The guests' page sends these same lines."""

from collections.abc import Callable
from typing import Any

from tuxedo.client.snapshot import Update
from tuxedo.kit import AUDIENCE, POT, Move, Refusal, parse_amount
from tuxedo.kit.events import Published
from tuxedo.rooms import controls, croupier, names
from tuxedo.rooms.plan import MOST_PURSE, tables_for_a_room
from tuxedo.rooms.room import Room
from tuxedo.rooms.seat import Seat
from tuxedo.storage import pages
from tuxedo.text import help_replies, replies
from tuxedo.text import room_replies as told
from tuxedo.text.door_commands import (
    HOSTS_VERBS,
    Links,
    door_commands,
    kick,
    links_in_words,
    only_for_the_host,
    switch,
)
from tuxedo.text.table_commands import TableCommands

_HOSTS_VERBS = (*HOSTS_VERBS, "topup", "table", "clock", "rounds", "regulars")


class GuestCommands(TableCommands):
    _HELP = help_replies.IN_A_ROOM

    def __init__(self, room: Room, viewer: str, links: Links, spoken: bool = False) -> None:
        super().__init__(room.catalog)
        self._room, self._links, self._is_spoken = room, links, spoken
        self.seat = Seat(room.table, viewer)
        self._with_text |= {verb: only_for_the_host(verb) for verb in _HOSTS_VERBS}
        self._with_text |= {"buy": _no_cashier, "demo": _no_demo}
        self._bare |= {
            "look": self._look,
            "pot": self._status,
            "players": lambda: told.players(room.table.overview()),
            "links": lambda: links_in_words(links),
            "story": lambda: told.notes(self.snapshot.notes) or ["There is no story to tell yet."],
            "secrets": lambda: told.notes(self.snapshot.secrets) or ["You have no secrets to look up."],
        }

    @property
    def _connection(self) -> Seat:
        return self.seat

    @property
    def spoken(self) -> bool:
        return self._is_spoken

    def run_for_round(self, line: str, stamp: int) -> list[str]:
        self.seat.meant_for = stamp
        return self.run(line)

    def opening(self) -> list[str]:
        table, snapshot = self.snapshot.view.table, self.snapshot
        self.extra = dict(self._links)
        return [
            f"{table.name}. {table.blurb}",
            *self._look(),
            *(replies.how_to_begin(snapshot) if snapshot.open_offers() else ()),
            *links_in_words(self._links),
            "Type help for the commands.",
        ]

    def state(self) -> dict[str, Any]:
        return told.state_as_json(self.snapshot, self._room.table.overview())

    def farewell(self) -> list[str]:
        return ["Your seat and your money will wait for you. Good night."]

    def news(self, update: Update) -> list[str]:
        """What this person is told of something that they did not do themselves."""
        lines = replies.changes(update, self.spoken)
        stirs = update.ends_round or update.before.options != update.after.options
        return [*lines, *self._status()] if stirs else lines

    def _help(self, topic: str) -> list[str]:
        lines = super()._help(topic)
        is_led = self._room.table.is_led and not topic
        return [*lines, *help_replies.in_lines(help_replies.NOTES, self.spoken)] if is_led else lines

    def _set_spoken(self, spoken: bool) -> None:
        self._is_spoken = spoken

    def _told(self, update: Update) -> list[str]:
        return [*replies.changes(update, self.spoken), *self._status()]

    def _status(self) -> list[str]:
        return told.status(self.snapshot, self._room.table.overview())

    def _look(self) -> list[str]:
        snapshot, now = self.snapshot, self._room.table.overview()
        table = [*replies.layout(snapshot, self.spoken), *told.others_bets(snapshot, now)]
        return [*told.notes(snapshot.secrets), *table, *self._status()]


class HostCommands(GuestCommands):
    """The host sees what the shared screen does, or in a game that must be led, what its leader does."""

    _HELP = help_replies.FOR_A_ROOMS_HOST

    def __init__(self, room: Room, links: Links, spoken: bool = False) -> None:
        table = room.table
        super().__init__(room, POT if table.is_led else AUDIENCE, links, spoken)
        self._with_text |= {
            "kick": lambda name: self._do(lambda: kick(room, name)),
            "topup": self._top_up,
            "table": lambda name: self._do(lambda: controls.change_table(table, room.catalog, name)),
            "clock": lambda text: self._do(lambda: controls.set_clock(table, _number(text, "clock 30"))),
            "rounds": lambda text: self._do(lambda: controls.set_rounds(table, _number(text, "rounds 10"))),
            "regulars": lambda text: self._do(lambda: controls.set_regulars(table, switch(text))),
        }
        bare = door_commands(room, self) | {"start": self._start, "deal": self._deal, "tables": self._tables}
        self._bare |= bare
        self._with_text = {verb: does for verb, does in self._with_text.items() if verb not in bare}

    def farewell(self) -> list[str]:
        return ["The room stays open. Good night."]

    def _told(self, update: Update) -> list[str]:
        for event in update.events:
            if type(event) is Published:  # The host may be on another device than the file.
                self.extra = {"page": pages.as_html(event.page)}
        return super()._told(update)

    def _offered(self) -> list[str]:
        return super()._offered() if self.seat.viewer == POT else []

    def _help(self, topic: str) -> list[str]:
        if topic:
            return super()._help(topic)
        if self.seat.viewer == POT:
            rows = [*help_replies.moves(self.snapshot), *help_replies.FOR_A_LEADER]
            return help_replies.in_lines(rows, self.spoken)
        return help_replies.in_lines(self._help_rows, self.spoken)

    def _do(self, control: Callable[[], str | None]) -> list[str]:
        table, before = self._room.table, self.snapshot
        since = len(table.steps)
        reply = control()
        croupier.settle(table)
        lines = self._told(Update(before, table.told(self.seat.viewer, range(since)), self.snapshot))
        return [*lines, reply] if reply else lines

    def _start(self) -> list[str]:
        for offer in self.snapshot.open_offers():
            if "start" in offer.aliases:
                return self._play(Move(offer.verb))
        return self._do(lambda: controls.start(self._room.table))

    def _deal(self) -> list[str]:
        self.seat.check_round()
        return self._do(lambda: croupier.deal_now(self._room.table))

    def _top_up(self, text: str) -> list[str]:
        room, (name, _, amount) = self._room, text.strip().rpartition(" ")
        if not text.strip():
            raise Refusal("Say whose purse to top up, as in: topup Ann 500.")
        if names.tidied(text) in room.door.seats or not name:
            name, cents = text, room.table.purse
        else:
            cents = parse_amount(amount, MOST_PURSE, "A top-up")
        return self._do(lambda: controls.top_up(room.table, names.find(name, room.door.seats), cents))

    def _tables(self) -> list[str]:
        listings = [it for it in tables_for_a_room(self._catalog) if not it.game.led]
        self.extra = {"tables": {table.id: table.name for _, table in listings}}
        return [f"{table.id:15} {table.blurb}" for _, table in listings]


def _number(text: str, example: str) -> int:
    """`off` is 0."""
    word = text.strip().lower()
    if word != "off" and not (word.isascii() and word.isdigit() and len(word) < 9):
        raise Refusal(f"Give a whole number, as in: {example}. Or say: {example.split()[0]} off.")
    return 0 if word == "off" else int(word)


def _no_cashier(text: str) -> list[str]:
    raise Refusal("A room has no cashier, but its host can top up a purse.")


def _no_demo(text: str) -> list[str]:
    raise Refusal("A room has no demo: everybody makes their own bets.")
