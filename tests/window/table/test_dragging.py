"""A check moved with the mouse, at the game master's table."""

import pygame
import pytest

from support import play

CHIP = "The chip on 5"


@pytest.fixture
def seen(sit):
    """The Five has lost and the Nine has won, and two characters have each earned a move."""
    driver = sit("tabletop", "AS 5S 9S", speed=5)
    cheat = "bet 5 2", "cheat 6 5"
    play(driver.session, "seat d8 Doc", "seat d8 Belle", "begin", *cheat, "next", *cheat, "deal")
    driver.reload()
    driver.rest()
    return driver


def carry(driver, to):
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.centre_of(CHIP), button=1)
    driver.post(pygame.MOUSEMOTION, pos=to)


def let_go(driver):
    driver.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
    driver.rest()
    return sorted((it.purse, it.spot, it.cents // 100) for it in driver.session.host.table.view.stakes)


def test_one_check_goes_where_it_is_dropped(seen):
    carry(seen, seen.centre_of("9"))
    assert let_go(seen) == [("Belle", "5", 2), ("Doc", "5", 1), ("Doc", "9", 1)]


def test_dropped_on_its_owner_it_leaves_the_layout(seen):
    x, y = seen.screen.scene.home("Doc")
    scale = seen.window.get_surface().get_width() / 1600
    carry(seen, (x * scale, y * scale))
    assert let_go(seen) == [("Belle", "5", 2), ("Doc", "5", 1)]


@pytest.mark.parametrize("to", [CHIP, None])
def test_a_click_or_a_drop_on_nothing_keeps_the_move(seen, to):
    carry(seen, seen.centre_of(to) if to else (2, 200))
    assert let_go(seen) == [("Belle", "5", 2), ("Doc", "5", 2)]
    assert (seen.table.words().headline, seen.table.stage.options.purse) == ("Drag the chip", "Doc")


def test_a_drop_after_a_key_has_answered_moves_nobody_else_s_check(seen):
    carry(seen, seen.centre_of("9"))
    seen.play("p")
    assert let_go(seen) == [("Belle", "5", 2), ("Doc", "5", 2)]
