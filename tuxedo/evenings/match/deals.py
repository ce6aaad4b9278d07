"""How a round of a match may pay, as arrays over the spots that are open."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tuxedo.client.snapshot import AnyView
from tuxedo.engine.prospects import match_odds_at
from tuxedo.engine.table_state import TableState
from tuxedo.evenings.evening import Course
from tuxedo.kit import Card, Opening

Array = NDArray[Any]


class Deals(NamedTuple):
    """One `Opening`, with the endings that pay every open spot alike joined."""

    chance: float
    gains: Array
    """By ending and spot, per unit staked."""
    by_top: Array
    """The chance of each kind of next card together with each ending."""
    tops: tuple[tuple[int, ...], ...]
    """The ranks of each kind of next card."""

    @staticmethod
    def of(opening: Opening, spots: Sequence[str]) -> "Deals":
        payouts = [payout for payout in opening.payouts if payout.chance]
        endings = [tuple(payout.gains[spot] for spot in spots) for payout in payouts]
        kinds, tops = (
            list(dict.fromkeys(endings)),
            list(dict.fromkeys(payout.top_ranks for payout in payouts)),
        )
        by_top = np.zeros((len(tops), len(kinds)))
        for payout, ending in zip(payouts, endings, strict=True):
            by_top[tops.index(payout.top_ranks), kinds.index(ending)] += payout.chance
        return Deals(opening.chance, np.array(kinds, float), by_top, tuple(tops))

    @property
    def chances(self) -> Array:
        """Of each ending."""
        chances: Array = self.by_top.sum(axis=0)
        return chances

    def chances_after(self, peeked: Card | None) -> Array:
        """Of each ending, once the next card has been seen."""
        seen = [at for at, ranks in enumerate(self.tops) if not peeked or peeked.rank in ranks]
        chances = self.by_top[seen].sum(axis=0)
        return np.asarray(chances / chances.sum())

    @property
    def allows_peek(self) -> bool:
        return all(self.tops)


class MatchTable(NamedTuple):
    """A course, as a match plays it. Spots are known by their place in `spots`."""

    spots: tuple[str, ...]
    labels: tuple[str, ...]
    openings: tuple[Deals, ...]
    usual: int
    """The spot that the rivals prefer: the best bet, and of equals the first."""
    other: int
    """The spot that most nearly wins when the usual one loses. It is the same one where there is no other."""

    @property
    def sides(self) -> tuple[str, str]:
        """The labels of the usual spot and the other."""
        return self.labels[self.usual], self.labels[self.other]


@lru_cache(maxsize=32)
def table_of(course: Course) -> MatchTable:
    """It has no spots if the course cannot hold a match."""
    table = TableState.new(course.listing, course.rules, "fresh", for_match=True)
    openings = match_odds_at(table.game, table.view)
    paid = openings[0].payouts[0].gains if openings else {}
    spots = [spot for spot in table.options.spots if spot.name in paid and course.allows(spot.name)]
    if not spots:
        return MatchTable((), (), (), 0, 0)
    deals = tuple(Deals.of(opening, [spot.name for spot in spots]) for opening in openings)
    usual = int(np.argmax(np.round(sum(it.chance * it.chances @ it.gains for it in deals), 12)))
    together = sum(it.chance * (it.chances * it.gains[:, usual]) @ it.gains for it in deals)
    names, labels = zip(*((spot.name, spot.label) for spot in spots), strict=True)
    return MatchTable(names, labels, deals, usual, int(np.argmin(np.round(together, 12))))


def deals_in_view(course: Course, view: AnyView) -> Deals:
    """Once bets are open: the opening that has come."""
    table = table_of(course)
    return (
        Deals.of(match_odds_at(course.listing.game, view)[0], table.spots)
        if table.openings[1:]
        else table.openings[0]
    )
