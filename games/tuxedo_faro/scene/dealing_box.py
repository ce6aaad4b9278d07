"""The dealing box, and the turn's two cards beside it."""

from tuxedo.window.kit import Box, Canvas, Place
from tuxedo_faro import call, rules
from tuxedo_faro.layout import CALL, COVERS
from tuxedo_faro.scene import horseshoe
from tuxedo_faro.table import FaroView

CARD = 160
SHOE = Place(1134, 202, horseshoe.CARD)
PLAQUE = Box(1066, 356, 514, 52)
CASE = Box(1066, 116, 146, 228)
_LOSER, _WINNER = Place(1306, 229, CARD), Place(1490, 229, CARD)
_LABELS_Y = 93

_BODY = "M10,1H130Q139,1 139,10V214Q139,223 130,223H10Q1,223 1,214V10Q1,1 10,1Z"
_WELLS = "M13,12H127V164H13ZM22,169H118L126,182L118,195H22L14,182Z"
_SLIT = "M137,20H144V158H137Z"
_ENGRAVING = (
    "M7,7H133V217H7ZM22,206Q34,196 46,206T62,206M118,206Q106,196 94,206T78,206M70,200l5,6l-5,6l-5,-6Z"
)


def place(view: FaroView, pile: str) -> Place | None:
    """The soda lies in the winner's place until the first turn covers it. The hock stays in the box."""
    if pile == "soda":
        is_on_top = len(rules.shown(view.seen[:5])) <= 2 and set(view.cards(pile)) <= set(view.seen)
        return _WINNER if is_on_top else None
    # The last deck's final turn leaves the table as the new deck begins.
    if not all(card in view.seen[1:] for card in view.cards(pile)):
        return None
    return {"loser": _LOSER, "winner": _WINNER}.get(pile, SHOE)


def suspense(view: FaroView, pile: str) -> float:
    """Slowest for a call that is still alive, and slower for a bet on a case."""
    if pile not in ("loser", "winner"):
        return 1
    if picks := [stake.pick.split() for stake in view.stakes if stake.spot == CALL]:
        if pile == "loser":
            return 3
        loser = view.cards("loser")[-1]
        three = call.last_three([card for card in view.seen if card != loser])
        if any(first == call.called_as(loser, three) for first, _ in picks):
            return 4.5
    counts = view.counts()
    backed = (COVERS.get(stake.spot, ()) for stake in view.stakes)
    return 1.8 if any(len(ranks) == 1 and counts[ranks[0] - 1] == 1 for ranks in backed) else 1


def draw_furniture(canvas: Canvas) -> None:
    light, metal, dark = canvas.colour("ivory"), canvas.colour("muted"), canvas.colour("rail")
    sheen = ((0, light), (0.3, metal), (0.55, light), (0.8, metal), (1, canvas.colour("dim_gold")))
    stops = "".join(f'<stop offset="{at}" stop-color="{shade}"/>' for at, shade in sheen)
    canvas.rule(CASE.inset(8), "rail")
    canvas.shape(
        CASE,
        f'<linearGradient id="silver" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="140" y2="224">'
        f"{stops}</linearGradient>"
        f'<path d="{_BODY}{_WELLS}" fill-rule="evenodd" fill="url(#silver)" stroke="{dark}"/>'
        f'<path d="{_ENGRAVING}" fill="none" stroke="{dark}" stroke-width="1.2" opacity=".6"/>'
        f'<path d="{_SLIT}" fill="{dark}"/>',
    )
    for slot in (_LOSER, _WINNER):
        canvas.panel(slot.box.inset(2), "shadow", "dim_gold", 10, opacity=0.16)
    canvas.text("Loses", _LOSER.x, _LABELS_Y, 25, "lose", "centre", "title")
    canvas.rule(Box.around(PLAQUE.cx, PLAQUE.cy, PLAQUE.w - 60, 1.5), "dim_gold")
    canvas.disc(PLAQUE.cx, PLAQUE.cy, 11, "dim_gold")


def draw_labels(canvas: Canvas, view: FaroView) -> None:
    if view.cards("soda") and place(view, "soda"):
        canvas.text("Soda", _WINNER.x, _LABELS_Y, 25, "muted", "centre", "title")
    else:
        canvas.text("Wins", _WINNER.x, _LABELS_Y, 25, "win", "centre", "title")
    if view.cards("hock") and place(view, "hock"):
        canvas.text("Hock", SHOE.x, _LABELS_Y, 25, "muted", "centre", "title")
