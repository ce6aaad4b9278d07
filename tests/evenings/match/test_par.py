"""The solver's figures, and that the real rules bear them out."""

from functools import cache
from itertools import product
from math import sqrt

import numpy as np
import pytest

from evenings.match.matches import BANKER_WINS, DRAGON, PLAYER_WINS, TIE, after, match, played_out, with_deal
from evenings.playing import moves
from support import CATALOG
from tuxedo.conformance.match_check import check_match_odds
from tuxedo.engine import house_rules
from tuxedo.evenings import judging
from tuxedo.evenings.evening import Course
from tuxedo.evenings.match.deals import table_of
from tuxedo.evenings.match.habits import Bets
from tuxedo.evenings.match.solver import solution_of

ENDINGS = {BANKER_WINS: 0.436063602, PLAYER_WINS: 0.446246609, TIE: 0.095155968, DRAGON: 0.022533821}
GAINS = [(-1, 1), (1, -1), (0, 0), (-1, 0)]
"""Of a chip on Player and one on Banker, in each ending."""


@pytest.mark.parametrize(
    ("terms", "par"),
    [
        (("curate", 6), 0.90780006),
        (("duchess", 6), 0.94476723),
        (("professor", 6), 0.71750172),
        (("champion", 6), 0.55352929),
        (("champion", 7), 0.40239038),
        (("duchess", 6, "", "with-tie"), 0.95402952),
        (("duchess", 6, "last-word"), 0.94476723),
        (("professor", 6, "last-word"), 0.84611137),
        (("professor", 6, "high-limit"), 0.74418605),
        (("professor", 6, "misdeal"), 0.85540372),
        (("professor", 6, "last-word high-limit misdeal"), 0.93413624),
    ],
)
def test_par(terms, par):
    assert judging.par(match(*terms)) == pytest.approx(par, abs=1e-8)


def professors_bet(own, other, seen):
    """In chips. The spots are 0 for Player and 1 for Banker."""
    if own > other:
        spot, chips = seen or (1, max(own - other - 1, 1))
    else:
        spot, chips = 1 - seen[0] if seen else 1, other - own + 1
    return spot, min(chips, own, 5)


@pytest.mark.parametrize(
    ("rival", "rounds", "expected"),
    [
        ("curate", 6, 0.779),
        ("duchess", 6, 0.756),
        ("professor", 6, 0.604),
        ("champion", 6, 0.419),
        ("champion", 7, 0.265),
    ],
)
def test_the_chance_of_a_player_with_the_professors_habit(rival, rounds, expected):
    """The Champion's figure is for one who knows that habit, and so is the least that it can win."""
    evening = match(rival, rounds)
    model, (deals,) = solution_of(evening).model, table_of(evening.courses[0]).openings

    @cache
    def chance(finished, yours, theirs):
        if finished == rounds or not (yours and theirs):
            return yours > theirs
        own = None if finished % 2 else professors_bet(yours, theirs, None)
        ((_, answer),) = model.answers(finished, deals, yours * 2500, theirs * 2500, own and Bets(*own))
        every = product((0, 1), range(1, min(theirs, 5) + 1))
        return min(
            after_both(finished, yours, theirs, own or professors_bet(yours, theirs, it), it)
            for it in (every if rival == "champion" else [answer])
        )

    def after_both(finished, yours, theirs, own, answer):
        return sum(
            weight
            * chance(finished + 1, yours + gains[own[0]] * own[1], theirs + gains[answer[0]] * answer[1])
            for weight, gains in zip(ENDINGS.values(), GAINS, strict=True)
        )

    assert chance(0, 12, 12) == pytest.approx(expected, abs=5e-4)


@pytest.mark.parametrize("rival", ["professor", "champion"])
@pytest.mark.parametrize(
    ("held", "spent"),
    [
        ("misdeal quick-hand", ""),
        ("last-word high-limit low-limit", "last-word"),
        ("last-word high-limit low-limit", "high-limit"),
        ("last-word high-limit low-limit", "low-limit last-word"),
    ],
)
def test_each_bet_is_worth_exactly_the_mean_of_what_the_real_rules_make_of_it(rival, held, spent):
    runs = {deal: after(match(rival, 3, held, limit=75), *spent.split(), deal=deal) for deal in ENDINGS}
    bets = [play for play in judging.appraise(runs[TIE].moment).plays if play.cents]
    assert len(bets) == (12 if spent == "high-limit" else 6)
    for bet in bets:
        dealt = {deal: run.following(with_deal(bet.move)).moment for deal, run in runs.items()}
        assert bet.worth == pytest.approx(sum(ENDINGS[it] * judging.chance(dealt[it]) for it in dealt))


