"""What each typed line does on the floor, where the pot is played with."""

from typing import Any

from tuxedo.client import fast_forward
from tuxedo.client.announcements import announce, purchase
from tuxedo.client.snapshot import Connection, Snapshot, Update
from tuxedo.engine.books import parse_purchase
from tuxedo.kit import POT, Message, Move, Refusal, money, sentences
from tuxedo.kit.events import Finished
from tuxedo.session.session import Session
from tuxedo.storage.store import SaveError
from tuxedo.text import help_replies, lobby_replies, plain, replies
from tuxedo.text.json_replies import state_as_json
from tuxedo.text.table_commands import TableCommands

DEMO_LIMIT = 100_000
_DEMO_ROUNDS_TOLD = 50
_DEMO_MOVES_A_SAVE = 2000


class Commands(TableCommands):
    _HELP = help_replies.ON_THE_FLOOR

    def __init__(self, session: Session) -> None:
        super().__init__(session.catalog)
        self.session = session
        self._with_text |= {"table": self._table, "buy": self._buy, "demo": self._demo}
        self._bare |= {
            "look": lambda: replies.table(session),
            "tables": lambda: lobby_replies.tables(session),
            "pot": lambda: replies.status(session),
            "ledger": lambda: replies.ledger(session),
            "forward": self._forward,
        }

    @property
    def _connection(self) -> Connection:
        return self.session

    @property
    def spoken(self) -> bool:
        return self.session.settings.spoken

    def scope(self) -> plain.Scope:
        return super().scope()._replace(tables=[listing.table for listing in self._catalog.listings()])

    def opening(self) -> list[str]:
        session = self.session
        if session.seated:
            return replies.welcome(session)
        return [lobby_replies.GREETING, *lobby_replies.games(session)]

    def state(self) -> dict[str, Any]:
        return state_as_json(self.session)

    def farewell(self) -> list[str]:
        return replies.farewell(self.session)

    def _set_spoken(self, spoken: bool) -> None:
        self.session.change_settings(spoken=spoken)

    def _snapshot_if_seated(self) -> Snapshot | None:
        return self.snapshot if self.session.seated else None

    def _told(self, update: Update) -> list[str]:
        return [*replies.changes(update, self.spoken), *replies.status(self.session)]

    def _unknown(self, line: str, move: Move) -> list[str]:
        if not self.session.seated or self.session.catalog.get("-".join(line.lower().split())):
            return self._table(line.strip())
        return self._play(move)

    def _table(self, name: str) -> list[str]:
        if not name:
            raise Refusal("Name the table to go to; 'tables' lists them.")
        if name.isdigit():
            listings = enumerate(self.session.catalog.listings(), 1)
            name = next((listing.table.id for number, listing in listings if str(number) == name), name)
        self.session.sit(name)
        return replies.welcome(self.session)

    def _buy(self, amount: str) -> list[str]:
        if not amount:
            raise Refusal("Say how much to buy, as in: buy 1000.")
        cents = parse_purchase(amount)
        self.session.buy(cents)
        return [f"{purchase(cents)} Pot {money(self.session.books.pot, exact=True)}."]

    def _forward(self) -> list[str]:
        """A line for each round that goes by, and then the table."""
        results = list[str]()
        with self.session.transaction():
            while not results or fast_forward.goes_on(self.snapshot):
                before, events, _ = self.session.play(fast_forward.move(self.snapshot))
                told = announce(before.view, before.options, events)
                results.append(sentences(*(said.words for said in told if said.kind == "result")))
        self.extra = {"rounds": len(results)}
        return [*results, sentences(fast_forward.summary(len(results))), *replies.table(self.session)]

    def _demo(self, text: str) -> list[str]:
        number, *rest = text.lower().split() or [""]
        valid = number.isascii() and number.isdigit() and len(number) < 9 and rest in ([], ["peekaboo"])
        if not valid or not 1 <= int(number) <= DEMO_LIMIT:
            raise Refusal(f"Give the demo 1 to {DEMO_LIMIT:,} rounds, as in: demo 10, or: demo 10 peekaboo.")
        session, wanted = self.session, int(number)
        net, start, tell = session.books.net, session.snapshot, wanted <= _DEMO_ROUNDS_TOLD
        rounds, lines, stopped = 0, list[str](), None
        try:
            while rounds < wanted and not stopped:
                done, told, stopped = self._demo_batch(wanted - rounds, bool(rest), tell)
                rounds, lines = rounds + done, lines + told
        except SaveError as error:
            stopped = error
        if stopped and session.snapshot == start:
            raise stopped
        self.extra = {"rounds": rounds}
        if stopped:
            lines.append(sentences("The demo stops", str(stopped)))
        change = money(session.books.net - net, signed=True)
        played = f"The demo played {rounds:,} round{'' if rounds == 1 else 's'}"
        return [
            *lines,
            f"{played}." if session.snapshot.options.purse != POT else Message("{}, for {}.", played, change),
            *replies.status(session),
        ]

    def _demo_batch(self, wanted: int, peekaboo: bool, tell: bool) -> tuple[int, list[str], Refusal | None]:
        """Play rounds under one save, since none is shown before it."""
        session, rounds, lines = self.session, 0, list[str]()
        with session.transaction():
            for _ in range(_DEMO_MOVES_A_SAVE):
                before = session.snapshot if tell else None
                try:
                    advice, events = session.play_demo(peekaboo)
                except Refusal as refusal:
                    return rounds, lines, refusal
                if before:
                    lines += [
                        Message("Demo: {}. {}", advice.move.line, advice.reason),
                        *replies.events(Update(before, events, session.snapshot), self.spoken),
                    ]
                rounds += Finished in map(type, events)
                if rounds == wanted:
                    break
        return rounds, lines, None if rounds else Refusal("It never finishes a round.")
