"""A fixture that keeps pictures from one test to the next. Import it wherever tests draw."""

from functools import lru_cache

import pytest

from tuxedo.window.art import cards, chips, lettering, portraits, shapes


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
REMEMBERING.append((lettering, "width", lru_cache(maxsize=2**16)(lettering.width)))


@pytest.fixture(autouse=True)
def shared_art(monkeypatch):
    """Every new window would draw the same cards and words again."""
    for art, name, draw in REMEMBERING:
        monkeypatch.setattr(art, name, draw)
