"""`tuxedo host`, which opens a room."""

import json
import sys
from argparse import Namespace
from contextlib import closing, suppress

import segno

from tuxedo.engine import house_rules
from tuxedo.engine.catalog import Catalog
from tuxedo.kit import Refusal, parse_amount
from tuxedo.rooms.plan import MOST_PURSE, Plan, find_table, for_a_class
from tuxedo.rooms.room import Room
from tuxedo.session.session import Session
from tuxedo.storage.paths import Paths
from tuxedo.storage.settings import Preferences
from tuxedo.web import addresses
from tuxedo.web.hosting import CANNOT_CONNECT, Hosting, Invitation

_SCORES_ARE_KEPT = "For each student's score, run: tuxedo results"


def run(args: Namespace) -> None:
    if args.json and not args.no_window:
        raise Refusal("--json is for a room with no window: add --no-window.")
    host = _Host(args)
    with suppress(KeyboardInterrupt), closing(host):
        if args.no_window or not _in_a_window(host, args):
            _without_a_window(host.start(), args.json)
    if host.trouble:
        raise host.trouble
    if not args.json:
        title, *rows = host.room.results().in_lines()
        # A class's window was on the projector, which now shows this terminal.
        is_projected = host.room.plan.evening and not args.no_window
        print(title, *[_SCORES_ARE_KEPT] if is_projected and host.room.is_saved else rows, sep="\n")
        if host.room.is_saved and not host.room.closed:
            print("The room is saved, and the same command opens it again.")


class _Host:
    """The room that the arguments ask for. A window may try again if it cannot listen at first."""

    def __init__(self, args: Namespace) -> None:
        self.catalog, self.paths, self._listen = Catalog(), Paths.chosen(args.save), args.listen
        self._url = addresses.guests_url(args.url) if args.url is not None else ""
        self._plan = _plan(args, self.catalog)
        self.practice = args.practice or args.seed is not None or args.deal is not None
        if args.listen is not None or args.no_window:
            addresses.where_to_listen(args.listen)  # A wrong call is refused before any file is touched.
        self.room = Room.open(self.catalog, self._plan, self.paths, self.practice)
        self.trouble: Refusal | None = None
        """Why the last try failed."""
        self._hosting: Hosting | None = None

    def start(self) -> Hosting:
        try:
            if self.trouble:
                self.room.release()
                self.room = Room.open(self.catalog, self._plan, self.paths, self.practice)
            listen = addresses.where_to_listen(self._listen, self.room.port)
            self._hosting, self.trouble = Hosting(self.room, listen, self._url).start(), None
        except Refusal as refusal:
            self.trouble = refusal
            raise
        for notice in self.room.notices:
            print(notice, file=sys.stderr)
        return self._hosting

    def close(self) -> None:
        if self._hosting:
            self._hosting.stop()
        self.room.release()


def _in_a_window(host: _Host, args: Namespace) -> bool:
    """`False` if there is no display. The session has the player's settings, and no store, so no pot."""
    from tuxedo.window.display import Display, NoDisplay

    preferences = Preferences(host.paths.settings, {"speech": True} if args.spoken else {}, not host.practice)
    kept = preferences.now
    try:
        display = Display(args.fullscreen, (kept.window_width, kept.window_height), kept.maximised)
    except NoDisplay:
        print("There is no display to open a window on, so the room opens without one.", file=sys.stderr)
        return False
    from tuxedo.window.app import App

    def start() -> Hosting:
        hosting = host.start()
        print(*_in_words(hosting.invitation), sep="\n", flush=True)
        return hosting

    App(display, Session(host.catalog, preferences), show=False, host=start).run()
    return True


def _plan(args: Namespace, catalog: Catalog) -> Plan | None:
    """`None` if nothing in particular is asked for."""
    if args.evening and (args.table or args.rule or args.purse or args.rounds):
        raise Refusal(
            "An evening has its own tables, rules, purse and rounds: with --evening, give no other."
        )
    evenings = [for_a_class(which, catalog) for which in args.evening]
    asked = {
        "evening": next(iter(evenings), None),
        "next_evenings": evenings[1:] or None,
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
