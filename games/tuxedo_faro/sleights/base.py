"""The base class of the cheating methods, and the evidence by which each is caught."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import ClassVar, Literal, NamedTuple

from tuxedo_faro.sleights.context import CheatContext, TurnCards
from tuxedo_faro.sleights.record import MethodName, Sign, SignKind, TrickKind

MethodKind = Literal["cards", "box", "company"]
"""What a method needs: a prepared deck, a rigged dealing box, or a confederate."""


class Evidence(NamedTuple):
    """All that a player could have noticed of a deck."""

    turns: Sequence[TurnCards]
    signs: Sequence[Sign]
    missing: int | None = None
    """The cards that never showed, once the box is empty."""
    signs_shown: Sequence[MethodName] = ()

    def of(self, *kinds: SignKind) -> list[Sign]:
        return [sign for sign in self.signs if sign.kind in kinds]


class Weight(IntEnum):
    """How strongly the evidence points to a method."""

    NOTHING = 0
    SUSPICION = 1
    PROOF = 2
    """Enough to accuse on. Honest cards reach it too, but rarely."""


class Clue(NamedTuple):
    weight: Weight
    sentence: str


def clue(sentence: str, suspicion: object, proof: object) -> Clue:
    return Clue(Weight.PROOF if proof else Weight.SUSPICION if suspicion else Weight.NOTHING, sentence)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


class Method:
    """One way to cheat: its effect, its signs true and false, and its account."""

    name: ClassVar[MethodName]
    title: ClassVar[str]
    kind: ClassVar[MethodKind]
    also_called: ClassVar[tuple[str, ...]] = ()
    does: ClassVar[str]
    """What it does, for someone who has never heard of it."""
    tell: ClassVar[str]
    """How a player can catch it."""
    alarm: ClassVar[str]
    """The innocent thing that looks like it."""
    found: ClassVar[str]
    """What someone who knows it sees, on looking closely."""
    trick_words: ClassVar[Mapping[TrickKind, str]]
    """Each of its tricks in words, with `{}` for the hidden card's rank."""

    def plant(self, context: CheatContext) -> None:
        """Its effect on a deck whose soda has just shown."""

    def work(self, context: CheatContext) -> None:
        """Its effect on the cards of the coming turn."""

    def show_deck(self, context: CheatContext, crooked: bool) -> None:
        """Its signs before the first turn. They are asked of an honest deck too."""

    def show_turn(self, context: CheatContext, crooked: bool) -> None:
        """Its signs once the coming turn's cards are settled, and what it does in plain view."""

    def clue(self, evidence: Evidence) -> Clue:
        """What points to it."""
        raise NotImplementedError
