"""What bets are worth."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from tuxedo.kit.moves import Move


class Worth(NamedTuple):
    """One bet, or one way to play it."""

    spot: str
    label: str
    expected: float
    """Net gain per unit staked."""
    win: float | None = None
    lose: float | None = None
    error: float | None = None
    """The standard error of an estimate; `None` when the figure is exact."""
    copper: bool = False
    given: tuple[tuple[str, str], ...] = ()
    """What the figure supposes, as JSON keys and values: `(("five", "hit"),)`."""
    deviation: float | None = None
    """The standard deviation of the gain, per unit staked. Left out, the house tries `Game.prospects`."""

    @staticmethod
    def of(spot: str, label: str, gains: Iterable[tuple[float, float]], **given: str) -> "Worth":
        """Exact figures, from every net gain per unit staked, each with its chance or its number of ways."""
        ways = list(gains)
        total = sum(count for _, count in ways)
        mean = sum(gain * count for gain, count in ways) / total
        win, lose = (sum(count for gain, count in ways if gain * sign > 0) / total for sign in (1, -1))
        variance = max(sum((gain - mean) ** 2 * count for gain, count in ways) / total, 0)
        # Rounding far below any real figure lets equal bets come out equal, and a fair one as 0.
        mean, win, lose = (round(figure, 14) + 0.0 for figure in (mean, win, lose))
        return Worth(spot, label, mean, win, lose, given=tuple(given.items()), deviation=sqrt(variance))


class Odds(NamedTuple):
    bets: tuple[Worth, ...]
    advice: str = ""
    """One sentence. Left empty, the house names the best bet."""
    move: Move | None = None
    """What the coach does now. Left empty, it backs the best bet and then plays as the demo does."""
