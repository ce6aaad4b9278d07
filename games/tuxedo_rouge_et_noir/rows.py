"""The exact chances of how two rows end, without replacement.

The cards are shared out one value at a time, highest first, over a table of each row's sum and length.
Only at the end are they put in order, for all orders of a row's inner cards are equally likely.

A row that ends on 30 + v must end with a card of v or more: just the cards it holds once value v is
shared out. So a row may *close* then. One of its cards is marked as the last, and its sum is lowered so
that the other values must bring it to exactly 32. The row that closes first is the higher, and one that
is still open when only aces are left ends on 31.

The opening card is marked in the same way. A value's *tint* is the share of its cards that are red, less
the share that are black. At each value any unmarked card of the first row may open, for that value's tint
less the next one's, and these steps add up to the card's own tint.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from tuxedo_rouge_et_noir.row_tables import TOP, Array, RowTables, WayTables, states
from tuxedo_rouge_et_noir.twos_and_aces import finish


class RowChances(NamedTuple):
    unequal: float
    """Either row is as likely as the other to be the lower: swapping them gives another deal."""
    refait_at_target: float
    colour_lead: float
    """The chance that the opening card has the winning row's colour, less the chance of the reverse."""


@lru_cache(maxsize=4)
def chances(reds: tuple[int, ...], blacks: tuple[int, ...]) -> RowChances:
    """For a shoe that can finish a round, with so many cards of each value from 1 to 10."""
    counts = [0, *(red + black for red, black in zip(reds, blacks, strict=True))]
    tints = [0.0, *((red - black) / (red + black or 1) for red, black in zip(reds, blacks, strict=True))]
    stack = RowTables(len(WayTables._fields))
    for value in range(TOP, 2, -1):
        stack.add_value(counts[value], value)
        ways = WayTables(*stack.tables)
        _open(ways, tints[value] - tints[value - 1], _lengths(value))
        _close(ways, value)
    sums = finish(stack, counts[2], counts[1], sum(counts))
    # The aces' own tint is common to every card, so the two rows cancel, and it is left out.
    lead = sums.tinted + (tints[2] - tints[1]) * sums.opened_last
    return RowChances(2 * sums.higher, sums.refait_at_target, lead)


def _open(ways: WayTables, tint: float, lengths: Array) -> None:
    if tint:
        open_row, closed_row = tint * lengths[:, None], tint * (lengths[:, None] - 1)
        ways.tinted_neither[:] += open_row * ways.neither
        ways.tinted_first[:] += closed_row * ways.higher
        ways.tinted_second[:] -= open_row * ways.higher.T
        ways.tinted_both[:] += closed_row * (ways.both - ways.both.T)


def _close(ways: WayTables, value: int) -> None:
    """The lower rows go first, since two rows that close at one value are level."""
    sources = _closings(value)
    lasts = _lengths(value)[sources]
    for closed, table, count in (
        (ways.both, ways.higher, lasts),
        (ways.tinted_both, ways.tinted_first, lasts),
        (ways.tinted_both, ways.tinted_second, lasts[:, None] - 1),
        (ways.higher, ways.neither, lasts[:, None]),
        (ways.tinted_first, ways.tinted_neither, lasts[:, None] - 1),
        (ways.tinted_second, ways.tinted_neither, -lasts),
    ):
        closing = table.take(sources, axis=-count.ndim, mode="clip")
        closing *= count
        closed += closing


@cache
def _lengths(value: int) -> Array:
    return np.array([length for _, length in states(value)], float)


@cache
def _closings(value: int) -> Array:
    """For each state, the one that closes to it; failing that, the empty one."""
    known = states(value)
    return np.array([known.get((points + value - 2, length), len(known) - 1) for points, length in known])
