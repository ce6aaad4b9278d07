"""Dealing many shoes at once, for the lab. It needs numpy, so only a game's `abreast` module imports it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tuxedo.kit.bets import Stake
from tuxedo.kit.cards import DECK, SUITS, Card
from tuxedo.kit.table import View

__all__ = ["Abreast", "Array", "Rounds", "coded", "ranks"]

Array = NDArray[Any]
"""A numpy array."""


def coded(cards: Iterable[Card]) -> Array:
    """A byte for each card: four times its rank, plus 0 to 3 for spades, hearts, diamonds or clubs."""
    return np.array([4 * card.rank + SUITS.index(card.suit) for card in cards], np.uint8)


def ranks(codes: Array) -> Array:
    """The ranks of coded cards."""
    return codes >> 2


class Rounds(NamedTuple):
    """What became of one bet, with a row for each shoe and a column for each round."""

    counts: Array
    """How many rounds each shoe held. Whatever a row has beyond that is ignored."""
    gains: Array
    """In cents, on the stake that the `Abreast` was given."""
    limits: Array | int
    """The most that could be staked, in cents; 0 if the bet could not be made, was passed or rides on."""
    taken: Array | int
    """How many cards had left the shoe when the bet was made."""


class Abreast(ABC):
    """Follows one bet through whole shoes, as the real rules would with the demo making every choice."""

    def __init__(self, view: View[Any, Any], stake: Stake, limit: int) -> None:
        self.view = view
        """A new table, under the house rules that were chosen."""
        self.stake = stake
        """A dollar on the spot, or the cheapest ticket."""
        self.limit = limit
        """The spot's limit at a new table, or the price of the dearest ticket."""

    def pack(self) -> Array:
        """The bytes that are shuffled to make a shoe: unless this is replaced, the table's coded cards."""
        return coded(DECK * self.view.table.decks)

    @abstractmethod
    def deal(self, shoes: Array) -> Rounds:
        """Play each row of shuffled bytes to its end."""

    def shown(self, shoes: Array) -> Array | bool:
        """Which cards a player sees, once they have left the shoe: unless this is replaced, all."""
        return True
