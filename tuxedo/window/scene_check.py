"""Draws a game's table off the screen and works its controls, for the conformance check."""

from pygame import Surface

from tuxedo.art.palette import Look
from tuxedo.engine.books import CASHIER_LIMIT
from tuxedo.engine.catalog import Catalog, Listing
from tuxedo.kit import Chance
from tuxedo.session.session import Session
from tuxedo.storage.settings import Preferences
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.input.keys import Key
from tuxedo.window.play.modes import Modes
from tuxedo.window.sound.speaker import Speaker
from tuxedo.window.table.screen import TableScreen

_KEYS = (*"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.", "space", "backspace", "delete", "escape", "enter", "")
_DEMO_FRAMES = 40


def check_scene(listing: Listing, rules: dict[str, object], seed: int) -> None:
    """Lets out whatever the scene raises."""
    catalog, chance = Catalog([]), Chance(str(seed))
    catalog.add(listing.game)
    session = Session(catalog, Preferences(None, {"rules": {listing.table.id: rules}}), seed=seed)
    session.sit(listing.table.id)
    session.buy(CASHIER_LIMIT)
    modes, surface = Modes(session), Surface((800, 450), depth=32)
    screen = TableScreen(session, modes, Speaker(), lambda dialog: None)
    if session.notices:
        raise ValueError(*session.notices)
    canvas = WindowCanvas(screen.hotspots)

    def frame() -> None:
        screen.update(1)
        canvas.begin(surface, Look())
        screen.prepare(canvas)
        canvas.record_in(screen.hotspots)
        screen.draw(canvas)

    frame()
    for name in () if rules else _KEYS:
        screen.interrupt()
        screen.press(Key(name))
        frame()
        if screen.hotspots.drawn:
            chance.choice(screen.hotspots.drawn).press()
    modes.demo = True
    for _ in range(_DEMO_FRAMES // (4 if rules else 1)):
        frame()
