"""The mode keys, the settings, and keyboards other than the author's."""

import pygame
import pytest

from tuxedo.kit import Stake
from tuxedo.window import keys
from tuxedo.window.keys import Key


def pressed(key, scancode=0, text="", mod=0):
    return keys.read(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, unicode=text, mod=mod))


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
    puppet = sit("faro")
    puppet.press("k")
    for _ in range(5):
        puppet.post(pygame.TEXTINPUT, text="k")
    assert puppet.house.seat.view.stakes == (Stake("K", 25_00),)


@pytest.mark.parametrize("key", [*(f"f{number}" for number in range(1, 11)), "up", "down", "escape"])
def test_every_entry_of_the_key_bar_is_a_button_that_does_what_its_key_does(sit, key):
    def state(puppet):
        app = puppet.app
        return app.settings, app.modes.demo, app.modes.peekaboo, type(app.top)

    puppet = sit("baccarat")
    puppet.press("f2" * (key == "f6"))
    before = state(puppet)
    puppet.press(key)
    by_key = state(puppet)
    puppet = sit("baccarat")
    puppet.press("f2" * (key == "f6"))
    puppet.click(f"key:{key}")
    assert state(puppet) == by_key != before


def test_the_demo_waits_for_the_end_of_the_round_to_start_and_to_stop(sit):
    puppet = sit("chemin-de-fer", "KS KH 5S 7H 9D 7D QS QH", speed=5)
    puppet.press("w enter f2")
    puppet.wait(3)
    assert (puppet.table.demo.active, puppet.house.seat.options.mid_round) == (False, True)
    puppet.press("s")
    while not puppet.house.seat.view.stakes:
        puppet.app.tick(0.05)
    assert puppet.house.seat.staked() == 100_00
    assert puppet.table.demo.reason.startswith("It picks")
    puppet.press("f2")
    puppet.wait(3)
    assert [(entry.demo, entry.staked) for entry in puppet.house.rounds()] == [(False, 25_00), (True, 100_00)]


def test_the_demo_stops_when_the_pot_cannot_cover_its_bet(sit):
    puppet = sit("rouge-et-noir")
    puppet.house.books = puppet.house.books._replace(pot=99_00)
    puppet.press("f2")
    puppet.wait(2)
    assert (puppet.app.modes.demo, puppet.table.words().headline) == (False, "The demo stops")


def test_peekaboo_shows_the_next_card_and_only_in_demo(sit):
    puppet = sit("faro", "2C KS")
    puppet.press("f6")
    assert (puppet.app.modes.peekaboo, puppet.table.peek) == (False, None)
    puppet.press("f2 f6")
    puppet.app.tick(0.01)
    assert str(puppet.table.peek) == "KS"


@pytest.mark.parametrize("table", ["brace", "tabletop"])
def test_the_demo_plays_the_crooked_tables_through_a_deck_without_the_pot(sit, table):
    puppet = sit(table, speed=5)
    puppet.press("f2")
    seen = []
    for _ in range(130):
        puppet.app.tick(0.25)
        seen.append(len(puppet.house.seat.view.seen))
    assert puppet.app.modes.demo
    assert seen != sorted(seen)
    assert (puppet.house.books.pot, puppet.house.books.net) == (5000_00, 0)


def test_settings_are_remembered_and_a_letter_holds_for_one_run(launch):
    puppet = launch("faro", mono=True, sound=False)
    puppet.play("f10 down down right down right down enter")
    assert puppet.app.settings.mono
    settings = launch().app.settings
    assert (settings.speed, settings.card_colour, settings.four_colour) == (4, 1, True)
    assert (settings.mono, settings.sound) == (False, True)


def test_the_split_switch_applies_at_once_on_a_new_deck_and_is_remembered(launch):
    puppet = launch("faro", sound=False)
    puppet.play("f10")
    puppet.click("rule:split:1")
    puppet.play("esc")
    assert puppet.table.stage.view.rules.split == "all"
    assert launch("faro").house.seat.view.rules.split == "all"


def test_the_newcomers_prompt_shows_on_the_first_visit_only(launch):
    assert launch("faro").table.words().headline == "Welcome to Faro"
    assert launch("faro").table.words().headline == "Place your bets"


def test_any_key_ends_the_show_and_does_nothing_else(launch):
    puppet = launch("faro", show=True, sound=False)
    assert not puppet.app.at_table
    puppet.press("k")
    assert (puppet.app.at_table, puppet.house.seat.view.stakes) == (True, ())


def test_the_show_ends_by_itself(launch):
    puppet = launch(show=True, sound=False)
    puppet.wait(9, 1)
    assert type(puppet.app.top).__name__ == "Lobby"
