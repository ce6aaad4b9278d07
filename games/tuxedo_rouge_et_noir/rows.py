"""The exact chances of how two rows end, without replacement.

The cards are shared out one value at a time, highest first, over a table of each row's sum and length.
Only at the end are they put in order, for all orders of a row's inner cards are equally likely.

A row that ends on 30 + v must end with a card of v or more: just the cards it holds once value v is
shared out. So a row may *close* then. One of its cards becomes the last and leaves the length, v leaves
the sum, and the lower values must bring that to exactly 30. The row that closes first is the higher.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import comb, factorial, perm
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tuxedo_rouge_et_noir.rules import TARGET

Array = NDArray[Any]

_FULL = TARGET - 1
_TOP = 10
# A table's axes are the high row's state, the low row's state, the stage and the layer.
_BOTH_OPEN, _HIGH_CLOSED, _BOTH_CLOSED = range(3)
_PLAIN, _OPENED = range(2)
"""In the second layer one more card is set apart to open the round. It counts +1 where the colour would
win, as a red card opening the high row or a black one opening the low row, and otherwise -1."""


class Chances(NamedTuple):
    unequal: float
    """Either row is as likely as the other to be the lower: swapping them gives another deal."""
    refait_at_target: float
    colour_lead: float
    """The chance that the opening card has the winning row's colour, less the chance of the reverse."""


@lru_cache(maxsize=4)
def chances(reds: tuple[int, ...], blacks: tuple[int, ...]) -> Chances:
    """For a shoe that can finish a round, with so many cards of each value from 1 to 10."""
    table = np.zeros((1, 1, 3, 2))
    table[0, 0, _BOTH_OPEN, _PLAIN] = 1
    for value in range(_TOP, 0, -1):
        table = _share_value(table, value, reds[value - 1], blacks[value - 1])
        table[:, :, _BOTH_CLOSED] += _closed(table[:, :, _HIGH_CLOSED].swapaxes(0, 1), value).swapaxes(0, 1)
        table[:, :, _HIGH_CLOSED] += _closed(table[:, :, _BOTH_OPEN], value)
    level = _closed(_closed(table[:, :, _BOTH_OPEN, _PLAIN], 1).T, 1)
    cards, apart = sum(reds) + sum(blacks), table[:, :, _BOTH_CLOSED]
    return Chances(
        2 * _chance(apart[..., _PLAIN], cards, ends=2),
        _chance(level, cards, ends=2),
        _chance(apart[..., _OPENED], cards, ends=3),
    )


def _share_value(table: Array, value: int, reds: int, blacks: int) -> Array:
    """Share out all the cards of one value, one of which may open the round."""
    if reds == blacks:
        return _shared(table, reds + blacks, value, value + 1)
    others = _shared(table, reds + blacks - 1, value, value + 1)
    table = _shared(others, 1, value, value)
    source, target = _moves(value, value, value, 0)
    table[target, :, :, _OPENED] += (reds - blacks) * others[source, :, :, _PLAIN]
    table[:, target, :, _OPENED] -= (reds - blacks) * others[:, source, :, _PLAIN]
    return table


def _shared(table: Array, cards: int, value: int, before: int) -> Array:
    """Give each row any number of `cards` of one value. `table` holds the states of value `before`."""
    size, most = len(_states(value)), (_FULL + value) // value
    shared = np.zeros((size, size, *table.shape[2:]))
    for low in range(min(cards, most) + 1):
        low_source, low_target = _moves(before, value, low * value, low)
        columns = table.take(low_source, axis=1)
        block = np.zeros((size, *columns.shape[1:]))
        for high in range(min(cards - low, most) + 1):
            source, target = _moves(before, value, high * value, high)
            block[target] += columns[source] * float(comb(cards, low) * comb(cards - low, high))
        shared[:, low_target] += block
    return shared


def _closed(table: Array, value: int) -> Array:
    """Close the first axis's row, with any of its cards as the last."""
    source, target = _moves(value, value, -value, -1)
    lengths = np.array([length for _, length in _states(value)])[source]
    closed = np.zeros_like(table)
    closed[target] = (table[source].T * lengths).T
    return closed


def _chance(table: Array, cards: int, ends: int) -> float:
    """Put two closed rows in order, around the `ends` cards whose places are fixed."""
    full = [index for (points, _), index in _states(1).items() if points == _FULL]
    ways: Sequence[Sequence[float]] = table[np.ix_(full, full)].tolist()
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
