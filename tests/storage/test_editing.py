"""People edit and delete the save, before a game and in the middle of one."""

import shutil
import sys

import pytest

from support import play
from terminal import balances, files, script, tuxedo
from tuxedo.kit import Move
from tuxedo.storage.store import SaveError

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows will not delete a held lock")
MEANT = {
    "5000": 5000_00,
    "5000.5": 5000_50,
    "5000.": 5000_00,
    "0": 0,
    ".29": 29,
    "1234.57": 1234_57,
    "5000.500": 5000_50,
    "+007": 7_00,
    "5_000": 5000_00,
    "$5000": 5000_00,
    "1,000,000": 1_000_000_00,
    "12\u00a0000": 12_000_00,
    '"$5,000.50"': 5000_50,
    "“$ 5,000”": 5000_00,
    "'250'  # it was 4,875": 250_00,
    "1000000000": 1_000_000_000_00,
}
REFUSED = {
    "12,5": "ambiguous",
    "1.234,50": "ambiguous",
    "5.000": "ambiguous",
    "-5": "negative",
    '"-$5"': "negative",
    "(5)": "negative",
    "1.005": "part of a cent",
    "nan": "not a sum",
    "inf": "not a sum",
    "true": "not a sum",
    "": "not a sum",
    "5 00": "not a sum",
    "1000000000.01": "limit",
}
FORMS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
    "Windows-1252": lambda text: f"# café, 5 €\n{text}".encode("cp1252"),
    "Windows-1251": lambda text: f"# банк\n{text}".encode("cp1251"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "Ctrl-Z": lambda text: f"{text}\x1a".encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "comments": lambda text: f"\n# pot = 1\n{text}# mine{'.' * 200}\n".encode(),
    "capitals": lambda text: text.replace("pot =", "  POT=", 1).replace("format", "Format").encode(),
}


@pytest.mark.parametrize(("written", "cents"), MEANT.items())
def test_an_edited_pot_is_the_one_meant_and_the_difference_is_money_bought(
    written, cents, evening, edit, opened
):
    edit("4875.00", written)
    session = opened("faro")
    assert (session.books.pot, session.host.table.staked()) == (cents, 125_00)
    assert (session.books.bought, session.books.net) == (5000_00 + cents - 4875_00, 0)
    assert "booked as money bought" in session.notices[0]


@pytest.mark.parametrize("whole", [True, False], ids=["whole save", "pot line alone"])
@pytest.mark.parametrize("form", FORMS)
def test_a_save_is_read_however_an_editor_writes_it(form, whole, evening, save):
    save.write_bytes(FORMS[form](evening.replace("4875.00", "777.5") if whole else "pot = 777.5\n"))
    done = script()
    assert (done.last["pot_cents"], done.last["staked_cents"]) == (777_50, 125_00 if whole else 0)
    assert done.last["net_cents"] == 0
    assert save.read_bytes().startswith(b"format = 3\npot = 777.50\n")


@pytest.mark.parametrize(("written", "cause"), REFUSED.items())
def test_an_unclear_or_impossible_pot_names_the_line_and_the_cause(written, cause, evening, paths, edit):
    edit("4875.00", written)
    restored = script()
    assert restored.last["pot_cents"] == 4875_00

    paths.good.unlink()
    paths.save.write_text(f"# Mine.\npot = {written}\n")
    refused = script()
    assert refused.status == 1
    assert "line 2" in restored.err and cause in restored.err
    assert "line 2" in refused.err and cause in refused.err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "line 1: it is empty"),
        ("# nothing\n", "line 1: it has no pot"),
        ("pot: 5000\n", "line 1 is not TOML"),
        ("pot = 1\n\nPot = 2\n", "lines 1 and 3 both give the pot"),
        ("format = one\npot = 2\n", "line 1: the format 'one'"),
    ],
)
def test_a_file_without_one_pot_says_what_is_wrong(text, cause, save):
    save.write_text(text)
    done = script()
    assert done.status == 1
    assert cause in done.err


def test_a_pot_added_after_the_last_line_is_not_silently_ignored(evening, save):
    save.write_text(f"{evening}pot = 9000\n")
    assert "the pot belongs on line 2" in script().err