def test_the_favours_that_follow_a_result_are_worth_exactly_what_they_lead_to():
    def chance(favours, line, deal):
        return judging.chance(after(match("duchess", 3, favours), line, "deal", deal=deal).moment)

    lost = after(match("duchess", 3, "misdeal quick-hand"), "bet player 75", "deal", deal=BANKER_WINS)
    worth = {play.move.verb: play.worth for play in judging.appraise(lost.moment).plays}
    assert worth["keep"] == judging.chance(lost.following(moves("keep")).moment)
    again = sum(weight * chance("quick-hand", "bet player 75", deal) for deal, weight in ENDINGS.items())
    assert worth["misdeal"] == pytest.approx(again)
    slid = after(match("duchess", 3, "misdeal"), "bet banker 75", "deal", "keep", deal=BANKER_WINS)
    assert worth["quick-hand"] == pytest.approx(2 / 3 * judging.chance(slid.moment))


WITH_EACH_FAVOUR = [
    ("professor", 1, "last-word", "punto"),
    ("professor", 1, "high-limit", "acey"),
    ("aviatrix", 1, "low-limit", "rouge"),
    ("champion", 2, "peek", "acey"),
    ("heir", 1, "peek", "punto"),
    ("champion", 2, "misdeal", "rouge"),
    ("heir", 1, "misdeal", "acey"),
    ("professor", 1, "quick-hand", "punto"),
]


@pytest.mark.parametrize("terms", WITH_EACH_FAVOUR, ids=str)
def test_best_moves_win_as_often_as_par_says(terms):
    evening, tries = match(*terms), 80
    par, runs = judging.par(evening), [played_out(after(evening, key=str(it))) for it in range(tries)]
    assert not any(judging.score(run).cost for run in runs)
    assert abs(sum(run.moment.won for run in runs) / tries - par) <= 3 * sqrt(par * (1 - par) / tries) + 1e-9


@pytest.mark.parametrize("table", ["punto-banco", "chemin-de-fer", "baccarat", "rouge-et-noir", "acey-ducey"])
def test_match_odds_are_those_of_the_rules(table):
    listing = CATALOG.find(table)
    rules = house_rules.preset(listing.table)
    assert table_of(Course(listing, rules, 1, (), 0, 25_00)).spots
    check_match_odds(listing, rules, 600, "1")


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda it, other: it._replace(chance=0.9 if it.gains["between"] > 0 else 0.1), "a chance of 90.0%"),
        (lambda it, other: it._replace(gains={"between": 2 * it.gains["between"]}), "leave out a deal"),
        (lambda it, other: it._replace(top_ranks=other.top_ranks), "wrong top_ranks"),
    ],
)
def test_the_conformance_check_catches_wrong_match_odds(monkeypatch, change, complaint):
    listing = CATALOG.find("acey-ducey")
    right = type(listing.game).match_odds

    def wrong(game, view):
        return [
            it._replace(payouts=tuple(map(change, it.payouts, it.payouts[::-1]))) for it in right(game, view)
        ]

    monkeypatch.setattr(type(listing.game), "match_odds", wrong)
    with pytest.raises(AssertionError, match=complaint):
        check_match_odds(listing, house_rules.preset(listing.table), 100, "1")


def champions_answers(model, finished, deals, seen):
    """To each bet in `seen`, for every pair of purses from 6 to 18 chips."""
    yours, own = (it.ravel() * model.grid.chip for it in np.mgrid[6:19, 6:19])
    ((_, answer),) = model.rival_bets(finished, deals, yours, own, seen)
    return np.stack(np.broadcast_arrays(*answer), axis=-1).tolist()


@pytest.mark.parametrize("at", ["punto", "acey"])
def test_the_champion_answers_a_bet_in_play_as_the_solver_expects_him_to(at):
    """The solver asks about every bet at once, and a match about the one that was made."""
    model = solution_of(match("champion", 3, at=at)).model
    for finished, table in enumerate(model.grid.tables):
        every, deals = model.grid.bets(table, 1, 5), table.openings[-1 if at == "punto" else 5]
        one_by_one = [
            champions_answers(model, finished, deals, Bets(spot[None], chips[None]))[0]
            for spot, chips in zip(*every, strict=True)
        ]
        assert champions_answers(model, finished, deals, every) == one_by_one


def test_rounding_errors_never_change_the_champions_bet():
    model, noise = solution_of(match("champion", 3)).model, np.random.default_rng(1)
    for finished, table in enumerate(model.grid.tables):
        (deals,) = table.openings
        blurred = deals._replace(by_top=deals.by_top * (1 + noise.normal(0, 2e-16, deals.by_top.shape)))
        for seen in (None, model.grid.bets(table, 1, 5)):
            exact, rough = (champions_answers(model, finished, it, seen) for it in (deals, blurred))
            assert exact == rough


def test_the_champion_does_not_know_the_card_that_a_peek_shows():
    evening, lines = match("champion", 3, "peek", "acey"), ("deal", "peek", "bet between 50", "deal")
    runs = [after(evening, *lines, deal=f"3S 10S {card}") for card in ("6H", "KH")]
    assert runs[0].regulars[0].last_stake == runs[1].regulars[0].last_stake is not None
