"""The 95% confidence intervals of the simulator and the lab.

A sample's own variance is too small whenever something rare and large has not happened yet, such as keno's
top prize or a martingale's ruin. The variance that the game's odds imply does not have that fault, but is
too small once the rare thing has happened. The larger of the two is safe in both cases. Where a game
gives no odds, there is an interval only once wins, losses and the largest results have each come up often.
"""

from math import sqrt
from operator import add
from typing import NamedTuple

FEWEST = 30
"""With fewer trials than this, no interval is given for a mean."""
_FEWEST_FOR_STAKES = 100
BEYOND_LUCK = 4
"""Standard errors. Luck opens such a gap in about one run of 15,000."""
_Z_95 = 1.959964
Interval = tuple[float, float]


class Tally(NamedTuple):
    """Sums, in cents, over independent trials: rounds, sessions or shoes."""

    trials: int = 0
    staked: int = 0
    gain: int = 0
    gain_squared: int = 0
    gain_by_staked: int = 0
    staked_squared: int = 0
    wins: int = 0
    """The trials that ended with a gain."""
    gain_to_the_fourth: float = 0.0
    known_variance: float = 0.0
    """Of the total gain, from each bet's size and the game's odds; 0 if the odds do not give it."""

    @staticmethod
    def of_one(staked: int, gain: int, known_variance: float) -> "Tally":
        return Tally(1, staked, gain, gain**2, gain * staked, staked**2, gain > 0, gain**4, known_variance)

    def plus(self, other: "Tally") -> "Tally":
        return Tally._make(map(add, self, other))

    @property
    def edge(self) -> float | None:
        """The net gain per unit staked."""
        return self.gain / self.staked if self.staked else None

    @property
    def edge_error(self) -> float | None:
        """The standard error of `edge`, which is a ratio of two sums."""
        if self.edge is None:
            return None
        error = self._error(
            self.gain_squared - 2 * self.edge * self.gain_by_staked + self.edge**2 * self.staked_squared
        )
        return error and error / self.staked

    @property
    def mean_gain_error(self) -> float | None:
        """The standard error of the gain per trial."""
        error = self._error(self.gain_squared - self.gain**2 / self.trials)
        return error and error / self.trials

    def edge_interval(self, least: float = -1.0) -> Interval | None:
        """A bet can lose no more than its stake, so the interval stops at `least`."""
        return self._around(self.edge or 0.0, self.edge_error, least)

    def mean_gain_interval(self, least: float) -> Interval | None:
        return self._around(self.gain / self.trials, self.mean_gain_error, least)

    def mean_staked_interval(self, most: int) -> Interval | None:
        """`most` is the largest total that one trial staked. The odds do not say how such totals vary."""
        if self.trials < _FEWEST_FOR_STAKES:
            return None
        mean = self.staked / self.trials
        squares = self.staked_squared - self.staked * mean
        # Where one trial stands far above the rest, larger ones are likely to have been missed.
        if most > 2 * mean and 10 * (most - mean) ** 2 > squares:
            return None
        # Three trials in any number may be of a kind that has not come up, such as an early ruin.
        return self._around(mean, sqrt(max(squares, 0) + (3 * most / _Z_95) ** 2) / self.trials, 0.0)

    def _error(self, squares: float) -> float | None:
        """Of a total, given its trials' squared deviations; `None` if there is too little to go on."""
        # About how many trials the sample's variance rests on: few, if a handful of prizes dwarf the rest.
        telling = self.gain_squared**2 / (self.gain_to_the_fourth or 1)
        evidence = self.trials if self.known_variance else min(self.wins, self.trials - self.wins, telling)
        if evidence < FEWEST:
            return None
        return sqrt(max(squares * self.trials / (self.trials - 1), self.known_variance, 0))

    def _around(self, figure: float, error: float | None, least: float) -> Interval | None:
        if error is None:
            return None
        student = _Z_95 * (1 + (_Z_95**2 + 1) / 4 / (self.trials - 1))  # Student's t, to within 0.2%.
        return max(figure - student * error, min(least, figure)), figure + student * error


def share_interval(count: int, trials: int) -> Interval:
    """Wilson's, with the correction for continuity. Without it a rare share is held only 84% of the time."""

    def end(sign: int) -> float:
        moved = count + sign / 2
        if not 0 < moved < trials:
            return float(sign > 0)
        margin = _Z_95 * sqrt(moved * (1 - moved / trials) + _Z_95**2 / 4)
        return (moved + _Z_95**2 / 2 + sign * margin) / (trials + _Z_95**2)

    return end(-1), end(1)
