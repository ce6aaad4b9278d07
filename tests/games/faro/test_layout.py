"""Faro: side bets and combinations."""

import pytest

from games.faro.decks import faro, outcome
from support import play
from tuxedo.kit import RANKS
from watching import gain, refusal, stakes

ALONG_THE_HORSESHOE = "K-Q Q-J J-10 10-9 9-8 8-7 7-6 6-5 5-4 4-3 3-2 2-A"
ABOVE_ONE_ANOTHER = "K-A Q-2 J-3 10-4 9-5 8-6"
OUTSIDE_A_CARD = "K-Q-J Q-J-10 J-10-9 10-9-8 9-8-7 7-6-5 6-5-4 5-4-3 4-3-2 A-2-3"
POT_AND_SQUARES = "6-7-8 K-Q-A-2 J-10-3-4 9-8-5-6"
COMBINATIONS = f"{ALONG_THE_HORSESHOE} {ABOVE_ONE_ANOTHER} {OUTSIDE_A_CARD} {POT_AND_SQUARES}".split()


def spots(table):
    return {frozenset(spot.name.split("-")) for spot in faro(table=table).host.table.options.spots}


@pytest.mark.parametrize(
    ("table", "extras"),
    [
        ("faro", []),
        ("stuss", []),
        ("farobank", ["high", "odd"]),
        ("saloon", ["high", "odd", "red", *COMBINATIONS]),
    ],
)
def test_each_table_has_the_13_ranks_and_exactly_these_other_spots(table, extras):
    assert spots(table) == {frozenset(name.split("-")) for name in (*RANKS, *extras)}


def test_the_saloon_has_32_combinations():
    assert sum(len(ranks) > 1 for ranks in spots("saloon")) == 32


@pytest.mark.parametrize("combination", COMBINATIONS)
def test_a_combination_s_whole_stake_plays_on_each_of_its_ranks(combination):
    covered = combination.split("-")
    other, another = [rank for rank in ("3", "5", "9", "J", "K") if rank not in covered][:2]
    for rank in covered:
        assert outcome(f"{combination} 10", f"{other} {rank}", "saloon") == 10
        assert outcome(f"{combination} 10", f"{rank} {other}", "saloon") == -10
    assert outcome(f"{combination} 10 copper", f"{covered[0]} {other}", "saloon") == 10
    assert outcome(f"{combination} 10", f"{other} {another}", "saloon") == "rides"


@pytest.mark.parametrize(
    ("name", "ranks"),
    [
        ("Big Figure", "K-Q-J"),
        ("Little Figure", "A-2-3"),
        ("The Pot", "6-7-8"),
        ("Grand Square", "K-Q-A-2"),
        ("Jack Square", "J-10-3-4"),
        ("Nine Square", "9-8-5-6"),
        ("2-k-a-q", "K-Q-A-2"),
    ],
)
def test_a_combination_goes_by_its_nickname_or_its_ranks_in_any_order(name, ranks):
    session = faro(table="saloon")
    play(session, f"bet {name} 10", f"bet {ranks} 5")
    assert list(stakes(session).values()) == [15]


@pytest.mark.parametrize("name", ["K-J", "K-2", "A-2-3-4", "Q-K-A", "Q-J-2-3", "K-K"])
def test_ranks_that_do_not_lie_together_are_no_combination(name):
    assert "There is no spot" in refusal(faro(table="saloon"), f"bet {name} 10")


@pytest.mark.parametrize("bet", ["K-Q 10", "K-Q 10 copper"])
@pytest.mark.parametrize(
    ("rules", "two_ranks", "one_rank"),
    [({}, -5, -5), ({"split": "all"}, -10, -10), ({"both_covered": "returned"}, 0, -5)],
)
def test_both_cards_covered_is_a_split_unless_the_house_returns_two_ranks(bet, rules, two_ranks, one_rank):
    assert [outcome(bet, turn, "saloon", **rules) for turn in ("K Q", "K K")] == [two_ranks, one_rank]


def test_a_combination_is_dead_only_when_all_its_ranks_are():
    session = faro("K K K K Q Q Q 2 3 4 Q", turns=4, combinations=True)
    play(session, "bet K-Q 10", "deal")
    assert gain(session) == 10_00
    assert "dead" in refusal(session, "bet K-Q 10")


@pytest.mark.parametrize(
    ("spot", "reverse", "wins", "rides"),
    [
        ("high", "low", ["A 2", "10 J", "Q K", "A K"], ["9 9"]),
        ("odd", "even", ["2 A", "10 J", "Q K", "4 3"], ["A K", "J 9", "Q 2", "4 4"]),
        ("red", "black", ["9S 9H", "KC 3D"], ["3H 9D", "3S 9C"]),
    ],
)
def test_a_side_bet_compares_the_winning_card_with_the_losing_and_rides_if_alike(spot, reverse, wins, rides):
    turns = [*wins, *(" ".join(turn.split()[::-1]) for turn in wins), *rides]
    for bet, dollars in [(f"{spot} 10", 10), (f"{spot} 10 copper", -10), (f"{reverse} 10", -10)]:
        expected = [dollars] * len(wins) + [-dollars] * len(wins) + ["rides"] * len(rides)
        assert [outcome(bet, turn, "saloon") for turn in turns] == expected


def test_side_bets_merge_and_net_like_any_other():
    session = faro(table="farobank")
    play(session, "bet high 10", "bet high 5", "bet odd 10", "bet even 25")
    assert stakes(session) == {"high": 15, "odd": -15}
