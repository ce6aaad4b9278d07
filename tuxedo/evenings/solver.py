"""The best chance of reaching the target from any round, purse and shoe, worked back from the last round.

Every stake, gain and the target are multiples of some step, so the chance is the same for all purses within
a step, and one array holds every purse. Each round has such an array for each state that its shoe may be in.
The solver knows a game only through its `Forecaster`; most games have one state, the fresh shoe.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from math import gcd
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tuxedo.evenings.evening import Course, Evening
from tuxedo.kit import Choice, Forecast, Forecaster, Outcome, Refusal, money
from tuxedo.kit.prospects import ShoeChances

Array = NDArray[Any]
ANY_SHOE: ShoeChances = frozenset()
_MOST_CHANCES = 20_000_000
_MOST_ADDITIONS = 4_000_000_000
_MOST_STATES = 40
"""For one round. Faro's last six turns have no more."""


class NextRoundValues(NamedTuple):
    """Values a round's outcomes and choices by the chance of winning that each leaves, for some purses."""

    evening: Evening
    course: Course
    purses: Array
    chances: Callable[[int, ShoeChances], Array]
    """At the start of the next round, given the cents gained and the states that the shoe may be in."""
    shoes: ShoeChances = ANY_SHOE
    """The states that this round may leave, whatever is bet."""

    def after(self, gain: int, shoes: ShoeChances = ANY_SHOE) -> Array:
        return self.chances(gain, shoes or self.shoes)

    def of_outcomes(
        self, outcomes: Sequence[Outcome], stake: int = 0, shoes: Sequence[ShoeChances] = ()
    ) -> Array:
        """The chance of winning the evening, with every choice on the way made well."""
        worth = np.zeros(self.purses.shape)
        known: dict[Choice, Array] = {}  # The same bet is often open after many of the outcomes.
        for index, (chance, gain, choices) in enumerate(outcomes):
            if choices:
                worth += chance * self._of_best(choices, stake, known)
            else:
                worth += chance * self.after(round(stake * gain), shoes[index] if shoes else ANY_SHOE)
        return worth

    def of_choice(self, choice: Choice, stake: int) -> Array:
        """Zero, for a purse that cannot cover it."""
        worth = self.of_outcomes(choice.outcomes, stake, choice.shoes)
        worth *= self.purses >= round(stake * (1 + choice.raises))
        return worth

    def _of_best(self, choices: Sequence[Choice], stake: int, known: dict[Choice, Array]) -> Array:
        best = np.zeros(self.purses.shape) if stake else np.array(self.after(0))
        for choice in choices:
            if choice not in known:
                known[choice] = at_best_stake = np.zeros(self.purses.shape)
                for cents in [stake] if stake else self.evening.stakes(choice, self.course):
                    np.maximum(at_best_stake, self.of_choice(choice, cents), out=at_best_stake)
            np.maximum(best, known[choice], out=best)
        return best


class RoundValues(NamedTuple):
    """The chance of winning as one round begins."""

    states: Mapping[Hashable, float]
    """The chance of each state of the shoe, before any card of the evening is known."""
    by_state: Mapping[Hashable, Array]
    """For each state, by purse in steps, below the target."""
    new_shoe: bool
    """The round opens a course, so earlier rounds tell nothing of its cards."""

    def averaged(self, shoes: ShoeChances, index: int | slice = slice(None)) -> Array:
        weights = self.states.items() if self.new_shoe or not shoes else shoes
        return np.asarray(sum(chance * self.by_state[state][index] for state, chance in weights))


