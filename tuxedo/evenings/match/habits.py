"""How each rival bets, in every position at once. `rivals.toml` says the same to the player, in words."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from tuxedo.evenings.match.deals import Array, Deals, MatchTable


class Bets(NamedTuple):
    """A spot's place in the table's list, and a stake in chips. Either may be an array of many."""

    spot: Array | int
    chips: Array | int


class Situation(NamedTuple):
    """All that a rival knows when it is their turn. Arrays have a column for each pair of purses."""

    table: MatchTable
    deals: Deals
    rounds_left: int
    """With this one."""
    own: Array
    yours: Array
    """The two purses, in chips and parts of a chip."""
    limit: int
    """In chips."""
    seen: Bets | None
    """The player's bet, with a row for each that may be made; `None` if the rival bets first."""

    @property
    def ahead(self) -> Array:
        return self.own > self.yours

    @property
    def deficit(self) -> Array:
        """In whole chips, so that one more is the least that passes the player."""
        chips: Array = np.floor(self.yours - self.own + 1e-9)
        return chips

    @property
    def against_you(self) -> Array | int:
        """The side that the player has not backed. Betting first, that is taken to be the other spot."""
        usual, other = self.table.usual, self.table.other
        return other if self.seen is None else np.where(self.seen.spot == usual, other, usual)


Habit = Callable[[Situation], Sequence[tuple[float, Bets]]]
"""Gives each bet that a die may lead to, with its chance. Stakes are then cut down to what is allowed."""


def _curate(now: Situation) -> Sequence[tuple[float, Bets]]:
    return [(1, Bets(now.table.usual, 1))]


def _duchess(now: Situation) -> Sequence[tuple[float, Bets]]:
    return [(1, Bets(now.table.usual, now.limit))]


def _professor(now: Situation) -> Sequence[tuple[float, Bets]]:
    lead = np.ceil(now.own - now.yours - 1e-9)
    if now.seen is None:
        return [(1, Bets(now.table.usual, np.where(now.ahead, lead - 1, now.deficit + 1)))]
    spot = np.where(now.ahead, now.seen.spot, now.against_you)
    return [(1, Bets(spot, np.where(now.ahead, now.seen.chips, now.deficit + 1)))]


def _colonel(now: Situation) -> Sequence[tuple[float, Bets]]:
    return [(1, Bets(now.table.usual, np.maximum(2 * now.deficit, 2)))]


def _widow(now: Situation) -> Sequence[tuple[float, Bets]]:
    pounces = (now.rounds_left <= 2) & (now.own < now.yours)
    return [(1, Bets(np.where(pounces, now.against_you, now.table.other), np.where(pounces, now.limit, 1)))]


def _commodore(now: Situation) -> Sequence[tuple[float, Bets]]:
    likely = now.deals.chances[now.deals.gains[:, now.table.usual] > 0].sum() > 0.5
    return [(1, Bets(now.table.usual, np.where(likely | (now.deficit >= 3), now.limit, 1)))]


def _heir(now: Situation) -> Sequence[tuple[float, Bets]]:
    usual, other = now.table.usual, now.table.other
    return [(1 / 3, Bets(usual, now.limit)), (1 / 3, Bets(other, now.limit)), (1 / 3, Bets(usual, 1))]


def _aviatrix(now: Situation) -> Sequence[tuple[float, Bets]]:
    behind = now.own < now.yours
    side = np.where(behind, now.against_you, now.table.usual if now.seen is None else now.seen.spot)
    return [(1 / 2, Bets(side, 2)), (1 / 2, Bets(side, now.limit))]


HABITS: dict[str, Habit] = {
    "curate": _curate,
    "duchess": _duchess,
    "professor": _professor,
    "colonel": _colonel,
    "widow": _widow,
    "commodore": _commodore,
    "heir": _heir,
    "aviatrix": _aviatrix,
}
"""The Champion's is worked out for each match, in `champion.py`."""
