"""What every benchmark reports."""

from typing import NamedTuple


class Measure(NamedTuple):
    name: str
    figure: str
    baseline: str
    """Taken in the same run; empty where the target is absolute."""
    target: str
    holds: bool
