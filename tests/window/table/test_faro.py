"""Faro in the window: the pause for the call, the pace of a turn, and where the soda and the hock lie."""

import pygame
import pytest

from games.faro.decks import ending_in
from tools.driver import Driver
from tuxedo.client.snapshot import ENTER
from tuxedo.kit import Move, Stake
from tuxedo.text.commands import Commands

SEATED = ("seat d8 Ann", "seat d6 Bo", "begin")


@pytest.fixture
def three_left(sit):
    def three_left(three="5 9 K", table="faro", **settings):
        driver = sit(table, ending_in(three), **{"speed": 5} | settings)
        for line in SEATED if table == "tabletop" else ():
            Commands(driver.session).run(line)
        while len(driver.session.host.table.view.seen) < 47:
            driver.session.play(ENTER)
        driver.reload()
        driver.play("enter")
        return driver

    return three_left


def seen(driver):
    return len(driver.session.host.table.view.seen)


def stakes(driver):
    return driver.session.host.table.view.stakes


def buttons(driver):
    return {spot.target.name for spot in driver.hotspots.drawn if spot.target.role == "button"}


@pytest.mark.parametrize("table", ["faro", "stuss", "farobank", "saloon", "brace", "tabletop"])
def test_neither_enter_nor_the_button_nor_the_clock_deals_past_the_call(three_left, table):
    driver = three_left(table=table)
    driver.play("enter " * 3)
    driver.click("button:Deal")
    driver.wait(30, 1)
    assert (seen(driver), driver.table.words().headline) == (49, "Will you call the turn?")
    driver.play("esc enter")
    assert seen(driver) != 49


def test_the_clock_runs_again_once_the_call_is_declined(three_left):
    driver = three_left(table="farobank")
    driver.click("button:No call")
    driver.wait(11, 1)
    assert seen(driver) == 1


def test_the_next_deck_pauses_too(three_left):
    driver = three_left()
    driver.press("esc " + "enter " * 40)
    assert seen(driver) == 49


def test_the_demo_plays_through_the_call(three_left):
    driver = three_left()
    driver.press("f2")
    driver.wait(2)
    assert seen(driver) < 49


@pytest.mark.parametrize("by_mouse", [False, True])
def test_one_click_or_key_calls_the_turn(three_left, by_mouse):
    driver = three_left()
    if by_mouse:
        driver.click("button:5 9")
    else:
        driver.press("f")
    assert stakes(driver) == (Stake("call", 25_00, pick="5 9"),)
    driver.play("enter")
    assert driver.session.books.pot == 5100_00


def test_keys_meant_for_the_layout_still_bet_there_and_never_call(three_left):
    driver = three_left()
    driver.press("1 5 enter 5 k")
    assert set(stakes(driver)) == {Stake("5", 15_00), Stake("K", 15_00)}
    driver.press("w")
    assert Stake("call", 15_00, pick="K 9") in stakes(driver)


def test_a_declined_call_is_not_asked_again_after_a_bet(three_left):
    driver = three_left(speed=3)
    driver.play("esc k enter")
    assert seen(driver) == 1


def test_a_call_can_be_changed(three_left):
    driver = three_left()
    driver.press("f v g")
    assert stakes(driver) == (Stake("call", 25_00, pick="5 K"),)


@pytest.mark.parametrize(
    ("three", "orders"),
    [("5S 5H KD", {"5 5", "5 K", "K 5"}), ("5S 5H 5D", {"red red", "red black", "black red"})],
)
def test_a_cat_hop_and_the_colours_offer_their_three_orders(three_left, three, orders):
    assert orders < buttons(three_left(three, "farobank"))


def test_there_is_no_pause_for_cards_that_cannot_be_called(three_left):
    driver = three_left("5S 5H 5D")
    driver.play("enter")
    assert seen(driver) == 1


@pytest.mark.parametrize(
    ("course", "pauses"),
    [("rounds = 2", True), ('rounds = 2\nspots = ["high"]', False), ("rounds = 1", False)],
    ids=["open", "barred", "the course is over"],
)
def test_an_evening_pauses_only_for_a_call_that_can_be_made(opened, tmp_path, course, pauses):
    path = tmp_path / "evening.toml"
    path.write_text(
        'name = "Late"\npurse = 500\ntarget = 700\nchip = 25\nlimit = 100\n'
        f'[[courses]]\ntable = "farobank"\nskip = 23\n{course}\n'
        '[[courses]]\ntable = "rouge-et-noir"\nrounds = 2\n'
    )
    opened.append(driver := Driver.at_evening(str(path), (800, 450)))
    driver.play("p")
    assert (len(driver.table.stage.view.seen), "No call" in buttons(driver)) == (49, pauses)


def test_each_character_is_asked_in_turn_and_has_the_same_keys(three_left):
    driver = three_left(table="tabletop")
    driver.press("s n")
    assert "No call" in buttons(driver)
    driver.press("s")
    assert {(stake.purse, stake.pick) for stake in stakes(driver)} == {("Ann", "K 5"), ("Bo", "K 5")}


@pytest.mark.parametrize("table", ["faro", "brace", "den", "tabletop"])
def test_each_order_has_the_same_key_at_every_table(three_left, table):
    driver, called = three_left(table=table), []
    for letter in "fgipsw":
        driver.press(f"v {letter}", pygame.KMOD_SHIFT)
        called += [stake.pick for stake in stakes(driver)]
    assert called == ["5 9", "5 K", "9 5", "9 K", "K 5", "K 9"]


@pytest.mark.parametrize(("pick", "slow"), [("5 9", True), ("5 K", True), ("9 5", False)])
def test_the_winner_is_slow_only_while_the_call_is_alive(three_left, pick, slow):
    driver = three_left(speed=3)
    driver.table.play(Move("call", f"{pick} 10"))
    driver.press("enter")
    while len(driver.table.stage.view.seen) < 50:
        driver.wait(0.1, 0.1)
    assert (driver.screen.scene.suspense("winner") > 1) == slow


def test_the_soda_shows_until_the_first_turn_covers_it(sit):
    driver = sit("faro")
    assert driver.screen.scene.place("soda", 0, 1)
    driver.play("enter")
    assert driver.screen.scene.place("soda", 0, 1) is None
