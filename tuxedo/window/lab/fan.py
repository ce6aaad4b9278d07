"""One system's chart: single sessions inside percentile bands, and beside them a histogram of bankrolls."""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from tuxedo.art.markup import path
from tuxedo.art.palette import Ink, mix
from tuxedo.kit import Shorthand, joined, money
from tuxedo.window.drawing.chart import grid_step
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box
from tuxedo.window.lab.figures import Measured

_AXIS, _HISTOGRAM, _GAP, _MARGIN = 86, 104, 14, 3
_STRIP = 24
"""The height of the strip below the plot, which shows the share of the sessions still playing."""
_OUTER, _INNER = 0.24, 0.5
"""How much gold each band has."""


Line = tuple[float, ...]
"""A height from 0 to 1 at each of a fan's `rounds`."""


class Fan(NamedTuple):
    """One system's sessions."""

    system: str
    figures: tuple[Measured, ...]
    rounds: tuple[int, ...]
    """They stop when the sessions do."""
    playing: Line
    """The share of the sessions that are still playing."""
    bands: tuple[Line, ...]
    """The 5th, 25th, 50th, 75th and 95th percentiles."""
    samples: tuple[Line, ...]
    histograms: list[list[float]]
    """At each of the `rounds`, the share of the sessions at each height, from the bottom."""


class Picture(NamedTuple):
    fans: tuple[Fan, ...]
    low: int
    high: int
    """With `low`, the cents at the top and the bottom of every chart."""
    terms: str
    exact_edge: str
    sentence: str
    complete: bool


def draw_fan(canvas: WindowCanvas, picture: Picture, fan: Fan, box: Box, shown: float, goal: int) -> None:
    """`shown` is the share of the fan's rounds that have gone by."""
    low, high = picture.low, picture.high
    plot = Box(box.x + _AXIS, box.y + 8, box.w - _AXIS - _HISTOGRAM - _GAP, box.h - 16 - _STRIP)
    both = plot._replace(h=plot.h + _STRIP + 8).inset(-_MARGIN)
    inks = canvas.colour("rail"), canvas.colour("gold"), canvas.colour("ivory")
    canvas.shape(both, _svg(fan.rounds, fan.bands, fan.samples, fan.playing, plot.w, plot.h, inks))
    if shown < 1:  # The whole picture is drawn once and uncovered, which a frame can afford.
        hidden, x = both.inset(-1), plot.x + shown * plot.w
        canvas.rule(hidden._replace(x=x, w=hidden.right - x), "rail")
    now = bisect_right(fan.rounds, shown * fan.rounds[-1]) - 1
    y = both.bottom - _STRIP / 2
    canvas.text(_unspoken("playing"), plot.x - 11, y, 18, "muted", "right", fit=_AXIS - 11)
    canvas.text(_unspoken(f"round {fan.rounds[now]:,}"), plot.right + _GAP, y, 18, "ivory", fit=_HISTOGRAM)

    def height(cents: float) -> float:
        return plot.bottom - (cents - low) / (high - low) * plot.h

    step = grid_step((high - low) * (1 if plot.h > 200 else 1.3))
    for cents in range(-(-low // step) * step, high + 1, step):
        canvas.rule(Box(plot.x - 7, height(cents), 6, 1), "muted")
        canvas.text(_unspoken(money(cents)), plot.x - 11, height(cents), 18, "muted", "right", fit=_AXIS - 11)
    canvas.rule(Box(plot.x - 1, plot.y, 1, plot.h), "muted")
    if low < goal <= high:
        _draw_goal(canvas, Box(plot.x, height(goal) - 1, plot.w, 2))

    shares = fan.histograms[now]
    tallest, pitch = max(max(other.histograms[-1]) for other in picture.fans), plot.h / len(shares)
    canvas.rule(Box(plot.right + _GAP - 1, plot.y, 1, plot.h), "faint")
    for index, share in enumerate(shares):
        if share:
            bar = Box(plot.right + _GAP, plot.bottom - (index + 1) * pitch, _HISTOGRAM, pitch * 0.8)
            canvas.rule(bar._replace(w=_HISTOGRAM * min(share / tallest, 1)), "gold")


def draw_legend(canvas: WindowCanvas, box: Box, has_goal: bool) -> None:
    x, y, rail, gold = box.x + 4, box.cy, canvas.colour("rail"), canvas.colour("gold")
    for words, strength in (("9 sessions in 10", _OUTER), ("half", _INNER)):
        canvas.shape(Box(x, y - 8, 22, 16), path("M0,0H22V16H0Z", mix(rail, gold, strength)))
        x += 48 + canvas.text(words, x + 28, y, 18, "muted")
    lines: tuple[tuple[str, Ink, float], ...] = (("median", "gold", 3), ("one session", "ivory", 1))
    for words, ink, weight in lines:
        canvas.rule(Box(x, y - weight / 2, 22, weight), ink)
        x += 48 + canvas.text(words, x + 28, y, 18, "muted")
    if has_goal:
        _draw_goal(canvas, Box(x, y - 1, 24, 2))
        canvas.text("goal", x + 28, y, 18, "muted")
    canvas.text("how many", box.right - _HISTOGRAM, y, 18, "muted", fit=_HISTOGRAM)


def _draw_goal(canvas: WindowCanvas, box: Box) -> None:
    for x in range(0, int(box.w) - 8, 14):
        canvas.rule(box._replace(x=box.x + x, w=8), "win")


@lru_cache(maxsize=6)
def _svg(
    rounds: tuple[int, ...],
    bands: tuple[Line, ...],
    samples: tuple[Line, ...],
    playing: Line,
    wide: float,
    high: float,
    inks: tuple[str, str, str],
) -> str:
    def points(line: Line, top: float = _MARGIN, height: float = high) -> list[str]:
        places = zip(rounds, line, strict=True)
        return [f"{_MARGIN + at / rounds[-1] * wide:.1f},{top + (1 - up) * height:.1f}" for at, up in places]

    def band(lower: Line, upper: Line, strength: float) -> str:
        return path(f"M{'L'.join(points(lower) + points(upper)[::-1])}Z", mix(rail, gold, strength))

    (rail, gold, ivory), (lowest, lower, median, upper, highest) = inks, bands
    paths = [path(f"M{'L'.join(points(line))}", None, mix(rail, ivory, 0.8), 1) for line in samples]
    middle = path(f"M{'L'.join(points(median))}", None, gold, 3.2)
    top, floor = (points(line, _MARGIN + high + 12, _STRIP - 4) for line in (playing, (0,) * len(rounds)))
    strip = path(f"M{'L'.join(top + floor[::-1])}Z", mix(rail, ivory, 0.45))
    return "".join([band(lowest, highest, _OUTER), band(lower, upper, _INNER), *paths, middle, strip])


def _unspoken(label: str) -> str:
    """An axis means nothing without its picture."""
    return joined([Shorthand(label, "")])
