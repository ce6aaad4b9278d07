"""One system's chart: single sessions inside percentile bands, and beside them the heap of bankrolls."""

from functools import lru_cache

from tuxedo.kit import money
from tuxedo.window.art.markup import path
from tuxedo.window.art.palette import Ink, mix
from tuxedo.window.drawing.chart import grid_step
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box
from tuxedo.window.lab.picture import Fan, Line, Picture

_AXIS, _HEAP, _GAP, _MARGIN = 86, 150, 14, 3
_OUTER, _INNER = 0.24, 0.5
"""How much gold each band has."""


def plot_in(box: Box) -> Box:
    return Box(box.x + _AXIS, box.y + 8, box.w - _AXIS - _HEAP - _GAP, box.h - 16)


def draw_fan(canvas: WindowCanvas, picture: Picture, fan: Fan, box: Box, shown: float, goal: int) -> None:
    """`shown` is the share of the rounds that have gone by."""
    plot, low, high = plot_in(box), picture.low, picture.high
    inks = canvas.colour("rail"), canvas.colour("gold"), canvas.colour("ivory")
    canvas.shape(plot.inset(-_MARGIN), _svg(fan.bands, fan.samples, picture.rounds, plot.w, plot.h, inks))
    if shown < 1:  # The whole picture is drawn once and uncovered, which a frame can afford.
        hidden = plot.inset(-_MARGIN - 1)
        canvas.rule(
            hidden._replace(x=plot.x + shown * plot.w, w=hidden.right - plot.x - shown * plot.w), "rail"
        )

    def height(cents: float) -> float:
        return plot.bottom - (cents - low) / (high - low) * plot.h

    step = grid_step((high - low) * (1 if plot.h > 200 else 1.3))
    for cents in range(-(-low // step) * step, high + 1, step):
        canvas.rule(Box(plot.x - 7, height(cents), 6, 1), "muted")
        canvas.text(money(cents), plot.x - 11, height(cents), 18, "muted", "right", fit=_AXIS - 11)
    canvas.rule(Box(plot.x - 1, plot.y, 1, plot.h), "muted")
    if low < goal <= high:
        _dashes(canvas, Box(plot.x, height(goal) - 1, plot.w, 2), "win")

    heap = fan.heaps[int(shown * (len(fan.heaps) - 1))]
    tallest, pitch = max(max(other.heaps[-1]) for other in picture.fans), plot.h / len(heap)
    canvas.rule(Box(plot.right + _GAP - 1, plot.y, 1, plot.h), "faint")
    for index, share in enumerate(heap):
        if share:
            bar = Box(plot.right + _GAP, plot.bottom - (index + 1) * pitch, _HEAP, pitch * 0.8)
            canvas.rule(bar._replace(w=_HEAP * min(share / tallest, 1)), "gold")


def draw_legend(canvas: WindowCanvas, box: Box, rounds: str, has_goal: bool) -> None:
    x, y, rail, gold = box.x + _AXIS, box.cy, canvas.colour("rail"), canvas.colour("gold")
    for words, strength in (("9 sessions in 10", _OUTER), ("half", _INNER)):
        canvas.shape(Box(x, y - 8, 22, 16), path("M0,0H22V16H0Z", mix(rail, gold, strength)))
        x += 48 + canvas.text(words, x + 28, y, 18, "muted")
    lines: tuple[tuple[str, Ink, float], ...] = (("median", "gold", 3), ("one session", "ivory", 1))
    for words, ink, weight in lines:
        canvas.rule(Box(x, y - weight / 2, 22, weight), ink)
        x += 48 + canvas.text(words, x + 28, y, 18, "muted")
    if has_goal:
        _dashes(canvas, Box(x, y - 1, 24, 2), "win")
        canvas.text("goal", x + 28, y, 18, "muted")
    canvas.text(rounds, plot_in(box).right, y, 18, "ivory", "right")
    canvas.text("how many", plot_in(box).right + _GAP, y, 18, "muted", fit=_HEAP)


def _dashes(canvas: WindowCanvas, box: Box, ink: Ink) -> None:
    for x in range(0, int(box.w) - 8, 14):
        canvas.rule(box._replace(x=box.x + x, w=8), ink)


@lru_cache(maxsize=6)
def _svg(
    bands: tuple[Line, ...],
    samples: tuple[Line, ...],
    rounds: tuple[int, ...],
    wide: float,
    high: float,
    inks: tuple[str, str, str],
) -> str:
    def points(line: Line) -> list[str]:
        places = zip(rounds, line, strict=True)
        return [
            f"{_MARGIN + at / rounds[-1] * wide:.1f},{_MARGIN + (1 - up) * high:.1f}" for at, up in places
        ]

    def band(lower: Line, upper: Line, strength: float) -> str:
        return path(f"M{'L'.join(points(lower) + points(upper)[::-1])}Z", mix(rail, gold, strength))

    (rail, gold, ivory), (lowest, lower, median, upper, highest) = inks, bands
    paths = [path(f"M{'L'.join(points(line))}", None, mix(rail, ivory, 0.8), 1) for line in samples]
    middle = path(f"M{'L'.join(points(median))}", None, gold, 3.2)
    return "".join([band(lowest, highest, _OUTER), band(lower, upper, _INNER), *paths, middle])
