"""The exact chances of how two rows end, without replacement.

The cards are shared out one value at a time, highest first, over a table of each row's sum and length.
Only at the end are they put in order, for all orders of a row's inner cards are equally likely.

A row that ends on 30 + v must end with a card of v or more: just the cards it holds once value v is
shared out. So a row may *close* then. One of its cards becomes the last and leaves the length, v leaves
the sum, and the lower values must bring that to exactly 30. The row that closes first is the higher.
"""

from functools import cache, lru_cache
from math import comb, factorial, perm
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tuxedo_rouge_et_noir.rules import TARGET

Array = NDArray[Any]

_FULL = TARGET - 1
_TOP = 10


class Chances(NamedTuple):
    unequal: float
    """Either row is as likely as the other to be the lower: swapping them gives another deal."""
    refait_at_target: float
    colour_lead: float
    """The chance that the opening card has the winning row's colour, less the chance of the reverse."""


class _Ways(NamedTuple):
    """Ways to share the cards out, by the state of the higher row and that of the lower."""

    plain: Array
    opened: Array
    """With one more card set apart to open the round. It counts +1 where the colour would win, as a red
    card opening the higher row or a black one opening the lower, and otherwise -1."""


@lru_cache(maxsize=4)
def chances(reds: tuple[int, ...], blacks: tuple[int, ...]) -> Chances:
    """For a shoe that can finish a round, with so many cards of each value from 1 to 10."""
    stages = [_Ways(np.full((1, 1), ways), np.zeros((1, 1))) for ways in (1.0, 0.0, 0.0)]
    for value in range(_TOP, 0, -1):
        stages = [_share_value(ways, value, reds[value - 1], blacks[value - 1]) for ways in stages]
        for both_open, one_closed, both_closed in zip(*stages, strict=True):
            _close(one_closed.T, both_closed.T, value)
            _close(both_open, one_closed, value)

    # Rows that are both still open after the aces can only end level, on 31.
    cards, still_open, apart = sum(reds) + sum(blacks), stages[0].plain, stages[2]
    half, level = np.zeros((2, *still_open.shape))
    _close(still_open, half, 1)
    _close(half.T, level, 1)
    return Chances(
        2 * _chance(apart.plain, cards, ends=2),
        _chance(level, cards, ends=2),
        _chance(apart.opened, cards, ends=3),
    )


def _share_value(ways: _Ways, value: int, reds: int, blacks: int) -> _Ways:
    """Share out all the cards of one value, one of which may open the round."""
    plain, opened = (_shared(table, reds + blacks, value) for table in ways)
    if reds != blacks:
        others = _shared(ways.plain, reds + blacks - 1, value)
        others *= reds - blacks
        source, target = _moves(value, value, value, 0)
        opened[target] += others[source]
        opened.T[target] -= others.T[source]
    return _Ways(plain, opened)


def _shared(table: Array, cards: int, value: int) -> Array:
    """Give each row any number of `cards` of one value."""
    size, most = len(_states(value)), (_FULL + value) // value
    turned = np.zeros((size, size))  # Transposed, since numpy moves whole lines fastest.
    for low in range(min(cards, most) + 1 if table.any() else 0):
        low_source, low_target = _moves(value + 1, value, low * value, low)
        columns = table.take(low_source, axis=1)
        block = np.zeros((size, len(low_source)))
        for high in range(min(cards - low, most) + 1):
            source, target = _moves(value + 1, value, high * value, high)
            moved = columns.take(source, axis=0)
            moved *= float(comb(cards, low) * comb(cards - low, high))
            moved += block.take(target, axis=0)
            block[target] = moved
        turned[low_target] += block.T
    return turned.T.copy()


def _close(table: Array, closed: Array, value: int) -> None:
    """Add to `closed` the ways to close the first axis's row, with any of its cards as the last."""
    source, target = _moves(value, value, -value, -1)
    lengths = np.array([length for _, length in _states(value)])
    closed[target] += table[source] * lengths[source, None]


def _chance(table: Array, cards: int, ends: int) -> float:
    """Put two closed rows in order, around the `ends` cards whose places are fixed."""
    full = [index for (points, _), index in _states(1).items() if points == _FULL]
    ways: list[list[float]] = table[np.ix_(full, full)].tolist()
    return sum(
        count * (factorial(high) * factorial(low) / perm(cards, high + low + ends))
        for high, row in enumerate(ways)
        for low, count in enumerate(row)
        if count
    )


@cache
def _states(value: int) -> dict[tuple[int, int], int]:
    """Numbers each sum and length that a row may have once `value` is shared out."""
    if value > _TOP:
        return {(0, 0): 0}
    # Nothing follows the aces, so only a row within one card of full is worth keeping.
    sums = range(_FULL - 1 if value == 1 else 0, _FULL + value + 1)
    states = [(points, length) for points in sums for length in range(points // value + 1)]
    return {state: index for index, state in enumerate(states)}


@cache
def _moves(before: int, after: int, points: int, cards: int) -> tuple[Array, Array]:
    """The states of `before` that can take more points and cards, and the states of `after` they reach."""
    reached = _states(after)
    targets = np.array([reached.get((held + points, length + cards), -1) for held, length in _states(before)])
    return np.flatnonzero(targets >= 0), targets[targets >= 0]
