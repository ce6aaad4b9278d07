"""Calling the turn: naming the order of the last three cards."""

from collections.abc import Sequence
from itertools import permutations
from typing import Any

from tuxedo.kit import (
    DECK,
    POT,
    RANKS,
    Blank,
    Card,
    Dealer,
    Message,
    Move,
    Offer,
    Refusal,
    Spot,
    Stake,
    joined,
    parse_amount,
    sentences,
)
from tuxedo_faro.house_rules import FaroRules
from tuxedo_faro.layout import CALL

SPOT = Spot(CALL, "the call", closed="To call the turn, name both cards: call LOSER WINNER AMOUNT.", held="")


def last_three(seen: Sequence[Card]) -> tuple[Card, ...]:
    """The unseen cards, lowest first, if there are just three."""
    if len(seen) < len(DECK) - 3:
        return ()
    unseen = sorted(set(DECK) - set(seen))
    return tuple(unseen) if len(unseen) == 3 else ()


def called_as(card: Card, three: Sequence[Card]) -> str:
    """A card's name in a call: its rank, or its colour among three of a kind."""
    if len({other.rank for other in three}) == 1:
        return "red" if card.red else "black"
    return RANKS[card.rank - 1]


def pays(three: Sequence[Card], rules: FaroRules) -> int:
    """The prize, to 1; 0 if these cards cannot be called."""
    colours = 2 if rules.three_of_a_kind == "colours" else 0
    return {3: 4, 2: rules.cat_hop, 1: colours, 0: 0}[len({card.rank for card in three})]


def orders(three: Sequence[Card], rules: FaroRules) -> dict[str, tuple[str, str]]:
    """The calls that these cards can make, each as `LOSER WINNER`, with those two names."""
    names = [called_as(card, three) for card in three] if pays(three, rules) else []
    return {joined(order, " "): order for order in permutations(names, 2)}


def possible(three: Sequence[Card], rules: FaroRules) -> tuple[str, ...]:
    return tuple(orders(three, rules)) if three else ()


def terms(three: Sequence[Card], rules: FaroRules) -> str:
    """The price of a call that can be made, and its true chance. Every order is as likely as another."""
    kind = {3: "A call", 2: "A cat-hop", 1: "A call by colours"}[len({card.rank for card in three})]
    return f"{kind} pays {pays(three, rules)} to 1, with 1 chance in {len(possible(three, rules))}"


def per_dollar(pick: str, loser: Card, winner: Card, three: Sequence[Card], rules: FaroRules) -> int:
    right = pick == f"{called_as(loser, three)} {called_as(winner, three)}"
    return 100 * pays(three, rules) if right else -100


def offer(three: Sequence[Card], rules: FaroRules) -> Offer:
    calls = possible(three, rules)
    if calls:
        blanks = Blank("loser winner", calls[0], calls, required=True), Blank("amount", "1", required=True)
        told = sentences("The turn can come, loser first, as " + joined(calls, ", "), terms(three, rules))
        return Offer(CALL, "Call", blanks=blanks, aliases=("call the turn",), terms=told)
    why = (
        "Three of a kind cannot be called at this table."
        if three
        else "You can call the turn only when three cards are left."
    )
    return Offer(CALL, "Call", closed=why, blanks=(Blank("loser winner"), Blank("amount")))


def place(dealer: Dealer[Any, Any], move: Move, purse: str = POT) -> None:
    """Make a call, in place of any that the purse has standing."""
    if len(move.words) != 3:
        raise Refusal("A call names the losing card, the winning card and an amount: call 5 9 10.")
    *names, amount = (word.lower() for word in move.words)
    calls = possible(last_three(dealer.seen), dealer.rules)
    wanted = " ".join("10" if name == "t" else name for name in names)
    pick = next((call for call in calls if call.lower() == wanted), None)
    if pick is None:
        raise Refusal(Message("The last turn can only be called as {}.", joined(calls, ", ")))
    cents = parse_amount(amount)
    for stake in dealer.stakes:
        if stake.spot == CALL and stake.purse == purse:
            dealer.lift(stake)
    dealer.place(Stake(CALL, cents, purse=purse, pick=pick))
