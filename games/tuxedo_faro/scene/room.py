"""The Western room: a cloth tacked to a plank table, with a horseshoe for luck."""

from itertools import product

from tuxedo.window.kit import Box, Canvas

TABLES = ("saloon", "tabletop")

_LENGTH, _BREADTH = 513, 58
CLOTH = Box(24, 184, 2 * _LENGTH, 8 * _BREADTH)
"""It is a whole number of planks, so that it can be left as a hole through which the felt shows."""
_COLUMNS, _ROWS = range(-1, 4), range(-5, 13)
"""Of planks, counted from the cloth's corner: enough for a window of 21:9 or of 4:3."""
_FAR = 4000

# Each kind of plank: how warm it is, where it is jointed, and a grain that ends as high as it starts.
_PLANKS = (
    (0.25, 150, "M0,13C120,5 300,24 515,13M0,30C170,40 330,20 515,30M0,46C140,40 380,54 515,46"),
    (0.17, 400, "M0,17C160,2 240,14 515,17M0,41C150,56 270,42 515,41M110,29Q170,16 230,28Q170,41 110,29"),
)
_SHOE = (
    "M24,6L40,10C20,40 22,78 48,80C74,78 76,40 56,10L72,6L76,12L73,15"
    "C98,56 86,98 48,98C10,98 -2,56 23,15L20,12Z"
)
_NAILS = "M24,32v5M18,54v5M24,76l3,4M72,32v5M78,54v5M72,76l-3,4"


def draw(canvas: Canvas) -> None:
    _draw_planks(canvas)
    for side in _sides(CLOTH.inset(-4), 7):
        canvas.rule(side, "rail")
    for side in _sides(CLOTH.inset(-1), 2):
        canvas.rule(side, "copper")
    gold, dark = canvas.colour("dim_gold"), canvas.colour("rail")
    shoe = f'<path d="{_SHOE}" fill="{gold}"/><path d="{_NAILS}" stroke="{dark}" stroke-width="3"/>'
    canvas.shape(Box(914, 526, 96, 102), shoe)


def _draw_planks(canvas: Canvas) -> None:
    x, y = CLOTH.x + _COLUMNS[0] * _LENGTH, CLOTH.y + _ROWS[0] * _BREADTH
    planked = Box(x, y, len(_COLUMNS) * _LENGTH, len(_ROWS) * _BREADTH)
    for beyond in _sides(planked.inset(-_FAR), _FAR):
        canvas.rule(beyond, "wood")
    planks = [_plank(canvas, *kind) for kind in _PLANKS]
    for column, row in product(_COLUMNS, _ROWS):
        # A little too large, so that rounding to pixels opens no gap.
        box = Box(CLOTH.x + column * _LENGTH, CLOTH.y + row * _BREADTH, _LENGTH + 2, _BREADTH + 2)
        if not CLOTH.contains((box.cx, box.cy)):
            canvas.shape(box, planks[row % len(planks)])


def _plank(canvas: Canvas, warmth: float, joint: float, grain: str) -> str:
    wood, copper, dark = canvas.colour("wood"), canvas.colour("copper"), canvas.colour("shadow")
    whole = f"M-9,-9H{_LENGTH + 9}V{_BREADTH + 9}H-9Z"
    nails = "".join(f"M{joint + across},{down}h4" for across in (-13, 9) for down in (16, 43))
    return (
        f'<path d="{whole}" fill="{wood}"/>'
        f'<path d="{whole}" fill="{copper}" opacity="{warmth / (1 + canvas.look.high_contrast)}"/>'
        f'<g fill="none" stroke="{dark}"><path d="{grain}" stroke-width="1.5" opacity=".2"/>'
        f'<path d="M0,1H{_LENGTH + 9}M{joint},0V{_BREADTH + 9}{nails}" stroke-width="3" opacity=".55"/></g>'
    )


def _sides(box: Box, weight: float) -> tuple[Box, ...]:
    return (
        box._replace(h=weight),
        box._replace(w=weight),
        box._replace(y=box.bottom - weight, h=weight),
        box._replace(x=box.right - weight, w=weight),
    )
