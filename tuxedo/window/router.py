"""Routes the mouse and the keyboard to the mode keys, the top screen and its hotspots."""

from typing import TYPE_CHECKING

import pygame

from tuxedo.window.input import keys
from tuxedo.window.input.keys import Key
from tuxedo.window.screens.screen import Screen

if TYPE_CHECKING:
    from tuxedo.window.app import App

_STEPS = {"left": -1, "up": -1, "right": 1, "down": 1}


class Inputs:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._typing_into: Screen | None = None

    def handle(self, event: pygame.Event) -> None:
        app = self._app
        if event.type == pygame.KEYDOWN and (key := keys.read(event)):
            # The key that opens a form also sends its letter, which is not meant for the form.
            self._typing_into = app.top
            self.press(key)
        elif event.type == pygame.TEXTINPUT and self._typing_into in (app.top, None):
            app.top.type(event.text)
            app.dirty = True
        elif event.type == pygame.KEYUP:
            self._typing_into = None
        elif event.type == pygame.MOUSEMOTION:
            self._hover(event.pos)
        elif event.type == pygame.WINDOWLEAVE:
            self._hover((-1, -1))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (
            pygame.BUTTON_LEFT,
            pygame.BUTTON_RIGHT,
        ):
            self._click(event.pos, undo=event.button == pygame.BUTTON_RIGHT)
        elif event.type == pygame.MOUSEWHEEL and event.y and not app.at_table:
            app.top.press(Key("pageup" if event.y > 0 else "pagedown"))
            app.dirty = True

    def press(self, key: Key) -> None:
        app = self._app
        app.draw()
        app.dirty = True
        # Away from a table the arrows move the focus, and a sign may be part of what is typed.
        moves_focus = key.name in _STEPS and not app.at_table
        is_typed = key.name == "+" and app.top.is_dialog
        if app.opened and not (moves_focus or is_typed) and app.modes.press(key.name):
            return
        if not app.top.interrupt() and not app.top.press(key):
            self._navigate(key)

    def _navigate(self, key: Key) -> None:
        app, hotspots = self._app, self._app.hotspots
        focused = hotspots.named(hotspots.focus)
        if key.name == "escape":
            app.back()
        elif key.name in ("left", "right") and focused and focused.adjust:
            focused.adjust(_STEPS[key.name])
        elif key.name in _STEPS or key.name == "tab":
            hotspots.move_focus(_STEPS.get(key.name, -1 if key.shift else 1))
        elif key.name in ("enter", "space") and focused:
            focused.press()

    def _pixels(self, position: tuple[float, float]) -> tuple[float, float]:
        """On a high-density screen the mouse counts in points, and the surface in pixels."""
        window = self._app.window
        (wide, high), (across, down) = window.get_surface().get_size(), window.size
        return position[0] * wide / across, position[1] * high / down

    def _hover(self, position: tuple[float, float]) -> None:
        hotspots = self._app.hotspots
        spot = hotspots.at(self._pixels(position))
        if (spot.name if spot else "") != hotspots.hover:
            hotspots.hover = spot.name if spot else ""
            self._app.dirty = True

    def _click(self, position: tuple[float, float], undo: bool) -> None:
        app = self._app
        app.draw()
        app.dirty = True
        spot = app.hotspots.at(self._pixels(position))
        is_mode_key = spot is not None and spot.name.startswith("key:")
        if (not is_mode_key and app.top.interrupt()) or spot is None:
            return
        if app.at_table:
            app.hotspots.put_focus_away()
        elif spot.focusable:
            app.hotspots.focus = spot.name
        if action := spot.undo if undo else spot.press:
            action()
