"""Where money may lie on a table, and the money that does."""

from typing import NamedTuple

from tuxedo.kit.cents import BET_LIMIT

POT = ""
"""The purse that all games share. Any other name is a purse of one table's own."""


class Spot(NamedTuple):
    """A place to bet. A name made of parts joined with `-` may be typed in any order."""

    name: str
    label: str
    key: str = ""
    limit: int = BET_LIMIT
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


class Stake(NamedTuple):
    """Money on a spot. A purse has at most one stake on each."""

    spot: str
    cents: int
    copper: bool = False
    purse: str = POT
    pick: str = ""
    """What the bet names, where the spot alone does not say."""
