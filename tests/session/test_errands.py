"""A game may have a move taken back, but never one that touched the pot."""

import pytest

from support import practice
from tuxedo.kit import Move, Refusal
from tuxedo.kit.events import Undone
from tuxedo.session.errands import Errands


@pytest.mark.parametrize(("table", "undone"), [("brace", True), ("saloon", False)])
def test_only_a_tables_own_money_can_be_unbet(table, undone):
    errands, before = Errands(None), practice(table).seat
    after, _ = errands.run("bet", before, *before.after(Move.bet("K")))
    if undone:
        assert errands.run("undo", after, after, [Undone()])[0] is before
    else:
        with pytest.raises(Refusal, match="no step to undo"):
            errands.run("undo", after, after, [Undone()])
