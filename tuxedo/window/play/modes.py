"""The keys that act everywhere, and the two modes that last only for a run."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tuxedo.window.art.palette import CARD_COLOURS

if TYPE_CHECKING:
    from tuxedo.window.app import App

SPEEDS = ("a slow squeeze", "leisurely", "steady", "brisk", "instant")
_PACE = (2.4, 1.5, 1.0, 0.5, 0.0)
_SWITCHES = {"f1": ("sound", "Sound"), "f3": ("cardcount", "Cardcount"), "f7": ("odds", "Odds")}
_PAGES = {"f5": "instructions", "f8": "ledger", "f9": "lobby", "f10": "settings", "+": "cashier"}


class Modes:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.demo = False
        self.peekaboo = False

    @property
    def pace(self) -> float:
        """What every pause and movement is multiplied by."""
        return _PACE[self._app.settings.speed - 1]

    def press(self, name: str) -> bool:
        """Act on a mode key, or say that this is not one."""
        app = self._app
        if name in _SWITCHES:
            setting, label = _SWITCHES[name]
            on = not getattr(app.settings, setting)
            app.change(**{setting: on})
            app.flash(f"{label} {'on' if on else 'off'}")
        elif name in _PAGES:
            app.toggle_page(_PAGES[name])
        elif action := self._others().get(name):
            action()
        else:
            return False
        return True

    def stop_demo(self) -> None:
        self.demo = self.peekaboo = False

    def _others(self) -> dict[str, Callable[[], None]]:
        return {
            "f2": self._toggle_demo,
            "f4": self._next_card_colour,
            "f6": self._toggle_peekaboo,
            "f11": self._app.toggle_fullscreen,
            "up": partial(self._change_speed, 1),
            "down": partial(self._change_speed, -1),
        }

    def _toggle_demo(self) -> None:
        if self.demo:
            self.stop_demo()
        else:
            self.demo = True
        when = "from the end of this round" if self._app.table else "at the table you choose"
        self._app.flash(f"Demo {'on' if self.demo else 'off'}, {when}")

    def _toggle_peekaboo(self) -> None:
        table = self._app.table
        if not self.demo:
            self._app.flash("Peekaboo is for the demo: press F2 first")
        elif table and not table.stage.view.table.decks and not self.peekaboo:
            self._app.flash("This game has no deck to look at")
        else:
            self.peekaboo = not self.peekaboo
            self._app.flash(f"Peekaboo {'on: the demo sees the next card' if self.peekaboo else 'off'}")

    def _next_card_colour(self) -> None:
        colour = (self._app.settings.card_colour + 1) % len(CARD_COLOURS)
        self._app.change(card_colour=colour)
        self._app.flash(f"Cards in {CARD_COLOURS[colour]}")

    def _change_speed(self, step: int) -> None:
        speed = min(max(self._app.settings.speed + step, 1), len(SPEEDS))
        self._app.change(speed=speed)
        self._app.flash(f"Speed {speed}: {SPEEDS[speed - 1]}")
