"""`tuxedo host`, which opens a room."""

import json
import sys
from argparse import Namespace
from contextlib import suppress

import segno

from tuxedo.engine import house_rules
from tuxedo.engine.catalog import Catalog
from tuxedo.kit import Refusal, parse_amount
from tuxedo.rooms.plan import MOST_PURSE, Plan, find_table, for_a_class
from tuxedo.rooms.room import Room
from tuxedo.storage.paths import Paths
from tuxedo.web import addresses
from tuxedo.web.hosting import CANNOT_CONNECT, Hosting, Invitation


def run(args: Namespace) -> None:
    if args.json and not args.no_window:
        raise Refusal("--json is for a room with no window: add --no-window.")
    catalog, url = Catalog(), addresses.guests_url(args.url) if args.url is not None else ""
    plan = _plan(args, catalog)
    addresses.where_to_listen(args.listen)  # A wrong call is refused before any file is touched.
    practice = args.practice or args.seed is not None or args.deal is not None
    room = Room.open(catalog, plan, Paths.chosen(args.save), practice)
    with Hosting(room, addresses.where_to_listen(args.listen, room.port), url) as hosting:
        for notice in hosting.room_notices:
            print(notice, file=sys.stderr)
        with suppress(KeyboardInterrupt):
            _without_a_window(hosting, args.json)
    if not args.json:
        print(*room.results().in_lines(), sep="\n")
        if not (room.closed or practice):
            print("The room is saved, and the same command opens it again.")


def _plan(args: Namespace, catalog: Catalog) -> Plan | None:
    """`None` if nothing in particular is asked for."""
    if args.evening and (args.table or args.rule or args.purse or args.rounds):
        raise Refusal(
            "An evening has its own tables, rules, purse and rounds: with --evening, give no other."
        )
    asked = {
        "evening": args.evening and for_a_class(args.evening, catalog),
        "table": None if args.table is None else find_table(catalog, args.table).table.id,
        "rules": house_rules.parse(args.rule) or None,
        "purse": None if args.purse is None else parse_amount(args.purse, MOST_PURSE, "A guest's purse"),
        "rounds": args.rounds,
        "seed": args.seed,
        "deal": None if args.deal is None else args.deal.replace(",", " ").split(),
    }
    given = {name: value for name, value in asked.items() if value is not None}
    return Plan.model_validate(given) if given else None


def _without_a_window(hosting: Hosting, as_json: bool) -> None:
    invitation = hosting.invitation
    if as_json:
        print(json.dumps(invitation._asdict()), flush=True)
    else:
        segno.make_qr(invitation.link).terminal(sys.stdout, compact=True)
        print(*_in_words(invitation), "Ctrl-C stops the room.", sep="\n", flush=True)
    hosting.wait()


def _in_words(invitation: Invitation) -> list[str]:
    return [
        f"Guests scan the QR code, or open {invitation.link}",
        f"Or they go to {invitation.url} and type the code {invitation.code}",
        f"The shared screen, for a television or a projector: {invitation.screen_link}",
        f"Your own controls, which you should show nobody: {invitation.host_link}",
        CANNOT_CONNECT,
    ]
