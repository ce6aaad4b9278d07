"""The lobby as the date changes."""

import pytest

from evenings.conftest import set_day  # noqa: F401
from tuxedo.window.screens.dialogs import Notice


def test_a_lobby_left_open_past_midnight_offers_the_new_evening(launch, set_day):  # noqa: F811
    set_day(0)
    driver = launch(sound=False)
    before = driver.top._doors[0].line
    today = set_day(1)
    driver.wait(0.25)
    assert driver.top._doors[0].line != before
    driver.play("t")
    assert driver.screen.attempt.evening.night == today


@pytest.mark.parametrize("by_mouse", [False, True])
def test_the_lobby_offers_the_evening_that_is_waiting(launch, set_day, by_mouse):  # noqa: F811
    night = set_day(0)
    launch(sound=False).play("t")
    driver = launch(sound=False)
    set_day(1)
    driver.wait(0.25)
    driver.click("button:Still waiting") if by_mouse else driver.press("w")
    assert driver.screen.attempt.evening.night == night


def test_practice_says_that_tonight_has_other_cards(sit):
    driver = sit()
    driver.press("t")
    assert isinstance(driver.top, Notice)
    assert "other cards" in driver.screen.status.unscored
