"""Banco in the house: the save, the ledger, scripts, the window and the launch."""

import json
import subprocess
import sys
from contextlib import closing

import pytest

from games.baccarat.banco.arranging import BANK_WINS, HAND_WINS, LISTING, after, table
from support import play, practice, replies, run, shown
from tools.driver import Driver
from tuxedo.storage.saved_table import ImpossibleTable, from_record, to_record
from tuxedo.window.play.buttons import buttons
from tuxedo_baccarat.banco.state import PLAYER

BANKERS_CHOICE = "2S 3H 2D KC 9D "


def test_a_script_is_shown_the_player_s_cards_and_nobody_else_s():
    deal = ("--deal", HAND_WINS + "AC 3H 2D KC 9D")
    done = run("text", "banco", "--practice", "--json", *deal, typed="pass\nbank 100\ndeal\nodds\n")
    dealt, odds = replies(done)[3:5]
    assert dealt["piles"] == {"hand": [None, None, "9D"], "bank": ["3H", "KC"]}
    assert dealt["count"] == "ONMOOOOOMOOOM"
    assert [bet["label"] for bet in odds["bets"]] == ["Hit", "Stand"]
    assert not any(card in json.dumps([dealt, odds]) for card in ("AC", "2D"))


def test_what_enter_would_stake_gives_no_result_away():
    seat, _ = after(table(BANKERS_CHOICE.replace("2D", "AD"), PLAYER), "bank 100", "deal")
    assert after(seat, "stand")[0].staked() == 195_00
    assert shown(seat).enter_stakes == ()


def test_the_ledger_has_each_round_that_the_player_had_money_on():
    session = practice("banco", HAND_WINS + BANK_WINS * 2 + HAND_WINS)
    play(session, "pass", "bank 100", "deal", "deal", "deal", "pass")
    rounds = list(session.rounds())
    assert [(it.staked, it.gain) for it in rounds] == [(100_00, 95_00), (195_00, 185_25), (380_00, -380_00)]
    assert all(-0.011 < it.expected / it.staked < -0.007 for it in rounds)
    assert session.books.net == -99_75


def test_peekaboo_draws_only_a_card_that_helps():
    for top, verb in (("4S", "hit"), ("5S", "stand")):
        session = practice("banco", f"2S 3H 3D KC {top}")
        play(session, "banco", "deal")
        assert session.advice(peekaboo=True).move.verb == verb


@pytest.mark.parametrize(
    "damage",
    [
        {"bank": 999_00},
        {"banker": 6},
        {"banker": 2},
        {"first_call": 0},
        {"wins": 0},
        {"asking": "hand"},
        {"waiting": ["nobody"]},
        {"regulars": []},
        {"last": {"gains": [1]}},
    ],
)
def test_a_choice_is_resumed_and_an_impossible_one_is_not(damage):
    seat, _ = after(table(BANK_WINS + BANKERS_CHOICE, PLAYER), "bank 100", "deal", "deal")
    record = to_record(seat)
    assert (from_record(LISTING, record), seat.options.mid_round) == (seat, True)
    with pytest.raises(ImpossibleTable):
        from_record(LISTING, {**record, "state": record["state"] | damage})


@pytest.fixture
def driver():
    deal = f"2S 3H 3D KC 4D 9S {BANK_WINS * 2}"
    with closing(Driver.practising("banco", deal, (800, 450), 3)) as opened:
        yield opened
        assert not opened.session.notices


def test_a_lap_by_keyboard(driver):
    driver.play("b enter h 4 9 enter")
    assert "$50 to $500" in driver.table.words().sentence
    driver.play("1 2 5 backspace 0 enter enter")
    assert [(it.label, it.key) for it in buttons(driver.table)] == [("Play on", "O"), ("Take it", "Enter")]
    driver.play("o p")
    assert (driver.session.books.pot, driver.session.host.table.view.state.banker) == (5586_30, 1)


def test_a_lap_by_mouse(driver):
    for button in (
        "Stake $25",
        "Play the hand for $75",
        "Deal the cards",
        "Take a card",
        "$100",
        "Deal the cards",
    ):
        driver.click(button)
        driver.rest()
    driver.click("Take $195", "The Widow")
    driver.rest()
    assert driver.session.books.pot == 5170_00
    assert "Stands on 5" in driver.table.words().sentence


def test_no_other_table_loads_banco():
    script = """
import sys
from tuxedo.engine.catalog import Catalog
for table in sys.argv[1:]:
    assert Catalog().get(table)
assert "tuxedo_baccarat.banco" not in sys.modules
"""
    others = [it.table.id for it in practice("banco").catalog.listings() if it.table.id != "banco"]
    assert subprocess.run([sys.executable, "-c", script, *others]).returncode == 0
