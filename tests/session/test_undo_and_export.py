"""A game may have a move taken back, but never one that touched the pot."""

import pytest

from support import practice
from tuxedo.kit import Move, Refusal
from tuxedo.kit.events import Undone
from tuxedo.session.undo_and_export import UndoAndExport


@pytest.mark.parametrize(("table", "undone"), [("brace", True), ("saloon", False)])
def test_only_a_tables_own_money_can_be_unbet(table, undone):
    house, before, bet = UndoAndExport(None), practice(table).host, Move.bet("K")
    after = house.complete(before, bet, before.play(bet)[0], [])
    if undone:
        assert house.complete(after, Move("undo"), after, [Undone()]).table is before.table
    else:
        with pytest.raises(Refusal, match="no step to undo"):
            house.complete(after, Move("undo"), after, [Undone()])
