"""How a round may come out: a tree of chances and choices, which is all that a solver knows of a game."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from tuxedo.kit.table import View

ShoeChances = frozenset[tuple[Hashable, float]]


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
    shoes: tuple[ShoeChances, ...] = ()
    """In a `Forecast`, its `shoes` given each of these `outcomes`, if an outcome tells anything of them."""


class Payout(NamedTuple):
    """One way that a deal may end, for every spot at once."""

    chance: float
    gains: Mapping[str, float]
    """By spot, net per unit staked. Every payout names the same spots, and only those are open in a match."""
    top_ranks: tuple[int, ...] = ()
    """The ranks that the next card has in these deals. Without them, a match allows no peek at it."""


class Opening(NamedTuple):
    """What may be showing when the bets of a match are made, and how the deal may then end."""

    chance: float
    payouts: tuple[Payout, ...]
    """Their chances add up to 1."""


class Forecast(NamedTuple):
    """How a round may come out, and what it may leave in the shoe."""

    outcomes: tuple[Outcome, ...]
    shoes: ShoeChances = frozenset()
    """Each state that it may leave, with its chance. Empty means the next round's `Forecaster.states`."""


class Forecaster(ABC):
    """Tells an evening's solver how later rounds depend on the cards that will be left by then.

    It sorts shoes that play alike into *states*, which may be any hashable values. At faro, for example,
    "a pair and an odd card are left" is one state, whichever the ranks.
    """

    @abstractmethod
    def states(self, dealt: int) -> Mapping[Hashable, float]:
        """The chance of each state once so many rounds have been dealt at a new table."""

    @abstractmethod
    def from_state(self, state: Hashable) -> Forecast:
        """A round that begins in this state. A bet that is no better than another may be left out."""

    @abstractmethod
    def from_view(self, view: View[Any, Any]) -> Forecast:
        """The round in hand, with every choice that `Game.prospects` gives."""
