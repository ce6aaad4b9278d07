"""The window's loop: take input, let time pass, and draw if anything changed."""

import gc
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import pygame

from tuxedo.art.palette import Look
from tuxedo.session.session import Session
from tuxedo.window.art import shapes
from tuxedo.window.display import Display
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.input.actions import Action, labelled
from tuxedo.window.input.hotspots import Hotspots
from tuxedo.window.navigator import Navigator
from tuxedo.window.play.modes import Modes
from tuxedo.window.router import Router
from tuxedo.window.save_watch import SaveWatch
from tuxedo.window.screens import frame
from tuxedo.window.screens.screen import Screen
from tuxedo.window.sound.speaker import Speaker

if TYPE_CHECKING:
    from tuxedo.web.hosting import Hosting

_FRAME = 1 / 60
_DOZE_AFTER, _DOZING_POLL, _POLLS_IN_A_FRAME = 2.0, 1 / 16, 4
"""After so many seconds with no input and no change, frames come slowly until there is input."""
_REDRAW_ON = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED)


def favour_frames() -> None:
    """Tune the interpreter for a window with a thread at work behind it. Call it once the launch is over."""
    gc.freeze()  # What was loaded at launch never needs collecting.
    sys.setswitchinterval(0.0002)  # By default a frame would wait 5 ms each time that it gave up the GIL.


def _woken() -> bool:
    """Wait for input for one slow frame. `event.wait` would poll a thousand times a second."""
    for _ in range(_POLLS_IN_A_FRAME):
        time.sleep(_DOZING_POLL)
        if pygame.event.peek():
            return True
    return False


