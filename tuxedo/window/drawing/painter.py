"""Turns stage units into sharp pixels, drawing each shape once for each size."""

from collections.abc import Callable, Hashable
from typing import Literal

from pygame import Rect, Surface

from tuxedo.art.palette import Ink, Look, colour
from tuxedo.art.typefaces import Face
from tuxedo.window.art import lettering, shapes
from tuxedo.window.drawing import typeset
from tuxedo.window.geometry import WIDTH, Box

Align = Literal["left", "centre", "right"]
Stamp = tuple[Surface, tuple[int, int]]
_SHARE_LEFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_CACHE_PIXELS_AT_SCALE_1 = 1_500_000


class Painter:
    def __init__(self) -> None:
        self.look = Look()
        """The player's `mono`, `high_contrast`, `four_colour` and `card_colour`."""
        self._surface = Surface((1, 1))
        self._scale = self._left = self._top = 0.0
        self._fresh: dict[Hashable, Surface] = {}
        self._stale: dict[Hashable, Surface] = {}
        self._fresh_pixels = 0
        self._recording: list[Stamp] | None = None

    def _px(self, length: float) -> int:
        return max(1, round(length * self._scale))

    def _rect(self, box: Box) -> Rect:
        x, y = round(self._left + box.x * self._scale), round(self._top + box.y * self._scale)
        return Rect(x, y, self._px(box.w), self._px(box.h))

    def _sprite(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """Two generations bound the memory: what goes unused for one whole generation is dropped."""
        sprite = self._fresh.get(key)
        if sprite is None:
            sprite = self._stale.pop(key, None) or make()
            self._fresh_pixels += sprite.width * sprite.height + 200
            if self._fresh_pixels > _CACHE_PIXELS_AT_SCALE_1 * self._scale**2:
                self._stale, self._fresh, self._fresh_pixels = self._fresh, {}, 0
            self._fresh[key] = sprite
        return sprite

    def _stamp(self, sprite: Surface, x: float, y: float, opacity: float = 1) -> None:
        """Draw a sprite centred on a point."""
        left = round(self._left + x * self._scale - sprite.width / 2)
        top = round(self._top + y * self._scale - sprite.height / 2)
        if opacity >= 1:
            self._blit(sprite, (left, top))
        elif opacity > 0:
            sprite.set_alpha(round(255 * opacity))
            self._blit(sprite if self._recording is None else sprite.copy(), (left, top))
            sprite.set_alpha(255)

    def _blit(self, sprite: Surface, corner: tuple[int, int]) -> None:
        if self._recording is not None:
            self._recording.append((sprite, corner))
        self._surface.blit(sprite, corner)

    def _pen(self, fill: Ink | None, line: Ink | None, weight: float) -> tuple[str | None, str | None, float]:
        return fill and self.colour(fill), line and self.colour(line), max(1.0, weight * self._scale)

    def colour(self, ink: Ink) -> str:
        """An ink's hex colour in the player's look, for use in `shape`."""
        return colour(ink, self.look)

    def rule(self, box: Box, ink: Ink) -> None:
        """A straight line or a plain block."""
        self._surface.fill(colour(ink, self.look), self._rect(box))

    def panel(
        self,
        box: Box,
        fill: Ink | None = None,
        line: Ink | None = None,
        radius: float = 10,
        weight: float = 1.5,
        opacity: float = 1,
    ) -> None:
        """A rounded rectangle. `opacity` is the fill's."""
        rect, corner, pen = self._rect(box), radius * self._scale, self._pen(fill, line, weight)
        blit, edge = self._surface.blit, int(max(corner, pen[2])) + 3

        def picture(wide: int, high: int) -> Surface:
            design = (wide, high), corner, *pen, round(255 * opacity)
            return self._sprite(("panel", design), lambda: shapes.panel(*design))

        if fill or min(rect.size) < 12 * edge:
            self._blit(picture(rect.w, rect.h), rect.topleft)
            return
        # A large outline is nearly all clear, so it is put together from the sides of two thin ones.
        flat, upright, side = picture(rect.w, 2 * edge), picture(2 * edge, rect.h), rect.h - 2 * edge
        for far in (0, 1):
            blit(flat, rect.move(0, far * (rect.h - edge)), (0, far * edge, rect.w, edge))
            blit(upright, rect.move(far * (rect.w - edge), edge), (far * edge, edge, edge, side))

    def disc(
        self, x: float, y: float, size: float, fill: Ink | None, line: Ink | None = None, weight: float = 1.5
    ) -> None:
        """A circle, `size` across."""
        design = self._px(size), *self._pen(fill, line, weight)
        self._stamp(self._sprite(("disc", design), lambda: shapes.disc(*design)), x, y)

    def shape(self, box: Box, svg: str, opacity: float = 1) -> None:
        """SVG elements, in stage units measured from the box's corner."""
        size = self._px(box.w), self._px(box.h)
        sprite = self._sprite((svg, size), lambda: shapes.svg(svg, (box.w, box.h), size))
        self._stamp(sprite, box.cx, box.cy, opacity)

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
        """One line, its capitals centred on `y`, shrunk or cut to `fit` in width. Gives its width."""
        scale = self._scale
        # Cinzel's hairlines vanish when it is small.
        bold = bold or (face == "title" and (size * scale < 19 or self.look.high_contrast))
        px = typeset.pixels(size, scale)
        shown, px, middle = typeset.fitted(text, face, px, bold, int(fit * scale), scale)
        key = shown, face, px, ink, bold
        sprite = self._sprite(key, lambda: lettering.render(shown, face, px, self.colour(ink), bold))
        left = round(self._left + x * scale - sprite.width * _SHARE_LEFT[align])
        self._blit(sprite, (left, round(self._top + y * scale) - middle))
        return sprite.width / scale

    def measure(self, text: str, size: float, face: Face = "body", bold: bool = False) -> float:
        """The width that `text` would take."""
        return typeset.width(text, face, typeset.pixels(size, self._scale), bold) / self._scale

    def paragraph(
        self, text: str, box: Box, size: float = 22, ink: Ink = "ivory", align: Align = "left"
    ) -> float:
        """Wrapped text from the top of a box, shrunk or cut to stay inside. Gives its height."""
        size, lines = typeset.wrapped(text, size, box.w, box.h, self._scale)
        x, pitch = box.x + box.w * _SHARE_LEFT[align], size * typeset.LEADING
        for index, line in enumerate(lines):
            self.text(line, x, box.y + (index + 0.5) * pitch, size, ink, align, fit=box.w + 1)
        return len(lines) * pitch
