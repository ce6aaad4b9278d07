"""Where a match can go: the pairs of purses that each round may begin with, and where each bet takes them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from tuxedo.evenings.evening import Course
from tuxedo.evenings.match import champion
from tuxedo.evenings.match.deals import Array, Deals
from tuxedo.evenings.match.favours import HIGH_LIMIT, LAST_WORD, LOW_LIMIT, QUICK_HAND, Held
from tuxedo.evenings.match.grid import Grid, player_bets_first
from tuxedo.evenings.match.habits import HABITS, Bets, Situation
from tuxedo.kit import Refusal, money

LOST, WON = 0, 1
"""The first two places in a round's array of chances. The pairs of purses that are still in play follow."""
_MOST_POINTS = 8_000_000
_MOST_SUCCESSORS = 16_000_000
_MOST_WORK = 500_000_000
RivalBets = Sequence[tuple[float, Bets]]


class Terms(NamedTuple):
    """All that decides where a match can go. Sums are in cents."""

    rival: str
    courses: tuple[Course, ...]
    purses: tuple[int, int]
    """The player's and the rival's."""
    chip: int
    limit: int
    favours: Held
    """Every one that the player might hold."""


class Betting(NamedTuple):
    """One way that a round's betting can go."""

    first: bool
    """The player bets before the rival."""
    high: bool = False
    """The player's bets are those above the limit."""
    cut: bool = False
    """The rival's bet is cut to one chip."""


class Successors(NamedTuple):
    """Where bets lead. Arrays go by the ending, the rival's roll, the player's bet and the purses."""

    rolls: Array
    """The chance of each."""
    kept: Array
    slid: list[Array]
    """The same, if the player's bet is slid one spot along the table's list, two, and so on."""


class RoundMoves(NamedTuple):
    """One opening of one round."""

    deals: Deals
    successors: dict[Betting, Successors]


