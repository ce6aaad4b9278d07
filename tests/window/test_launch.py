"""What the real command loads before its first frame, and how it rests afterwards."""

import subprocess
import sys

import pygame
import pytest

from terminal import tuxedo
from tuxedo.window import app

TABLES = ("punto-banco", "rouge-et-noir", "saloon", "keno", "acey-ducey")
NOT_YET = {
    "bidi", "concurrent.futures", "email.parser", "fontpkg",
    "markdown_it", "multiprocessing", "numpy", "platformdirs", "rich", "tuxedo.analysis",
    "tuxedo.evenings", "tuxedo.text", "tuxedo.window.art.portraits", "tuxedo.window.screens.lobby",
    "tuxedo.window.sound.cues", "tuxedo.window.speech",
    "aiohttp", "segno", "tuxedo.rooms", "tuxedo.web", "tuxedo.window.room",
}  # fmt: skip
UNTIL_THE_FIRST_FRAME = """
import os, sys
sys.addaudithook(lambda event, details: event == "socket.bind" and os._exit(3))  # No port is opened.
from tuxedo.cli import main
from tuxedo.window import app

def report():
    print(*sys.modules, flush=True)
    os._exit(0)

app.favour_frames = report
main(sys.argv[1:])
"""


@pytest.mark.parametrize("table", TABLES)
def test_a_launch_to_a_table_imports_nothing_heavy_that_it_does_not_need(table):
    assert tuxedo("text", typed=[line for each in TABLES for line in (f"table {each}", "demo 5")]).status == 0
    command = [sys.executable, "-c", UNTIL_THE_FIRST_FRAME, "--no-show", "--table", table]
    loaded = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert "tuxedo.window.table.renderer" in loaded
    assert loaded & NOT_YET == set()


def test_a_launch_to_the_lobby_imports_none_of_the_pages_beyond_it():
    command = [sys.executable, "-c", UNTIL_THE_FIRST_FRAME, "--no-show"]
    loaded = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    pages = ("lobby", "table_list", "farewell", "instructions", "ledger", "settings")
    assert [page for page in pages if f"tuxedo.window.screens.{page}" in loaded] == ["lobby"]
    assert not loaded & {"markdown_it", "numpy", "tuxedo.text", "tuxedo.web"}
    assert not loaded & {"aiohttp", "segno", "tuxedo.rooms", "tuxedo.window.room"}


def test_input_ends_a_doze_at_the_next_poll_and_is_kept_for_the_frame(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.event.clear()
    naps = []
    monkeypatch.setattr(app.time, "sleep", naps.append)
    assert (app._woken(), len(naps)) == (False, 4)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
    assert (app._woken(), len(naps)) == (True, 5)
    assert [event.type for event in pygame.event.get()] == [pygame.KEYDOWN]
