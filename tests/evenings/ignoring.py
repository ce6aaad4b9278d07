"""How often a player who ignores an evening's idea, and is otherwise perfect, loses a star. It is exact."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from tuxedo.engine.prospects import expected_gain
from tuxedo.evenings import judging, solver
from tuxedo.evenings.reasons import Terms
from tuxedo.kit import Choice, Outcome
from tuxedo_acey_ducey import forecast, odds

_STEPS = 24
"""The chance that three stars let a player give away is counted in so many steps."""


class Move(NamedTuple):
    """A bet, or with no `spot` a pass. `need` holds the cents to the target, for every purse at once."""

    table: str
    spot: str
    cents: int
    edge: float
    need: np.ndarray


def as_they_are(course, state, deals):
    """Each deal, with its bets paired as the player sees them and as they are."""
    return [(deal, [(bet, bet) for bet in deal.choices]) for deal in deals]


@cache
def by_the_gap(course, state, deals):
    """At acey-ducey, for a player who takes every pair to have the odds that it has in a full deck."""
    pairs, shares, wins = odds.pairs_with_room(odds.FRESH), defaultdict(float), defaultdict(float)
    for left, chance in forecast._left_before_the_pair(state).items():
        for gap, count in pairs.items():
            for inside in range((unseen := left - 2) + 1):
                ways = comb(gap, inside) * comb(50 - gap, unseen - inside) / comb(50, unseen)
                key = gap, round(10 * inside / unseen)
                shares[key] += chance * ways * count / pairs.total()
                wins[key] += chance * ways * count / pairs.total() * inside / unseen
    real = {key: odds.bet(wins[key] / share) for key, share in shares.items() if share > 1e-4}
    total = sum(shares[key] for key in real)
    return [
        (Outcome(shares[key] / total, choices=bets), [(odds.bet(key[0] / 50)[0], bets[0])])
        for key, bets in real.items()
    ]


def on_any_rank(course, state, deals):
    """At faro, for a player who picks a rank blindly from those that have a card left, or calls the turn."""
    (deal,), ranks = deals, Counter(filter(None, state.counts))
    calls = [(bet, bet) for bet in deal.choices if bet.pick]
    # A forecast has one bet for each number of cards that a rank may have left.
    plain = sorted(
        (it for it in deal.choices if not (it.copper or it.pick)),
        key=lambda it: (Terms.of(it).loses, Terms.of(it).wins),
    )
    return [
        (deal._replace(chance=ranks[count] / ranks.total()), [(bet, bet), *calls])
        for count, bet in zip(sorted(ranks), plain, strict=True)
    ]


class Player(NamedTuple):
    never: Callable = lambda move: False
    """The moves that this player will not make while there is any other."""
    sees: Callable = as_they_are


def loses_a_star(evening, player):
    solution = solver.solve(evening)
    purses = np.arange(0, evening.target, solution.step)
    allowance = solution.par * (1 - judging.STARS[-1] / 100)
    # By purse, and by the steps of the allowance that are left: the chance of keeping three stars.
    keeps = solver.RoundValues({None: 1.0}, {None: np.ones((len(purses), _STEPS))}, True)
    for finished in reversed(range(evening.rounds)):
        index, now, by_state = evening.course_at(finished), solution.rounds[finished], {}
        later = [
            solver.chances_after_gain(it, solution.step) for it in (solution.rounds[finished + 1], keeps)
        ]
        for state in now.states:
            deals, shoes = solution.forecasters[index].from_state(state)
            values, kept = (
                solver.NextRoundValues(evening, evening.courses[index], purses, it, shoes) for it in later
            )
            by_state[state] = sum(
                deal.chance * _keeps_after(deal, bets, player, values, kept, allowance)
                for deal, bets in player.sees(values.course, state, deals)
            )
        keeps = now._replace(by_state=by_state)
    return 1 - keeps.averaged(solver.ANY_SHOE)[evening.purse // solution.step, -1]


def _keeps_after(deal, bets, player, values, kept, allowance):
    evening, course, purses = values.evening, values.course, values.purses
    table, need = course.listing.table.id, evening.target - purses
    plays, worths = [(None, 0)], [values.after(0)]
    liked = [worths[0] - 2 * player.never(Move(table, "", 0, 0.0, need))]
    for seen, real in {(seen.outcomes, seen.shoes, seen.spot): (seen, real) for seen, real in bets}.values():
        edge = expected_gain(seen.outcomes)
        for cents in evening.stakes(real, course):
            plays.append((real, cents))
            worths.append(values.of_choice(real, cents))
            believed = worths[-1] if seen is real else values.of_choice(seen, cents)
            shunned = player.never(Move(table, seen.spot, cents, edge, need))
            liked.append(np.where(purses >= cents, believed - 2 * shunned, -9))
    chosen, everyone = np.argmax(np.round(liked, 12), axis=0), np.arange(len(purses))
    cost = values.of_outcomes([deal._replace(chance=1.0)]) - np.array(worths)[chosen, everyone]
    after = np.zeros((len(purses), _STEPS))
    for at in np.unique(chosen):
        bet, cents = plays[at]
        after[chosen == at] = (_played_out(bet, cents, values, kept) if bet else kept.after(0))[chosen == at]
    left = np.arange(_STEPS) - np.round(cost / allowance * (_STEPS - 1)).astype(int)[:, None]
    return np.where(left >= 0, after[everyone[:, None], np.clip(left, 0, _STEPS - 1)], 0)


def _played_out(choice: Choice, cents, values, kept):
    """Any way to play on is chosen well."""
    total = 0
    for index, (chance, gain, ways) in enumerate(choice.outcomes):
        if ways:
            best = np.argmax([values.of_choice(way, cents) for way in ways], axis=0)
            ends = np.array([_played_out(way, cents, values, kept) for way in ways])
            total += chance * ends[best, np.arange(len(best))]
        else:
            total += chance * kept.after(round(cents * gain), *choice.shoes[index : index + 1])
    return total


def _passes_at(table):
    return Player(lambda move: move.table == table and bool(move.spot))


_NEVER_PASSES = Player(lambda move: not move.spot)
_NEVER_AGAINST_THE_ODDS = Player(lambda move: move.edge < 0)
IGNORING = {
    "first-night": _NEVER_PASSES,
    "dry-powder": Player(lambda move: move.table == "punto-banco" and not move.spot),
    "long-way-home": _NEVER_AGAINST_THE_ODDS,
    "within-reach": Player(lambda move: (0 < move.cents <= 100_00) & (move.cents < move.need)),
    "changing-horses": Player(lambda move: move.spot == "tie"),
    "loose-change": _passes_at("keno"),
    "bird-in-the-hand": _passes_at("rouge-et-noir"),
    "backing-the-bank": Player(lambda move: move.spot == "lose"),
    "both-hands": _passes_at("baccarat"),
    "keeping-cases": Player(sees=on_any_rank),
    "calling-the-turn": Player(lambda move: move.spot == "call"),
    "safety-net": Player(lambda move: move.table == "acey-ducey" and move.edge < 0),
    "thin-deck": Player(sees=by_the_gap),
    "ninety-five-cents": Player(lambda move: move.table == "punto-banco" and move.cents != move.need),
    "grand-tour": _NEVER_PASSES,
}
"""For each evening of the season, a player who does not know its idea."""
