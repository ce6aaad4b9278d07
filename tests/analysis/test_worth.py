"""Standard deviations, and ranks that are seen without their suits."""

from math import sqrt

import pytest

from support import CATALOG
from tuxedo.analysis.worth import distribution_at, full_odds, odds_after
from tuxedo.engine import coach, house_rules
from tuxedo.engine.table_state import TableState
from tuxedo.kit import Odds, Refusal, Stake, Worth


def seat(table, seen=()):
    listing = CATALOG.find(table)
    return TableState.new(listing, house_rules.preset(listing.table), "odds", seen=seen)


def after(table, words):
    return odds_after(words.split(), CATALOG.find(table).table.decks, lambda cards: seat(table, cards))


def test_a_worth_is_worked_out_from_each_gain_and_its_ways():
    bet = Worth.of("six", "Six", [(4, 1), (0, 1), (-1, 4)], dice="one")
    assert bet[:5] == ("six", "Six", 0, pytest.approx(1 / 6), pytest.approx(4 / 6))
    assert (bet.given, bet.deviation) == ((("dice", "one"),), pytest.approx(sqrt(20 / 6)))


@pytest.mark.parametrize("table", ["big-table", "keno-lounge", "rouge-et-noir"])
def test_a_games_own_deviations_agree_with_its_prospects(table):
    for bet in coach.odds_at(seat(table)).bets:
        spread = distribution_at(seat(table), Stake(bet.spot, 100))
        assert bet.deviation == pytest.approx(sqrt(spread.mean_square - spread.mean**2))


@pytest.mark.parametrize("table", ["chemin-de-fer", "stuss", "acey-ducey", "banco"])
def test_an_even_money_bet_swings_by_its_chance_of_being_decided(table):
    for bet in full_odds(seat(table)).bets:
        assert bet.deviation == pytest.approx(sqrt(bet.win + bet.lose - bet.expected**2))


def test_a_deviation_that_the_game_leaves_out_comes_from_its_prospects(monkeypatch):
    table = seat("rouge-et-noir")
    bets = tuple(bet._replace(deviation=None) for bet in coach.odds_at(table).bets)
    monkeypatch.setattr(type(table.game), "odds", lambda game, view: Odds(bets))
    noir = full_odds(table).bets[0]
    halves = -2 * noir.expected
    assert noir.deviation == pytest.approx(sqrt(2 * noir.win + halves / 4 - noir.expected**2))


@pytest.mark.parametrize(
    ("table", "ranks", "cards"),
    [
        ("faro", "A A A K KS", "AS AH AD KH KS"),
        ("farobank", "7 7 2", "7D 7C 2H"),
        ("saloon", "Q", "QH"),
        ("acey-ducey", "7 2 q", "7S 2H QD"),
        ("rouge-et-noir", "A " * 24, "AS AH AD AC " * 6),
    ],
)
def test_ranks_do_where_suits_change_nothing(table, ranks, cards):
    assert after(table, ranks) == after(table, cards)


@pytest.mark.parametrize(
    ("table", "ranks", "reason"),
    [
        ("rouge-et-noir", "K", "Suits change the odds"),
        ("saloon", "2 3 4 5 6", "Suits change the odds"),
        ("faro", "9 9 9 9S 9", "The shoe holds only 4 cards of the rank 9."),
        ("keno", "9", "Keno has no cards"),
        ("faro", "11", "'11' is not a card"),
    ],
)
def test_other_ranks_are_refused_with_the_reason(table, ranks, reason):
    with pytest.raises(Refusal, match=reason):
        after(table, ranks)
