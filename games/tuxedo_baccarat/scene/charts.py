"""The bead plate, and the casino's scoreboard of roads.

Red marks are heavy and blue ones light. Where hues are no help, blue ones differ in shape too.
"""

from collections.abc import Sequence

from tuxedo.window.kit import Box, Canvas, Ink
from tuxedo_baccarat import roads
from tuxedo_baccarat.roads import DERIVED, ROWS, SIDES, TIE
from tuxedo_baccarat.rules import State

SCOREBOARD = Box(924, 81, 664, 655)
_LEFT, _RIGHT = SCOREBOARD.x + 13, SCOREBOARD.right - 13
_BEAD_PLATE = Box(_LEFT, 111, 15 * 22, ROWS * 22)
_TALLIES = Box(_BEAD_PLATE.right + 22, 111, _RIGHT - _BEAD_PLATE.right - 26, ROWS * 22)
_BIG_ROAD = Box(_LEFT, 270, 29 * 22, ROWS * 22)
_DERIVED_ROADS = {k: Box(_LEFT, 408 + (k - 1) * 108, 29 * 17, ROWS * 17) for k in DERIVED}
_GUTTER = _DERIVED_ROADS[1].right + 10

_HOUSE = "HB"
_LIGHT_RED, _LIGHT_BLUE = "#f4555f", "#7fb0ff"
"""Small marks on black need lighter colours than the house's own."""
_RING, _DOT, _SLASH = DERIVED
_MARKS = {
    _RING: (
        '<circle cx="10" cy="10" r="6.9" stroke-width="3.8"/>',
        '<circle cx="10" cy="10" r="7.6" stroke-width="2.1"/>',
        '<circle cx="10" cy="10" r="7.6" stroke-width="2.1" stroke-dasharray="8.4 3.54"/>',
    ),
    _DOT: (
        '<circle cx="10" cy="10" r="4.2" stroke-width="8.4"/>',
        '<circle cx="10" cy="10" r="3.1" stroke-width="6.2"/>',
        '<path d="M10,7L13,10L10,13L7,10Z" stroke-width="5"/>',
    ),
    _SLASH: (
        '<path d="M4,16L16,4" stroke-width="5" stroke-linecap="round"/>',
        '<path d="M4,16L16,4" stroke-width="2.8" stroke-linecap="round"/>',
        '<path d="M4,4L16,16" stroke-width="2.8" stroke-linecap="round"/>',
    ),
}
"""In a cell of 20 by 20: the red mark, the blue one, and the blue one for eyes that cannot use hue."""
_TIE_STROKE = '<path d="M1.5,18.5L18.5,1.5" stroke-width="2.6"/>'


def draw_bead_plate(canvas: Canvas, results: str, box: Box) -> None:
    """On its own, for the tables with no roads."""
    room = canvas.board(box, "This shoe")
    _draw_grid(canvas, room)
    _draw_beads(canvas, results, room)


def draw_blank_scoreboard(canvas: Canvas) -> None:
    canvas.board(SCOREBOARD, "")
    for grid in (_BEAD_PLATE, _BIG_ROAD, *_DERIVED_ROADS.values()):
        _draw_grid(canvas, grid)
    canvas.text("Bead plate", _LEFT, _BEAD_PLATE.y - 14, 19, "gold", face="title")
    canvas.text("Big road", _LEFT, _BIG_ROAD.y - 13, 19, "gold", face="title")
    warning = "These charts record the shoe. They predict nothing."
    canvas.text(warning, _RIGHT, _BIG_ROAD.y - 13, 18, "muted", "right")
    for k, grid in _DERIVED_ROADS.items():
        canvas.text(DERIVED[k], _GUTTER, grid.y + 16, 19, "gold", fit=_RIGHT - _GUTTER)
        for side, name in SIDES.items():
            ask = _ask(k, side)
            canvas.text(f"If {name}", _GUTTER, ask.cy, 18, "muted")
            canvas.panel(ask.inset(-3), "shadow", "faint", 5, 1)


def draw_scores(canvas: Canvas, state: State) -> None:
    results = state.beads or state.last_shoe
    pairs = {"B": state.banker_pairs, "P": state.player_pairs}
    plate = _draw_beads(canvas, results, _BEAD_PLATE)
    road = _draw_big_road(canvas, results)
    for side, rounds in pairs.items():
        on_the_road = [road.get(roads.entry_of(results, index)) for index in rounds]
        for cell in filter(None, (*map(plate.get, rounds), *on_the_road)):
            _draw_pair_dot(canvas, cell, side)
    for k, grid in _DERIVED_ROADS.items():
        marks = roads.derived(results, k)
        for index, cell in _in_view(roads.cells(marks), grid).items():
            _draw_mark(canvas, cell, k, marks[index] == roads.RED)
        for side in SIDES:
            if mark := roads.asked(state.beads, side, k):
                _draw_mark(canvas, _ask(k, side), k, mark == roads.RED)
    _draw_tallies(canvas, state)


