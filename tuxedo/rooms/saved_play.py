"""What is played in a room, as plain data for the room's file, and back."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from tuxedo.engine.catalog import Catalog
from tuxedo.engine.host import TableHost
from tuxedo.evenings.attempt import begin_run
from tuxedo.evenings.evening import Evening
from tuxedo.evenings.run import Run
from tuxedo.kit import Move, Refusal
from tuxedo.rooms.classroom import MOST_PUPILS, Classroom, Work
from tuxedo.rooms.marks import marked
from tuxedo.rooms.shared_table import Account, SharedTable
from tuxedo.rooms.tournament import Tournament
from tuxedo.session.undo_and_export import UndoAndExport
from tuxedo.storage.saved_table import ImpossibleTable, from_record, to_record


class ImpossibleRoom(ValueError):
    """A room's file can be read, but play cannot go on from it. The text is the cause."""


class SavedTable(NamedTuple):
    game: int
    """Counts the games played in this room, each of which has its own results."""
    table: str
    record: dict[str, Any]
    wallets: dict[str, int]
    people: tuple[str, ...]
    purse: int
    tournament: Tournament | None
    accounts: dict[str, Account]
    queue: tuple[str, ...]
    ready: tuple[str, ...]
    stamp: int
    played: int
    clock: int


def saved_table(table: SharedTable) -> SavedTable:
    host = table.host
    return SavedTable(
        table.game,
        host.table.view.table.id,
        dict(to_record(host.table)),
        dict(host.wallets),
        host.people,
        table.purse,
        table.tournament,
        dict(table.accounts),
        table.queue,
        tuple(sorted(table.ready)),
        table.stamp,
        table.played,
        table.clock,
    )


def table_from(saved: SavedTable, catalog: Catalog, desk: UndoAndExport) -> SharedTable:
    if (listing := catalog.get(saved.table)) is None:
        raise ImpossibleRoom(f"the table {saved.table} is not installed")
    try:
        host = TableHost(from_record(listing, saved.record, saved.people), saved.wallets, people=saved.people)
    except ImpossibleTable as cause:
        raise ImpossibleRoom(str(cause)) from cause
    return SharedTable(
        host,
        saved.purse,
        desk,
        saved.tournament,
        saved.accounts,
        saved.queue,
        frozenset(saved.ready),
        saved.stamp,
        saved.played,
        saved.clock,
        saved.game,
    )


class SavedAttempt(NamedTuple):
    key: str
    moves: tuple[tuple[str, str], ...]


class SavedWork(NamedTuple):
    first: SavedAttempt
    later: SavedAttempt | None
    hinted: bool
    stamp: int


class SavedClass(NamedTuple):
    """Its evenings are in the room's plan. Each attempt is kept as its moves, and played again on opening."""

    game: int
    key: str
    works: dict[str, SavedWork]
    attempts: int
    started: bool
    hints: bool
    shows_names: bool
    shows_lesson: bool | None


def saved_class(room: Classroom) -> SavedClass:
    works = {name: _saved_work(work) for name, work in room.works.items()}
    settings = room.started, room.hints, room.shows_names, room.shows_lesson
    return SavedClass(room.game, room.key, works, room.attempts, *settings)


def class_from(saved: SavedClass, evenings: Sequence[Evening]) -> Classroom:
    def played(attempt: SavedAttempt) -> Run:
        return begin_run(evenings[saved.game], attempt.key).following(Move(*move) for move in attempt.moves)

    if saved.game not in range(len(evenings)):
        raise ImpossibleRoom("its evening is not in its plan")
    works = {}
    for name, work in saved.works.items():
        try:
            first, later = played(work.first), work.later and played(work.later)
        except Refusal as cause:
            raise ImpossibleRoom(f"{name}'s attempt is impossible: {str(cause).rstrip('.')}") from cause
        works[name] = Work(first, marked(first, hinted=work.hinted), later, work.stamp)
    settings = saved.started, saved.hints, saved.shows_names, saved.shows_lesson
    return Classroom(evenings, saved.key, (), works, saved.attempts, *settings, saved.game)


@lru_cache(maxsize=2 * MOST_PUPILS)  # Every move saves the whole class.
def _saved_work(work: Work) -> SavedWork:
    later = work.later and _saved_attempt(work.later)
    return SavedWork(_saved_attempt(work.first), later, work.mark.hinted, work.stamp)


def _saved_attempt(run: Run) -> SavedAttempt:
    return SavedAttempt(run.key, tuple([(move.verb, move.text) for move in (*run.moves, *run.pending)]))
