"""A room's table in plain lines and in JSON."""

from collections.abc import Sequence
from typing import Any

from tuxedo.client.announcements import stakes_in_words
from tuxedo.client.snapshot import Snapshot
from tuxedo.kit import AUDIENCE, POT, Message, Section, money, sentences
from tuxedo.rooms.overview import Overview, Player
from tuxedo.text import replies
from tuxedo.text.json_replies import snapshot_as_json


def state_as_json(snapshot: Snapshot, now: Overview) -> dict[str, Any]:
    return snapshot_as_json(snapshot, snapshot.cents, snapshot.net) | {
        "stakes": [stake._asdict() for stake in snapshot.view.stakes],
        "purses": dict(snapshot.view.purses),
        "players": [
            {key: getattr(player, key) for key in ("name", "cents", "ready", "connected", "seated", "place")}
            for player in now.players
        ],
        "room": {"phase": now.phase, "round": now.played, "rounds": now.rounds, "turn": now.turn},
    }


def status(snapshot: Snapshot, now: Overview) -> list[str]:
    """The viewer's money, and what the table is waiting for."""
    viewer, options = snapshot.view.viewer, snapshot.options
    own = next((player for player in now.players if player.name == viewer), None)
    progress = f"Round {now.played + 1} of {now.rounds}" if now.phase == "playing" else ""
    if own:
        held = Message("You have {}", money(snapshot.cents, options.unit))
    else:
        held = Message(
            "{}", "; ".join(f"{it} {money(cents, now.unit)}" for it, cents in snapshot.purses.items())
        )
    # A leader has no purse, so each bet needs its owner's name.
    named = snapshot._replace(options=options._replace(purse=AUDIENCE)) if viewer == POT else snapshot
    line = sentences(progress, held, replies.bets_down(named))
    return list(filter(None, [line, *_waiting(snapshot, now, own)]))


def others_bets(snapshot: Snapshot, now: Overview) -> list[str]:
    if now.secret:
        return ["The others' bets are secret until the cards come."]
    others = [stake for stake in snapshot.view.stakes if stake not in snapshot.stakes]
    return [Message("Other bets: {}.", stakes_in_words(others, snapshot.options))] if others else []


def notes(sections: Sequence[Section]) -> list[str]:
    lines = []
    for heading, told, rows in sections:
        lines += [f"{heading}:", *(f"  {line}" for line in (*told, *map(", ".join, rows)))]
    return lines


def players(now: Overview) -> list[str]:
    in_order = [*now.standings, *(player for player in now.players if not player.place)]
    return [_player(player, now) for player in in_order] or ["Nobody has joined yet."]


def _player(player: Player, now: Overview) -> str:
    notes = ["ready"] * player.ready + ["away"] * (not player.connected)
    notes += ["waiting for a seat"] * (not player.seated and now.phase in ("open", "playing"))
    held = money(player.cents + player.staked, now.unit)
    return f"{f'{player.place}. ' * bool(player.place)}{', '.join([player.name, held, *notes])}."


def _waiting(snapshot: Snapshot, now: Overview, own: Player | None) -> list[str]:
    if now.phase == "podium":
        return [*players(now), f"Type {'ready' if own else 'start'} for another game."]
    if not (snapshot.open_offers() or snapshot.open_spots()):
        return [sentences(snapshot.options.prompt or snapshot.options.offers[0].closed)] if own else []
    late = [it.name for it in now.players if it.connected and it.seated and not (it.ready or it.regular)]
    if snapshot.view.viewer == POT and late and any(it.verb == "deal" for it in snapshot.open_offers()):
        return [f"Not yet ready: {', '.join(late)}.", *replies.question(snapshot)]
    if own and own.ready and not snapshot.options.locked:
        awaited = (
            "the host" if now.led or not late else ", ".join(late) if len(late) < 5 else f"{len(late)} more"
        )
        return [f"You are ready. Waiting for {awaited}."]
    return replies.question(snapshot)
