"""Movement that nothing waits for: a chip on its way to a spot, the pot counting, a celebration."""

import math
from random import Random
from typing import NamedTuple

from tuxedo.kit import Feat, Stake, money
from tuxedo.window.drawing import emblems
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import FELT, Box, Point, eased
from tuxedo.window.sound import Cue
from tuxedo.window.table.pieces import Pieces, along

_TRAY: Point = (1110, 800)
_TOSS_SECONDS = 0.2
_COUNT_SECONDS = 0.5
_SPARK_SECONDS = 1.5
_TROPHY_SECONDS = 4.0
_STAR = '<path d="M12,0Q13.5,10.5 24,12Q13.5,13.5 12,24Q10.5,13.5 0,12Q10.5,10.5 12,0Z" fill="{}"/>'


class Toss(NamedTuple):
    stake: Stake
    onto_table: bool
    began: float


class Spark(NamedTuple):
    origin: Point
    velocity: Point
    size: int
    began: float


class Effects:
    def __init__(self, pot: int) -> None:
        self._clock = 0.0
        self._tosses: list[Toss] = []
        self._sparks: list[Spark] = []
        self._banner = ("", 0.0)
        self._count = (pot, pot, -_COUNT_SECONDS)
        """From, to, and when it began."""
        self._scatter = Random(0)
        self._trophies: list[Feat] = []
        self._trophy_shown = 0.0

    @property
    def pot(self) -> int:
        start, end, began = self._count
        return start + round((end - start) * eased((self._clock - began) / _COUNT_SECONDS))

    @property
    def moving(self) -> bool:
        return bool(self._tosses or self._sparks or self._banner[0] or self.pot != self._count[1])

    @property
    def in_the_air(self) -> list[Stake]:
        return [toss.stake for toss in self._tosses if toss.onto_table]

    def update(self, seconds: float, pace: float, pot: int) -> bool:
        """`pace` is 0 when nothing may move."""
        if pot != self._count[1]:
            self._count = (self.pot, pot, self._clock)
        moving = self.moving or (bool(self._trophies) and not self._trophy_shown)
        self._trophy_shown += seconds if self._trophies else 0
        if self._trophy_shown > _TROPHY_SECONDS:  # Words to be read, so no speed hurries them.
            self._trophies, self._trophy_shown, moving = self._trophies[1:], 0.0, True
        self._clock += seconds / pace if pace else 60
        now = self._clock
        self._tosses = [toss for toss in self._tosses if now - toss.began < _TOSS_SECONDS]
        self._sparks = [spark for spark in self._sparks if now - spark.began < _SPARK_SECONDS]
        if now > self._banner[1]:
            self._banner = ("", 0.0)
        return moving

    def toss(self, stake: Stake, onto_table: bool) -> None:
        self._tosses = [toss for toss in self._tosses if toss.stake.spot != stake.spot]
        self._tosses.append(Toss(stake, onto_table, self._clock))

    def celebrate(self, gain: int, cue: Cue, at: Point, unit: str) -> None:
        """Sparks from the winning spot, more for more money; a jackpot fills the table."""
        uniform, jackpot = self._scatter.uniform, cue == "jackpot"
        count = round(3 + 4 * math.log10(1 + gain / 100)) * {"big_win": 2, "jackpot": 5}.get(cue, 1)
        for _ in range(count):
            origin = (uniform(200, 1400), uniform(350, 650)) if jackpot else at
            heading, speed = uniform(-2.6, -0.5), uniform(160, 380 if cue == "win" else 620)
            velocity = speed * math.cos(heading), speed * math.sin(heading)
            delay = uniform(0, 1.4) if jackpot else uniform(0.3, 0.45)
            size = self._scatter.choice((14, 20, 28))
            self._sparks.append(Spark(origin, velocity, size, self._clock + delay))
        if jackpot:
            self._banner = (money(gain, unit, signed=True), self._clock + 2.8)

    def award(self, trophy: Feat) -> None:
        self._trophies.append(trophy)

    def calm(self) -> None:
        self._sparks, self._banner = [], ("", 0.0)

    def draw(self, canvas: WindowCanvas, pieces: Pieces) -> None:
        for stake, onto_table, began in self._tosses:
            share = eased((self._clock - began) / _TOSS_SECONDS)
            spot = pieces.resting_place(stake)
            pieces.draw_stake(stake, along(_TRAY, spot, share if onto_table else 1 - share))
        for (x, y), (across, down), size, began in self._sparks:
            age = self._clock - began
            y += down * age + 300 * age**2
            if age > 0 and FELT.y + size < y < FELT.bottom - size:
                star = f'<g transform="scale({size / 24})">{_STAR.format(canvas.colour("gold"))}</g>'
                opacity = 2.5 * (1 - age / _SPARK_SECONDS)
                canvas.shape(Box.around(x + across * age, y, size, size), star, opacity)
        if self._banner[0]:
            canvas.panel(Box.around(FELT.w / 2, FELT.cy, 620, 140), "rail", "gold", 70, 3)
            canvas.text(self._banner[0], FELT.w / 2, FELT.cy, 76, "gold", "centre", bold=True, fit=540)
        if self._trophies:
            plaque, trophy = Box.around(FELT.cx, FELT.y + 56, 700, 84), self._trophies[0]
            canvas.panel(plaque, "rail", "gold", 42, 2.5)
            emblems.draw_cup(canvas, plaque.x + 56, plaque.cy, 52, held=True)
            canvas.text(
                f"A trophy: {trophy.name}", plaque.x + 100, plaque.y + 28, 27, "gold", face="title", fit=570
            )
            canvas.text(trophy.description, plaque.x + 100, plaque.y + 60, 21, fit=570)
