"""Experiments with betting systems and card counting. Whatever makes no sense raises `tuxedo.Refusal`."""

from collections.abc import Callable, Generator, Iterable, Mapping
from concurrent.futures import Executor
from contextlib import closing
from typing import Any, TypeVar

from tuxedo.analysis.bet import Bet, find_bet
from tuxedo.analysis.systems import SYSTEMS, Standing, System
from tuxedo.engine.catalog import Catalog
from tuxedo.lab.charts import chart
from tuxedo.lab.counting import Count, checked_count, run_count
from tuxedo.lab.effects import Removal, removal_effects
from tuxedo.lab.experiment import checked_experiment, whole_number
from tuxedo.lab.results import Run, Runs, SessionResult
from tuxedo.lab.sessions import run_sessions
from tuxedo.lab.wording import summary

__all__ = [
    "SYSTEMS",
    "Count",
    "Removal",
    "Run",
    "Runs",
    "SessionResult",
    "Standing",
    "System",
    "chart",
    "count",
    "removal",
    "summary",
    "systems",
]

_Result = TypeVar("_Result")


def systems(
    table: str,
    spot: str,
    systems: str | System | Iterable[str | System] | Mapping[str, str | System] = "flat",
    *,
    unit: float = 10,
    bankroll: float = 1000,
    goal: float | None = None,
    rounds: int = 100,
    sessions: int = 10_000,
    seed: int | None = None,
    rules: Mapping[str, Any] | None = None,
    cores: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[float, Runs | None], object] | None = None,
    finals: bool = True,
    stop_loss: float | None = None,
) -> Runs:
    """Play sessions of one bet under each system, all on the same cards. Amounts are dollars.

    `systems` are names and functions, or a dict that names them. The work is done in this process, unless
    `cores` asks for more or an `executor` is given. `progress` is told the share done and any results so far.
    With `finals` false there is no `final_cents` or `each_session`, which saves 24 bytes a session.
    `stop_loss` is the most that a session may lose: a stake that could lose more is cut down.
    """
    bet = _bet(table, spot, rules)
    experiment = checked_experiment(bet, systems, unit, bankroll, goal, rounds, sessions, seed, stop_loss)
    return _run_to_the_end(run_sessions(experiment, _cores(cores), executor, finals), progress)


def removal(table: str, spot: str, *, rules: Mapping[str, Any] | None = None) -> Removal:
    """The exact change in a bet's worth when one card of each rank leaves a fresh shoe."""
    return removal_effects(_bet(table, spot, rules))


def count(
    table: str,
    spot: str,
    tags: Iterable[float],
    trigger: float,
    shoes: int = 100_000,
    *,
    seed: int | None = None,
    rules: Mapping[str, Any] | None = None,
    cores: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[float, Count | None], object] | None = None,
) -> Count:
    """Bet a unit whenever the running count per 52 unseen cards reaches `trigger`. The tags go ace first."""
    experiment = checked_count(_bet(table, spot, rules), tags, trigger, shoes, seed)
    return _run_to_the_end(run_count(experiment, _cores(cores), executor), progress)


def _bet(table: str, spot: str, rules: Mapping[str, Any] | None) -> Bet:
    return find_bet(Catalog().find(str(table)), str(spot), rules or {})


def _cores(cores: int | None) -> int | None:
    return None if cores is None else whole_number(cores, "Cores", 100_000)


def _run_to_the_end(
    results: Generator[tuple[float, _Result | None], None, None],
    progress: Callable[[float, _Result | None], object] | None,
) -> _Result:
    with closing(results):
        for done, result in results:
            if progress:
                progress(done, result)
    assert result is not None
    return result
