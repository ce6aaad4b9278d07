"""Tables that count the ways to divide cards between two rows, for every sum and length that they may have.

A table has a line for each state of one row and a column for each state of the other. Cards of one value
move a row along a *chain* of states, and every pair of chains is mixed by the same matrix. So the chains
are laid side by side, and a few matrix products do all the work.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from math import comb
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tuxedo_rouge_et_noir.rules import TARGET

Array = NDArray[Any]
RowState = tuple[int, int]
"""A row's sum and length."""

FULL = TARGET - 1
"""The highest sum at which a row takes another card."""
CLOSED_AT = FULL + 2
"""The sum that a closed row must be brought to."""
TOP = 10
"""The highest value of a card."""
_SIDE = CLOSED_AT // 2 + 1
"""More than the twos that a row can hold."""
_NO_ROW = (FULL + TOP + 1, 0)
_ROOM = 2**15
"""More than the cells in the blocks of one table, down to the threes."""
_BUNDLES = {2: 5, 3: 4, 4: 3, 5: 2, 6: 2, 7: 2, 8: 2}
"""Chains of like length are padded together. More bundles waste less room, and each costs a little time."""


class WayTables(NamedTuple):
    """The tables, by which rows are closed. `rows.py` explains closed rows and tints.

    In a plain table the higher row is on the lines. In a tinted one the first row is, with its opening card
    marked, and a way counts for that card's tint if the first row is the higher, and against if the lower.
    Those with more rows closed come later.
    """

    neither: Array
    tinted_neither: Array
    higher: Array
    tinted_first: Array
    tinted_second: Array
    both: Array
    tinted_both: Array


class Bundle(NamedTuple):
    """Chains of about one length: for each, the numbers of its states before and after, padded with -1."""

    before: Array
    after: Array

    @property
    def taken(self) -> Array:
        """The cards that lead from each place in a chain to each other."""
        return np.arange(self.after.shape[1]) - np.arange(self.before.shape[1])[:, None]


class _BundlePair(NamedTuple):
    """Two bundles, by their numbers."""

    line: int
    column: int
    cells: Array
    """For each pair of their chains, its cells in a flattened table."""
    mixer: Array
    """From each of those to each new cell, the place in `_ways` of the cards that the rows take."""


@cache
def states(value: int) -> dict[RowState, int]:
    """Numbers the states that a row may have once `value` is shared out, and then one that stays empty."""
    reached = sorted({row[:2] for row in _rows(value)})
    return {state: number for number, state in enumerate([*reached, _NO_ROW])}


class RowTables:
    """A stack of tables, updated together. The first begins with one way to give neither row a card."""

    def __init__(self, depth: int) -> None:
        # One piece of memory serves every value, since fresh pages would cost as much as the sums.
        self._cells, self._mixed = np.empty((2, depth * _ROOM))
        self.tables: Array = np.zeros((depth, 2, 2))
        self.tables[0, 0, 0] = 1

    def add_value(self, cards: int, value: int) -> None:
        """Let each row take any number of so many `cards` of the next value down."""
        used, results = 0, _cell_sources(value, len(self.tables))
        for pair in _bundle_pairs(value):
            used += self._mix(pair, cards, self._mixed[used:]).size
        self._mixed[used] = 0
        self.tables = self._cells[: results.size].reshape(results.shape)
        self._mixed.take(results, out=self.tables, mode="clip")  # The default mode would copy it twice.

    def blocks(self, cards: int, value: int) -> Iterator[tuple[int, int, Array]]:
        """What `add_value` would make, for the numbers of each bundle of lines and each of columns.

        A block goes by table, the column's chain, the line's state, and the place in the column's chain.
        It is good until the next.
        """
        for pair in _bundle_pairs(value):
            chains, places = bundles(value)[pair.column].after.shape
            block = self._mix(pair, cards, self._mixed)
            yield pair.line, pair.column, block.reshape(len(self.tables), chains, -1, places)

    def _mix(self, pair: _BundlePair, cards: int, room: Array) -> Array:
        before = self.tables.reshape(len(self.tables), -1).take(pair.cells, axis=1, mode="clip")
        before, mixer = before.reshape(-1, len(pair.mixer)), _ways(cards).take(pair.mixer, mode="clip")
        after = room[: len(before) * mixer.shape[1]].reshape(len(before), -1)
        return np.matmul(before, mixer, out=after)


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


@cache
def bundles(value: int) -> list[Bundle]:
    old, new = states(value + 1), states(value)
    starts: dict[int, RowState] = {}
    for points, length in old:
        starts.setdefault(points - value * length, (points, length))
    chains = [
        [(points + value * more, length + more) for more in range((FULL + value - points) // value + 1)]
        for points, length in starts.values()
    ]
    chains = sorted(filter(None, chains), key=len)
    found = []
    for part in np.array_split(range(len(chains)), _BUNDLES.get(value, 1)):
        before, after = np.full((2, len(part), len(chains[part[-1]])), -1)
        for line, chain in enumerate(chains[number] for number in part):
            before[line, : len(chain)] = [old.get(state, -1) for state in chain]
            after[line, : len(chain)] = [new.get(state, -1) for state in chain]
        found.append(Bundle(before[:, : np.nonzero(before >= 0)[1].max() + 1], after))
    return found


@cache
def _bundle_pairs(value: int) -> list[_BundlePair]:
    pairs = []
    for (line, first), (column, second) in product(enumerate(bundles(value)), repeat=2):
        cells = _paired(first.before, second.before, len(states(value + 1)))
        mixer = _paired(first.taken, second.taken, _SIDE).reshape(cells[0, 0].size, -1)
        pairs.append(_BundlePair(line, column, _by_column(cells), mixer))
    return pairs


@cache
def _cell_sources(value: int, depth: int) -> Array:
    """Where each cell of the new stack lies among the blocks; past their end if it is empty."""
    side, used = len(states(value)), 0
    results = np.full((depth, side * side + 1), -1)
    for first, second in product(bundles(value), repeat=2):
        cells = _by_column(_paired(first.after, second.after, side))
        results[:, cells] = np.arange(used, used := used + depth * len(cells)).reshape(depth, -1)
    return np.asarray(results[:, :-1].reshape(depth, side, side) % (used + 1))


def _paired(lines: Array, columns: Array, side: int) -> Array:
    """The places in a flattened table of every line with every column; past its end for padding."""
    line, column = lines[:, None, :, None], columns[None, :, None, :]
    return np.where((line < 0) | (column < 0), side * side, line * side + column)


def _by_column(paired: Array) -> Array:
    return paired.swapaxes(0, 1).ravel()
