"""The table and its odds as JSON, for scripts. Every key here is a promise."""

from typing import Any

from tuxedo.client.snapshot import Snapshot
from tuxedo.engine.figures import cardcount
from tuxedo.kit import Worth
from tuxedo.session.session import Session


def worth_as_json(bet: Worth) -> dict[str, Any]:
    known = {"win": bet.win, "lose": bet.lose, "error": bet.error, "copper": bet.copper or None}
    exact = {"spot": bet.spot, "label": bet.label, "expected": bet.expected, "exact": bet.error is None}
    return dict(bet.given) | exact | {key: value for key, value in known.items() if value is not None}


def state_as_json(session: Session) -> dict[str, Any]:
    books = session.books
    if not session.seated:
        return {"pot_cents": books.pot, "staked_cents": 0, "count": None, "moves": []}
    return snapshot_as_json(session.snapshot, books.pot, books.net)


def snapshot_as_json(snapshot: Snapshot, pot: int, net: int) -> dict[str, Any]:
    return {
        "table": snapshot.view.table.id,
        "pot_cents": pot,
        "staked_cents": snapshot.staked(),
        "net_cents": net,
        "count": None if snapshot.options.blind else cardcount(snapshot.view),
        "moves": sorted(offer.verb for offer in snapshot.open_offers()),
        "stakes": [stake._asdict() for stake in snapshot.stakes],
        "piles": {
            pile: [card and str(card) for card in cards] for pile, cards in snapshot.view.piles.items()
        },
        "purses": dict(snapshot.purses),
    }
