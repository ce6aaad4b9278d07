"""The lab's speed beside `simulate` and plain C, and its memory. Whole commands go by the wall clock."""

import json
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.benchmark.measure import Measure
from tuxedo import lab
from tuxedo.analysis.simulate import Simulation, simulate

_BETS = {
    "punto-banco": "player",
    "rouge-et-noir": "noir",
    "faro": "K",
    "keno": "ticket",
    "acey-ducey": "between",
}
_SIMULATED = 20_000
_COMMAND = "lab systems punto-banco player --system martingale --unit 10 --seed 1 --json"


def measures() -> Iterator[Measure]:
    ours = {table: _lab_speed(table, spot) for table, spot in _BETS.items()}
    for table, speed in ours.items():
        slow = _simulate_speed(table)
        baseline = f"`simulate`: {slow:,.0f}, so {speed / slow:,.0f}x"
        yield Measure(f"Lab, a martingale at `{table}`", _rate(speed), baseline, "50x", speed >= 50 * slow)
    if in_c := _c_speed():
        speed = ours["punto-banco"]
        baseline = f"C with no bets: {in_c / 1e6:.1f} million, or {in_c / speed:.1f}x"
        yield Measure("Lab, punto banco beside plain C", _rate(speed), baseline, "12x", 12 * speed >= in_c)

    (one, _), (two, _) = (_command(f"--goal 1200 --sessions 2000000 --cores {cores}") for cores in (1, 2))
    yield Measure("`lab systems` to a goal, whole command, one core", _rate(one), "", "3 million", one >= 3e6)
    yield Measure("The same on two cores", _rate(two), f"{two / one:.2f}x one core", "6 million", two >= 6e6)
    speed, megabytes = _command("--bankroll 1000000 --rounds 1000 --sessions 1000000 --cores 2")
    if megabytes:
        figure = f"{megabytes:.0f} MB, at {_rate(speed)}"
        yield Measure("A billion rounds, all processes' peaks added", figure, "", "300 MB", megabytes < 300)


def _rate(speed: float) -> str:
    return f"{speed / 1e6:.1f} million rounds/s"


def _lab_speed(table: str, spot: str) -> float:
    start = time.process_time()
    runs = lab.systems(table, spot, "martingale", sessions=100_000, seed=1)
    return runs.rounds_played / (time.process_time() - start)


def _simulate_speed(table: str) -> float:
    start = time.process_time()
    simulate(Simulation(table, {}, "demo", 1, _SIMULATED), cores=1)
    return _SIMULATED / (time.process_time() - start)


def _c_speed() -> float | None:
    """`None` without a compiler."""
    if not (compiler := shutil.which("cc")):
        return None
    with TemporaryDirectory() as folder:
        program = Path(folder) / "punto_banco"
        subprocess.run(
            [compiler, "-O2", "-o", program, Path(__file__).with_name("punto_banco.c")], check=True
        )
        speed, edge = map(float, subprocess.check_output([program]).split())
    assert abs(edge + 0.01235) < 0.001, "the baseline is not playing punto banco"
    return speed


def _command(options: str) -> tuple[float, float]:
    """Rounds a second, and megabytes; 0 for those where there is no /proc to ask."""
    words, peaks = f"{_COMMAND} {options}".split(), dict[int, int]()
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "tuxedo", *words], stdout=subprocess.PIPE) as child:
        while child.poll() is None:
            with suppress(OSError, IndexError):  # A process may end while it is being read.
                peaks |= dict(_peaks(child.pid))
            time.sleep(0.05)
        seconds, output = time.perf_counter() - start, child.communicate()[0]
    return json.loads(output)["rounds_played"] / seconds, sum(peaks.values()) / 1024


def _peaks(parent: int) -> Iterator[tuple[int, int]]:
    """The most kilobytes that a process has held, and each of its children."""
    children = Path(f"/proc/{parent}/task/{parent}/children").read_text().split()
    for pid in (parent, *map(int, children)):
        yield pid, int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0])
