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
from math import factorial, perm
from typing import NamedTuple

import numpy as np

from tuxedo_rouge_et_noir.rules import TARGET
from tuxedo_rouge_et_noir.sharing import CLOSED_AT, TOP, Array, Stack, states

_SPAN = 3 * CLOSED_AT
"""More than the points, or the cards, in two rows."""


class Chances(NamedTuple):
    unequal: float
    """Either row is as likely as the other to be the lower: swapping them gives another deal."""
    refait_at_target: float
    colour_lead: float
    """The chance that the opening card has the winning row's colour, less the chance of the reverse."""


class _Ways(NamedTuple):
    """Ways to share the cards out, by which rows are closed.

    In the first three the higher row is on the lines. In the rest the first row is, with its opening card
    marked, and a way counts for that card's tint if the first row is the higher, and against if the lower.
    """

    neither: Array
    higher: Array
    both: Array
    tinted_neither: Array
    tinted_first: Array
    tinted_second: Array
    tinted_both: Array


@lru_cache(maxsize=4)
def chances(reds: tuple[int, ...], blacks: tuple[int, ...]) -> Chances:
    """For a shoe that can finish a round, with so many cards of each value from 1 to 10."""
    counts = [0, *(red + black for red, black in zip(reds, blacks, strict=True))]
    tints = [0.0, *((red - black) / (red + black or 1) for red, black in zip(reds, blacks, strict=True))]
    stack = Stack(len(_Ways._fields))
    for value in range(TOP, 1, -1):
        stack.share(counts[value], value)
        ways = _Ways(*stack.tables)
        _open(ways, tints[value] - tints[value - 1], _lengths(value))
        _close(ways, value)
    return _with_aces(ways, counts[1], tints[1], sum(counts))


def _open(ways: _Ways, tint: float, lengths: Array) -> None:
    if tint:
        open_row, closed_row = tint * lengths[:, None], tint * (lengths[:, None] - 1)
        ways.tinted_neither[:] += open_row * ways.neither
        ways.tinted_first[:] += closed_row * ways.higher
        ways.tinted_second[:] -= open_row * ways.higher.T
        ways.tinted_both[:] += closed_row * (ways.both - ways.both.T)


def _close(ways: _Ways, value: int) -> None:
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


def _with_aces(ways: _Ways, aces: int, tint: float, cards: int) -> Chances:
    """Finish every row with the aces that it lacks, and put the cards in order."""
    both_closed, one_closed, both_open = (_deals(2 * CLOSED_AT - short, aces, cards) for short in range(3))
    closed, opened_and_closed = _orders(CLOSED_AT, marked=1), _orders(CLOSED_AT, marked=2)
    unclosed, opened = _orders(TARGET, marked=0), _orders(TARGET, marked=1)
    both, higher = ways.both * both_closed, ways.higher * one_closed
    unequal = closed @ both @ closed + closed @ higher @ unclosed
    lead = (
        opened_and_closed @ (ways.tinted_both * both_closed) @ closed
        + opened_and_closed @ (ways.tinted_first * one_closed) @ unclosed
        + opened @ (ways.tinted_second * one_closed) @ closed
    )
    # The aces' own tint is common to every card, so the two rows cancel, and it is left out.
    refait = unclosed @ (ways.neither * both_open) @ unclosed
    return Chances(2 * float(unequal), float(refait), float(lead))


def _deals(total: int, aces: int, cards: int) -> Array:
    """For each cell, the chance of any one order of its cards with the aces that bring both to a total."""
    picks = np.array([perm(aces, max(total - points, 0)) for points in range(_SPAN)], float)
    lengths = np.maximum(total - np.arange(_SPAN), 0)[:, None] + np.arange(CLOSED_AT + 1)
    deals: Array = (picks[:, None] * _runs(cards)[lengths]).take(_both_rows())
    return deals


@lru_cache(maxsize=1)
def _runs(cards: int) -> Array:
    """The chance of any one run of each length."""
    return np.array([1 / perm(cards, length) if length <= cards else 0 for length in range(2 * _SPAN)])


@cache
def _both_rows() -> Array:
    """For each cell, its place in a table by the sum and the length of both rows together."""
    places = np.array([points * (CLOSED_AT + 1) + length for points, length in states(2)])
    return np.asarray(places[:, None] + places)


@cache
def _orders(total: int, marked: int) -> Array:
    """For each state, the orders of its unmarked cards among the aces that bring it to a total."""
    return np.array(
        [
            factorial(max(length + total - points - marked, 0)) / factorial(total - points)
            if points <= total
            else 0
            for points, length in states(2)
        ]
    )


@cache
def _lengths(value: int) -> Array:
    return np.array([length for _, length in states(value)], float)


@cache
def _closings(value: int) -> Array:
    """For each state, the one that closes to it; failing that, the empty one."""
    known = states(value)
    return np.array([known.get((points + value - 2, length), len(known) - 1) for points, length in known])
