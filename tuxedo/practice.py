"""A table for a program to play at, with a practice pot. No save is read or written."""

from collections.abc import Iterable, Mapping
from typing import Any

from tuxedo.analysis.worth import full_odds
from tuxedo.engine.books import parse_purchase
from tuxedo.engine.catalog import Catalog
from tuxedo.kit import Move, Odds, View, money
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
    Settled,
    Shuffled,
    Swept,
)
from tuxedo.session.session import Session
from tuxedo.session.start_options import StartOptions
from tuxedo.storage.settings import Preferences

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
    "Settled",
    "Shuffled",
    "Swept",
]


class Practice:
    """What `tuxedo.sit` gives. A move gives its events, or raises `Refusal` and changes nothing."""

    def __init__(self, _session: Session) -> None:
        self._session = _session

    @property
    def pot_cents(self) -> int:
        """Without the stakes that are down."""
        return self._session.books.pot

    @property
    def view(self) -> View[Any, Any]:
        """All that a player can see."""
        return self._session.seat.view

    @property
    def spots(self) -> list[str]:
        """Those that `bet` takes now."""
        return [spot.name for spot in self._session.seat.open_spots()]

    @property
    def moves(self) -> list[str]:
        """The verbs that `play` takes now."""
        return [offer.verb for offer in self._session.seat.open_offers()]

    def bet(self, spot: str, dollars: int, copper: bool = False) -> list[Event]:
        """Put whole dollars on a spot or, with `copper`, on its reverse."""
        return self._session.play(Move.bet(str(spot), dollars, bool(copper))).events

    def play(self, move: str) -> list[Event]:
        """One of `moves`, with any words that follow it in text mode; or `remove SPOT`, or `remove all`."""
        verb, _, text = " ".join(str(move).split()).partition(" ")
        return self._session.play(self._session.seat.with_defaults(Move(verb.lower(), text))).events

    def buy(self, dollars: int) -> None:
        """Add play money to the pot."""
        self._session.buy(parse_purchase(str(dollars)))

    def odds(self) -> Odds:
        """What each bet or choice is worth, from the cards unseen."""
        return full_odds(self._session.seat)

    def __repr__(self) -> str:
        return f"<Practice at {self.view.table.id}, with {money(self.pot_cents)}>"


def sit(
    table: str,
    seed: int | None = None,
    rules: Mapping[str, Any] | None = None,
    deal: str | Iterable[object] = "",
) -> Practice:
    """Sit at a table with a new pot of $5,000. The last three are as `--seed`, `--rule` and `--deal`."""
    catalog, cards = Catalog(), deal if isinstance(deal, str) else " ".join(map(str, deal))
    start = StartOptions(catalog.find(str(table)).table.id, cards.replace(",", " ").split(), rules or {})
    session = Session(catalog, Preferences(None), None, seed, start)
    session.open()
    return Practice(session)
