"""What a crooked table remembers: the deck in hand, and the player's record."""

from dataclasses import dataclass, replace
from typing import Literal

from tuxedo.kit import Dealer, View
from tuxedo_faro.house_rules import FaroRules
from tuxedo_faro.sleights.record import NAMES, OF_THE_CARDS, Name, Sign, Trick

PURSE = "Your purse"
DEN = "den"
TWO_AT_ONCE = 6
"""Once the den has shown so many methods, a deck may have two."""

Choice = Literal["square", "tell", Name]
"""`tell` is what `brace` has always called its sand-tell box."""
Tool = Literal["inspect", "apart", "tabs", "tip"]
Judgement = Literal["right", "wrong", "moot"]


@dataclass(frozen=True)
class Record:
    """How the player has judged the decks."""

    right: int = 0
    wrong: int = 0
    moot: int = 0
    """Crooked decks on which nothing was ever done."""


@dataclass(frozen=True)
class State:
    phase: Literal["play", "last-word", "review"] = "play"
    """The last word is the chance to accuse once the cards have run out."""
    method: Choice | None = None
    """Secret until the review, as are the next three."""
    second: Name | None = None
    tricks: tuple[Trick, ...] = ()
    key: str = ""
    """Seeds the deck's accidents at the den."""
    signs: tuple[Sign, ...] = ()
    snowed: bool = False
    bought: tuple[Tool, ...] = ()
    accused: bool = False
    charges: tuple[Name, ...] = ()
    """The methods that an accusation named."""
    gains: tuple[int, ...] = ()
    """The player's net gain on each turn, in cents."""
    losses: int = 0
    """Every cent that the house has taken in this deck."""
    bounty: int = 0
    """What the accusation paid; negative for a fine."""
    put_right: int = 0
    """What the house handed back of its takings; negative for what it took back."""
    record: Record = Record()
    known: int = 0
    """How many of the methods the den has shown."""
    mastered: int = 0
    """How many of those the player has caught while they were the newest."""
    page: Literal["", "lesson", "notebook"] = ""
    """What lies open over the table."""

    @property
    def methods(self) -> tuple[Name, ...]:
        """What the dealer chose."""
        first = "sand" if self.method == "tell" else self.method
        return tuple(name for name in (first, self.second) if name and name != "square")

    @property
    def crooked(self) -> tuple[Name, ...]:
        """What is left of that, since snowing out the cards leaves a planted deck square."""
        return tuple(name for name in self.methods if not (self.snowed and name in OF_THE_CARDS))

    @property
    def played(self) -> list[Trick]:
        """The tricks in the turns that were dealt."""
        return [trick for trick in self.tricks if trick.turn <= len(self.gains)]

    @property
    def met(self) -> tuple[Name, ...]:
        """The methods that the player has to look out for."""
        return NAMES[: self.known] or ("stacked", "two-card", "sand")


BraceDealer = Dealer[FaroRules, State]
BraceView = View[FaroRules, State]


def public(state: State) -> State:
    return state if state.phase == "review" else replace(state, method=None, second=None, tricks=(), key="")
