"""Draws how a class is getting on, and its lesson."""

from collections.abc import Sequence

from tuxedo.art.palette import Ink
from tuxedo.kit import money
from tuxedo.rooms.lesson import ClassOverview, Pupil
from tuxedo.rooms.slide import Plot, Slide
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box

_COLUMNS = {4: 2, 15: 3, 28: 4, 40: 5, 66: 6, 112: 8}
"""For up to so many students."""
_MOST_COLUMNS = 12
_WITH_BOTH = 40
"""Up to so many tiles have room for both a name and a purse."""
_WORDS, _PLOT = Box(24, 90, 780, 640), Box(820, 90, 756, 640)
_DOT = 44


def tiles(count: int, box: Box) -> list[Box]:
    """As large as their number allows."""
    columns = next((it for most, it in _COLUMNS.items() if count <= most), _MOST_COLUMNS)
    wide, high = box.w / columns, min(box.h / max(-(-count // columns), 1), 96)
    gap = min(high / 9, 8)
    return [
        Box(box.x + at % columns * wide, box.y + at // columns * high, wide - gap, high - gap)
        for at in range(count)
    ]


def state_of(pupil: Pupil, now: ClassOverview, between: str = "/") -> str:
    if pupil.finished:
        return "Won" if pupil.won else "Lost"
    return f"{pupil.round + 1}{between}{now.rounds}" if pupil.connected else "Away"


def draw_progress(canvas: WindowCanvas, now: ClassOverview, box: Box) -> None:
    for pupil, tile in zip(now.pupils, tiles(len(now.pupils), box), strict=True):
        size, pad = min(tile.h * 0.68, tile.w / 7.5, 44), tile.h / 6
        ink: Ink = "rail" if pupil.won else "ivory" if pupil.connected and not pupil.finished else "muted"
        canvas.panel(tile, "gold" if pupil.won else "rail", None if pupil.finished else "dim_gold", 5)
        if pupil.round and not pupil.finished:
            track = tile.inset(3)
            canvas.rule(track._replace(w=track.w * pupil.round / now.rounds), "faint")
        right = tile.right - pad
        right -= canvas.text(state_of(pupil, now), right, tile.cy, size * 0.85, ink, "right", bold=True) + pad
        if pupil.name and len(now.pupils) <= _WITH_BOTH:
            right -= canvas.text(money(pupil.purse), right, tile.cy, size * 0.7, ink, "right") + pad
        x = tile.x + pad
        canvas.text(pupil.name or money(pupil.purse), x, tile.cy, size, ink, fit=right - x)


def draw_names(canvas: WindowCanvas, names: Sequence[str], box: Box) -> None:
    for name, tile in zip(names, tiles(len(names), box), strict=True):
        canvas.text(name, tile.cx, tile.cy, min(tile.h * 0.7, 44), align="centre", fit=tile.w)


def draw_lesson(canvas: WindowCanvas, slide: Slide) -> None:
    canvas.panel(_WORDS, "rail", "dim_gold", 16)
    box = _WORDS.inset(26)
    canvas.text(slide.headline, box.x, box.y + 26, 56, "gold", face="title", fit=box.w)
    for at, bar in enumerate(slide.bars):
        track = Box(box.x + 270, box.y + 78 + at * 56, box.w - 410, 40)
        canvas.text(bar.label, box.x, track.cy, 34, fit=258)
        canvas.rule(track, "faint")
        if bar.share:
            canvas.rule(track._replace(w=track.w * bar.share), "ivory" if at else "gold")
        canvas.text(bar.figure, box.right, track.cy, 42, align="right", bold=True, fit=128)
    canvas.paragraph(slide.note, Box(box.x, box.y + 188, box.w, 76), 30, "muted")
    canvas.rule(Box(box.x, box.y + 270, box.w, 1.5), "dim_gold")
    canvas.text("The commonest mistake", box.x, box.y + 302, 30, "gold", face="title")
    canvas.text(slide.mistake, box.x, box.y + 352, 44, bold=True, fit=box.w)
    canvas.paragraph(slide.example, Box(box.x, box.y + 386, box.w, box.h - 376), 30)
    _draw_plot(canvas, slide.plot)


def _draw_plot(canvas: WindowCanvas, plot: Plot) -> None:
    canvas.panel(_PLOT, "rail", "dim_gold", 16)
    area = Box(_PLOT.x + 130, _PLOT.y + 112, _PLOT.w - 190, _PLOT.h - 240)
    canvas.text(plot.up_title, _PLOT.x + 24, _PLOT.y + 36, 32, "gold")
    canvas.text(plot.across_title, area.cx, _PLOT.bottom - 32, 32, "gold", "centre")
    for won, x in ((True, _PLOT.right - 250), (False, _PLOT.right - 124)):
        _draw_dot(canvas, x, _PLOT.y + 36, 28, won)
        canvas.text("won" if won else "lost", x + 24, _PLOT.y + 36, 30)
    for at, label in plot.up:
        y = area.bottom - at * area.h
        canvas.rule(Box(area.x, y, area.w, 2), "muted" if label == "0" else "faint")
        canvas.text(label, area.x - 34, y, 30, "muted", "right")
    for at, label in plot.across:
        canvas.rule(Box(area.x + at * area.w, area.y, 2, area.h), "faint" if at else "muted")
        canvas.text(label, area.x + at * area.w, area.bottom + 52, 30, "muted", "centre")
    for dot in plot.dots:
        x, y = area.x + dot.x * area.w, area.bottom - dot.y * area.h
        _draw_dot(canvas, x, y, _DOT if dot.pupils > 1 else 26, dot.won)
        if dot.pupils > 1:
            ink: Ink = "rail" if dot.won else "ivory"
            canvas.text(str(dot.pupils), x, y, 28, ink, "centre", bold=True, fit=_DOT - 6)
    for x, y, names in plot.labels:
        canvas.badge(names, area.x + x * area.w, area.bottom - y * area.h, 22, fit=110)


def _draw_dot(canvas: WindowCanvas, x: float, y: float, size: float, won: bool) -> None:
    """The shape tells as much as the colour."""
    if won:
        canvas.disc(x, y, size, "gold")
    else:
        canvas.panel(Box.around(x, y, size, size), "rail", "ivory", 3, 3)
