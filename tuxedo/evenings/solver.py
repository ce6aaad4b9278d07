"""The best chance of reaching the target from any round and purse, worked back from the last round.

Every stake, gain and the target are multiples of some step, so the chance is the same for all purses within
a step, and one array holds a round. The solver knows a game only by its prospects.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import gcd
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tuxedo.evenings.evening import Course, Evening
from tuxedo.kit import Choice, Outcome, Refusal, money

Array = NDArray[Any]
_MOST_CHANCES = 20_000_000
_MOST_SUMS = 4_000_000_000


class Horizon(NamedTuple):
    """What a round is played for: some purses, and their chances once it has gained so many cents."""

    evening: Evening
    course: Course
    purses: Array
    after: Callable[[int], Array]

    def of_outcomes(self, outcomes: Sequence[Outcome], stake: int = 0) -> Array:
        """The chance of winning the evening, with every choice on the way made well."""
        worth = np.zeros(self.purses.shape)
        for chance, gain, choices in outcomes:
            worth += chance * (self._of_best(choices, stake) if choices else self.after(round(stake * gain)))
        return worth

    def of_choice(self, choice: Choice, stake: int) -> Array:
        """Nothing, for a purse that cannot cover it."""
        worth = self.of_outcomes(choice.outcomes, stake)
        worth *= self.purses >= round(stake * (1 + choice.raises))
        return worth

    def _of_best(self, choices: Sequence[Choice], stake: int) -> Array:
        best = np.zeros(self.purses.shape) if stake else self.after(0).copy()
        for choice in choices:
            for cents in [stake] if stake else self.evening.stakes(choice, self.course):
                np.maximum(best, self.of_choice(choice, cents), out=best)
        return best


class Solution(NamedTuple):
    evening: Evening
    step: int
    chances: tuple[Array, ...]
    """By rounds finished, and then by purse in steps, below the target."""

    @property
    def par(self) -> float:
        return self.chance(0, self.evening.purse)

    def chance(self, finished: int, purse: int) -> float:
        """V: the best chance if every round to come were dealt from a fresh shoe."""
        if purse >= self.evening.target:
            return 1.0
        return float(self.chances[finished][purse // self.step]) if purse >= 0 else 0.0

    def horizon(self, finished: int, purse: int) -> Horizon:
        """For one purse, in the round that follows `finished`."""
        course = self.evening.courses[self.evening.course_at(finished)]
        return Horizon(
            self.evening,
            course,
            np.array(purse),
            lambda gain: np.array(self.chance(finished + 1, purse + gain)),
        )


@lru_cache(maxsize=2)
def solve(evening: Evening) -> Solution:
    rounds = [_distinct(course.fresh_prospects(), course) for course in evening.courses]
    sums = [list(_sums(it, evening, course)) for it, course in zip(rounds, evening.courses, strict=True)]
    step = gcd(evening.target, *(cents for course in sums for cents in course))
    size = evening.target // step
    work = size * sum(len(it) * course.rounds for it, course in zip(sums, evening.courses, strict=True))
    if size * evening.rounds > _MOST_CHANCES or work > _MOST_SUMS:
        fine = f"its purse moves in steps of {money(step)}"
        raise Refusal(f"It is too large to solve, since {fine}: lower the target, the limit or the rounds.")

    purses, chances = np.arange(size) * step, [np.zeros(size)]
    for outcomes, course in zip(rounds[::-1], evening.courses[::-1], strict=True):
        for _ in range(course.rounds):
            chances.append(Horizon(evening, course, purses, shifter(chances[-1], step)).of_outcomes(outcomes))
    return Solution(evening, step, tuple(chances[::-1]))


def shifter(chances: Array, step: int) -> Callable[[int], Array]:
    """Gives every purse's chance after a gain: none below an empty purse, and certainty from the target."""
    size = len(chances)
    padded = np.concatenate([np.zeros(size), chances, np.ones(size)])

    def after(gain: int) -> Array:
        start = size + max(-size, min(gain // step, size))
        return padded[start : start + size]

    return after


def _distinct(outcomes: Sequence[Outcome], course: Course) -> tuple[Outcome, ...]:
    """The same tree with less to add up: bets that are alike count once, and equal gains are joined."""
    gains: dict[float, float] = {}
    forks = []
    for chance, gain, choices in outcomes:
        if not choices:
            gains[gain] = gains.get(gain, 0.0) + chance
            continue
        alike = {}
        for choice in choices:
            if not choice.spot or course.allows(choice.spot):
                plain = choice._replace(outcomes=_distinct(choice.outcomes, course))
                alike[plain.outcomes, plain.price, plain.limit, plain.raises] = plain
        forks.append(Outcome(chance, choices=tuple(alike.values())))
    return (*(Outcome(chance, gain) for gain, chance in sorted(gains.items()) if chance), *forks)


def _sums(outcomes: Sequence[Outcome], evening: Evening, course: Course, stake: int = 0) -> Iterator[int]:
    """Every number of cents that a round may take from the purse or add to it."""
    for _, gain, choices in outcomes:
        if not choices:
            yield round(stake * gain)
        for choice in choices:
            for cents in [stake] if stake else evening.stakes(choice, course):
                yield round(cents * (1 + choice.raises))
                yield from _sums(choice.outcomes, evening, course, cents)
