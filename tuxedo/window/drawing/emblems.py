"""Stars, the target's mark and a trophy's cup. What is not yet earned is drawn hollow."""

from tuxedo.art.markup import circle, path, placed, polar
from tuxedo.window.drawing.canvas import Canvas
from tuxedo.window.geometry import Box

_STAR = "M" + "L".join(polar(48 if point % 2 == 0 else 21, point * 36) for point in range(10)) + "Z"
_CUP = "M-26,-42H26V-14Q26,10 6,16V28H18V42H-18V28H-6V16Q-26,10 -26,-14Z"
_HANDLES = "M-26,-32H-43Q-43,-2 -22,2M26,-32H43Q43,-2 22,2"


def draw_stars(canvas: Canvas, x: float, y: float, size: float, earned: int) -> None:
    """Three in a row, centred on the point."""
    for index in range(3):
        star = path(_STAR, *_paint(canvas, index < earned), 6)
        _draw(canvas, star, x + (index - 1) * size * 1.08, y, size)


def draw_target(canvas: Canvas, x: float, y: float, size: float, reached: bool) -> None:
    fill, line = _paint(canvas, reached)
    _draw(canvas, circle(0, 0, 42, None, line, 8) + circle(0, 0, 20, fill, line, 6), x, y, size)


def draw_cup(canvas: Canvas, x: float, y: float, size: float, held: bool) -> None:
    fill, line = _paint(canvas, held)
    _draw(canvas, path(_HANDLES, None, line, 6) + path(_CUP, fill, line, 4), x, y, size)


def _paint(canvas: Canvas, earned: bool) -> tuple[str | None, str]:
    return (canvas.colour("gold"), canvas.colour("gold")) if earned else (None, canvas.colour("dim_gold"))


def _draw(canvas: Canvas, body: str, x: float, y: float, size: float) -> None:
    canvas.shape(Box.around(x, y, size, size), placed(body, size / 2, size / 2, size / 100))
