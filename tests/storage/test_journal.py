"""Whenever Tuxedo dies, and whatever holds its files, the history's rounds add up to the net."""

import errno
import os
from itertools import count
from pathlib import Path

import pytest

from file_steps import fails, lay_out, steps
from support import play, saved
from terminal import files, script
from tuxedo.storage.paths import Paths
from tuxedo.storage.store import SaveError, Store


def agree(save):
    """The ledger's rounds before the save is opened again, which must be those after, and be all of them."""
    books, entries, _ = Store(Paths(save)).peek()
    before = list(entries)
    session = saved(save)
    session.close()
    assert list(session.rounds()) == before
    assert sum(entry.gain for entry in before) == books.net == session.books.net
    assert not Paths(save).journal.exists()
    return len(before)


def each_moment(folder, action):
    moments = []
    with steps(folder, lambda _: moments.append(files(folder))):
        action()
    return [*moments, files(folder)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.slow
def test_death_at_any_step_of_a_move_or_of_the_recovery_loses_and_repeats_no_round(
    encoding, paths, opened, tmp_path
):
    session, folders, counts = opened("keno"), (tmp_path / str(number) for number in count()), set()
    play(session, "demo 1")
    paths.history.write_bytes(paths.history.read_text("utf-8").encode(encoding))
    for moment in each_moment(paths.save.parent, lambda: play(session, "demo 3")):
        lay_out(first := next(folders), moment)
        for again in each_moment(first, lambda first=first: saved(first / paths.save.name).close()):
            lay_out(second := next(folders), again)
            counts.add(agree(second / paths.save.name))
    assert counts == {1, 4}


@pytest.mark.parametrize("lasting", [False, True], ids=["once", "from then on"])
def test_a_failure_at_any_step_loses_no_round_and_records_none_that_was_refused(lasting, save, opened):
    rounds = 0
    for step in count():
        session, failure = opened("keno"), fails(step, None if lasting else step)
        with steps(save.parent, failure):
            before = session.books
            try:
                play(session, "demo 2")
            except SaveError:
                assert session.books == before
            else:
                rounds += 2
        play(session, "buy 1", "demo 1")
        session.close()
        rounds += 1
        assert agree(save) == rounds
        if not failure.spoiled:
            break


def deny(monkeypatch, blocked):
    """Denies each open, replace and unlink for which `blocked` is true of a path, as Windows does."""

    def guarded(real):
        def call(*args, **options):
            if any(blocked(path) for path in args if isinstance(path, Path) and path.exists()):
                raise PermissionError(errno.EACCES, "Access is denied")
            return real(*args, **options)

        return call

    for name in ("open", "replace", "unlink"):
        monkeypatch.setattr(Path, name, guarded(getattr(Path, name)))


def test_a_scanner_that_holds_every_file_for_a_while_costs_nothing(paths, pauses, monkeypatch):
    script("demo 1", table="keno")
    held_until = {}

    def scanning(path):
        """Whatever is touched is first held for 30 ms."""
        if path.parent != paths.save.parent:
            return False
        now = sum(pauses)
        if now > held_until.get(path, -1) + 0.1:
            held_until[path] = now + 0.03
        return now < held_until[path]

    with monkeypatch.context() as patch:
        deny(patch, scanning)
        done = script(*["demo 1"] * 10, table="keno")
        session = saved(paths.save)
        session.change_settings(volume=2)
        assert len(list(session.rounds())) == 11
        session.close()
    assert (done.err, {reply["ok"] for reply in done.replies}, session.notices) == ("", {True}, [])
    assert sum(pauses) > 0.3
    assert paths.good.read_bytes() == paths.save.read_bytes()
    assert not list(paths.save.parent.glob("*.tmp"))
    assert agree(paths.save) == 11


def test_the_wait_for_a_file_is_bounded(evening, paths, opened, pauses, monkeypatch):
    session = opened("faro")
    deny(monkeypatch, paths.save.__eq__)
    with pytest.raises(SaveError, match="access is denied"):
        play(session, "deal")
    assert sum(pauses) == pytest.approx(0.5)


def test_a_good_copy_that_falls_behind_is_said_once_and_rewinds_nothing(
    evening, paths, opened, pauses, monkeypatch
):
    session = opened("faro")
    with monkeypatch.context() as patch:
        deny(patch, paths.good.__eq__)
        play(session, "deal", "deal")
    [notice] = session.take_notices()
    assert "its good copy cannot be written (access is denied)" in notice
    pot = session.books.pot
    paths.save.write_text("format = 2")
    session.refresh()
    assert session.books.pot == pot
    assert paths.good.read_bytes() == paths.save.read_bytes()


def test_rounds_wait_while_a_spreadsheet_holds_the_history_and_no_move_waits_twice(
    paths, opened, pauses, monkeypatch
):
    session = opened("keno")
    play(session, "demo 1")
    with monkeypatch.context() as patch:
        deny(patch, paths.history.__eq__)
        play(session, "demo 1", "demo 2", "buy 1", "demo 1")
    session.close()
    assert (len(session.notices), sum(pauses)) == (1, pytest.approx(0.5))
    paths.history.write_text(paths.history.read_text().replace("\t", "|") + os.linesep)
    assert agree(paths.save) == 5
