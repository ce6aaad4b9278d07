"""The solver values a round to come by the cards that can be left by then."""

from collections import Counter
from functools import cache
from itertools import permutations

import pytest

from evenings.playing import CATALOG, after, course, evening, played_out
from tools.benchmark import par
from tuxedo.evenings import judging, season, solver
from tuxedo.kit import Chance
from tuxedo_acey_ducey import odds

THREE_RANKS = 48 / 51 * 44 / 50


def test_par_foresees_the_call():
    it = evening(100, 500, 100, course("faro", 1, skip=24), chip=100)
    assert judging.par(it) == pytest.approx(THREE_RANKS / 6, abs=1e-12)


def test_waiting_for_the_call_is_what_the_hints_do_and_earns_the_stars():
    it = evening(100, 400, 100, course("faro", 3, skip=22), chip=100)
    assert judging.par(it) >= THREE_RANKS / 6
    waited = after(it, "pass", "pass", key="2")
    assert judging.appraise(waited.moment).best.choice.spot == "call"
    assert judging.score(played_out(waited)).stars == 3


@pytest.mark.parametrize(("table", "split"), [("faro", 0.5), ("stuss", 1)])
@pytest.mark.parametrize("key", "123456")
def test_the_chance_in_the_last_three_turns_is_that_of_trying_every_order(table, split, key):
    """Sums are in dollars here, and the deck is its ranks."""

    def gains(ranks):
        turns = list(permutations(ranks, 2))
        for rank in set(ranks):
            yield [-split if a == b == rank else (b == rank) - (a == rank) for a, b in turns]
        if len(ranks) == 3 and len(set(ranks)) > 1:
            yield from (
                [(4 if len(set(ranks)) == 3 else 1) if it == call else -1 for it in turns] for call in turns
            )

    @cache
    def best(ranks, purse):
        if purse >= 12 or len(ranks) == 1:
            return float(purse >= 12)
        lefts = [tuple((Counter(ranks) - Counter(turn)).elements()) for turn in permutations(ranks, 2)]
        return max(
            sum(best(left, purse + stake * gain) for left, gain in zip(lefts, bet, strict=True)) / len(lefts)
            for bet in gains(ranks)
            for stake in (0, 2, 4)
            if stake <= purse
        )

    moment = after(evening(4, 12, 4, course(table, 3, skip=22), chip=2), key=key).moment
    ranks = tuple(sorted(card.rank for card in moment.view.unseen()))
    assert judging.chance(moment) == pytest.approx(best(ranks, 4), abs=1e-12)


@pytest.mark.parametrize(
    ("it", "plays"),
    [
        (season.evening("calling-the-turn", CATALOG), 15),
        (season.evening("keeping-cases", CATALOG), 15),
        (season.evening("thin-deck", CATALOG), 40),
        (evening(200, 400, 100, course("saloon", 3, skip=22), chip=50), 10),
        (evening(200, 400, 200, course("stuss", 4, skip=21, spots=["7"]), chip=50), 10),
        (evening(200, 800, 100, course("acey-ducey", 30), chip=50), 25),
    ],
    ids=["calling-the-turn", "keeping-cases", "thin-deck", "side bets", "one rank", "two decks of pairs"],
)
def test_the_hints_win_within_a_point_of_par(it, plays):
    figures = par.measure(it, plays)
    assert figures.corrected == pytest.approx(figures.par, abs=0.01)


def test_a_pair_with_no_room_can_bring_a_new_deck():
    aces_and_a_three = (6, 0, 1, *[0] * 10)
    fresh = odds.next_pair(odds.FRESH)
    expected = {0.0: 6 / 21} | {win: 15 / 21 * share for win, share in fresh.items()}
    assert odds.next_pair(aces_and_a_three) == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(10))
def test_in_a_thicker_deck_pairs_with_no_room_change_a_bet_by_under_half_a_point(seed):
    ranks = Chance(f"thick {seed}").shuffled(list(range(13)) * 4)[:14]
    counts = tuple(map(ranks.count, range(13)))
    for passing in (0, 0.3, 0.5, 0.7):
        quick, exact = (
            sum(share * max(win, passing) for win, share in pairs.items())
            for pairs in (odds.next_pair(counts), odds.next_pair(counts, thin=14))
        )
        assert quick == pytest.approx(exact, abs=0.005)


def test_an_evening_too_large_to_follow_every_deck_still_foresees_the_call(monkeypatch):
    monkeypatch.setattr(solver, "_MOST_CHANCES", 40)
    it = evening(100, 500, 100, course("faro", 3, skip=22), chip=100)
    assert [len(each.states) for each in solver.solve(it).rounds] == [1] * 4
    assert judging.par(it) >= THREE_RANKS / 6
