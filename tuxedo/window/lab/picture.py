"""An experiment's results as the page draws them: plain numbers, worked out away from the frames."""

from typing import NamedTuple

Line = tuple[float, ...]
"""A height from 0 to 1 at each of a fan's `rounds`."""


class Fan(NamedTuple):
    """One system's sessions."""

    system: str
    figures: str
    rounds: tuple[int, ...]
    """They stop when the sessions do."""
    playing: Line
    """The share of the sessions that are still playing."""
    bands: tuple[Line, ...]
    """The 5th, 25th, 50th, 75th and 95th percentiles."""
    samples: tuple[Line, ...]
    histograms: list[list[float]]
    """At each of the `rounds`, the share of the sessions at each height, from the bottom."""


class Picture(NamedTuple):
    fans: tuple[Fan, ...]
    low: int
    high: int
    """With `low`, the cents at the top and the bottom of every chart."""
    terms: str
    sentence: str
    complete: bool
