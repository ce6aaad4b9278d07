"""The experiment behind the page. This module is imported, and its work done, on the background thread."""

from collections.abc import Iterator, Sequence

from tuxedo.analysis.bet import Bet
from tuxedo.kit.abreast import Array
from tuxedo.lab import wording
from tuxedo.lab.bands import Bands, bands_of, histogram, money_scale
from tuxedo.lab.experiment import checked_experiment
from tuxedo.lab.results import Run
from tuxedo.lab.sessions import run_sessions
from tuxedo.window.lab.fan import Fan, Line, Picture

SESSIONS = 40_000
_SAMPLES, _BINS = 10, 24


def pictures(
    bet: Bet, systems: Sequence[str], unit: int, bankroll: int, goal: int, rounds: int, seed: int
) -> Iterator[Picture | None]:
    """A fuller picture after each short step of work; `None` until there is one. Money is in cents."""
    dollars = unit / 100, bankroll / 100, goal / 100 or None
    experiment = checked_experiment(bet, systems, *dollars, rounds, SESSIONS, seed)
    for done, runs in run_sessions(experiment, finals=False):
        if runs is None or runs.rounds < rounds:
            yield None
            continue
        all_bands = [bands_of(run, runs) for run in runs.values()]
        low, high = money_scale(all_bands, runs)
        fans = tuple(_fan(run, bands, low, high) for run, bands in zip(runs.values(), all_bands, strict=True))
        yield Picture(fans, low, high, wording.terms(runs), wording.summary(runs), done == 1)


def _fan(run: Run, bands: Bands, low: int, high: int) -> Fan:
    columns = [*((column, None) for column in bands.paths.T[:-1]), run.endings]
    histograms = [histogram(cents, counts, low, high, _BINS).tolist() for cents, counts in columns]
    heights = (_lines((cents - low) / (high - low)) for cents in (bands.percentiles, bands.paths[:_SAMPLES]))
    percentiles, samples = heights
    rounds, playing = tuple(bands.rounds), tuple(bands.playing.tolist())
    return Fan(run.system, wording.figures(run), rounds, playing, percentiles, samples, histograms)


def _lines(heights: Array) -> tuple[Line, ...]:
    return tuple(map(tuple, heights.tolist()))
