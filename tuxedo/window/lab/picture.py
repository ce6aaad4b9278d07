"""An experiment's results as the page draws them: plain numbers, worked out away from the frames."""

from typing import NamedTuple

Line = tuple[float, ...]
"""A height from 0 to 1 at each of the picture's `rounds`."""


class Fan(NamedTuple):
    """One system's sessions."""

    system: str
    figures: str
    bands: tuple[Line, ...]
    """The 5th, 25th, 50th, 75th and 95th percentiles."""
    samples: tuple[Line, ...]
    heaps: list[list[float]]
    """At each of the `rounds`, the share of the sessions at each height, from the bottom."""


class Picture(NamedTuple):
    fans: tuple[Fan, ...]
    rounds: tuple[int, ...]
    low: int
    high: int
    """With `low`, the cents at the top and the bottom."""
    terms: str
    sentence: str
    whole: bool
