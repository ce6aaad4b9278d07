"""A canvas that paints nothing and notes every word, so that any page or scene can be read aloud."""

from collections.abc import Callable, Hashable
from copy import copy

from pygame import Surface

from tuxedo.art.palette import Ink
from tuxedo.art.typefaces import Face
from tuxedo.kit import Card, aloud
from tuxedo.window.drawing.painter import Align
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import HEADER, HEIGHT, WIDTH, Box
from tuxedo.window.input.hotspots import Hotspots, Press, Target
from tuxedo.window.screens.frame import WORDMARK
from tuxedo.window.screens.screen import Screen
from tuxedo.window.speech.reading import Control, Reading, Text, read


def transcribe(screen: Screen) -> Reading:
    canvas = _Transcript(Hotspots(screen.hotspots.focus))
    screen.draw(canvas)
    return canvas.reading()


class _Transcript(WindowCanvas):
    def __init__(self, hotspots: Hotspots) -> None:
        super().__init__(hotspots)
        self._size, self._scale = (WIDTH, HEIGHT), 1.0
        self._texts: list[Text] = []
        self._buttons: dict[Target, Control] = {}

    def reading(self) -> Reading:
        return read(self._texts, self._hotspots.drawn, self._buttons)

    def _note(self, words: str, x: float, y: float, stands_alone: bool) -> None:
        at = self._left + x * self._scale, self._top + y * self._scale
        if aloud(words) and not (words == WORDMARK and HEADER.contains(at)):
            self._texts.append(Text(words, at, stands_alone))

    # What is noted

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 22,
        ink: Ink = "ivory",
        align: Align = "left",
        face: Face = "body",
        bold: bool = False,
        fit: float = WIDTH,
    ) -> float:
        self._note(text, x, y, stands_alone=face == "title")
        return min(self.measure(text, size, face, bold), fit)

    def paragraph(
        self, text: str, box: Box, size: float = 22, ink: Ink = "ivory", align: Align = "left"
    ) -> float:
        for line in aloud(text).splitlines():
            self._note(line, box.cx, box.y + size / 2, stands_alone=True)
        return size

    def button(
        self, label: str, box: Box, press: Press, key: str = "", main: bool = False, off: bool = False
    ) -> None:
        self.hotspot(label, box, press, role="button")
        self._buttons[Target("button", label)] = Control(label, key, off=off)

    # Nothing is kept from one drawing to the next

    def inner(self, x: float, y: float, zoom: float) -> WindowCanvas:
        inner = copy(self)
        inner._left, inner._top, inner._scale = x, y, zoom
        return inner

    def still(self, box: Box, key: object, draw: Callable[[], object]) -> None:
        draw()

    def cached_sprites(self, key: object, draw: Callable[[], None], name: Hashable = "") -> None:
        draw()

    def behind(self, key: Hashable, draw: Callable[[], None]) -> None:
        draw()

    # Nothing is painted: the surface is one pixel, and so is every picture

    def _sprite(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self._surface.copy()

    def _card(self, card: Card | None, width: float) -> Surface:
        return self._surface.copy()

    def _unpainted(self, *details: object, **named: object) -> None:
        pass

    band = bent_card = dim = felt = moving_card = qr_code = rays = _unpainted
