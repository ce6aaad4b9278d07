"""What a cheating method may read and change during one move."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tuxedo.kit import JOKER, Card, Chance, Stake
from tuxedo_faro import rules
from tuxedo_faro.rules import FaroDealer
from tuxedo_faro.sleights.record import MethodName, Sign, SignKind, Trick, TrickKind

JACK = 11


class TurnCards(NamedTuple):
    """The two cards of a turn, and any card that was slipped past unseen to bring them."""

    loser: Card
    winner: Card
    hidden: Card | None = None

    @property
    def is_split(self) -> bool:
        return self.loser.rank == self.winner.rank

    @property
    def has_court_card(self) -> bool:
        return max(self.loser.rank, self.winner.rank) >= JACK

    @property
    def swapped(self) -> "TurnCards":
        return TurnCards(self.winner, self.loser)


def dealt_turns(seen: Sequence[Card]) -> list[TurnCards]:
    """Each turn whose two cards have both been shown."""
    cards = rules.shown(seen)
    return list(map(TurnCards, cards[1::2], cards[2::2]))


class CheatSettings(NamedTuple):
    """How one table differs from another in its cheating."""

    signs_shown: Sequence[MethodName] = ()
    """The methods whose signs can be seen, true or false."""
    watched: Sequence[str] = ()
    """The spots that a tell box is worked against; with none named, all."""
    large_bet: int = 50_00
    """The least that a two-card box thinks worth the risk."""
    deniable: bool = False
    """Nothing that can be seen may prove a cheat: whatever a trick shows, an accident could too."""
    unit: str = ""


@dataclass
class CheatContext:
    """Handed to each method for one move. The table then saves `tricks` and `signs` in its state."""

    dealer: FaroDealer
    methods: Sequence[MethodName]
    """Those that the dealer is using."""
    settings: CheatSettings
    key: str
    """Seeds this deck's random draws. Without one, the table's stream of chance is used."""
    tricks: list[Trick] = field(default_factory=list)
    signs: list[Sign] = field(default_factory=list)
    other_stakes: Sequence[Stake] = ()
    """What is staked besides money, at its worth."""

    @property
    def turn_number(self) -> int:
        """The number of the turn about to be dealt."""
        return rules.turns_dealt(self.dealer.seen) + 1

    @property
    def turn(self) -> TurnCards:
        """The coming turn, as the cards now lie."""
        return TurnCards(*rules.shown(self.dealer.undealt)[:2])

    @property
    def turns_hiding_a_card(self) -> list[TurnCards]:
        """What the coming turn would be if either of its cards slipped out unseen."""
        match rules.shown(self.dealer.undealt):
            case [first, second, third, *_]:
                return [TurnCards(second, third, first), TurnCards(first, third, second)]
        return []

    @property
    def stakes(self) -> list[Stake]:
        return [*self.dealer.stakes, *self.other_stakes]

    @property
    def watched(self) -> list[Stake]:
        spots = self.settings.watched
        return [stake for stake in self.stakes if not spots or stake.spot in spots]

    def chance_for(self, *purpose: object) -> Chance:
        """A stream for each purpose, so that no secret shifts what is seen, or the dice that follow."""
        return Chance("/".join(map(str, (self.key, *purpose)))) if self.key else self.dealer.chance

    def chance_this_turn(self, purpose: str) -> Chance:
        return self.chance_for(purpose, self.turn_number)

    def gain(self, turn: TurnCards, stakes: Iterable[Stake] | None = None) -> int:
        """The cents that these stakes, or by default all of them, would gain by a turn."""
        seen, house = self.dealer.seen, self.dealer.rules
        stakes = self.stakes if stakes is None else stakes
        return sum(rules.gain(stake, turn.loser, turn.winner, seen, house) or 0 for stake in stakes)

    def force(self, kind: TrickKind, turn: TurnCards) -> None:
        """Make this turn come next, and record that as a trick."""
        self.tricks.append(Trick(self.turn_number, kind, str(turn.hidden or ""), self.arrange_turn(turn)))

    def arrange_turn(self, turn: TurnCards) -> int:
        """Make this turn come next, and return the cents that the change costs the stakes."""
        cost = self.gain(self.turn) - self.gain(turn)
        if turn.hidden:
            self.hold_out(turn.hidden)
        self.dealer.stack([turn.loser, turn.winner])
        return cost

    def hold_out(self, card: Card) -> None:
        """Take a card out of play; or put it at the bottom, where a short deck must not prove the cheat."""
        if self.settings.deniable:
            self.dealer.stack(other for other in self.dealer.undealt if other != card)
        else:
            self.dealer.stack([card])
            self.dealer.burn()

    def played(self, kind: TrickKind) -> list[int]:
        """The turns on which a trick has been played."""
        return [trick.turn for trick in self.tricks if trick.kind == kind]

    def sign(self, kind: SignKind, detail: str = "", turn: int | None = None) -> None:
        self.signs.append(Sign(self.turn_number if turn is None else turn, kind, detail))


def arrange_deck(dealer: FaroDealer, order: Iterable[Card]) -> None:
    """Put all the undealt cards in this order, leaving any jokers where they lie."""
    cards = iter(order)
    dealer.stack([card if card == JOKER else next(cards) for card in dealer.undealt])
