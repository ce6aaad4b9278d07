"""The oval table, and the six who sit round it."""

import math
from typing import Literal, NamedTuple

from tuxedo.kit import money
from tuxedo.window.kit import Box, Canvas, Ink
from tuxedo_baccarat.banco import staking
from tuxedo_baccarat.banco.regulars import portrait
from tuxedo_baccarat.banco.state import DOLLAR, BancoView, does

Point = tuple[float, float]
MIDDLE = 600
_TABLE = Box(84, 128, 1032, 574)
PORTRAIT = 116
_BUBBLE = 324, 68
_SMALLEST = 18


class Chair(NamedTuple):
    portrait: Point
    plate: Point
    money: Point
    """Where its stake lies, or the shoe while it holds that."""
    bubble: Point
    """Where its remarks are shown, between rounds."""


CHAIRS = (
    Chair((MIDDLE, 706), (MIDDLE, 712), (868, 572), (MIDDLE, 478)),
    Chair((1086, 548), (1086, 632), (950, 500), (790, 398)),
    Chair((1086, 222), (1086, 306), (940, 206), (800, 322)),
    Chair((MIDDLE, 142), (MIDDLE - 164, 118), (MIDDLE + 126, 166), (MIDDLE - 106, 248)),
    Chair((114, 222), (114, 306), (260, 206), (400, 322)),
    Chair((114, 548), (114, 632), (250, 500), (410, 398)),
)


def stake_at(seat: int) -> Point:
    """The first chair's is before its plate, as it is for a player who sits there."""
    return CHAIRS[seat].money if seat else (MIDDLE, 640)


def fitting(canvas: Canvas, words: str, room: float, face: Literal["body", "title"]) -> str:
    """The words, or nothing if a guest's long name would have them cut short."""
    return words if canvas.measure(words, _SMALLEST, face, face == "title") <= room else ""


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


def draw_seat(canvas: Canvas, view: BancoView, seat: int) -> None:
    chair, player, banks = CHAIRS[seat], view.players[seat], seat == view.state.shoe
    name = fitting(canvas, does(player), 184, "title")
    plate = Box.around(*chair.plate, 196, 58 if player in view.purses or not name else 42)
    if player in view.purses:
        if banks:
            canvas.disc(*chair.portrait, PORTRAIT + 16, None, "ivory", 4)
        canvas.portrait(portrait(player), *chair.portrait, PORTRAIT)
    elif player != view.viewer and seat:  # The first chair has no room for a face.
        canvas.portrait("guest", *chair.portrait, PORTRAIT)
    canvas.panel(plate, "gold" if banks else "rail", "dim_gold", 9)
    ink: Ink = "rail" if banks else "gold"
    if name:
        canvas.text(name, plate.cx, plate.y + 20, 21, ink, "centre", "title", True, 184)
    else:
        canvas.paragraph(player, plate.inset(5), 19, ink, "centre")
    if player in view.purses:
        purse = money(staking.means(view, player) // DOLLAR * DOLLAR)
        canvas.text(purse, plate.cx, plate.y + 43, 20, "rail" if banks else "ivory", "centre")


def draw_remark(canvas: Canvas, seat: int, line: str) -> None:
    """In a bubble whose tail points at the speaker."""
    (x, y), (to_x, to_y) = CHAIRS[seat].bubble, CHAIRS[seat].portrait
    box, angle = Box.around(x, y, *_BUBBLE), math.degrees(math.atan2(to_y - y, to_x - x))
    root_x, root_y = min(max(to_x, box.x + 26), box.right - 26), min(max(to_y, box.y + 18), box.bottom - 18)
    tail = f'<path d="M0,-15L54,0L0,15Z" transform="translate(56,56) rotate({angle:.0f})"'
    canvas.shape(Box.around(root_x, root_y, 112, 112), f'{tail} fill="{canvas.colour("ivory")}"/>')
    canvas.panel(box, "ivory", None, 22)
    words = box.inset(4)._replace(x=box.x + 14, w=box.w - 28)
    if canvas.measure(line, 24) < words.w:
        canvas.text(line, x, y, 24, "black", "centre")
    else:
        canvas.paragraph(line, words, 24, "black", "centre")


def mark_holder(canvas: Canvas, seat: int, banco: bool) -> None:
    x, y = CHAIRS[seat].money if seat else (MIDDLE + 110, 584)
    if banco:
        canvas.panel(Box.around(x, y + 58, 132, 36), "ivory", "gold", 18)
        canvas.text("Banco!", x, y + 58, 25, "red", "centre", "title", True)
    else:
        canvas.badge("plays the hand", x, y + 56, 18)
