"""With no display, the command says so and plays in text."""

import sys

import pytest

from support import run


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
@pytest.mark.parametrize("driver", ["", "offscreen"])
def test_one_line_says_so_and_the_game_goes_on(monkeypatch, driver):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SDL_VIDEODRIVER", driver)
    done = run("MS", "--table", "faro", typed="bet K 10\n")
    assert done.stderr == "There is no display to open a window on, so Tuxedo plays in text.\n"
    assert (done.returncode, "$4,990.00" in done.stdout) == (0, True)
