"""The best chance of winning a match from any round, purses and favours, worked back from the last round.

In a Cup, winning is worth the chance of lifting the Cup with the favours that are left, so the matches are
solved from the last to the first, and every chance is that of the Cup.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tuxedo.evenings.evening import Evening
from tuxedo.evenings.match.deals import Array
from tuxedo.evenings.match.favours import (
    CAUGHT_ONE_IN,
    FAVOURS,
    HIGH_LIMIT,
    LAST_WORD,
    LOW_LIMIT,
    MISDEAL,
    PEEK,
    QUICK_HAND,
    Held,
    picks,
    what_may_be_left,
)
from tuxedo.evenings.match.grid import player_bets_first
from tuxedo.evenings.match.model import WON, Betting, Model, RoundMoves, Terms, model_of
from tuxedo.evenings.plays import SAME

GETS_AWAY = 1 - 1 / CAUGHT_ONE_IN


class Turn(NamedTuple):
    """How the player stands when a bet is to be made."""

    favours: Held
    first: bool
    spent: Held = frozenset()
    """In this round."""

    def spending(self, favour: str) -> "Turn":
        return Turn(self.favours - {favour}, self.first and favour != LAST_WORD, self.spent | {favour})

    def betting(self, high: bool = False) -> Betting:
        return Betting(self.first, high, LOW_LIMIT in self.spent)


class RoundValues:
    """Values each choice in one round by the chance that it leaves.

    Arrays go by the kind of next card, the rival's roll, perhaps the player's bet, and the pair of purses.
    An axis has one entry where the player does not know which applies.
    """

    def __init__(self, moves: RoundMoves, later: Mapping[Held, Array]) -> None:
        self._deals, self._successors, self._later = moves.deals, moves.successors, later
        self._tops = moves.deals.by_top.sum(axis=1)
        self._dealt: dict[tuple[Held, Betting, bool], Array] = {}
        self._best: dict[Turn, Array] = {}

    def before_the_rival_bets(self, turn: Turn) -> Array:
        best = self.best(turn)
        return best if turn.first else self._over_rolls(best, turn)

    def best(self, turn: Turn) -> Array:
        if turn not in self._best:
            best = self.of_bets(turn, high=False).max(axis=2)
            if HIGH_LIMIT in turn.spent:
                best = np.maximum(best, self.of_bets(turn, high=True).max(axis=2))
            for favour in self.spendable(turn):
                best = np.maximum(best, self.of_favour(turn, favour))
            self._best[turn] = best
        return self._best[turn]

    def spendable(self, turn: Turn) -> list[str]:
        """The favours that can be spent before the bet."""
        usable = {LAST_WORD: turn.first, HIGH_LIMIT: True, LOW_LIMIT: True, PEEK: self._deals.allows_peek}
        return [name for name in usable if usable[name] and name in turn.favours]

    def of_favour(self, turn: Turn, favour: str) -> Array:
        after = turn.spending(favour)
        if favour == PEEK:
            return _weighed(self._tops, self.best(after))[None]
        return self.before_the_rival_bets(after) if favour == LAST_WORD else self.best(after)

    def of_bets(self, turn: Turn, high: bool) -> Array:
        """The bets within the limit or, with `high`, those above it."""
        dealt = self.dealt(turn.favours, turn.betting(high), PEEK in turn.spent)
        return self._over_rolls(dealt, turn) if turn.first else dealt

    def dealt(self, favours: Held, betting: Betting, peeked: bool = False) -> Array:
        """With both bets down, and any favour that follows the result spent well."""
        key = favours, betting, peeked
        if key not in self._dealt:
            successors = self._successors[betting]
            best = self._later[favours].take(successors.kept)
            for slid in successors.slid if QUICK_HAND in favours else ():
                np.maximum(best, (GETS_AWAY * self._later[favours - {QUICK_HAND}]).take(slid), out=best)
            if MISDEAL in favours:
                np.maximum(best, self.dealt(favours - {MISDEAL}, betting), out=best)
            chances = self._deals.by_top / self._tops[:, None] if peeked else self._deals.chances[None]
            self._dealt[key] = _weighed(chances, best)
        return self._dealt[key]

    def _over_rolls(self, values: Array, turn: Turn) -> Array:
        rolls = self._successors[turn.betting()].rolls
        return values if len(rolls) == 1 else _weighed(rolls, values.swapaxes(0, 1))[:, None]


def _weighed(chances: Array, values: Array) -> Array:
    """Sum the first axis of `values`, each entry times its chance."""
    # Not `@`, which would wake BLAS and its threads.
    weighed: Array = np.einsum("...k,kn->...n", chances, values.reshape(len(values), -1))
    return weighed.reshape(*chances.shape[:-1], *values.shape[1:])


class MatchSolution:
    def __init__(self, model: Model, hands: frozenset[Held], prize: Callable[[Held], float]) -> None:
        """`hands` are the sets of favours that may be held, and `prize` what winning with each is worth."""
        self.model = model
        results = {held: np.array([0.0, prize(held)]) for held in hands}
        self.chances, self._sure = [results], [np.array([False, True])]
        """By the rounds finished and the favours held, for each of the model's places."""
        for finished, openings in reversed(list(enumerate(model.rounds))):
            first, totals, sure = (
                player_bets_first(finished),
                dict.fromkeys(hands, np.zeros(())),
                np.array(True),
            )
            for moves in openings:
                values = RoundValues(moves, self.chances[0])
                for held in hands:
                    best = values.before_the_rival_bets(Turn(held, first))[0, 0]
                    totals[held] = totals[held] + moves.deals.chance * best
                sure = sure & self._sure[0].take(moves.successors[Betting(first)].kept).all(axis=(0, 1, 2))
            self.chances.insert(0, {held: np.concatenate([results[held], totals[held]]) for held in hands})
            self._sure.insert(0, np.concatenate([self._sure[0][: WON + 1], sure]))

    def chance(self, finished: int, purse: int, rival_purse: int, favours: Held) -> float:
        """As a round begins, before any card of it shows or anybody bets."""
        return float(self.chances[finished][favours][self.model.place(finished, purse, rival_purse)])

    def par(self, favours: Held) -> float:
        return self.chance(0, *self.model.terms.purses, favours)

    def is_beyond_reach(self, finished: int, purse: int, rival_purse: int) -> bool:
        """Whether the player wins, whatever is bet and dealt."""
        return bool(self._sure[finished][self.model.place(finished, purse, rival_purse)])

    def is_as_good_as_won(self, chance: float, favours: Held) -> bool:
        """Whether a chance is that of having won the match with these favours unspent."""
        return bool(chance > self.chances[0][favours][WON] - SAME)


