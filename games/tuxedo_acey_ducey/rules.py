"""How a round of acey-ducey is dealt and paid."""

from collections.abc import Sequence
from dataclasses import dataclass

from tuxedo.kit import Card, Dealer, HouseRules

RESHUFFLE_AT = 6
WIDEST = 11


@dataclass(frozen=True)
class State:
    waiting: bool = False
    """A pair shows, and the player may bet or pass."""


AceyDealer = Dealer[HouseRules, State]


def gap(pair: Sequence[Card]) -> range:
    """The ranks that win."""
    low, high = sorted(card.rank for card in pair)
    return range(low + 1, high)


def between(pair: Sequence[Card]) -> str:
    low, high = sorted(pair)
    return f"between {low.name} and {high.name}"


def deal_pair(dealer: AceyDealer) -> None:
    while True:
        dealer.sweep()
        pair = dealer.deal("pair"), dealer.deal("pair")
        if gap(pair):
            dealer.state = State(waiting=True)
            return
        dealer.say("No room", f"Nothing lies {between(pair)}, so two more are dealt.")
        _reshuffle_if_short(dealer)


def deal_third(dealer: AceyDealer) -> None:
    pair, third = dealer.cards("pair"), dealer.deal("third")
    wins = third.rank in gap(pair)
    for stake in dealer.stakes:
        dealer.settle(stake, stake.cents if wins else -stake.cents)
    headline = "Between" if wins else "On the post" if third.rank in {c.rank for c in pair} else "Outside"
    _finish(dealer, headline, f"{third.name} {'lies' if wins else 'is not'} {between(pair)}")


def pass_pair(dealer: AceyDealer) -> None:
    for stake in dealer.stakes:
        dealer.lift(stake)
    _finish(dealer, "Passed", "A pass is free")


def _finish(dealer: AceyDealer, headline: str, reason: str) -> None:
    dealer.finish(headline, reason)
    dealer.state = State()
    _reshuffle_if_short(dealer)


def _reshuffle_if_short(dealer: AceyDealer) -> None:
    if dealer.left <= RESHUFFLE_AT:
        dealer.shuffle()


def check(dealer: AceyDealer) -> None:
    pair = dealer.cards("pair")
    if len(pair) not in (0, 2) or len(dealer.cards("third")) > 1:
        raise ValueError("its cards are not a pair and a third")
    if dealer.state.waiting:
        if not pair or not gap(pair) or not dealer.left or dealer.cards("third"):
            raise ValueError("it waits for a bet on a pair that cannot take one")
    elif dealer.stakes or dealer.left <= RESHUFFLE_AT:
        raise ValueError("it is neither between rounds nor in one")
