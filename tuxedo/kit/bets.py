"""Where money may lie on a table, and the money that does."""

from typing import NamedTuple

from tuxedo.kit.cents import BET_LIMIT, DOLLAR
from tuxedo.kit.people import POT


class Spot(NamedTuple):
    """A place to bet. The words of its name may be typed in any order, with spaces or hyphens."""

    name: str
    label: str
    key: str = ""
    limit: int = BET_LIMIT
    """The most that `bet` puts here, in cents. A game may raise a stake past it."""
    closed: str = ""
    """Why `bet` is refused here now."""
    warning: str = ""
    """Said when a bet is accepted."""
    group: str = ""
    """A bet here replaces one on any other spot of the same group."""
    copper: str = ""
    """What the reverse bet is called; empty if there is none. A single word also names it in `bet`."""
    copper_key: str = ""
    aliases: tuple[str, ...] = ()
    held: str | None = None
    """Why a stake here cannot be taken back now. Empty frees it; `None` holds it while the spot is closed."""
    family: str = ""
    """What many spots of one kind are called, so that a list can say `a split such as 1-2`."""
    why_limit: str = ""
    """The rule behind a `limit` that is not fixed, told when an amount is refused."""
    minimum: int = DOLLAR
    """The least that `bet` leaves here, in cents."""
    totals: tuple[int, ...] = ()
    """The totals above 9 that its hand can reach, so that a typed `rouge 31` is not taken for a bet."""


class Reversal(NamedTuple):
    """What a game calls betting against a spot that has a `copper`, and the key that does it."""

    word: str = "reverse"
    adjective: str = "reversed"
    key: str = "X"


class Stake(NamedTuple):
    """Money on a spot. A purse has at most one stake on each."""

    spot: str
    cents: int
    copper: bool = False
    """It is the spot's reverse bet."""
    purse: str = POT
    """Whose money it is: a player's, or one of the table's own purses."""
    pick: str = ""
    """What the bet names, where the spot alone does not say."""
