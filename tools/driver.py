"""Works the real window by posted events, on a clock of its own. Tests, screenshots and benchmarks use it."""

import threading
from pathlib import Path

import pygame

from tuxedo.engine.catalog import Catalog
from tuxedo.session.session import Session
from tuxedo.session.start_options import StartOptions
from tuxedo.storage.paths import Paths
from tuxedo.storage.settings import Preferences
from tuxedo.storage.store import Store
from tuxedo.window import display
from tuxedo.window.app import App
from tuxedo.window.errand import ERRAND
from tuxedo.window.table.screen import TableScreen

FRAME = 1 / 60
_ALIASES = {"enter": "return", "esc": "escape"}


class Driver:
    def __init__(self, session: Session, size: tuple[int, int] = (1280, 720), show: bool = False) -> None:
        self.session = session
        self.window = display.open_window()
        self.window.size = size
        pygame.event.clear()
        self.app = App(self.window, session, show)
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

    @property
    def table(self) -> TableScreen:
        assert self.app.table is not None
        return self.app.table

    def close(self) -> None:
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

    def centre_of(self, hotspot: str) -> tuple[int, int]:
        spot = self.app.hotspots.named(hotspot)
        if spot is None:
            raise LookupError(f"nothing called {hotspot} is on screen")
        return spot.rect.center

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

    def rest(self) -> None:
        """Until the playback and its flourishes are over, and any errand is back."""
        while self.app.at_table and self.table.stage.playing:
            self.app.tick(1)
        self.app.tick(5)
        self.app.tick(5)
        for thread in threading.enumerate():
            if thread.name == ERRAND:
                thread.join()
        self.app.tick(0)
