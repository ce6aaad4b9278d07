"""Where the save lies. Nothing here opens one."""

import sys
from pathlib import Path
from types import SimpleNamespace

import platformdirs
import pytest
from platformdirs.macos import MacOS

from terminal import tuxedo
from tuxedo.storage import paths
from tuxedo.storage.paths import Paths


@pytest.fixture
def root(tmp_path, monkeypatch):
    """The folder that holds the `tuxedo` package, with no save named."""
    monkeypatch.delenv("TUXEDO_SAVE")
    monkeypatch.setattr(paths, "__file__", str(tmp_path / "tuxedo" / "storage" / "paths.py"))
    return tmp_path.resolve()


def test_from_a_checkout_the_save_is_in_its_saves_folder(root):
    (root / "pyproject.toml").touch()
    (root / "games").mkdir()
    assert Paths.chosen().save == root / "saves" / "TUXEDO.SCR.toml"


def test_when_installed_the_save_is_in_the_users_data_folder(root):
    folder = platformdirs.user_data_path("tuxedo", appauthor=False)
    assert Paths.chosen().save == folder.resolve() / "TUXEDO.SCR.toml"


def test_the_flag_beats_the_variable_which_beats_the_usual_place(save, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert Paths.chosen().save == save.resolve()
    assert Paths.chosen("mine.toml").save == tmp_path.resolve() / "mine.toml"
    assert Paths.chosen("~/mine.toml").save == Path.home().resolve() / "mine.toml"


def test_help_gives_the_path_as_it_is_spelled(tmp_path, monkeypatch):
    monkeypatch.setenv("TUXEDO_SAVE", str(path := tmp_path.resolve() / "100% café" / "pot.toml"))
    assert str(path) in tuxedo("--help").out
    assert not path.parent.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="a symbolic link stands in for the redirection")
def test_the_store_pythons_private_folder_is_named_even_before_the_first_game(root, monkeypatch):
    """Windows puts a folder that such a Python makes in AppData elsewhere, and only `realpath` shows it."""
    (private := root / "Packages" / "LocalCache").mkdir(parents=True)
    monkeypatch.setattr(paths, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: root / "tuxedo")
    monkeypatch.setattr(Path, "mkdir", lambda folder, **_: folder.exists() or folder.symlink_to(private))
    assert str(private / "TUXEDO.SCR.toml") in tuxedo("--help").out


@pytest.mark.skipif(sys.platform == "win32", reason="a Windows path is not an XDG one")
def test_xdg_data_home_moves_the_save_on_macos_as_on_linux(root, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(root))
    monkeypatch.setattr(platformdirs, "PlatformDirs", MacOS)
    assert Paths.chosen().save == root / "tuxedo" / "TUXEDO.SCR.toml"
