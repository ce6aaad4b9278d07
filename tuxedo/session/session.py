"""The floor: a connection to a table that is played with the pot. Every move is saved before it is shown."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tuxedo.client.snapshot import Snapshot, Update
from tuxedo.engine import coach
from tuxedo.engine.books import Books
from tuxedo.engine.catalog import Catalog, Listing
from tuxedo.engine.feats import all_feats, feats_in
from tuxedo.engine.host import HostAndSteps, TableHost, told
from tuxedo.engine.table_state import TableState, chance_key
from tuxedo.kit import POT, Advice, Card, Chance, Feat, Move, Refusal, money, quoted
from tuxedo.kit.events import Event
from tuxedo.kit.reducer import gain_of
from tuxedo.session.chosen_rules import ChosenRules
from tuxedo.session.start_options import StartOptions
from tuxedo.session.undo_and_export import UndoAndExport
from tuxedo.session.visit import Visit
from tuxedo.storage import history
from tuxedo.storage.history import Entry, Round
from tuxedo.storage.interrupts import uninterrupted
from tuxedo.storage.saved_table import ImpossibleTable, from_record, to_record, unknown_state
from tuxedo.storage.settings import Preferences, Settings
from tuxedo.storage.store import SaveError, Store

if TYPE_CHECKING:
    from tuxedo.storage.progress_file import ProgressFile


class Session:
    """With no store, this is a practice pot that lives in memory."""

    def __init__(
        self,
        catalog: Catalog,
        preferences: Preferences,
        store: Store | None = None,
        seed: int | None = None,
        start: StartOptions | None = None,
    ) -> None:
        self.catalog, self.preferences, self.store = catalog, preferences, store
        self.notices = list(preferences.faults)
        """What the player has yet to be told. Others add to it with `tell`."""
        self.chosen_rules = ChosenRules(preferences, self.tell)
        self.books = Books()
        self.visit = Visit(self.books.pot)
        self.seed, self.start = seed, start or StartOptions()
        self.start.check(catalog)  # A wrong call is refused before any file is touched or window opened.
        self.chosen_rules.check(catalog)
        self._demo_chance = Chance(chance_key(self.seed, "the demo"))
        self._table: TableState | None = None
        self._undo_and_export = UndoAndExport(store.paths if store else None)
        self._last_snapshot: tuple[tuple[TableState, int, int], Snapshot] | None = None
        self._unsaved_rounds: list[Round] = []
        self._practice_rounds: list[Round] = []
        self._new_trophies: list[Feat] = []
        self._in_transaction = False

    @property
    def seated(self) -> bool:
        return self._table is not None

    @property
    def host(self) -> TableHost:
        """It holds the shoe, so a client takes `snapshot` instead."""
        if self._table is None:
            raise Refusal("Choose a table first.")
        return TableHost(self._table, {POT: self.books.pot})

    @property
    def snapshot(self) -> Snapshot:
        """The same object for as long as the table and the money stay as they are."""
        source = self.host.table, self.books.pot, self.books.net
        if self._last_snapshot is None or self._last_snapshot[0] != source:
            self._last_snapshot = source, self.host.snapshot(POT, self.books.net)
        return self._last_snapshot[1]

    @property
    def settings(self) -> Settings:
        return self.preferences.now

    def change_settings(self, **changes: Any) -> None:
        self.tell(self.preferences.change(**changes))
        self.chosen_rules.check(self.catalog)

    def tell(self, notice: str) -> None:
        if notice:
            self.notices.append(notice)

    @contextmanager
    def telling_refusals(self) -> Iterator[None]:
        """Make a notice of any refusal inside."""
        try:
            yield
        except Refusal as refusal:
            self.tell(str(refusal))

    def take_notices(self) -> list[str]:
        notices, self.notices = self.notices, []
        return notices

    @cached_property
    def progress(self) -> "ProgressFile":
        """Stars, trophies and evenings in play. The file is not read until something asks for them."""
        from tuxedo.storage.progress_file import ProgressFile

        return ProgressFile(self.store, self.tell)

    def announce_trophies(self, won: list[Feat]) -> None:
        """Queue trophies that are already saved for `take_trophies`."""
        self._new_trophies += won

    def take_trophies(self) -> list[Feat]:
        """Those won since the last call, for a face to show."""
        won, self._new_trophies = self._new_trophies, []
        return won

    def open(self, lobby: bool = True) -> None:
        """Read the save and go to the opening table; with none named and no lobby, to the last played."""
        self._load()
        self.visit = Visit(self.books.pot)
        if self.start.table or not lobby:
            self.sit(self._opening_table().table.id)

    def close(self) -> None:
        if self.store:
            self.store.close()

    def refresh(self) -> bool:
        """Honour an edit or a deletion of the save, and say whether there was one."""
        if self.store is None or not self.store.is_stale():
            return False
        deleted, said = self.store.file.read() is None, len(self.notices)
        table = self._table and self._table.view.table.id
        self._load()
        if deleted:
            self.tell(f"The save was deleted, so this is a new pot of {money(self.books.pot)}.")
            self.visit = Visit(self.books.pot)
        elif len(self.notices) == said:
            self.tell(f"The save was changed, and play goes on from it with {money(self.books.pot)}.")
        if table:
            self.sit(table)
        return True

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All the moves made inside are saved together, or none is made."""
        if self._in_transaction:
            yield
            return
        self.refresh()
        undo, said = (self.books, self._table, self.visit), len(self.notices)
        self._in_transaction = True
        try:
            yield
            self._record_table()
            with uninterrupted():
                if self.books != undo[0]:
                    self._save()
                won_trophies = self.books.pending_trophies != undo[0].pending_trophies
                undo, said = (self.books, self._table, self.visit), len(self.notices)  # Saved is for good.
                if won_trophies:
                    self._record_trophies()
        except BaseException:
            self.books, self._table, self.visit = undo
            del self.notices[said:]
            raise
        finally:
            self._in_transaction = False
            self._unsaved_rounds = []

    def sit(self, name: str) -> None:
        listing = self.catalog.find(name)
        table, deal, rules = listing.table, self.start.deal, self.start.rules
        if rules:
            self.chosen_rules.for_this_run(table, rules)
        with self.transaction():
            self._record_table()
            self._table = self._restored(listing) or TableState.new(
                listing, self.chosen_rules.at(table), chance_key(self.seed, table.id), deal
            )
            self.books = self.books._replace(table=table.id)
            self._book(self.host.advance())
            self._follow_rules()
        self.start = StartOptions()
        if self.chosen_rules.at(table) != self.host.table.view.rules:
            self.tell("The new house rules will apply once this deck has ended.")

    def stand_up(self) -> None:
        """Leave the table, which keeps its cards and its bets."""
        self._table = None

    def play(self, *moves: Move) -> Update:
        with self.transaction():
            before, events = self.snapshot, list[Event]()
            for sent in moves:
                for move in self.host.meant_by(sent):
                    events += self._make(move, "you")
        return Update(before, events, self.snapshot)

    def completed(self, move: Move) -> Move:
        return self.host.completed(move)

    def advice(self, peekaboo: bool) -> Advice:
        return coach.next_move(self.host.table, "peekaboo" if peekaboo else "demo", self._demo_chance)

    def play_demo(self, peekaboo: bool) -> tuple[Advice, list[Event]]:
        """Let the computer make one move with the pot. It takes no snapshot, since most go unwatched."""
        with self.transaction():
            advice = self.advice(peekaboo)
            return advice, self._make(advice.move, "peekaboo" if peekaboo else "demo")

    def peek(self) -> Card | None:
        """The card that the demo sees in peekaboo. The history marks the rounds that are played so."""
        return self.host.table.top_card()

    def buy(self, cents: int) -> None:
        with self.transaction():
            self.books = self.books.buy(cents)

    def change_rule(self, name: str, value: object) -> None:
        """Change one of this table's house rules for good."""
        self.chosen_rules.for_good(self.host.table.view.table, name, value)
        self.chosen_rules.check(self.catalog)
        with self.transaction():
            self._follow_rules()

    def rounds(self) -> Iterator[Entry]:
        """The history, with a `Problem` wherever it cannot be read. Another thread may go through it."""
        return self.store.history() if self.store else iter(list(self._practice_rounds))

    def _opening_table(self) -> Listing:
        if self.start.table:
            return self.catalog.find(self.start.table)
        if listing := self.catalog.get(self.books.table) or next(iter(self.catalog.listings()), None):
            return listing
        raise Refusal("No game is installed: see tuxedo tables.")

    def _save(self) -> None:
        if self.store:
            self.tell(self.store.save(self.books, self._unsaved_rounds))
        else:
            self._practice_rounds += self._unsaved_rounds

    def _record_trophies(self) -> None:
        """Move pending trophies from the save to the record of evenings. A kill leaves them in either."""
        if not (self.store and self.books.pending_trophies):
            return
        try:
            held = self.progress.now.trophies
            if new := [name for name in self.books.pending_trophies if name not in held]:
                self.progress.change(trophies=(*held, *new))
                self.announce_trophies([it for name, it in all_feats(self.catalog).items() if name in new])
            self.books = self.books._replace(pending_trophies=())
            self.tell(self.store.save(self.books, []))
        except SaveError as error:
            self.tell(f"A trophy is kept in the save for now. {error}")

    def _load(self) -> None:
        if self.store is None:
            return
        self.books, notice = self.store.load()
        self._table = None
        self.tell(notice)
        self._record_trophies()
        # Tables with money on them are checked now, so that the pot is right from the first look.
        with self.transaction():
            for table_id in list(self.books.tables):
                if self.books.riding(table_id) and (listing := self.catalog.get(table_id)):
                    self._restored(listing)

    def _restored(self, listing: Listing) -> TableState | None:
        table = listing.table
        record = self.books.tables.get(table.id)
        if record is None:
            return None
        try:
            restored = from_record(listing, record)
        except ImpossibleTable as cause:
            stakes = self.books.riding(table.id)
            returned = f", and its {money(stakes)} in bets is back in the pot" if stakes else ""
            where = self._line("tables", table.id, *cause.keys)
            self.tell(
                f"The saved {table.name} table was impossible ({where}{cause}), so it is reset{returned}."
            )
            self.books = self.books.without(table.id)
            return None
        for key in unknown_state(listing, record):
            where = self._line("tables", table.id, "state", key)
            notice = f"The saved {table.name} table has a key that is not kept ({where}{quoted(key)})."
            self.tell("" if notice in self.notices else notice)
        return restored

    def _line(self, *keys: object) -> str:
        return f"line {self.store.line_of(*keys)}: " if self.store else ""

    def _make(self, move: Move, played_by: str) -> list[Event]:
        before = self.host
        after, steps = before.play(move)
        events = told(steps, POT)
        self._book((self._undo_and_export.complete(before, move, after, events), steps), played_by)
        return events + self._follow_rules()

    def _book(self, played: HostAndSteps, played_by: str = "you") -> None:
        """Take up what a host has done: its table, the pot, and the history and trophies to be saved."""
        (host, steps), gain = played, 0
        for step in steps:
            game, view, events = step.before.game, step.before.view, step.told_to(POT)
            gain += gain_of(events, POT)
            self.visit = self.visit.after(events, view.table.name, played_by != "you")
            if entry := history.round_of(step, played_by):
                self._unsaved_rounds.append(entry)
            if self.store and played_by == "you" and (feats := feats_in(game, view, events)):
                pending = tuple(dict.fromkeys([*self.books.pending_trophies, *feats]))
                self.books = self.books._replace(pending_trophies=pending)
        self.books, self._table = self.books.book(host.table.game.id, host.wallets[POT], gain), host.table

    def _follow_rules(self) -> list[Event]:
        host = self.host
        played = host.under(self.chosen_rules.at(host.table.view.table))
        self._book(played)
        return told(played[1], POT)

    def _record_table(self) -> None:
        if self._table:
            tables = {**self.books.tables, self._table.view.table.id: to_record(self._table)}
            self.books = self.books._replace(tables=tables)
