"""The bead plate and the roads, each one picture. Solid and hollow marks tell what red and blue do."""

from collections.abc import Sequence
from functools import lru_cache

from tuxedo.window.kit import Box, Canvas, Ink
from tuxedo_baccarat import roads
from tuxedo_baccarat.roads import ROWS, TIE

_INKS: tuple[Ink, ...] = ("red", "blue", "green", "ivory", "faint", "win", "lose")
_LETTERS = {
    "L": "M-2.4,-4V4H3",
    "R": "M-2.6,4V-4H.4A2.2,2.2 0 0 1 .4,.4H-2.6M.2,.4L3,4",
    "H": "M-3,-4V4M3,-4V4M-3,0H3",
    "P": "M-2.4,4V-4H.6A2.4,2.4 0 0 1 .6,.8H-2.4",
    "B": "M-2.6,-4V4H.8A2.1,2.1 0 0 0 .8,-.2H-2.6M.4,-.2A1.9,1.9 0 0 0 .4,-4H-2.6",
    "T": "M-3.2,-4H3.2M0,-4V4",
}
_HOUSE = "HB"
_RED_SOLID, _BLUE_HOLLOW = (
    'fill="{red}" stroke="{ivory}" stroke-width=".8"',
    'fill="none" stroke="{blue}" stroke-width="3"',
)
_DERIVED = {
    1: (f'<circle r="8" {_RED_SOLID}/>', f'<circle r="7" {_BLUE_HOLLOW}/>'),
    2: (f'<path d="M0,-9L9,0L0,9L-9,0Z" {_RED_SOLID}/>', f'<path d="M0,-8L8,0L0,8L-8,0Z" {_BLUE_HOLLOW}/>'),
    3: ('<path d="M-7,7L7,-7" stroke="{lose}" stroke-width="4"/>', f'<path d="M-7,-7L7,7" {_BLUE_HOLLOW}/>'),
}
BEAD_PLATE, BIG_ROAD = -1, 0


def draw(canvas: Canvas, chart: int, results: str, box: Box) -> None:
    """`chart` is `BEAD_PLATE`, `BIG_ROAD`, or a derived road's k."""
    cell = box.h / ROWS
    columns = int(box.w / cell)
    inks = {ink: canvas.colour(ink) for ink in _INKS}
    if chart != BEAD_PLATE:  # A thin line needs a lighter blue than a disc does.
        inks["blue"] = inks["ivory"] if canvas.look.mono else "#7fa9f5"
    canvas.shape(
        Box.around(box.cx, box.cy, columns * cell, box.h),
        _picture(chart, results, columns, cell, tuple(inks.items())),
    )


@lru_cache(maxsize=16)
def _picture(chart: int, results: str, columns: int, cell: float, inks: tuple[tuple[str, str], ...]) -> str:
    places, marks = _marks(chart, results)
    first = max(0, max((column for column, _ in places), default=0) + 1 - columns)
    grid = "".join(f"M{20 * x},0V{20 * ROWS}" for x in range(columns + 1))
    grid += "".join(f"M0,{20 * y}H{20 * columns}" for y in range(ROWS + 1))
    body = f'<path d="{grid}" stroke="{{faint}}" stroke-width=".8"/>' + "".join(
        f'<g transform="translate({20 * (column - first) + 10},{20 * row + 10})">{mark}</g>'
        for (column, row), mark in zip(places, marks, strict=True)
        if column >= first
    )
    return f'<g transform="scale({cell / 20})">{body.format_map(dict(inks))}</g>'


def _marks(chart: int, results: str) -> tuple[Sequence[tuple[int, int]], list[str]]:
    if chart == BEAD_PLATE:
        return [divmod(index, ROWS) for index in range(len(results))], [_bead(result) for result in results]
    if chart == BIG_ROAD:
        decided, ties = results.replace(TIE, ""), roads.ties(results)
        slash = '<path d="M-8,8L8,-8" stroke="{win}" stroke-width="2.4"/>'
        marks = [
            _DERIVED[1][result not in _HOUSE] + slash * (index in ties)
            for index, result in enumerate(decided)
        ]
        return roads.cells(decided), marks
    road = roads.derived(results, chart)
    return roads.cells(road), [_DERIVED[chart][entry == roads.BLUE] for entry in road]


def _bead(result: str) -> str:
    ink = "{green}" if result == TIE else "{red}" if result in _HOUSE else "{blue}"
    letter = 'fill="none" stroke="{ivory}" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"'
    return f'<circle r="9" fill="{ink}"/><path d="{_LETTERS[result]}" {letter}/>'
