"""A table, its house rules, and what a player at it can see."""

from collections import Counter
from collections.abc import Mapping
from typing import Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict

from tuxedo.kit.bets import Stake
from tuxedo.kit.cards import DECK, Card
from tuxedo.kit.people import POT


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
    """One short sentence that says what is played there."""
    decks: int = 1
    """0 for a game without cards."""
    rules: HouseRules | None = None
    about: str = ""
    """Up to 200 characters that follow the blurb, where the lobby lists a game's tables."""
    teaser: str = ""
    """Up to 30 characters that advertise it on its game's poster, if it is not the game's first table."""


Rules = TypeVar("Rules", bound=HouseRules)
State = TypeVar("State")
Piles = Mapping[str, tuple[Card | None, ...]]


class View(NamedTuple, Generic[Rules, State]):
    """What one player can see. Options, advice and odds are given nothing else, so they cannot cheat."""

    table: Table
    rules: Rules
    state: State
    seen: tuple[Card, ...]
    """Every card that the viewer has been shown since the last shuffle, in order."""
    piles: Piles
    """The cards lying on the table; `None` is face down."""
    stakes: tuple[Stake, ...]
    purses: Mapping[str, int]
    """The table's own purses, in seating order."""
    viewer: str = POT
    """The player whose view this is."""
    players: tuple[str, ...] = (POT,)
    """Everyone who has a seat, in order."""

    @property
    def own_stakes(self) -> tuple[Stake, ...]:
        """The stakes without those of the other players."""
        return tuple([stake for stake in self.stakes if self.owns(stake.purse)])

    def owns(self, purse: str) -> bool:
        """Whether a purse is the viewer's. The table's own, unless a player's, are the pot's owner's."""
        if purse in self.purses and purse not in self.players:
            return self.viewer == POT
        return purse == self.viewer

    def cards(self, pile: str) -> tuple[Card, ...]:
        """A pile's face-up cards."""
        return tuple(card for card in self.piles.get(pile, ()) if card)

    def unseen(self) -> Counter[Card]:
        """The cards not yet shown, face-down ones included."""
        decks, shown = self.table.decks, Counter(self.seen)
        return Counter({card: left for card in DECK if (left := decks - shown.get(card, 0)) > 0})

    def counts(self) -> tuple[int, ...]:
        """How many of each rank are unseen, ace first."""
        left = [4 * self.table.decks] * 14
        for rank, _ in self.seen:
            left[rank] -= 1
        return tuple(left[1:])
