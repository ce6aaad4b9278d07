"""The window's loop, and its stack of screens."""

import time
from contextlib import suppress
from importlib import import_module
from typing import Any

import pygame

from tuxedo.kit import Refusal
from tuxedo.session.session import Session
from tuxedo.storage.settings import Settings
from tuxedo.storage.store import BeyondRepair
from tuxedo.window.art import shapes
from tuxedo.window.art.palette import Look
from tuxedo.window.drawing import frame
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.input.hotspots import Hotspots
from tuxedo.window.input.keys import Key
from tuxedo.window.play.modes import Modes
from tuxedo.window.router import Inputs
from tuxedo.window.save_watch import SaveWatch
from tuxedo.window.screens.dialogs import DamagedSave, Notice
from tuxedo.window.screens.screen import Screen
from tuxedo.window.sound.speaker import Speaker
from tuxedo.window.table.screen import TableScreen
from tuxedo.window.tuning import favour_frames

_FRAME = 1 / 60
_DOZE_AFTER = 2.0
"""Seconds without a change, after which input is polled half as often."""
_FLASH_SECONDS = 1.8
_REDRAW_ON = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


def _page(name: str) -> type[Screen]:
    """Pages are imported when first opened, which keeps them out of the launch."""
    page: type[Screen] = getattr(import_module(f"tuxedo.window.screens.{name}"), name.capitalize())
    return page


