"""A room as JSON for the guests' page, which draws it and decides nothing."""

from collections.abc import Sequence
from typing import Any

from tuxedo.client.announcements import announce, piles_on_show
from tuxedo.client.snapshot import Snapshot, Update
from tuxedo.kit import Offer, Spot, Stake
from tuxedo.kit.reducer import gain_of
from tuxedo.kit.table import Piles
from tuxedo.rooms.overview import Overview


def room(now: Overview, public: Snapshot, locked: bool, seconds_left: float | None) -> dict[str, Any]:
    """What is the same for everybody, so that it is written once. `public` is the shared screen's."""
    table = public.view.table
    return now._asdict() | {
        "players": [player._asdict() for player in now.players],
        "table": {"id": table.id, "name": table.name, "blurb": table.blurb, "felt": public.game.felt},
        "stakes": stakes(public.view.stakes),
        "purses": dict(public.view.purses),
        "locked": locked,
        "seconds_left": seconds_left,
    }


def you(own: Snapshot) -> dict[str, Any]:
    """What one viewer may see and do. It leaves out the others' bets, so that it seldom changes."""
    options = own.options
    return {
        "cents": own.cents,
        "net": own.net,
        "stakes": stakes(own.stakes),
        "piles": piles(piles_on_show(own)),
        "description": own.description,
        "spots": [_spot(spot) for spot in options.spots],
        "offers": [_offer(offer, own) for offer in options.offers],
        "prompt": options.prompt,
        "locked": options.locked,
        "reversal": own.game.reversal.word,
        "can_rebet": own.can_rebet,
        "notes": [section._asdict() for section in own.notes],
        "secrets": [section._asdict() for section in own.secrets],
    }


def news(update: Update) -> list[dict[str, Any]]:
    """What the croupier says to one viewer. The last result also has what they gained in all."""
    before = update.before
    said: list[dict[str, Any]] = [
        {"kind": it.kind, "headline": it.headline, "sentence": it.sentence}
        | {"piles": piles(it.piles), "drawn": it.drawn}
        for it in announce(before.view, before.options, update.events)
    ]
    for result in [it for it in said if it["kind"] == "result"][-1:]:
        result["gain"] = gain_of(update.events, before.view.viewer)
    return said


def piles(lying: Piles) -> dict[str, list[str | None]]:
    return {pile: [str(card) if card else None for card in cards] for pile, cards in lying.items()}


def stakes(down: Sequence[Stake]) -> list[dict[str, Any]]:
    return [{key: value for key, value in stake._asdict().items() if value} for stake in down]


def _spot(spot: Spot) -> dict[str, Any]:
    keys = ("name", "label", "limit", "minimum", "closed", "warning", "copper", "family")
    return {key: value for key in keys if (value := getattr(spot, key))}


def _offer(offer: Offer, own: Snapshot) -> dict[str, Any]:
    return {
        "verb": offer.verb,
        "label": offer.label,
        "closed": own.why_not(offer),
        "deliberate": offer.deliberate and offer.confirmed,
        "terms": offer.terms,
        "blanks": [blank._asdict() for blank in offer.blanks],
    }
