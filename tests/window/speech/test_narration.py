from random import Random

import pygame
import pytest

from support import CATALOG, play
from tuxedo.kit import money
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box
from tuxedo.window.input import keyboard
from tuxedo.window.input.hotspots import Target
from tuxedo.window.input.keys import Key
from tuxedo.window.screens.dialogs import Notice
from tuxedo.window.screens.screen import Screen

CTRL = pygame.KMOD_LCTRL
UNCLOCKED = [table.id for _, table in CATALOG.listings() if not getattr(table.rules, "clock", 0)]


def test_control_s_turns_speech_on_from_the_show_and_it_is_remembered(launch, ear):
    driver = launch(show=True, sound=False)
    driver.press("p", CTRL)
    assert ear.take() == ""
    driver.press("s", CTRL)
    assert "Press any key to begin." in ear.take()
    driver = launch(show=True, sound=False)
    assert ear.take().startswith("Choose your game.")
    driver.press("s", CTRL)
    driver.press("1 l enter")
    assert ear.take() == "Speech off. Control S turns it on."
    assert driver.table.playback.listener is None


def test_the_settings_and_the_list_of_keys_turn_it_on_with_the_mouse(sit, ear):
    driver = sit()
    driver.click("key:f12", "button:Speech")
    assert ear.take().startswith("Speech on. Choose your game.")
    driver.wait(1)
    driver.click("key:f10", "choice:speech")
    assert not driver.session.settings.speech


def test_a_damaged_save_is_told_aloud(launch, save, ear):
    save.parent.mkdir(parents=True, exist_ok=True)
    save.write_bytes(b"\0\0 = [")
    driver = launch(sound=False)
    driver.press("s", CTRL)
    assert "The save is damaged." in ear.take()
    driver.press("p b t h", CTRL)
    driver.press("tab")
    assert ear.take().endswith("New pot.")


@pytest.mark.parametrize(
    ("key", "scancode", "mod", "meant"),
    [
        (pygame.K_s, pygame.KSCAN_S, pygame.KMOD_RCTRL | pygame.KMOD_CAPS, Key("S")),
        (ord("ы"), pygame.KSCAN_S, CTRL, Key("S")),
        (pygame.K_s, pygame.KSCAN_S, CTRL | pygame.KMOD_RALT, None),
        (pygame.K_F4, pygame.KSCAN_F4, CTRL, None),
    ],
)
def test_control_with_a_letter_is_read_on_any_layout_and_altgr_is_not(key, scancode, mod, meant):
    event = pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod, unicode="\x13")
    assert keyboard.with_control(event) == meant


def test_a_page_that_knows_nothing_of_speech_is_read_from_what_it_draws(blind):
    class Page(Screen):
        rounds = 10

        def draw(self, canvas: WindowCanvas):
            canvas.text("A new page", 800, 30, face="title")
            canvas.text(money(-100 * self.rounds), 700, 200, align="right")
            canvas.text("Net", 100, 200)
            canvas.button("Play more", Box(100, 400, 200, 60), lambda: setattr(self, "rounds", 20), "M")

    player = blind()
    page = Page(Target("button", "Play more"))
    player.driver.navigator.show(page)
    assert player.listen() == "A new page. Net, minus $10. Play more, M."
    assert player.press("enter") == "Net, minus $20."
    page.rounds = 30
    assert player.listen() == ""
    assert "Net, minus $30." in player.ask("T")


def test_a_window_out_of_focus_is_silent_and_can_repeat_what_was_missed(blind):
    player = blind("rouge-et-noir", speed=4)
    player.driver.press("r enter")
    player.driver.post(pygame.WINDOWFOCUSLOST)
    assert "you" not in player.listen()
    player.driver.post(pygame.WINDOWFOCUSGAINED)
    assert "$25 on Rouge" in player.ask("R")


def test_trouble_with_the_voice_is_told_once_and_play_goes_on(blind, ear, capsys):
    player = blind("baccarat")
    ear.trouble = "Install it."
    player.listen()
    assert (type(player.driver.top), player.driver.top.message) == (Notice, "Install it.")
    player.press("esc")
    player.press("l enter")
    assert player.driver.navigator.at_table
    assert len(list(player.driver.session.rounds())) == 1
    assert capsys.readouterr().err == "Install it.\n"


@pytest.mark.slow
@pytest.mark.parametrize("table", UNCLOCKED)
def test_at_any_table_every_key_is_answered_and_the_game_goes_as_it_does_in_silence(sit, ear, faults, table):
    def books_after_play(speech):
        driver, luck = sit(table, speech=speech, speed=5), Random(table)
        for _ in range(30):
            key = luck.choice([*"abklpqrsx25", "tab", "space", "delete", "f3", "f7", *["enter"] * 8])
            ear.take()
            driver.press(key)
            driver.app.tick(0.5)
            # In a text field the letter itself comes as text.
            assert not speech or ear.take() or driver.top.takes_text, key
            driver.press(luck.choice("tpbuhrjk"), CTRL)
            assert not faults
        return driver.session.books.pot, driver.session.host.table.view

    assert books_after_play(speech=True) == books_after_play(speech=False)


def test_a_ticket_half_marked_is_read_in_place_of_the_last(blind):
    player = blind("keno")
    player.press("q enter 0 7 1 2")
    for letter in "TB":
        assert "Marked so far: 7, 12" in player.ask(letter)
    assert "type your numbers" in player.ask("H")


def test_the_lobby_says_at_which_game_each_standing_is(blind):
    player = blind("punto-banco", "KS 9H 7S KH")
    player.press("p enter")
    heard = player.press("f9") + player.ask("T")
    assert "You are down $25 at Baccarat" in heard
    assert "You are down $25." not in heard


@pytest.mark.slow
def test_the_lab_says_its_figures_and_not_its_legend(blind):
    player = blind()
    player.press("l")
    while not player.driver.top.finished:
        player.listen()
    heard = player.ask("T")
    assert "martingale: " in heard
    assert "round 100" not in heard


def test_a_rigged_game_sounds_like_a_square_one(blind):
    def heard(entry):
        player = blind("tabletop")
        play(player.driver.session, "seat d8 Doc", "begin")
        player.driver.reload()
        player.listen()
        told = [player.press("d"), *map(player.type, entry), player.ask("T"), player.ask("R")]
        assert player.driver.top.takes_text
        return [*filter(None, told), player.press("enter")]

    assert heard("needle") == heard("")
