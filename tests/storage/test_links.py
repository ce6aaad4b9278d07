"""Symbolic links and modes outlast every write, and a save that is moved and linked back loses nothing."""

import errno
import os
import stat
import sys
from contextlib import closing

import pytest

from support import CATALOG, play
from terminal import files, script, tuxedo
from tuxedo.session.session import Session
from tuxedo.storage.paths import Paths
from tuxedo.storage.settings import Preferences
from tuxedo.storage.store import Store

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links and modes")
ENDINGS = ["", ".good", ".history", ".settings", ".evenings", ".evenings.good"]


@pytest.fixture
def elsewhere(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    return tmp_path / "elsewhere"


def visit(trophy):
    """Write every file once. Returns the rounds, trophies and volume that were found, and the notices."""
    paths = Paths.chosen()
    with closing(Session(CATALOG, Preferences(paths.settings), Store(paths))) as session:
        session.open()
        found = len(list(session.rounds())), session.progress.now.trophies, session.settings.volume
        session.sit("keno")
        play(session, "demo 1")
        session.progress.change(trophies=(*found[1], trophy))
        session.change_settings(volume=found[2] - 1)
        return found, " ".join(session.notices)


def move_and_link(path, folder):
    path.symlink_to(path.rename(folder / path.name))


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_link_is_written_through(ending, save, elsewhere):
    visit("first")
    move_and_link(link := save.with_name(save.name + ending), elsewhere)
    before = link.read_bytes()
    assert visit("second") == ((1, ("first",), 6), "")
    assert link.is_symlink() and link.read_bytes() != before
    assert visit("third") == ((2, ("first", "second"), 5), "")


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_every_file_keeps_its_mode(mode, save):
    visit("first")
    paths = [save.with_name(save.name + ending) for ending in ENDINGS]
    for path in paths:
        path.chmod(mode)
    visit("second")
    assert {stat.S_IMODE(path.stat().st_mode) for path in paths} == {mode}


def test_a_new_good_copy_is_as_private_as_the_save(paths):
    paths.save.write_text("pot = 50")
    paths.save.chmod(0o600)
    script()
    assert stat.S_IMODE(paths.good.stat().st_mode) == 0o600


def test_a_damaged_file_behind_a_link_is_kept_as_it_was(paths, elsewhere):
    paths.settings.write_bytes(b"speed = fast")
    move_and_link(paths.settings, elsewhere)
    Preferences(paths.settings).change(speed=5)
    assert paths.settings.is_symlink()
    assert paths.beside("settings.damaged-1").read_bytes() == b"speed = fast"


def test_links_to_another_drive_outlast_a_new_pot(paths, elsewhere, monkeypatch):
    def within_a_drive(source, target, real=os.replace):
        if os.path.commonpath([source, target]) == str(elsewhere.parent):
            raise OSError(errno.EXDEV, os.strerror(errno.EXDEV))
        real(source, target)

    visit("first")
    for path in (paths.history, paths.good):
        move_and_link(path, elsewhere)
    rounds = paths.history.read_bytes()
    paths.save.unlink()
    for name in ("replace", "rename"):
        monkeypatch.setattr(os, name, within_a_drive)
    assert visit("second")[0][0] == 0
    assert paths.history.is_symlink() and paths.good.is_symlink()
    assert [old.read_bytes() for old in paths.save.parent.glob("*.old-*.history")] == [rounds]
    assert visit("third")[0][0] == 1


def test_a_save_that_is_moved_and_linked_back_is_found_by_the_reports_too(save, elsewhere):
    script("demo 3", table="keno")
    before = tuxedo("ledger")
    move_and_link(save, elsewhere)
    assert tuxedo("ledger") == before


def test_a_file_by_the_link_that_the_save_has_its_own_of_is_named(paths, elsewhere):
    visit("first")
    move_and_link(paths.save, elsewhere)
    (elsewhere / f"{paths.save.name}.evenings").write_text('format = 1\ntrophies = ["moved"]')
    left = files(paths.save.parent)[f"{paths.save.name}.evenings"]
    found, notice = visit("second")
    assert found == (1, ("moved",), 6)
    assert notice == f"{paths.save}.evenings is not in use, since the save has its own in {elsewhere}."
    assert paths.beside("evenings").read_bytes() == left
