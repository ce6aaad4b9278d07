"""A table, its house rules, and what everyone standing at it can see."""

from collections import Counter
from collections.abc import Mapping
from typing import Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict

from tuxedo.kit.bets import Stake
from tuxedo.kit.cards import DECK, Card


class HouseRules(BaseModel):
    """Subclass this with the switches a player may change.

    Give each field a `title` and a `description`. The settings screen offers a `Literal`'s values,
    yes and no for a `bool`, and the field's `examples` for anything else.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Table(NamedTuple):
    """A game with a preset of its house rules. The `id` is permanent: saves refer to it."""

    id: str
    name: str
    blurb: str
    decks: int = 1
    """0 for a game without cards."""
    rules: HouseRules | None = None
    edition: int = 1
    """Give a table that is added later a higher one, so that older tables keep their numbers in text mode."""


Rules = TypeVar("Rules", bound=HouseRules)
State = TypeVar("State")
Piles = Mapping[str, tuple[Card | None, ...]]


class View(NamedTuple, Generic[Rules, State]):
    """Public facts only. Options, advice and odds are given nothing else, so they cannot cheat."""

    table: Table
    rules: Rules
    state: State
    seen: tuple[Card, ...]
    """Every card shown since the last shuffle, in order."""
    piles: Piles
    """The cards lying on the table; `None` is face down."""
    stakes: tuple[Stake, ...]
    purses: Mapping[str, int]
    """The table's own purses, in seating order."""

    def cards(self, pile: str) -> tuple[Card, ...]:
        """A pile's face-up cards."""
        return tuple(card for card in self.piles.get(pile, ()) if card)

    def unseen(self) -> Counter[Card]:
        """The cards not yet shown, face-down ones included."""
        return Counter(dict.fromkeys(DECK, self.table.decks)) - Counter(self.seen)

    def counts(self) -> tuple[int, ...]:
        """How many of each rank are unseen, ace first."""
        shown = Counter(card.rank for card in self.seen)
        return tuple(4 * self.table.decks - shown[rank] for rank in range(1, 14))
