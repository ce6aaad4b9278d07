"""The real command, on a real X server, worked by xdotool."""

import os
import shutil
import signal
import subprocess
import time
import tomllib

import pytest

from support import TUXEDO, replies, run

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@pytest.fixture(scope="module")
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x840x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


class Player:
    def __init__(self, display, save, *words):
        # The sound driver is left to SDL, which on a server finds no device.
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
        self.env, self.save = inherited | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}, save
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.game = subprocess.Popen([*TUXEDO, *words], env=self.env, text=True, **pipes)

    def arrive(self):
        self.until(self.save.exists)
        self.xdotool(
            "search",
            "--sync",
            "--all",
            "--onlyvisible",
            "--pid",
            self.game.pid,
            "--class",
            "",
            "windowfocus",
            "--sync",
        )
        return self

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True, timeout=60)

    def keys(self, keys):
        self.xdotool("key", *keys.split())

    def until(self, condition):
        for _ in range(1200):
            if condition():
                return
            time.sleep(0.05)
        pytest.fail("the window never got there")

    def played(self):
        history = self.save.with_name(f"{self.save.name}.history")
        return [line.split("\t")[0] for line in history.read_text().splitlines()] if history.exists() else []

    def ending(self):
        out, err = self.game.communicate(timeout=60)
        return self.game.returncode, "Pot now" in out, err


@pytest.fixture
def player(display, save):
    players = []
    yield lambda *words: players.append(Player(display, save, *words)) or players[-1].arrive()
    for each in players:
        each.game.kill()
        each.game.communicate()


def test_a_round_of_each_game_is_played_and_the_pot_is_kept(player, save):
    window = player()
    # On gaining the focus SDL reads the keys that are held then, so no Alt may be sent until it has.
    window.keys("x F3")
    window.until(save.with_name(f"{save.name}.settings").exists)
    window.keys("1 Up Up alt+9 b Down Down Return 1 0 Return p KP_Enter F9 2")
    window.xdotool("mousemove", 244, 540, "click", 1, "mousemove", 1214, 700, "click", 1)
    window.keys("F9 3 k Return F9 4 q Return F9 5 Return b")
    window.until(lambda: "between" in save.read_text())
    time.sleep(1)  # A new question ignores Enter for a moment.
    window.keys("Return Escape Escape Return")
    assert window.ending() == (0, True, "")
    assert window.played() == ["baccarat", "rouge-et-noir", "faro", "keno", "acey-ducey"]
    pot = tomllib.loads(save.read_text())["pot"]
    assert replies(run("text", "--json"))[0]["pot_cents"] == round(pot * 100) != 5000_00


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_window_cleanly(player, save, ending):
    window = player("m*", "--table", "faro")
    window.keys("k")
    window.until(lambda: "pot = 4975.00" in save.read_text())
    window.game.send_signal(ending)
    assert window.ending() == (0, True, "")
