"""The desktop's window: opening it, its size, and full screen."""

import os
import sys
from contextlib import suppress

import pygame

from tuxedo.window.geometry import Point

SMALLEST = (800, 450)
_WAYS_TO_A_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
_INVISIBLE = ("offscreen", "dummy")


class NoDisplay(Exception):
    pass


class Display:
    def __init__(self, fullscreen: bool = False) -> None:
        self.window, self.fullscreen = _open_window(fullscreen), fullscreen

    def toggle_fullscreen(self) -> None:
        with suppress(pygame.error):
            if self.fullscreen:
                self.window.set_windowed()
            else:
                self.window.set_fullscreen(desktop=True)
            self.fullscreen = not self.fullscreen

    def pixels(self, position: Point) -> Point:
        """On a high-density screen the mouse counts in points, and the surface in pixels."""
        (wide, high), (across, down) = self.window.get_surface().get_size(), self.window.size
        return position[0] * wide / across, position[1] * high / down


def _open_window(fullscreen: bool) -> pygame.Window:
    # Left to search, SDL would have Wayland's library complain on stderr.
    if sys.platform == "linux" and not any(map(os.environ.get, _WAYS_TO_A_DISPLAY)):
        raise NoDisplay
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        # With no display SDL falls back on a driver that shows nothing. Tests ask for `dummy` by name.
        if driver in _INVISIBLE and os.environ.get("SDL_VIDEODRIVER") != "dummy":
            raise NoDisplay
        if driver == "x11":
            # Without a GPU, SDL's detour through OpenGL makes each flip sixty times slower.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        window = pygame.Window(
            "Tuxedo", _first_size(), resizable=True, allow_high_dpi=True, fullscreen_desktop=fullscreen
        )
        window.minimum_size = SMALLEST
        window.get_surface()
    except pygame.error as error:
        raise NoDisplay from error
    return window


def _first_size() -> tuple[int, int]:
    """720p, or two thirds of a larger desktop, or what fits on a smaller one."""
    wide, high = pygame.display.get_desktop_sizes()[0]
    width = max(min(1280, wide, high * 16 // 9), min(wide, high * 16 // 9) * 2 // 3, SMALLEST[0])
    return width, width * 9 // 16
