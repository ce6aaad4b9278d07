"""A save that cannot be trusted is never played from, and never thrown away."""

import pytest

from support import play
from terminal import balances, files, script, tuxedo
from tuxedo.engine.catalog import Catalog
from tuxedo.storage import savefile
from tuxedo.storage.store import BeyondRepair, Store
from tuxedo.storage.toml_reader import Damaged


def test_the_good_copy_history_and_lock_are_named_after_the_save(save, opened):
    play(opened("keno"), "pick quick", "deal")
    endings = {path.name.removeprefix(save.name) for path in save.parent.iterdir()}
    assert endings == {"", ".good", ".history", ".lock"}
    assert files(save.parent)[f"{save.name}.good"] == save.read_bytes()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.slow
def test_every_truncation_is_damage_even_when_it_still_parses(encoding, evening):
    data = "".join(evening.partition("[end]")[:2]).encode(encoding)
    for length in range(len(data)):
        with pytest.raises(Damaged):
            savefile.decode(data[:length])


@pytest.mark.parametrize(
    ("kept", "cause"), [(0, "empty"), (19, "cut short"), (300, "cut short"), (-45, "cut short")]
)
def test_a_damaged_save_is_kept_aside_and_the_good_copy_restored(kept, cause, evening, paths):
    paths.save.write_bytes(damaged := evening[:kept].encode())
    done, aside = script(), paths.beside("damaged-1")
    assert (done.status, done.last["pot_cents"], done.last["staked_cents"]) == (0, 4875_00, 125_00)
    assert cause in done.err
    assert str(aside) in done.err
    assert (aside.read_bytes(), paths.save.read_text()) == (damaged, evening)
    assert script().err == ""


def test_a_second_damage_does_not_overwrite_the_first(evening, paths):
    for rubbish in (b"\0" * 900, b"\xff\xd8 a photograph"):
        paths.save.write_bytes(rubbish)
        script()
    assert paths.beside("damaged-1").read_bytes() == b"\0" * 900
    assert paths.beside("damaged-2").read_bytes() == b"\xff\xd8 a photograph"


@pytest.mark.parametrize("good", [None, b"format = 1\npot = 4", b"format = 4\n"])
def test_with_no_good_copy_text_mode_exits_1_and_touches_nothing(good, paths):
    paths.save.write_bytes(b"format = 1\npot = 50")
    if good:
        paths.good.write_bytes(good)
    before, done = files(paths.save.parent), script("buy 5")
    assert (done.status, done.out, done.err.count("\n")) == (1, "", 1)
    assert "cut short" in done.err
    assert files(paths.save.parent) == before
    assert not paths.lock.exists()


def test_giving_up_keeps_what_was_damaged_and_starts_a_new_pot(paths, opened):
    paths.save.write_bytes(b"pot = lots")
    paths.good.write_bytes(b"format = 1\npot = 912")
    with pytest.raises(BeyondRepair):
        opened()
    store = Store(paths)
    assert str(paths.beside("damaged-1")) in store.give_up()
    store.close()
    assert {b"pot = lots", b"format = 1\npot = 912"} <= set(files(paths.save.parent).values())
    assert opened().books.pot == 5000_00


def test_a_damaged_good_copy_is_renewed_from_a_whole_save(evening, paths):
    paths.good.write_bytes(b"form")
    assert script().err == ""
    assert paths.good.read_text() == evening


@pytest.mark.parametrize("newer", ["format = 4\npot = 1.00\n[end]\n", "FORMAT = '10'\n<not even toml>"])
def test_a_newer_format_is_refused_and_left_as_it_is_even_beside_a_good_copy(newer, evening, save):
    save.write_text(newer)
    before, done = files(save.parent), script()
    assert (done.status, done.out, done.err.count("\n")) == (1, "", 1)
    assert "newer" in done.err
    assert files(save.parent) == before


def test_a_folder_in_place_of_the_save_exits_1(save):
    save.mkdir()
    done = script()
    assert done.status == 1
    assert done.err == f"The save {save} cannot be read (it is not a file), so nothing was changed.\n"


def test_a_game_that_is_no_longer_installed_keeps_its_table_and_its_bets(evening, save, opened):
    session = opened(catalog=Catalog([]))
    session.buy(25_00)
    session.close()
    assert session.notices == []
    assert savefile.decode(save.read_bytes())[0].tables == savefile.decode(evening.encode())[0].tables
    assert script("deal").last["pot_cents"] == 4950_00


def test_a_strangers_table_is_kept_whatever_it_holds(evening, save, edit):
    edit(r"^\[end\]", '[tables.craps]\nwho = "Zoë 🎲"\nwhen = 1987-06-01\nodds = [0.1, {a = []}]\n[end]')
    before = savefile.decode(save.read_bytes())[0].tables["craps"]
    assert script("deal").err == ""
    assert savefile.decode(save.read_bytes())[0].tables["craps"] == before
    assert "Zoë 🎲" in save.read_text(encoding="utf-8")


def test_the_last_table_being_uninstalled_does_not_stop_a_script(evening, edit):
    edit('^table = "faro"', 'table = "craps"')
    assert tuxedo("text", "--json").last["table"] == "baccarat"


@pytest.mark.parametrize(
    ("table", "pattern", "replacement", "cause"),
    [
        ("faro", 'undealt = "7D', 'undealt = "AS', "holds 2 of AS"),
        ("faro", 'undealt = "7D', 'undealt = "1X', "not a card"),
        ("faro", 'spot = "K"', 'spot = "Z"', "unknown spot 'Z'"),
        ("faro", 'spot = "K"', 'spot = "7"', "not one that the table takes"),
        ("faro", 'split = "half"', 'split = "third"', "split cannot be"),
        ("faro", "cat_hop = 1", "cat_hop = true", "cat_hop cannot be"),
        ("faro", "chance_used = 1", "chance_used = -1", "chance_used"),
        ("faro", 'chance_key = "10/faro"', 'chance_key = ""', "chance_key"),
        ("baccarat", '"cheval", cents = 10000', '"", cents = 10000', "decided"),
        ("baccarat", 'asking = "left"', 'asking = "house"', "choice"),
        ("baccarat", r'house = "\?\? \?\?"', 'house = "??"', "face-down"),
        ("acey-ducey", "waiting = true", "waiting = 1", "waiting"),
        ("keno", "^    3,", "    7,", "keno numbers"),
    ],
)
def test_an_impossible_table_is_reset_with_its_stakes_returned_and_the_rest_stands(
    table, pattern, replacement, cause, stored, edit, opened
):
    stored(table)
    session = opened("stuss")
    play(session, "bet 5 40")
    session.close()
    before = session.books
    edit(pattern, replacement)

    session = opened(table)
    [notice] = session.notices
    assert cause in notice
    assert session.host.table.view.stakes == ()
    assert session.books.pot == before.pot + before.riding(table)
    assert (session.books.bought, session.books.banks) == (before.bought, before.banks)
    assert session.books.tables["stuss"] == before.tables["stuss"]
    assert balances(session.books)


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [("^stakes", "stokes"), ("cents = 10000", "cents = 1000"), ('spot = "K"', 'spot = "K", purse = "x"')],
)
def test_a_bet_lost_to_a_slip_in_the_file_is_damage_and_not_an_edit_of_the_pot(
    pattern, replacement, evening, edit
):
    edit(pattern, replacement)
    done = script()
    assert "damaged" in done.err
    assert (done.last["pot_cents"], done.last["staked_cents"]) == (4875_00, 125_00)
