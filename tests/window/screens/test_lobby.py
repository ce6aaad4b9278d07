"""The lobby: where a newcomer starts, how few keys a table takes, and the ways back out."""

import pytest

from contract.strangers import Roulette
from support import CATALOG
from tools.driver import Driver
from tuxedo.engine.catalog import Catalog, Unavailable
from tuxedo.kit import Table
from tuxedo.session.session import Session
from tuxedo.storage.settings import Preferences
from tuxedo.window.input.keys import Key
from tuxedo.window.screens.lobby import Lobby
from tuxedo.window.screens.table_list import TableList
from tuxedo.window.speech.transcript import transcribe

TABLES = [listing.table.id for listing in CATALOG.listings()]
KEYS_WITH_EVERY_TABLE_ON_ONE_PAGE = {
    "baccarat": "1234311456543141",
    "chemin-de-fer": "2123311456543141",
    "punto-banco": "3212311456543141",
    "big-table": "4321211456543141",
    "banco": "5432111456543141",
    "rouge-et-noir": "1543211345432131",
    "faro": "1654311234343131",
    "stuss": "1654312123343131",
    "farobank": "1654313212343131",
    "saloon": "1654313321233131",
    "brace": "1654313432123131",
    "den": "1654313443212121",
    "tabletop": "1654313454321121",
    "keno": "1765411543232121",
    "keno-lounge": "1765411554332211",
    "acey-ducey": "1876511665443121",
}
"""By the table last played: the fewest keys to each of `TABLES`, counted in a lobby that showed them all."""


def names(driver):
    return [type(screen).__name__ for screen in driver.navigator.screens]


def test_a_newcomer_is_playing_and_told_why_within_three_keys(launch):
    driver = launch(show=True, sound=False)
    driver.play("space")
    assert "guided game" in driver.hotspots.focused.label
    driver.play("enter")
    assert "you win the evening if it reaches $300" in " ".join(transcribe(driver.top).lines)
    driver.play("enter")
    assert (driver.screen.attempt.is_guided, len(driver.table.stage.view.cards("pair"))) == (True, 2)
    assert driver.session.books.pot == 5000_00


def test_the_place_to_start_is_wherever_the_player_left_off(launch):
    launch(sound=False).click("button:start")
    driver = launch(sound=False)
    assert driver.hotspots.focused.label == "Carry on with First night"
    driver.play("f 4")
    for key in ("enter", "c"):
        driver = launch(sound=False)
        driver.play(key)
        assert driver.table.stage.view.table.id == "saloon"


@pytest.mark.parametrize("last", TABLES)
def test_no_table_takes_more_keys_than_with_every_table_on_one_page(sit, monkeypatch, last):
    driver, sat, fewest = sit(last), [], {}
    monkeypatch.setattr(driver.navigator, "sit", sat.append)
    driver.press("f9")

    def try_digits(count, keys_so_far):
        for digit in range(1, count + 1):
            driver.top.press(Key(str(digit)))
            fewest.setdefault(sat.pop(), keys_so_far + 1)

    try_digits(5, 0)
    for letter, count in (("b", 5), ("f", 7), ("k", 2)):
        driver.press(letter)
        try_digits(count, 1)
        driver.top.close()
    before = dict(zip(TABLES, map(int, KEYS_WITH_EVERY_TABLE_ON_ONE_PAGE[last]), strict=True))
    assert [table for table in TABLES if fewest[table] > min(before[table], 2)] == []


def test_the_mouse_reaches_the_den_which_the_lobby_names(sit):
    driver = sit()
    assert "Catch a cheat" in transcribe(driver.top).controls["button", "More Faro tables"].detail
    driver.click("button:More Faro tables")
    assert "nine ways to cheat" in transcribe(driver.top).controls["table", "den"].detail
    driver.wait(0.5)
    driver.click("table:den")
    assert driver.table.stage.view.table.id == "den"


