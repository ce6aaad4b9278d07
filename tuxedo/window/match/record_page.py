"""The record of the player's Cups: the grades, each rival, and how the accuracy has moved."""

from collections.abc import Callable, Sequence
from functools import partial

from tuxedo.art.markup import path
from tuxedo.evenings.cup.cups import open_grade, record_in_words
from tuxedo.evenings.cup.draw import GRADES, ROUNDS, grade_in_words
from tuxedo.evenings.match.rivals import rivals
from tuxedo.kit import Capital, joined
from tuxedo.storage.progress import CupRecord, CupResult
from tuxedo.window.drawing import emblems
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box
from tuxedo.window.input.hotspots import Target
from tuxedo.window.input.keys import Key
from tuxedo.window.screens import frame
from tuxedo.window.screens.forms import Entry, draw_footer
from tuxedo.window.screens.screen import Screen

_GRADES, _RIVALS, _ACCURACY = Box(24, 86, 600, 704), Box(638, 86, 938, 400), Box(638, 498, 938, 292)
_CUPS_SHOWN = 20


class RecordPage(Screen):
    def __init__(
        self, record: CupRecord, enter: Callable[[str], None], ask_for_code: Callable[[], None]
    ) -> None:
        """`enter` begins a Cup at a grade."""
        super().__init__(Target("button", f"Grade {open_grade(record)}"))
        self._record, self._enter = record, enter
        self._by_code = Entry("Enter a code", "E", ask_for_code)

    def press(self, key: Key) -> bool:
        if key.name == self._by_code.cap:
            self._by_code.press()
        elif key.is_digit and 1 <= int(key.name) <= GRADES:
            self._enter(key.name)
        else:
            return False
        return True

    def aloud(self, drawn: list[str]) -> list[str]:
        return [drawn[0], *record_in_words(self._record)]

    def draw(self, canvas: WindowCanvas) -> None:
        canvas.behind(RecordPage, partial(frame.draw_page, canvas, "Your record in the Cup"))
        room = canvas.board(_GRADES, "Begin a Cup at a grade")
        for grade in range(1, GRADES + 1):
            pitch = (room.h + 10) / GRADES
            self._draw_grade(canvas, grade, Box(room.x, room.y + (grade - 1) * pitch, room.w, pitch - 12))
        self._draw_rivals(canvas, canvas.board(_RIVALS, "Against each rival"))
        _draw_accuracy(canvas, self._record.results[-_CUPS_SHOWN:], canvas.board(_ACCURACY, "Your accuracy"))
        draw_footer(canvas, [self._by_code], "Accuracy is for your choices, and never your luck.", main=False)

    def _draw_grade(self, canvas: WindowCanvas, grade: int, box: Box) -> None:
        lifted, is_open, name = (
            grade <= self._record.best_grade,
            grade <= open_grade(self._record),
            f"Grade {grade}",
        )
        state = "Lifted" if lifted else "Open" if is_open else f"Opens when you lift grade {grade - 1}"
        label, enter = f"{name}. {state}. {grade_in_words(grade)}", partial(self._enter, str(grade))
        lit = canvas.hotspot(name, box, enter, label=label, role="button", key=str(grade))
        canvas.panel(box, "faint" if lit and is_open else "rail", "gold" if is_open else "faint", 10)
        emblems.draw_cup(canvas, box.x + 52, box.cy, 68, lifted)
        canvas.text(
            name, box.x + 104, box.y + 28, 25, "gold" if is_open else "muted", face="title", bold=True
        )
        canvas.text(state, box.right - 14, box.y + 28, 20, "win" if lifted else "muted", "right")
        words = Box(box.x + 104, box.y + 50, box.w - 118, box.h - 54)
        canvas.paragraph(grade_in_words(grade), words, 21, "ivory" if is_open else "muted")

    def _draw_rivals(self, canvas: WindowCanvas, room: Box) -> None:
        for index, rival in enumerate(rivals().values()):
            row, column = divmod(index, 3)
            x, y = room.x + column * room.w / 3, room.y + (row + 0.5) * room.h / 3
            won, lost = self._record.rivals.get(rival.id, (0, 0))
            canvas.portrait(rival.id, x + 48, y, 94)
            canvas.text(
                joined([Capital(rival.title)]), x + 104, y - 16, 22, "gold", bold=True, fit=room.w / 3 - 108
            )
            score = f"Won {won}, lost {lost}" if won or lost else "Not yet met"
            canvas.text(score, x + 104, y + 16, 21, "ivory" if won or lost else "muted", fit=room.w / 3 - 108)


def _draw_accuracy(canvas: WindowCanvas, results: Sequence[CupResult], room: Box) -> None:
    """A point for each Cup, the latest on the right, with the matches won beneath it."""
    if not results:
        canvas.text(
            "Each Cup that you finish adds a point here.", room.cx, room.cy - 10, 23, "muted", "centre"
        )
        return
    plot = Box(room.x + 66, room.y + 12, room.w - 76, room.h - 56)
    floor = min(50, min(it.accuracy for it in results) // 10 * 10)
    for percent in (floor, (floor + 100) // 2, 100):
        y = plot.bottom - (percent - floor) / (100 - floor) * plot.h
        canvas.rule(Box(plot.x, y, plot.w, 1), "faint")
        canvas.text(f"{percent}%", plot.x - 12, y, 19, "muted", "right")
    pitch = plot.w / max(len(results), 8)
    points = [
        ((at + 0.5) * pitch, (100 - it.accuracy) / (100 - floor) * plot.h) for at, it in enumerate(results)
    ]
    line = "M" + "L".join(f"{x + 4:.1f},{y + 4:.1f}" for x, y in points)
    canvas.shape(plot.inset(-4), path(line, None, canvas.colour("gold"), 3))
    canvas.text("Wins", plot.x - 12, room.bottom - 12, 19, "muted", "right")
    for (x, y), result in zip(points, results, strict=True):
        canvas.disc(plot.x + x, plot.y + y, 13, "ivory")
        if result.wins == len(ROUNDS):
            emblems.draw_cup(canvas, plot.x + x, room.bottom - 12, 30, held=True)
        else:
            canvas.text(str(result.wins), plot.x + x, room.bottom - 12, 21, align="centre")
