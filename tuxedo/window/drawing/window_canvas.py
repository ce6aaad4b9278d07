"""The canvas with the tools that only the window uses. A scene is promised none of these."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Literal

from pygame import BLEND_RGB_MULT, Color, Surface, image, transform

from tuxedo.art.markup import plate
from tuxedo.art.palette import Ink, Look, darker, tone
from tuxedo.kit import DECK, Card
from tuxedo.window.art import cards, chips, felt, shapes
from tuxedo.window.drawing.canvas import Canvas
from tuxedo.window.drawing.painter import Stamp
from tuxedo.window.geometry import FELT, HEIGHT, WIDTH, Box, Place, Point
from tuxedo.window.input.hotspots import Hotspots, Press

Anchor = Literal["top", "middle", "bottom"]
_SHARE_ABOVE = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


class WindowCanvas(Canvas):
    inert = False
    """On an inert canvas nothing can be pressed, so it leaves out buttons."""
    _size = (0, 0)
    _table: object = None
    _inner: "WindowCanvas | None" = None
    _prepared = 0
    _backdrop: tuple[Hashable, Surface] | None = None

    def __init__(self, hotspots: Hotspots) -> None:
        super().__init__(hotspots)
        self._recorded: dict[Hashable, tuple[object, list[Stamp]]] = {}

    @property
    def scale(self) -> float:
        """Pixels to a stage unit."""
        return self._scale

    def begin(self, surface: Surface, look: Look, table: object = None) -> None:
        """Begin a frame. A new size, look or table drops every picture that was kept."""
        size = surface.get_size()
        if (size, look, table) != (self._size, self.look, self._table):
            self._fresh, self._stale, self._fresh_pixels, self._prepared = {}, {}, 0, 0
            self._stills, self._cards, self._backdrop, self._recorded = {}, {}, None, {}
            self._size, self.look, self._table, self._inner = size, look, table, None
            self._scale = min(size[0] / WIDTH, size[1] / HEIGHT)
            self._left = (size[0] - WIDTH * self._scale) / 2
        self._surface = surface
        self.anchor("middle")

    def inner(self, x: float, y: float, zoom: float) -> "WindowCanvas":
        """A canvas for this frame whose whole stage is `zoom` times as large, with its corner at a point."""
        if self._inner is None or self._inner._scale != self._scale * zoom:
            self._inner = WindowCanvas(self._hotspots)
        inner = self._inner
        inner._surface, inner._hotspots, inner.look = self._surface, self._hotspots, self.look
        inner._left, inner._top = self._left + x * self._scale, self._top + y * self._scale
        inner._scale = self._scale * zoom
        return inner

    def record_in(self, hotspots: Hotspots) -> None:
        """Begin a screen: what is drawn from now on can be clicked there."""
        self._hotspots, hotspots.drawn = hotspots, []

    def anchor(self, edge: Anchor) -> None:
        """In a tall window the rails keep to the edges, and the felt between them grows."""
        self._top = (self._size[1] - HEIGHT * self._scale) * _SHARE_ABOVE[edge]

    def behind(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Fill the window with what `draw` paints, calling it only when `key` changes."""
        if self._backdrop and self._backdrop[0] == key:
            self._surface.blit(self._backdrop[1], (0, 0))
            return
        self._backdrop, self._stills = None, {}
        draw()
        self._backdrop = key, self._surface.copy()

    def band(self, box: Box, ink: Ink, opacity: float = 1) -> None:
        """A strip from one side of the window to the other."""
        rect = self._rect(box)
        rect.update(0, rect.y, self._size[0], rect.h + (box.bottom >= HEIGHT))
        if opacity >= 1:
            self._surface.fill(self.colour(ink), rect)
            return
        strip = Surface(rect.size)
        strip.fill(self.colour(ink))
        strip.set_alpha(round(255 * opacity))
        self._surface.blit(strip, rect)

    def dim(self, top: float, bottom: float) -> None:
        """Darken all that lies between the two rails."""
        start, end = round(top * self._scale), self._size[1] - round((HEIGHT - bottom) * self._scale)
        shade = Surface((self._size[0], end - start))
        shade.set_alpha(165)
        self._surface.blit(shade, (0, start))

    def moving_card(self, card: Card | None, place: Place, drawn_at: float, turn: float = 1) -> None:
        """A card in motion, scaled from its picture at rest. `turn` goes from face down, 0, to face up, 1."""
        sprite = self._card(card if turn > 0.5 else None, drawn_at)
        zoom, squeeze = place.width / drawn_at, abs(2 * turn - 1)
        if zoom != 1 or squeeze != 1:
            lift = 1 + 0.06 * (1 - squeeze)
            size = max(2, round(sprite.width * zoom * squeeze)), round(sprite.height * zoom * lift)
            sprite = transform.smoothscale(sprite, size)
        if abs(place.tilt) > 0.5:
            sprite = transform.rotozoom(sprite, -place.tilt, 1)
        self._stamp(sprite, place.x, place.y)

    def bent_card(self, card: Card, place: Place, grip: Point, tip: Point) -> None:
        """A card being squeezed. It has no index, which a player's thumb would hide."""
        from tuxedo.window.art.bend import bent

        px = self._px(place.width)
        face = self._sprite(("squeezed", card, px), lambda: cards.face(card, px, self.look, indexed=False))
        back = self._sprite(("squeezed", px), lambda: cards.back(px, self.look))
        for picture, offset in bent(face, back, grip, tip):
            self._stamp(picture, place.x + offset.x / self._scale, place.y + offset.y / self._scale)

    def check(self, seat: int, initials: str, x: float, y: float, size: float, opacity: float = 1) -> None:
        """One player's chip, with their initials on it."""
        design = seat, self._px(size), self.look, initials
        self._stamp(self._sprite(("check", design), lambda: chips.check(*design)), x, y, opacity)

    def qr_code(self, rows: Sequence[bytes], box: Box) -> None:
        """Black on a light ground, with a whole number of pixels to each square, so that it scans."""
        rect, count = self._rect(box), len(rows)
        light = Color(self.colour("ivory") if self.look.mono else "white")
        small = image.frombytes(b"".join(rows), (count, count), "P")
        small.set_palette([light, Color("black")])
        code = transform.scale_by(small, max(1, rect.w // count))
        self._surface.fill(light, rect)
        self._surface.blit(code, code.get_rect(center=rect.center))

    def hotspot(self, *details: Any, **named: Any) -> bool:
        return not self.inert and super().hotspot(*details, **named)

    def button(
        self, label: str, box: Box, press: Press, key: str = "", main: bool = False, off: bool = False
    ) -> None:
        if not self.inert:
            super().button(label, box, press, key, main, off)

    def handle(self, name: str, box: Box, drag: Callable[[Point | None], None]) -> None:
        """A hotspot that is dragged."""
        super().hotspot(name, box, lambda: None, focusable=False, role="card")
        self._hotspots.drawn[-1] = self._hotspots.drawn[-1]._replace(drag=drag)

    def shade(self, strength: float) -> None:
        """Darken the felt, at a cost that a frame can bear."""
        rect = self._rect(FELT)
        level = round(255 * (1 - strength))
        self._surface.fill((level,) * 3, (0, rect.y, self._size[0], rect.h), BLEND_RGB_MULT)

    def sunburst(self, box: Box, opacity: float) -> None:
        """Rays of light."""
        size = self._px(box.w), self._px(box.h)
        sprite = self._sprite(("rays", size), lambda: shapes.sunburst(size, self.colour("gold"), 200))
        self._stamp(sprite, box.cx, box.cy, opacity)

    def bow_tie(self, x: float, y: float, width: float) -> None:
        sprite = self._sprite(("tie", width), lambda: shapes.bow_tie(self._px(width), self.colour("gold")))
        self._stamp(sprite, x, y)

    def rays(self, box: Box, strength: int) -> None:
        """Not cached, being large: it belongs in a backdrop."""
        rect = self._rect(box)
        self._surface.blit(shapes.sunburst(rect.size, self.colour("gold"), strength), rect)

    def felt(self, hex_colour: str, box: Box | None = None) -> None:
        """Not cached either. With no box, it fills the window."""
        felt.lay(self._surface.subsurface(self._rect(box)) if box else self._surface, hex_colour, self.look)

    def cloth(self, box: Box, hex_colour: str, opacity: float = 1) -> None:
        """A rounded patch of a table's colour."""
        shade = darker(tone(hex_colour, self.look), 0.25 + 0.3 * (self.look.mono or self.look.high_contrast))
        self.shape(box, plate((box.w, box.h), 0, 10, shade), opacity)

    def prepare_card(self, width: float) -> None:
        """Draw one more card of the deck ahead of need, so that no deal has to stop for it."""
        if self._scale and self._prepared < len(DECK):
            self._card(DECK[self._prepared], width)
            self._prepared += 1

    def cached_sprites(self, key: object, draw: Callable[[], None], name: Hashable = "") -> None:
        """Repeat the sprites that `draw` stamped, without calling it, for as long as `key` stays equal.

        Each `name` is kept apart from the others.
        """
        if (kept := self._recorded.get(name)) and kept[0] == key:
            self._surface.fblits(kept[1])
            return
        self._recording = stamps = list[Stamp]()
        try:
            draw()
        finally:
            self._recording = None
        self._recorded[name] = key, stamps
