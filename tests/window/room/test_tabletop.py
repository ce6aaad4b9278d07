"""The shared screen at the game master's table."""

import pygame

from tuxedo.window.speech.transcript import transcribe


def shown(driver):
    driver.watch()
    driver.app.tick(0)
    return pygame.image.tobytes(driver.window.get_surface(), "RGB"), repr(transcribe(driver.top))


def test_no_secret_move_changes_a_pixel_or_a_word(host):
    driver = host("tabletop", deal="AS 5S 9S", speed=5)
    driver.command("skill d12 Ann", "seat d8 Doc", "begin", "Doc bets 1 on 5")
    driver.say("Ann", "bet 5 1", "ready")
    driver.wait(30, 5)
    before = shown(driver)
    assert "Waiting for Bob" in before[1]
    for line in ("prepare needle", "rig 9 1", "Doc cheats 9 1", "Ann cheats 9 1", "Ann inspects 1 9"):
        driver.command(line)
        assert driver.replies[-1].result()["ok"]
        assert shown(driver) == before, line


def test_it_lists_a_character_with_no_phone_and_says_why_play_has_stopped(host):
    driver = host("tabletop", speed=5)
    driver.command("seat d8 Doc", "begin", "Doc bets 1 on 5", "Doc cheats 1 9")
    driver.watch()
    assert [player.name for player in driver.screen.controller.now.players] == ["Ann", "Bob", "Doc"]
    assert driver.screen.controller.awaited().startswith("Doc is caught cheating")
