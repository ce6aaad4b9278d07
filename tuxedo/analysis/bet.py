"""One bet at one table, as an experiment makes it again and again."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from tuxedo.analysis.worth import distribution_at, variances_at
from tuxedo.engine import coach, house_rules
from tuxedo.engine.betting import spots_in_words
from tuxedo.engine.catalog import Listing
from tuxedo.engine.faults import guarded
from tuxedo.engine.prospects import has_prospects, prospects_at
from tuxedo.engine.table_state import TableState
from tuxedo.kit import POT, Chance, Choice, HouseRules, Move, Refusal, Spot, Stake, quoted
from tuxedo.kit.events import Placed

_MOVES_BEFORE_A_BET = 20


class Bet(NamedTuple):
    listing: Listing
    rules: HouseRules
    stake: Stake
    """The least that can be staked: a dollar, or the cheapest ticket."""
    label: str
    limit: int
    """In cents, at a new table."""
    prices: tuple[int, ...] = ()
    """For a ticket, the only stakes that there are."""
    purchase: Move | None = None
    """What chooses the cheapest ticket."""

    @property
    def title(self) -> str:
        return f"{self.label} at {self.listing.table.name}"

    def new_table(self, key: str) -> TableState:
        return TableState.new(self.listing, self.rules, key)

    def variance(self) -> float:
        """Of the gain per unit staked, from the game's odds or else its prospects; 0 if it gives neither."""
        if known := variances_at(self.listing, self.rules).get(self.stake.spot):
            return known
        gains = distribution_at(self.new_table("lab"), self.stake)
        return gains.variance if gains else 0.0


def bets_at(listing: Listing) -> list[Bet]:
    """Those that can be followed under the table's own rules, reverse bets aside. There may be none."""
    with suppress(Refusal):
        table = _ready(listing, house_rules.preset(listing.table))
        tickets = list(_tickets(listing, table).values())
        return tickets or [_on_spot(listing, table, spot.name) for spot in _spots(table)]
    return []


def find_bet(listing: Listing, name: str, changes: Mapping[str, Any]) -> Bet:
    """The bet that a player would make by that name, or a `Refusal` that says why it cannot be followed."""
    table = _ready(listing, house_rules.changed(listing.table, changes))
    if not (tickets := _tickets(listing, table)):
        return _on_spot(listing, table, name)
    if ticket := tickets.get("-".join(name.lower().split())):
        return ticket
    spots = spots_in_words([spot for spot in table.options.spots if spot.name in tickets])
    raise Refusal(f"There is no spot {quoted(name)} here: name {spots}.")


def _ready(listing: Listing, rules: HouseRules) -> TableState:
    """A new table, played on until it takes a bet."""
    table, name = TableState.new(listing, rules, "lab"), listing.table.name
    if table.game.may_cheat:
        raise Refusal(f"The lab needs honest cards, and at {name} someone may cheat.")
    if table.options.purse != POT:
        raise Refusal(f"The lab plays with dollars from a bankroll, and {name} has purses of its own.")
    for _ in range(_MOVES_BEFORE_A_BET):
        if any(spot.why_limit for spot in table.options.spots):
            raise Refusal(
                f"The lab needs a fixed limit, and at {name} the limit depends on the other players."
            )
        if _spots(table) or _tickets(listing, table):
            return table
        table, _ = table.after(coach.next_move(table, "demo", Chance("lab")).move)
    raise Refusal(f"The lab needs a spot to bet on, and {name} opens none.")


def _spots(table: TableState) -> list[Spot]:
    return [spot for spot in table.open_spots() if not spot.warning]


def _on_spot(listing: Listing, table: TableState, name: str) -> Bet:
    """A last word such as `copper` reverses the bet, as it does after an amount."""
    *words, last = name.split() or [""]
    reverse = bool(words) and last.lower() in (table.game.reversal.word, table.game.reversal.adjective)
    _, events = table.after(Move.bet(" ".join(words) if reverse else name.strip(), 1, reverse))
    stake = next(event.stake for event in events if type(event) is Placed)
    spot = next(spot for spot in table.options.spots if spot.name == stake.spot)
    return Bet(listing, table.view.rules, stake, spot.copper if stake.copper else spot.label, spot.limit)


def _tickets(listing: Listing, table: TableState) -> dict[str, Bet]:
    """By spot, at a table where bets are bought at set prices."""
    if _spots(table) or not has_prospects(table.game):
        return {}
    by_spot: dict[str, list[Choice]] = {}
    priced = (it for outcome in prospects_at(table.game, table.view) for it in outcome.choices if it.price)
    for choice in sorted(priced, key=lambda choice: choice.price):
        by_spot.setdefault(choice.spot, []).append(choice)
    with guarded(table.game):
        odds = table.game.odds(table.view) if by_spot else None
    tickets, labels = {}, {worth.spot: worth.label for worth in odds.bets} if odds else {}
    for spot, (cheapest, *dearer) in by_spot.items():
        prices = tuple(choice.price for choice in (cheapest, *dearer))
        purchase = Move(cheapest.verb, cheapest.text) if cheapest.text else None
        stake, label = Stake(spot, cheapest.price), labels.get(spot, spot)
        tickets[spot] = Bet(listing, table.view.rules, stake, label, prices[-1], prices, purchase)
    return tickets
