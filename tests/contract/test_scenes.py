"""The plain table under many spots, a scene that goes wrong, and what conformance asks beyond the rules."""

from contextlib import ExitStack, closing
from typing import Literal

import pytest

from contract.strangers import Blackjack, Roulette, catalog_of
from tools.driver import Driver
from tuxedo.conformance import check_game
from tuxedo.kit import HouseRules, Stake, Table
from tuxedo.session.session import Session
from tuxedo.session.start_options import StartOptions
from tuxedo.storage.settings import Preferences
from tuxedo.window.kit import Box, Scene


@pytest.fixture
def sit():
    with ExitStack() as windows:

        def sit(game, **settings):
            preferences = Preferences(None, {"sound": False} | settings)
            session = Session(catalog_of(game), preferences, seed=1, start=StartOptions(game.id))
            return windows.enter_context(closing(Driver(session, (800, 450))))

        yield sit


def fail(*_):
    raise ZeroDivisionError


class Boobytrapped(Scene):
    def draw(self, canvas):
        canvas.hotspot("trap", Box(100, 100, 50, 50), fail)


def with_scene(monkeypatch, **methods):
    monkeypatch.setitem(globals(), "Broken", type("Broken", (Boobytrapped,), methods))
    return type("Staged", (Blackjack,), {"scene": f"{__name__}:Broken", "__module__": __name__})


FAULTS = ["press", "offers", "take_offer", "moved", "spots", "chips_at", "place", "draw_felt", "__init__"]


@pytest.mark.parametrize("method", FAULTS)
def test_a_fault_anywhere_in_a_scene_gives_way_to_the_plain_table(sit, monkeypatch, method):
    driver = sit(with_scene(monkeypatch, **{method: fail}))
    for key in ("b", "enter"):
        if driver.navigator.at_table:
            driver.play(key)
    assert "ZeroDivisionError" in driver.top.message
    driver.play("enter")
    assert (type(driver.screen.scene), driver.navigator.at_table) == (Scene, True)
    assert driver.session.books == driver.session.books.balanced()


def test_so_does_a_fault_behind_one_of_its_hotspots(sit, monkeypatch):
    driver = sit(with_scene(monkeypatch))
    driver.click("trap")
    assert "ZeroDivisionError" in driver.top.message


def test_a_fault_in_one_of_the_houses_pages_is_not_blamed_on_the_scene(sit, monkeypatch):
    driver = sit(with_scene(monkeypatch))
    monkeypatch.setattr("tuxedo.window.screens.settings.SettingsPage.__init__", None)
    with pytest.raises(TypeError):
        driver.press("f10")


@pytest.mark.parametrize("method", FAULTS)
def test_conformance_finds_a_broken_scene(monkeypatch, method):
    with pytest.raises(AssertionError, match=r"its scene went wrong.*ZeroDivisionError"):
        check_game(with_scene(monkeypatch, draw=Scene.draw, **{method: fail}), moves=20)


@pytest.mark.parametrize("scene", ["nowhere:Scene", "contract.strangers:Missing", "builtins:str"])
def test_conformance_finds_a_missing_scene(scene):
    with pytest.raises(AssertionError, match="its scene went wrong"):
        check_game(type("Staged", (Blackjack,), {"scene": scene}), moves=20)


def test_conformance_wants_instructions():
    class Wordless(Blackjack):
        instructions = "missing.md"

    with pytest.raises(AssertionError, match="It has no instructions"):
        check_game(Wordless, moves=20)


def test_conformance_tries_every_house_rule():
    class Rules(HouseRules):
        payout: Literal["even", "broken"] = "even"

    class Fragile(Blackjack):
        tables = (Table("blackjack", "Blackjack", "", 2, Rules()),)

        def pay(self, dealer):
            (fail if dealer.rules.payout == "broken" else super().pay)(dealer)

    with pytest.raises(AssertionError, match=r"under \{'payout': 'broken'\}.*ZeroDivisionError"):
        check_game(Fragile, moves=80)


@pytest.mark.parametrize("by_mouse", [False, True])
def test_157_spots_are_paged_so_that_none_overlaps_and_each_can_be_reached(sit, by_mouse):
    driver, reached = sit(Roulette), []
    for _ in range(9):
        boxes = driver.screen.scene.spots()
        assert all(box.h >= 45 for box in boxes.values())
        assert len({(box.x, box.y) for box in boxes.values()}) == len(boxes)
        reached += [spot.target.name for spot in driver.hotspots.drawn if spot.target.role == "spot"]
        if by_mouse:
            driver.click("button:Later spots")
            continue
        driver.press("tab")
        while driver.hotspots.focus.name != "Later spots":
            driver.press("tab")
        driver.press("enter")
    assert reached == [spot.name for spot in driver.session.host.table.options.spots]
    driver.click("button:Earlier spots", "spot:153-154")
    assert driver.session.host.table.view.stakes == (Stake("153-154", 25_00),)


def test_odds_that_do_not_fit_are_counted_and_paged(sit, monkeypatch):
    driver, texts = sit(Roulette, odds=True), []
    driver.rest()
    text = driver.app.canvas.text
    monkeypatch.setattr(
        driver.app.canvas, "text", lambda words, *a, **k: texts.append(words) or text(words, *a, **k)
    )
    for _ in range(18):
        driver.click("button:More odds")
    assert "154 to 157 of 157" in texts
    assert {spot.label for spot in driver.session.host.table.options.spots[:3]} | {"90 and 91"} <= set(texts)


def test_a_moved_card_is_played_back(sit):
    driver = sit(Blackjack)
    driver.play("b enter")
    driver.press("p")
    driver.wait(0.2, 0.1)
    assert (driver.table.stage.playing, len(driver.table.stage.view.piles["hand"])) == (True, 2)
    driver.rest()
    assert [len(driver.table.stage.view.piles[pile]) for pile in ("hand", "split")] == [1, 1]
