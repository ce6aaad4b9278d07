"""The signs as pictures: on the dealing box as they happen, as marks against a turn, and in the notebook."""

from collections.abc import Collection, Sequence

from tuxedo.kit import Card
from tuxedo.window.kit import Box, Canvas, Ink, Place, Stage
from tuxedo_faro.brace import descriptions
from tuxedo_faro.brace.scene.places import BOX, SHOE
from tuxedo_faro.sleights.boxes import REMARKS
from tuxedo_faro.sleights.people import NOISES
from tuxedo_faro.sleights.record import MethodName

_OUTLINES = {
    "glint": "M10,0L12.4,7.6L20,10L12.4,12.4L10,20L7.6,12.4L0,10L7.6,7.6Z",
    "rivet": "M1,1H7V7H20V13H7V19H1Z",
    "card stuck": "M2,1H13V4H6V16H2ZM8,6H19V20H8Z",
    "noise": "M7,0H13L12,12H8ZM7.5,15H12.5V20H7.5Z",
    "bet moved": "M0,7H10V2L20,10L10,18V13H0Z",
}
OF_METHOD: dict[MethodName, str] = {
    "mirror": "glint",
    "needle": "rivet",
    "two-card": "card stuck",
    "shifting": "bet moved",
}
"""The mark that each method leaves against a turn."""
_ON_BOX: dict[MethodName, str] = {
    "mirror": "glint",
    "needle": "rivet",
    "two-card": "card stuck",
    "sand": "front",
}

# The dealing box, in the units of `BOX`.
_BODY = "M38,5H132Q140,5 140,13V166H30V13Q30,5 38,5Z"
_WELLS = "M39,10H131V130H39ZM42,135H128L134,148L128,161H42L36,148Z"
_THIN_FRONT = "M30,166H140V170H30Z"
_THICK_FRONT = "M22,164H148V188H22Z"


def draw_mark(canvas: Canvas, mark: str, x: float, y: float, size: float = 20, ink: Ink = "gold") -> None:
    outline = f'<path d="{_OUTLINES[mark]}" fill="{canvas.colour(ink)}" transform="scale({size / 20})"/>'
    canvas.shape(Box.around(x, y, size, size), outline)


def draw_marks(canvas: Canvas, marks: Sequence[str], x: float, y: float, room: float, size: float) -> None:
    """Side by side, about a point."""
    pitch = min(size + 1, room / max(len(marks), 1))
    for index, mark in enumerate(marks):
        draw_mark(canvas, mark, x + (index - (len(marks) - 1) / 2) * pitch, y, pitch - 1)


def on_show(stage: Stage) -> tuple[str, ...]:
    """The signs of the turn that is being dealt, or else of the last."""
    if not stage.playing:
        return descriptions.marks(stage.view.state, len(stage.view.state.gains))
    # The state is still the last turn's.
    marks = [descriptions.MARKS[kind] for kind, remark in REMARKS.items() if remark in stage.said]
    return *marks, *("noise" for headline, _ in stage.said if headline in NOISES)


def draw_box(canvas: Canvas, box: Box, thick: bool) -> None:
    light, metal, dark = canvas.colour("ivory"), canvas.colour("muted"), canvas.colour("rail")
    sheen = ((0, light), (0.3, metal), (0.55, light), (0.8, metal), (1, canvas.colour("dim_gold")))
    stops = "".join(f'<stop offset="{at}" stop-color="{shade}"/>' for at, shade in sheen)
    front = _THICK_FRONT if thick else _THIN_FRONT
    studs = "".join(f'<circle cx="{x}" cy="176" r="4" fill="{dark}"/>' for x in (36, 69, 101, 134))
    canvas.shape(
        box,
        f'<linearGradient id="silver" gradientUnits="userSpaceOnUse" x1="30" y1="0" x2="140" y2="190">'
        f"{stops}</linearGradient>"
        f'<path d="M25,42H31V62H25Z" fill="{metal}"/>'
        f'<path d="{_BODY}{_WELLS}" fill-rule="evenodd" fill="url(#silver)"/>'
        f'<path d="{front}" fill="{metal}" stroke="{dark}" stroke-width="2"/>'
        f'<path d="M135,18H138V124H135Z" fill="{dark}"/>{studs * thick}',
    )


def draw_on_box(canvas: Canvas, box: Box, marks: Collection[str]) -> None:
    """What lies over the cards in it."""
    if "rivet" in marks:
        draw_mark(canvas, "rivet", box.x + 15, box.y + 52, 34, "ivory")
    if "card stuck" in marks:
        canvas.card(None, Place(box.x + 130, box.y + 84, 56, 16))
    if "glint" in marks:
        draw_mark(canvas, "glint", box.x + 132, box.y + 32, 72, "shadow")
        draw_mark(canvas, "glint", box.x + 132, box.y + 32, 58, "ivory")


def draw_example(canvas: Canvas, name: MethodName, x: float, y: float) -> None:
    """A method's sign, as large as the dealing box, about a point."""
    if name in _ON_BOX:
        _draw_loose_box(canvas, x, y, _ON_BOX[name])
    elif name == "shifting":
        canvas.chips(25_00, x - 58, y, 56, opacity=0.4)
        draw_mark(canvas, "bet moved", x, y, 44)
        canvas.chips(25_00, x + 58, y, 56)
    elif name == "cappers":
        for index, cents in enumerate((100_00, 500_00, 25_00)):
            canvas.chips(cents, x + (index - 1) * 52, y + 24 - 48 * (index % 2), 64)
    elif name == "casekeeper":
        canvas.card(Card(12, "H"), Place(x, y - 18, 92, -10))
        for index in range(4):
            canvas.bead(x + (index - 1.5) * 36, y + 72, 34, "ivory" if index else "gold")
    else:
        canvas.card(Card(9, "H"), Place(x - 30, y, 96, -10))
        canvas.card(Card(9, "C"), Place(x + 30, y, 96, 10))


def draw_usual(canvas: Canvas, name: MethodName, x: float, y: float) -> bool:
    """The box with no sign on it, if the method's sign is on the box. Gives whether it is."""
    if name in _ON_BOX:
        _draw_loose_box(canvas, x, y, "")
    return name in _ON_BOX


def _draw_loose_box(canvas: Canvas, x: float, y: float, sign: str) -> None:
    box = Box.around(x, y, BOX.w, BOX.h)
    canvas.rule(Box(box.x + 34, box.y + 8, 100, 156), "rail")
    draw_box(canvas, box, sign == "front")
    canvas.card(None, SHOE._replace(x=x, y=box.y + 70))
    draw_on_box(canvas, box, [sign])
