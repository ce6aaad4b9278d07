"""Sums over every order of a few cards, kept once for each multiset of their values.

Without replacement, the chance of a run of cards depends on which values it uses and not on their order.
So the runs that end a certain way are counted once, and any shoe is then a dot product.
"""

from collections.abc import Sequence
from functools import cache
from math import factorial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
VALUES = np.arange(10)
_DIGITS = 10 ** VALUES.astype(np.int64)
_PAIR_TOTALS = (VALUES[:, None] + VALUES) % 10


class _Level(NamedTuple):
    """The multisets of one size. Each is a smaller one, its parent, with one more card."""

    keys: Array
    """In order. Digit v says how many cards of value v it holds, so a multiset has at most nine."""
    parent: Array
    value: Array
    earlier: Array
    """How many cards of that value the parent holds."""
    grown: Array
    """By value and smaller multiset: the multiset that the two make."""


def by_multiset(outcomes: Array, hands: int) -> Array:
    """For each kind of outcome and each multiset of three cards a hand, the orders that give it.

    The axes of `outcomes` are each hand's third card, each hand's two-card total, and then the kind.
    """
    orders = outcomes[None]
    for size in range(1, hands + 1):
        orders = _with_card(orders, size)
    for size in range(hands + 1, 3 * hands, 2):
        orders = _with_card(_with_card(orders, size, _PAIR_TOTALS), size + 1)
    return np.ascontiguousarray(orders.T)


def ways(counts: Sequence[int], size: int) -> Array:
    """For each multiset, the ways to draw one order of it from a shoe with `counts` of each value."""
    shoe, found = np.array(counts, float), np.ones(1)
    for level in map(_level, range(1, size + 1)):
        found = found.take(level.parent) * (shoe.take(level.value) - level.earlier)
    return found


def _with_card(orders: Array, size: int, entries: Array = VALUES) -> Array:
    """Absorb axis 1 into the multisets of axis 0. A card of value v selects `entries[v]` from it."""
    level = _level(size)
    shape = (len(level.keys), *entries.shape[1:], *orders.shape[2:])
    summed = np.zeros(shape, np.min_scalar_type(factorial(size)))
    for grown, entry in zip(level.grown, entries, strict=True):
        summed[grown] = summed.take(grown, axis=0) + orders.take(entry, axis=1)
    return summed


@cache
def _level(size: int) -> _Level:
    smaller = _level(size - 1).keys if size > 1 else np.zeros(1, np.int64)
    # Adding no value below the highest held makes each multiset just once, and in order.
    children = [np.flatnonzero(smaller < 10 * digit) for digit in _DIGITS]
    parent, value = np.concatenate(children), np.repeat(VALUES, list(map(len, children)))
    keys = smaller[parent] + _DIGITS[value]
    earlier = (smaller[parent] // _DIGITS[value]).astype(np.int8)
    grown = np.searchsorted(keys, smaller + _DIGITS[:, None]).astype(np.uint16)
    return _Level(keys, parent, value, earlier, grown)
