"""How a table looks on a guest's phone, as data. The house draws it, so a game needs no JavaScript."""

from collections.abc import Mapping
from typing import NamedTuple

from tuxedo.kit.cards import Card
from tuxedo.kit.events import Section


class Hand(NamedTuple):
    """A place for one pile of cards, which shows even while it is empty."""

    pile: str
    label: str
    values: tuple[int, ...] = ()
    """What each of the thirteen ranks counts, ace first, if the hand shows a total."""
    wraps_at: int = 0
    """The total goes back to 0 here: 10 at baccarat."""


class Area(NamedTuple):
    """The part of the felt that takes bets on one spot. `x` and `y` are its top left corner.

    Use any unit. The areas together are stretched to fit the screen, near to their own proportions.
    """

    spot: str
    x: float
    y: float
    wide: float
    high: float
    note: str = ""
    """A few words under its label: `pays 8 to 1`."""
    card: Card | None = None
    """It is drawn as this card."""
    spent: bool = False
    """It is dimmed, as a rank is whose cards are all out. Say so in `note` as well."""
    minor: bool = False
    """It lies between other areas. On a small screen a switch, named for its spot's `family`, opens these."""
    offer: str = ""
    """The verb of the offer that a tap opens, where that and not `bet` puts money here."""

    @staticmethod
    def row(notes: Mapping[str, str], y: float = 0, high: float = 5, wide: float = 12) -> tuple["Area", ...]:
        """Areas of one size side by side: one for each spot that `notes` names, with its note."""
        each = wide / max(len(notes), 1)
        return tuple(Area(spot, at * each, y, each, high, notes[spot]) for at, spot in enumerate(notes))


class Board(NamedTuple):
    """Numbers to mark, from 1 to `highest`. The marks are sent after `verb`, once there are enough."""

    verb: str
    highest: int
    columns: int
    sizes: tuple[int, ...]
    """How many marks make a ticket."""
    balls: int
    """How many numbers come in one draw."""
    marked: tuple[int, ...] = ()
    drawn: tuple[int, ...] = ()
    """The last draw."""
    quick: str = ""
    """What follows `verb` to have the house choose the marks, if it can."""


class Layout(NamedTuple):
    """An open spot with no area, and a pile with no hand, are given plain ones."""

    hands: tuple[Hand, ...] = ()
    areas: tuple[Area, ...] = ()
    """Those whose spot is not in `Options.spots` just now are left out."""
    board: Board | None = None
    notes: tuple[str, ...] | None = None
    """Short lines to print on the felt. `None` prints those of `Game.describe`."""
    counted: bool = False
    """The cardcount matters here, so it is always on show."""
    sheets: tuple[Section, ...] = ()
    """Words that cover the felt while `Options.locked` is set, such as the results of a game."""
