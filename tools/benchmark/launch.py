"""From starting the process to the first input that a table accepts, beside a bare pygame-ce window."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.benchmark.measure import Measure

_RUNS = 41
_TARGET = 4.5
_TABLES = ("punto-banco", "rouge-et-noir", "saloon", "keno", "acey-ducey")
_BARE = """
import os, pygame
pygame.display.init()
window = pygame.Window(size=(1280, 720), resizable=True)
window.get_surface().fill((0, 80, 40))
window.flip()
os._exit(0)
"""
# The real command. A key is pressed as the first frame is shown, and the run ends once it has been handled.
_TUXEDO = """
import os, sys
os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # As main does before it imports anything.
from tuxedo.window.app import App, Router, pygame

def tick(app, seconds, real=App.tick):
    real(app, seconds)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0, unicode="", scancode=0))

def handle(router, event, real=Router.handle):
    changed = real(router, event)
    return os._exit(0) if event.type == pygame.KEYDOWN else changed

App.tick, Router.handle = tick, handle
from tuxedo.cli import main
sys.exit(main(sys.argv[1:]) or 1)
"""


def measures() -> list[Measure]:
    with TemporaryDirectory() as folder:
        env = os.environ | {
            "TUXEDO_SAVE": str(Path(folder, "save.toml")),
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        played = "".join(f"table {table}\ndemo 5\n" for table in _TABLES)
        subprocess.run(
            [sys.executable, "-m", "tuxedo", "text"],
            input=played.encode(),
            env=env,
            capture_output=True,
            check=True,
        )
        commands = {"": [_BARE]} | {table: [_TUXEDO, "--no-show", "--table", table] for table in _TABLES}
        # Taking turns spreads any drift in the machine evenly; the first turn only warms the caches.
        turns = [{name: _seconds(words, env) for name, words in commands.items()} for _ in range(_RUNS + 1)]
    medians = {name: median(turn[name] for turn in turns[1:]) for name in commands}
    bare, slowest = medians.pop(""), max(medians, key=medians.__getitem__)
    ratio = medians[slowest] / bare
    figure = f"{medians[slowest] * 1000:.0f} ms, {ratio:.2f}x ({slowest})"
    return [
        Measure(
            "Launch to the slowest table",
            figure,
            f"{bare * 1000:.0f} ms, a bare window",
            f"{_TARGET}x or less",
            ratio <= _TARGET,
        )
    ]


def _seconds(words: list[str], env: dict[str, str]) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", *words], env=env, check=True)
    return time.perf_counter() - start
