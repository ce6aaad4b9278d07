"""Drawing changes nothing, and all that it makes clickable can be told in words."""

from collections import deque
from typing import get_args

import pytest

from tools.tour import tour
from tuxedo.window.input.actions import BY_KEY, EVERYWHERE, Action
from tuxedo.window.input.hotspots import Hotspots, Role
from tuxedo.window.screens.instructions import Instructions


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


@pytest.mark.slow
def test_on_every_screen_drawing_changes_no_state_and_each_hotspot_has_a_role_and_a_label(monkeypatch):
    changed = []

    def watched(draw, driver, name):
        def drawing(screen, canvas):
            before = snapshot(driver.navigator.screens, set())
            draw(screen, canvas)
            if snapshot(driver.navigator.screens, set()) != before:
                changed.append(name)

        return drawing

    stops = 0
    for name, driver in tour((800, 450), speed=5):
        with monkeypatch.context() as patch:
            for kind in {type(screen) for screen in driver.navigator.screens}:
                patch.setattr(kind, "draw", watched(kind.draw, driver, name))
            driver.resize((810 + stops % 2, 460))
        stops += 1
        assert all(spot.label and spot.target.role in get_args(Role) for spot in driver.hotspots.drawn), name
    assert (changed, stops > 30) == ([], True)


def test_each_action_has_a_key_of_its_own():
    assert [BY_KEY[action.key] for action in Action] == list(Action)


def test_the_help_page_lists_every_key_that_acts_everywhere():
    (page,) = Instructions()._texts
    assert [action for action in EVERYWHERE if f"| {action.cap} | {action.help} |" not in page] == []
