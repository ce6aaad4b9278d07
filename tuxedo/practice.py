"""A table for a program to play at, with a practice pot. No save is read or written."""

from collections.abc import Iterable, Mapping
from typing import Any

from tuxedo.analysis.worth import full_odds
from tuxedo.client.snapshot import open_offers, open_spots
from tuxedo.engine import house_rules
from tuxedo.engine.books import NEW_POT, parse_purchase
from tuxedo.engine.catalog import Catalog
from tuxedo.engine.host import TableHost, told
from tuxedo.engine.table_state import TableState, chance_key
from tuxedo.kit import POT, Move, Odds, Refusal, View, money
from tuxedo.kit.events import (
    Dealt,
    Drawn,
    Event,
    Finished,
    Funded,
    Lifted,
    Moved,
    Placed,
    Revealed,
    Said,
    Seated,
    Settled,
    Shuffled,
    Swept,
)
from tuxedo.session.undo_and_export import UndoAndExport

__all__ = [
    "Dealt",
    "Drawn",
    "Finished",
    "Funded",
    "Lifted",
    "Moved",
    "Placed",
    "Practice",
    "Revealed",
    "Said",
    "Seated",
    "Settled",
    "Shuffled",
    "Swept",
]


class _SharedTable:
    """What the players at one practice table have in common."""

    def __init__(self, host: TableHost) -> None:
        self.host, self.undo_and_export = host, UndoAndExport(None)
        self.unheard: dict[str, list[Event]] = {POT: []}
        """By player: what the others have done since they last asked."""

    def play(self, move: Move) -> list[Event]:
        after, steps = self.host.play(move)
        events = told(steps, move.actor)
        self.host = self.undo_and_export.complete(self.host, move, after, events)
        for player in self.unheard.keys() - {move.actor}:
            self.unheard[player] += told(steps, player)
        return events


class Practice:
    """One player's seat. A move gives its events, or raises `Refusal` and changes nothing."""

    def __init__(self, _table: _SharedTable, _player: str) -> None:
        self._table, self._player = _table, _player

    @property
    def pot_cents(self) -> int:
        """This player's money, without the stakes that are down."""
        return self._table.host.money_of(self._player)

    @property
    def view(self) -> View[Any, Any]:
        """All that this player can see."""
        return self._table.host.table.view_for(self._player)

    @property
    def spots(self) -> list[str]:
        """Those that `bet` takes now."""
        return [spot.name for spot in open_spots(self._table.host.options(self._player))]

    @property
    def moves(self) -> list[str]:
        """The verbs that `play` takes now."""
        return [offer.verb for offer in open_offers(self.view, self._table.host.options(self._player))]

    def bet(self, spot: str, dollars: int, copper: bool = False) -> list[Event]:
        """Put whole dollars on a spot or, with `copper`, on its reverse."""
        return self._table.play(Move.bet(str(spot), dollars, bool(copper)).by(self._player))

    def play(self, move: str) -> list[Event]:
        """One of `moves`, with any words that follow it in text mode; or `remove SPOT`, or `remove all`."""
        verb, _, text = " ".join(str(move).split()).partition(" ")
        return self._table.play(self._table.host.completed(Move(verb.lower(), text).by(self._player)))

    def buy(self, dollars: int) -> None:
        """Add play money to this player's pot."""
        host, cents = self._table.host, parse_purchase(str(dollars))
        if self._player not in host.wallets:
            raise Refusal(f"{self._player} plays with a purse of the table's, which takes no chips.")
        self._table.host = host._replace(wallets={**host.wallets, self._player: self.pot_cents + cents})

    def odds(self) -> Odds:
        """What each bet or choice is worth, from the cards that this player has not seen."""
        return full_odds(self._table.host.table, self._player)

    def join(self, name: str) -> "Practice":
        """Seat one more player at this table, with a pot of $5,000, and give back that player's seat."""
        self._table.host = self._table.host.join(str(name), NEW_POT)
        self._table.unheard[str(name)] = []
        return Practice(self._table, str(name))

    def news(self) -> list[Event]:
        """The events of the other players' moves since the last call, as this player is told of them."""
        events, self._table.unheard[self._player] = self._table.unheard[self._player], []
        return events

    def __repr__(self) -> str:
        return f"<Practice at {self.view.table.id}, with {money(self.pot_cents)}>"


def sit(
    table: str,
    seed: int | None = None,
    rules: Mapping[str, Any] | None = None,
    deal: str | Iterable[object] = "",
) -> Practice:
    """Sit at a table with a new pot of $5,000. The last three are as `--seed`, `--rule` and `--deal`."""
    listing, cards = Catalog().find(str(table)), deal if isinstance(deal, str) else " ".join(map(str, deal))
    chosen = house_rules.changed(listing.table, rules or {})
    state = TableState.new(
        listing, chosen, chance_key(seed, listing.table.id), cards.replace(",", " ").split()
    )
    return Practice(_SharedTable(TableHost.open(state, NEW_POT)), POT)
