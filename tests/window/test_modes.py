"""The mode keys, the settings, and keyboards other than the author's."""

import pygame
import pytest

from tuxedo.kit import Stake
from tuxedo.window.input import keyboard
from tuxedo.window.input.actions import BY_KEY
from tuxedo.window.input.keys import Key


def pressed(key, scancode=0, text="", mod=0):
    return keyboard.read(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, unicode=text, mod=mod))


@pytest.mark.parametrize(
    ("event", "name"),
    [
        ((pygame.K_1, pygame.KSCAN_1, "&"), "1"),
        ((pygame.K_MINUS, pygame.KSCAN_6, "-"), "6"),
        ((pygame.K_a, pygame.KSCAN_Q, "a"), "A"),
        ((pygame.K_k, pygame.KSCAN_K, "K", pygame.KMOD_CAPS | pygame.KMOD_NUM), "K"),
        ((ord("л"), pygame.KSCAN_K, "л"), "K"),
        ((pygame.K_KP7,), "7"),
        ((pygame.K_KP_ENTER,), "enter"),
        ((pygame.K_9, pygame.KSCAN_9, "ç", pygame.KMOD_LALT), "f9"),
        ((pygame.K_0, pygame.KSCAN_0, "0", pygame.KMOD_LALT | pygame.KMOD_CAPS), "f10"),
        ((pygame.K_RETURN, 0, "", pygame.KMOD_LALT), "f11"),
    ],
)
def test_azerty_the_keypad_caps_lock_and_alt_give_the_key_that_was_meant(event, name):
    assert pressed(*event) == Key(name)


def test_a_modifier_alone_and_the_desktops_shortcuts_are_not_keys():
    assert [
        pressed(pygame.K_LSHIFT),
        pressed(pygame.K_TAB, mod=pygame.KMOD_LALT),
        pressed(pygame.K_c, mod=pygame.KMOD_LCTRL),
    ] == [None] * 3


def test_a_held_key_never_bets(sit):
    driver = sit("faro")
    driver.press("k")
    for _ in range(5):
        driver.post(pygame.TEXTINPUT, text="k")
    assert driver.session.host.table.view.stakes == (Stake("K", 25_00),)


@pytest.mark.parametrize("key", [*(f"f{number}" for number in range(1, 11)), "up", "down", "escape"])
def test_every_key_has_a_button_on_the_bar_or_one_step_away(sit, key):
    def state(driver):
        app = driver.app
        return app.modes.settings, app.modes.demo, app.modes.peekaboo, type(driver.top)

    driver = sit("baccarat")
    driver.press("f2" * (key == "f6"))
    before = state(driver)
    driver.press(key)
    by_key = state(driver)
    driver = sit("baccarat")
    driver.press("f2" * (key == "f6"))
    if not any(spot.target == ("key", key) for spot in driver.hotspots.drawn):
        driver.click("key:f12")
    driver.click(f"key:{key}" if driver.navigator.at_table else f"button:{BY_KEY[key].label}")
    assert state(driver) == by_key != before


def test_the_demo_waits_for_the_end_of_the_round_to_start_and_to_stop(sit):
    driver = sit("chemin-de-fer", "KS KH 5S 7H 9D 7D QS QH", speed=5)
    driver.press("w enter f2")
    driver.wait(3)
    assert (driver.table.demo.active, driver.session.host.table.options.mid_round) == (False, True)
    driver.press("s")
    while not driver.session.host.table.view.stakes:
        driver.app.tick(0.05)
    assert driver.session.host.table.staked() == 100_00
    assert driver.table.demo.reason.startswith("It picks")
    driver.press("f2")
    driver.wait(3)
    assert [(entry.demo, entry.staked) for entry in driver.session.rounds()] == [
        (False, 25_00),
        (True, 100_00),
    ]


def test_the_demo_stops_when_the_pot_cannot_cover_its_bet(sit):
    driver = sit("rouge-et-noir")
    driver.session.books = driver.session.books._replace(pot=99_00)
    driver.press("f2")
    driver.wait(2)
    assert (driver.app.modes.demo, driver.table.words().headline) == (False, "The demo stops")


def test_peekaboo_shows_the_next_card_and_only_in_demo(sit):
    driver = sit("faro", "2C KS")
    driver.press("f6")
    assert (driver.app.modes.peekaboo, driver.table.peek) == (False, None)
    driver.press("f2 f6")
    driver.app.tick(0.01)
    assert str(driver.table.peek) == "KS"


@pytest.mark.parametrize("table", ["brace", "tabletop"])
@pytest.mark.slow
def test_the_demo_plays_the_crooked_tables_through_a_deck_without_the_pot(sit, table):
    driver = sit(table, speed=5)
    driver.press("f2")
    seen = []
    for _ in range(130):
        driver.app.tick(0.25)
        seen.append(len(driver.session.host.table.view.seen))
    assert driver.app.modes.demo
    assert seen != sorted(seen)
    assert (driver.session.books.pot, driver.session.books.net) == (5000_00, 0)


def test_settings_are_remembered_and_a_letter_holds_for_one_run(launch):
    driver = launch("faro", mono=True, sound=False)
    driver.play("f10 down down right down right down enter")
    assert driver.session.settings.mono
    settings = launch().session.settings
    assert (settings.speed, settings.card_colour, settings.four_colour) == (4, 1, True)
    assert (settings.mono, settings.sound) == (False, True)


def test_the_split_switch_applies_at_once_on_a_new_deck_and_is_remembered(launch):
    driver = launch("faro", sound=False)
    driver.play("f10")
    driver.click("Next rule split")
    driver.play("esc")
    assert driver.table.stage.view.rules.split == "all"
    assert launch("faro").session.host.table.view.rules.split == "all"


def test_the_newcomers_prompt_shows_on_the_first_visit_only(launch):
    assert launch("faro").table.words().headline == "Welcome to Faro"
    assert launch("faro").table.words().headline == "Place your bets"


def test_any_key_ends_the_show_and_does_nothing_else(launch):
    driver = launch("faro", show=True, sound=False)
    assert not driver.navigator.at_table
    driver.press("k")
    assert (driver.navigator.at_table, driver.session.host.table.view.stakes) == (True, ())


def test_the_show_ends_by_itself(launch):
    driver = launch(show=True, sound=False)
    driver.wait(9, 1)
    assert type(driver.top).__name__ == "Lobby"


def test_peekaboo_is_listed_only_in_demo(sit):
    driver = sit("baccarat")
    for keys, listed in (("", False), ("f12", False), ("esc f2", True), ("f12", True)):
        driver.press(keys)
        assert ("Peek" in [spot.label for spot in driver.hotspots.drawn]) == listed


def test_a_click_beside_a_menu_closes_it_and_does_nothing_else(sit):
    driver = sit("punto-banco")
    driver.press("f12")
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(20, 400), button=pygame.BUTTON_LEFT)
    assert (driver.navigator.at_table, driver.session.host.table.view.stakes) == (True, ())
