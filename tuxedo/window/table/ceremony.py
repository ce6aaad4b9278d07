"""Light for a win or a great moment, in proportion: sparks and lamps, then a banner, then rays."""

import math
from random import Random
from typing import NamedTuple

from tuxedo.art.palette import Ink
from tuxedo.kit import Occasion, money
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import FELT, Box, Point, eased
from tuxedo.window.play.results import Result

_SECONDS = (0.0, 1.5, 2.6, 4.2)
"""By rank."""
_BANNERS = {2: Box.around(800, 400, 820, 190), 3: Box.around(800, 400, 980, 240)}
_RAYS = Box.around(FELT.cx, FELT.cy, 1300, FELT.h - 4)
_SPARK_SECONDS = 1.5
_STAR = '<path d="M12,0Q13.5,10.5 24,12Q13.5,13.5 12,24Q10.5,13.5 0,12Q10.5,10.5 12,0Z" fill="{}"/>'


class Spark(NamedTuple):
    origin: Point
    velocity: Point
    size: int
    delay: float


class Ceremony:
    def __init__(self) -> None:
        self._scatter = Random(0)
        self.end()

    @property
    def is_on(self) -> bool:
        return bool(self.occasion or self._sparks)

    def end(self) -> None:
        self.occasion: Occasion | None = None
        self._sparks: list[Spark] = []
        self._age, self._figure, self._gain = 0.0, "", 0

    def begin(self, result: Result, origin: Point, unit: str) -> None:
        self.end()
        occasion, gain, uniform = result.ceremony, result.gain or 0, self._scatter.uniform
        self.occasion, self._figure = occasion, money(gain, unit, signed=True) if gain else ""
        self._gain = gain
        if gain <= 0 or (occasion and occasion.grave):
            return
        rank = occasion.rank if occasion else 0
        for _ in range(round(3 + 4 * math.log10(1 + gain / 100)) * (1, 2, 4, 8)[rank]):
            start = (uniform(120, 1480), uniform(300, 700)) if rank > 1 else origin
            heading, speed = uniform(-2.6, -0.5), uniform(160, 620 if rank else 380)
            velocity = speed * math.cos(heading), speed * math.sin(heading)
            delay = uniform(0, _SECONDS[rank] - 1.2) if rank > 1 else uniform(0.3, 0.45)
            size = self._scatter.choice((14, 20, 28, 20 + 8 * rank))
            self._sparks.append(Spark(start, velocity, size, delay))

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._sparks = [spark for spark in self._sparks if self._age - spark.delay < _SPARK_SECONDS]
        if self.occasion and self._age > _SECONDS[self.occasion.rank]:
            self.occasion = None

    def draw(self, canvas: WindowCanvas) -> None:
        occasion = self.occasion
        if occasion and occasion.rank > 1:
            fade = min(eased(self._age * 3), eased((_SECONDS[occasion.rank] - self._age) * 3))
            canvas.shade(0.55 * fade)
            if occasion.rank == 3 and not occasion.grave:
                canvas.sunburst(_RAYS, fade * (0.8 + 0.2 * math.sin(5 * self._age)))
        for (x, y), (across, down), size, delay in self._sparks:
            age = self._age - delay
            y += down * age + 300 * age**2
            if age > 0 and FELT.y + size < y < FELT.bottom - size:
                star = f'<g transform="scale({size / 24})">{_STAR.format(canvas.colour("gold"))}</g>'
                opacity = 2.5 * (1 - age / _SPARK_SECONDS)
                canvas.shape(Box.around(x + across * age, y, size, size), star, opacity)
        if occasion and occasion.rank > 1:
            self._draw_banner(canvas, occasion)

    def draw_lamps(self, canvas: WindowCanvas, box: Box) -> None:
        """They chase round a box, slowly enough that nothing flashes."""
        count = max(4, round(box.w / 34))
        for index in range(count + 1):
            x = box.x + 14 + index * (box.w - 28) / count
            for y, way in ((box.y, 1), (box.bottom, -1)):
                lit = (index - way * int(self._age * 6)) % 3 == 0
                canvas.disc(x, y, 15 if lit else 10, "ivory" if lit else "gold", "rail")

    def _draw_banner(self, canvas: WindowCanvas, occasion: Occasion) -> None:
        box = _BANNERS[occasion.rank]
        box = box._replace(y=box.y - 60 * (1 - eased(self._age * 4)))
        canvas.panel(box, "rail", "muted" if occasion.grave else "gold", 16, 3)
        if not occasion.grave:
            self.draw_lamps(canvas, box)
        y, size, room = box.y + box.h * (0.33 if self._figure else 0.5), box.h * 0.3, box.w - 60
        ink: Ink = "ivory" if occasion.grave else "gold"
        canvas.text(occasion.name, box.cx, y, size, ink, "centre", "title", fit=room)
        if self._figure:
            ink = "lose" if self._gain < 0 else "win"
            canvas.text(self._figure, box.cx, box.y + box.h * 0.71, size, ink, "centre", fit=room)