class App:
    def __init__(
        self,
        display: Display,
        session: Session,
        show: bool = True,
        host: "Callable[[], Hosting] | None" = None,
    ) -> None:
        self._display, self._window, self._session = display, display.window, session
        self.canvas, self.modes, self.speaker = WindowCanvas(Hotspots()), Modes(session), Speaker()
        self.navigator = Navigator(session, self.modes, self.speaker, display, host)
        self._router = Router(session, self.navigator, self.modes, display)
        self._watch = SaveWatch(session)
        self.dirty = True
        self._unshown, self._still_for = False, 0.0
        # The show's music would drown the voice.
        if show and not (self.navigator.damage or session.settings.speech):
            from tuxedo.window.screens.opening_show import OpeningShow

            self.navigator.show(OpeningShow(self.speaker, session.settings.reduced_motion))

    def run(self) -> None:
        """Until the player leaves, the window is closed, or Ctrl-C or SIGTERM comes."""
        with suppress(KeyboardInterrupt):
            self.tick(0)
            # What can wait until the first frame is up.
            favour_frames()
            self._window.set_icon(shapes.icon(128))
            self.speaker.warm()
            last = time.perf_counter()
            while self.navigator.running:
                if self._still_for >= _DOZE_AFTER and not self.navigator.room and _woken():
                    last = time.perf_counter() - _FRAME  # What the input sets going begins at its beginning.
                if (early := last + _FRAME - time.perf_counter()) > 0:  # Even sleeping no time costs a wake.
                    time.sleep(early)
                now = time.perf_counter()
                self.tick(min(now - last, 0.25))  # After a suspend, play goes on where it stopped.
                last = now
        self.navigator.leave()
        self._remember_window()
        self.speaker.close()
        pygame.display.quit()
        if self.navigator.damage:
            raise self.navigator.damage

    def tick(self, seconds: float) -> None:
        """One frame."""
        self.advance(seconds)
        self._still_for = 0.0 if self._unshown else self._still_for + seconds
        if self._unshown:
            self._window.flip()
            self._unshown = False

    def advance(self, seconds: float) -> None:
        """A frame, short of showing it."""
        events = pygame.event.get()
        self._display.follow(events)
        for event in events:
            self._still_for = 0.0
            self._guarded(partial(self._handle, event))
        self._guarded(partial(self._update, seconds))
        if not self._guarded(self._draw):
            self._draw()
        if self._session.settings.speech or self._router.narration:
            self._guarded(partial(self._router.narrate, seconds, self._unshown))

    def _remember_window(self) -> None:
        (width, height), settings = self._display.size, self._session.settings
        now = {"window_width": width, "window_height": height, "maximised": self._display.maximised}
        changed = self._display.was_resized and settings != settings.model_copy(update=now)
        if changed and not self.navigator.damage:
            self._session.change_settings(**now)

    def _guarded(self, work: Callable[[], None]) -> bool:
        """A fault in a game's own scene costs that scene, and not the window."""
        try:
            work()
        except (Exception, SystemExit) as error:
            if not ((table := self.navigator.table) and table.blames_scene(error)):
                raise
            table.drop_scene(error)
            self.dirty = True
            return False
        return True

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            if self.navigator.room:
                self.navigator.room.ask_to_leave(quitting=True)
                self.dirty = True
            else:
                self.navigator.leave()
        elif event.type in _REDRAW_ON:
            self.dirty = True
        elif self.navigator.running:
            if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
                self._draw()  # An earlier key in this frame may have changed what this one meets.
            self.dirty |= self._router.handle(event) | self.navigator.catch_up()

    def _update(self, seconds: float) -> None:
        navigator, settings = self.navigator, self._session.settings
        if not (navigator.damage or navigator.room) and self._watch.noticed(seconds):
            navigator.reload()
            self.dirty = True
        if navigator.table:
            navigator.table.attended = self._display.has_focus and not self._display.minimised
        self.speaker.set_volume(settings.volume / 10 if settings.sound and not self._display.minimised else 0)
        top = navigator.top
        if navigator.room:
            self.dirty |= navigator.room.update(seconds, top, not self._display.minimised)
        self.dirty |= self._router.update(seconds)
        self.dirty |= top.update(seconds) | self.modes.update(seconds) | navigator.catch_up()
        self.dirty |= navigator.top is not top
        if navigator.at_table and navigator.table:
            navigator.table.draw_ahead(self.canvas)

    def _draw(self) -> None:
        """Bring the picture, and so the hotspots, up to date."""
        if not self.dirty or self._display.minimised:
            return
        canvas, navigator, settings = self.canvas, self.navigator, self._session.settings
        look = Look(settings.mono, settings.high_contrast, settings.four_colour, settings.card_colour)
        canvas.begin(self._window.get_surface(), look, navigator.table)
        top, page = navigator.top, next((it for it in reversed(navigator.screens) if not it.is_dialog), None)
        if page is None:
            canvas.behind("empty", partial(frame.draw_page, canvas, ""))
        for screen in dict.fromkeys(filter(None, (page, top))):
            screen.prepare(canvas)
            canvas.record_in(screen.hotspots if screen is top else Hotspots())
            screen.draw(canvas)
        if page and not page.bare:
            self._draw_frame(page)
        if self.modes.flashed:
            frame.draw_flash(canvas, self.modes.flashed)
        self.dirty, self._unshown = False, True

    def _draw_frame(self, page: Screen) -> None:
        navigator, books, canvas, top = self.navigator, self._session.books, self.canvas, self.navigator.top
        table = navigator.table if page is navigator.table else None
        # The pot is nobody's business in a room, and a table with a purse of its own shows that itself.
        if not (navigator.room or (table and table.own_purse)):
            pot, net = table.money() if table and navigator.at_table else (books.pot, books.net)
            frame.draw_pot(canvas, pot, net, "POT" if self._session.store else "PRACTICE")
            frame.draw_cashier(canvas, partial(self._router.act, Action.CASHIER), navigator.at_table)
        last = {} if top.is_dialog else labelled(Action.ALL_KEYS)
        last[Action.BACK] = top.back if navigator.at_root else "Close"
        frame.draw_key_bar(canvas, self.modes, self._router.act, top.key_bar(), last)
