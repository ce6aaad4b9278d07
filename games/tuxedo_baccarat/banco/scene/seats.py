"""The oval table, and the six who sit round it."""

from typing import NamedTuple

from tuxedo.kit import money
from tuxedo.window.kit import Box, Canvas, Place
from tuxedo_baccarat.banco.staking import Cover
from tuxedo_baccarat.banco.state import PLAYER, State, capital

Point = tuple[float, float]
MIDDLE = 600
_TABLE = Box(84, 128, 1032, 574)
_PORTRAIT = 116
_SHOE = 58


class Chair(NamedTuple):
    portrait: Point
    plate: Point
    money: Point
    """Where its stake lies, or the shoe while it holds that."""

    @property
    def box(self) -> Box:
        return Box.around(*self.portrait, _PORTRAIT, _PORTRAIT)

    @property
    def shoe(self) -> Place:
        return Place(self.money[0], self.money[1] - 8, _SHOE)


CHAIRS = (
    Chair((MIDDLE, 706), (MIDDLE, 712), (858, 596)),
    Chair((1086, 548), (1086, 632), (936, 520)),
    Chair((1086, 222), (1086, 306), (922, 206)),
    Chair((MIDDLE, 142), (MIDDLE - 164, 118), (MIDDLE + 126, 186)),
    Chair((114, 222), (114, 306), (278, 206)),
    Chair((114, 548), (114, 632), (264, 520)),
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


def draw_seat(canvas: Canvas, state: State, seat: int, cover: Cover, gain: int) -> None:
    """`gain` is what the last round brought, while that is on show."""
    chair, banks = CHAIRS[seat], seat == state.banker
    plate = Box.around(*chair.plate, 196, 42 if seat == PLAYER else 58)
    if seat != PLAYER:
        if banks:
            canvas.disc(*chair.portrait, _PORTRAIT + 16, None, "ivory", 4)
        canvas.portrait(state.who(seat), *chair.portrait, _PORTRAIT)
    canvas.panel(plate, "gold" if banks else "rail", "dim_gold", 9)
    title = capital(state.name(seat))
    canvas.text(title, plate.cx, plate.y + 20, 21, "rail" if banks else "gold", "centre", "title", True, 184)
    if seat != PLAYER:
        purse = money(state.purse(seat) // 100 * 100)
        canvas.text(purse, plate.cx, plate.y + 43, 20, "rail" if banks else "ivory", "centre")
        _draw_stake(canvas, seat, cover)
    if gain and seat != PLAYER:
        x, y = _above(chair)
        canvas.badge(money(gain, signed=True), x, y, 21, "win" if gain > 0 else "lose", 150)


def _above(chair: Chair) -> Point:
    x, y = chair.portrait
    return (x + 130, y - 40) if x == MIDDLE else (x, y - 78)


def _draw_stake(canvas: Canvas, seat: int, cover: Cover) -> None:
    if seat not in cover.stakes:
        return
    x, y = CHAIRS[seat].money
    canvas.chips(cover.stakes[seat], x, y - 8, 64)
    if cover.banco:
        canvas.panel(Box.around(x, y + 46, 132, 36), "ivory", "gold", 18)
        canvas.text("Banco!", x, y + 46, 25, "red", "centre", "title", True)
    elif seat == cover.holder:
        canvas.badge("plays the hand", x, y + 44, 18)