def _ask(k: int, side: str) -> Box:
    """Where a derived road shows the mark that a win for this side would add."""
    return Box.around(_RIGHT - 20, _DERIVED_ROADS[k].y + (49 if side == "B" else 82), 22, 22)


def _draw_tallies(canvas: Canvas, state: State) -> None:
    box, top = _TALLIES, _TALLIES.y - 14
    canvas.text("The last shoe" if state.last_shoe else "This shoe", box.x, top, 19, "gold", face="title")
    rounds = len(state.beads or state.last_shoe)
    canvas.text(f"{rounds} round{'s' * (rounds != 1)}", box.right, top, 19, "muted", "right")
    for row, (name, count) in enumerate(roads.tallies(state).items()):
        cell = Box.around(box.x + 11, box.y + 13 + row * 26.5, 22, 22)
        if row < 3:
            _draw_bead(canvas, cell, name[0])
        else:
            canvas.disc(cell.cx, cell.cy, cell.w - 2, None, "muted", 1)
            _draw_pair_dot(canvas, cell, name[0])
        canvas.text(name, box.x + 34, cell.cy, 21)
        canvas.text(str(count), box.right, cell.cy, 23, align="right", bold=True)


def _draw_beads(canvas: Canvas, results: str, box: Box) -> dict[int, Box]:
    cells = _in_view([divmod(index, ROWS) for index in range(len(results))], box)
    for index, cell in cells.items():
        _draw_bead(canvas, cell, results[index])
    return cells


def _draw_bead(canvas: Canvas, cell: Box, result: str) -> None:
    ink: Ink = "green" if result == TIE else "red" if result in _HOUSE else "blue"
    # In one hue the house's beads are the bright ones.
    bright = canvas.look.mono and ink == "red"
    canvas.disc(cell.cx, cell.cy, cell.w - 1.5, "gold" if bright else ink)
    canvas.text(result, cell.cx, cell.cy, 17, "rail" if bright else "ivory", "centre", bold=True)


def _draw_big_road(canvas: Canvas, results: str) -> dict[int, Box]:
    decided, ties = results.replace(TIE, ""), roads.ties(results)
    # Ties that open a shoe wait in the first cell for its mark.
    cells = _in_view(roads.cells(decided or results[:1]), _BIG_ROAD)
    for index, cell in cells.items():
        if decided:
            _draw_mark(canvas, cell, _RING, red=decided[index] in _HOUSE)
        if ties[index]:
            _draw_strokes(canvas, cell, _TIE_STROKE, canvas.colour("win"))
        if ties[index] > 1:
            canvas.disc(cell.cx, cell.cy, cell.w * 0.62, "rail")
            canvas.text(str(ties[index]), cell.cx, cell.cy, 17, "win", "centre", bold=True)
    return cells


def _draw_pair_dot(canvas: Canvas, cell: Box, side: str) -> None:
    """Banker's at the top left, and Player's at the bottom right."""
    at, hue = (4.3, _LIGHT_RED) if side == "B" else (15.7, _LIGHT_BLUE)
    fill = canvas.colour("ivory") if canvas.look.mono else hue
    dot = f'<circle cx="{at}" cy="{at}" r="3.8" fill="{fill}"/>'
    _draw_strokes(canvas, cell, dot, canvas.colour("rail" if canvas.look.mono else "ivory"))


def _draw_grid(canvas: Canvas, box: Box) -> None:
    size, columns, left = _measure(box)
    for column in range(columns + 1):
        canvas.rule(Box(left + column * size, box.y, 1, box.h), "faint")
    for row in range(ROWS + 1):
        canvas.rule(Box(left, box.y + row * size, columns * size, 1), "faint")


def _in_view(places: Sequence[tuple[int, int]], box: Box) -> dict[int, Box]:
    """The cell of each entry that is still on a grid: a full chart scrolls left."""
    size, columns, left = _measure(box)
    first = max(0, max((column for column, _ in places), default=0) + 1 - columns)
    return {
        index: Box(left + (column - first) * size + 0.5, box.y + row * size + 0.5, size, size)
        for index, (column, row) in enumerate(places)
        if column >= first
    }


def _measure(grid: Box) -> tuple[float, int, float]:
    """A cell's size, how many columns fit, and where the first begins."""
    size = grid.h / ROWS
    columns = int(grid.w / size)
    return size, columns, grid.cx - columns * size / 2


def _draw_mark(canvas: Canvas, cell: Box, kind: int, red: bool) -> None:
    look = canvas.look
    strokes = _MARKS[kind][0 if red else 2 if look.mono or look.high_contrast else 1]
    hue = _LIGHT_RED if red else _LIGHT_BLUE
    _draw_strokes(canvas, cell, strokes, canvas.colour("gold" if red else "ivory") if look.mono else hue)


def _draw_strokes(canvas: Canvas, cell: Box, strokes: str, line: str) -> None:
    canvas.shape(cell, f'<g transform="scale({cell.w / 20:.3f})" fill="none" stroke="{line}">{strokes}</g>')
