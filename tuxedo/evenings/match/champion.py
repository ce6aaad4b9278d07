"""The Champion's habit: perfect play, as if the player had no favours."""

from collections.abc import Sequence

import numpy as np

from tuxedo.evenings.match.deals import Array, Deals
from tuxedo.evenings.match.grid import Grid, player_bets_first
from tuxedo.evenings.match.habits import Bets, Situation

_SAME = 1e-12


def work(grid: Grid) -> int:
    """About how many additions it takes to solve a match for the Champion."""
    return sum(
        (size * len(table.spots) * grid.limit) ** 2 * len(deals.gains)
        for table, size in zip(grid.tables, grid.sizes, strict=False)
        for deals in table.openings
    )


class Champion:
    def __init__(self, grid: Grid) -> None:
        self._grid, last = grid, len(grid.tables)
        self._chances = {last: (grid.leads(last) > 0).astype(float)}
        """By the rounds finished and the two purses, the player's chance if both play perfectly."""
        for finished in reversed(range(1, last)):
            playing = sum(it.chance * self._solved(finished, it) for it in grid.tables[finished].openings)
            self._chances[finished] = np.where(grid.is_over(finished), grid.leads(finished) > 0, playing)

    def __call__(self, now: Situation) -> Sequence[tuple[float, Bets]]:
        grid, finished = self._grid, len(self._grid.tables) - now.rounds_left
        yours, own = (np.rint(purse * grid.chip).astype(np.int32) for purse in (now.yours, now.own))
        every = grid.bets(now.table, 1, grid.limit)
        rows = grid.settled(yours, now.seen or grid.affordable(every, yours), now.deals, finished)
        columns = grid.settled(own, grid.affordable(every, own), now.deals, finished)
        # By the player's bet, the Champion's, and the pair of purses.
        chances = sum(
            chance * self._chances[finished + 1][row[:, None], column]
            for chance, row, column in zip(now.deals.chances, rows, columns, strict=True)
        )
        worst = chances if now.seen else np.max(chances, axis=0, keepdims=True)
        # Of bets that are equal against a perfect answer, he takes the one that does best against the rest,
        # and then the smallest. Once he has seen a bet, those that the player did not make must not sway him.
        equal = worst <= np.min(worst, axis=1, keepdims=True) + _SAME
        overall = np.round(chances if now.seen else np.mean(chances, axis=0), 12)
        best = np.where(equal, overall, 2).argmin(axis=1)
        return [(1, Bets(np.take(every.spot, best), np.take(every.chips, best)))]

    def _solved(self, finished: int, deals: Deals) -> Array:
        grid, later = self._grid, self._chances[finished + 1]
        purses = np.arange(grid.sizes[finished], dtype=np.int32)
        every = grid.affordable(grid.bets(grid.tables[finished], 1, grid.limit), purses)
        after = grid.settled(purses, every, deals, finished)
        best = np.zeros(())
        for bet in range(after.shape[1]):
            # By the player's purse, the Champion's bet, and his purse.
            chances = sum(
                chance * later[it[bet]][:, it] for chance, it in zip(deals.chances, after, strict=True)
            )
            best = np.maximum(
                best, np.min(chances, axis=1, keepdims=True) if player_bets_first(finished) else chances
            )
        solved: Array = best.min(axis=1)
        return solved
