"""Works the real window by posted events, on a clock of its own. Tests, screenshots and benchmarks use it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from tuxedo.engine.catalog import Catalog
from tuxedo.session.session import Session
from tuxedo.session.start_options import StartOptions
from tuxedo.storage.paths import Paths
from tuxedo.storage.settings import Preferences
from tuxedo.storage.store import Store
from tuxedo.window.app import App
from tuxedo.window.display import Display
from tuxedo.window.geometry import Box, Point
from tuxedo.window.input.hotspots import Hotspots
from tuxedo.window.play.background import WORKER
from tuxedo.window.play.controller import TableController
from tuxedo.window.screens.screen import Screen
from tuxedo.window.table.screen import TableScreen

if TYPE_CHECKING:
    from tuxedo.web.hosting import Hosting

FRAME = 1 / 60
_ALIASES = {"enter": "return", "esc": "escape"}


class Driver:
    def __init__(
        self,
        session: Session,
        size: tuple[int, int] = (1280, 720),
        show: bool = False,
        host: "Callable[[], Hosting] | None" = None,
    ) -> None:
        self.session = session
        self.display = Display()
        self.window = self.display.window
        self.window.size = size
        pygame.event.clear()
        self.app = App(self.display, session, show, host)
        self.navigator = self.app.navigator
        self.app.tick(0)

    @staticmethod
    def practising(
        table: str = "",
        deal: str = "",
        size: tuple[int, int] = (1280, 720),
        seed: int = 1,
        **settings: object,
    ) -> "Driver":
        preferences = Preferences(None)
        preferences.change(**{"sound": False} | settings)
        return Driver(Session(Catalog(), preferences, None, seed, StartOptions(table, deal.split())), size)

    @staticmethod
    def saving(
        save: Path,
        table: str = "",
        size: tuple[int, int] = (1280, 720),
        show: bool = False,
        **this_run: object,
    ) -> "Driver":
        paths = Paths(save)
        preferences = Preferences(paths.settings, this_run)
        return Driver(Session(Catalog(), preferences, Store(paths), None, StartOptions(table)), size, show)

    @staticmethod
    def at_evening(
        which: str, size: tuple[int, int] = (1280, 720), deal: str = "", **settings: object
    ) -> "Driver":
        preferences = Preferences(None, {"sound": False} | settings)
        return Driver(
            Session(Catalog(), preferences, None, 1, StartOptions(deal=deal.split(), evening=which)), size
        )

    @property
    def screen(self) -> TableScreen:
        assert self.navigator.table is not None
        return self.navigator.table

    @property
    def table(self) -> TableController:
        return self.screen.controller

    @property
    def top(self) -> Screen:
        return self.navigator.top

    @property
    def hotspots(self) -> Hotspots:
        return self.top.hotspots

    def close(self) -> None:
        self.navigator.leave()
        self.app.speaker.close()
        self.session.close()
        self.window.destroy()

    def post(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, details))
        self.app.tick(0)

    def press(self, names: str, mod: int = 0) -> None:
        """Keys by name, split at spaces."""
        for name in names.split():
            code = pygame.key.key_code(_ALIASES.get(name, name))
            self.post(pygame.KEYDOWN, key=code, mod=mod, scancode=0, unicode=name if len(name) == 1 else "")
            self.post(pygame.KEYUP, key=code, mod=mod, scancode=0)

    def play(self, names: str) -> None:
        """Press each key, and watch what it starts to the end."""
        for name in names.split():
            self.press(name)
            self.rest()

    def box_of(self, hotspot: str) -> Box:
        """A hotspot is named as `role:name`, or by its name alone."""
        for spot in self.hotspots.drawn:
            if hotspot in (":".join(spot.target), spot.target.name):
                return spot.pixels
        raise LookupError(f"nothing called {hotspot} is on screen")

    def centre_of(self, hotspot: str) -> Point:
        return self.box_of(hotspot).cx, self.box_of(hotspot).cy

    def drag(self, hotspot: str, start: Point, end: Point) -> None:
        """Between two points, given as shares of its width and height. The button stays down."""
        box = self.box_of(hotspot)
        for kind, (across, down) in ((pygame.MOUSEBUTTONDOWN, start), (pygame.MOUSEMOTION, end)):
            self.post(kind, pos=(box.x + across * box.w, box.y + down * box.h), button=pygame.BUTTON_LEFT)

    def click(self, *hotspots: str, button: int = pygame.BUTTON_LEFT) -> None:
        for hotspot in hotspots:
            self.post(pygame.MOUSEBUTTONDOWN, pos=self.centre_of(hotspot), button=button)

    def hover(self, hotspot: str) -> None:
        self.post(pygame.MOUSEMOTION, pos=self.centre_of(hotspot))

    def resize(self, size: tuple[int, int]) -> None:
        self.window.size = size
        self.post(pygame.WINDOWSIZECHANGED)

    def wait(self, seconds: float, step: float = 0.25) -> None:
        for _ in range(round(seconds / step)):
            self.app.tick(step)

    def reload(self) -> None:
        """Show what has been done to the session behind the window's back."""
        self.navigator.reload()
        self.app.dirty = True

    def rest(self) -> None:
        """Until the playback and its flourishes are over, and any background work is done."""
        while self.navigator.at_table and self.table.stage.playing:
            self.app.tick(1)
        self.app.dirty = True
        self.app.tick(5)
        self.app.tick(5)
        self.settle()
        self.app.tick(5)

    def settle(self) -> None:
        """Until the background work is done and taken up, with no time passing."""
        WORKER.submit(int).result()
        self.app.tick(0)
