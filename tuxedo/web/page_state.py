"""A room as JSON for the guests' page, which draws it and decides nothing.

`page/protocol.d.ts` gives the same shapes to the page's type checker.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

import segno

from tuxedo.client.announcements import announce, piles_on_show, stake_label
from tuxedo.client.snapshot import AnyView, Snapshot, Update
from tuxedo.engine.catalog import AnyGame, instructions
from tuxedo.engine.layouts import layout_for
from tuxedo.kit import Area, Layout, Offer, Settled, Spot, Stake
from tuxedo.kit.events import Dealt, Drawn, Finished, Moved, Revealed
from tuxedo.kit.reducer import gain_of, replay
from tuxedo.kit.table import Piles
from tuxedo.rooms.overview import Overview
from tuxedo.text.rules_page import outline

Json = dict[str, Any]


def room(now: Overview, public: AnyView, locked: bool, seconds_left: float | None) -> Json:
    """What is the same for everybody, so that it is written once. `public` is the shared screen's."""
    return now._asdict() | {
        "kind": "table",
        "players": [player._asdict() for player in now.players],
        "stakes": stakes(public.stakes),
        "purses": dict(public.purses),
        "locked": locked,
        "seconds_left": seconds_left,
    }


def you(own: Snapshot, game: AnyGame, can_undo: bool = False) -> Json:
    """What one viewer may see and do. It leaves out the others' bets, so that it seldom changes."""
    options, table = own.options, own.view.table
    return {
        "table": {"id": table.id, "name": table.name, "blurb": table.blurb, "felt": game.felt},
        "layout": _layout(layout_for(game, own)),
        "cents": own.cents,
        "net": own.net,
        "purse": options.purse,
        "unit": options.unit,
        "stakes": [_stake(it) | {"label": stake_label(it, options)} for it in own.stakes],
        "piles": piles(piles_on_show(own)),
        "count": own.view.counts() if table.decks and not options.blind else None,
        "description": own.description,
        "spots": [_spot(spot) for spot in options.spots],
        "offers": [_offer(offer, own) for offer in options.offers],
        "prompt": options.prompt,
        "locked": options.locked,
        "mid_round": options.mid_round,
        "reversal": game.reversal.word,
        "can_rebet": own.can_rebet,
        "can_undo": can_undo,
        "for_purse": options.for_purse,
        "notes": [section._asdict() for section in own.notes],
        "secrets": [section._asdict() for section in own.secrets],
    }


@cache
def rules(game: AnyGame) -> str:
    """Already written as JSON, since it never changes."""
    return json.dumps([block._asdict() for block in outline(instructions(game))])


def qr_code(link: str) -> list[str]:
    """A row of `0` and `1` for each row of squares, with no margin."""
    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]


def news(update: Update) -> list[Json]:
    """What one viewer sees and hears, in order. The last result also has what they gained in all."""
    before, events = update.before, update.events
    told: list[tuple[int, Json]] = list(_cards_and_balls(update))
    for it in announce(before.view, before.options, events):
        said: Json = {"kind": it.kind, "headline": it.headline, "sentence": it.sentence}
        if type(ending := events[it.at]) is Finished:
            said |= {"won": ending.won, "lost": ending.lost}
        told.append((it.at, said))
    in_order = [item for _, item in sorted(told, key=lambda pair: pair[0])]
    for result in [it for it in in_order if it["kind"] == "result"][-1:]:
        result["gain"], result["gains"] = gain_of(events, before.view.viewer), {}
        for event in events:
            if type(event) is Settled and event.stake.purse == before.view.viewer:
                result["gains"][event.stake.spot] = result["gains"].get(event.stake.spot, 0) + event.gain
    return _gathered(in_order)


def _cards_and_balls(update: Update) -> Iterator[tuple[int, Json]]:
    """Everybody is shown the same number of `new` ones, so pages that time a deal by that keep together."""
    view = update.before.view
    for at, event in enumerate(update.events):
        view = replay(view, event)
        if isinstance(event, Dealt | Revealed | Moved):
            yield at, {"kind": "cards", "piles": piles(view.piles), "new": type(event) is Dealt}
        elif type(event) is Drawn:
            yield at, {"kind": "ball", "number": event.number, "sides": event.sides, "new": True}


def _gathered(in_order: Sequence[Json]) -> list[Json]:
    """Cards and balls that come together make one item, since an outbox keeps only so many."""
    items: list[Json] = []
    for item in in_order:
        if item["kind"] not in ("cards", "ball"):
            items.append(item)
        elif items and items[-1]["kind"] == "deal":
            items[-1]["beats"].append(item)
        else:
            items.append({"kind": "deal", "beats": [item]})
    return items


def piles(lying: Piles) -> dict[str, list[str | None]]:
    return {pile: [str(card) if card else None for card in cards] for pile, cards in lying.items()}


def stakes(down: Sequence[Stake]) -> list[Json]:
    return list(map(_stake, down))


def _stake(stake: Stake) -> Json:
    return {key: value for key, value in stake._asdict().items() if value}


def _layout(layout: Layout) -> Json:
    return layout._asdict() | {
        "hands": [hand._asdict() for hand in layout.hands],
        "areas": list(map(_area, layout.areas)),
        "sheets": [section._asdict() for section in layout.sheets],
        "board": layout.board and layout.board._asdict(),
    }


@lru_cache(maxsize=512)
def _area(area: Area) -> Json:
    box = [round(length, 2) for length in (area.x, area.y, area.wide, area.high)]
    rest = {key: value for key in ("note", "spent", "minor", "offer") if (value := getattr(area, key))}
    return {"spot": area.spot, "box": box} | rest | ({"card": str(area.card)} if area.card else {})


def _spot(spot: Spot) -> Json:
    keys = ("name", "label", "limit", "minimum", "closed", "copper", "family")
    return {key: value for key in keys if (value := getattr(spot, key))}


def _offer(offer: Offer, own: Snapshot) -> Json:
    return {
        "verb": offer.verb,
        "label": offer.label,
        "closed": own.why_not(offer),
        "deliberate": offer.deliberate and offer.confirmed,
        "terms": offer.terms,
        "blanks": [blank._asdict() for blank in offer.blanks],
    } | {key: value for key in ("quiet", "moves_chip", "group", "hint") if (value := getattr(offer, key))}
