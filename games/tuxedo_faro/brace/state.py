"""What a crooked table remembers: the deck in hand, and the player's record."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import BeforeValidator

from tuxedo.kit import Dealer, View
from tuxedo_faro.house_rules import FaroRules
from tuxedo_faro.sleights.record import DECK_METHODS, NAMES, MethodName, Sign, SignKind, Trick

PURSE = "Your purse"
DEN = "den"
TWO_AT_ONCE = 6
"""Once the den has shown so many methods, a deck may have two."""

DealerChoice = Literal["square", MethodName]
_SavedChoice = Annotated[DealerChoice, BeforeValidator(lambda saved: "sand" if saved == "tell" else saved)]
"""Saves from 1.0 call the sand-tell box `tell`."""
Tool = Literal["inspect", "apart", "tabs", "tip"]
Judgement = Literal["right", "wrong", "moot"]


@dataclass(frozen=True)
class JudgingRecord:
    """How the player has judged the decks."""

    right: int = 0
    wrong: int = 0
    moot: int = 0
    """Crooked decks on which nothing was ever done."""


@dataclass(frozen=True)
class BraceState:
    phase: Literal["play", "last-word", "review"] = "play"
    """`last-word` is the chance to accuse once the cards have run out."""
    method: _SavedChoice | None = None
    """Secret until the review, as are the next three."""
    second: MethodName | None = None
    tricks: tuple[Trick, ...] = ()
    key: str = ""
    """Seeds the deck's accidents at the den."""
    signs: tuple[Sign, ...] = ()
    snowed: bool = False
    bought: tuple[Tool, ...] = ()
    accused: bool = False
    charges: tuple[MethodName, ...] = ()
    """The methods that an accusation named."""
    gains: tuple[int, ...] = ()
    """The player's net gain on each turn, in cents."""
    losses: int = 0
    """Every cent that the house has taken in this deck."""
    bounty: int = 0
    """What the accusation paid; negative for a fine."""
    put_right: int = 0
    """What the house handed back of its takings; negative for what it took back."""
    record: JudgingRecord = JudgingRecord()
    known: int = 0
    """How many of the methods the den has shown."""
    mastered: int = 0
    """How many of those the player has caught while they were the newest."""
    page: Literal["", "lesson", "notebook"] = ""
    """What lies open over the table."""

    @property
    def methods(self) -> tuple[MethodName, ...]:
        """The methods that the dealer chose."""
        return tuple(name for name in (self.method, self.second) if name and name != "square")

    @property
    def crooked(self) -> tuple[MethodName, ...]:
        """Those still in effect: snowing out (reshuffling) the cards undoes a stacked or woven deck."""
        return tuple(name for name in self.methods if not (self.snowed and name in DECK_METHODS))

    @property
    def played(self) -> list[Trick]:
        """The tricks in the turns that were dealt."""
        return [trick for trick in self.tricks if trick.turn <= len(self.gains)]

    @property
    def met(self) -> tuple[MethodName, ...]:
        """The methods that the player has to look out for."""
        return NAMES[: self.known] or ("stacked", "two-card", "sand")

    @property
    def most_methods(self) -> int:
        """How many a deck may have, and an accusation may name."""
        return 2 if self.known >= TWO_AT_ONCE else 1

    @property
    def latest_signs(self) -> dict[SignKind, str]:
        """The detail of the latest sign of each kind."""
        return {sign.kind: sign.detail for sign in self.signs}

    @property
    def box_found(self) -> MethodName | None:
        """The rigged box that an inspection has found."""
        found = self.latest_signs.get("found")
        return next((name for name in NAMES if name == found), None)


BraceDealer = Dealer[FaroRules, BraceState]
BraceView = View[FaroRules, BraceState]


def public(state: BraceState) -> BraceState:
    return state if state.phase == "review" else replace(state, method=None, second=None, tricks=(), key="")
