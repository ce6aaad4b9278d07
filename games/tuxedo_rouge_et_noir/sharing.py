"""Shares the cards of one value between two rows, for every sum and length that the rows may have.

A table has a line for each state of one row and a column for each state of the other. Cards of one value
move a row along a *chain* of states, and every pair of chains is mixed by the same matrix. So the chains
are laid side by side, and a few matrix products do all the work.
"""

from functools import cache, lru_cache
from itertools import product
from math import comb
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tuxedo_rouge_et_noir.rules import TARGET

Array = NDArray[Any]
State = tuple[int, int]
"""A row's sum and length."""

FULL = TARGET - 1
CLOSED_AT = FULL + 2
TOP = 10
_SIDE = CLOSED_AT // 2 + 1
"""More than the twos that a row can hold."""
_NO_ROW = (FULL + TOP + 1, 0)
_BUNDLES = {2: 6, 3: 4, 4: 3, 5: 2, 6: 2}
"""Chains of like length are padded together. More bundles waste less room, and each costs a little time."""


class _Bundle(NamedTuple):
    """A line for each chain: the numbers of its states before and after, padded with -1."""

    before: Array
    after: Array

    @property
    def taken(self) -> Array:
        """The cards that lead from each place in a chain to each other."""
        return np.arange(self.after.shape[1]) - np.arange(self.before.shape[1])[:, None]


class _Block(NamedTuple):
    """Two bundles, as places in flattened tables."""

    cells: Array
    """A line for each pair of chains, with its cells in the old stack."""
    mixer: Array
    """From each of those to each new cell, the place in `_ways` of the cards that the rows take."""


class _Plan(NamedTuple):
    blocks: list[_Block]
    results: Array
    """Where each cell of the new stack lies among the blocks' products; past their end if it is empty."""
    size: int
    """Of all those products."""


@cache
def states(value: int) -> dict[State, int]:
    """Numbers the states that a row may have once `value` is shared out, and then one that stays empty."""
    reached = sorted({row[:2] for row in _rows(value)})
    return {state: number for number, state in enumerate([*reached, _NO_ROW])}


class Stack:
    """Tables that are shared out together. The first begins with one way to give neither row a card."""

    def __init__(self, depth: int) -> None:
        # One piece of memory serves every value, since fresh pages would cost as much as the sums.
        largest = _plan(2, depth)
        room = np.empty(largest.results.size + largest.size + 1)
        self._cells, self._mixed = np.split(room, [largest.results.size])
        self.tables: Array = np.zeros((depth, 2, 2))
        self.tables[0, 0, 0] = 1

    def share(self, cards: int, value: int) -> None:
        """Let each row take any number of so many `cards` of the next value down."""
        blocks, results, size = _plan(value, len(self.tables))
        used = 0
        for cells, mixer in blocks:
            part = self._mixed[used : (used := used + len(cells) * mixer.shape[1])].reshape(len(cells), -1)
            np.matmul(self.tables.take(cells, mode="clip"), _ways(cards).take(mixer), out=part)
        self._mixed[size] = 0
        self.tables = self._cells[: results.size].reshape(results.shape)
        self._mixed.take(results, out=self.tables, mode="clip")  # The default mode would copy it twice.


@lru_cache(maxsize=128)
def _ways(cards: int) -> Array:
    """To give each row so many of the cards."""
    ways = np.zeros(_SIDE * _SIDE + 1)
    for first, second in product(range(min(cards + 1, _SIDE)), repeat=2):
        ways[first * _SIDE + second] = comb(cards, first) * comb(cards - first, second)
    return ways


@cache
def _rows(value: int) -> set[tuple[int, int, bool]]:
    """Each state that can be reached, with whether the row is closed."""
    if value > TOP:
        return {(0, 0, False)}
    rows = {
        (points + more * value, length + more, closed)
        for points, length, closed in _rows(value + 1)
        for more in range(((CLOSED_AT if closed else FULL + value) - points) // value + 1)
    }
    return rows | {
        (points - value + 2, length, True) for points, length, closed in rows if length and not closed
    }


def _bundles(value: int) -> list[_Bundle]:
    old, new = states(value + 1), states(value)
    starts: dict[int, State] = {}
    for points, length in old:
        starts.setdefault(points - value * length, (points, length))
    chains = [
        [(points + value * more, length + more) for more in range((FULL + value - points) // value + 1)]
        for points, length in starts.values()
    ]
    chains = sorted(filter(None, chains), key=len)
    bundles = []
    for part in np.array_split(range(len(chains)), _BUNDLES.get(value, 1)):
        before, after = np.full((2, len(part), len(chains[part[-1]])), -1)
        for line, chain in enumerate(chains[number] for number in part):
            before[line, : len(chain)] = [old.get(state, -1) for state in chain]
            after[line, : len(chain)] = [new.get(state, -1) for state in chain]
        bundles.append(_Bundle(before[:, : np.nonzero(before >= 0)[1].max() + 1], after))
    return bundles


@cache
def _plan(value: int, depth: int) -> _Plan:
    old, new = len(states(value + 1)), len(states(value))
    blocks, results, used = [], np.full((depth, new * new + 1), -1), 0
    for first, second in product(_bundles(value), repeat=2):
        cells = np.minimum(_paired(first.before, second.before, old), old * old - 1)
        stacked = np.concatenate([cells + table * old * old for table in range(depth)])
        blocks.append(_Block(stacked, _paired(first.taken, second.taken, _SIDE)))
        after = _paired(first.after, second.after, new).ravel()
        results[:, after] = np.arange(used, used := used + depth * len(after)).reshape(depth, -1)
    return _Plan(blocks, results[:, :-1].reshape(depth, new, new) % (used + 1), used)


def _paired(lines: Array, columns: Array, side: int) -> Array:
    """The places in a flattened table of every line with every column; past its end if either is negative."""
    line, column = lines[:, None, :, None], columns[None, :, None, :]
    places = np.where((line < 0) | (column < 0), side * side, line * side + column)
    return places.reshape(len(lines) * len(columns), -1)
