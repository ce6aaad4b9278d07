"""What the window costs at rest, and its memory over a long evening. Reads /proc, so Linux only."""

import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tools.benchmark.measure import Measure, in_a_new_process

_IDLE_SECONDS = 10
_ROUNDS, _RESIZES = 10_000, 200
_TABLES = ("baccarat", "rouge-et-noir", "saloon", "keno", "acey-ducey")
_LAPS = 10


def measures() -> list[Measure]:
    with TemporaryDirectory() as folder:
        idle = _idle(Path(folder, "idle.toml"))
        peak, laps = in_a_new_process(_evening, Path(folder, "evening.toml"))
    early, late = max(laps[1:4]), max(laps[-3:])
    return [
        Measure("Idle at a table", f"{idle:.1%} of a core", "", "0.5% or less", round(idle, 6) <= 0.005),
        Measure("Peak memory at 720p", f"{peak:.0f} MB", "", "160 MB or less", peak <= 160),
        Measure(
            f"Memory after {_ROUNDS:,} demo rounds and {_RESIZES} resizes",
            f"{late:.0f} MB",
            f"{early:.0f} MB, early in the run",
            "flat: within 5%",
            late <= 1.05 * early,
        ),
    ]


def _idle(save: Path) -> float:
    """The real command, with its sound running on SDL's silent driver."""

    def cpu_seconds() -> float:
        stats = [(process / "stat").read_text() for process in (Path(f"/proc/{game.pid}"), _sound(game.pid))]
        ticks = (int(field) for stat in stats for field in stat.rpartition(")")[2].split()[11:13])
        return sum(ticks) / os.sysconf("SC_CLK_TCK")

    command = [sys.executable, "-m", "tuxedo", "--no-show", "--table", "saloon", "--save", str(save)]
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, env=os.environ | {"SDL_AUDIODRIVER": "dummy"}
    ) as game:
        time.sleep(4)
        before = cpu_seconds()
        time.sleep(_IDLE_SECONDS)
        used = cpu_seconds() - before
        game.terminate()
    return used / _IDLE_SECONDS


def _sound(window: int) -> Path:
    """The folder in /proc of the process that plays that one's sound, which is its only child."""
    statuses = Path("/proc").glob("[0-9]*/status")
    return next(it.parent for it in statuses if it.exists() and f"\nPPid:\t{window}\n" in it.read_text())


def megabytes(field: str, process: Path = Path("/proc/self")) -> float:
    lines = (process / "status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6


def _evening(save: Path) -> tuple[float, list[float]]:
    """The demo tours the five games with sound, count and odds on. Gives the peak, and each lap's end."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    from tools.driver import Driver
    from tuxedo.window.app import favour_frames

    save.write_text("pot = 1000000")
    driver, sizes, laps = Driver.saving(save, speed=5, cardcount=True, odds=True), Random(1), []
    favour_frames()
    driver.app.speaker.warm()
    driver.press("enter f2")
    stays = _LAPS * len(_TABLES)
    for _ in range(_LAPS):
        for table in _TABLES:
            driver.navigator.sit(table)
            for _ in range(_RESIZES // stays - 1):
                driver.resize((sizes.randrange(800, 1281), sizes.randrange(450, 721)))
            driver.resize((1280, 720))
            while driver.table.demo.rounds < _ROUNDS // stays:
                driver.app.tick(0.25)
        laps.append(megabytes("VmRSS"))
    sound = megabytes("RssAnon", _sound(os.getpid()))  # Its libraries are the window's, and counted there.
    return megabytes("VmHWM") + sound, [lap + sound for lap in laps]
