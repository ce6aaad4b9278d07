"""Betting systems: each says how many units to stake next, from how play has gone so far."""

from collections.abc import Callable
from typing import NamedTuple


class Standing(NamedTuple):
    """What a system may know. A bet that is returned changes nothing here."""

    bankroll: int
    """In units, like the goal."""
    goal: int
    asked: int = 0
    """The units that the system asked for on the last bet decided; 0 before the first."""
    won: bool = False


System = Callable[[Standing], int]
"""The table's limit and the money left may make the stake less than it asks."""


def flat(standing: Standing) -> int:
    return 1


def martingale(standing: Standing) -> int:
    """Double after each loss, and go back to one unit after a win."""
    return 2 * standing.asked if standing.asked and not standing.won else 1


def bold(standing: Standing) -> int:
    """All that an even-money win needs to reach the goal."""
    return max(standing.goal - standing.bankroll, 1)
