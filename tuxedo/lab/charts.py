"""The picture of an experiment, drawn by matplotlib, which is the `plots` extra."""

from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from tuxedo.kit import Refusal, money, quoted
from tuxedo.lab.bands import Bands, bands_of, histogram, money_scale
from tuxedo.lab.results import Runs
from tuxedo.lab.wording import figures, terms

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_SAMPLES, _BINS = 12, 40
_FORMATS = (".png", ".svg", ".pdf")
_BAND, _PATH, _GOAL, _PLAYING = "#2f5fb3", "#30343b", "#1b7546", "#c0762b"


def check_chart(file: str | PathLike[str] | None) -> None:
    """Refuse now what could not be drawn later."""
    if file is not None and Path(file).suffix.lower() not in _FORMATS:
        raise Refusal(f"A chart's name ends in .png, .svg or .pdf, and {quoted(Path(file).name)} does not.")
    if file is not None and not Path(file).parent.is_dir():
        raise Refusal(f"There is no folder {quoted(str(Path(file).parent))} for the chart.")
    if find_spec("matplotlib") is None:
        raise Refusal('Charts need matplotlib: install it, or Tuxedo as "tuxedo-casino[plots]".')


def chart(runs: Runs, file: str | PathLike[str] | None = None) -> "Figure":
    """Paths in percentile bands, the share still playing, and final bankrolls. `file` is PNG, SVG or PDF."""
    check_chart(file)
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context({"text.parse_math": False, "axes.spines.top": False, "axes.spines.right": False}):
        figure = Figure(figsize=(10, 1.2 + 3.1 * len(runs)), dpi=120, layout="constrained")
        figure.suptitle(f"{runs.title}\n{terms(runs)}; seed {runs.seed}", fontsize=11)
        grid = figure.add_gridspec(2 * len(runs), 2, width_ratios=(3, 1), height_ratios=(4, 1) * len(runs))
        all_bands = [bands_of(run) for run in runs.values()]
        low, high = money_scale(all_bands, runs)
        edges, margin = np.linspace(low, high, _BINS + 1) / 100, (high - low) / 4000
        shares = [100 * histogram(*run.endings, low, high, _BINS) for run in runs.values()]
        for row, (run, bands) in enumerate(zip(runs.values(), all_bands, strict=True)):
            paths = figure.add_subplot(grid[2 * row, 0], ylim=(edges[0] - margin, edges[-1] + margin))
            paths.set_title(f"{run.system}: {figures(run)}", loc="left", size=10)
            _draw_paths(paths, bands, runs.goal_cents)
            finals = figure.add_subplot(grid[2 * row, 1], sharey=paths, xlim=(0, 1.05 * np.max(shares)))
            finals.stairs(shares[row], edges, orientation="horizontal", fill=True, color=_BAND)
            finals.tick_params(labelleft=False)
            finals.set_title("Final bankrolls, % of sessions", size=10)
            _draw_playing(figure.add_subplot(grid[2 * row + 1, 0], sharex=paths), bands)
        figure.legend(*paths.get_legend_handles_labels(), loc="outside lower center", ncols=5, frameon=False)
        if file is not None:
            try:
                figure.savefig(file)
            except OSError as error:
                why = error.strerror or error
                raise Refusal(f"The chart cannot be written to {quoted(Path(file).name)}: {why}.") from None
    return figure


def _draw_paths(axes: "Axes", bands: Bands, goal: int | None) -> None:
    rounds, (lowest, lower, median, upper, highest) = bands.rounds, bands.percentiles / 100
    axes.fill_between(rounds, lowest, highest, color=_BAND, alpha=0.16, lw=0, label="9 sessions in 10")
    axes.fill_between(rounds, lower, upper, color=_BAND, alpha=0.34, lw=0, label="half of them")
    samples = axes.plot(rounds, bands.paths[:_SAMPLES].T / 100, color=_PATH, lw=0.6, alpha=0.65)
    samples[0].set_label("single sessions")
    axes.plot(rounds, median, color=_BAND, lw=2.2, label="median")
    if goal:
        axes.axhline(goal / 100, color=_GOAL, ls="--", lw=1, label="goal")
    axes.yaxis.set_major_formatter(lambda dollars, _: money(round(dollars * 100)))
    axes.tick_params(labelbottom=False)


def _draw_playing(axes: "Axes", bands: Bands) -> None:
    axes.fill_between(bands.rounds, 100 * bands.playing, color=_PLAYING, alpha=0.6, lw=0)
    axes.set(xlabel="Rounds", ylabel="Still\nplaying", xlim=(0, bands.rounds[-1]), ylim=(0, 100))
    axes.set_yticks((0, 100), ("0%", "100%"))
    axes.locator_params("x", integer=True)
    axes.xaxis.set_major_formatter("{x:,.0f}")