def test_a_deleted_save_is_a_new_pot_and_history_but_the_settings_survive(evening, paths, opened):
    session = opened("faro")
    play(session, "deal")
    session.preferences.change(speed=5)
    session.close()
    paths.save.unlink()

    session = opened()
    assert (session.books.pot, session.books.tables, list(session.rounds())) == (5000_00, {}, [])
    assert session.preferences.now.speed == 5
    assert paths.good.read_bytes() == paths.save.read_bytes()


def test_copying_the_save_does_not_change_the_next_cards_or_draws(save, tmp_path):
    script("pick quick", "table faro", table="keno")
    copy = shutil.copy(save, tmp_path / "copy.toml")
    lines = [*["deal"] * 30, "table keno", "deal", "deal"]
    assert tuxedo("text", "--json", "--save", copy, typed=lines).out == script(*lines).out


def test_an_edit_while_running_is_honoured_before_the_next_move(evening, edit, opened):
    session = opened("faro")
    edit("4875.00", "$10")
    assert session.store.is_stale()
    session.play(Move("deal"))
    assert (session.books.pot, session.host.table.staked()) == (60_00, 100_00)
    assert "booked as money bought" in session.notices[0]
    assert balances(session.books)
    assert not session.store.is_stale()


def test_an_edit_in_the_middle_of_a_move_refuses_the_move_and_stands(evening, edit, opened):
    session = opened("faro")
    with pytest.raises(SaveError, match="changed just now"), session.transaction():
        session.play(Move("deal"))
        edit("4875.00", "10")
    assert session.books.pot == 4875_00
    assert session.refresh()
    assert session.books.pot == 10_00


def test_quitting_does_not_write_over_an_edit(evening, save):
    class Editor:
        def isatty(self):
            return False

        def readline(self, _):
            save.write_text("pot = 1")
            return "quit\n"

    assert tuxedo("text", "faro", typed=Editor()).status == 0
    assert save.read_text() == "pot = 1"


@pytest.mark.parametrize("whole_folder", [False, pytest.param(True, marks=posix_only)])
def test_a_deletion_while_running_is_a_new_pot_at_the_same_table(whole_folder, evening, save, opened):
    session = opened("faro")
    play(session, "deal")
    shutil.rmtree(save.parent) if whole_folder else save.unlink()
    play(session, "bet 2 10")
    assert (session.books.pot, session.host.table.staked(), list(session.rounds())) == (4990_00, 10_00, [])
    assert session.notices == ["The save was deleted, so this is a new pot of $5,000."]
    assert "pot = 4990.00" in save.read_text()
    assert "Another Tuxedo" in script().err


@posix_only
def test_a_copy_whose_lock_was_deleted_gives_way_to_the_one_that_took_its_place(evening, save, opened):
    first = opened("faro")
    for path in save.parent.iterdir():
        path.unlink()
    second = opened("keno")
    before = files(save.parent)
    with pytest.raises(SaveError, match="Another Tuxedo"):
        play(first, "deal")
    assert files(save.parent) == before

    second.close()
    play(first, "buy 1")
    assert first.books.pot == 5001_00


def test_damage_while_running_restores_the_move_that_was_on_show(evening, save, opened):
    session = opened("faro")
    play(session, "deal")
    before = session.host.table
    save.write_text("format = 1\npot = 49")
    assert session.refresh()
    assert (session.books.pot, session.host.table) == (4925_00, before)
    assert "damaged" in session.notices[0]


def test_a_newer_save_that_appears_while_running_stops_play_until_it_is_gone(evening, save, opened):
    session = opened("faro")
    save.write_text("format = 4")
    with pytest.raises(SaveError, match="newer"):
        play(session, "deal")
    assert save.read_text() == "format = 4"
    assert "Good night" in play(session, "quit")

    save.write_bytes(evening.encode())
    play(session, "deal")
    assert session.books.pot == 4925_00


def test_a_stale_lock_never_blocks(evening, paths):
    paths.lock.write_text("4242\n")
    assert script("deal").last["ok"]
