"""How often each whole number came up, such as each final bankroll or each length of a session."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from tuxedo.analysis.confidence import FEWEST, Interval, Tally, share_interval
from tuxedo.kit.abreast import Array


class Frequencies(NamedTuple):
    """It grows with the number of different values, and not with the number of sessions."""

    values: Array
    """In order."""
    counts: Array

    @staticmethod
    def of(numbers: Array) -> "Frequencies":
        return Frequencies(*np.unique(numbers, return_counts=True))

    def plus(self, other: "Frequencies") -> "Frequencies":
        places = self.values.searchsorted(other.values)
        known = self.values.take(places, mode="clip") == other.values
        counts = self.counts.copy()
        counts[places[known]] += other.counts[known]
        return Frequencies(
            np.insert(self.values, places[~known], other.values[~known]),
            np.insert(counts, places[~known], other.counts[~known]),
        )

    @property
    def size(self) -> int:
        return int(self.counts.sum())

    @property
    def total(self) -> int:
        return int(self.values @ self.counts)

    @property
    def mean(self) -> float:
        return self.total / self.size

    @property
    def deviation(self) -> float | None:
        """The sample's standard deviation; `None` for a sample of one."""
        squares = float(np.square(self.values - self.mean) @ self.counts)
        return sqrt(squares / (self.size - 1)) if self.size > 1 else None

    def percentile(self, rank: float) -> int:
        """The least value that so many in a hundred did not pass."""
        return int(self.values[(100 * self.counts.cumsum()).searchsorted(rank * self.size)])

    def mean_interval(self) -> Interval | None:
        """It takes the same care as that of the money staked, which also has a long tail."""
        squares = int(np.square(self.values.astype(float)) @ self.counts)
        return Tally(self.size, self.total, staked_squared=squares).mean_staked_interval(int(self.values[-1]))

    def median_interval(self) -> Interval | None:
        """The share of a sample that lies below the true median is like the share of heads in coin tosses."""
        if self.size < FEWEST:
            return None
        low, _ = share_interval(self.size // 2, self.size)
        return self.percentile(100 * low), self.percentile(100 * (1 - low))
