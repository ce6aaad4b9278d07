"""The experiment behind the page. This module is imported, and its work done, on the background thread."""

from collections.abc import Iterator, Sequence

import numpy as np

from tuxedo.analysis.bet import Bet
from tuxedo.kit.abreast import Array
from tuxedo.lab import lesson
from tuxedo.lab.charts import histogram, span
from tuxedo.lab.experiment import planned
from tuxedo.lab.results import PERCENTILES, Run
from tuxedo.lab.sessions import reports
from tuxedo.window.lab.picture import Fan, Line, Picture

SESSIONS = 40_000
_SAMPLES, _BINS = 10, 24


def pictures(
    bet: Bet, systems: Sequence[str], unit: int, bankroll: int, goal: int, rounds: int, seed: int
) -> Iterator[Picture | None]:
    """A fuller picture after each short stretch of work; `None` until there is one. Money is in cents."""
    dollars = unit / 100, bankroll / 100, goal / 100 or None
    for done, runs in reports(planned(bet, systems, *dollars, rounds, SESSIONS, seed), finals=False):
        if runs is None or runs.rounds < rounds:
            yield None
            continue
        low, high = span(runs)
        fans = tuple(_fan(run, low, high) for run in runs.values())
        steps = tuple(runs[systems[0]].path_rounds)
        yield Picture(fans, steps, low, high, lesson.terms(runs), lesson.summary(runs), done == 1)


def _fan(run: Run, low: int, high: int) -> Fan:
    heights = (run.paths_cents - low) / (high - low)
    bins = (heights[:, :-1] * _BINS).clip(0, _BINS - 1).astype(int)
    heaps = [(np.bincount(column, minlength=_BINS) / len(column)).tolist() for column in bins.T]
    heaps.append(histogram(*run.endings, low, high, _BINS).tolist())
    bands = np.percentile(heights, PERCENTILES, axis=0)
    return Fan(run.system, lesson.figures(run), _lines(bands), _lines(heights[:_SAMPLES]), heaps)


def _lines(heights: Array) -> tuple[Line, ...]:
    return tuple(map(tuple, heights.tolist()))
