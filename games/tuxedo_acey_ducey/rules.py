"""How a round of acey-ducey is dealt and paid."""

from collections.abc import Sequence
from dataclasses import dataclass

from tuxedo.kit import Card, Dealer, HouseRules, Occasion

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
    reason = f"{third.name} {'lies' if wins else 'is not'} {between(pair)}"
    if wins:
        needle = Occasion("The eye of the needle", 2) if len(gap(pair)) == 1 else None
        dealer.finish(headline, reason, won=["third"], occasion=needle)
    else:
        dealer.finish(headline, reason, lost=["third"])
    _end_round(dealer)


def pass_pair(dealer: AceyDealer, player: str) -> None:
    """The third card is still dealt if anybody else has a bet down."""
    for stake in dealer.stakes:
        if stake.purse == player:
            dealer.lift(stake)
    if dealer.stakes:
        deal_third(dealer)
    else:
        dealer.finish("Passed", "A pass is free")
        _end_round(dealer)


def _end_round(dealer: AceyDealer) -> None:
    dealer.state = State()
    _reshuffle_if_short(dealer)


def _reshuffle_if_short(dealer: AceyDealer) -> None:
    if dealer.left <= RESHUFFLE_AT:
        dealer.shuffle()
