"""Whatever goes wrong at whichever step of a write, the save is the old one or the new one, and says so."""

import errno
import os
import signal
import stat
import subprocess
import sys
from itertools import count
from types import SimpleNamespace

import pytest

from file_steps import fails, lay_out, steps
from support import TUXEDO, play, saved
from terminal import balances, files, script
from tuxedo.analysis.ledger import Ledger
from tuxedo.storage import disk, savefile
from tuxedo.storage.store import SaveError

BEFORE, AFTER = 4875_00, 4925_00
"""The evening's pot, before and after its next turn."""


def test_each_file_reaches_the_disk_before_the_next_step_relies_on_it(evening, save, opened):
    session, taken = opened("faro"), []
    with steps(save.parent, taken.append):
        play(session, "deal")
    journal = ["fsync", "replace", "fsync"]
    save_and_copy = ["fsync", "fsync", "replace", "replace", "fsync"]
    history = ["fsync", "unlink"]
    assert [step for step in taken if step in {*journal, *history}] == journal + save_and_copy + history


@pytest.mark.skipif(sys.platform == "win32", reason="needs fcntl")
@pytest.mark.parametrize(("system", "flushed"), [("linux", ["folder"]), ("darwin", ["folder", "drive"])])
def test_a_rename_is_flushed_as_the_system_needs(system, flushed, save, monkeypatch):
    assert flushes(system, save, monkeypatch) == ["staged", *flushed]


@pytest.mark.skipif(sys.platform == "win32", reason="needs fcntl")
def test_on_windows_the_file_is_flushed_again_under_its_new_name(save, monkeypatch):
    assert flushes("win32", save, monkeypatch) == ["staged", "file"]


def flushes(system, path, monkeypatch):
    done = []

    def fsync(descriptor):
        is_folder = stat.S_ISDIR(os.fstat(descriptor).st_mode)
        done.append("folder" if is_folder else "file" if path.exists() else "staged")

    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(os, "fsync", fsync)
    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", lambda _, command: done.append({51: "drive"}[command]))
    disk.write(b"pot = 1", path)
    return done


@pytest.mark.parametrize("lasting", [False, True], ids=["once", "from then on"])
def test_a_failure_at_any_step_leaves_the_move_both_shown_and_saved_or_neither(lasting, stored, save, opened):
    outcomes = set()
    for step in count():
        stored("faro")
        session, failure = opened("faro"), fails(step, None if lasting else step)
        with steps(save.parent, failure):
            try:
                play(session, "deal")
                pot = AFTER
            except SaveError as refusal:
                assert "no space left on device" in str(refusal)
                pot = BEFORE
        assert session.books.pot == savefile.decode(save.read_bytes())[0].pot == pot
        outcomes.add(pot)
        if pot == BEFORE:
            play(session, "deal")
            assert session.books.pot == AFTER, "a refused move must not change the next card"
        session.close()
        if not failure.spoiled:
            break
    assert outcomes == {BEFORE, AFTER}


@pytest.mark.parametrize("start", ["whole", "damaged", "edited", "deleted"])
def test_death_at_any_step_leaves_a_folder_that_opens_on_the_right_move(start, evening, save, tmp_path):
    damaged, moments = evening[:15].encode(), []
    if start == "deleted":
        save.unlink()
    elif start != "whole":
        save.write_bytes(damaged if start == "damaged" else evening.replace("4875.00", "9").encode())
    with steps(save.parent, lambda _: moments.append(files(save.parent))):
        script("deal")
    pots = []
    for number, moment in enumerate(moments):
        folder = tmp_path / str(number)
        lay_out(folder, moment)
        session = saved(folder / save.name, "faro")
        session.close()
        pots.append(session.books.pot)
        assert balances(session.books)
        assert Ledger(session.rounds()).net == session.books.net
        assert start == "deleted" or save.name in moment, "the save is never absent"
        assert start != "damaged" or damaged in files(folder).values()
    assert pots == sorted(pots)
    assert set(pots) == {"deleted": {5000_00}, "edited": {9_00, 59_00}}.get(start, {BEFORE, AFTER})