def solution_of(evening: Evening) -> MatchSolution:
    """Slow the first time."""
    assert evening.match
    match = evening.match
    return (
        _solve_cup(match.draw)[match.number] if match.draw else solve_alone(terms_of(evening), match.favours)
    )


def par_of(evening: Evening) -> float:
    """In a Cup, it is before the match's favour is taken."""
    assert evening.match
    held, offered = evening.match.favours, evening.match.offered
    return max(solution_of(evening).par(pick.applied_to(held)) for pick in picks(held, offered))


def terms_of(evening: Evening) -> Terms:
    assert evening.match
    match = evening.match
    # A Cup's match allows for every favour, so that all the draws that hold it can share its model.
    favours = frozenset(FAVOURS) if match.offered else match.favours
    return Terms(
        match.rival, evening.courses, (evening.purse, match.rival_purse), evening.chip, evening.limit, favours
    )


@lru_cache(maxsize=8)
def solve_alone(terms: Terms, favours: Held) -> MatchSolution:
    """For the chance of winning one match, with no thought for any that follow."""
    return MatchSolution(model_of(terms), frozenset(what_may_be_left([favours])), lambda held: 1.0)


@lru_cache(maxsize=2)
def _solve_cup(draw: tuple[Evening, ...]) -> list[MatchSolution]:
    matches = [(terms_of(it), it.match.offered) for it in draw if it.match]
    families = [frozenset([Held()])]
    for _, offered in matches:
        chosen = [pick.applied_to(held) for held in families[-1] for pick in picks(held, offered)]
        families.append(frozenset(what_may_be_left(chosen)))
    solutions, prizes = list[MatchSolution](), dict.fromkeys(families[-1], 1.0)
    for (terms, offered), before, hands in reversed(list(zip(matches, families, families[1:], strict=False))):
        solutions.insert(0, solved := MatchSolution(model_of(terms), hands, prizes.__getitem__))
        prizes = {
            held: max(solved.par(it.applied_to(held)) for it in picks(held, offered)) for held in before
        }
    return solutions
