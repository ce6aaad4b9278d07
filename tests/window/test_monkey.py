"""Random keys, clicks and resizes find no crash and lose no cent."""

import os
from random import Random

import pygame
import pytest

from support import CATALOG
from tuxedo.storage import savefile

KEYS = [
    *"abcdeghijklmnopqrstuvwx0123456789.-+",
    *["enter"] * 14,
    *("space", "tab", "left", "right", "up", "down", "delete", "backspace", "esc", "esc", "esc"),
    *(f"f{number}" for number in range(1, 11)),
]
STEPS = int(os.environ.get("MONKEY_STEPS", "250"))


def act(driver, luck):
    roll, (wide, high) = luck.random(), driver.window.size
    if roll < 0.55:
        driver.press(luck.choice(KEYS))
    elif roll < 0.8 and driver.hotspots.drawn:
        driver.click(":".join(luck.choice(driver.hotspots.drawn).target), button=luck.choice((1, 1, 1, 3)))
    elif roll < 0.9:
        kind = luck.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION))
        driver.post(kind, pos=(luck.randrange(wide), luck.randrange(high)), button=1)
    elif roll < 0.91:
        driver.resize((luck.randrange(800, 1100), luck.randrange(450, 700)))
    elif roll < 0.93:
        driver.post(pygame.TEXTINPUT, text=luck.choice(("é", "王", "=1", " ", "\0")))
    else:
        driver.app.tick(luck.choice((0.01, 0.2, 2)))


@pytest.mark.parametrize("table", [listing.table.id for listing in CATALOG.listings()])
@pytest.mark.slow
def test_a_monkey_finds_no_crash_and_loses_no_cent(launch, save, monkeypatch, faults, table):
    monkeypatch.setattr(os, "urandom", Random(table).randbytes)
    monkeypatch.setattr("tuxedo.window.display.Display.toggle_fullscreen", lambda app: None)
    driver, luck = launch(table, sound=False), Random(table)
    monkeypatch.setattr(driver.app.speaker, "set_volume", lambda volume: None)
    monkeypatch.setattr(driver.navigator, "leave", lambda: None)
    for _ in range(STEPS):
        act(driver, luck)
        assert driver.session.books == driver.session.books.balanced()
        assert not faults
    books = driver.session.books
    assert savefile.decode(save.read_bytes())[0] == books
    assert sum(entry.gain for entry in driver.session.rounds()) == books.net
