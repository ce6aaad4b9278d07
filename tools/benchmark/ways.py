"""The exact chances of ways of playing a Cup, carried forward through every pair of purses."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from math import prod

import numpy as np

from tuxedo.evenings.evening import Evening
from tuxedo.evenings.match.deals import Array
from tuxedo.evenings.match.favours import HIGH_LIMIT, LAST_WORD, LOW_LIMIT, PEEK, QUICK_HAND, Held
from tuxedo.evenings.match.grid import player_bets_first
from tuxedo.evenings.match.habits import HABITS, Bets, Situation
from tuxedo.evenings.match.model import WON, RoundMoves, Terms, model_of
from tuxedo.evenings.match.solver import GETS_AWAY, MatchSolution, RoundValues, Turn, terms_of

Way = Callable[[Situation], Bets]
"""A habit of the player's, so its situation's `own` purse is the player's."""
SAME = 1e-12


def as_the_professor(now: Situation) -> Bets:
    return HABITS["professor"](now)[0][1]


def steady(spot: str, chips: str) -> Way:
    """The same bet every round: on the `usual` or the `other` spot, and `one` chip or the `limit`."""
    return lambda now: Bets(getattr(now.table, spot), now.limit if chips == "limit" else 1)


def chance_of_the_cup(draw: tuple[Evening, ...], *ways: Way) -> float:
    """Each match is played in whichever way suits it. Its first favour is taken, and spent at once."""
    matches = [(terms_of(it), it.match.offered[0]) for it in draw if it.match]
    return prod(max(chance_of_a_match(terms, way, favour) for way in ways) for terms, favour in matches)


@cache
def chance_of_a_match(terms: Terms, way: Way, favour: str = "") -> float:
    """The `favour` is spent before the first bet."""
    assert favour in ("", LAST_WORD, HIGH_LIMIT, LOW_LIMIT), f"A fixed way has no use for {favour}."
    model, won = model_of(terms), 0.0
    grid = model.grid
    yours, own, chances = np.array([grid.start[0]]), np.array([grid.start[1]]), np.ones(1)
    for finished, table in enumerate(grid.tables):
        spent, left = "" if finished else favour, len(grid.tables) - finished
        limit, reached = grid.limit * (1 + (spent == HIGH_LIMIT)), np.zeros((grid.sizes[finished + 1],) * 2)
        for deals in table.openings:
            now = Situation(table, deals, left, yours / grid.chip, own / grid.chip, limit, None)
            first = _allowed(way, now) if player_bets_first(finished) and spent != LAST_WORD else None
            for roll, theirs in model.rival_bets(finished, deals, yours, own, first):
                theirs = Bets(theirs.spot, 1) if spent == LOW_LIMIT else theirs
                rows = grid.settled(yours, first or _allowed(way, now._replace(seen=theirs)), deals, finished)
                columns = grid.settled(own[None], theirs, deals, finished)
                np.add.at(
                    reached, (rows, columns), deals.chance * roll * deals.chances[:, None, None] * chances
                )
        over = grid.is_over(finished + 1)
        won += reached[over & (grid.leads(finished + 1) > 0)].sum()
        yours, own = np.nonzero(reached * ~over)
        chances = reached[yours, own]
    return float(won)


def _allowed(way: Way, now: Situation) -> Bets:
    """As one row, with a column for each pair of purses."""
    spot, chips = way(now)
    most = np.minimum(now.own.astype(int), now.limit)[None]
    return Bets(*np.broadcast_arrays(spot, np.clip(chips, 1, most).astype(int)))


def hands_after(solved: MatchSolution, brought: dict[Held, float]) -> dict[Held, float]:
    """From the chance of beginning a match with each hand, best play's chance of winning it with each.

    Where it makes no difference, a favour is kept.
    """
    model = solved.model
    reached = {held: np.zeros_like(solved.chances[0][held]) for held in brought}
    for held, chance in brought.items():
        reached[held][model.place(0, *model.terms.purses)] = chance
    won: dict[Held, float] = defaultdict(float)
    for finished, openings in enumerate(model.rounds):
        before, later = reached, solved.chances[finished + 1]
        reached = {held: np.zeros_like(chances) for held, chances in later.items()}
        for moves in openings:
            played = _BestRound(moves, later, reached)
            for held, chances in before.items():
                in_play = moves.deals.chance * chances[None, None, WON + 1 :]
                played.before_the_rival_bets(Turn(held, player_bets_first(finished)), in_play)
        for held, chances in reached.items():
            won[held] += chances[WON]
    return {held: chance for held, chance in won.items() if chance}


class _BestRound:
    """Makes the choices that `RoundValues` finds best, and adds the chance of where they lead to `reached`.

    `chances` go by the kind of next card, the rival's roll and the pair of purses, as its values do.
    """

    def __init__(self, moves: RoundMoves, later: dict[Held, Array], reached: dict[Held, Array]) -> None:
        self._moves, self._later, self._reached = moves, later, reached
        self._values = RoundValues(moves, later)

    def before_the_rival_bets(self, turn: Turn, chances: Array) -> None:
        rolls = self._moves.successors[turn.betting()].rolls
        self._choose(turn, chances if turn.first else chances * rolls[:, None])

    def _choose(self, turn: Turn, chances: Array) -> None:
        if not chances.any():
            return
        values, best = self._values, self._values.best(turn) * (1 - SAME)
        for high in (False, True) if HIGH_LIMIT in turn.spent else (False,):
            bets = values.of_bets(turn, high)
            chosen = chances * (bets.max(axis=2) >= best)
            self._bet(turn, high, chosen, bets.argmax(axis=2))
            chances = chances - chosen
        for favour in values.spendable(turn):
            chosen, after = chances * (values.of_favour(turn, favour) >= best), turn.spending(favour)
            chances = chances - chosen
            if favour == LAST_WORD:
                self.before_the_rival_bets(after, chosen)
            else:
                tops = self._moves.deals.by_top.sum(axis=1)[:, None, None]
                self._choose(after, chosen * tops if favour == PEEK else chosen)

    def _bet(self, turn: Turn, high: bool, chances: Array, bets: Array) -> None:
        deals, successors = self._moves.deals, self._moves.successors[turn.betting(high)]
        chances = chances * successors.rolls[:, None] if turn.first else chances
        top, roll, pair = np.nonzero(chances)
        bet, peeked = np.broadcast_to(bets, chances.shape)[top, roll, pair], PEEK in turn.spent
        endings = deals.by_top / deals.by_top.sum(axis=1)[:, None] if peeked else deals.chances[None]
        dealt, kept = endings[top].T * chances[top, roll, pair], successors.kept[:, roll, bet, pair]
        if QUICK_HAND in turn.favours and successors.slid:
            left, slid = (
                turn.favours - {QUICK_HAND},
                np.stack([it[:, roll, bet, pair] for it in successors.slid]),
            )
            worth = GETS_AWAY * self._later[left][slid]
            slides = worth.max(axis=0) > self._later[turn.favours][kept] + SAME
            places = np.take_along_axis(slid, worth.argmax(axis=0)[None], axis=0)[0]
            np.add.at(self._reached[left], places, GETS_AWAY * dealt * slides)
            dealt = dealt * ~slides
        np.add.at(self._reached[turn.favours], kept, dealt)
