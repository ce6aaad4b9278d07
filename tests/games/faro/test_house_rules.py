"""Faro: every house rule can be changed at any table, and when a change applies."""

import pytest

from games.faro.decks import faro, last_turn, outcome
from support import play
from tuxedo.kit import Refusal
from watching import NEW_POT, gain, refusal, stakes

TABLES = ("faro", "stuss", "farobank", "saloon")
PRESETS = {
    "split": ("half", "all", "half", "half"),
    "cat_hop": (1, 1, 2, 1),
    "three_of_a_kind": ("no-call", "no-call", "colours", "no-call"),
    "hock": ("returned", "returned", "returned", "forfeited"),
    "side_spots": ("none", "none", "high-odd", "high-odd-red"),
    "combinations": (False, False, False, True),
    "both_covered": ("split", "split", "split", "split"),
    "case_limit": (500, 500, 500, 250),
    "dead_bets": ("refused", "refused", "refused", "sleeper"),
    "clock": (0, 0, 10, 0),
}


def preset(table):
    return {name: values[TABLES.index(table)] for name, values in PRESETS.items()}


@pytest.mark.parametrize("table", TABLES)
def test_each_table_is_a_preset_of_the_house_rules(table):
    assert dict(faro(table=table).host.table.view.rules) == preset(table)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("other", TABLES)
def test_any_table_can_be_given_another_s_rules(table, other):
    assert faro(table=table, **preset(other)).host.table.options == faro(table=other).host.table.options


def test_the_split_switch():
    assert (outcome("9 5", "9 9", split="all"), outcome("9 5", "9 9", "stuss", split="half")) == (-5, -2.50)


@pytest.mark.parametrize(
    ("rules", "three", "line", "dollars"),
    [
        ({"cat_hop": 2}, "5 9 5", "call 5 9 10", 20),
        ({"three_of_a_kind": "colours"}, "QH QD QS", "call red red 10", 20),
        ({"hock": "forfeited"}, "5 9 K", "bet K 10", -10),
        ({"side_spots": "high-odd"}, "5 9 K", "bet high 10", 10),
        ({"side_spots": "high-odd-red"}, "5S 9H KS", "bet red 10", 10),
        ({"combinations": True}, "5 9 K", "bet 9-10 10", 10),
        ({"combinations": True, "both_covered": "returned"}, "5 9 K", "bet 9-5 10", 0),
        ({"dead_bets": "sleeper"}, "5 9 K", "bet 2 10", -10),
    ],
)
def test_a_switch_changes_the_1987_game(rules, three, line, dollars):
    session = last_turn(three, **rules)
    play(session, line, "deal")
    assert (gain(session) / 100, stakes(session)) == (dollars, {})


def test_the_case_limit_switch():
    assert "$1 to $250" in refusal(faro("7 7 7", turns=1, case_limit=250), "bet 7 251")


@pytest.mark.parametrize(("table", "rules", "seconds"), [("farobank", {}, 10), ("faro", {"clock": 5}, 5)])
def test_the_clock_asks_the_window_to_deal_the_next_turn(table, rules, seconds):
    offers = faro(table=table, **rules).host.table.options.offers
    assert {offer.verb: offer.timer for offer in offers if offer.timer} == {"deal": seconds}


@pytest.mark.parametrize(
    ("name", "value"), [("split", "none"), ("cat_hop", 3), ("clock", -1), ("case_limit", 501), ("vig", 1)]
)
def test_an_unknown_rule_or_value_is_refused_by_name(name, value):
    session = faro()
    with pytest.raises(Refusal, match=name):
        session.change_rule(name, value)
    assert dict(session.host.table.view.rules) == preset("faro")


def test_a_change_applies_at_once_if_no_turn_has_been_dealt():
    session = faro("7 9 9")
    play(session, "bet 9 10")
    session.change_rule("split", "all")
    play(session, "deal")
    assert gain(session) == -10_00


def test_a_change_after_the_first_turn_waits_for_the_next_deck():
    session = faro("7 2 3 9 9", turns=1)
    session.change_rule("split", "all")
    play(session, "bet 9 10", *["deal"] * 23)
    assert (gain(session), session.host.table.view.rules.split) == (-5_00, "half")
    play(session, "deal")
    assert session.host.table.view.rules.split == "all"


def test_the_last_turn_is_paid_by_the_rules_that_its_deck_began_with():
    session = last_turn("5 9 K")
    session.change_rule("hock", "forfeited")
    play(session, "bet K 10", "deal")
    assert session.books.pot == NEW_POT


def test_a_change_at_one_table_leaves_the_others_alone():
    session = faro()
    session.change_rule("hock", "forfeited")
    play(session, "table stuss")
    assert dict(session.host.table.view.rules) == preset("stuss")


def test_a_bet_on_a_spot_that_a_change_removes_is_handed_back():
    session = faro(table="saloon")
    play(session, "bet K-Q 10", "bet K 5")
    session.change_rule("combinations", False)
    assert (stakes(session), session.books.pot) == ({"K": 5}, NEW_POT - 5_00)
