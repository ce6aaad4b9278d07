"""Tells luck from skill. Its calls are slow the first time: keep them off the window's thread."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from tuxedo.evenings.evening import Evening
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.moment import Decision, Moment
from tuxedo.evenings.plays import SAME, Appraisal, Play
from tuxedo.evenings.run import Run
from tuxedo.kit import Outcome, Refusal, money

if TYPE_CHECKING:
    from tuxedo.evenings.solver import NextRoundValues, Solution

STARS = (60, 80, 95)
"""The accuracy, in percent, that each star takes."""

# These last as long as their moments do, so a class of two hundred works none of them out twice.
_chances: WeakKeyDictionary[Moment, float] = WeakKeyDictionary()
_costs: WeakKeyDictionary[Moment, dict[object, float]] = WeakKeyDictionary()


class Outlook(NamedTuple):
    """How the round in hand may come out, by the cards really left, and what each result would be worth."""

    outcomes: tuple[Outcome, ...]
    values: "NextRoundValues"


class Score(NamedTuple):
    """Always, chance = par - cost + luck."""

    par: float
    chance: float
    cost: float

    @property
    def luck(self) -> float:
        return self.chance - self.par + self.cost

    @property
    def accuracy(self) -> float:
        return max(1 - self.cost / self.par, 0.0) if self.par else 0.0

    @property
    def percent(self) -> int:
        """The accuracy, rounded down so that it never shows a star's figure without the star."""
        return int(100 * self.accuracy + 1e-9)

    @property
    def stars(self) -> int:
        return sum(self.percent >= needed for needed in STARS)


def solution(evening: Evening) -> "Solution":
    from tuxedo.evenings.solver import solve  # numpy loads only now.

    return solve(evening)


def par(evening: Evening) -> float:
    """Refuses an evening that cannot be won, or is too large to solve."""
    if evening.match:
        return _par_of_match(evening)
    if not (chance := solution(evening).par):
        sums = f"{money(evening.purse)} to {money(evening.target)}"
        raise Refusal(f"It cannot be won: no run of luck takes {sums} in its rounds and within its limit.")
    return chance


def _par_of_match(evening: Evening) -> float:
    from tuxedo.evenings.match.solver import par_of

    if not (chance := par_of(evening)):
        raise Refusal("It cannot be won: no run of luck puts the player ahead of that rival.")
    return chance


def score(run: Run) -> Score:
    return Score(
        par(run.evening) if run.evening.match else solution(run.evening).par,
        chance(run.moment),
        sum(map(cost, run.decisions), 0.0),
    )


def chance(moment: Moment) -> float:
    if moment not in _chances:
        _chances[moment] = appraise(moment).chance
    return _chances[moment]


def is_known_to_be_lost(moment: Moment) -> bool:
    """Unlike the rest this never waits for the solver: it is false until `chance` has been asked."""
    return _chances.get(moment) == 0


def chances_in_match(moment: MatchMoment) -> tuple[float, float | None]:
    """Of winning this match, and in a Cup of lifting it."""
    from tuxedo.evenings.match.judging import chance_of_this_match

    return (chance_of_this_match(moment), chance(moment)) if moment.match.draw else (chance(moment), None)


def cost(decision: Decision) -> float:
    """The chance of winning that a decision gave up, beside the best play."""
    known, choice = _costs.setdefault(decision.moment, {}), decision[1:]
    if choice not in known:
        lost = chance(decision.moment) - play_made(decision).worth
        known[choice] = lost if lost > SAME else 0.0
    return known[choice]


def play_made(decision: Decision) -> Play:
    """The play that a decision was."""
    stake = decision.stake
    for play in appraise(decision.moment).plays:
        choice = play.choice
        if stake and choice:
            if (choice.spot, play.cents, choice.copper, choice.pick) == (*stake[:3], stake.pick):
                return play
        elif not stake and play.move == (decision.verb, decision.text):
            return play
    raise Refusal(f"{decision.moment.game.name} left that move out of its prospects, so it has no cost.")


@lru_cache(maxsize=32)
def outlook(moment: Moment) -> Outlook:
    solved = solution(moment.evening)
    outcomes, shoes = solved.forecasters[moment.evening.course_at(moment.round)].from_view(moment.view)
    return Outlook(outcomes, solved.next_round(moment.round, moment.purse, shoes))


@lru_cache(maxsize=256)  # One for each guest of a class, between the meter and the choice.
def appraise(moment: Moment) -> Appraisal:
    """The chance of winning the evening now, and after each play that is open."""
    if isinstance(moment, MatchMoment):
        from tuxedo.evenings.match import judging, solver

        return judging.appraise(moment, solver.solution_of(moment.evening))
    if moment.over:
        return Appraisal(float(moment.won))
    outcomes, values = outlook(moment)
    if moment.stake:
        cents = moment.stake.cents
        ways = [way for way in outcomes[0].choices if round(cents * (1 + way.raises)) <= moment.purse]
        plays = [Play(float(values.of_choice(way, cents)), way, cents) for way in ways]
    elif moment.betting:
        plays = [Play(float(values.after(0)))]
        plays += [
            Play(float(values.of_choice(bet, cents)), bet, cents)
            for bet in outcomes[0].choices
            for cents in moment.evening.stakes(bet, moment.course)
            if cents <= moment.purse
        ]
    else:
        plays = []
    if not plays:
        return Appraisal(float(values.of_outcomes(outcomes, moment.stake.cents if moment.stake else 0)))
    return Appraisal(max(play.worth for play in plays), tuple(plays))
