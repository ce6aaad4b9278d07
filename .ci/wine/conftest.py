"""Tests that work the installed tuxedo.exe from outside Wine, as a player would. `.ci/windows` runs them."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

CHECKOUT = Path(os.environ["CHECKOUT"])


@pytest.fixture
def save():
    """Where an installed Tuxedo keeps its pot on Windows. Each test begins with none."""
    folder = CHECKOUT.parent / "AppData" / "Local" / "tuxedo"
    yield folder / "TUXEDO.SCR.toml"
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture
def start(save):
    started = []

    def start(*words, **options):
        command = ["wine", r".venv\Scripts\tuxedo.exe", *words]
        started.append(subprocess.Popen(command, cwd=CHECKOUT, **options))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()
