"""Par and costs, against known figures and against the real rules."""

from functools import cache
from math import sqrt

import pytest

from evenings.playing import CATALOG, after, always_pass, course, evening, played_out
from tools.benchmark.par import measure
from tuxedo.engine import coach
from tuxedo.engine.prospects import expected_gain, has_prospects, prospects_at
from tuxedo.evenings import judging
from tuxedo.kit import Refusal

TABLES = [listing.table.id for listing in CATALOG.listings() if has_prospects(listing.game)]
DOUBLING = evening(500, 1000, 500, course("punto-banco", 8))


@pytest.mark.parametrize(
    ("it", "par"),
    [
        (evening(1000, 1600, 200, course("acey-ducey", 6), course("punto-banco", 6)), 0.539456994),
        (DOUBLING, 0.493175167),
        (evening(1000, 1400, 150, course("acey-ducey", 12)), 0.326647391),
    ],
)
def test_par_is_the_known_figure_and_the_chance_at_the_start(it, par):
    assert judging.par(it) == pytest.approx(par, abs=1e-8)
    assert judging.score(after(it)).luck == pytest.approx(0, abs=1e-12)


@pytest.mark.parametrize(
    ("bet", "cost"),
    [("player 500", 0), ("banker 500", 0.001247251), ("tie 75", 0.023310563), ("tie 500", 0.398019199)],
)
def test_a_first_bet_costs_the_known_figure_once_it_is_dealt(bet, cost):
    assert judging.score(after(DOUBLING, f"bet {bet}")) == judging.score(after(DOUBLING))
    assert judging.score(after(DOUBLING, f"bet {bet}", "deal")).cost == pytest.approx(cost, abs=1e-8)


def test_only_the_crooked_tables_and_banco_cannot_be_courses():
    assert {listing.table.id for listing in CATALOG.listings()} - set(TABLES) == {
        "banco",
        "brace",
        "den",
        "tabletop",
    }


def test_the_solver_agrees_with_a_plain_recursion_on_an_uneven_purse():
    it = evening(23, 47, 15, course("keno", 2), course("punto-banco", 3), course("stuss", 1), chip=5)
    rounds = [each.fresh_prospects()[0].choices for each in it.courses for _ in range(each.rounds)]

    @cache
    def best(finished, purse):
        if purse >= it.target or finished == it.rounds:
            return float(purse >= it.target)
        bets = [
            sum(chance * best(finished + 1, purse + round(stake * gain)) for chance, gain, _ in bet.outcomes)
            for bet in rounds[finished]
            for stake in ([bet.price] if bet.price else (500, 1000, 1500))
            if stake <= purse
        ]
        return max([best(finished + 1, purse), *bets])

    assert judging.par(it) == pytest.approx(best(0, it.purse), abs=1e-12)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("courses", "target", "attempts"),
    [
        ((course("acey-ducey", 3), course("punto-banco", 3)), 800, 200),
        ((course("chemin-de-fer", 1), course("saloon", 2, spots=["high", "A-2-3"])), 700, 100),
        ((course("war", 3),), 700, 200),
    ],
)
def test_best_moves_through_the_real_rules_win_as_often_as_par_says(with_war, courses, target, attempts):
    it = evening(500, target, 200, *courses, chip=100, catalog=with_war)
    par, won, corrected, _ = measure(it, attempts)
    assert won == pytest.approx(par, abs=3 * sqrt(par * (1 - par) / attempts))
    assert corrected == pytest.approx(par, abs=0.01)


@pytest.mark.parametrize("table", TABLES)
def test_best_play_costs_nothing_and_passing_costs_the_whole_chance(table):
    it = evening(6, 12, 4, course(table, 3), chip=2)
    best = judging.score(played_out(after(it)))
    idle = judging.score(played_out(after(it), choose=always_pass))
    assert (best.cost, best.stars, best.chance in (0, 1)) == (0, 3, True)
    assert (idle.chance, idle.cost > 0) == (0, True)


@pytest.mark.parametrize(
    "table", ["baccarat", "chemin-de-fer", "punto-banco", "rouge-et-noir", "keno", "war"]
)
def test_prospects_are_worth_what_the_odds_say_for_the_cards_left(with_war, table):
    seat = after(evening(100, 200, 50, course(table, 1, skip=20), catalog=with_war)).host.table
    for bet in prospects_at(seat.game, seat.view)[0].choices:
        odds = max(worth.expected for worth in coach.odds_at(seat).bets if worth.spot == bet.spot)
        assert expected_gain(bet.outcomes) == pytest.approx(odds, abs=1e-9)


def test_the_choice_on_five_is_judged_for_the_bet_that_is_down():
    it, five = evening(100, 200, 100, course("chemin-de-fer", 1)), "2S KS 3H 4S"
    asked = after(it, "bet win 100", "deal", deal=five)
    wins = {worth.label: worth.win for worth in coach.odds_at(asked.host.table).bets}
    assert judging.chance(asked.moment) == pytest.approx(max(wins.values()))
    last = after(it, "bet win 100", "deal", min(wins, key=wins.get).lower(), deal=five).decisions[-1]
    assert judging.cost(last) == pytest.approx(abs(wins["Hit"] - wins["Stand"]))


def test_the_call_is_the_only_hope_when_even_money_falls_short():
    it = evening(100, 200, 25, course("faro", 1, skip=24), course("punto-banco", 1, spots=["player"]))
    appraisal = judging.appraise(after(it).moment)
    assert appraisal.best.choice.spot == "call"
    assert appraisal.chance == pytest.approx(1 / 6)


def test_a_war_that_the_purse_cannot_cover_is_closed_and_costs_nothing(with_war):
    run = after(
        evening(100, 200, 100, course("war", 3), catalog=with_war), "bet ante 100", "deal", deal="8S 8H"
    )
    assert [offer.verb for offer in run.snapshot().open_offers()] == ["surrender"]
    assert [play.words for play in judging.appraise(run.moment).plays] == ["surrender"]


def test_an_evening_too_fine_to_solve_is_refused_before_any_work():
    it = evening(40_000, 99_800, 499, course("keno", 50), course("punto-banco", 50), chip=499)
    with pytest.raises(Refusal, match="too large to solve"):
        judging.par(it)


@pytest.mark.parametrize(
    ("cost", "stars"), [(0, 3), (0.025, 3), (0.026, 2), (0.1, 2), (0.2, 1), (0.21, 0), (2, 0)]
)
def test_stars_are_for_accuracy_alone(cost, stars):
    assert {judging.Score(0.5, chance, cost).stars for chance in (0, 1)} == {stars}
