"""`tuxedo lab`: each experiment is one call of `tuxedo.lab`, printed as tables, JSON or CSV."""

import csv
import json
import sys
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil
from typing import Any, TypeVar

from tuxedo import lab
from tuxedo.analysis.batches import usable_cores
from tuxedo.analysis.confidence import Interval
from tuxedo.cli import csv_output
from tuxedo.cli.reports import print_table, progress_bar
from tuxedo.engine import house_rules
from tuxedo.engine.catalog import Catalog
from tuxedo.engine.figures import percent
from tuxedo.kit import money
from tuxedo.lab.charts import check_chart
from tuxedo.lab.results import PERCENTILES
from tuxedo.lab.wording import terms

Result = TypeVar("Result")
_FIGURES = ("system", "goal", "ruin", "ahead", "mean_net_cents", "mean_staked_cents", "edge", "rounds_played")


def run(args: Namespace) -> None:
    table = Catalog().find(args.table).table.id
    about = {"table": table, "spot": args.spot, "rules": house_rules.parse(args.rule)}
    {"systems": _systems, "removal": _removal, "count": _count}[args.experiment](args, about)


def _systems(args: Namespace, about: dict[str, Any]) -> None:
    if args.chart:
        check_chart(args.chart)
    names = ",".join(args.system or ["flat,martingale"])
    asked = {name: getattr(args, name) for name in ("unit", "bankroll", "goal", "rounds", "sessions", "seed")}
    experiment = partial(lab.systems, systems=names, finals=False, **about, **asked)
    _watch(experiment, args, partial(_tell_systems, args, about))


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


def _tell_systems(args: Namespace, about: dict[str, Any], runs: lab.Runs, complete: bool) -> None:
    if runs.unit_cents != round(args.unit * 100):
        print(f"Bets here are tickets, so the unit is one of {money(runs.unit_cents)}.", file=sys.stderr)
    keys = ("unit_cents", "bankroll_cents", "goal_cents", "rounds", "sessions", "seed")
    setting = {key: getattr(runs, key) for key in keys} | {"complete": complete}
    if args.json:
        results = [_run_as_json(run) for run in runs.values()]
        print(json.dumps(about | setting | {"rounds_played": runs.rounds_played, "results": results}))
    elif args.csv:
        _print_csv([_run_as_row(run) | setting for run in runs.values()])
    else:
        _print_systems(runs)
    if args.chart:
        lab.chart(runs, args.chart)


def _run_as_json(run: lab.Run) -> dict[str, Any]:
    return {name: getattr(run, name) for name in (*_FIGURES, "intervals", "percentiles_cents")}


def _run_as_row(run: lab.Run) -> dict[str, Any]:
    row = {name: getattr(run, name) for name in _FIGURES}
    for name, interval in run.intervals.items():
        row |= _ends(name, interval)
    return row | {f"p{rank}_cents": cents for rank, cents in run.percentiles_cents.items()}


def _print_systems(runs: lab.Runs) -> None:
    print(f"{runs.title}: {terms(runs)}. Seed {runs.seed}.")
    share, cents = "{:.2%}".format, lambda figure: money(round(figure), exact=True)
    columns: dict[str, tuple[str, Callable[[float], str], Callable[[float], str]]] = {
        "goal": ("Goal", share, share),
        "ruin": ("Ruin", share, share),
        "ahead": ("Ahead", share, share),
        "mean_net_cents": ("Mean net", lambda figure: money(round(figure), exact=True, signed=True), cents),
        "mean_staked_cents": ("Mean staked", cents, cents),
        "edge": ("Per $ staked", percent, share),
    }
    if runs.goal_cents is None:
        del columns["goal"]
    rows = []
    for run in runs.values():
        figures, margins = [run.system], [""]
        for name, (_, figure, margin) in columns.items():
            value, interval = getattr(run, name), run.intervals[name]
            figures.append("no bet" if value is None else figure(value))
            margins.append(f"±{margin(max(value - interval[0], interval[1] - value))}" if interval else "")
        rows += [figures, margins]
    print_table(("System",), [heading for heading, *_ in columns.values()], rows, end="")
    finals = [(name, *map(money, run.percentiles_cents.values())) for name, run in runs.items()]
    print_table(("Final bankroll",), [f"{rank}th" for rank in PERCENTILES], finals)
    print("Each ± is for 95% confidence. The final bankrolls are percentiles.")
    if any(run.edge is not None and None in run.intervals.values() for run in runs.values()):
        print("Where a figure has no ±, there is too little to go on: try more --sessions.")
    print(lab.summary(runs))


def _removal(args: Namespace, about: dict[str, Any]) -> None:
    found = lab.removal(**about)
    ranks = list(zip(found.removal.items(), found.tags, strict=True))
    if args.json:
        print(json.dumps(about | found._asdict()))
        return
    if args.csv:
        _print_csv([{"rank": rank, "removal": effect, "tag": tag} for (rank, effect), tag in ranks])
        return
    print(f"{found.label}: {percent(found.expected, 4)} from a fresh shoe.")
    rows = [(rank, percent(effect, 5), f"{tag:+}" if tag else "0") for (rank, effect), tag in ranks]
    print_table(("Card removed",), ("Change", "Tag"), rows)
    if not any(found.tags):
        print("No rank's leaving changes this bet, so there is nothing to count.")
        return
    print(f"The tags follow the changes with a correlation of {found.correlation:.2f}.")
    if found.trigger is not None:
        print(f"If the changes added up, the bet would break even at a true count of {found.trigger:.1f}.")
    spot = f'"{args.spot}"' if " " in args.spot else args.spot
    options = [f"--rule {rule}" for rule in args.rule] + [f"--tags={','.join(map(str, found.tags))}"]
    options.append(f"--trigger {ceil(found.trigger or 0)}")
    print("To find out: tuxedo lab count", about["table"], spot, *options)


def _tell_count(args: Namespace, about: dict[str, Any], count: lab.Count, complete: bool) -> None:
    figures = count._asdict() | {"complete": complete}
    if args.json:
        print(json.dumps(about | figures))
        return
    if args.csv:
        del figures["edge_interval"]
        _print_csv([figures | _ends("edge", count.edge_interval)])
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


def _ends(name: str, interval: Interval | None) -> dict[str, float | None]:
    low, high = interval or (None, None)
    return {f"{name}_low": low, f"{name}_high": high}


def _print_csv(rows: Sequence[Mapping[str, Any]]) -> None:
    with csv_output.sent_to("-"):
        writer = csv.DictWriter(sys.stdout, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
