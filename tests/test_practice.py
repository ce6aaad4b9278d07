"""`import tuxedo`, and a table for a program."""

import subprocess
import sys

import pytest

import tuxedo
from support import replies, run
from tuxedo.kit import POT
from tuxedo.practice import Finished, Settled

LOADED = """
import sys
before = set(sys.modules)
import tuxedo
print(*set(sys.modules) - before)
table = tuxedo.sit("faro")
table.bet("K", 5), table.play("deal"), tuxedo.Refusal
print("numpy" in sys.modules)
tuxedo.lab.systems("faro", "K", sessions=5)
print("pygame" in sys.modules, "matplotlib" in sys.modules)
"""


def test_importing_loads_nothing_and_playing_touches_no_save_and_no_pygame(save):
    done = subprocess.run([sys.executable, "-c", LOADED], capture_output=True, text=True, check=True)
    assert done.stdout.splitlines() == ["tuxedo", "False", "False False"]
    assert list(save.parent.iterdir()) == []


def test_a_round():
    table = tuxedo.sit("Punto Banco", deal="KS 9S KH, QS")
    assert (table.moves, table.spots) == ([], ["player", "tie", "banker"])
    table.bet("banker", 25)
    assert (table.pot_cents, table.moves) == (4975_00, ["deal"])
    *_, settled, finished = table.play("deal")
    assert (type(settled), settled.gain, type(finished), table.pot_cents) == (
        Settled,
        23_75,
        Finished,
        5023_75,
    )
    assert list(map(str, table.view.cards("banker"))) == ["9S", "QS"]
    assert table.odds().bets[0].deviation == pytest.approx(0.95, abs=0.01)


def test_a_seed_deals_as_it_does_in_text_mode():
    table = tuxedo.sit("faro", seed=7, rules={"split": "all"})
    table.play("deal")
    typed = replies(run("text", "faro", "--seed", 7, "--json", typed="deal\n"))[-1]
    assert {pile: list(map(str, cards)) for pile, cards in table.view.piles.items()} == typed["piles"]
    assert table.view.rules.split == "all"


def test_moves_take_words_and_bets_can_be_reversed_and_taken_back():
    keno = tuxedo.sit("keno")
    keno.play("pick 1 2 3 4 5 6 7 8")
    assert keno.view.state.of(POT).marks == tuple(range(1, 9))
    faro = tuxedo.sit("faro")
    assert faro.bet("K", 5, copper=True)[0].stake.copper
    faro.play("remove all")
    faro.buy(100)
    assert faro.pot_cents == 5100_00


@pytest.mark.parametrize(
    "slip",
    [
        lambda table: table.bet("banker", 501),
        lambda table: table.bet("banker", 2.5),
        lambda table: table.bet("dragon", 5),
        lambda table: table.play("deal"),
        lambda table: table.play(""),
        lambda table: table.buy(-1),
        lambda table: tuxedo.sit(""),
        lambda table: tuxedo.sit("faro", rules={"split": "most"}),
        lambda table: tuxedo.sit("faro", deal="1X"),
    ],
)
def test_a_slip_is_refused_and_changes_nothing(slip):
    table = tuxedo.sit("punto-banco")
    with pytest.raises(tuxedo.Refusal):
        slip(table)
    assert (table.pot_cents, table.view.stakes) == (5000_00, ())
