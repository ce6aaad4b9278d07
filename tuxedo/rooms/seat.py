"""One person's connection to a room's table."""

from operator import is_not

from tuxedo.client.snapshot import Snapshot, Update
from tuxedo.kit import Move, Refusal
from tuxedo.rooms import croupier
from tuxedo.rooms.shared_table import SharedTable


class Seat:
    """`viewer` is a guest, `POT` for a host who leads the game, or else `AUDIENCE`."""

    def __init__(self, table: SharedTable, viewer: str) -> None:
        self._table, self.viewer = table, viewer
        self.meant_for: int | None = None
        """The stamp that the sender had last seen when they sent the command in hand."""
        self._last: tuple[tuple[object, ...], Snapshot] | None = None

    @property
    def snapshot(self) -> Snapshot:
        """The same object for as long as nothing that it shows has changed."""
        table = self._table
        source = table.host, table.ready, table.tournament, table.accounts
        if self._last is None or any(map(is_not, source, self._last[0])):
            self._last = source, table.snapshot(self.viewer)
        return self._last[1]

    def play(self, *moves: Move) -> Update:
        self.check_round()
        table, before = self._table, self.snapshot
        told = len(table.steps)
        for move in moves:
            croupier.play(table, move.by(self.viewer))
        croupier.settle(table)
        return Update(before, table.told(self.viewer, range(told)), self.snapshot)

    def completed(self, move: Move) -> Move:
        return self._table.host_for(self.viewer).completed(move.by(self.viewer))

    def refresh(self) -> bool:
        return False

    def check_round(self) -> None:
        check_round(self.meant_for, self._table.stamp)


def check_round(meant_for: int | None, stamp: int) -> None:
    if meant_for not in (None, stamp):
        raise Refusal("The cards were dealt before that arrived, so nothing was done.")
