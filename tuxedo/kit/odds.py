"""What bets are worth."""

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


class Odds(NamedTuple):
    bets: tuple[Worth, ...]
    advice: str = ""
    """One sentence. Left empty, the house names the best bet."""
    move: Move | None = None
    """What the coach does now. Left empty, it backs the best bet and then plays as the demo does."""
