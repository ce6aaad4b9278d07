"""Rows that the settings, the forms and the summaries share."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from tuxedo.art.markup import stroke
from tuxedo.art.palette import Ink
from tuxedo.engine.figures import Figure, Labelled
from tuxedo.kit import Message, joined
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box

T = TypeVar("T")


def stepped(choices: Sequence[T], current: T, step: int) -> T:
    return choices[(choices.index(current) + step) % len(choices)] if current in choices else choices[0]


def draw_chooser(
    canvas: WindowCanvas,
    name: str,
    label: str,
    value: str,
    box: Box,
    step: Callable[[int], object],
    wide: float,
) -> bool:
    """A label and a value between two arrows. Gives whether it is pointed at."""
    onward, back = partial(step, 1), partial(step, -1)
    both = Message("{}: {}", label, value)
    lit = canvas.hotspot(name, box, onward, back, step, radius=6, label=both, role="choice", value=value)
    if lit:
        canvas.panel(box, "faint", None, 6, opacity=0.5)
    canvas.text(label, box.x + 14, box.cy, 22, fit=box.w - wide - 30)
    area = Box(box.right - wide, box.y, wide, box.h)
    canvas.text(value, area.cx, box.cy, 22, "gold", "centre", fit=wide - 80)
    arrows = (
        ("Previous", back, area.x + 20, "M13,3L5,11L13,19"),
        ("Next", onward, area.right - 20, "M7,3L15,11L7,19"),
    )
    for way, press, x, outline in arrows:
        arrow = Box.around(x, box.cy, 40, box.h)
        over = canvas.hotspot(f"{way} {name}", arrow, press, focusable=False, label=f"{way} for {label}")
        ink = canvas.colour("ivory" if over else "gold")
        canvas.shape(Box.around(x, box.cy, 20, 22), stroke(outline, ink, 2.6))
        lit |= over
    return lit


def draw_figures(canvas: WindowCanvas, lines: Labelled, box: Box, size: float = 22) -> None:
    """Labels on the left and figures on the right, spread down a box."""
    pitch = min(size * 1.9, box.h / max(len(lines), 1))
    for index, (label, figure) in enumerate(lines):
        y, fitted = box.y + (index + 0.5) * pitch, min(size, pitch)
        used = canvas.text(figure.text, box.right, y, fitted, figure_ink(figure), "right", fit=box.w * 0.62)
        canvas.text(label, box.x, y, fitted, "muted", fit=box.w - used - 12)


def figures_aloud(lines: Iterable[tuple[str, Figure]]) -> str:
    return joined([f"{label} " + figure.text for label, figure in lines if figure.text], "; ")


def figure_ink(figure: Figure) -> Ink:
    return "win" if figure.change > 0 else "lose" if figure.change < 0 else "ivory"
