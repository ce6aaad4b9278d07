"""One room: its door, what is played in it, and its file."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from tuxedo.engine import house_rules
from tuxedo.engine.catalog import Catalog
from tuxedo.engine.table_state import chance_key
from tuxedo.evenings import files, judging
from tuxedo.evenings.attempt import begin_run
from tuxedo.evenings.evening import Evening
from tuxedo.kit import Refusal
from tuxedo.rooms import names, results
from tuxedo.rooms.classroom import Classroom
from tuxedo.rooms.door import Door
from tuxedo.rooms.plan import Plan, find_table, tables_for_a_room
from tuxedo.rooms.results import Results
from tuxedo.rooms.room_file import RoomFile, SavedRoom
from tuxedo.rooms.saved_play import (
    ImpossibleRoom,
    SavedClass,
    class_from,
    saved_class,
    saved_table,
    table_from,
)
from tuxedo.rooms.shared_table import SharedTable, new_host
from tuxedo.rooms.tournament import Tournament
from tuxedo.session.undo_and_export import UndoAndExport
from tuxedo.storage.paths import Paths


class NoEntry(Refusal):
    """The room would take nobody new, whatever their name."""


class Checkpoint(NamedTuple):
    """The fields of a room and of what is played in it. They are immutable, so keeping them is cheap."""

    room: dict[str, Any]
    play: dict[str, Any]


class Room:
    """With no file it is practice, and lives only in memory."""

    def __init__(self, catalog: Catalog, plan: Plan, paths: Paths, file: RoomFile | None = None) -> None:
        self.catalog, self.plan, self._file = catalog, plan, file
        self.door = Door.new()
        self._desk = UndoAndExport(paths)
        self.play = _new_class(catalog, plan) if plan.evening else _new_table(catalog, plan, self._desk)
        self.port = 0
        """Where it last listened, so that the same links work after it is opened again."""
        self.closed = False
        self.notices: tuple[str, ...] = ()
        """What the host should be told as it opens."""
        self._saved: SavedRoom | None = None

    @staticmethod
    def open(
        catalog: Catalog, plan: Plan | None, paths: Paths, practice: bool = False, afresh: bool = False
    ) -> "Room":
        """Go on with the last room if it was never closed and has this plan, or `plan` is `None`.

        Otherwise, or `afresh`, it is a new room, and the first `save` puts the last one's file aside.
        """
        if practice:
            return Room(catalog, plan or Plan(), paths)
        room = Room(catalog, plan or Plan(), paths, file := RoomFile(paths))  # A bad plan touches no file.
        saved, notice = file.take()
        room.notices = (notice,) if notice else ()
        if saved and not (saved.closed or afresh) and plan in (None, saved.plan):
            room._go_on_from(saved)
        else:
            room._saved = saved
        return room

    @property
    def table(self) -> SharedTable:
        """Only for a room that is not a class."""
        assert isinstance(self.play, SharedTable)
        return self.play

    @property
    def classroom(self) -> Classroom:
        assert isinstance(self.play, Classroom)
        return self.play

    @property
    def is_saved(self) -> bool:
        return self._file is not None

    def release(self) -> None:
        """Let another Tuxedo have the room's file."""
        if self._file:
            self._file.release()

    def listen_on(self, port: int, has_own_url: bool) -> None:
        if self.port not in (0, port) and not has_own_url:
            self.notices += (f"Its port is now {port} and not {self.port}, so guests need the new links.",)
        self.port = port

    def admit(self, typed: str, device: str) -> str:
        """Let a guest in, and give their name as it will be shown."""
        if isinstance(self.play, SharedTable) and self.play.is_led:
            typed = names.spelt_as(typed, self.play.host.table.position.purses)
        for name in self.door.joined_from(device):
            if name == names.tidied(typed):
                return name  # They asked before, and the answer was lost.
        if self.door.locked:
            raise NoEntry("The host has locked the room, so nobody new can join.")
        if len(self.door.seats) >= self.play.most_guests:
            raise NoEntry(f"The room is full: it takes {self.play.most_guests} guests.")
        name = names.accepted(typed, self.play.names_in_use)
        self.play.admit(name)
        self.door = self.door.with_guest(name, device)
        return name

    def kick(self, typed: str) -> str:
        name = names.find(typed, self.door.seats)
        self.play.remove(name)
        self.door = self.door.without(name)
        return name

    def results(self) -> Results:
        return (
            results.of_class(self.play) if isinstance(self.play, Classroom) else results.of_table(self.play)
        )

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(dict(vars(self)), dict(vars(self.play)))

    def has_changed_since(self, checkpoint: Checkpoint) -> bool:
        then, now = checkpoint.room | checkpoint.play, vars(self) | vars(self.play)
        return any(value is not then[name] for name, value in now.items())

    def restore(self, checkpoint: Checkpoint) -> None:
        vars(self).update(checkpoint.room)
        vars(self.play).update(checkpoint.play)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is done inside happens, or none of it does."""
        before = self.checkpoint()
        try:
            yield
        except BaseException:
            self.restore(before)
            raise

    def save(self) -> None:
        """Raises `SaveError`, and leaves the file as it was, if it cannot be written."""
        if self._file is None:
            return
        last = self._saved
        play = saved_class(self.play) if isinstance(self.play, Classroom) else saved_table(self.play)
        now = SavedRoom(self.plan, self.door, self.port, self.closed, self.results(), play)
        if now != last:
            is_another = last is not None and (last.door.link, last.play.game) != (
                now.door.link,
                now.play.game,
            )
            self._file.write(now, keep_last=is_another and bool(last and last.results.rows))
            self._saved = now

    def _go_on_from(self, saved: SavedRoom) -> None:
        self._saved = saved
        try:
            if isinstance(saved.play, SavedClass):
                self.play = class_from(saved.play, _evenings(saved.plan, self.catalog))
            else:
                self.play = table_from(saved.play, self.catalog, self._desk)
        except (ImpossibleRoom, Refusal) as cause:
            self.notices += (f"The last room cannot go on ({cause}), so this is a new one.",)
        else:
            self.plan, self.door, self.port = saved.plan, saved.door, saved.port
            self.notices += ("The room is open again, with the same links, seats and money.",)


def choices_in(saved: SavedRoom, catalog: Catalog) -> Results:
    if not isinstance(saved.play, SavedClass):
        raise Refusal("Only a class keeps every choice, and that room was not one.")
    try:
        return results.of_choices(class_from(saved.play, _evenings(saved.plan, catalog)))
    except ImpossibleRoom as cause:
        raise Refusal(f"The class cannot be played through again ({cause}).") from cause


def _new_class(catalog: Catalog, plan: Plan) -> Classroom:
    evenings = _evenings(plan, catalog)
    judging.par(evenings[0])  # It is solved now, so that no guest waits for that.
    begin_run(evenings[0], "trial", plan.deal)
    return Classroom(evenings, chance_key(plan.seed, "class"), plan.deal)


def _evenings(plan: Plan, catalog: Catalog) -> list[Evening]:
    return [files.from_document(it, "class", catalog) for it in (plan.evening or {}, *plan.next_evenings)]


def _new_table(catalog: Catalog, plan: Plan, desk: UndoAndExport) -> SharedTable:
    listing = find_table(catalog, plan.table) if plan.table else tables_for_a_room(catalog)[0]
    if plan.rounds and listing.game.led:
        raise Refusal(f"{listing.table.name} is run by its host, and cannot be a tournament.")
    rules, key = house_rules.changed(listing.table, plan.rules), chance_key(plan.seed, listing.table.id)
    tournament = Tournament(plan.rounds) if plan.rounds else None
    return SharedTable(new_host(listing, rules, key, plan.deal), plan.purse, desk, tournament)
