"""The roads: the patterns that players chart from a shoe's results. They predict nothing."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

ROWS = 6
TIE = "T"
RED, BLUE = "r", "b"


def streaks(results: str) -> list[int]:
    """The lengths of the big road's columns. A tie does not break a streak."""
    return [len(list(run)) for _, run in groupby(results.replace(TIE, ""))]


def ties(results: str) -> Counter[int]:
    """The ties marked on each entry of the big road; those that open a shoe go on its first."""
    decided = (index - results.count(TIE, 0, index) for index, result in enumerate(results) if result == TIE)
    return Counter(max(before - 1, 0) for before in decided)


def derived(results: str, k: int) -> str:
    """Big eye boy, small road or cockroach pig, for k of 1, 2 or 3: red where the big road repeats itself."""
    heights, road = streaks(results), ""
    for column, height in enumerate(heights):
        if column > k:
            road += RED if heights[column - 1] == heights[column - 1 - k] else BLUE
        if column >= k:
            road += "".join(BLUE if heights[column - k] == row else RED for row in range(1, height))
    return road


def cells(entries: Sequence[str]) -> list[tuple[int, int]]:
    """Each entry's column and row. A streak runs down, and turns right where it is blocked."""
    placed: list[tuple[int, int]] = []
    start = 0
    for _, run in groupby(entries):
        while (start, 0) in placed:
            start += 1
        column, row, turned = start, 0, False
        for _ in run:
            placed.append((column, row))
            turned = turned or row + 1 == ROWS or (column, row + 1) in placed
            column, row = (column + 1, row) if turned else (column, row + 1)
    return placed
