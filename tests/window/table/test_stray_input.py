"""No money moves on an input that was meant for something else."""

import pygame
import pytest

from support import play, practice
from tuxedo.kit import Stake
from tuxedo.window.input import keyboard
from tuxedo.window.input.keys import Key
from tuxedo.window.play.buttons import buttons


def stakes(driver):
    return driver.session.host.table.view.stakes


def click_at(driver, position, times=2):
    for _ in range(times):
        driver.post(pygame.MOUSEBUTTONDOWN, pos=position, button=1)
        driver.app.tick(0.13)


@pytest.mark.parametrize(("speed", "clicks"), [(5, 2), (5, 3), (3, 3)])
def test_the_rest_of_a_double_click_on_deal_does_not_hit(sit, speed, clicks):
    driver = sit("chemin-de-fer", "2S KS 3S 6H 4D", speed=speed)
    driver.play("w")
    x, y = driver.centre_of("button:Deal")
    click_at(driver, (x - 30, y), clicks)
    assert driver.session.host.table.options.prompt == "Player has five"
    driver.wait(0.5)
    click_at(driver, (x - 30, y), 1)
    assert driver.session.books.pot == 5025_00


@pytest.mark.parametrize(
    "table", ["chemin-de-fer", "baccarat", "rouge-et-noir", "stuss", "acey-ducey", "keno"]
)
def test_a_double_click_in_the_lobby_does_nothing_at_the_table_that_opens(sit, table):
    driver = sit()
    driver.press({"chemin-de-fer": "b", "stuss": "f"}.get(table, ""))
    click_at(driver, driver.centre_of(f"table:{table}"))
    assert (driver.session.books.table, driver.session.books.pot) == (table, 5000_00)
    assert driver.table.words().headline.startswith("Welcome")


@pytest.mark.parametrize("page", ["f9", "+", "f5"])
def test_a_double_enter_on_a_page_does_not_repeat_the_last_bet(sit, page):
    driver = sit("punto-banco", speed=5)
    driver.play(f"p enter {page}")
    driver.press("enter enter")
    assert (driver.navigator.at_table, len(list(driver.session.rounds()))) == (True, 1)
    driver.wait(0.5)
    driver.press("enter enter")
    assert len(list(driver.session.rounds())) == 3


def test_a_click_on_an_unmarked_number_keeps_a_full_ticket(sit):
    driver = sit("keno")
    driver.play("0 1 0 2 0 3 0 4 0 5 0 6 0 7 0 8 enter")
    driver.click("control:40")
    assert (driver.screen.scene._marks, driver.table.words().headline) == (
        [*range(1, 9)],
        "The ticket is full",
    )
    driver.click("control:8")
    assert buttons(driver.table)[-1].off
    driver.click("control:40")
    assert driver.session.host.table.view.state.of("").marks == (1, 2, 3, 4, 5, 6, 7, 40)


def test_the_button_and_the_prompt_name_what_enter_will_stake(sit):
    driver = sit("acey-ducey", "AS KH 7D 2C QC")
    driver.play("enter 5 0 0 enter b enter enter")
    assert buttons(driver.table)[-1].key == "Enter: $500"
    assert "bet $500 on Between again (Enter)" in driver.table.words().sentence


@pytest.mark.parametrize(
    ("table", "lines", "named"),
    [
        ("acey-ducey", ["deal", "bet between 500", "deal", "deal"], "$500 on Between"),
        ("punto-banco", ["bet tie 5", "bet banker 20", "deal"], "$5 on Tie, $20 on Banker"),
    ],
)
def test_text_mode_names_what_an_empty_line_will_stake(table, lines, named):
    assert f"An empty line bets {named}." in play(practice(table, "AS KH 7D 2C QC"), *lines)


def test_a_refused_amount_is_asked_for_again(sit):
    driver = sit("punto-banco")
    driver.play("p enter 6 0 0 enter enter b")
    assert (driver.table.box.caption, len(list(driver.session.rounds())), stakes(driver)) == (
        "HOW MUCH?",
        1,
        (),
    )
    driver.play("6 0 enter b")
    assert stakes(driver) == (Stake("banker", 60_00),)
    driver.play("6 0 0 enter esc enter")
    assert (driver.navigator.running, driver.navigator.at_table) == (True, True)


@pytest.mark.parametrize(
    ("keys", "stake"),
    [
        ("5 0 enter 9 y", Stake("9", 50_00, copper=True)),
        ("5 0 enter 9 n", Stake("9", 50_00)),
        ("5 0 0 enter k y", Stake("K", 500_00, copper=True)),
        ("c k 5 0 enter k y", Stake("K", 75_00, copper=True)),
    ],
)
def test_y_coppers_the_bet_just_placed_and_n_leaves_it(sit, keys, stake):
    driver = sit("farobank")
    driver.press(keys)
    assert (stakes(driver), driver.table.words().ink) == ((stake,), "gold")


