"""The squeeze bends a card, gives nothing away, and never holds up a player in a hurry."""

import pygame
import pytest

from tuxedo.engine.figures import cardcount

NINE_TO_SIX = "2S KH 7D 6H"


@pytest.fixture
def squeezing(sit):
    def squeezing(table="chemin-de-fer", deal=NINE_TO_SIX, keys="w", **settings):
        driver = sit(table, deal, **settings)
        driver.play(keys)
        driver.press("enter")
        while driver.table.stage.playing and not driver.table.playback.squeeze:
            driver.app.tick(0.1)
        return driver

    return squeezing


def card_box(driver):
    return next(spot.pixels for spot in driver.hotspots.drawn if spot.drag)


def picture(driver):
    return pygame.image.tobytes(driver.window.get_surface(), "RGB")


def test_every_card_is_dealt_face_down_before_any_is_turned(sit):
    driver = sit("baccarat")
    driver.play("l")
    driver.press("enter")
    stage = driver.table.stage
    while sum(map(len, stage.view.piles.values())) < 6:
        assert stage.view.seen == ()
        driver.app.tick(0.1)


@pytest.mark.parametrize(("keys", "pile"), [("p", "player"), ("b", "banker"), ("t 5 0 enter b", "banker")])
def test_the_card_to_squeeze_is_the_last_of_the_hand_that_is_backed(squeezing, keys, pile):
    assert squeezing("punto-banco", keys=keys).table.playback.beat.turn[:2] == (pile, 1)


def test_until_it_is_bent_the_window_is_the_same_whatever_the_card(squeezing):
    pictures = []
    for deal in (NINE_TO_SIX, "2S 9H 4D KH"):
        driver = squeezing(deal=deal, cardcount=True, odds=True)
        driver.wait(1, 0.1)
        assert (driver.screen.money(), cardcount(driver.table.stage.view)) == ((4975_00, 0), "ONOOOOOOOOOOO")
        pictures.append(picture(driver))
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(("across", "down"), [(0.95, 0.95), (0.05, 0.05), (0.05, 0.5), (0.5, 0.95)])
def test_any_corner_or_edge_follows_the_pointer_and_springs_back(squeezing, across, down):
    driver = squeezing()
    box, squeeze = card_box(driver), driver.table.playback.squeeze
    x, y = box.x + across * box.w, box.y + down * box.h
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    flat, depths = picture(driver), []
    for share in (0.3, 0.6):
        driver.post(pygame.MOUSEMOTION, pos=(x + (box.cx - x) * share, y + (box.cy - y) * share))
        depths.append(squeeze.depth)
    driver.wait(10)
    assert 0 < depths[0] < depths[1]
    assert (picture(driver) != flat, driver.table.playback.squeeze) == (True, squeeze)
    driver.post(pygame.MOUSEBUTTONUP, pos=(x, y), button=1)
    assert (squeeze.depth, len(driver.table.stage.view.seen)) == (0, 1)


def test_dragged_far_enough_it_turns(squeezing):
    driver = squeezing()
    box = card_box(driver)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(box.cx, box.bottom - 2), button=1)
    driver.post(pygame.MOUSEMOTION, pos=(box.cx, box.y))
    driver.wait(0.2, 0.1)
    assert len(driver.table.stage.view.seen) == 2


def test_a_held_key_shows_a_row_at_a_time(squeezing):
    driver, depths = squeezing(), []
    driver.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    while squeeze := driver.table.playback.squeeze:
        depths.append(round(squeeze.depth, 3))
        driver.app.tick(0.05)
    assert depths == sorted(depths)
    assert len({depth for depth in depths if depth and depths.count(depth) > 3}) == 3
    assert driver.table.stage.playing


@pytest.mark.parametrize("key", ["enter", "space", "x"])
def test_one_tap_of_any_key_finishes_the_round_as_it_always_did(squeezing, key):
    driver = squeezing()
    driver.press(key)
    assert (driver.table.stage.playing, driver.table.money()) == (False, (5025_00, 25_00))


def test_left_alone_it_turns_by_itself(squeezing):
    driver = squeezing()
    driver.wait(8, 0.1)
    assert not driver.table.stage.playing


@pytest.mark.parametrize(
    "setting", [{"speed": 4}, {"speed": 5}, {"squeeze": False}, {"reduced_motion": True}]
)
def test_a_fast_speed_or_a_setting_just_turns_it(squeezing, setting):
    assert not squeezing(**setting).table.stage.playing
