"""Every screen draws, in every look, with no words cut short, and drawing changes nothing."""

from collections import deque
from typing import get_args

import pygame
import pytest

from notation import notation_in
from support import CATALOG
from tools.tour import LONG_NAME, tour
from tuxedo.window.drawing import typeset
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.input.actions import Action
from tuxedo.window.input.hotspots import Hotspots, Role
from tuxedo.window.input.keys import Key
from tuxedo.window.speech.narration import Narration
from tuxedo.window.table.scene import Scene
from tuxedo_faro.scene.abacus import offsets


@pytest.fixture
def cut(monkeypatch):
    """The texts that did not fit."""
    texts, fitted = set(), typeset.fitted

    def watched(text, *rest):
        result = fitted(text, *rest)
        if result[0] != text and LONG_NAME not in text:
            texts.add(text)
        return result

    monkeypatch.setattr(typeset, "fitted", watched)
    return texts


def read_aloud(driver):
    """The screen as it opens, and then in full, with its keys, bets and odds."""
    narration = Narration(driver.session, driver.app.modes, driver.navigator, driver.display)
    for letter in "THBO":
        narration.follow(0, False)
        narration.answer(Key(letter))
    narration.follow(0, False)
    driver.settle()
    narration.follow(0, False)
    narration.end()


def snapshot(thing, seen):
    """Everything that can be reached from one of our objects, as values that a later change leaves alone."""
    if isinstance(thing, list | deque | set):
        return [snapshot(item, seen) for item in thing]
    if isinstance(thing, dict):
        return {key: snapshot(value, seen) for key, value in thing.items()}
    if isinstance(thing, Hotspots):
        return thing.focus, thing.hover  # What is drawn is the drawing's result.
    is_ours = type(thing).__module__.startswith(("tuxedo.window", "tuxedo.session", "tuxedo_"))
    if is_ours and hasattr(thing, "__dict__") and not isinstance(thing, Action) and id(thing) not in seen:
        seen.add(id(thing))
        return snapshot(vars(thing), seen)
    return thing


def is_changed_by_drawing(driver):
    changed = []

    def watched(draw):
        def drawing(screen, canvas):
            before = snapshot(driver.navigator.screens, set())
            draw(screen, canvas)
            changed.append(snapshot(driver.navigator.screens, set()) != before)

        return drawing

    with pytest.MonkeyPatch.context() as patch:
        for kind in {type(screen) for screen in driver.navigator.screens}:
            patch.setattr(kind, "draw", watched(kind.draw))
        draw_afresh(driver)
    assert changed
    return any(changed)


def draw_afresh(driver):
    """On a new canvas, which has kept no part of the picture."""
    driver.app.canvas, driver.app.dirty = WindowCanvas(driver.hotspots), True
    driver.app.tick(0)


def is_one_hue(driver):
    pixels = pygame.image.tobytes(pygame.transform.scale(driver.window.get_surface(), (100, 56)), "RGB")
    colours = zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True)
    return all(red + 3 >= green >= blue - 3 for red, green, blue in colours)


@pytest.mark.slow
def test_every_screen_in_the_smallest_window_in_monochrome_and_aloud(cut, ear):
    """One tour serves all of these checks, since it takes seconds."""
    stops = 0
    for name, driver in tour((800, 450), mono=True, speed=4):
        stops += 1
        assert is_one_hue(driver), name
        assert name in ("notice", "evening-hint") or "Notice" not in [
            type(screen).__name__ for screen in driver.navigator.screens
        ]
        assert not is_changed_by_drawing(driver), name
        assert all(spot.label and spot.target.role in get_args(Role) for spot in driver.hotspots.drawn), name
        read_aloud(driver)
    assert stops > 30
    assert cut == set()
    spoken = [words for words, _ in ear.utterances]
    assert "9 loses, king wins" in " ".join(spoken)
    assert notation_in(spoken, keys=True) == []


@pytest.mark.slow
@pytest.mark.parametrize("table", [listing.table.id for listing in CATALOG.listings()])
def test_a_tables_welcome_rules_settings_and_demo_fit(sit, cut, table):
    driver = sit(table, high_contrast=True, cardcount=True, speed=5)
    driver.play("f5")
    driver.press("right " * driver.top.pages + "f10 " + "down " * 24 + "esc esc f2")
    driver.wait(5)
    assert cut == set()


@pytest.mark.slow
@pytest.mark.parametrize("table", ["punto-banco", "big-table", "saloon", "keno", "keno-lounge", "tabletop"])
def test_a_picture_made_of_kept_parts_equals_one_drawn_afresh(sit, table):
    driver = sit(table, cardcount=True)
    surface = driver.window.get_surface()
    for keys in ("q enter", "enter", "5 enter c", "b tab", "f7", "enter", "f7 f2", "f2 up"):
        driver.play(keys)
        driver.app.dirty = True
        driver.app.tick(0)
        kept = pygame.image.tobytes(surface, "RGB")
        draw_afresh(driver)
        assert kept == pygame.image.tobytes(surface, "RGB"), keys


def test_a_scene_that_fails_gives_way_to_the_plain_table(sit, monkeypatch):
    driver = sit("baccarat", "9S 2S 3S KS KH KD")
    monkeypatch.setattr(driver.screen.scene, "draw", lambda canvas: 1 / 0)
    driver.press("f3")
    driver.rest()
    assert "ZeroDivisionError" in driver.top.message
    driver.play("enter l enter")
    assert (type(driver.screen.scene), driver.session.books.pot) == (Scene, 5025_00)


@pytest.mark.parametrize(
    ("marks", "places"), [("00", [0, 1]), ("0+", [0, 1.6]), ("+0", [0.6, 1.6]), ("s++0", [0, 1, 2, 3])]
)
def test_a_winners_bead_leaves_a_gap_until_the_rank_is_dead(marks, places):
    assert offsets(marks) == pytest.approx(places)
