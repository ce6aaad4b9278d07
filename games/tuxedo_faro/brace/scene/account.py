"""The account of a deck: what was done on each turn, beside what could be seen."""

from tuxedo.kit import money
from tuxedo.window.kit import Box, Canvas
from tuxedo_faro.brace import review
from tuxedo_faro.brace.scene import signs
from tuxedo_faro.brace.state import PURSE, BraceView
from tuxedo_faro.sleights.scene import BOARD

_ROWS = 13


def draw(canvas: Canvas, view: BraceView) -> None:
    title, verdict, lessons, rows, standing = review.review(view)
    canvas.panel(BOARD, "panel", "gold", 18, 2)
    canvas.text(title, BOARD.cx, BOARD.y + 36, 38, "gold", "centre", "title")
    canvas.text(verdict, BOARD.cx, BOARD.y + 76, 24, align="centre", fit=1500)
    canvas.paragraph("\n".join(lessons), Box(BOARD.x + 30, BOARD.y + 96, 1508, 84), 22, "gold", "centre")
    purse = f"Your purse holds {money(view.purses[PURSE])}."
    canvas.text(f"{standing} {purse}", BOARD.cx, BOARD.bottom - 24, 22, align="centre", fit=1500)
    if not rows:
        canvas.text("No turn was dealt.", BOARD.cx, BOARD.cy, 24, "muted", "centre")
    for index, row in enumerate(rows):
        column, line = divmod(index, _ROWS)
        x = BOARD.x + 16 + column * 772 + 386 * (len(rows) <= _ROWS)
        _draw_turn(canvas, row, Box(x, BOARD.y + 184 + line * 33, 764, 30))


def _draw_turn(canvas: Canvas, row: review.TurnRow, box: Box) -> None:
    canvas.panel(box, "wood" if row.tricks else "rail", "copper" if row.tricks else None, 6)
    canvas.text(str(row.turn), box.x + 30, box.cy, 19, "muted", "right")
    canvas.text(f"{row.loser.name} lost, {row.winner.name} won", box.x + 40, box.cy, 19, fit=184)
    if row.gain:
        gain = money(row.gain, signed=True)
        canvas.text(gain, box.x + 288, box.cy, 19, "win" if row.gain > 0 else "lose", "right", fit=62)
    signs.draw_marks(canvas, row.seen, box.x + 313, box.cy, 42)
    canvas.text(row.brief, box.x + 338, box.cy, 19, "gold", fit=box.w - 344)