def test_the_arrows_reach_everything_and_go_the_way_that_they_point(sit):
    driver = sit()
    hotspots, reached = driver.hotspots, [driver.hotspots.focus]
    for target in reached:
        for arrow in ("up", "down", "left", "right"):
            hotspots.focus = target
            driver.top.press(Key(arrow))
            reached += [hotspots.focus] * (hotspots.focus not in reached)
    assert set(reached) == {spot.target for spot in hotspots.drawn if spot.focusable}
    hotspots.focus = reached[0]
    driver.play("up up left left down enter down down enter")
    assert driver.session.books.table == "punto-banco"


def test_by_ear_the_games_come_first_and_the_place_to_start_last(sit, ear):
    sit(speech=True).rest()
    heard = ear.take()
    order = [
        "one pot",
        "Baccarat, 1.",
        "More Faro tables, F.",
        "Acey-ducey, 5.",
        "The Cup, P.",
        "guided game, Enter.",
    ]
    assert sorted(order, key=heard.index) == order


def test_many_plugins_with_many_tables_are_all_reached_and_a_broken_one_says_why(opened):
    catalog = Catalog()
    for number in range(3):
        tables = tuple(Table(f"wheel-{number}-{at}", f"Wheel {at}", "It spins.", 0) for at in range(9))
        catalog.add(type("Wheel", (Roulette,), {"id": f"wheel-{number}", "tables": tables})())
    catalog.unavailable().append(Unavailable("craps", "It failed to load."))
    opened.append(driver := Driver(Session(catalog, Preferences(None, {"sound": False})), (800, 450)))
    driver.play("u")
    assert driver.top.message == "craps is unavailable. It failed to load."
    driver.play("enter m")
    driver.click("table:wheel-2-0")
    driver.play("esc o")
    assert isinstance(driver.top, TableList)
    driver.play("right 2")
    assert driver.session.books.table == "wheel-0-8"


def test_escape_clears_then_closes_then_goes_to_the_lobby_and_only_then_offers_to_quit(sit):
    driver = sit("baccarat")
    driver.play("4 2 esc")
    assert (driver.table.box.typed, driver.navigator.at_table) == ("", True)
    driver.play("f5 esc l esc")
    assert isinstance(driver.top, Lobby)
    driver.play("enter")
    assert (driver.navigator.at_table, driver.session.books.riding("baccarat")) == (True, 25_00)
    driver.play("esc esc")
    assert (names(driver), driver.navigator.running) == (["Lobby", "Farewell"], True)
    driver.play("esc")
    assert names(driver) == ["Lobby"]
    driver.play("esc enter")
    assert not driver.navigator.running


@pytest.mark.parametrize("place", ["f9", "f9 f", "f9 s", "f9 r", "f9 l", "f8", "+", "esc esc", "s"])
def test_every_page_and_dialog_returns_to_where_it_was_opened(sit, place):
    driver = sit("tabletop")
    driver.press(place)
    before = driver.navigator.screens
    for page in {"f5", "f8", "f10", "f12", "+"} - {place} - ({"f12", "+"} if driver.top.is_dialog else set()):
        driver.press(page)
        assert driver.navigator.screens[:-1] == before, page
        driver.press("esc")
        assert driver.navigator.screens == before, page


def test_a_pages_own_key_closes_it_or_uncovers_it(sit):
    driver = sit("faro")
    driver.press("f9 s f8 f10 f9")
    assert names(driver) == ["TableScreen", "Lobby"]
    driver.press("f9 f12 f5 f5")
    assert driver.navigator.at_table


def test_chips_bought_in_the_lobby_are_announced_there(sit):
    driver = sit("faro")
    driver.press("f9 + enter")
    assert (type(driver.top), driver.app.modes.flashed) == (Lobby, "The cashier hands you $1,000.")


def test_the_rules_are_those_of_what_is_in_sight(sit):
    driver = sit("faro")
    driver.press("f8 f5")
    assert "Faro" in driver.top.aloud([])[2]
    driver.press("esc f9 f5")
    assert "The house" in driver.top.aloud([])[2]
