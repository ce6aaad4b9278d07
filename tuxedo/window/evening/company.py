"""Draws the three regulars beside an evening's table, and their chips on its felt."""

from collections.abc import Mapping, Sequence

from tuxedo.client.announcements import stake_in_words
from tuxedo.evenings.company import Regular
from tuxedo.kit import Capital, Message, Options, joined, money
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box

COLUMN_X = 1360
_CHECK = 44


def draw_plates(canvas: WindowCanvas, regulars: Sequence[Regular], options: Options, column: Box) -> None:
    pitch = column.h / len(regulars)
    for seat, regular in enumerate(regulars):
        box = Box(column.x, column.y + seat * pitch, column.w, pitch).inset(4)
        canvas.panel(box, "rail", "dim_gold", 10)
        canvas.portrait(regular.id, box.x + 44, box.y + 44, 76)
        canvas.chips(0, box.x + 72, box.y + 68, 32, seat)
        left = box.x + 90
        canvas.text(_title(regular), left, box.y + 22, 21, "gold", bold=True, fit=box.right - left - 6)
        canvas.text(money(regular.purse), left, box.y + 48, 23, fit=box.right - left - 6)
        if regular.last_gain:
            gain = money(regular.last_gain, signed=True)
            canvas.text(gain, left, box.y + 73, 19, "win" if regular.last_gain > 0 else "lose", fit=130)
        if stake := regular.stake or regular.last_stake:
            bet = stake_in_words(stake, options)
            told = Message("Bets {}" if regular.stake else "Had {}", bet)
            canvas.text(told, box.x + 10, box.y + 99, 19, fit=box.w - 20)
        said = f"“{regular.line}”" if regular.line else f"{regular.habit.capitalize()}."
        rest = Box(box.x + 10, box.y + 112, box.w - 20, box.h - 114)
        canvas.paragraph(said, rest, 18, "gold" if regular.line else "muted")


def remarks(regulars: Sequence[Regular]) -> list[str]:
    return [f"{_title(regular)} says: {regular.line}" for regular in regulars if regular.line]


def in_words(regulars: Sequence[Regular], options: Options) -> list[str]:
    return [
        f"{_title(it)} {it.habit}, and has {money(it.purse)}"
        + (", with " + stake_in_words(it.stake, options) if it.stake else "")
        for it in regulars
    ]


def _title(regular: Regular) -> str:
    return joined([Capital(regular.title)])


def draw_chips(felt: WindowCanvas, regulars: Sequence[Regular], spots: Mapping[str, Box]) -> None:
    """Along the lower edge of their spot, clear of its words and the player's own."""
    for seat, regular in enumerate(regulars):
        if regular.stake and (box := spots.get(regular.stake.spot)):
            pitch = min(_CHECK + 2, box.w / 3)
            x = max(box.cx, box.right - 1.6 * pitch if box.w > 2 * box.h else 0) + (seat - 1) * pitch
            felt.chips(regular.stake.cents, x, box.bottom + 4, _CHECK, seat)
