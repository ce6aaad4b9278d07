"""What a crooked dealer can do to a deck. The honest tables never import this."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from tuxedo.kit import JOKER, Card, Stake
from tuxedo_faro import rules
from tuxedo_faro.rules import FaroDealer

PLANTED_SPLITS = 4
BUNCHED_WITHIN = 7
"""The planted splits all fall within this many turns of the soda."""

Planted = Literal["split", "ordered"]


class Turn(NamedTuple):
    """One way that the next turn could come out of the box."""

    loser: Card
    winner: Card
    hidden: Card | None = None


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


def force(dealer: FaroDealer, turn: Turn) -> int:
    """Arrange for a turn to come next, and return the cents that this costs the bets on the layout."""
    cost = gain(dealer, square(dealer), dealer.stakes) - gain(dealer, turn, dealer.stakes)
    if turn.hidden:
        dealer.stack([turn.hidden])
        dealer.burn()
    dealer.stack([turn.loser, turn.winner])
    return cost


def stack_deck(dealer: FaroDealer) -> dict[int, Planted]:
    """Stack all that follows the soda, and return what was planted, by the number of the turn."""
    chance, loose = dealer.chance, rules.shown(dealer.undealt)
    ranks = chance.shuffled(range(1, 14))[:PLANTED_SPLITS]
    splits = {
        number: [card for card in loose if card.rank == rank][:2]
        for number, rank in zip(chance.shuffled(range(1, BUNCHED_WITHIN + 1)), ranks, strict=False)
    }
    loose = list(chance.shuffled(card for card in loose if not any(card in pair for pair in splits.values())))
    order: list[Card] = []
    planted: dict[int, Planted] = {}
    for number in range(1, rules.TURNS + 1):
        if number in splits:
            order += splits[number]
            planted[number] = "split"
            continue
        loser, winner = loose.pop(), loose.pop()
        # Putting right only half of the turns that the higher card would win keeps the run believable.
        if winner.rank > loser.rank and chance.below(2):
            loser, winner = winner, loser
            planted[number] = "ordered"
        order += [loser, winner]
    dealer.stack(_around_jokers(order + loose, dealer.undealt))
    return planted


def _around_jokers(order: Sequence[Card], undealt: Sequence[Card]) -> list[Card]:
    cards = iter(order)
    return [card if card == JOKER else next(cards) for card in undealt]
