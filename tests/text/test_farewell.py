"""The figures that are printed on leaving."""

import pytest

from support import CATALOG, play, practice
from tuxedo.text import replies


@pytest.mark.parametrize("bank", ["Kitty", "The Society of Sea Baths and the Circle of Strangers"])
def test_the_figures_end_in_one_column_whatever_a_bank_is_called(bank, monkeypatch):
    monkeypatch.setattr(CATALOG.find("keno").game, "bank", bank)
    lines = [line for line in replies.farewell(practice("keno")) if line[-1].isdigit()]
    assert any(line.startswith(f"  {bank}  ") for line in lines)
    assert len({len(line) for line in lines}) == 1


def test_a_bank_that_is_put_up_again_for_another_sum_is_one_bet():
    session = practice("banco")
    while session.host.table.options.prompt != "The shoe is yours":
        play(session, "pass")
    play(session, "bank 100", "bank 250")
    assert session.visit.bets == 1
