"""A great win: a prize rises into the light, over the people who saw it won. The season ends with one."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from tuxedo.art.palette import Ink
from tuxedo.evenings import company
from tuxedo.kit import Capital, joined, listed
from tuxedo.window.drawing import emblems
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import FELT, WIDTH, Box, eased
from tuxedo.window.input.actions import Action
from tuxedo.window.input.hotspots import Target
from tuxedo.window.input.keys import Key
from tuxedo.window.screens import frame
from tuxedo.window.screens.forms import Entry, draw_footer
from tuxedo.window.screens.screen import Screen
from tuxedo.window.sound.speaker import Speaker

PRIZE = Box.around(WIDTH / 2, 280, 380, 380)
_RISE, _RISE_SECONDS, _GUEST_SECONDS, _ALL_SECONDS = 190, 1.4, 0.3, 9.0
_UNSKIPPED_SECONDS = 0.6
"""An Enter that was hammered at the table must not end it unseen."""
_PAPERS: tuple[Ink, ...] = ("gold", "ivory", "gold", "copper")


class Guest(NamedTuple):
    portrait: str
    title: str
    line: str = ""


class Occasion(NamedTuple):
    title: str
    headline: str
    terms: str
    guests: Sequence[Guest]
    note: str = ""


class Celebration(Screen):
    def __init__(
        self, occasion: Occasion, pace: float, speaker: Speaker, onward: str, go_on: Callable[[], None]
    ) -> None:
        """With a `pace` of 0 nothing moves, and the picture is the finished one."""
        super().__init__(Target("button", onward))
        self.occasion, self._pace, self._onward = occasion, pace, Entry(onward, Action.ENTER.cap, go_on)
        self._age, self._unheeding = 0.0 if pace else _ALL_SECONDS, _UNSKIPPED_SECONDS
        scatter = Random(0).uniform
        self._confetti = [(scatter(30, WIDTH - 30), scatter(0.8, 4.6), scatter(170, 300)) for _ in range(140)]
        """Each paper's place across, when it begins to fall, and its speed."""
        speaker.play("jackpot")

    def update(self, seconds: float) -> bool:
        self._unheeding -= seconds
        if self._age >= _ALL_SECONDS:
            return False
        self._age += seconds / self._pace
        return True

    def press(self, key: Key) -> bool:
        if key.name not in (Action.ENTER.key, Action.BACK.key):
            return False
        if self._unheeding <= 0:
            self._onward.press()
        return True

    def aloud(self, drawn: list[str]) -> list[str]:
        _, headline, terms, guests, note = self.occasion
        said = [f"{joined([Capital(it.title)])} says: {it.line}" for it in guests if it.line]
        return [headline, terms, *(said or [listed([it.title for it in guests], "and")]), note]

    def draw(self, canvas: WindowCanvas) -> None:
        title, headline, terms, guests, note = self.occasion
        canvas.behind((Celebration, title), partial(_draw_hall, canvas, title))
        self._draw_confetti(canvas)
        below = _RISE * (1 - eased(self._age / _RISE_SECONDS))
        self._draw_prize(canvas, PRIZE._replace(y=PRIZE.y + below), self._age * 3)
        draw_footer(canvas, [self._onward], note)
        if self._age < _RISE_SECONDS:
            return
        canvas.text(headline, WIDTH / 2, 515, 68, "gold", "centre", "title", bold=True)
        canvas.text(terms, WIDTH / 2, 574, 28, align="centre")
        for at, guest in enumerate(guests[: int((self._age - _RISE_SECONDS) / _GUEST_SECONDS)]):
            x = (
                WIDTH / 2
                + (at - (len(guests) - 1) / 2) * (490 if guest.line else 230)
                - 160 * bool(guest.line)
            )
            canvas.portrait(guest.portrait, x, 674, 132)
            canvas.text(joined([Capital(guest.title)]), x, 762, 22, "gold", "centre", "title", True, 220)
            if guest.line:
                canvas.paragraph(f"“{guest.line}”", Box(x + 82, 636, 300, 110), 24)

    def _draw_prize(self, canvas: WindowCanvas, box: Box, opacity: float) -> None:
        emblems.draw_stars(canvas, box.cx, box.cy, 230, 3)

    def _draw_confetti(self, canvas: WindowCanvas) -> None:
        for at, (x, begins, speed) in enumerate(self._confetti):
            fallen, turn = (self._age - begins) * speed, 3 * self._age + at
            if 0 < fallen < FELT.h:
                paper = Box.around(
                    x + 18 * math.sin(turn), FELT.y + 10 + fallen, 11, 3 + 11 * abs(math.cos(turn))
                )
                canvas.rule(paper, _PAPERS[at % len(_PAPERS)])


def _draw_hall(canvas: WindowCanvas, title: str) -> None:
    frame.draw_page(canvas, title)
    canvas.rays(Box.around(PRIZE.cx, PRIZE.cy, 1200, 2 * (PRIZE.cy - FELT.y)), 170)


def of_the_season(headline: str, tally: str) -> Occasion:
    return Occasion("The season", headline, tally, [Guest(*it) for it in company.farewells()])
