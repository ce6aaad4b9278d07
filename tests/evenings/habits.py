"""What mindless habits make of an evening, and how long best play lasts. Exact, on fresh shoes."""

from collections import Counter
from itertools import product

import numpy as np

from tuxedo.evenings import solver
from tuxedo.evenings.reasons import Terms


def best_habit(evening, choosy=(False, True)):
    """The highest chance of a steady stake, the limit, or just what is needed, on one spot a course."""
    sizes = range(evening.chip, evening.limit + 1, evening.chip)
    stakes = [*(lambda need, pays, cents=cents: cents for cents in sizes), lambda need, pays: need / pays]
    rounds = [course.fresh_prospects() for course in evening.courses]
    places = product(*(distinct_bets(*pair) for pair in zip(rounds, evening.courses, strict=True)))
    return max(habit_chance(evening, rounds, *habit) for habit in product(places, stakes, choosy))


def distinct_bets(outcomes, course):
    bets = enumerate(outcomes[0].choices)
    return list({bet.outcomes: index for index, bet in bets if course.allows(bet.spot)}.values())


def habit_chance(evening, rounds, bets, wanted, choosy):
    """On the bet with this index in each course, the cents `wanted` or all that it may.

    It bets every round, except that where cards come before the bet a `choosy` habit passes on bad ones.
    """
    step = solver.solve(evening).step
    purses = np.arange(evening.target // step) * step
    chances = np.zeros(len(purses))
    for course, deals, index in reversed(list(zip(evening.courses, rounds, bets, strict=True))):
        first = deals[0].choices[index]
        chips = np.ceil(wanted(evening.target - purses, Terms.of(first).pays) / evening.chip - 1e-9)
        most = np.minimum(purses, evening.limit) // evening.chip
        stakes = np.where(purses >= first.price, first.price or np.minimum(chips, most) * evening.chip, 0)
        taken = [
            it for it in deals if not (choosy and len(deals) > 1) or Terms.of(it.choices[index]).edge > 0
        ]
        for _ in range(course.rounds):
            horizon = solver.Horizon(evening, course, purses, solver.shifter(chances, step))
            passed = (1 - sum(it.chance for it in taken)) * chances
            for stake in map(int, set(stakes.tolist()) - {0}):
                worth = sum(it.chance * horizon.of_choice(it.choices[index], stake) for it in taken)
                chances = np.where(stakes == stake, passed + worth, chances)
    return chances[evening.purse // step]


def rounds_of_best_play(evening):
    """On average, while the target is in reach. Of equal plays it takes the boldest, which is quickest."""
    solution, purses, total = solver.solve(evening), {evening.purse: 1.0}, 0.0
    rounds = [course.fresh_prospects() for course in evening.courses]
    for finished in range(evening.rounds):
        purses = {purse: share for purse, share in purses.items() if 0 < solution.chance(finished, purse) < 1}
        total += sum(purses.values())
        after = Counter()
        for purse, share in purses.items():
            horizon = solution.horizon(finished, purse)
            for gain, chance in best_gains(horizon, rounds[evening.course_at(finished)], 0):
                after[purse + gain] += share * chance
        purses = {purse: share for purse, share in after.items() if share > 1e-5}
    return total


def best_gains(horizon, outcomes, stake):
    for chance, gain, choices in outcomes:
        if not choices:
            yield round(stake * gain), chance
            continue
        plays = [
            (round(float(horizon.of_choice(choice, cents)), 12), cents, choice)
            for choice in choices
            for cents in ([stake] if stake else horizon.evening.stakes(choice, horizon.course))
            if cents <= horizon.purses
        ]
        worth, cents, choice = max(plays, key=lambda play: play[:2], default=(-1, 0, None))
        if not stake and worth < round(float(horizon.after(0)), 12):
            yield 0, chance
        else:
            yield from ((gain, chance * share) for gain, share in best_gains(horizon, choice.outcomes, cents))
