import os
from functools import lru_cache

import pytest

from tools.driver import Driver
from tuxedo.window.art import cards, chips, lettering, portraits, shapes
from tuxedo.window.speech import voice
from tuxedo.window.table.screen import TableScreen

SMALL = (800, 450)


def remembering(draw):
    kept = lru_cache(maxsize=4096)(draw)
    return lambda *design, **details: kept(*design, **details).copy()


PICTURES = {
    cards: ("face", "back"),
    chips: ("stack", "ball", "bead", "copper"),
    lettering: ("render",),
    portraits: ("medallion",),
    shapes: ("svg", "panel", "disc", "bow_tie", "sunburst"),
}
"""Each of these depends on its arguments alone. tests/window/art checks them with nothing remembered."""
REMEMBERING = [(art, name, remembering(getattr(art, name))) for art in PICTURES for name in PICTURES[art]]


@pytest.fixture(autouse=True)
def shared_art(monkeypatch):
    """Every new window would draw the same cards and words again."""
    for art, name, draw in REMEMBERING:
        monkeypatch.setattr(art, name, draw)


@pytest.fixture(autouse=True)
def no_wait_for_the_disk(monkeypatch):
    """tests/storage checks that a save is flushed."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


class Ear:
    """Stands in for the voice, and keeps what it is given."""

    def __init__(self):
        self.trouble, self.utterances = "", []

    def say(self, words, interrupt):
        self.utterances.append((words, interrupt))

    def take(self):
        """All that has been said since this was last asked."""
        heard, self.utterances = self.utterances, []
        return " ".join(words for words, _ in heard)


@pytest.fixture(autouse=True)
def ear(monkeypatch):
    """Always, so that a test which turns speech on never talks to a real screen reader."""
    ear = Ear()
    monkeypatch.setattr(voice, "the_voice", lambda: ear)
    return ear


@pytest.fixture
def faults(faults, monkeypatch):
    """A crash in a game's scene, which the house would catch too, fails the test at once."""
    monkeypatch.setattr(TableScreen, "drop_scene", lambda screen, error: pytest.fail(repr(error)))
    return faults


@pytest.fixture
def opened():
    drivers = []
    yield drivers
    while drivers:
        drivers.pop().close()


@pytest.fixture
def sit(opened):
    """Open a window on a practice pot, closing the one before."""

    def sit(table="", deal="", size=SMALL, **settings):
        while opened:
            opened.pop().close()
        opened.append(Driver.practising(table, deal, size, **settings))
        return opened[-1]

    return sit


@pytest.fixture
def launch(opened, save):
    """Open a window on the test's save, closing the one before."""

    def launch(table="", show=False, **this_run):
        while opened:
            opened.pop().close()
        opened.append(Driver.saving(save, table, SMALL, show, **this_run))
        return opened[-1]

    return launch
