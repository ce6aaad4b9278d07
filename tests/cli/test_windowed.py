"""The launcher with no console: all that stops it reaches a box. `.ci/programs` looks at the real boxes."""

import errno
import os
import signal
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import pytest

from terminal import script
from tuxedo import cli
from tuxedo.cli import arguments, windowed
from tuxedo.storage.paths import Paths
from tuxedo.storage.store import Store
from tuxedo.window import app, display, message_box


@pytest.fixture
def launch(monkeypatch, tmp_path):
    """Gives the status, and the words of each box."""

    def launch(*words):
        boxes = []
        with monkeypatch.context() as patch:
            patch.setattr(message_box, "show", lambda message, failed: boxes.append(message))
            patch.setattr(signal, "signal", lambda *_: None)
            patch.setattr(os, "environ", dict(os.environ))
            for stream in ("stdin", "stdout", "stderr"):
                patch.setattr(sys, stream, None)
            return windowed.main(list(words)), boxes

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return launch


def raising(error):
    def fail(*_):
        raise error

    return fail


def test_a_game_that_ends_well_shows_no_box(launch, monkeypatch, save):
    monkeypatch.setattr(app.App, "run", lambda self: print("a library's chatter", file=sys.stderr))
    assert launch("--no-show") == (0, [])
    assert save.exists()


def test_being_told_to_stop_shows_no_box(launch, monkeypatch):
    monkeypatch.setattr(cli, "_run", raising(KeyboardInterrupt()))
    assert launch() == (130, [])


def test_a_bad_flag(launch):
    assert launch("--colour") == (2, ["Unrecognized arguments: --colour: see tuxedo --help."])


def test_a_second_copy(launch, save):
    first = Store(Paths(save))
    first.load()
    status, (box,) = launch()
    first.close()
    assert (status, box.startswith("Another Tuxedo is playing")) == (1, True)


def test_a_newer_save_is_left_as_it_is(launch, save):
    save.write_text("format = 99\npot = 7")
    status, (box,) = launch()
    assert (status, "newer than this Tuxedo" in box, save.read_text()) == (1, True, "format = 99\npot = 7")


@pytest.mark.parametrize("command", arguments.COMMANDS)
def test_a_command_is_sent_to_a_console_and_never_run_unseen(launch, command, save):
    assert launch(command) == (
        2,
        [f"This launcher only opens the window: in a console, type tuxedo {command}."],
    )
    assert list(save.parent.iterdir()) == []


def test_with_no_display_it_does_not_play_in_text(launch, monkeypatch):
    monkeypatch.setattr(display, "_open_window", raising(display.NoDisplay()))
    monkeypatch.setattr(cli, "_play_in_text", raising(AssertionError()))
    assert launch() == (2, ["No window can be opened here: in a console, try tuxedo text."])


def test_help_and_the_version_are_answered(launch):
    assert launch("--version") == (0, [f"Tuxedo {version('tuxedo-casino')}"])
    assert launch("-h")[1][0].startswith("usage: tuxedo")


@pytest.mark.parametrize(
    "error",
    [
        ValueError("Zoë \udcff \0\nand a second line"),
        SystemExit(0),
        MemoryError(),
        FileNotFoundError(errno.ENOENT, "No such file"),
        OSError(errno.EPIPE, "Broken pipe"),
        OSError(errno.EINVAL, "Invalid argument"),
    ],
    ids=lambda error: type(error).__name__,
)
def test_a_crash_leaves_its_traceback_in_the_file_that_the_box_names(launch, monkeypatch, error):
    script("bet K 25")
    monkeypatch.setattr(app.App, "run", raising(error))
    status, (box,) = launch()
    assert (status, type(error).__name__ in box, box.replace("\n", "").isprintable()) == (1, True, True)
    assert "in _play_in_window" in Path(box.splitlines()[-1]).read_text(encoding="utf-8")
    assert script().last["pot_cents"] == 4975_00


def test_a_crash_with_nowhere_for_its_file_is_still_told(launch, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    monkeypatch.setattr(cli, "_run", raising(ValueError("the cause")))
    status, (box,) = launch()
    assert (status, "ValueError: the cause" in box, "could not be kept" in box) == (1, True, True)


def test_the_launcher_and_its_box_load_with_no_library_at_all():
    code = "import tuxedo.cli.windowed, tuxedo.window.message_box"
    root = Path(cli.__file__).parents[2]
    done = subprocess.run([sys.executable, "-S", "-c", code], cwd=root, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
def test_no_file_is_opened_in_the_place_of_a_closed_stream(tmp_path):
    code = (
        "from tuxedo import cli; from tuxedo.cli import windowed;"
        "cli._run = lambda args: (file := open('number', 'w')).write(str(file.fileno())); windowed.main([])"
    )
    subprocess.run(["sh", "-c", '"$0" -c "$1" <&- >&- 2>&-', sys.executable, code], cwd=tmp_path, check=True)
    assert int((tmp_path / "number").read_text()) > 2


def test_a_long_line_is_wrapped_to_fit_a_screen_and_loses_nothing():
    message = f"The save /{'long-name/' * 30}pot.toml cannot be read.\n\n  Use --practice."
    wrapped = message_box.wrapped(message)
    assert max(map(len, wrapped.splitlines())) <= 100
    assert "".join(wrapped.split()) == "".join(message.split())
    assert wrapped.endswith("\n\n  Use --practice.")
