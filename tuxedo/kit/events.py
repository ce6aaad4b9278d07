"""What happened during a move, in order. An event's audience is the whole table, unless it is `Private`."""

from typing import NamedTuple

from tuxedo.kit.bets import Stake
from tuxedo.kit.cards import Card


class Dealt(NamedTuple):
    """A card went to a pile. It is `None` to anyone who may not see it."""

    pile: str
    card: Card | None


class Revealed(NamedTuple):
    """A pile's face-down cards, now turned over."""

    pile: str
    cards: tuple[Card, ...]


class Moved(NamedTuple):
    """The card at `position` in one pile went to the end of another, the same way up."""

    source: str
    position: int
    target: str


class Swept(NamedTuple):
    piles: tuple[str, ...]


class Shuffled(NamedTuple):
    cards: int


class Drawn(NamedTuple):
    """A number from something other than the shoe: a ball, or a die."""

    number: int
    hit: bool
    """It is one that the player hoped for."""
    sides: int = 0
    """How many sides the die has; 0 for a ball."""


class Placed(NamedTuple):
    """Money went on a spot, joining any that its purse had there."""

    stake: Stake


class Lifted(NamedTuple):
    """A stake went back to its purse undecided."""

    stake: Stake


class Settled(NamedTuple):
    """A stake was decided: its purse gets the stake plus `gain`, which is negative for a loss."""

    stake: Stake
    gain: int
    why: str


class Funded(NamedTuple):
    """One of the table's own purses now holds `cents`; `None` closes it."""

    purse: str
    cents: int | None
    refill: bool = False
    """It was handed money to play with, and has neither won nor lost."""


class Seated(NamedTuple):
    """Somebody has taken or left a seat, and these are now the players."""

    players: tuple[str, ...]


class Said(NamedTuple):
    headline: str
    detail: str


class Section(NamedTuple):
    """Every string is plain text, and stays so whatever it holds."""

    heading: str
    lines: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    """A table that follows the lines. Its first row names the columns."""


class Page(NamedTuple):
    """A page for the player to keep. A game gives its words, and the house makes the file."""

    title: str
    sections: tuple[Section, ...]


class Published(NamedTuple):
    """The game asks the house to write a page."""

    page: Page


class Undone(NamedTuple):
    """The game asks the house to take back the move before this one."""


class Occasion(NamedTuple):
    """A great moment. The window holds a ceremony in proportion, unless the player has lost on the round."""

    name: str
    rank: int = 1
    """1 for what comes every few rounds, 2 for a rarity, and 3 for what a player would tell friends of."""
    grave: bool = False
    """It is the house's moment, marked by a hush and a bell, and never as a win."""


class Finished(NamedTuple):
    """The round is over. `reason` names the rule that settled it."""

    headline: str
    reason: str
    won: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    occasion: Occasion | None = None


Event = (
    Dealt | Revealed | Moved | Swept | Shuffled | Drawn | Placed | Lifted | Settled | Funded | Said | Finished
) | (Seated | Published | Undone)


class Private(NamedTuple):
    """An event whose audience is one player. Either version may be `None`, for nothing at all."""

    audience: str
    event: Event | None
    for_the_rest: Event | None


Recorded = Event | Private
"""An event as the dealer records it, before the house has given each player their own version."""
