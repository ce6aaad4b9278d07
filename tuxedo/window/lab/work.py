"""The experiment behind the page. This module is imported, and its work done, on the background thread."""

from collections.abc import Callable, Iterator, Sequence

from tuxedo.analysis.bet import Bet
from tuxedo.engine.figures import likelihood
from tuxedo.kit import money
from tuxedo.kit.abreast import Array
from tuxedo.lab import wording
from tuxedo.lab.bands import Bands, bands_of, histogram, money_scale
from tuxedo.lab.experiment import checked_experiment
from tuxedo.lab.results import Run, Runs, margin
from tuxedo.lab.sessions import run_sessions
from tuxedo.window.lab.fan import Fan, Line, Picture
from tuxedo.window.lab.figures import Measured

SESSIONS = 40_000
_SAMPLES, _BINS = 10, 24


def pictures(
    bet: Bet,
    systems: Sequence[str],
    unit: int,
    bankroll: int,
    goal: int,
    rounds: int,
    stop_loss: int,
    seed: int,
) -> Iterator[Picture | None]:
    """A fuller picture after each short step of work; `None` until there is one. Money is in cents."""
    dollars = unit / 100, bankroll / 100, goal / 100 or None
    experiment = checked_experiment(bet, systems, *dollars, rounds, SESSIONS, seed, stop_loss / 100 or None)
    exact = ""
    for done, runs in run_sessions(experiment, finals=False):
        if runs is None or runs.rounds < rounds:
            yield None
            continue
        all_bands = [bands_of(run) for run in runs.values()]
        low, high = money_scale(all_bands, runs)
        fans = tuple(
            _fan(run, runs, bands, low, high) for run, bands in zip(runs.values(), all_bands, strict=True)
        )
        exact = exact or wording.exact_edge_in_words(runs)
        yield Picture(fans, low, high, wording.terms(runs), exact, wording.summary(runs), done == 1)


def _fan(run: Run, runs: Runs, bands: Bands, low: int, high: int) -> Fan:
    columns = [*((column, None) for column in bands.paths.T[:-1]), run.endings]
    histograms = [histogram(cents, counts, low, high, _BINS).tolist() for cents, counts in columns]
    heights = (_lines((cents - low) / (high - low)) for cents in (bands.percentiles, bands.paths[:_SAMPLES]))
    percentiles, samples = heights
    rounds, playing = tuple(bands.rounds), tuple(bands.playing.tolist())
    return Fan(run.system, tuple(_figures(run, runs)), rounds, playing, percentiles, samples, histograms)


def _figures(run: Run, runs: Runs) -> Iterator[Measured]:
    def measured(label: str, name: str, size: Callable[[float], str], step: float) -> Measured:
        within = margin(run, name, step)
        return Measured(label, size(abs(getattr(run, name))), "" if within is None else size(within))

    shares = [
        *[("Reached the goal", "goal")] * bool(runs.goal_cents),
        ("Ended ahead", "ahead"),
        *[("Hit the stop-loss", "stopped")] * bool(runs.stop_loss_cents),
        *[("Ruined", "ruin")] * bool(run.ruin or not runs.stop_loss_cents),
    ]
    for label, name in shares:
        yield measured(label, name, likelihood, 0.001)
    yield measured("Mean rounds", "mean_rounds", "{:,.1f}".format, 0.1)
    if run.edge is None:
        yield Measured("Staked", "nothing", "")
        return
    result = "gain" if run.edge > 0 else "loss"
    yield measured(f"Mean {result}", "mean_net_cents", lambda cents: money(round(cents), exact=True), 1)
    yield measured(f"{result.capitalize()} per $ staked", "edge", "{:.2%}".format, 0.0001)


def _lines(heights: Array) -> tuple[Line, ...]:
    return tuple(map(tuple, heights.tolist()))