class Solution(NamedTuple):
    """An evening, solved."""

    evening: Evening
    step: int
    """The cents between one purse and the next in each array."""
    forecasters: tuple[Forecaster, ...]
    """One for each course."""
    rounds: tuple[RoundValues, ...]
    """By how many rounds are finished."""

    @property
    def par(self) -> float:
        return self.chance(0, self.evening.purse)

    def chance(self, finished: int, purse: int, shoes: ShoeChances = ANY_SHOE) -> float:
        """The best chance of winning after so many rounds, averaged over the states of the shoe."""
        if purse >= self.evening.target:
            return 1.0
        return float(self.rounds[finished].averaged(shoes, purse // self.step)) if purse >= 0 else 0.0

    def next_round(self, finished: int, purse: int, shoes: ShoeChances = ANY_SHOE) -> NextRoundValues:
        """For one purse, to value the round that follows `finished`."""

        @cache
        def chances(gain: int, shoes: ShoeChances) -> Array:
            return np.array(self.chance(finished + 1, purse + gain, shoes))

        course = self.evening.courses[self.evening.course_at(finished)]
        return NextRoundValues(self.evening, course, np.array(purse), chances, shoes)


class _Round(NamedTuple):
    """What a game says of one round."""

    course: Course
    opens_course: bool
    states: Mapping[Hashable, float]
    forecasts: Mapping[Hashable, Forecast]
    amounts: list[int]
    """Every number of cents that valuing it takes from a purse or adds to one."""


class _Model(NamedTuple):
    """All that the games say of an evening's rounds."""

    forecasters: tuple[Forecaster, ...]
    rounds: list[_Round]
    step: int
    too_large: bool

    @staticmethod
    def of(evening: Evening, most_states: int) -> "_Model":
        forecasters = tuple(course.forecaster(most_states) for course in evening.courses)
        courses = zip(evening.courses, forecasters, strict=True)
        rounds = [it for course, forecaster in courses for it in _rounds(evening, course, forecaster)]
        step = gcd(evening.target, *{cents for it in rounds for cents in it.amounts})
        size = evening.target // step
        arrays, amounts = sum(len(it.states) for it in rounds), sum(len(it.amounts) for it in rounds)
        too_large = size * arrays > _MOST_CHANCES or size * amounts > _MOST_ADDITIONS
        return _Model(forecasters, rounds, step, too_large)


@lru_cache(maxsize=2)
def solve(evening: Evening) -> Solution:
    forecasters, rounds, step, too_large = _Model.of(evening, _MOST_STATES)
    if too_large:
        # The limit is on fresh shoes, so that a game's gaining a forecaster never shuts out an evening.
        if _Model.of(evening, most_states=0).too_large:
            fine, cure = f"its purse moves in steps of {money(step)}", "the target, the limit or the rounds"
            raise Refusal(f"It is too large to solve, since {fine}: lower {cure}.")
        forecasters, rounds, step, _ = _Model.of(evening, most_states=1)

    purses = np.arange(0, evening.target, step)
    solved = [RoundValues({None: 1.0}, {None: np.zeros(len(purses))}, new_shoe=True)]
    for course, opens_course, states, forecasts, _ in reversed(rounds):
        by_state, chances = {}, chances_after_gain(solved[-1], step)
        for state, (outcomes, shoes) in forecasts.items():
            values = NextRoundValues(evening, course, purses, chances, shoes)
            by_state[state] = values.of_outcomes(outcomes)
        solved.append(RoundValues(states, by_state, opens_course))
    return Solution(evening, step, forecasters, tuple(reversed(solved)))


def chances_after_gain(values: RoundValues, step: int) -> Callable[[int, ShoeChances], Array]:
    """Gives every purse's chance after a gain: none below an empty purse, and certainty from the target."""

    @cache
    def padded(shoes: ShoeChances) -> Array:
        chances = values.averaged(shoes)
        return np.concatenate([np.zeros_like(chances), chances, np.ones_like(chances)])

    def after(gain: int, shoes: ShoeChances) -> Array:
        chances = padded(shoes)
        size = len(chances) // 3
        start = size + max(-size, min(gain // step, size))
        return chances[start : start + size]

    return after


def _rounds(evening: Evening, course: Course, forecaster: Forecaster) -> Iterator[_Round]:
    @cache
    def prepared(state: Hashable) -> tuple[Forecast, list[int]]:
        outcomes, shoes = forecaster.from_state(state)
        outcomes = _simplified(outcomes, course)
        return Forecast(outcomes, shoes), list(_amounts(outcomes, evening, course))

    for number in range(course.rounds):
        states = forecaster.states(course.skip + number)
        forecasts = {state: prepared(state)[0] for state in states}
        amounts = [cents for state in states for cents in prepared(state)[1]]
        yield _Round(course, number == 0, states, forecasts, amounts)


def _simplified(outcomes: Sequence[Outcome], course: Course) -> tuple[Outcome, ...]:
    """The same tree with less to add up: bets that are alike count once, and equal gains are joined."""
    gains: dict[float, float] = {}
    first_with: dict[Hashable, Choice] = {}
    forks = []
    for chance, gain, choices in outcomes:
        if not choices:
            gains[gain] = gains.get(gain, 0.0) + chance
            continue
        alike = {}
        for choice in choices:
            if not choice.spot or course.allows(choice.spot):
                plain = (
                    choice if choice.shoes else choice._replace(outcomes=_simplified(choice.outcomes, course))
                )
                terms = plain.outcomes, plain.shoes, plain.price, plain.limit, plain.raises
                alike[terms] = first_with.setdefault(terms, plain)
        forks.append(Outcome(chance, choices=tuple(alike.values())))
    return (*(Outcome(chance, gain) for gain, chance in sorted(gains.items()) if chance), *forks)


def _amounts(outcomes: Sequence[Outcome], evening: Evening, course: Course, stake: int = 0) -> Iterator[int]:
    """Every number of cents that a round may take from the purse or add to it."""
    yield from (round(stake * gain) for _, gain, choices in outcomes if not choices)
    for choice in {choice for outcome in outcomes for choice in outcome.choices}:
        for cents in [stake] if stake else evening.stakes(choice, course):
            yield round(cents * (1 + choice.raises))
            yield from _amounts(choice.outcomes, evening, course, cents)
