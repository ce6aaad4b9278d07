"""Tests that work `tuxedo` and `tuxedo-window` from outside, installed or built, on Linux or under Wine.

$PROGRAMS is their folder. `.ci/bundle` and `.ci/windows` run these, on a virtual screen.
"""

import os
import re
import shutil
import subprocess
import time
import tomllib
from pathlib import Path

import pytest

PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


def xdotool(*words):
    return subprocess.run(["xdotool", *words], capture_output=True, text=True, timeout=60).stdout


class Desktop:
    """A player's machine, with an empty home and nothing on its path."""

    def __init__(self, scratch):
        self.programs = Path(os.environ["PROGRAMS"])
        self.wine = (self.programs / "tuxedo.exe").exists()
        self.scratch, self.started = scratch, []
        if self.wine:
            self.env = dict(os.environ)
            self.home = Path(os.environ["WINEPREFIX"], "drive_c", "users", os.environ["USER"])
            self.save = self.home / "AppData/Local/tuxedo/TUXEDO.SCR.toml"
            self.entry = self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Tuxedo.lnk"
        else:
            self.home = scratch / "José's home"
            self.home.mkdir()
            self.env = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY") if name in os.environ}
            self.env |= {"HOME": self.home, "TMPDIR": self.home, "PATH": "/nowhere", "LANG": "C.UTF-8"}
            self.save = self.home / ".local/share/tuxedo/TUXEDO.SCR.toml"
            self.entry = self.home / ".local/share/applications/tuxedo-casino.desktop"

    def start(self, program, *words):
        command = ["wine", self.programs / f"{program}.exe"] if self.wine else [self.programs / program]
        self.started.append(subprocess.Popen([*command, *words], env=self.env, cwd=self.scratch, **PIPES))
        return self.started[-1]

    def tuxedo(self, *words, typed=""):
        """What the console program prints. It must succeed, and without complaint."""
        process = self.start("tuxedo", *words)
        out, err = process.communicate(typed.encode(), timeout=300)
        assert (process.returncode, err.decode()) == (0, "")
        return out.decode()

    def choose_from_the_menu(self):
        command = ["wine", "start", "/unix"] if self.wine else [shutil.which("gio"), "launch"]
        silent = dict.fromkeys(PIPES, subprocess.DEVNULL)
        subprocess.run([*command, self.entry], env=self.env, cwd=self.scratch, check=True, **silent)

    def windows(self):
        # xdotool's own search by name cannot read SDL's titles.
        shown = xdotool("search", "--onlyvisible", "--class", "").split()
        return {window for window in shown if xdotool("getwindowname", window) == "Tuxedo\n"}

    def press(self, keys, window=None):
        for each in [window] if window else self.windows():
            xdotool("windowfocus", each)
            xdotool("key", "--delay", "60", *keys.split())

    def until(self, condition, what, meanwhile=lambda: None):
        deadline = time.monotonic() + 120
        while not (result := condition()):
            assert time.monotonic() < deadline, f"Waited in vain for {what}."
            meanwhile()
            time.sleep(0.1)
        return result

    def arrive(self):
        """End the start-up show, and switch the cardcount, which writes the settings."""
        settings = self.save.with_name(f"{self.save.name}.settings")
        self.until(settings.exists, "the first key", lambda: (self.press("x F3"), time.sleep(0.3)))

    def leave(self):
        self.press("Escape Return")
        self.until(lambda: not self.windows(), "the window to close")

    def pot(self):
        return tomllib.loads(self.save.read_text(encoding="utf-8"))["pot"]

    def boxes(self):
        """The game's own window is never so low."""
        sizes = {each: xdotool("getwindowgeometry", "--shell", each) for each in self.windows()}
        return [each for each, size in sizes.items() if re.search(r"HEIGHT=[123]?\d\d\n", size)]

    def box(self, *words):
        """Start the launcher, wait for a box and close it. Gives the status and the words, from stderr."""
        process = self.start("tuxedo-window", *words)

        def still_there():
            assert process.poll() is None, f"It ended with no box: {process.communicate()}"

        (box,) = self.until(self.boxes, "a box", still_there)
        self.until(lambda: box not in self.windows(), "the box to close", lambda: self.press("Return", box))
        err = process.communicate(timeout=60)[1]
        return process.returncode, err.decode("cp1252" if self.wine else "utf-8")


@pytest.fixture
def desktop(tmp_path):
    desktop = Desktop(tmp_path)
    yield desktop
    for process in desktop.started:
        process.kill()
        process.wait()
    shutil.rmtree(desktop.save.parent, ignore_errors=True)
