"""A match's terms as whole numbers: every purse that it can reach is a point on a grid."""

from functools import cached_property
from math import gcd

import numpy as np

from tuxedo.evenings.evening import Course
from tuxedo.evenings.match.deals import Array, Deals, MatchTable, table_of
from tuxedo.evenings.match.habits import Bets
from tuxedo.kit import Refusal, money


class Grid:
    """Purses are counted in steps: the most cents of which every purse, stake and gain is a multiple."""

    def __init__(self, courses: tuple[Course, ...], purses: tuple[int, int], chip: int, limit: int) -> None:
        """`purses` are the player's and the rival's. These, `chip` and `limit` are in cents."""
        self.tables: list[MatchTable] = [table_of(course) for course in courses for _ in range(course.rounds)]
        """One for each round."""
        gains = {chip * gain for table in self.tables for it in table.openings for gain in it.gains.flat}
        if any(abs(gain - round(gain)) > 1e-6 for gain in gains):
            raise Refusal(f"A chip of {money(chip)} would win parts of a cent: choose another.")
        self.step = gcd(*purses, chip, *map(round, gains))
        self.start = purses[0] // self.step, purses[1] // self.step
        self.chip = chip // self.step
        self.limit = limit // chip
        """In chips."""

    @cached_property
    def sizes(self) -> list[int]:
        """For each round, and for the end, one more than the largest purse that it can begin with."""
        best = [self.limit * max(int(self.gains(it).max()) for it in table.openings) for table in self.tables]
        # One round may be played at twice the limit.
        return [
            max(self.start) + sum(best[:done]) + max([0, *best[:done]]) + 1 for done in range(len(best) + 1)
        ]

    def gains(self, deals: Deals) -> Array:
        """By ending and spot, the steps that a chip gains."""
        gains: Array = np.rint(deals.gains * self.chip).astype(np.int32)
        return gains

    def bets(self, table: MatchTable, least: int, most: int) -> Bets:
        """Every bet from `least` to `most` chips, the smallest first, as a column."""
        chips, spot = np.divmod(np.arange(len(table.spots) * (most - least + 1)), len(table.spots))
        return Bets(spot[:, None], (least + chips)[:, None])

    def affordable(self, bets: Bets, purse: Array) -> Bets:
        """A bet that a purse cannot cover stands for all that it can, so no array needs holes."""
        return Bets(bets.spot, np.clip(bets.chips, 1, np.maximum(purse // self.chip, 1)).astype(np.int32))

    def settled(self, purse: Array, bets: Bets, deals: Deals, finished: int) -> Array:
        """The purse after each ending, which is the first axis, in the round that follows `finished`."""
        spot, chips, purse = np.broadcast_arrays(bets.spot, bets.chips, purse)
        # Only a purse that could never be real, such as one that was doubled twice, is cut short.
        after: Array = np.clip(purse + self.gains(deals)[:, spot] * chips, 0, self.sizes[finished + 1] - 1)
        return after

    def is_over(self, finished: int) -> Array:
        """By the player's purse and the rival's, whether the match has ended after so many rounds."""
        broke = (np.arange(self.sizes[finished]) < self.chip) | (finished == len(self.tables))
        over: Array = broke[:, None] | broke
        return over

    def leads(self, finished: int) -> Array:
        """By the two purses, the steps by which the player leads."""
        purses = np.arange(self.sizes[finished], dtype=np.int32)
        leads: Array = purses[:, None] - purses
        return leads


def player_bets_first(finished: int) -> bool:
    return finished % 2 == 0
