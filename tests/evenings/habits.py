"""What mindless habits make of an evening, and how long best play lasts. Reckoned, not played."""

from collections import Counter
from functools import cache
from itertools import product

import numpy as np

from tuxedo.evenings import solver
from tuxedo.evenings.reasons import Terms


def best_habit(evening, choosy=(False, True)):
    """The highest chance of a steady stake, the limit, or just what is needed, on one spot a course."""
    sizes = range(evening.chip, evening.limit + 1, evening.chip)
    stakes = [*(lambda need, pays, cents=cents: cents for cents in sizes), lambda need, pays: need / pays]
    return max(max(habit_chances(evening, *habit).values()) for habit in product(stakes, choosy))


def habit_chances(evening, wanted, choosy):
    """By the index of its bet in each course. It stakes the cents `wanted`, or all that it may.

    It bets every round, except that where cards come before the bet a `choosy` habit passes on bad ones.
    A habit does not count, so to it every shoe is as good as a fresh one.
    """
    step = solver.solve(evening).step
    purses = np.arange(0, evening.target, step)
    found = {(): np.zeros(len(purses))}
    for course in reversed(evening.courses):
        found = {
            (index, *later): before_course(evening, course, bets, purses, chances, wanted, choosy)
            for index, bets in distinct_bets(course).items()
            for later, chances in found.items()
        }
    return {indexes: chances[evening.purse // step] for indexes, chances in found.items()}


@cache
def distinct_bets(course):
    """For each kind of bet, what it is after each of the deals that may come before it."""
    deals = course.fresh_prospects()
    kinds = {bet.outcomes: index for index, bet in enumerate(deals[0].choices) if course.allows(bet.spot)}
    return {
        index: [(it.chance, it.choices[index], Terms.of(it.choices[index])) for it in deals]
        for index in kinds.values()
    }


def before_course(evening, course, bets, purses, chances, wanted, choosy):
    _, first, terms = bets[0]
    chips = np.ceil(wanted(evening.target - purses, terms.pays) / evening.chip - 1e-9)
    most = np.minimum(purses, evening.limit) // evening.chip
    stakes = np.where(purses >= first.price, first.price or np.minimum(chips, most) * evening.chip, 0)
    taken = [(share, bet) for share, bet, terms in bets if not (choosy and len(bets) > 1) or terms.edge > 0]
    for _ in range(course.rounds):
        after = solver.chances_after_gain(
            solver.RoundValues({None: 1.0}, {None: chances}, True), int(purses[1])
        )
        values = solver.NextRoundValues(evening, course, purses, after)
        passed = (1 - sum(share for share, _ in taken)) * chances
        for stake in map(int, set(stakes.tolist()) - {0}):
            worth = sum(share * values.of_choice(bet, stake) for share, bet in taken)
            chances = np.where(stakes == stake, passed + worth, chances)
    return chances


def rounds_of_best_play(evening):
    """On average, while the target is in reach. Of equal plays it takes the boldest, which is quickest."""
    solution, purses, total = solver.solve(evening), {evening.purse: 1.0}, 0.0
    for finished, ahead in enumerate(solution.rounds[:-1]):
        purses = {purse: share for purse, share in purses.items() if 0 < solution.chance(finished, purse) < 1}
        total += sum(purses.values())
        after, index = Counter(), evening.course_at(finished)
        for state, likelihood in ahead.states.items():
            outcomes, shoes = solution.forecasters[index].from_state(state)
            outcomes = solver._simplified(outcomes, evening.courses[index])
            for purse, share in purses.items():
                for gain, chance in best_gains(solution.next_round(finished, purse, shoes), outcomes, 0):
                    after[purse + gain] += likelihood * share * chance
        purses = {purse: share for purse, share in after.items() if share > 1e-5}
    return total


def best_gains(values, outcomes, stake):
    for chance, gain, choices in outcomes:
        if not choices:
            yield round(stake * gain), chance
            continue
        plays = [
            (round(float(values.of_choice(choice, cents)), 12), cents, choice)
            for choice in choices
            for cents in ([stake] if stake else values.evening.stakes(choice, values.course))
            if cents <= values.purses
        ]
        worth, cents, choice = max(plays, key=lambda play: play[:2], default=(-1, 0, None))
        if not stake and worth < round(float(values.after(0)), 12):
            yield 0, chance
        else:
            yield from ((gain, chance * share) for gain, share in best_gains(values, choice.outcomes, cents))
