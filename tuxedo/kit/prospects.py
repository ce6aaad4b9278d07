"""How a round may come out: a tree of chances and choices, which is all that a solver knows of a game."""

from typing import NamedTuple


class Outcome(NamedTuple):
    """One way that the cards may fall. It ends the round with a `gain`, or leads to `choices`."""

    chance: float
    """The chances of a set of outcomes add up to 1."""
    gain: float = 0.0
    """Net, per unit first staked: 1 is even money, -1 a loss, and 0 a bet returned or left undecided."""
    choices: "tuple[Choice, ...]" = ()
    """What the player must then choose among: either bets, or ways to play the bet that is down."""


class Choice(NamedTuple):
    """A bet, if it has a `spot`; otherwise a way to play on. Sitting out is never listed."""

    label: str
    outcomes: tuple[Outcome, ...]
    spot: str = ""
    copper: bool = False
    """It is the spot's reverse bet."""
    pick: str = ""
    """What the bet names, as in its `Stake`."""
    verb: str = ""
    """The offer that makes it, unless `bet` does. A bet with no `price` is typed `VERB PICK DOLLARS`."""
    price: int = 0
    """Its cost in cents, if the player cannot choose the stake."""
    limit: int | None = None
    """The most that the rules take on it, in cents, where they have a limit of their own."""
    raises: float = 0.0
    """The further money that it puts down, per unit first staked. A purse without it cannot choose this."""
    text: str = ""
    """What follows `verb` to choose a bet that has a `price`, where the verb alone does not."""
