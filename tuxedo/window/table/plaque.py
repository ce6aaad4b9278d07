"""Draws a round's result on the felt: what happened, and what it came to."""

from tuxedo.kit import money
from tuxedo.window.art.palette import Ink
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box
from tuxedo.window.play.results import Result


def draw(canvas: WindowCanvas, result: Result, box: Box, unit: str) -> None:
    gain, words = result.gain, result.ceremony.name if result.ceremony else result.headline
    ink: Ink = "ivory" if not gain else "win" if gain > 0 else "lose"
    figure = "" if gain is None else money(gain, unit, signed=True) if gain else "no change"
    won = (gain or 0) > 0
    canvas.panel(box, "rail", "gold" if won else "dim_gold", min(box.h / 2, 24), 3 if won else 1.5, 0.94)
    size, room = min(32, box.h * 0.55), box.w - 44
    if box.h >= 84 and figure:
        canvas.text(words, box.cx, box.cy - 18, 28, "gold", "centre", "title", True, room)
        canvas.text(figure, box.cx, box.cy + 19, size, ink, "centre", bold=True, fit=room)
        return
    used = (
        canvas.text(figure, box.right - 22, box.cy, size, ink, "right", bold=True, fit=room / 2) + 18
        if figure
        else 0
    )
    canvas.text(
        words,
        box.x + 22 + (room - used) / 2,
        box.cy,
        size * 0.92,
        "gold",
        "centre",
        "title",
        True,
        room - used,
    )
