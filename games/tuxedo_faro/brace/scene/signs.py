"""The signs as pictures: on the dealing box as they happen, and as marks against a turn."""

from collections.abc import Sequence

from tuxedo.window.kit import Box, Canvas, Ink, Stage
from tuxedo_faro.brace import descriptions
from tuxedo_faro.scene.dealing_box import CASE
from tuxedo_faro.sleights.boxes import REMARKS

_OUTLINES = {
    "glint": "M10,0L12.2,7.8L20,10L12.2,12.2L10,20L7.8,12.2L0,10L7.8,7.8Z",
    "rivet": "M1,9A9,8 0 0 1 19,9H13V20H7V9Z",
    "stiff card": "M2,1H13V4H6V16H2ZM8,6H19V20H8Z",
    "noise": "M7,0H13L12,12H8ZM7.5,15H12.5V20H7.5Z",
    "bet moved": "M0,7H10V2L20,10L10,18V13H0Z",
}


def draw_mark(canvas: Canvas, mark: str, x: float, y: float, size: float = 20, ink: Ink = "gold") -> None:
    outline = f'<path d="{_OUTLINES[mark]}" fill="{canvas.colour(ink)}" transform="scale({size / 20})"/>'
    canvas.shape(Box.around(x, y, size, size), outline)


def draw_marks(canvas: Canvas, marks: Sequence[str], x: float, y: float, room: float) -> None:
    """Side by side, about a point."""
    pitch = min(19, room / max(len(marks), 1))
    for index, mark in enumerate(marks):
        draw_mark(canvas, mark, x + (index - (len(marks) - 1) / 2) * pitch, y, pitch - 1)


def draw_on_box(canvas: Canvas, stage: Stage) -> None:
    state = stage.view.state
    if stage.playing:  # The state is still the last turn's.
        marks = tuple(descriptions.MARKS[kind] for kind, remark in REMARKS.items() if remark in stage.said)
    else:
        marks = descriptions.marks(state, len(state.gains))
    if "front" in state.latest_signs:
        plate = Box(CASE.x - 3, CASE.bottom - 28, CASE.w + 2, 34)
        canvas.panel(plate, "muted", "rail", 5, 2.5)
        canvas.rule(Box(plate.x + 5, plate.y + 10, plate.w - 10, 2), "rail")
        canvas.rule(Box(plate.x + 5, plate.y + 22, plate.w - 10, 2), "rail")
    if "needle" in state.met:
        if "rivet" in marks:
            draw_mark(canvas, "rivet", CASE.x + 14, CASE.y - 12, 32, "ivory")
        else:
            canvas.disc(CASE.x + 14, CASE.y + 4, 14, "ivory", "rail")
    if "glint" in marks:
        draw_mark(canvas, "glint", CASE.right - 12, CASE.y + 6, 62, "shadow")
        draw_mark(canvas, "glint", CASE.right - 12, CASE.y + 6, 50, "ivory")
    if "stiff card" in marks:
        draw_mark(canvas, "stiff card", CASE.right - 4, CASE.y + 90, 38, "ivory")
