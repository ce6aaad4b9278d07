"""How a turn of faro is dealt and paid."""

from collections.abc import Iterable, Sequence
from typing import Any

from tuxedo.kit import JOKER, Card, Dealer, Occasion, Settled, Stake
from tuxedo_faro import call
from tuxedo_faro.house_rules import FaroRules
from tuxedo_faro.layout import CALL, EVERY_COVER, EVERY_SIDE, rank_name

TURNS = 25

FaroDealer = Dealer[Any, Any]


def shown(seen: Sequence[Card]) -> list[Card]:
    """The soda, then each turn's losing and winning card."""
    return [card for card in seen if card != JOKER]


def turns_dealt(seen: Sequence[Card]) -> int:
    return max(len(shown(seen)) - 1, 0) // 2


def is_hangmans_turn(loser: Card, winner: Card) -> bool:
    return {loser.rank, winner.rank} == {11, 13}


def per_dollar(spot: str, copper: bool, loser: Card, winner: Card, rules: FaroRules) -> int | None:
    """What a turn does to a bet on the layout, in cents per dollar; `None` if it rides."""
    if spot in EVERY_SIDE:
        lead = EVERY_SIDE[spot](winner) - EVERY_SIDE[spot](loser)
    else:
        wins, loses = winner.rank in EVERY_COVER[spot], loser.rank in EVERY_COVER[spot]
        if wins and loses:
            if loser.rank != winner.rank and rules.both_covered == "returned":
                return 0
            return -100 if rules.split == "all" else -50
        lead = wins - loses
    if not lead:
        return None
    return 100 if (lead > 0) != copper else -100


def hock_per_dollar(rules: FaroRules) -> int:
    return -100 if rules.hock == "forfeited" else 0


def is_sleeper(spot: str, seen: Sequence[Card]) -> bool:
    return spot in EVERY_COVER and all(
        Card(rank, suit) in seen for rank in EVERY_COVER[spot] for suit in "SHDC"
    )


def show_soda(dealer: FaroDealer) -> None:
    dealer.sweep("soda")
    dealer.deal("soda")


def deal_turn(dealer: FaroDealer) -> None:
    """A whole turn at an honest table, with the end of the deck if it is the last."""
    take_sleepers(dealer)
    deal_and_settle(dealer)
    if not dealer.left:
        dealer.shuffle()
        show_soda(dealer)


def deal_and_settle(dealer: FaroDealer, aside: str = "") -> list[Settled]:
    """Show the next two cards, and the hock after the last turn, and pay the bets. `aside` is told too."""
    dealer.sweep("loser", "winner", "hock")
    loser, winner = dealer.deal("loser"), dealer.deal("winner")
    if dealer.left == 1:
        dealer.deal("hock")
    return end_turn(dealer, loser, winner, last=not dealer.left, aside=aside)


def end_turn(dealer: FaroDealer, loser: Card, winner: Card, last: bool, aside: str = "") -> list[Settled]:
    """Settle a turn and announce it. Returns what became of each bet that was decided."""
    before = dealer.seen[: dealer.seen.index(loser)]
    settled = []
    for stake in dealer.stakes:
        cents = gain(stake, loser, winner, before, dealer.rules)
        if cents is not None:
            covers = EVERY_COVER.get(stake.spot, ())
            both = loser.rank in covers and winner.rank in covers
            settled.append(Settled(stake, cents, "" if not both else "a split" if cents else "both covered"))
    _pay(dealer, settled)
    if last:
        rate = hock_per_dollar(dealer.rules)
        settled += _pay(dealer, [Settled(it, it.cents * rate // 100, "in hock") for it in dealer.stakes])
    won, lost = ((), ()) if loser.rank == winner.rank else (("winner",), ("loser",))
    headline, remark = announcement(dealer.seen, loser, winner, last)
    dealer.finish(headline, f"{aside} {remark}".lstrip(), won, lost, _occasion(settled, before))
    return settled


def _occasion(settled: list[Settled], before: Sequence[Card]) -> Occasion | None:
    if not any(bet.stake.spot == CALL and bet.gain > 0 for bet in settled):
        return None
    three_ranks = len({card.rank for card in call.last_three(before)}) == 3
    return Occasion("The turn is called", 3 if three_ranks else 2)


def take_sleepers(dealer: FaroDealer) -> list[Settled]:
    asleep = [stake for stake in dealer.stakes if is_sleeper(stake.spot, dealer.seen)]
    return _pay(dealer, [Settled(stake, -stake.cents, "a sleeper") for stake in asleep])


def _pay(dealer: FaroDealer, settled: list[Settled]) -> list[Settled]:
    for bet in settled:
        dealer.settle(bet.stake, bet.gain, bet.why)
    return settled


def taken(settled: Iterable[Settled]) -> int:
    """The cents that the house took from the losing bets."""
    return -sum(min(bet.gain, 0) for bet in settled)


def gain(stake: Stake, loser: Card, winner: Card, before: Sequence[Card], rules: FaroRules) -> int | None:
    """What a turn does to any stake, in cents, given the cards seen before it; `None` if it rides."""
    if stake.spot == CALL:
        rate: int | None = call.per_dollar(stake.pick, loser, winner, call.last_three(before), rules)
    else:
        rate = per_dollar(stake.spot, stake.copper, loser, winner, rules)
    return None if rate is None else stake.cents * rate // 100


def announcement(seen: Sequence[Card], loser: Card, winner: Card, last: bool) -> tuple[str, str]:
    """The croupier's headline for a turn, and the remark that follows it."""
    split = loser.rank == winner.rank
    headline = f"A split of {loser.plural}" if split else f"{loser.name} loses, {winner.name} wins"
    if last:
        return headline, "The last turn"
    remarks = [f"Turn {turns_dealt(seen)}"]
    if is_hangmans_turn(loser, winner):
        remarks.append("the Hangman's Turn")
    for rank in dict.fromkeys((loser.rank, winner.rank)):
        if sum(card.rank == rank for card in seen) == 3:
            remarks.append(f"cases on the {rank_name(rank)}")
    return headline, ", ".join(remarks)


def require(holds: object, otherwise: str) -> None:
    """For checking a table that is read from a save."""
    if not holds:
        raise ValueError(otherwise)


def check(dealer: FaroDealer) -> None:
    """What holds at every faro table between turns."""
    out, left = len(shown(dealer.seen)), len(shown(dealer.undealt))
    require(out % 2 == 1 and left >= 2, "its deck is not between two turns")
    check_calls(dealer, dealer.seen)


def check_calls(dealer: FaroDealer, seen: Sequence[Card]) -> None:
    picks = {stake.pick for stake in dealer.stakes if stake.spot == CALL}
    calls = call.possible(call.last_three(seen), dealer.rules)
    require(picks <= set(calls), "its call is not one that the cards can make")
