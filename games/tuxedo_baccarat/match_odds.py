"""How a round of a match may come out for every spot at once. Each hand draws on 5."""

from collections.abc import Sequence
from functools import cache
from math import perm

import numpy as np

from tuxedo.kit import Payout
from tuxedo_baccarat import multisets, outcomes
from tuxedo_baccarat.multisets import VALUES, Array
from tuxedo_baccarat.rules import by_value, value
from tuxedo_baccarat.variants import SIDE_SPOTS, Variant


@cache
def payouts(variant: Variant, ranks: tuple[int, ...]) -> tuple[Payout, ...]:
    """For a shoe with so many of each rank, ace first. The side bets are left out."""
    hands = (*variant.hands, variant.house)
    axes = np.ix_(*[VALUES] * (2 * len(hands)))
    thirds, totals = dict(zip(hands, axes, strict=False)), dict(zip(hands, axes[len(hands) :], strict=True))
    spots = [spot.name for spot in variant.spots if spot not in SIDE_SPOTS]
    gains = [
        outcomes.gains_of(variant, spot, totals, thirds, variant.hands, variant.hands[-1]) for spot in spots
    ]
    kinds = _kinds(gains)
    if len(variant.hands) == 1:
        ways = np.einsum(
            "ftuab,tuabk->fk", _by_first_card(by_value(ranks)), np.stack(list(kinds.values()), -1)
        )
        tops = [tuple(rank for rank in range(1, 14) if value(rank) == first) for first in range(10)]
    else:  # Nine cards are too many to count by the first of them.
        orders = multisets.by_multiset(np.stack(list(kinds.values()), -1), len(hands))
        ways, tops = np.einsum("km,m->k", orders, multisets.ways(by_value(ranks), 9))[None], [()]
    deals = perm(sum(ranks), 3 * len(hands))
    return tuple(
        Payout(
            float(count / deals), {spot: cents / 100 for spot, cents in zip(spots, kind, strict=True)}, top
        )
        for top, counts in zip(tops, ways, strict=True)
        for kind, count in zip(kinds, counts, strict=True)
    )


def _kinds(gains: Sequence[Array]) -> dict[tuple[int, ...], Array]:
    """For each set of gains that the spots can have together, the deals that bring it."""
    kinds: dict[tuple[int, ...], Array] = {(): np.array(True)}
    for spot in gains:
        pays = {int(gain): spot == gain for gain in np.unique(spot)}
        kinds = {
            (*kind, gain): deals & paying for kind, deals in kinds.items() for gain, paying in pays.items()
        }
        kinds = {kind: deals for kind, deals in kinds.items() if deals.any()}
    return kinds


def _by_first_card(counts: Sequence[int]) -> Array:
    """The ways to deal two hands, by the first card, the two third cards and the two totals."""
    first, rival_first, third, rival_third, total, rival_total = np.ix_(*[VALUES] * 6)
    cards = first, rival_first, (total - first) % 10, (rival_total - rival_first) % 10, third, rival_third
    ways: Array = outcomes.draws_of(cards, counts).sum(axis=1)
    return ways
