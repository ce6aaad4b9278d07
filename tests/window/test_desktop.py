"""The window among the desktop's others: its size, full screen, minimising, and a long history."""

import os
import shutil
import subprocess
import time
from types import SimpleNamespace

import pygame
import pytest

from support import TUXEDO
from tuxedo.storage.history import Round
from tuxedo.window.display import Display
from tuxedo.window.play.background import WORKER


def test_the_screen_saver_is_allowed(sit):
    pygame.display.init()
    pygame.display.set_allow_screensaver(False)
    sit("faro")
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize(("last", "fits"), [((900, 500), True), ((9000, 5000), False), ((10, 10), False)])
def test_the_last_size_is_used_where_it_still_fits(last, fits):
    window = Display(size=last).window
    assert (window.size == last) == fits
    window.destroy()


@pytest.mark.parametrize("desktop", [(1280, 720), (1366, 768), (1280, 800), (1024, 600)])
@pytest.mark.parametrize("filled_it_last_time", [False, True])
def test_on_a_small_screen_there_is_room_for_a_title_bar_and_a_task_bar(
    monkeypatch, desktop, filled_it_last_time
):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    window = Display(size=desktop if filled_it_last_time else (0, 0)).window
    assert (desktop[1] - window.size[1]) / 2 >= 48  # SDL centres it, and Windows' task bar is that high.
    window.destroy()


class NotchedMacWindow:
    """Its full screen lies below the notch, so it is shorter than the desktop."""

    DESKTOP, FULL = (1512, 982), (1512, 945)

    def __init__(self, size):
        self.size = self.windowed = size

    def set_fullscreen(self, desktop):
        self.size = self.FULL

    def set_windowed(self):
        self.size = self.windowed


@pytest.mark.parametrize("by_f11", [True, False])
def test_f11_leaves_a_full_screen_that_is_shorter_than_the_desktop(monkeypatch, by_f11):
    window, resized = NotchedMacWindow((1280, 720)), [pygame.Event(pygame.WINDOWSIZECHANGED)]
    monkeypatch.setattr("tuxedo.window.display._open_window", lambda *_: window)
    monkeypatch.setattr("tuxedo.window.display.sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [window.DESKTOP])
    display = Display()
    display.toggle_fullscreen() if by_f11 else window.set_fullscreen(desktop=True)
    display.follow(resized)
    assert (display.fullscreen, display.size) == (True, (1280, 720))
    display.toggle_fullscreen()
    display.follow(resized)
    assert (display.fullscreen, window.size) == (False, (1280, 720))


def test_minimised_the_demo_is_silent_and_nothing_is_drawn(sit, monkeypatch):
    driver, volumes, drawn = sit("faro", sound=True), [], []
    driver.press("f2")
    driver.post(pygame.WINDOWMINIMIZED)
    monkeypatch.setattr(driver.app.speaker, "set_volume", volumes.append)
    monkeypatch.setattr(driver.screen, "draw", drawn.append)
    driver.wait(5)
    assert (set(volumes), drawn) == ({0}, [])
    driver.post(pygame.WINDOWRESTORED)
    assert (volumes[-1], len(drawn)) == (0.7, 1)


def test_closing_the_ledger_stops_its_reading(sit, monkeypatch):
    driver, open_readers = sit("faro"), []

    def endless():
        open_readers.append(1)
        try:
            for _ in range(10**8):
                yield Round("faro", "faro", False, 100, 100, 0.0, "", "", "", "")
        finally:
            open_readers.pop()

    monkeypatch.setattr(driver.session, "rounds", endless)
    driver.press("f8 f8 f8 f1 f8")
    WORKER.submit(int).result(timeout=60)
    assert (driver.session.settings.sound, len(open_readers) <= 1) == (True, True)


@pytest.mark.slow
@pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "openbox", "wmctrl"))),
    reason="needs Xvfb and a window manager",
)
def test_under_a_window_manager_full_screen_and_maximising_come_back_as_they_were(save):
    started = []

    def start(*command, **options):
        started.append(subprocess.Popen(command, stderr=subprocess.DEVNULL, **options))
        return started[-1]

    def run(*command):
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60).stdout

    def becomes(size):
        for _ in range(600):
            if f"Geometry: {size}" in run("xdotool", "getactivewindow", "getwindowgeometry"):
                time.sleep(0.7)  # For the game to hear of it.
                return True
            time.sleep(0.1)
        return False

    def open_game():
        return start(*TUXEDO, "S*", "--table", "keno", env=env, stdout=subprocess.DEVNULL)

    try:
        screen = "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"
        server = start("Xvfb", "-displayfd", "1", *screen, stdout=subprocess.PIPE, text=True)
        env = os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}", "SDL_VIDEODRIVER": "x11"}
        start("openbox", env=env)
        while "Openbox" not in run("wmctrl", "-m"):
            assert started[-1].poll() is None
        game = open_game()
        assert becomes("1280x720")
        run("wmctrl", "-r", ":ACTIVE:", "-e", "0,-1,-1,1000,600")
        assert becomes("1000x600")
        for command, size in [
            (("wmctrl", "-r", ":ACTIVE:", "-b", "add,fullscreen"), "1600x1000"),
            (("xdotool", "key", "F11"), "1000x600"),
            (("wmctrl", "-r", ":ACTIVE:", "-b", "add,maximized_vert,maximized_horz"), "1600x9"),
            (("xdotool", "key", "F11"), "1600x1000"),
            (("xdotool", "key", "F11"), "1600x9"),
        ]:
            run(*command)
            assert becomes(size), command
        game.terminate()
        game.wait(60)
        open_game()
        assert becomes("1600x9")
        run("wmctrl", "-r", ":ACTIVE:", "-b", "remove,maximized_vert,maximized_horz")
        assert becomes("1000x600")
    finally:
        for process in reversed(started):
            process.terminate()
            process.communicate()
