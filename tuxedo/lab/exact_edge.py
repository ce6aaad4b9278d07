"""What a bet is worth from a fresh shoe, by the game's own odds, to set beside what the lab measures."""

from statistics import fmean

from tuxedo.analysis.bet import Bet
from tuxedo.analysis.worth import distribution_at
from tuxedo.engine import coach
from tuxedo.engine.table_state import TableState
from tuxedo.kit import DECK, Card, Refusal


def exact_edge(bet: Bet) -> float | None:
    """The net gain per dollar staked, or `None` if the game does not give it."""
    fresh = TableState.new(bet.listing, bet.rules, "lab", seen=())
    if not fresh.open_spots():
        # A ticket, or a bet that follows the first cards. Rounds that are passed stake nothing.
        gains = distribution_at(fresh, bet.stake)
        return gains and gains.mean / sum(gains.chances.values())
    # Where a new table shows a card, as faro does, it may be any of them.
    tables = [showing(fresh, card) for card in DECK] if fresh.view.seen else [fresh]
    try:
        return round(fmean(listed_worth(table, bet)[0] for table in tables), 14) + 0.0
    except Refusal:
        return None


def showing(table: TableState, *cards: Card) -> TableState:
    """The table as if these were the only cards seen."""
    return table._replace(view=table.view._replace(seen=cards))


def listed_worth(table: TableState, bet: Bet) -> tuple[float, str]:
    """The first way to play that is listed. A reverse bet that is not listed is worth what its spot is."""
    listed = [worth for worth in coach.odds_at(table).bets if worth.spot == bet.stake.spot]
    if not listed:
        raise Refusal(f"{table.game.name} gives no odds for {bet.label}.")
    own = next((worth for worth in listed if worth.copper == bet.stake.copper), None)
    return (own.expected, own.label) if own else (listed[0].expected, bet.label)