class Model:
    def __init__(self, terms: Terms) -> None:
        self.terms, self.grid = terms, Grid(terms.courses, terms.purses, terms.chip, terms.limit)
        grid, is_champion = self.grid, terms.rival not in HABITS
        if (
            sum(size**2 for size in grid.sizes) > _MOST_POINTS
            or is_champion * champion.work(grid) > _MOST_WORK
        ):
            raise self.too_large()
        self._habit = champion.Champion(grid) if is_champion else HABITS[terms.rival]
        self.size = 0
        """How many successors it holds."""
        self.rounds: list[list[RoundMoves]] = []
        self._places: list[Array] = []
        """For each round and for the end: by the two purses, their place in an array of chances."""
        yours, own = self._admit(np.array([grid.start[0] * grid.sizes[0] + grid.start[1]]))
        for finished, table in enumerate(grid.tables):
            pairs = len(yours) * len(table.spots) * grid.limit * sum(len(it.gains) for it in table.openings)
            if self.size + pairs > _MOST_SUCCESSORS:
                raise self.too_large()
            moves = [self._reached(finished, deals, yours, own) for deals in table.openings]
            points = [
                array for it in moves for each in it.successors.values() for array in (each.kept, *each.slid)
            ]
            self.size += sum(array.size for array in points)
            yours, own = self._admit(*points)
            self.rounds.append([self._placed(it, finished + 1) for it in moves])

    def too_large(self) -> Refusal:
        why = f"its purses move in steps of {money(self.grid.step)}"
        return Refusal(
            f"It is too large to solve, since {why}: lower the limit or the rounds, or open fewer spots."
        )

    def place(self, finished: int, purse: int, rival_purse: int) -> int:
        """Where two purses, in cents, are in the array of chances after so many rounds."""
        return int(self._places[finished][purse // self.grid.step, rival_purse // self.grid.step])

    def answers(
        self, finished: int, deals: Deals, purse: int, rival_purse: int, seen: Bets | None
    ) -> list[tuple[float, Bets]]:
        """Each bet that the rival may make, with its chance, for one pair of purses in cents."""
        yours, own = (np.array([cents // self.grid.step]) for cents in (purse, rival_purse))
        seen = seen and Bets(np.array([[seen.spot]]), np.array([[seen.chips]]))
        return [
            (chance, Bets(*(int(np.ravel(part)[0]) for part in bet)))
            for chance, bet in self.rival_bets(finished, deals, yours, own, seen)
        ]

    def rival_bets(
        self, finished: int, deals: Deals, yours: Array, own: Array, seen: Bets | None
    ) -> RivalBets:
        """The purses are in steps."""
        grid = self.grid
        left, chips = len(grid.tables) - finished, (own / grid.chip, yours / grid.chip)
        wanted = self._habit(Situation(grid.tables[finished], deals, left, *chips, grid.limit, seen))
        return [
            (chance, grid.affordable(Bets(it.spot, np.minimum(it.chips, grid.limit)), own))
            for chance, it in wanted
        ]

    def moves_from(
        self, finished: int, deals: Deals, purse: int, rival_purse: int, rival_bet: Bets | None
    ) -> RoundMoves:
        """For one pair of purses, in cents, and the rival's bet if it is down."""
        yours, own = (np.array([cents // self.grid.step]) for cents in (purse, rival_purse))
        return self._placed(self._reached(finished, deals, yours, own, rival_bet), finished + 1)

    def _reached(
        self, finished: int, deals: Deals, yours: Array, own: Array, rival_bet: Bets | None = None
    ) -> RoundMoves:
        """With points of the next round's grid, numbered row by row, in place of their places."""
        grid, favours, successors = self.grid, self.terms.favours, {}
        table, width = grid.tables[finished], grid.sizes[finished + 1]
        may_bet_first = player_bets_first(finished) and rival_bet is None
        orders = {may_bet_first, may_bet_first and LAST_WORD not in favours}
        for first, high in product(orders, {False, HIGH_LIMIT in favours}):
            bets = grid.affordable(grid.bets(table, 1 + high * grid.limit, (1 + high) * grid.limit), yours)
            spots = [(bets.spot + slide) % len(table.spots) for slide in range(len(table.spots))]
            rows = [
                grid.settled(yours, Bets(spot, bets.chips), deals, finished)[:, None] * width
                for spot in (spots if QUICK_HAND in favours else spots[:1])
            ]
            answers = (
                [(1.0, rival_bet)]
                if rival_bet
                else self.rival_bets(finished, deals, yours, own, bets if first else None)
            )
            rolls, purses = np.array([chance for chance, _ in answers], float), own + 0 * bets.chips
            for cut in {False, LOW_LIMIT in favours}:
                made = [Bets(bet.spot, 1) if cut else bet for _, bet in answers]
                columns = np.stack([grid.settled(purses, bet, deals, finished) for bet in made], axis=1)
                kept, *slid = (row + columns for row in rows)
                successors[Betting(first, high, cut)] = Successors(rolls, kept, slid)
        return RoundMoves(deals, successors)

    def _admit(self, *points: Array) -> tuple[Array, Array]:
        """Give the next round's points their places. Returns the purses of those that are still in play."""
        grid, finished = self.grid, len(self._places)
        leads = grid.leads(finished)
        reached = np.zeros(leads.size, bool)
        for array in points:
            reached[array] = True
        # A lead that no bets could overturn counts as a result.
        swings = [
            grid.limit * (max(int(grid.gains(it).max()) for it in table.openings) + grid.chip)
            for table in grid.tables[finished:]
        ]
        in_reach = abs(leads) <= sum(swings) + max(swings, default=0) * (HIGH_LIMIT in self.terms.favours)
        yours, own = np.nonzero(reached.reshape(leads.shape) & in_reach & ~grid.is_over(finished))
        places = np.where(leads > 0, WON, LOST).astype(np.int32)
        places[yours, own] = np.arange(len(yours)) + 2
        self._places.append(places)
        return yours.astype(np.int32), own.astype(np.int32)

    def _placed(self, moves: RoundMoves, finished: int) -> RoundMoves:
        places = self._places[finished]
        places = places.astype(np.min_scalar_type(places.max()))
        return moves._replace(
            successors={
                kind: Successors(it.rolls, places.take(it.kept), [places.take(slid) for slid in it.slid])
                for kind, it in moves.successors.items()
            }
        )


model_of = lru_cache(maxsize=12)(Model)
"""Enough for the matches of two Cups. One of them can take 11 MB, so more would crowd the memory."""
