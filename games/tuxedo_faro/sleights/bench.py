"""What a method works with, and what a method is."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import ClassVar, Literal, NamedTuple

from tuxedo.kit import Card, Chance, Stake
from tuxedo_faro import rules
from tuxedo_faro.rules import FaroDealer
from tuxedo_faro.sleights import handling
from tuxedo_faro.sleights.handling import Turn
from tuxedo_faro.sleights.record import Name, Sign, SignKind, Trick, TrickKind

Kind = Literal["cards", "box", "company"]


class Terms(NamedTuple):
    """How one table differs from another in its cheating."""

    on_show: Sequence[Name] = ()
    """The methods whose signs can be seen, true or false."""
    watched: Sequence[str] = ()
    """The spots that a tell box is worked against; with none named, all."""
    large_bet: int = 50_00
    """The least that a two-card box thinks worth the risk."""
    decoys: bool = False
    """A false alarm may be as loud as the truth, so that no sign proves anything."""
    unit: str = ""


@dataclass
class Bench:
    """A deck in the dealer's hands for one move. The table keeps `tricks` and `signs` afterwards."""

    dealer: FaroDealer
    methods: Sequence[Name]
    terms: Terms
    key: str
    """Seeds this deck's own luck. Without one, the table's stream of chance is used."""
    tricks: list[Trick] = field(default_factory=list)
    signs: list[Sign] = field(default_factory=list)
    beside: Sequence[Stake] = ()
    """What is staked besides money, at its worth."""

    @property
    def number(self) -> int:
        """Of the turn about to be dealt."""
        return rules.turns_dealt(self.dealer.seen) + 1

    @property
    def turn(self) -> Turn:
        """As the cards now lie."""
        return handling.square(self.dealer)

    @property
    def stakes(self) -> list[Stake]:
        return [*self.dealer.stakes, *self.beside]

    @property
    def watched(self) -> list[Stake]:
        return [stake for stake in self.stakes if not self.terms.watched or stake.spot in self.terms.watched]

    def luck(self, *purpose: object) -> Chance:
        """A stream for each purpose, so that no secret shifts what is seen, or the dice that follow."""
        return Chance("/".join(map(str, (self.key, *purpose)))) if self.key else self.dealer.chance

    def gain(self, turn: Turn, stakes: Iterable[Stake] | None = None) -> int:
        return handling.gain(self.dealer, turn, self.stakes if stakes is None else stakes)

    def force(self, kind: TrickKind, turn: Turn) -> None:
        self.tricks.append(Trick(self.number, kind, str(turn.hidden or ""), self.arrange_turn(turn)))

    def arrange_turn(self, turn: Turn) -> int:
        """Make this turn come next, and return the cents that the change costs the stakes."""
        cost = self.gain(self.turn) - self.gain(turn)
        if turn.hidden:
            self.hold_out(turn.hidden)
        self.dealer.stack([turn.loser, turn.winner])
        return cost

    def hold_out(self, card: Card) -> None:
        """Take a card out of play; or put it at the bottom, where a short deck must not prove the cheat."""
        if self.terms.decoys:
            self.dealer.stack(other for other in self.dealer.undealt if other != card)
        else:
            self.dealer.stack([card])
            self.dealer.burn()

    def played(self, kind: TrickKind) -> list[int]:
        """The turns on which a trick has been played."""
        return [trick.turn for trick in self.tricks if trick.kind == kind]

    def sign(self, kind: SignKind, detail: str = "", turn: int | None = None) -> None:
        self.signs.append(Sign(self.number if turn is None else turn, kind, detail))


class Evidence(NamedTuple):
    """All that a player could have noticed of a deck."""

    turns: Sequence[Turn]
    signs: Sequence[Sign]
    missing: int | None = None
    """The cards that never showed, once the box is empty."""
    on_show: Sequence[Name] = ()

    def of(self, *kinds: SignKind) -> list[Sign]:
        return [sign for sign in self.signs if sign.kind in kinds]


class Weight(IntEnum):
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

    name: ClassVar[Name]
    title: ClassVar[str]
    kind: ClassVar[Kind]
    also_called: ClassVar[tuple[str, ...]] = ()
    does: ClassVar[str]
    """For someone who has never heard of it, as are the next two."""
    tell: ClassVar[str]
    alarm: ClassVar[str]
    """The innocent thing that looks like it."""
    found: ClassVar[str]
    """What someone who knows it sees, on looking closely."""
    deeds: ClassVar[Mapping[TrickKind, str]]
    """Each of its tricks in words, with `{}` for the hidden card's rank."""

    def plant(self, bench: Bench) -> None:
        """Its effect on a deck whose soda has just shown."""

    def work(self, bench: Bench) -> None:
        """Its effect on the cards of the coming turn."""

    def show_deck(self, bench: Bench, crooked: bool) -> None:
        """Its signs before the first turn. They are asked of an honest deck too."""

    def show_turn(self, bench: Bench, crooked: bool) -> None:
        """Its signs once the coming turn's cards are settled, and what it does in plain view."""

    def clue(self, evidence: Evidence) -> Clue:
        """What points to it."""
        raise NotImplementedError
