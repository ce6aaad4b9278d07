"""The figures that the rule book and the literature give for a fresh shoe."""

from math import perm

import pytest

import tuxedo_baccarat
import tuxedo_rouge_et_noir
from support import CATALOG
from tuxedo.engine import coach, house_rules
from tuxedo.engine.table_state import TableState
from tuxedo.kit import DECK, parse_card
from tuxedo_baccarat.outcomes import before_the_deal
from tuxedo_baccarat.variants import VARIANTS
from tuxedo_rouge_et_noir import rows


def bets(table, seen=(), **rules):
    listing = CATALOG.find(table)
    return coach.odds_at(
        TableState.new(listing, house_rules.changed(listing.table, rules), "", seen=seen)
    ).bets


def figures(table, spot, seen=(), **rules):
    return [bet.expected for bet in bets(table, seen, **rules) if bet.spot == spot]


def to_nine_places(expected):
    return pytest.approx(expected, abs=5e-10)


def test_the_eight_deck_counts_are_exact():
    ways = before_the_deal(VARIANTS["punto-banco"], [32] * 13)
    banker, player, tie = 2_292_252_566_437_888, 2_230_518_282_592_256, 475_627_426_473_216
    assert banker + player + tie == perm(416, 6)
    assert ways["banker", True] == {95: banker, -100: player, 0: tie}
    assert ways["player", True] == {-100: banker, 100: player, 0: tie}
    assert ways["tie", True] == {-100: banker + player, 800: tie}


@pytest.mark.parametrize(
    ("table", "spot", "expected"),
    [
        ("baccarat", "left", [-0.010033609, -0.012347802]),
        ("baccarat", "right", [-0.010033609, -0.012347802]),
        ("baccarat", "cheval", [0.001972074, 0.002420319]),
        ("chemin-de-fer", "win", [-0.012374149, -0.015241977]),
        ("chemin-de-fer", "lose", [0.012374149, 0.015241977]),
        ("punto-banco", "player", [-0.012350813]),
        ("punto-banco", "banker", [-0.010579058]),
        ("punto-banco", "tie", [-0.143596288]),
        ("big-table", "player", [-0.012350813]),
        ("big-table", "banker", [-0.010183008]),
        ("big-table", "tie", [-0.143596288]),
        ("big-table", "player-pair", [-0.103614458]),
        ("big-table", "banker-pair", [-0.103614458]),
        ("big-table", "seven", [-0.076113345]),
        ("big-table", "eight", [-0.101876322]),
        ("rouge-et-noir", "rouge", [-0.010945685]),
        ("rouge-et-noir", "noir", [-0.010945685]),
        ("faro", "5", [-0.020208083]),
        ("faro", "A", [-0.015006002]),
        ("stuss", "5", [-0.040416166]),
        ("stuss", "A", [-0.030012005]),
        ("keno", "ticket", [-0.265549919]),
    ],
)
def test_a_fresh_shoe_gives_the_rule_books_figure(table, spot, expected):
    assert figures(table, spot) == pytest.approx(expected, abs=1e-9)


def test_the_lounges_ten_tickets():
    kept = [250000, 248418, 259981, 249769, 255491, 239068, 251065, 265550, 250798, 251341]
    expected = {f"ticket-{size}": -millionths / 1e6 for size, millionths in enumerate(kept, 1)}
    assert {bet.spot: bet.expected for bet in bets("keno-lounge")} == pytest.approx(expected, abs=5e-7)


def test_a_refait_at_31_comes_once_in_45_68_rounds():
    half = (12,) * 9 + (48,)
    refait = rows.chances(half, half).refait_at_target
    assert refait == to_nine_places(0.021891370)
    assert round(1 / refait, 2) == 45.68


def test_the_ledgers_fresh_shoe_figures_are_those_computed():
    every = [*bets("baccarat"), *bets("chemin-de-fer"), *bets("punto-banco", side_bets=True)]
    hitting = [bet for bet in every if bet.given != (("five", "stand"),)]
    assert {bet.spot: bet.expected for bet in hitting} == to_nine_places(tuxedo_baccarat.FRESH_SHOE)
    for bet in bets("big-table"):
        assert bet.expected == to_nine_places(tuxedo_baccarat.FRESH_SHOE_WITH_NO_COMMISSION[bet.spot])
    rouge_et_noir = [bet.expected for bet in bets("rouge-et-noir")]
    assert rouge_et_noir == to_nine_places([tuxedo_rouge_et_noir.FRESH_SHOE] * 4)


@pytest.mark.parametrize(
    ("table", "last_three", "expected"),
    [
        ("faro", "2S 5H 9D", [-1 / 6] * 6),
        ("faro", "2S 2H 9D", [-1 / 3] * 3),
        ("farobank", "2S 2H 9D", [0] * 3),
        ("farobank", "2S 2H 2D", [0] * 3),
        ("faro", "2S 2H 2D", []),
    ],
)
def test_calling_the_turn(table, last_three, expected):
    left = [parse_card(word) for word in last_three.split()]
    assert figures(table, "call", [card for card in DECK if card not in left]) == to_nine_places(expected)


@pytest.mark.parametrize(
    ("seen", "between", "unseen"),
    [("AS KH", 44, 50), ("7S 7H 2C 8D 6D", 2, 47), ("5S 5H 5D 5C 4S 6S", 0, 46)],
)
def test_acey_ducey_is_worth_twice_the_share_between_less_one(seen, between, unseen):
    cards = [parse_card(word) for word in seen.split()]
    assert figures("acey-ducey", "between", cards) == to_nine_places([2 * between / unseen - 1])
