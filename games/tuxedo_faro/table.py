"""What every faro table offers, advises and says, honest or not."""

from typing import Any

from tuxedo.kit import POT, RANKS, Advice, Card, Chance, Move, Offer, Options, View
from tuxedo_faro import call, layout, rules

FaroView = View[Any, Any]


def options(view: FaroView) -> Options:
    three = call.last_three(view.seen)
    spots = layout.spots(view.rules, view.counts())
    return Options(
        (*spots, call.SPOT) if call.possible(three, view.rules) else spots,
        (Offer("deal", "Deal", timer=view.rules.clock), call.offer(three, view.rules)),
        prompt=f"Three left: {', '.join(card.name for card in three)}" if three else "",
        rules_fixed=rules.turns_dealt(view.seen) > 0,
    )


def advise(view: FaroView, peek: Card | None, chance: Chance, purse: str = POT, dollars: int = 100) -> Advice:
    """Keep one bet down; with peekaboo, copper the card that is about to lose."""
    stakes = {stake.spot: stake for stake in view.stakes if stake.purse == purse}
    counts = view.counts()

    def bet(rank: int, copper: bool) -> Move:
        limit = view.rules.case_limit if counts[rank - 1] == 1 else dollars
        return Move.bet(RANKS[rank - 1], min(dollars, limit), copper)

    if peek and peek.rank:
        standing = stakes.get(RANKS[peek.rank - 1])
        if standing is None:
            return Advice(bet(peek.rank, True), f"The top card, {peek.name}, will lose: it coppers that.")
        if not standing.copper:
            return Advice(Move("remove", RANKS[peek.rank - 1]), f"{peek.name} is about to lose.")
    elif not stakes:
        rank = chance.choice([rank for rank in range(1, 14) if counts[rank - 1]])
        return Advice(bet(rank, False), f"It keeps one bet down, and picks {layout.rank_name(rank)}.")
    return Advice(Move("deal"), "Its bet is down.")


def next_turn(view: FaroView) -> str:
    return f"Turn {rules.turns_dealt(view.seen) + 1} of {rules.TURNS} is next."
