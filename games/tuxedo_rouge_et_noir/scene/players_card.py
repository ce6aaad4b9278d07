"""The card that the house hands its players, who prick each coup on it with a pin."""

from collections.abc import Sequence

from tuxedo.window.kit import Box, Canvas, Ink
from tuxedo_rouge_et_noir.coups import COLUMNS, WARNING, Coup
from tuxedo_rouge_et_noir.rules import TARGET

BLOCKS, LINES = 3, 11
"""Enough for the most coups that six decks can hold."""
_WIDE, _HIGH, _GAP = 26, 27, 16


def draw(canvas: Canvas, box: Box, coups: Sequence[Coup]) -> None:
    canvas.panel(box, "ivory", "dim_gold", 6)
    canvas.text("This shoe's coups", box.cx, box.y + 27, 24, "black", "centre", "title", True)
    canvas.text(WARNING, box.cx, box.bottom - 24, 21, "black", "centre", fit=box.w - 24)
    for block in range(BLOCKS):
        _draw_ruling(canvas, _line(box, block * LINES))
    for number, coup in enumerate(coups):
        _prick(canvas, coup, _line(box, number), is_latest=number == len(coups) - 1)


def _line(box: Box, number: int) -> Box:
    block, line = divmod(number, LINES)
    wide = _WIDE * len(COLUMNS)
    x = box.cx + (block - (BLOCKS - 1) / 2) * (wide + _GAP) - wide / 2
    return Box(x, box.y + 82 + line * _HIGH, wide, _HIGH)


def _draw_ruling(canvas: Canvas, top: Box) -> None:
    for line in range(LINES + 1):
        canvas.rule(Box(top.x, top.y + line * _HIGH, top.w, 1), "muted" if line % LINES else "black")
    for column in range(len(COLUMNS) + 1):
        canvas.rule(Box(top.x + column * _WIDE, top.y, 1, LINES * _HIGH), "muted" if column % 2 else "black")
    for column, spot in enumerate(COLUMNS):
        x = top.x + (column + 0.5) * _WIDE
        canvas.text(spot[0].upper(), x, top.y - 16, 21, _ink(spot), "centre", bold=True)


def _prick(canvas: Canvas, coup: Coup, line: Box, is_latest: bool) -> None:
    """A hole under each spot that won, ringed for the last coup. A refait is struck through."""
    for spot in coup.winners:
        x = line.x + (COLUMNS.index(spot) + 0.5) * _WIDE
        canvas.disc(x, line.cy, 13, _ink(spot))
        if is_latest:
            canvas.disc(x, line.cy, 23, None, "black", 2)
    if not coup.winners:
        canvas.rule(Box.around(line.cx, line.cy, line.w - 12, 3), "black")
        if coup.noir == TARGET:
            canvas.rule(Box.around(line.cx, line.cy, 34, _HIGH - 4), "black")
            canvas.text(str(TARGET), line.cx, line.cy, 19, "ivory", "centre", bold=True)


def _ink(spot: str) -> Ink:
    return "red" if spot == "rouge" else "black"
