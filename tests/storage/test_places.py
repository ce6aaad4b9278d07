"""Where the save lies. Nothing here opens one."""

from pathlib import Path

import platformdirs
import pytest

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
