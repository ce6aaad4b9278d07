"""`tuxedo menu`, with the menu and the launcher in a scratch folder."""

import io
import shutil
import struct
import subprocess
import sys
import time
from types import SimpleNamespace

import platformdirs
import pygame
import pytest

from terminal import tuxedo
from tuxedo.cli import menu
from tuxedo.window.art import icon_files

pytestmark = pytest.mark.skipif(sys.platform not in ("linux", "win32"), reason="Tuxedo knows no menu here")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has desktop entries")
FOLDERS = [
    "plain",
    "My games",
    "Zoë's 日本",
    'a "b" $HOME `c`',
    "back\\slash\\n",
    "100% %f",
    "a=b",
    "#;&|<>~*?()",
]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    home = tmp_path / "José's home"
    monkeypatch.setattr(platformdirs, "user_data_path", lambda: home)
    monkeypatch.setattr(platformdirs, "user_applications_path", lambda: home / "applications")
    return home


@pytest.fixture
def built_in(tmp_path, monkeypatch):
    """Make this look like a built folder of that name, whose launcher leaves a mark beside itself."""

    def built_in(name):
        launcher = tmp_path / name / menu._LAUNCHER
        launcher.parent.mkdir()
        launcher.write_text('#!/bin/sh\n: >"$0.ran with $#"\n')
        launcher.chmod(0o755)
        monkeypatch.setattr(sys, "frozen", True, raising=False)
        monkeypatch.setattr(sys, "executable", str(launcher.with_name("tuxedo")))
        return launcher

    return built_in


def contents(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


def test_it_goes_in_once_and_comes_out_whole(built_in, home, save):
    built_in("Zoë's games")
    for _ in range(2):
        done = tuxedo("menu")
        assert (done.status, str(menu.files().entry) in done.out) == (0, True)
        assert contents(home) == set(menu.files())
    assert tuxedo("menu", "--remove") == (0, "Tuxedo is out of the menu. Your pot is kept.\n", "")
    assert tuxedo("menu", "--remove") == (0, "Tuxedo was not in the menu.\n", "")
    assert contents(home) == contents(save.parent) == set()


@on_linux
@pytest.mark.skipif(
    not (shutil.which("desktop-file-validate") and shutil.which("gio")),
    reason="needs desktop-file-utils and gio",
)
@pytest.mark.parametrize("folder", FOLDERS)
def test_the_entry_is_valid_and_starts_the_launcher_from_any_folder(folder, built_in):
    launcher = built_in(folder)
    assert tuxedo("menu").status == 0
    assert subprocess.check_output(["desktop-file-validate", menu.files().entry]) == b""
    subprocess.run(["gio", "launch", menu.files().entry], check=True)
    mark, deadline = launcher.with_name("tuxedo-window.ran with 0"), time.monotonic() + 30
    while not mark.exists():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@on_linux
@pytest.mark.parametrize("folder", ["two\nExec=lines", "latin \udce9"], ids=["a line break", "not UTF-8"])
def test_a_path_that_an_entry_cannot_hold_is_refused(folder, built_in, home):
    built_in(folder)
    done = tuxedo("menu")
    assert (done.status, done.err.count("\n"), "cannot name" in done.err) == (2, 1, True)
    assert not home.exists()


def test_a_missing_launcher_is_refused(built_in, home):
    built_in("games").unlink()
    assert tuxedo("menu") == (2, "", f"The launcher {menu._LAUNCHER} is missing: install Tuxedo again.\n")
    assert not home.exists()


def test_a_menu_that_cannot_be_written_is_named(built_in, home):
    built_in("games")
    home.mkdir()
    (home / "applications").touch()
    done = tuxedo("menu")
    assert (done.status, done.err.count("\n"), str(menu.files().entry) in done.err) == (2, 1, True)


def test_another_system_is_told_what_to_do(built_in, monkeypatch):
    launcher = built_in("games")
    monkeypatch.setattr(
        menu, "sys", SimpleNamespace(platform="darwin", frozen=True, executable=sys.executable)
    )
    done = tuxedo("menu")
    assert (done.status, done.err.endswith(f"make a shortcut to {launcher}.\n")) == (2, True)


def test_the_windows_icon_lists_pictures_of_the_sizes_that_it_says():
    data = icon_files.ico()
    *kind, count = struct.unpack_from("<HHH", data)
    sides = []
    for side, _, _, _, length, start in struct.iter_unpack("<BBxxHHII", data[6 : 6 + 16 * count]):
        sides.append(side or 256)
        assert pygame.image.load(io.BytesIO(data[start : start + length])).size == (sides[-1], sides[-1])
    assert (kind, sides, start + length) == ([0, 1], [16, 24, 32, 48, 64, 256], len(data))
