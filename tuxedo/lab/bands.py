"""The numbers behind a picture of an experiment, which the chart and the window's page both draw."""

from typing import NamedTuple

import numpy as np

from tuxedo.kit.abreast import Array
from tuxedo.lab.results import PERCENTILES, Run, Runs, recorded_paths, still_playing

_NEARLY_OVER = 0.01


class Bands(NamedTuple):
    """One system's bankrolls in cents, with a column for each of `rounds`."""

    rounds: list[int]
    """They stop once 99 sessions in 100 have ended and the percentiles move no more."""
    percentiles: Array
    """A row for each of `PERCENTILES`. The last column is `Run.percentiles_cents`."""
    playing: Array
    """The share of the sessions that have not ended in ruin, at the stop-loss or at the goal."""
    paths: Array
    """A row for each session whose path was recorded."""


def bands_of(run: Run) -> Bands:
    rounds, paths = recorded_paths(run)
    weights = _weights(paths[:, -1], *run.endings)
    playing = weights @ still_playing(run, paths) / weights.sum()
    percentiles = np.percentile(paths, PERCENTILES, axis=0, weights=weights, method="inverted_cdf")
    changing = (playing >= _NEARLY_OVER) | (percentiles != percentiles[:, -1:]).any(axis=0)
    shown = slice(np.flatnonzero(changing)[-1] + 2)
    percentiles = percentiles[:, shown]
    percentiles[:, -1] = list(run.percentiles_cents.values())
    return Bands(rounds[shown], percentiles, playing[shown], paths[:, shown])


def _weights(finals: Array, endings: Array, counts: Array) -> Array:
    """How many of all the sessions each recorded path stands for: its share of those that ended nearest it.

    Unweighted, the paths' median could lie at the goal while that of all the sessions lay at ruin.
    """
    distinct, which, alike = np.unique(finals, return_inverse=True, return_counts=True)
    nearest = ((distinct[:-1] + distinct[1:]) / 2).searchsorted(endings)
    weights: Array = (np.bincount(nearest, counts, len(distinct)) / alike)[which]
    return weights


def money_scale(bands: list[Bands], runs: Runs) -> tuple[int, int]:
    """In cents, a range that suits every system. It leaves out the luckiest four sessions in a hundred."""
    low = min(int(min(it.paths.min(), it.percentiles.min())) for it in bands)
    high = max(int(max(np.percentile(it.paths.max(axis=1), 96), it.percentiles.max())) for it in bands)
    reached = runs.goal_cents if runs.goal_cents and any(run.goal for run in runs.values()) else 0
    return low, max(high, reached, low + runs.unit_cents)


def histogram(cents: Array, counts: Array | None, low: int, high: int, bins: int) -> Array:
    """Shares, with whatever lies beyond the range counted at its ends."""
    found, _ = np.histogram(cents.clip(low, high), bins, (low, high), weights=counts)
    shares: Array = found / found.sum()
    return shares
