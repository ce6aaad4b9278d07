"""The menu entry, the boxes and the sound, which an installed Tuxedo and a built one both have."""

import os
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path, PureWindowsPath


def test_the_menu_opens_the_game_and_a_second_copy_says_why_it_stops(desktop):
    assert "is in the menu" in desktop.tuxedo("menu")
    if not desktop.wine:
        assert subprocess.check_output(["desktop-file-validate", desktop.entry]) == b""
    desktop.choose_from_the_menu()
    desktop.arrive()
    status, said = desktop.box()
    assert (status, said.startswith("Another Tuxedo is playing")) == (1, True)
    desktop.leave()
    assert "is out of the menu" in desktop.tuxedo("menu", "--remove")
    assert (desktop.entry.exists(), desktop.pot()) == (False, 5000)


def test_a_crash_in_an_import_is_said_in_a_box_that_names_its_traceback(desktop):
    (library,) = desktop.programs.parent.glob("**/pydantic_core/_pydantic_core.*.[ps][yo]*")
    aside = library.rename(library.with_name("aside"))
    try:
        status, said = desktop.box()
    finally:
        aside.rename(library)
    assert (status, "pydantic_core" in said) == (1, True), said
    (file,) = desktop.home.rglob(PureWindowsPath(said.splitlines()[-1]).name)
    assert "Traceback" in file.read_text(encoding="utf-8")


def sound_processes(folder):
    """Those that were started in that folder."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # It has just ended, or is another user's.
            if (process / "cwd").samefile(folder) and b"sound.process" in (process / "cmdline").read_bytes():
                found.append(process)
    return found


def test_the_window_makes_sound_from_a_process_that_ends_with_it(desktop):
    recording = desktop.scratch / "sound.raw"
    desktop.env |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": recording.name}
    desktop.start("tuxedo-window", "--table", "faro")
    desktop.arrive()

    def bet_and_clear():
        time.sleep(1)  # After a stray letter, a table ignores the rest of the word until there is a pause.
        desktop.press("k z")

    desktop.until(lambda: recording.exists() and any(recording.read_bytes()), "sound", bet_and_clear)
    assert sound_processes(desktop.scratch)
    (window,) = desktop.windows()
    os.kill(int(subprocess.check_output(["xdotool", "getwindowpid", window])), signal.SIGKILL)
    desktop.until(lambda: not sound_processes(desktop.scratch), "the sound to end")
