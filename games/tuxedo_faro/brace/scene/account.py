"""The account of a deck: what was done on each turn, beside what could be seen."""

from tuxedo.kit import money
from tuxedo.window.kit import Box, Canvas
from tuxedo_faro.brace import review
from tuxedo_faro.brace.scene import signs
from tuxedo_faro.brace.scene.places import PAGE
from tuxedo_faro.brace.state import PURSE, BraceView

_ROWS = 13


def draw(canvas: Canvas, view: BraceView) -> None:
    told = review.review(view)
    rows = told.rows
    canvas.panel(PAGE, "panel", "gold", 4, 3)
    canvas.text(told.title, PAGE.cx, PAGE.y + 38, 36, "gold", "centre", "title", fit=1500)
    if not rows:
        canvas.text("No turn was dealt.", PAGE.cx, PAGE.cy, 24, "muted", "centre")
    for index, row in enumerate(rows):
        column, line = divmod(index, _ROWS)
        x = PAGE.x + 22 + column * 772 + 386 * (len(rows) <= _ROWS)
        _draw_turn(canvas, row, Box(x, PAGE.y + 72 + line * 41, 764, 38))


def draw_standing(canvas: Canvas, view: BraceView) -> None:
    standing = f"{review.review(view).standing} Your purse holds {money(view.purses[PURSE])}."
    canvas.text(standing, PAGE.x + 24, PAGE.bottom - 28, 24, fit=1270)


def _draw_turn(canvas: Canvas, row: review.TurnRow, box: Box) -> None:
    canvas.panel(box, "wood" if row.tricks else "rail", "copper" if row.tricks else None, 6)
    canvas.text(str(row.turn), box.x + 30, box.cy, 22, "muted", "right")
    canvas.text(f"{row.loser.name} lost, {row.winner.name} won", box.x + 40, box.cy, 22, fit=184)
    if row.gain:
        gain = money(row.gain, signed=True)
        canvas.text(gain, box.x + 288, box.cy, 22, "win" if row.gain > 0 else "lose", "right", fit=62)
    signs.draw_marks(canvas, row.seen, box.x + 313, box.cy, 42, 22)
    canvas.text(row.brief, box.x + 338, box.cy, 22, "gold", fit=box.w - 344)
