"""What a dealer's hands can do to the next turn."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tuxedo.kit import JOKER, Card, Stake
from tuxedo_faro import rules
from tuxedo_faro.rules import FaroDealer

JACK = 11


class Turn(NamedTuple):
    """One way that a turn could come out of the box."""

    loser: Card
    winner: Card
    hidden: Card | None = None

    @property
    def is_split(self) -> bool:
        return self.loser.rank == self.winner.rank

    @property
    def has_court_card(self) -> bool:
        return max(self.loser.rank, self.winner.rank) >= JACK


def turns(seen: Sequence[Card], count: int) -> list[Turn]:
    """The first so many that were dealt."""
    cards = rules.shown(seen)
    return [Turn(cards[2 * index + 1], cards[2 * index + 2]) for index in range(count)]


def square(dealer: FaroDealer) -> Turn:
    return Turn(*rules.shown(dealer.undealt)[:2])


def swapped(dealer: FaroDealer) -> Turn:
    turn = square(dealer)
    return Turn(turn.winner, turn.loser)


def with_a_card_hidden(dealer: FaroDealer) -> list[Turn]:
    """Either card of the turn may slip out unseen, under its neighbour."""
    cards = rules.shown(dealer.undealt)
    if len(cards) < 3:
        return []
    first, second, third = cards[:3]
    return [Turn(second, third, first), Turn(first, third, second)]


def gain(dealer: FaroDealer, turn: Turn, stakes: Iterable[Stake]) -> int:
    """What these stakes would gain by a turn, in cents."""
    return sum(rules.gain(stake, turn.loser, turn.winner, dealer.seen, dealer.rules) or 0 for stake in stakes)


def arrange(dealer: FaroDealer, order: Iterable[Card]) -> None:
    """Put all the undealt cards in this order, leaving any jokers where they lie."""
    cards = iter(order)
    dealer.stack([card if card == JOKER else next(cards) for card in dealer.undealt])
