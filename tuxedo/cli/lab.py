"""`tuxedo lab`: each experiment is one call of `tuxedo.lab`, printed as tables, JSON or CSV."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any, TypeVar

from tuxedo import lab
from tuxedo.analysis.batches import usable_cores
from tuxedo.cli import lab_reports
from tuxedo.cli.lab_reports import interval_columns, print_csv
from tuxedo.cli.reports import print_table, progress_bar
from tuxedo.engine import house_rules
from tuxedo.engine.catalog import Catalog
from tuxedo.engine.figures import percent
from tuxedo.kit import Refusal, money, quoted
from tuxedo.lab.charts import check_chart

Result = TypeVar("Result")
_MOST_SESSIONS_IN_CSV = 1_000_000
"""Each is held in memory until the file is written."""


def run(args: Namespace) -> None:
    table = Catalog().find(args.table).table.id
    about = {"table": table, "spot": args.spot, "rules": house_rules.parse(args.rule)}
    {"systems": _systems, "removal": _removal, "count": _count}[args.experiment](args, about)


def _systems(args: Namespace, about: dict[str, Any]) -> None:
    if args.chart:
        check_chart(args.chart)
    if args.sessions_csv:
        _check_sessions_csv(args)
    names = ",".join(args.system or ["flat,martingale"])
    options = ("unit", "bankroll", "goal", "stop_loss", "rounds", "sessions", "seed")
    asked = {name: getattr(args, name) for name in options}
    experiment = partial(lab.systems, systems=names, finals=bool(args.sessions_csv), **about, **asked)
    _watch(experiment, args, partial(_tell_systems, args, about))


def _check_sessions_csv(args: Namespace) -> None:
    """Refuse now what could not be written after the wait."""
    if args.sessions > _MOST_SESSIONS_IN_CSV:
        raise Refusal(f"--sessions-csv takes up to {_MOST_SESSIONS_IN_CSV:,} sessions: ask for fewer.")
    if args.sessions_csv == "-":
        if args.json or args.csv:
            raise Refusal("With --json or --csv, give --sessions-csv the name of a file to write.")
        return
    path = Path(args.sessions_csv)
    if path.exists():
        raise Refusal(f"{quoted(path.name)} is already there: name a new file, or delete that one.")
    if not path.parent.is_dir():
        raise Refusal(f"There is no folder {quoted(str(path.parent))} for the sessions' CSV.")
    if args.chart and path.resolve() == Path(args.chart).resolve():
        raise Refusal("The chart and the sessions' CSV each need a file of their own.")


def _tell_systems(args: Namespace, about: dict[str, Any], runs: lab.Runs, complete: bool) -> None:
    if runs.unit_cents != round(args.unit * 100):
        print(
            f"This table sells tickets at set prices, so the unit is a ticket of {money(runs.unit_cents)}.",
            file=sys.stderr,
        )
    if args.sessions_csv:  # First, so that a reader who stops early, such as `head`, does not cost the file.
        print_csv(lab_reports.session_rows(runs), args.sessions_csv)
    if args.json:
        print(json.dumps(about | lab_reports.as_json(runs, complete)))
    elif args.csv:
        print_csv(lab_reports.system_rows(runs, complete))
    elif args.sessions_csv != "-":
        lab_reports.print_report(runs)
    if args.chart:
        lab.chart(runs, args.chart)


def _count(args: Namespace, about: dict[str, Any]) -> None:
    asked = {"tags": args.tags, "trigger": args.trigger}
    experiment = partial(lab.count, shoes=args.shoes, seed=args.seed, **about, **asked)
    _watch(experiment, args, partial(_tell_count, args, about | asked))


def _watch(experiment: Callable[..., Result], args: Namespace, tell: Callable[[Result, bool], None]) -> None:
    """Show progress. After Ctrl-C, tell what was done, and then leave as any interrupted command does."""
    latest: Result | None = None

    def note(done: float, so_far: Result | None) -> None:
        nonlocal latest
        latest = so_far
        show(done)

    try:
        with progress_bar("The lab", 1) as show:
            result = experiment(cores=args.cores or usable_cores(), progress=note)
    except KeyboardInterrupt:
        how_far = ": this is what was done" if latest else ", with nothing done"
        print(f"Stopped early{how_far}.", file=sys.stderr)
        if latest:
            tell(latest, False)
        raise
    tell(result, True)


def _removal(args: Namespace, about: dict[str, Any]) -> None:
    found = lab.removal(**about)
    ranks = list(zip(found.removal.items(), found.tags, strict=True))
    if args.json:
        print(json.dumps(about | found._asdict()))
        return
    if args.csv:
        print_csv([{"rank": rank, "removal": effect, "tag": tag} for (rank, effect), tag in ranks])
        return
    print(f"{found.label}: {percent(found.expected, 4)} from a fresh shoe.")
    rows = [(rank, percent(effect, 5), f"{tag:+}" if tag else "0") for (rank, effect), tag in ranks]
    print_table(("Card removed",), ("Change", "Tag"), rows)
    if not any(found.tags):
        print("This bet is worth the same whichever card is removed, so there is nothing to count.")
        return
    print("A tag is what you add to your count when you see that card.")
    print(f"These tags follow the changes with a correlation of {found.correlation:.2f}, where 1 is perfect.")
    if found.trigger is not None:
        print("The true count is your count for every 52 cards that you have not seen.")
        print(f"The changes suggest that the bet breaks even at a true count of about {found.trigger:.1f}.")
    spot = f'"{args.spot}"' if " " in args.spot else args.spot
    options = [f"--rule {rule}" for rule in args.rule] + [f"--tags={','.join(map(str, found.tags))}"]
    options.append(f"--trigger {ceil(found.trigger or 0)}")
    print("To try this count: tuxedo lab count", about["table"], spot, *options)


def _tell_count(args: Namespace, about: dict[str, Any], count: lab.Count, complete: bool) -> None:
    figures = count._asdict() | {"complete": complete}
    if args.json:
        print(json.dumps(about | figures))
        return
    if args.csv:
        del figures["edge_interval"]
        print_csv([figures | interval_columns("edge", count.edge_interval)])
        return
    rows = [
        ("Shoes", f"{count.shoes:,}"),
        ("Rounds", f"{count.rounds:,}"),
        ("Bets", f"{count.bets:,}"),
        ("Share of the rounds", f"{count.share:.2%}"),
        ("Edge on those bets", "no bet was made" if count.edge is None else percent(count.edge)),
    ]
    if count.edge_interval:
        rows.append(("95% confidence", " to ".join(map(percent, count.edge_interval))))
    rows.append(("Units a shoe", f"{count.units_per_shoe:+.4f}"))
    if count.error is not None:
        rows.append(("Its standard error", f"{count.error:.4f}"))
    print_table((f"Betting at a true count of {args.trigger:g} or more",), (f"seed {count.seed}",), rows)
    if count.edge_interval is None:
        print("There are too few shoes or bets to say how far off these figures may be: try more --shoes.")
