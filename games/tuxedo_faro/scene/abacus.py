"""The casekeeper: thirteen rods of four beads, in two columns where it is wide enough."""

from collections.abc import Sequence

from tuxedo.kit import RANKS, Card
from tuxedo.window.kit import Box, Canvas
from tuxedo_faro import casekeeper
from tuxedo_faro.casekeeper import FalseBeads


def offsets(marks: str) -> list[float]:
    """Each played bead's distance from the end, in beads. A winner leaves a gap, until the rank is dead."""
    played: list[float] = []
    for mark in marks:
        gap = 0.6 * (mark == casekeeper.WINNER and len(marks) < 4)
        played.append((played[-1] + 1 if played else 0) + gap)
    return played


def draw_frame(canvas: Canvas, box: Box, spare: float = 0) -> None:
    """`spare` is the room that is left after each rod."""
    canvas.board(box, "Casekeeper", "wood")
    for rank in range(1, 14):
        canvas.rule(_rod(box, rank, spare), "dim_gold")


def draw_beads(
    canvas: Canvas, box: Box, seen: Sequence[Card], false_beads: FalseBeads = (), spare: float = 0
) -> None:
    size = min(28, _rod(box, 2).y - _rod(box, 1).y - 1, _rod(box, 1, spare).w / 6.6)
    for rank, marks in casekeeper.tabs(seen, false_beads=false_beads).items():
        rod, dead = _rod(box, rank, spare), len(marks) == 4
        canvas.text(
            RANKS[rank - 1], rod.x - 22, rod.cy, min(21, size), "muted" if dead else "ivory", "centre"
        )
        for mark, offset in zip(marks, offsets(marks), strict=True):
            x = rod.x + (offset + 0.5) * size
            canvas.bead(x, rod.cy, size, "faint" if dead else "gold")
            if mark == casekeeper.SODA:
                canvas.disc(x, rod.cy, size * 0.4, "ivory" if dead else "rail")
        for bead in range(4 - len(marks)):
            canvas.bead(rod.right - (bead + 0.5) * size, rod.cy, size, "ivory")


def draw_tabs(canvas: Canvas, box: Box, paper: Box, seen: Sequence[Card], false_beads: FalseBeads) -> None:
    """A player's own count of the cards that are out, on a strip beside a casekeeper of one column."""
    house = casekeeper.tabs(seen, false_beads=false_beads)
    canvas.panel(paper, "ivory", None, 4)
    canvas.text("tab", paper.cx, paper.y + 26, 17, "black", "centre", fit=paper.w)
    for rank, marks in casekeeper.tabs(seen).items():
        y, differs = _rod(box, rank).cy, len(marks) != len(house[rank])
        if differs:
            canvas.panel(Box.around(paper.cx, y, paper.w, 21), "black", None, 4)
        canvas.text(str(len(marks)), paper.cx, y, 19, "ivory" if differs else "black", "centre", bold=differs)


def draw_tabs_by_rods(canvas: Canvas, box: Box, seen: Sequence[Card], spare: float) -> None:
    """The same count on a slip after each rod, with nothing to point out where the two differ."""
    for rank, marks in casekeeper.tabs(seen).items():
        rod = _rod(box, rank, spare)
        slip = Box(rod.right + 8, rod.cy - 12, spare - 4, 25)
        canvas.panel(slip, "ivory", None, 3)
        canvas.text(str(len(marks)), slip.cx, slip.cy, 24, "black", "centre", bold=True)


def _rod(box: Box, rank: int, spare: float = 0) -> Box:
    columns, rows = (2, 7) if box.w > 400 else (1, 13)
    column, row = divmod(rank - 1, rows)
    wide = box.w / columns
    return Box(
        box.x + column * wide + 48, box.y + 46 + (row + 0.5) * (box.h - 54) / rows, wide - 64 - spare, 2
    )
