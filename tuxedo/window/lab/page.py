"""The lab's page. Every change starts the experiment afresh, on the background thread."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from inspect import getdoc
from pathlib import Path
from typing import Any

from tuxedo.analysis.systems import SYSTEMS
from tuxedo.kit import Refusal
from tuxedo.session.session import Session
from tuxedo.window.drawing.rows import draw_chooser
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box
from tuxedo.window.input.hotspots import Target
from tuxedo.window.input.keys import Key
from tuxedo.window.lab.choices import MOST_SYSTEMS, Choices
from tuxedo.window.lab.fan import Picture, draw_fan, draw_legend
from tuxedo.window.lab.figures import WIDTH, draw_measured, in_words
from tuxedo.window.play.background import WORKER
from tuxedo.window.play.modes import Modes
from tuxedo.window.screens import frame
from tuxedo.window.screens.screen import Screen

_CONTROLS, _CHARTS, _LESSON = Box(24, 90, 440, 756), Box(480, 90, 1096, 650), Box(480, 752, 1096, 94)
_SWEEP_SECONDS = 3.0
_HINT = "Up and Down pick a row, and Left and Right change it. Every system meets the same cards."


class LabPage(Screen):
    def __init__(self, session: Session, modes: Modes) -> None:
        super().__init__(Target("choice", "Table"))
        self._modes = modes
        self._seed = int.from_bytes(os.urandom(4)) if session.seed is None else session.seed
        self.choices = Choices(session.catalog, session.books.table)
        if not self.choices.tables:
            raise Refusal("No table that is installed has a bet for the lab to follow.")
        self.picture: Picture | None = None
        self._pictures: Iterator[Picture | None] = iter(())
        self._coming: Future[Picture | None] | None = None
        self._trouble, self._shown = "", 0.0
        self._begin()

    @property
    def finished(self) -> bool:
        return self._coming is None and (self.picture is None or self._shown == 1)

    @property
    def sentence(self) -> str:
        """The result in plain words, or why there is none yet."""
        if self._trouble:
            return self._trouble
        return self.picture.sentence if self.picture and self.finished else "The sessions are being played."

    def instructions(self) -> str:
        systems = "\n".join(f"| {name} | {getdoc(system)} |" for name, system in SYSTEMS.items())
        return Path(__file__).with_name("instructions.md").read_text(encoding="utf-8").format(systems=systems)

    def update(self, seconds: float) -> bool:
        changed = False
        if self.picture and self._shown < 1:
            pace = 0 if self._modes.settings.reduced_motion else self._modes.pace
            self._shown = min(self._shown + seconds / (_SWEEP_SECONDS * pace), 1) if pace else 1
            changed = True
        if self._coming and self._coming.done():
            try:
                self.picture = self._coming.result()
            except Refusal as refusal:
                self.picture, self._trouble = None, str(refusal)
            # One stretch at a time, so that a page that is closed leaves no work behind.
            over = self._trouble or (self.picture and self.picture.complete)
            self._coming, changed = None if over else WORKER.submit(next, self._pictures), True
        return changed

    def press(self, key: Key) -> bool:
        if key.is_digit and 1 <= int(key.name) <= len(SYSTEMS):
            self._change(self.choices.toggle, list(SYSTEMS)[int(key.name) - 1])
        elif key.name == "N":
            self._deal_anew()
        else:
            return False
        return True

    def draw(self, canvas: WindowCanvas) -> None:
        canvas.behind(LabPage, partial(_draw_boards, canvas))
        room = _CONTROLS.inset(14)._replace(y=_CONTROLS.y + 52)
        pointed = [*self._draw_choices(canvas, room), *self._draw_systems(canvas, room)]
        note = pointed[-1] if pointed else _HINT
        canvas.paragraph(note, Box(room.x + 10, 668, room.w - 20, 104), 20, "muted")
        canvas.button("New cards", Box(room.x + 8, 780, room.w - 16, 48), self._deal_anew, "N")
        self._draw_charts(canvas)
        canvas.hotspot("result", _LESSON, self._watch_again, radius=12, label=self.sentence)
        words = _LESSON.inset(6)._replace(x=_LESSON.x + 20, w=_LESSON.w - 40)
        canvas.paragraph(self.sentence, words, 22, "ivory" if self.finished else "muted")

    def aloud(self, drawn: list[str]) -> list[str]:
        """The charts' own words mean nothing without the picture."""
        figures = []
        if self.picture and self.finished:
            figures = [
                self.picture.exact_edge,
                *(in_words(it.system, it.figures) for it in self.picture.fans),
            ]
        return ["The lab", _HINT, self.choices.bet.title, *figures, self.sentence]

    def _draw_choices(self, canvas: WindowCanvas, room: Box) -> Iterator[str]:
        """Like `_draw_systems`, it yields the description of whatever is pointed at."""
        for index, (name, value, description, step) in enumerate(self.choices.rows()):
            box = Box(room.x, room.y + index * 44, room.w, 40)
            if draw_chooser(canvas, name, name, value, box, partial(self._change, step), 280):
                yield description

    def _draw_systems(self, canvas: WindowCanvas, room: Box) -> Iterator[str]:
        canvas.text(f"Systems, up to {MOST_SYSTEMS}", room.cx, 474, 23, "gold", "centre", "title")
        pitch = (room.w - 8) / 3
        for index, (name, system) in enumerate(SYSTEMS.items()):
            box = Box(room.x + 8 + index % 3 * pitch, 500 + index // 3 * 54, pitch - 8, 46)
            on, toggle = name in self.choices.systems, partial(self._change, self.choices.toggle, name)
            value = "on" if on else "off"
            label = f"{name} system: {value}"
            lit = canvas.hotspot(name, box, toggle, radius=8, label=label, role="button", value=value)
            canvas.panel(box, "gold" if on else "faint" if lit else "rail", "ivory" if lit else "dim_gold", 8)
            canvas.text(str(index + 1), box.x + 8, box.cy, 18, "rail" if on else "muted")
            canvas.text(name, box.cx + 9, box.cy, 20, "rail" if on else "ivory", "centre", fit=box.w - 28)
            if lit:
                yield getdoc(system) or ""

    def _draw_charts(self, canvas: WindowCanvas) -> None:
        picture, choices = self.picture, self.choices
        canvas.text(choices.bet.title, _CHARTS.cx, _CHARTS.y + 27, 23, "gold", "centre", "title", fit=1040)
        if picture is None:
            canvas.bow_tie(_CHARTS.cx, _CHARTS.cy, 120)
            return
        canvas.text(picture.terms, _CHARTS.cx, _CHARTS.y + 55, 19, "muted", "centre", fit=1040)
        canvas.text(picture.exact_edge, _CHARTS.cx, _CHARTS.y + 79, 20, "ivory", "centre", fit=1040)
        room = Box(_CHARTS.x + 20, _CHARTS.y + 98, _CHARTS.w - 40, _CHARTS.h - 132)
        chart_width = room.w - WIDTH - 24
        pitch = room.h / len(picture.fans)
        for index, fan in enumerate(picture.fans):
            box = Box(room.x, room.y + index * pitch, room.w, pitch - 6)
            plot = Box(box.x, box.y + 30, chart_width, box.h - 30)
            canvas.rule(box._replace(h=1), "faint")
            draw_fan(canvas, picture, fan, plot, self._shown, choices.goal)
            canvas.text(fan.system, box.x + 4, box.y + 16, 22, "gold", face="title", bold=True)
            if self._shown == 1:
                draw_measured(canvas, fan.figures, Box(box.right - WIDTH, box.y + 4, WIDTH, box.h - 2))
            label = in_words(fan.system, fan.figures)
            canvas.hotspot(f"{fan.system} chart", box, self._watch_again, label=label, role="picture")
        draw_legend(canvas, Box(room.x, room.bottom, chart_width, 30), bool(choices.goal))
        note = "± is the margin of error, at 95%"
        canvas.text(note, room.right - WIDTH, room.bottom + 15, 18, "muted", fit=WIDTH)

    def _change(self, change: Callable[[Any], None], how: object) -> None:
        change(how)
        self._begin()

    def _deal_anew(self) -> None:
        self._seed += 1
        self._begin()

    def _watch_again(self) -> None:
        self._shown = 0.0

    def _begin(self) -> None:
        if self._coming:
            self._coming.cancel()
        it = self.choices
        self.picture, self._coming, self._shown = None, None, 0.0
        self._trouble = "" if it.systems else "Choose a system: click one, or press a key from 1 to 9."
        if it.systems:
            self._pictures = _pictures(
                it.bet, it.systems, it.unit, it.bankroll, it.goal, it.rounds, it.stop_loss, self._seed
            )
            self._coming = WORKER.submit(next, self._pictures)


def _pictures(*experiment: Any) -> Iterator[Picture | None]:
    from tuxedo.window.lab.work import pictures  # It loads numpy, which no frame should wait for.

    yield from pictures(*experiment)


def _draw_boards(canvas: WindowCanvas) -> None:
    frame.draw_page(canvas, "The lab")
    canvas.board(_CONTROLS, "The experiment")
    for box in (_CHARTS, _LESSON):
        canvas.panel(box, "rail", "dim_gold", 12)
