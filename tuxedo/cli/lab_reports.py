"""An experiment with betting systems as tables, as JSON, and as rows of CSV."""

import csv
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from tuxedo import lab
from tuxedo.analysis.confidence import Interval
from tuxedo.cli import csv_output
from tuxedo.cli.reports import print_table
from tuxedo.engine.figures import percent
from tuxedo.kit import money
from tuxedo.lab.results import PERCENTILES, margin
from tuxedo.lab.wording import exact_edge_in_words, terms

_OUTCOMES = ("goal", "ruin", "ahead", "mean_net_cents", "mean_staked_cents", "edge")
_LENGTHS = ("stopped", "out_of_rounds", "mean_rounds", "median_rounds")
_SETTING = ("unit_cents", "bankroll_cents", "goal_cents", "rounds", "sessions", "seed")
_BESIDES = ("stop_loss_cents", "exact_edge")


class _Column(NamedTuple):
    figure: str
    heading: str
    as_words: Callable[[float], str]
    margin_as_words: Callable[[float], str]
    step: float
    """The last digit that is shown."""


def as_json(runs: lab.Runs, complete: bool) -> dict[str, Any]:
    figures = ("system", *_OUTCOMES, "rounds_played", *_LENGTHS, "deviation_rounds")
    tables = ("intervals", "percentiles_cents", "percentiles_rounds")
    results = [_picked(run, *figures, *tables) for run in runs.values()]
    return _picked(runs, *_SETTING, *_BESIDES, "rounds_played") | {"complete": complete, "results": results}


def system_rows(runs: lab.Runs, complete: bool) -> Iterator[dict[str, Any]]:
    """A spreadsheet finds a column by its place, so any new one goes at the end."""
    for run in runs.values():
        yield (
            _picked(run, "system", *_OUTCOMES, "rounds_played")
            | _intervals(run, _OUTCOMES)
            | {f"p{rank}_cents": cents for rank, cents in run.percentiles_cents.items()}
            | _picked(runs, *_SETTING)
            | {"complete": complete}
            | _picked(runs, *_BESIDES)
            | _picked(run, *_LENGTHS, "deviation_rounds")
            | _intervals(run, _LENGTHS)
            | {f"p{rank}_rounds": rounds for rank, rounds in run.percentiles_rounds.items()}
        )


def session_rows(runs: lab.Runs) -> Iterator[dict[str, Any]]:
    """Money is in dollars, as in a class's results."""
    for run in runs.values():
        for number, it in enumerate(run.each_session(), 1):
            cents = {"final": it.final_cents, "net": it.net_cents, "staked": it.staked_cents}
            row = {"system": run.system, "session": number, "ending": it.ending, "rounds": it.rounds}
            yield row | {name: f"{amount / 100:.2f}" for name, amount in cents.items()}


def interval_columns(name: str, interval: Interval | None) -> dict[str, float | None]:
    low, high = interval or (None, None)
    return {f"{name}_low": low, f"{name}_high": high}


def print_csv(rows: Iterable[Mapping[str, Any]], file: str = "-") -> None:
    first = next(rest := iter(rows))
    with csv_output.sent_to(file):
        writer = csv.DictWriter(sys.stdout, list(first))
        writer.writeheader()
        writer.writerow(first)
        writer.writerows(rest)


def print_report(runs: lab.Runs) -> None:
    print(f"{runs.title}: {terms(runs)}. Seed {runs.seed}.")
    share, tenths, whole = "{:.2%}".format, "{:,.1f}".format, "{:,.0f}".format

    def cents(figure: float, signed: bool = False) -> str:
        return money(round(figure), exact=True, signed=signed)

    outcomes = [
        *[_Column("goal", "Goal", share, share, 1e-4)] * bool(runs.goal_cents),
        *[_Column("stopped", "Stopped", share, share, 1e-4)] * bool(runs.stop_loss_cents),
        _Column("ruin", "Ruin", share, share, 1e-4),
        _Column("ahead", "Ahead", share, share, 1e-4),
        _Column("mean_net_cents", "Mean net", lambda figure: cents(figure, signed=True), cents, 1),
        _Column("mean_staked_cents", "Mean staked", cents, cents, 1),
        _Column("edge", "Per $ staked", percent, share, 1e-4),
    ]
    lengths = [
        _Column("mean_rounds", "Mean", tenths, tenths, 0.1),
        _Column("median_rounds", "Median", whole, whole, 1),
        _Column("deviation_rounds", "Std dev", tenths, tenths, 0.1),
        _Column("out_of_rounds", "Out of rounds", share, share, 1e-4),
    ]
    _print_with_margins("System", outcomes, runs)
    _print_with_margins("Rounds in a session", lengths, runs)
    finals = [(name, *map(money, run.percentiles_cents.values())) for name, run in runs.items()]
    print_table(("Final bankroll",), [f"{rank}th" for rank in PERCENTILES], finals)
    print("Each ± is a margin of error: 19 times in 20, the true figure is that close.")
    print("The final bankrolls are percentiles: 5% of sessions ended at or below the 5th.")
    if any(run.edge is not None and None in run.intervals.values() for run in runs.values()):
        print("Where a share or a mean has no ±, there is too little to go on: try more --sessions.")
    print(exact_edge_in_words(runs))
    print(lab.summary(runs))


def _print_with_margins(title: str, columns: list[_Column], runs: lab.Runs) -> None:
    rows = []
    for run in runs.values():
        figures, margins = [run.system], [""]
        for it in columns:
            value = getattr(run, it.figure)
            within = margin(run, it.figure, it.step) if it.figure in run.intervals else None
            figures.append("none" if value is None else it.as_words(value))
            margins.append("" if within is None else f"±{it.margin_as_words(within)}")
        rows += [figures, margins]
    print_table((title,), [it.heading for it in columns], rows, end="")


def _picked(source: object, *names: str) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


def _intervals(run: lab.Run, names: Iterable[str]) -> dict[str, float | None]:
    ends = (interval_columns(name, run.intervals[name]) for name in names)
    return {column: end for both in ends for column, end in both.items()}
