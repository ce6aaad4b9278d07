"""One system's figures, each with its margin of error, in a column beside its chart."""

from collections.abc import Sequence
from typing import NamedTuple

from tuxedo.kit import Message, joined
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box

WIDTH = 350
_MARGIN_WIDTH, _WIDEST_PITCH = 92, 34


class Measured(NamedTuple):
    label: str
    value: str
    margin: str
    """Empty where there is too little to go on."""


def draw_measured(canvas: WindowCanvas, figures: Sequence[Measured], box: Box) -> None:
    pitch, right = min(box.h / len(figures), _WIDEST_PITCH), box.right - _MARGIN_WIDTH
    for index, (label, value, margin) in enumerate(figures):
        y = box.y + (index + 0.5) * pitch
        used = canvas.text(value, right, y, 21, "ivory", "right", fit=box.w * 0.35)
        canvas.text(label, box.x, y, 20, "muted", fit=right - box.x - used - 8)
        if margin:
            canvas.text(f"±{margin}", right + 8, y, 20, "muted", fit=_MARGIN_WIDTH - 8)


def in_words(system: str, figures: Sequence[Measured]) -> str:
    """For a screen reader, which may not know the sign for a margin."""
    told = [
        Message("{} {}, give or take {}", *it) if it.margin else Message("{} {}", it.label, it.value)
        for it in figures
    ]
    return Message("{}: {}", system, joined(told, "; "))