def test_a_failure_at_any_step_of_a_repair_keeps_the_damaged_file_and_the_good_copy(evening, paths):
    damaged = evening[:15].encode()
    for step in count():
        for path in paths.save.parent.iterdir():
            path.unlink()
        paths.save.write_bytes(damaged)
        paths.good.write_bytes(evening.encode())
        with steps(paths.save.parent, failure := fails(step)):
            first = script()
        assert first.status == 0 or (first.status, first.out, first.err.count("\n")) == (1, "", 1)
        assert script().last["pot_cents"] == BEFORE
        assert damaged in files(paths.save.parent).values()
        if not failure.spoiled:
            break


def test_ctrl_c_at_any_step_ends_with_a_summary_and_a_history_that_match_the_save(evening, save, opened):
    for step in count():
        for path in save.parent.iterdir():
            path.unlink()
        save.write_bytes(evening.encode())
        session, numbers = opened("faro"), count()

        def interrupt(_, step=step, numbers=numbers):
            if next(numbers) == step:
                signal.raise_signal(signal.SIGINT)

        try:
            with steps(save.parent, interrupt):
                play(session, "deal")
            break
        except KeyboardInterrupt:
            assert session.books.pot == savefile.decode(save.read_bytes())[0].pot == AFTER
            assert len(list(session.rounds())) == 1
        session.close()
    assert step > 8


def test_a_read_only_folder_is_said_plainly_and_the_save_stays_whole(evening, save, pauses):
    before = files(save.parent)
    with steps(save.parent, fails(0, code=errno.EACCES)):
        done = script("deal", "demo 5", "buy 10", "table keno", "count")
    assert [reply["ok"] for reply in done.replies] == [True, False, False, False, False, True]
    assert all("cannot be written (permission denied)" in reply["error"] for reply in done.replies[1:-1])
    assert {(reply["pot_cents"], reply["table"]) for reply in done.replies} == {(BEFORE, "faro")}
    assert files(save.parent) == before


def test_a_folder_where_not_even_the_lock_can_be_made_exits_1(save, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr("filelock.FileLock.acquire", refuse)
    done = script()
    assert (done.status, done.out, done.err.count("\n")) == (1, "", 1)
    assert "read-only file system" in done.err


@pytest.mark.skipif(sys.platform == "win32", reason="needs flock")
@pytest.mark.parametrize("code", [errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_folder_that_has_no_locks_is_refused_with_the_cause_and_a_cure(code, save, monkeypatch):
    def flock(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr("fcntl.flock", flock)
    done = script()
    assert (done.status, files(save.parent)) == (1, {})
    assert f"cannot be locked in {save.parent}" in done.err and "local drive with --save" in done.err


def test_a_history_that_cannot_be_written_is_said_once_and_the_pot_is_still_saved(evening, paths):
    paths.history.mkdir()
    done = script("deal", "deal")
    assert done.err.count("history") == 1
    assert script().last["pot_cents"] == done.last["pot_cents"] != BEFORE


def test_a_folder_that_cannot_be_synced_or_linked_in_is_no_trouble(evening, save, monkeypatch):
    def unsupported(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr("tuxedo.storage.disk._sync_name", unsupported)
    monkeypatch.setattr(os, "link", unsupported)
    save.write_bytes(b"format = 1")
    assert script("deal").last["pot_cents"] == AFTER
    assert files(save.parent)[f"{save.name}.damaged-1"] == b"format = 1"


@pytest.mark.skipif(sys.platform == "win32", reason="needs RLIMIT_FSIZE")
@pytest.mark.slow
def test_a_write_that_the_system_really_cuts_short_changes_nothing(evening, save):
    import resource

    before = files(save.parent)
    done = subprocess.run(
        [*TUXEDO, "text", "faro"],
        input="deal\n",
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200)),
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "cannot be written (file too large)" in done.stdout
    assert "loses" not in done.stdout
    assert files(save.parent) == before
