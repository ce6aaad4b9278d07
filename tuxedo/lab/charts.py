"""The picture of an experiment, drawn by matplotlib, which is the `plots` extra."""

from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from tuxedo.kit import Refusal, money, quoted
from tuxedo.kit.abreast import Array
from tuxedo.lab.lesson import figures, terms
from tuxedo.lab.results import PERCENTILES, Run, Runs

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

SAMPLES, BINS = 12, 40
_FORMATS = (".png", ".svg", ".pdf")
_BAND, _PATH = "#2f5fb3", "#30343b"


def check_chart(file: str | PathLike[str] | None) -> None:
    """Refuse now what could not be drawn later."""
    if file is not None and Path(file).suffix.lower() not in _FORMATS:
        raise Refusal(f"A chart's name ends in .png, .svg or .pdf, and {quoted(Path(file).name)} does not.")
    if file is not None and not Path(file).parent.is_dir():
        raise Refusal(f"There is no folder {quoted(str(Path(file).parent))} for the chart.")
    if find_spec("matplotlib") is None:
        raise Refusal('Charts need matplotlib: install it, or Tuxedo as "tuxedo-casino[plots]".')


def chart(runs: Runs, file: str | PathLike[str] | None = None) -> "Figure":
    """Sample paths inside percentile bands, and the final bankrolls. `file` may be PNG, SVG or PDF."""
    check_chart(file)
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context({"text.parse_math": False, "axes.spines.top": False, "axes.spines.right": False}):
        figure = Figure(figsize=(10, 1.2 + 2.6 * len(runs)), dpi=120, layout="constrained")
        figure.suptitle(f"{runs.title}\n{terms(runs)}; seed {runs.seed}", fontsize=11)
        rows = figure.subplots(len(runs), 2, sharex="col", sharey=True, squeeze=False, width_ratios=(3, 1))
        low, high = span(runs)
        for run, (left, right) in zip(runs.values(), rows, strict=True):
            _draw_paths(left, run, runs)
            right.stairs(100 * histogram(*run.endings, low, high), np.linspace(low, high, BINS + 1) / 100,
                         orientation="horizontal", fill=True, color=_BAND)  # fmt: skip
        left.set(xlabel="Rounds", ylim=(low / 100 - (high - low) / 4000, high / 100 + (high - low) / 4000))
        left.yaxis.set_major_formatter(lambda dollars, _: money(round(dollars * 100)))
        right.set_xlabel("Final bankrolls, % of sessions")
        figure.legend(*left.get_legend_handles_labels(), loc="outside lower center", ncols=5, frameon=False)
        if file is not None:
            try:
                figure.savefig(file)
            except OSError as error:
                why = error.strerror or error
                raise Refusal(f"The chart cannot be written to {quoted(Path(file).name)}: {why}.") from None
    return figure


def span(runs: Runs) -> tuple[int, int]:
    """In cents, a scale that suits every system. It leaves out the luckiest four sessions in a hundred."""
    low = min(int(run.paths_cents.min()) for run in runs.values())
    high = max(int(np.percentile(run.paths_cents.max(axis=1), 96)) for run in runs.values())
    reached = runs.goal_cents if runs.goal_cents and any(run.goal for run in runs.values()) else 0
    return low, max(high, reached, low + runs.unit_cents)


def histogram(cents: Array, counts: Array | None, low: int, high: int, bins: int = BINS) -> Array:
    """Shares, with whatever lies beyond the scale counted at its ends."""
    found, _ = np.histogram(cents.clip(low, high), bins, (low, high), weights=counts)
    shares: Array = found / found.sum()
    return shares


def _draw_paths(axes: "Axes", run: Run, runs: Runs) -> None:
    rounds, dollars = run.path_rounds, run.paths_cents / 100
    lowest, lower, median, upper, highest = np.percentile(dollars, PERCENTILES, axis=0)
    axes.fill_between(rounds, lowest, highest, color=_BAND, alpha=0.16, lw=0, label="9 sessions in 10")
    axes.fill_between(rounds, lower, upper, color=_BAND, alpha=0.34, lw=0, label="half of them")
    axes.plot(rounds, dollars[:SAMPLES].T, color=_PATH, lw=0.6, alpha=0.65)[0].set_label("single sessions")
    axes.plot(rounds, median, color=_BAND, lw=2.2, label="median")
    if runs.goal_cents:
        axes.axhline(runs.goal_cents / 100, color="#1b7546", ls="--", lw=1, label="goal")
    axes.set_title(f"{run.system}: {figures(run)}", loc="left", size=10)
    axes.margins(x=0)
