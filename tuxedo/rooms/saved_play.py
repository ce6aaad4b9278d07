"""What is played in a room, as plain data for the room's file, and back."""

from typing import Any, NamedTuple

from tuxedo.engine.catalog import Catalog
from tuxedo.engine.host import TableHost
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
