"""The desktop's window: opening it, its size, and full screen."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

import pygame

from tuxedo.window.geometry import Point

Size = tuple[int, int]
SMALLEST = (800, 450)
_WAYS_TO_A_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
_INVISIBLE = ("offscreen", "dummy")
_DESKTOP_MARGIN = 120
"""Room for the title bar and a task bar or dock. pygame cannot tell how much of the desktop they take."""
_TALLEST_NOTCH = 48


class NoDisplay(Exception):
    pass


class Display:
    def __init__(self, fullscreen: bool = False, size: Size = (0, 0), maximised: bool = False) -> None:
        """`size` and `maximised` are as the player last left the window."""
        self.window = _open_window(size, maximised)
        self.size, self.maximised = self.window.size, maximised
        """As the window is when it does not fill the screen; the size, when it is not maximised either."""
        self.fullscreen = self.minimised = self._has_input_method = False
        self.has_focus = self._reads_text = True
        self._maximised_now, self.was_resized = maximised, False
        self._latest_size = self._windowed_size = self.size
        if fullscreen:
            self.toggle_fullscreen()

    def toggle_fullscreen(self) -> None:
        with suppress(pygame.error):
            # SDL skips a change that it thinks is made, and the window manager may have made another.
            if self.fullscreen:
                self.window.set_fullscreen(desktop=True)
                self.window.set_windowed()
                self.window.size, self._maximised_now = self.size, self.maximised
                if self.maximised:
                    self.window.maximize()
            else:
                self.window.set_windowed()
                self.window.set_fullscreen(desktop=True)
            self.fullscreen = not self.fullscreen

    def follow(self, events: Sequence[pygame.Event]) -> None:
        """Keep up with what the desktop has done to the window."""
        kinds = [event.type for event in events]
        for kind in kinds:
            if kind in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
                self.has_focus = kind == pygame.WINDOWFOCUSGAINED
            elif kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                if kind == pygame.WINDOWMAXIMIZED or not (self.minimised or kind == pygame.WINDOWMINIMIZED):
                    self._maximised_now = kind == pygame.WINDOWMAXIMIZED
                self.minimised = kind == pygame.WINDOWMINIMIZED
        if pygame.WINDOWSIZECHANGED in kinds:
            size = self.window.size
            self.fullscreen, self._latest_size = self._is_fullscreen_at(size), size
            if not self.fullscreen:
                self.maximised, self.was_resized, self._windowed_size = self._maximised_now, True, size
                self.size = self.size if self.maximised else size

    def _is_fullscreen_at(self, size: Size) -> bool:
        """SDL does not report a full screen that the window manager begins or ends, so go by the new size."""
        desktops = pygame.display.get_desktop_sizes()
        if not self.fullscreen:
            notch = _TALLEST_NOTCH if sys.platform == "darwin" else 0
            fills = any(size[0] == wide and 0 <= high - size[1] <= notch for wide, high in desktops)
            return fills and not self._maximised_now
        # Full screen need not be a desktop's size, as under a notch. It lasts until the window shrinks back.
        went_back = size == self._windowed_size != self._latest_size or size[0] < self._latest_size[0]
        return size in desktops or not went_back

    def shut_out_input_method(self) -> None:
        """From now on, read text only in a text field.

        Not from the start, since without text SDL cannot tell `+` from the other sign on its key.
        """
        self._has_input_method = True

    def expect_text(self, in_field: bool) -> None:
        if (wanted := in_field or not self._has_input_method) != self._reads_text:
            self._reads_text = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def pixels(self, position: Point) -> Point:
        """On a high-density screen the mouse counts in points, and the surface in pixels."""
        (wide, high), (across, down) = self.window.get_surface().get_size(), self.window.size
        return position[0] * wide / across, position[1] * high / down


def _open_window(size: Size, maximised: bool) -> pygame.Window:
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
            "Tuxedo", _first_size(size), resizable=True, allow_high_dpi=True, maximized=maximised
        )
        pygame.display.set_allow_screensaver(True)
        window.minimum_size = SMALLEST
        window.get_surface()
    except pygame.error as error:
        raise NoDisplay from error
    return window


def _first_size(last: Size) -> Size:
    """The last size, or else 720p or two thirds of a large desktop; cut down to fit with its title bar."""
    wide, high = pygame.display.get_desktop_sizes()[0]
    most_wide, most_high = max(wide - _DESKTOP_MARGIN, SMALLEST[0]), max(high - _DESKTOP_MARGIN, SMALLEST[1])
    if SMALLEST[0] <= last[0] <= wide and SMALLEST[1] <= last[1] <= high:
        return min(last[0], most_wide), min(last[1], most_high)
    width = min(max(1280, min(wide, high * 16 // 9) * 2 // 3), most_wide, most_high * 16 // 9)
    return width, width * 9 // 16
