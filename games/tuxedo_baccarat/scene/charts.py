"""The bead plate and the roads. Solid and hollow marks tell apart what red and blue do."""

from tuxedo.window.kit import Box, Canvas, Ink
from tuxedo_baccarat import roads
from tuxedo_baccarat.roads import ROWS, TIE

_HOUSE = "HB"
_LIGHT_RED, _LIGHT_BLUE = "#e8505b", "#7fa9f5"
"""Small marks on black need lighter colours than the house's own."""
_CIRCLE, _DIAMOND = "M10,3A7,7 0 1 0 10.01,3Z", "M10,2L18,10L10,18L2,10Z"
_RISING, _FALLING = "M3,17L17,3", "M3,3L17,17"
_OUTLINES = {1: (_CIRCLE, _CIRCLE), 2: (_DIAMOND, _DIAMOND), 3: (_RISING, _FALLING)}
"""Each derived road's red mark and blue mark, in a cell of 20 by 20."""


def draw_bead_plate(canvas: Canvas, results: str, box: Box) -> None:
    for index, cell in _grid(canvas, [divmod(index, ROWS) for index in range(len(results))], box):
        result = results[index]
        ink: Ink = "green" if result == TIE else "red" if result in _HOUSE else "blue"
        canvas.disc(cell.cx, cell.cy, cell.w - 2, ink)
        canvas.text(result, cell.cx, cell.cy, 17, align="centre", bold=True)


def draw_big_road(canvas: Canvas, results: str, box: Box) -> None:
    decided, ties = results.replace(TIE, ""), roads.ties(results)
    # Ties that open a shoe wait in the first cell for its mark.
    for index, cell in _grid(canvas, roads.cells(decided or results[:1]), box):
        if decided:
            _draw_mark(canvas, cell, _CIRCLE, red=decided[index] in _HOUSE)
        if ties[index]:
            _draw_outline(canvas, cell, _RISING, "none", canvas.colour("win"))
        if ties[index] > 1:
            canvas.disc(cell.cx, cell.cy, cell.w * 0.62, "rail")
            canvas.text(str(ties[index]), cell.cx, cell.cy, 17, "win", "centre", bold=True)


def draw_derived_road(canvas: Canvas, results: str, k: int, box: Box) -> None:
    road = roads.derived(results, k)
    for index, cell in _grid(canvas, roads.cells(road), box):
        red = road[index] == roads.RED
        _draw_mark(canvas, cell, _OUTLINES[k][not red], red)


def _grid(canvas: Canvas, places: list[tuple[int, int]], box: Box) -> list[tuple[int, Box]]:
    """Rule the grid, and give the cell of each entry that is still on it: a full chart scrolls left."""
    size = box.h / ROWS
    columns = int(box.w / size)
    left = box.cx - columns * size / 2
    for column in range(columns + 1):
        canvas.rule(Box(left + column * size, box.y, 1, box.h), "faint")
    for row in range(ROWS + 1):
        canvas.rule(Box(left, box.y + row * size, columns * size, 1), "faint")
    first = max(0, max((column for column, _ in places), default=0) + 1 - columns)
    return [
        (index, Box(left + (column - first) * size, box.y + row * size, size, size))
        for index, (column, row) in enumerate(places)
        if column >= first
    ]


def _draw_mark(canvas: Canvas, cell: Box, outline: str, red: bool) -> None:
    if canvas.look.mono:
        line = canvas.colour("gold" if red else "ivory")
    else:
        line = _LIGHT_RED if red else _LIGHT_BLUE
    _draw_outline(canvas, cell, outline, line if red else "none", line)


def _draw_outline(canvas: Canvas, cell: Box, outline: str, fill: str, line: str) -> None:
    paint = f'fill="{fill}" stroke="{line}" stroke-width="2.8"'
    canvas.shape(cell, f'<path transform="scale({cell.w / 20:.3f})" d="{outline}" {paint}/>')