@pytest.mark.parametrize("key", ["z", "space", "delete", "/", "pageup"])
def test_any_key_holds_the_clock_without_an_error(sit, key):
    driver = sit("farobank")
    driver.post(pygame.KEYDOWN, key=pygame.key.key_code(key.replace("pageup", "page up")), mod=0)
    driver.wait(30, 5)
    assert (len(driver.session.host.table.view.seen), driver.table.words().headline) == (
        1,
        "The clock is paused",
    )
    driver.play("enter")
    driver.wait(10)
    assert len(driver.session.host.table.view.seen) > 3


@pytest.mark.parametrize(("answer", "phase"), [("enter", "results"), ("esc", "results"), ("y", "seating")])
def test_a_new_game_asks_before_it_throws_the_sheet_away(sit, answer, phase):
    driver = sit("tabletop")
    play(driver.session, "seat", "begin", "end")
    driver.reload()
    driver.play("n")
    assert driver.session.host.table.view.state.phase == "results"
    driver.play(answer)
    assert (driver.session.host.table.view.state.phase, driver.navigator.at_table) == (phase, True)


@pytest.mark.parametrize(
    ("key", "scancode", "text", "mod", "meant"),
    [
        (pygame.K_KP0, pygame.KSCAN_KP_0, "", pygame.KMOD_LALT, None),
        (pygame.K_KP2, pygame.KSCAN_KP_2, "", pygame.KMOD_LALT, None),
        (pygame.K_2, pygame.KSCAN_2, "@", pygame.KMOD_RALT, Key("")),
        (pygame.K_2, pygame.KSCAN_2, "2", pygame.KMOD_RALT, Key("f2")),
        (pygame.K_1, pygame.KSCAN_1, "+", pygame.KMOD_LSHIFT, Key("+", shift=True)),
        (pygame.K_1, pygame.KSCAN_1, "+", 0, Key("+")),
        (pygame.K_1, pygame.KSCAN_1, "1", pygame.KMOD_LSHIFT, Key("1", shift=True)),
    ],
)
def test_alt_codes_alt_gr_and_a_plus_on_the_one(key, scancode, text, mod, meant):
    assert (
        keyboard.read(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, unicode=text, mod=mod))
        == meant
    )


def test_an_input_method_is_shut_out_except_in_a_text_field(sit, monkeypatch):
    driver, switched = sit("tabletop"), []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    driver.post(pygame.TEXTEDITING, text="^", start=0, length=1)
    assert switched == []
    driver.post(pygame.TEXTEDITING, text="ｓ", start=0, length=1)
    driver.play("s esc")
    assert switched == ["off", "on", "off"]


def test_a_held_backspace_rubs_out_the_amount_and_never_a_bet(sit):
    driver = sit("punto-banco")
    driver.press("b 1 2 3 4")
    driver.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0)
    driver.wait(0.3, 0.1)
    assert driver.table.box.typed == "123"
    driver.wait(2, 0.1)
    assert (driver.table.box.typed, stakes(driver)) == ("", (Stake("banker", 25_00),))


def test_a_held_backspace_repeats_in_a_text_field_until_it_is_let_go(sit):
    driver = sit("tabletop")
    driver.press("s")
    driver.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0)
    driver.wait(0.75)
    driver.post(pygame.KEYUP, key=pygame.K_BACKSPACE, mod=0)
    driver.wait(1)
    driver.play("enter")
    assert list(driver.session.host.table.view.purses) == ["The Gamb"]


def test_an_amount_typed_while_cards_are_moving_keeps_its_first_digit(sit):
    driver = sit("acey-ducey", "AS KH")
    driver.press("enter 2 5 0 enter b")
    assert stakes(driver) == (Stake("between", 250_00),)


def test_enter_after_a_typed_number_buys_no_ticket_that_has_room_for_more(sit):
    driver = sit("keno-lounge", speed=5)
    driver.play("d 2 5 enter")
    assert driver.session.books.pot == 5000_00
    assert driver.table.words().sentence == "Type more numbers, or Enter buys 2 draws at $1.20, for $2.40."
    driver.play("enter")
    assert len(list(driver.session.rounds())) == 1


def test_a_hammered_enter_stops_when_the_shoe_comes_round(sit):
    driver = sit("banco", speed=5)
    for _ in range(150):
        driver.press("enter")
        driver.app.tick(0.1)
    assert driver.session.host.table.options.prompt == "The shoe is yours"
    assert (driver.navigator.at_table, driver.session.books.pot) == (True, 5000_00)


def test_a_key_that_is_tapped_on_and_on_does_not_follow_a_change_of_meaning(sit):
    driver = sit("banco", speed=5)
    driver.table.is_slip("B", "Sit out")
    driver.press("b b")
    assert (driver.session.books.pot, driver.table.words().headline) == (5000_00, "Take a moment")
    driver.wait(0.5)
    driver.press("b")
    assert driver.session.books.pot < 5000_00
