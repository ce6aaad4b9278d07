"""Another save takes this one's place: from an editor, a backup or a rename. No play and no round is lost."""

import re

import pytest

from file_steps import lay_out, steps
from support import play, saved
from terminal import balances, files, script
from tuxedo.storage import savefile
from tuxedo.storage.store import Store


def standing(session):
    return session.books, list(session.rounds())


def peeked(paths):
    books, entries, _ = Store(paths).peek()
    return books, list(entries)


@pytest.mark.parametrize("running", [True, False], ids=["while running", "between runs"])
@pytest.mark.parametrize("version", [1, 2])
def test_a_pot_edited_in_an_old_copy_changes_the_pot_alone(version, running, stored, paths, opened):
    in_editor = stored("keno", version)
    session = opened("keno")
    play(session, "demo 20")
    books, rounds = standing(session)
    paths.save.write_text(edited := re.sub("pot = .*", "pot = 777", in_editor, count=1))
    assert peeked(paths) == (books._replace(pot=777_00).balanced(), rounds)
    if running:
        session.refresh()
    else:
        session.close()
        session = opened("keno")
    assert standing(session) == (books._replace(pot=777_00).balanced(), rounds)
    assert "only its pot is used" in session.notices[0]
    assert paths.beside("edited-1").read_text() == edited


def test_a_whole_save_put_back_is_announced_and_has_its_own_history_however_often(paths, opened):
    session, backups = opened("keno"), []
    for _ in range(3):
        play(session, "demo 4")
        backups.append((paths.save.read_bytes(), standing(session)))
    for turn, which in enumerate((0, 2, 1, 0, 0, 2)):
        data, then = backups[which]
        paths.save.write_bytes(data)
        assert peeked(paths) == then
        session.refresh()
        assert standing(session) == then
        [notice] = session.take_notices()
        assert "save was put back" in notice and (turn or notice.startswith("An earlier"))
        play(session, "demo 1")


@pytest.mark.parametrize("new_pot", [False, True])
def test_a_save_put_back_together_with_its_history_keeps_it(new_pot, paths, opened):
    session = opened("keno")
    play(session, "demo 4")
    backup, then = {path: path.read_bytes() for path in (paths.save, paths.history)}, standing(session)
    if new_pot:
        paths.save.unlink()
    play(session, "demo 3")
    session.close()
    for path, data in backup.items():
        path.write_bytes(data)
    assert peeked(paths) == then
    session = opened("keno")
    assert standing(session) == then
    assert "save was put back" in session.notices[0]


def test_the_play_that_is_replaced_opens_from_where_it_is_kept(paths, opened):
    session = opened("keno")
    backup = paths.save.read_bytes()
    play(session, "demo 4")
    later = standing(session)
    paths.save.write_bytes(backup)
    session.refresh()
    [kept] = (path for path in paths.save.parent.iterdir() if session.notices[0].endswith(f"{path}."))
    other = saved(kept)
    other.close()
    assert standing(other) == later


@pytest.mark.parametrize("meanwhile", ["look", "demo 2"])
def test_a_save_renamed_and_renamed_back_returns_with_its_history(meanwhile, paths, opened):
    session = opened("keno")
    play(session, "demo 5")
    before = standing(session)
    away = paths.save.replace(paths.beside("mine"))
    play(session, meanwhile)
    assert session.books.tables != before[0].tables
    away.replace(paths.save)
    play(session, "look")
    assert standing(session) == before


@pytest.mark.parametrize("put", ["an earlier save", "nothing"])
def test_death_at_any_step_of_the_change_leaves_the_right_pot_and_history(put, paths, opened, tmp_path):
    session, moments = opened("keno"), []
    play(session, "demo 2")
    backup = paths.save.read_bytes()
    play(session, "demo 3")
    session.close()
    whole = paths.history.read_bytes()
    paths.save.unlink() if put == "nothing" else paths.save.write_bytes(backup)
    with steps(paths.save.parent, lambda _: moments.append(files(paths.save.parent))):
        opened().close()
    for number, moment in enumerate(moments):
        lay_out(folder := tmp_path / str(number), moment)
        session = saved(folder / paths.save.name)
        session.close()
        gains = [entry.gain for entry in session.rounds()]
        assert (len(gains), sum(gains)) == (0 if put == "nothing" else 2, session.books.net)
        assert whole in files(folder).values()


def test_a_new_pot_never_has_the_old_ones_good_copy_beside_it(evening, paths, opened):
    moments = []
    paths.save.unlink()
    with steps(paths.save.parent, lambda _: moments.append(files(paths.save.parent))):
        opened()
    begun = [moment for moment in moments if paths.save.name in moment]
    assert begun and all(moment.get(paths.good.name) != evening.encode() for moment in begun)


def test_some_other_file_with_a_pot_in_it_is_refused_and_left_alone(save):
    save.write_text('pot = 3\nkettle = "copper"\n')
    before, done = files(save.parent), script()
    assert (done.status, files(save.parent)) == (1, before)
    assert "line 2: 'kettle' is no part of a save" in done.err


@pytest.mark.parametrize(
    ("pattern", "replacement", "said"),
    [
        ("4875.00", "4875.00  # was more", "a comment on line 2"),
        (r"^\[books\]", "# Mine\n[books]", "a comment on line 7"),
        (r"^\[books\]", "name = '#1'\n[books]", "the unknown key 'name' on line 7"),
        (r"^\[books\]", "[notes]\n[books]", "the unknown key 'notes' on line 7"),
        (r"^\[books\]", "[books]\nowed = 5", "the unknown key 'owed' on line 8"),
    ],
)
def test_what_the_save_cannot_keep_is_named_and_left_in_a_copy(
    pattern, replacement, said, evening, edit, paths, opened
):
    edit(pattern, replacement)
    left, session = paths.save.read_bytes(), opened("faro")
    kept = paths.beside("edited-1")
    assert session.notices == [f"The save cannot keep {said}. The file as you left it is kept as {kept}."]
    assert (kept.read_bytes(), paths.save.read_text(), balances(session.books)) == (left, evening, True)


@pytest.mark.parametrize(
    ("table", "pattern", "replacement"),
    [
        ("faro", "^chance_used", "luck = 1\nchance_used"),
        ("faro", "^bought_cents = ", "bought_cents = 'luck' #"),
        ("faro", "^bought_cents", "Bought_cents = 1 # luck\nbought_cents"),
        ("faro", r"^\[end\]", "[end]\nluck = 1"),
        ("faro", "^staked_cents = ", "staked_cents = 1 # luck "),
        ("keno", r"^\[tables.keno.state\]", "[tables.keno.state]\nluck = 1"),
    ],
)
def test_any_other_slip_is_told_with_its_line(table, pattern, replacement, stored, edit, save):
    stored(table)
    edit(pattern, replacement)
    [number] = (number for number, line in enumerate(save.read_text().split("\n"), 1) if "luck" in line)
    assert re.search(rf"line {number}\b", script(table=table).err)


def test_a_pot_id_cannot_name_a_file_elsewhere(evening):
    with pytest.raises(savefile.Damaged, match="pot_id"):
        savefile.decode(evening.replace('"first"', '"../first"').encode())
