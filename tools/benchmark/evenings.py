"""The speed of solving evenings, and of a move in one."""

import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from tools.benchmark.measure import Measure, in_a_new_process
from tuxedo.engine.catalog import Catalog
from tuxedo.evenings import files, judging, season
from tuxedo.evenings.programme import Programme
from tuxedo.kit import Move
from tuxedo.session.session import Session
from tuxedo.storage.paths import Paths
from tuxedo.storage.settings import Preferences
from tuxedo.storage.store import Store

_PUNTO = {"table": "punto-banco", "rounds": files.MOST_ROUNDS}
_LARGEST = {"name": "Largest", "purse": 2500, "target": 5000, "chip": 25, "limit": 5000, "courses": [_PUNTO]}
_FINEST = _LARGEST | {"limit": 1125, "courses": [_PUNTO | {"rounds": 35}, {"table": "keno", "rounds": 65}]}
"""Keno's price and Banker's commission together bring it close to the most work that the solver accepts."""


def measures() -> list[Measure]:
    slowest, name = max((_cold(_season_document(name)), name) for name in season.ids())
    return [
        Measure(
            "Solve the season's slowest evening",
            f"{slowest * 1000:.0f} ms ({name})",
            "",
            "under 500 ms",
            slowest < 0.5,
        ),
        _large("Solve 100 rounds of 200 chips, with no limit", _LARGEST),
        _large("Solve the finest evening allowed", _FINEST),
        _move(),
    ]


def _large(name: str, document: dict[str, Any]) -> Measure:
    seconds = _cold(document)
    return Measure(name, f"{seconds:.1f} s", "", "under 10 s", seconds < 10)


def _season_document(name: str) -> dict[str, Any]:
    return files.to_document(season.evening(name, Catalog()))


def _cold(document: dict[str, Any]) -> float:
    return in_a_new_process(_seconds_to_solve, document)


def _seconds_to_solve(document: dict[str, Any]) -> float:
    """CPU time, with loading numpy and building the games' tables."""
    evening, start = files.from_document(document, "benchmark", Catalog()), time.thread_time()
    judging.par(evening)
    return time.thread_time() - start


def _move() -> Measure:
    """Wall time, since most of it is the wait for the disk."""
    with TemporaryDirectory() as folder:
        store = Store(Paths(Path(folder) / "save.toml"))
        with closing(Session(Catalog(), Preferences(None), store)) as session:
            session.open()
            attempt = Programme(session).begin(files.from_document(_LARGEST, "benchmark", session.catalog))
            seconds = []
            while not attempt.status.over:
                start = time.perf_counter()
                attempt.play(Move.bet("player", 25), Move("deal"))
                seconds.append(time.perf_counter() - start)
    late = median(seconds[-10:])
    return Measure(
        "A round of an evening, saved, late in 100",
        f"{late * 1000:.1f} ms",
        "",
        "under 16.7 ms",
        late < 1 / 60,
    )
