"""Finishes both rows with twos and aces, and puts their cards in order.

The tables would be at their largest after the twos, so they are never put together: each block of them
is summed as it is made, while it is still in the processor's cache.
"""

from collections.abc import Iterator
from functools import cache
from math import factorial
from typing import NamedTuple

import numpy as np

from tuxedo_rouge_et_noir.row_tables import CLOSED_AT, Array, RowState, RowTables, WayTables, bundles, states

_SPAN = 3 * CLOSED_AT
"""More than the points, or the cards, in two rows."""


class Sums(NamedTuple):
    """What the tables come to once every card is placed."""

    higher: float
    """The chance that the first row is the higher."""
    refait_at_target: float
    tinted: float
    """The sum of the tinted tables."""
    opened_last: float
    """What opening at the twos adds to it, for each unit of tint."""


class _RowEnding(NamedTuple):
    """What becomes of a row once the twos are shared out."""

    closed: bool
    """If not, it ends a point short, on 31."""
    marked: int
    """Of its cards, in all."""
    new_marks: int = 0

    @property
    def opening(self) -> "_RowEnding":
        return self._replace(marked=self.marked + 1, new_marks=self.new_marks + 1)

    @property
    def opened(self) -> "_RowEnding":
        return self._replace(marked=self.marked + 1)

    def orders(self, state: RowState) -> float:
        """The ways to choose its new marks, and to order the rest among the aces that it lacks."""
        points, length = state
        aces, unmarked = CLOSED_AT - (not self.closed) - points, length - self.marked
        if min(aces, unmarked) < 0:
            return 0
        choices = factorial(unmarked + self.new_marks) // factorial(unmarked)
        return choices * factorial(unmarked + aces) / factorial(aces)


_ON_31, _CLOSING, _CLOSED = _RowEnding(False, 0), _RowEnding(True, 1, new_marks=1), _RowEnding(True, 1)


class _Term(NamedTuple):
    """One part of one of the `Sums`: a table, with how the rows on its lines and columns end."""

    adds_to: str
    table: str
    line: _RowEnding
    column: _RowEnding
    sign: int = 1


class _Weights(NamedTuple):
    """The terms in which so many rows end on 31, side by side for each of their tables."""

    tables: slice
    lines: list[Array]
    """For each bundle: by table, term and state."""
    columns: list[Array]
    """For each bundle: by sum, and then by table, chain, term and place in the chain."""


def finish(stack: RowTables, twos: int, aces: int, cards: int) -> Sums:
    """For a stack that has been shared out down to the threes."""
    deals, parts = _deals(aces, cards), []
    for line, column, block in stack.blocks(twos, 2):
        for on_31 in range(3):
            tables, lines, columns = _weights(on_31)
            dealt = block[tables] * deals[on_31:].take(_both_rows(line, column), mode="clip")
            parts.append(columns[column] @ (lines[line] @ dealt).ravel())
    return Sums(*map(float, np.sum(parts, axis=0)))


def _terms() -> Iterator[_Term]:
    yield _Term("refait_at_target", "neither", _ON_31, _ON_31)
    for plain, first, second, high, low in (
        ("neither", "tinted_neither", "tinted_neither", _CLOSING, _ON_31),
        ("higher", "tinted_first", "tinted_second", _CLOSED, _ON_31),
        ("higher", "tinted_first", "tinted_second", _CLOSED, _CLOSING),
        ("both", "tinted_both", "", _CLOSED, _CLOSED),
    ):
        yield _Term("higher", plain, high, low)
        yield _Term("opened_last", plain, high.opening, low)
        yield _Term("opened_last", plain, high, low.opening, -1)
        yield _Term("tinted", first, high.opened, low)
        if second:  # Only a table in which a row has closed has its sign already.
            yield _Term("tinted", second, low.opened, high, -1 if second == first else 1)


@cache
def _weights(on_31: int) -> _Weights:
    terms = [term for term in _terms() if term.line.closed + term.column.closed + on_31 == 2]
    used = [WayTables._fields.index(term.table) for term in terms]
    tables = slice(min(used), max(used) + 1)
    lines = np.zeros((len(WayTables._fields), max(map(used.count, used)), len(states(2))))
    columns = np.zeros((len(Sums._fields), *lines.shape))
    for number, (table, term) in enumerate(zip(used, terms, strict=True)):
        place = table, used[:number].count(table)
        lines[place] = term.sign * _orders(term.line)
        columns[Sums._fields.index(term.adds_to), *place] = _orders(term.column)
    chains = [bundle.after for bundle in bundles(2)]
    return _Weights(
        tables,
        [lines[tables, None].take(each.ravel(), axis=-1) for each in chains],
        [columns[:, tables].take(each, axis=-1).swapaxes(2, 3).reshape(len(columns), -1) for each in chains],
    )


@cache
def _orders(end: _RowEnding) -> Array:
    return np.array([end.orders(state) for state in states(2)])


def _deals(aces: int, cards: int) -> Array:
    """By both rows' sum and length, the chance of any one order of their cards and the aces that they lack.

    A row that ends on 31 lacks one fewer, as if its sum were a point more.
    """
    lacking, taken = np.maximum(2 * CLOSED_AT - np.arange(_SPAN), 0), np.arange(_SPAN)
    picks = np.cumprod([1.0, *np.maximum(aces - taken, 0)])
    runs = np.cumprod([1.0, *(taken < cards) / np.maximum(cards - taken, 1)])
    deals: Array = picks[lacking, None] * runs[lacking[:, None] + np.arange(CLOSED_AT + 1)]
    return deals


@cache
def _both_rows(line: int, column: int) -> Array:
    """For each cell of a block, its place in `_deals`."""
    places = np.array([points * (CLOSED_AT + 1) + length for points, length in states(2)])
    first, second = (places[bundles(2)[number].after] for number in (line, column))
    return np.asarray(first.reshape(-1, 1) + second[:, None, :])