class App:
    def __init__(
        self, window: pygame.Window, session: Session, show: bool = True, fullscreen: bool = False
    ) -> None:
        self.window, self.session, self.fullscreen = window, session, fullscreen
        self.hotspots = Hotspots()
        self.canvas = WindowCanvas(self.hotspots)
        self.modes = Modes(self)
        self.speaker = Speaker()
        self.table: TableScreen | None = None
        self.screens: list[Screen] = []
        self.running = self.dirty = self.has_focus = True
        self.opened = False
        """Whether there is a pot to play with."""
        self._damage: BeyondRepair | None = None
        self._inputs = Inputs(self)
        self._watch = SaveWatch(session)
        self._flash, self._flash_left = "", 0.0
        self._unshown, self._still_for = False, 0.0
        self._set_volume()
        try:
            self.enter_house()
        except BeyondRepair as damage:
            self._damage = damage
            self.open(DamagedSave(self, str(damage)))
        if show and self.opened:
            self.open(import_module("tuxedo.window.screens.opening_show").Show(self))

    @property
    def settings(self) -> Settings:
        return self.session.preferences.now

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def at_table(self) -> bool:
        return self.top is self.table

    @property
    def at_root(self) -> bool:
        return len(self.screens) == 1

    def run(self) -> None:
        """Until the player leaves, the window is closed, or Ctrl-C or SIGTERM comes."""
        with suppress(KeyboardInterrupt):
            self.tick(0)
            # What can wait until the first frame is up.
            self.window.set_icon(shapes.icon(128))
            favour_frames()
            self.speaker.warm()
            last = time.perf_counter()
            while self.running:
                frame_time = _FRAME if self._still_for < _DOZE_AFTER else 2 * _FRAME
                time.sleep(max(0.0, last + frame_time - time.perf_counter()))
                now = time.perf_counter()
                # After a suspend, play goes on where it stopped.
                self.tick(min(now - last, 0.25))
                last = now
        self.speaker.close()
        pygame.display.quit()
        if self._damage and not self.opened:
            raise self._damage

    def tick(self, seconds: float) -> None:
        """One frame."""
        self.advance(seconds)
        self._still_for = 0.0 if self._unshown else self._still_for + seconds
        if self._unshown:
            self.window.flip()
            self._unshown = False

    def advance(self, seconds: float) -> None:
        """Take input, let time pass, and draw if anything changed."""
        for event in pygame.event.get():
            self._handle(event)
        if self.opened and (self._watch.noticed(seconds) or (self.table and not self.session.seated)):
            self.resit()
        self.dirty |= self.top.update(seconds)
        if self.session.notices and not (self.top.bare or isinstance(self.top, Notice)):
            self.open(Notice(self, self.session.notices[:]))
            self.session.notices.clear()
        self._flash_left -= seconds
        if self._flash and self._flash_left <= 0:
            self._flash, self.dirty = "", True
        self.draw()

    def draw(self) -> None:
        """Bring the picture, and so the hotspots, up to date."""
        if not self.dirty:
            return
        self.dirty, self._unshown = False, True
        canvas, settings = self.canvas, self.settings
        look = Look(settings.mono, settings.high_contrast, settings.four_colour, settings.card_colour)
        canvas.begin(self.window.get_surface(), look)
        page = next((screen for screen in reversed(self.screens) if not screen.is_dialog), None)
        focus, self.hotspots.drawn = self.hotspots.focus, []
        if page is None:
            canvas.behind("empty", lambda: frame.draw_page(canvas, ""))
        else:
            self.hotspots.focus = focus if page is self.top else ""
            page.draw(canvas)
            self.hotspots.focus = focus
        if self.top.is_dialog:
            self.hotspots.drawn = []
            self.top.draw(canvas)
        if self.opened and not (page and page.bare):
            books = self.session.books
            frame.draw_live(
                canvas, self, *(self.table.shown_money() if self.table else (books.pot, books.net))
            )
        if self._flash:
            frame.draw_flash(canvas, self._flash)

    # Screens

    def enter_house(self) -> None:
        self.session.open()
        self.opened, self.screens = True, []
        if self.session.seated:
            self.resit()
        else:
            self.open(_page("lobby")(self))

    def sit(self, table_id: str) -> None:
        try:
            self.session.sit(table_id)
        except Refusal as refusal:
            self.session.notices.append(str(refusal))
        else:
            self.screens = []
            self.resit()

    def resit(self) -> None:
        """Show the table that the house is at, as it stands, under whatever is open."""
        self.dirty = True
        if self.session.seated:
            others = [screen for screen in self.screens if screen is not self.table]
            self.table = TableScreen(self)
            self.canvas.forget()
            self.screens = [self.table, *others]
            if self.at_table:
                self.hotspots.focus = ""
        elif self.table:
            self.table, self.screens = None, [_page("lobby")(self)]

    def open(self, screen: Screen) -> None:
        if self.table:
            self.table.step_aside()
        if self.screens:
            self.top.focus = self.hotspots.focus
        self.screens.append(screen)
        self.hotspots.focus, self.hotspots.hover, self.dirty = screen.focus, "", True

    def close(self, screen: Screen) -> None:
        if screen in self.screens[1:]:
            self.screens.remove(screen)
            self.hotspots.focus, self.hotspots.hover, self.dirty = self.top.focus, "", True

    def back(self) -> None:
        if not self.opened:
            self.running = False
        elif self.at_root:
            self.open(_page("farewell")(self))
        else:
            self.top.close()

    def toggle_page(self, name: str) -> None:
        """Open a page in place of any other; if it is the one that is open, close it."""
        if isinstance(self.top, Notice):
            return
        page = _page(name)
        was_open = type(self.top) is page
        while not self.at_root:
            self.top.close()
        if not was_open and type(self.top) is not page:
            self.open(page(self))

    # What keys and screens ask for

    def press(self, key: Key) -> None:
        self._inputs.press(key)

    def press_on_bar(self, name: str) -> None:
        if not self.modes.press(name):
            self.press(Key(name))

    def change(self, **settings: Any) -> None:
        self.session.change_settings(**settings)
        self._set_volume()
        self.dirty = True

    def flash(self, words: str) -> None:
        """Confirm a mode key in a few words, for a moment."""
        self._flash, self._flash_left, self.dirty = words, _FLASH_SECONDS, True

    def toggle_fullscreen(self) -> None:
        with suppress(pygame.error):
            if self.fullscreen:
                self.window.set_windowed()
            else:
                self.window.set_fullscreen(desktop=True)
            self.fullscreen = not self.fullscreen

    def _set_volume(self) -> None:
        self.speaker.set_volume(self.settings.volume / 10 if self.settings.sound else 0)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.has_focus = event.type == pygame.WINDOWFOCUSGAINED
        elif event.type in _REDRAW_ON:
            self.dirty = True
        elif self.running:
            self._inputs.handle(event)
