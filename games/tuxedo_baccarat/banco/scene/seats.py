"""The oval table, and the six who sit round it."""

from typing import NamedTuple

from tuxedo.kit import money
from tuxedo.window.kit import Box, Canvas, Ink
from tuxedo_baccarat.banco import staking
from tuxedo_baccarat.banco.regulars import portrait
from tuxedo_baccarat.banco.state import DOLLAR, BancoView, does

Point = tuple[float, float]
MIDDLE = 600
_TABLE = Box(84, 128, 1032, 574)
PORTRAIT = 116


class Chair(NamedTuple):
    portrait: Point
    plate: Point
    money: Point
    """Where its stake lies, or the shoe while it holds that."""


CHAIRS = (
    Chair((MIDDLE, 706), (MIDDLE, 712), (858, 588)),
    Chair((1086, 548), (1086, 632), (936, 512)),
    Chair((1086, 222), (1086, 306), (922, 198)),
    Chair((MIDDLE, 142), (MIDDLE - 164, 118), (MIDDLE + 126, 178)),
    Chair((114, 222), (114, 306), (278, 198)),
    Chair((114, 548), (114, 632), (264, 512)),
)


def draw_table(canvas: Canvas) -> None:
    round_ends = _TABLE.h / 2
    canvas.panel(_TABLE.inset(-5)._replace(y=_TABLE.y + 5), "shadow", None, round_ends + 5, opacity=0.35)
    canvas.panel(_TABLE, "wood", "dim_gold", round_ends, 2)
    canvas.panel(_TABLE.inset(22), "green", "gold", round_ends - 22, 2)
    canvas.panel(_TABLE.inset(24), "shadow", None, round_ends - 24, opacity=0.3)
    canvas.panel(_TABLE.inset(32), None, "dim_gold", round_ends - 32, 1)
    # Arrows on the rail show which way the shoe travels.
    line = f'fill="none" stroke="{canvas.colour("gold")}" stroke-width="2"'
    for x, y, turn in ((400, 691, 0), (1105, 415, -90), (830, 139, 180), (95, 415, 90)):
        where = f'transform="translate(12,12) rotate({turn})"'
        canvas.shape(Box.around(x, y, 24, 24), f'<path d="M-9,-6L-2,0L-9,6M1,-6L8,0L1,6" {where} {line}/>')


def draw_seat(canvas: Canvas, view: BancoView, seat: int, gain: int) -> None:
    """`gain` is what the last round brought, while that is on show."""
    chair, player, banks = CHAIRS[seat], view.players[seat], seat == view.state.shoe
    plate = Box.around(*chair.plate, 196, 58 if player in view.purses else 42)
    if player in view.purses:
        if banks:
            canvas.disc(*chair.portrait, PORTRAIT + 16, None, "ivory", 4)
        canvas.portrait(portrait(player), *chair.portrait, PORTRAIT)
    elif player != view.viewer and seat:  # The first chair has no room for a face.
        canvas.portrait("guest", *chair.portrait, PORTRAIT)
    canvas.panel(plate, "gold" if banks else "rail", "dim_gold", 9)
    ink: Ink = "rail" if banks else "gold"
    canvas.text(does(player), plate.cx, plate.y + 20, 21, ink, "centre", "title", True, 184)
    if player in view.purses:
        purse = money(staking.means(view, player) // DOLLAR * DOLLAR)
        canvas.text(purse, plate.cx, plate.y + 43, 20, "rail" if banks else "ivory", "centre")
    if gain and player != view.viewer:
        x, y = chair.portrait
        above = (x + 130, y - 40) if x == MIDDLE else (x, y - 78)
        canvas.badge(money(gain, signed=True), *above, 21, "win" if gain > 0 else "lose", 150)


def mark_holder(canvas: Canvas, seat: int, banco: bool) -> None:
    x, y = CHAIRS[seat].money
    if banco:
        canvas.panel(Box.around(x, y + 58, 132, 36), "ivory", "gold", 18)
        canvas.text("Banco!", x, y + 58, 25, "red", "centre", "title", True)
    else:
        canvas.badge("plays the hand", x, y + 56, 18)
