"""The Cup is lifted: it rises into the light, over the five rivals who were beaten for it."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

from tuxedo.art.emblems import bow_tie_markup
from tuxedo.art.markup import faded, linear, path, placed, stroke
from tuxedo.art.palette import Ink, darker, lighter
from tuxedo.evenings.attempt import Attempt
from tuxedo.evenings.cup.cups import Cups
from tuxedo.evenings.cup.draw import GRADES
from tuxedo.evenings.match.rivals import rivals
from tuxedo.kit import Capital, joined, listed
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import FELT, WIDTH, Box, eased
from tuxedo.window.input.actions import Action
from tuxedo.window.input.hotspots import Target
from tuxedo.window.input.keys import Key
from tuxedo.window.screens import frame
from tuxedo.window.screens.forms import Entry, draw_footer
from tuxedo.window.screens.screen import Screen
from tuxedo.window.sound.speaker import Speaker

_HEADLINE = "The Cup is yours"
_TROPHY = Box.around(WIDTH / 2, 280, 380, 380)
_RISE, _RISE_SECONDS, _RIVAL_SECONDS, _ALL_SECONDS = 190, 1.4, 0.3, 9.0
_UNSKIPPED_SECONDS = 0.6
"""An Enter that was hammered at the table must not end it unseen."""
_PAPERS: tuple[Ink, ...] = ("gold", "ivory", "gold", "copper")


class LiftingPage(Screen):
    def __init__(self, attempt: Attempt, pace: float, speaker: Speaker, go_on: Callable[[], None]) -> None:
        """`attempt` is the final. With a `pace` of 0 nothing moves, and the picture is the finished one."""
        self._onward = Entry("The review", Action.ENTER.cap, go_on)
        super().__init__(Target("button", self._onward.label))
        draw, standing = attempt.match_moment.match.draw, Cups(attempt.session).standing
        self._beaten = [rivals()[it.match.rival] for it in draw if it.match]
        self._terms = f"Grade {standing.grade} of {GRADES}, and five rivals beaten" if standing else ""
        self._unscored, self._pace = attempt.unscored, pace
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
        return [_HEADLINE, self._terms, listed([it.title for it in self._beaten], "and"), self._unscored]

    def draw(self, canvas: WindowCanvas) -> None:
        canvas.behind(LiftingPage, partial(_draw_hall, canvas))
        self._draw_confetti(canvas)
        below = _RISE * (1 - eased(self._age / _RISE_SECONDS))
        canvas.shape(_TROPHY._replace(y=_TROPHY.y + below), _trophy(canvas), self._age * 3)
        draw_footer(canvas, [self._onward], self._unscored)
        if self._age < _RISE_SECONDS:
            return
        canvas.text(_HEADLINE, WIDTH / 2, 515, 68, "gold", "centre", "title", bold=True)
        canvas.text(self._terms, WIDTH / 2, 574, 28, align="centre")
        for at, rival in enumerate(self._beaten[: int((self._age - _RISE_SECONDS) / _RIVAL_SECONDS)]):
            x = WIDTH / 2 + (at - (len(self._beaten) - 1) / 2) * 230
            canvas.portrait(rival.id, x, 674, 132)
            canvas.text(joined([Capital(rival.title)]), x, 762, 22, "gold", "centre", "title", True, 220)

    def _draw_confetti(self, canvas: WindowCanvas) -> None:
        for at, (x, begins, speed) in enumerate(self._confetti):
            fallen, turn = (self._age - begins) * speed, 3 * self._age + at
            if 0 < fallen < FELT.h:
                paper = Box.around(
                    x + 18 * math.sin(turn), FELT.y + 10 + fallen, 11, 3 + 11 * abs(math.cos(turn))
                )
                canvas.rule(paper, _PAPERS[at % len(_PAPERS)])


def _draw_hall(canvas: WindowCanvas) -> None:
    frame.draw_page(canvas, "The Cup")
    canvas.rays(Box.around(_TROPHY.cx, _TROPHY.cy, 1200, 2 * (_TROPHY.cy - FELT.y)), 170)


def _trophy(canvas: WindowCanvas) -> str:
    gold, rail = canvas.colour("gold"), canvas.colour("rail")
    edge, shine = darker(gold, 0.55), lighter(gold, 0.65)
    handles = "M-25,-35C-50,-42 -48,-8 -17,0M25,-35C50,-42 48,-8 17,0"
    bowl = "M-27,-42H27C27,-12 18,4 4,10C2,18 4,25 15,30H-15C-4,25 -2,18 -4,10C-18,4 -27,-12 -27,-42Z"
    body = (
        linear("metal", (-28, 0), (28, 0), darker(gold, 0.25), shine, gold, darker(gold, 0.2), edge)
        + stroke(handles, edge, 4.6)
        + stroke(handles, gold, 3)
        + path(bowl, "url(#metal)", edge)
        + path("M-30,-46H30V-41H-30ZM-8,10H8V13.5H-8Z", "url(#metal)", edge)
        + faded(stroke("M-20,-36Q-19,-16 -11,-4", shine, 1.6), 0.8)
        + placed(bow_tie_markup(edge), 0, -22, 0.24)
        + path("M-21,30H21L24,47H-24Z", rail, gold, 0.8)
        + path("M-12,35H12V42H-12Z", "url(#metal)")
    )
    return placed(body, _TROPHY.w / 2, _TROPHY.h / 2, _TROPHY.w / 100)
