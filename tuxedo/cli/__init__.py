"""The `tuxedo` command. A wrong call exits 2 and an unusable save or room 1, with one line on stderr.

The rest of Tuxedo is imported inside `main`, so that a Ctrl-C while it loads is as quiet as any other.
"""

from __future__ import annotations

import errno
import os
import re
import signal
import sys
from contextlib import closing, nullcontext, suppress
from typing import TYPE_CHECKING, Any

from tuxedo.cli import streams

if TYPE_CHECKING:
    from argparse import Namespace

    from tuxedo.session.session import Session

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)


def main(words: list[str] | None = None, windowed: bool = False) -> int:
    """`windowed` is for the launcher, which has no console: it may open the window, and nothing else."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads that we never use.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # It would search every installed package.
    streams.prepare()
    try:
        status = _status(sys.argv[1:] if words is None else words, windowed)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if windowed:
            raise  # No pipe or output is at fault, so it is a crash like any other.
        status = 0 if error.errno in _CLOSED_PIPE else 1
        if status:
            with suppress(OSError):
                print(f"Tuxedo has to stop: {error.strerror or error}.", file=sys.stderr)
        streams.discard_unwritten()
    return status


def _status(words: list[str], windowed: bool) -> int:
    from tuxedo.cli import arguments
    from tuxedo.kit.refusal import Refusal, Unavailable

    try:
        with suppress(arguments.HelpGiven):
            _run(arguments.parse(words, windowed))
    except Refusal as refusal:
        # A room's link may be quoted from the wrong place in a call, and its secret must stay out of logs.
        print(re.sub(r"(://\S*?#)[\w-]+", r"\1...", str(refusal)), file=sys.stderr)
        return 1 if isinstance(refusal, Unavailable) else 2
    return 0


def _run(args: Namespace) -> None:
    if args.command == "text":
        # A script reads the same words whatever its owner's setting.
        with closing(_session(args, {"spoken": args.spoken} if args.spoken or args.json else {})) as session:
            _play_in_text(session, args.json)
    elif args.command == "menu":
        from tuxedo.cli import menu

        print(menu.change(args.remove))
    elif args.command == "lab":
        from tuxedo.cli import lab

        lab.run(args)
    elif args.command == "host":
        from tuxedo.cli import host

        host.run(args)
    elif args.command == "join":
        from tuxedo.cli import join

        join.run(args)
    elif args.command:
        _report(args)
    elif args.version:
        from importlib.metadata import version

        from tuxedo.engine.catalog import DISTRIBUTION

        print(f"Tuxedo {version(DISTRIBUTION)}")
    else:
        _play_in_window(args)


def _session(args: Namespace, settings: dict[str, Any]) -> Session:
    from tuxedo.engine import house_rules
    from tuxedo.engine.catalog import Catalog
    from tuxedo.session.session import Session
    from tuxedo.session.start_options import StartOptions
    from tuxedo.storage.paths import Paths
    from tuxedo.storage.settings import Preferences
    from tuxedo.storage.store import Store

    paths = Paths.chosen(args.save)
    scripted = args.seed is not None or args.deal is not None
    practice = args.practice or scripted
    # A scripted game must come out the same for everyone, whatever house rules they keep.
    preferences = Preferences(paths.settings, settings | ({"rules": {}} if scripted else {}), not practice)
    opening = StartOptions(
        args.table or "", _words(args.deal), house_rules.parse(args.rule), args.evening or "", args.cup
    )
    catalog = Catalog()
    if args.evening:
        from tuxedo.evenings import programme

        programme.find(args.evening, catalog, solve=True)  # A bad one is refused before anything opens.
    if args.cup:
        from tuxedo.evenings.cup.draw import grade_named, read_code

        _ = grade_named(args.cup) or read_code(args.cup)
    return Session(catalog, preferences, None if practice else Store(paths), args.seed, opening)


def _play_in_text(session: Session, as_json: bool) -> None:
    from tuxedo.text import console

    console.play(session, as_json)


def _play_in_window(args: Namespace) -> None:
    from tuxedo.cli import letters

    chosen = letters.parse(args.letters)
    # Both, since with no display the run goes on in text.
    aloud = {"speech": True, "spoken": True} if args.spoken else {}
    with closing(_session(args, chosen.settings | aloud)) as session:
        from tuxedo.window.display import Display, NoDisplay

        try:
            kept = session.settings
            display = Display(args.fullscreen, (kept.window_width, kept.window_height), kept.maximised)
        except NoDisplay:
            if args.windowed:
                from tuxedo.kit import Refusal

                raise Refusal("No window can be opened here: in a console, try tuxedo text.") from None
            print("There is no display to open a window on, so Tuxedo plays in text.", file=sys.stderr)
            _play_in_text(session, as_json=False)
            return
        from tuxedo.window.app import App

        App(display, session, not (chosen.skip_show or args.no_show)).run()
        from tuxedo.text.replies import farewell

        print(*farewell(session), sep="\n")  # A window that is simply closed has shown no summary.


def _report(args: Namespace) -> None:
    from tuxedo.analysis.simulate import Simulation
    from tuxedo.cli import csv_output, reports
    from tuxedo.engine import house_rules
    from tuxedo.engine.catalog import Catalog
    from tuxedo.kit import Refusal
    from tuxedo.storage.paths import Paths

    catalog = Catalog()
    if args.command == "tables":
        reports.tables(catalog)
    elif args.command == "evenings":
        from tuxedo.cli import evenings

        evenings.report(catalog, Paths.chosen(args.save), args.which, args.json)
    elif args.command == "ledger":
        with csv_output.sent_to(args.csv) if args.csv else nullcontext():
            reports.ledger(catalog, Paths.chosen(args.save), bool(args.csv))
    elif args.command == "results":
        from tuxedo.cli import results

        results.report(Paths.chosen(args.save), args.earlier, args.csv, args.choices)
    elif args.table is None:
        if args.seen or args.rule:
            raise Refusal("--seen and --rule need a table: name one, as in tuxedo odds TABLE.")
        reports.ranking(catalog, args.json)
    else:
        listing, rules = catalog.find(args.table), house_rules.parse(args.rule)
        house_rules.changed(listing.table, rules)
        if args.command == "odds":
            reports.odds(listing, rules, _words(args.seen), args.json)
            return
        seed = int.from_bytes(os.urandom(4)) if args.seed is None else args.seed
        rounds = args.rounds or (1_000 if args.player == "coach" else 100_000)
        reports.simulation(
            listing, Simulation(listing.table.id, rules, args.player, seed, rounds), args.cores, args.json
        )


def _words(cards: str | None) -> list[str]:
    return (cards or "").replace(",", " ").split()
