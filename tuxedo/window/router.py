"""Sends each key and click to a named action, the top screen or one of its hotspots."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from tuxedo.session.session import Session
from tuxedo.window.display import Display
from tuxedo.window.geometry import Point
from tuxedo.window.input import keyboard
from tuxedo.window.input.actions import BY_KEY, EVERYWHERE, Action, labelled
from tuxedo.window.input.hotspots import Hotspot
from tuxedo.window.input.keys import Key
from tuxedo.window.input.timing import DoublePress, HeldKey
from tuxedo.window.navigator import PAGES, Navigator
from tuxedo.window.play.modes import Modes
from tuxedo.window.screens.forms import Entry, Menu
from tuxedo.window.screens.screen import Screen

if TYPE_CHECKING:
    from tuxedo.window.speech.narration import Narration

_STEPS = {"left": -1, "up": -1, "right": 1, "down": 1}
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)


class Router:
    def __init__(self, session: Session, navigator: Navigator, modes: Modes, display: Display) -> None:
        self._session, self._navigator, self._modes, self._display = session, navigator, modes, display
        self.narration: Narration | None = None
        self._typing_into: Screen | None = None
        self._dragged: Hotspot | None = None
        self._clicks, self._enters, self._backspace = DoublePress(), DoublePress(), HeldKey()

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether the picture may have changed."""
        top = self._navigator.top
        self._clicks.update(seconds)
        self._enters.update(seconds)
        self._display.expect_text(top.takes_text)
        return self._backspace.repeats(seconds) and top.erase()

    def narrate(self, seconds: float, redrawn: bool) -> None:
        """Say what has changed, or begin or end speech as the setting has it."""
        if self._session.settings.speech:
            from tuxedo.window.speech.narration import Narration

            self.narration = self.narration or Narration(
                self._session, self._modes, self._navigator, self._display
            )
            self.narration.follow(seconds, redrawn)
        elif self.narration:
            self.narration.end()
            self.narration = None

    def handle(self, event: pygame.Event) -> bool:
        """Gives whether the picture may have changed."""
        top = self._navigator.top
        if event.type == pygame.KEYDOWN and (key := keyboard.read(event)):
            # The key that opens a form also sends its letter, not meant for the form.
            self._typing_into = top
            self._heed(key)
            self._key_down(key)
        elif event.type == pygame.KEYDOWN and (key := keyboard.with_control(event)):
            if f"ctrl+{key.name.lower()}" == Action.SPEECH.key:
                self.act(Action.SPEECH)
            elif self.narration:
                self.narration.answer(key)
            else:
                return False
        elif event.type == pygame.TEXTEDITING and not top.takes_text and any(map(str.isalpha, event.text)):
            self._display.shut_out_input_method()
            self._modes.flash("Your input method took that key. Press it again")
        elif event.type == pygame.TEXTINPUT and self._typing_into in (top, None):
            if top.takes_text:
                self._heed()
            top.type(event.text)
        elif self._dragged and event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            self._drag(event.pos if event.type == pygame.MOUSEMOTION else None)
        elif event.type in (pygame.MOUSEMOTION, pygame.WINDOWLEAVE):
            spot = top.hotspots.at(self._display.pixels(getattr(event, "pos", (-1, -1))))
            before, top.hotspots.hover = top.hotspots.hover, spot.target if spot else None
            if spot and spot.target != before:
                self._heed()
            return top.hotspots.hover != before
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in _BUTTONS:
            self._heed()
            self._click(event.pos, undo=event.button == pygame.BUTTON_RIGHT)
        elif event.type == pygame.MOUSEWHEEL and event.y and not self._navigator.at_table:
            self._heed()
            top.press(Key("pageup" if event.y > 0 else "pagedown"))
        elif event.type == pygame.KEYUP:
            self._typing_into = None
            self._backspace.release()
            return top.release()
        else:
            return False
        return True

    def act(self, action: Action) -> None:
        room = self._navigator.room
        if (room and room.intercept(action)) or self._navigator.top.intercept(action):
            return
        if action is Action.ALL_KEYS:
            self._offer_all_keys()
        elif action in PAGES:
            self._navigator.toggle(action)
        elif action is Action.FULL_SCREEN:
            self._display.toggle_fullscreen()
        elif action is Action.SPEECH:
            self._session.change_settings(speech=not self._session.settings.speech)
            self._modes.flash(f"Speech {'on' if self._session.settings.speech else 'off'}")
        elif action in EVERYWHERE:
            self._modes.act(action)
        else:
            self._press(Key(action.key))

    def _heed(self, key: Key | None = None) -> None:
        if self.narration:
            self.narration.heed(key)

    def _offer_all_keys(self) -> None:
        navigator = self._navigator
        if navigator.top.is_dialog:
            return
        hidden = {Action.ALL_KEYS, *[Action.PEEK] * (not self._modes.demo)}
        hidden |= set(navigator.room.BARRED if navigator.room else ())
        keys = labelled(*(action for action in EVERYWHERE if action not in hidden)) | navigator.top.key_bar()
        entries = [Entry(label, it.cap, partial(self.act, it)) for it, label in keys.items()]
        navigator.show(Menu("All keys", entries))

    def _key_down(self, key: Key) -> None:
        navigator = self._navigator
        self._backspace.release()
        if key.name == "backspace":
            self._backspace.press()
        if key.name != Action.ENTER.key:
            self._enters.forget()
        elif self._enters.is_stray(navigator.top) and navigator.at_table:
            return  # It was meant for the page that has just closed, and here it would bet.
        self._press(key)

    def _press(self, key: Key) -> None:
        navigator, top, action = self._navigator, self._navigator.top, BY_KEY.get(key.name)
        # Away from a table the arrows move the focus, and a sign may be part of what is typed.
        is_local = not navigator.at_table if key.name in _STEPS else key.name in ("+", "?") and top.is_dialog
        if action in EVERYWHERE and not (is_local or navigator.damage):
            self.act(action)
        elif not top.hold(key) and not top.interrupt() and not top.press(key):
            self._navigate(key)

    def _navigate(self, key: Key) -> None:
        hotspots = self._navigator.top.hotspots
        focused = hotspots.focused
        if key.name == Action.BACK.key:
            self._navigator.back()
        elif key.name in ("left", "right") and focused and focused.adjust:
            focused.adjust(_STEPS[key.name])
        elif key.name in _STEPS or key.name == "tab":
            hotspots.hover = None  # Or a pointer at rest would keep a second highlight.
            hotspots.move_focus(_STEPS.get(key.name, -1 if key.shift else 1))
        elif key.name in ("enter", "space") and focused:
            focused.press()

    def _click(self, position: Point, undo: bool) -> None:
        top = self._navigator.top
        spot = top.hotspots.at(self._display.pixels(position))
        if spot and spot.drag and not undo:
            self._dragged = spot
            self._drag(position)
            return
        on_frame = spot is not None and spot.target.role == "key"
        is_stray = self._clicks.is_stray((top, spot and spot.target), position) and not on_frame
        if (not on_frame and top.interrupt()) or is_stray:
            return
        if spot is None:
            top.click_outside()
            return
        if self._navigator.at_table:
            top.hotspots.put_focus_away()
        elif spot.focusable:
            top.hotspots.focus = spot.target
        if press := spot.undo if undo else spot.press:
            press()

    def _drag(self, position: Point | None) -> None:
        spot, self._dragged = self._dragged, self._dragged if position else None
        if spot and spot.drag:
            (x, y), box = self._display.pixels(position or (0, 0)), spot.pixels
            spot.drag(position and ((x - box.x) / box.w, (y - box.y) / box.h))
