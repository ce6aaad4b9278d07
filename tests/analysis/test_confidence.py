"""A 95% interval holds the true figure about that often, or is not given."""

import numpy as np
import pytest

from tuxedo import lab
from tuxedo.analysis.confidence import Tally, share_interval
from tuxedo.analysis.simulate import Simulation, simulate
from tuxedo.lab.results import tally_of

# Each bet's gains per unit staked, and their chances.
BETS = {
    "even money": ([1, -1], [0.49, 0.51]),
    "a lottery": ([20_000, 1500, 80, 8, -1], [4e-6, 1.6e-4, 2.4e-3, 0.018, 1 - 0.020564]),
    "a martingale's session": ([0.1, -1], [0.9, 0.1]),
}


@pytest.mark.parametrize("odds_known", [True, False])
@pytest.mark.parametrize("trials", [5, 30, 400, 5000])
@pytest.mark.parametrize("bet", BETS)
def test_the_interval_for_an_edge_misses_at_most_one_time_in_twenty(bet, trials, odds_known):
    gains, chances = map(np.array, BETS[bet])
    mean, random = gains @ chances, np.random.default_rng(1)
    variance = odds_known * trials * 100**2 * (gains**2 @ chances - mean**2)
    samples = (np.repeat(100.0 * gains, counts) for counts in random.multinomial(trials, chances, 300))
    intervals = [tally_of(np.full(trials, 100.0), it, variance).edge_interval() for it in samples]
    given = [interval for interval in intervals if interval]
    missed = sum(not low <= mean <= high for low, high in given)
    assert missed <= 0.05 * len(given) + 2 * (0.05 * len(given)) ** 0.5
    if trials == 5 or odds_known or (bet, trials) == ("even money", 400):
        assert len(given) == (0 if trials == 5 else 300)


@pytest.mark.parametrize("trials", [1, 5, 40])
def test_the_interval_for_a_share_holds_whatever_the_share(trials):
    lows, highs = np.array([share_interval(count, trials) for count in range(trials + 1)]).T
    for share in np.linspace(0.001, 0.999, 200):
        chances = (np.polynomial.Polynomial([1 - share, share]) ** trials).coef
        assert chances[(lows <= share) & (share <= highs)].sum() > 0.945


def test_with_equal_stakes_and_no_odds_the_interval_is_the_textbook_one():
    gains = np.array([100.0, -100, 300, 200, 0, -100] * 20)
    margin = 1.9801 * gains.std(ddof=1) / 120**0.5 / 100  # Student's t, with 119 degrees of freedom.
    interval = tally_of(np.full(120, 100.0), gains, 0).edge_interval()
    assert interval == pytest.approx((2 / 3 - margin, 2 / 3 + margin), abs=1e-4)


def test_the_interval_never_loses_more_than_the_stake():
    assert Tally(30, 3000, -3000, 30 * 100**2, -30 * 100**2, 30 * 100**2, 0, 0, 1e9).edge_interval()[0] == -1


def test_keno_allows_for_the_prizes_that_did_not_come_up():
    for seed in range(8):
        result = simulate(Simulation("keno", {}, "demo", seed, 40), cores=1)
        assert result.interval[0] < result.exact < result.interval[1]


@pytest.mark.parametrize("sessions", [5, 30])
def test_a_martingale_that_has_not_yet_failed_is_not_shown_as_surely_winning(sessions):
    runs = lab.systems("punto-banco", "player", "martingale", goal=1020, sessions=sessions, seed=2)
    run = runs["martingale"]
    assert run.ahead == 1
    for figure in ("edge", "mean_net_cents"):
        assert run.intervals[figure] is None if sessions == 5 else run.intervals[figure][0] < 0
