"""Draws the panel on an evening's felt, in place of the table's record of past rounds, which is no help."""

from collections.abc import Sequence
from typing import NamedTuple

from tuxedo.art.palette import Ink
from tuxedo.engine.figures import likelihood
from tuxedo.evenings.moment import Moment
from tuxedo.evenings.preview import Preview
from tuxedo.kit import Message, money
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box

_MOST_BETS = 4


class Ahead(NamedTuple):
    """What the stake that the player has in mind would do."""

    now: Moment
    cents: int
    bets: Sequence[Preview]

    def after(self, gain: float) -> int:
        return self.now.purse + round(self.cents * gain)

    def in_words(self) -> list[str]:
        told = "With {} on {}, a win leaves {} and a loss {}"
        return [
            Message(
                told, money(self.cents), it.label, money(self.after(it.pays)), money(self.after(-it.risks))
            )
            for it in self.bets[:_MOST_BETS]
        ]


def draw_board(canvas: WindowCanvas, box: Box, title: str) -> tuple[Box, float]:
    """Gives the room inside it, and a size for its lettering."""
    size = min(36, box.w / 13.5)
    canvas.panel(box, "rail", "dim_gold", 5)
    canvas.text(title, box.cx, box.y + size * 1.2, size * 1.1, "gold", "centre", "title", fit=box.w - size)
    return box.inset(size * 0.6), size


def draw_preview(canvas: WindowCanvas, box: Box, ahead: Ahead) -> None:
    """A row for each bet: the purse after a win and after a loss, and how far each is from the target."""
    room, size = draw_board(canvas, box, f"If you bet {money(ahead.cents)}")
    bets, wide, top = ahead.bets[:_MOST_BETS], room.w * 0.34, room.y + size * 2.9
    columns = room.right - 1.5 * wide, room.right - 0.5 * wide
    for x, heading in zip(columns, ("and win", "and lose"), strict=True):
        canvas.text(heading, x, top - size * 0.8, size * 0.9, "muted", "centre")
    pitch, side = min(size * 3.6, (room.bottom - top) / max(len(bets), 1)), room.w - 2 * wide
    for index, bet in enumerate(bets):
        y = top + (index + 0.5) * pitch
        canvas.rule(Box(room.x, y - pitch / 2, room.w, 1.5), "faint")
        canvas.text(bet.label, room.x, y - size * 0.5 * bool(bet.wins), size, "gold", fit=side)
        if bet.wins:
            canvas.text(
                f"wins {likelihood(bet.wins, 0)}", room.x, y + size * 0.6, size * 0.8, "muted", fit=side
            )
        for x, purse in zip(columns, (ahead.after(bet.pays), ahead.after(-bet.risks)), strict=True):
            short = ahead.now.evening.target - purse
            ink: Ink = "muted" if short > 0 else "win"
            canvas.text(
                money(purse), x, y - size * 0.5, size * 1.05, "ivory", "centre", bold=True, fit=wide - 8
            )
            note = f"{money(short)} to go" if short > 0 else "the target"
            canvas.text(note, x, y + size * 0.6, size * 0.8, ink, "centre", fit=wide - 8)


def draw_purses(canvas: WindowCanvas, box: Box, openings: Sequence[Moment]) -> None:
    """While there is no bet to choose: the purse after each of the latest rounds."""
    room, size = draw_board(canvas, box, "Round by round")
    top, pitch = room.y + size * 2.3, size * 1.4
    rows = [(f"After {it.round}" if it.round else "At the start", money(it.purse)) for it in openings]
    for index, (when, purse) in enumerate(rows[-max(int((room.bottom - top) / pitch + 0.8), 1) :]):
        canvas.text(when, room.x + size, top + index * pitch, size, "muted")
        canvas.text(purse, room.right - size, top + index * pitch, size, align="right")
