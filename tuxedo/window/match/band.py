"""Draws the band above a match's table: the purses, the rival who sits across it, and the chances."""

from typing import NamedTuple

from tuxedo.art.markup import path
from tuxedo.art.palette import Ink
from tuxedo.evenings.company import Regular
from tuxedo.evenings.match import words
from tuxedo.evenings.match.favours import LAST_WORD
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.kit import Capital, Message, joined, money
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.evening.meter import Reading
from tuxedo.window.evening.standing import draw_bar
from tuxedo.window.geometry import HEADER, WIDTH, Box

BAND = Box(0, HEADER.bottom, WIDTH, 160)
PURSES, RIVAL, CHANCES = (BAND._replace(x=x, w=w) for x, w in ((0, 440), (442, 798), (1242, 358)))
PURSE = PURSES.right - 60, PURSES.y + 107
PORTRAIT = RIVAL.x + 80, RIVAL.cy


class Sight(NamedTuple):
    """A match, as far as the table has shown it."""

    now: MatchMoment
    rival: Regular
    ends: tuple[MatchMoment, ...]
    """Of each round that is finished."""

    @property
    def title(self) -> str:
        return joined([Capital(self.rival.title)])

    @property
    def round(self) -> str:
        now = self.now
        if now.over:
            return f"You {'win' if now.won else 'lose'}"
        return f"Round {now.round + 1} of {now.evening.rounds}"

    @property
    def order(self) -> str:
        if self.now.over:
            return "A level match goes to your rival." * (not self.now.lead)
        now, last = self.now, "first" if self.now.evening.rounds % 2 else "second"
        order = "second" if now.round % 2 or LAST_WORD in now.spent else "first"
        if now.round + 1 == now.evening.rounds:
            return f"You bet {order} in this, the last round."
        return f"You bet {order} now, {'as' if order == last else f'and {last}'} in the last round."

    def in_words(self) -> list[str]:
        """For the ear: a line for each fact, so that only what has changed is said again."""
        now, rival = self.now, self.rival
        purses = Message("You {}, {} {}", money(now.purse), rival.title, money(now.rival_purse))
        remark = rival.line and f"{self.title} says: {rival.line}"
        return [f"{self.title}'s habit: {rival.habit}", self.round, purses, words.lead(now.lead), remark]


def draw_purses(canvas: WindowCanvas, sight: Sight) -> None:
    now, box = sight.now, PURSES.inset(4)
    canvas.panel(box, "rail", "dim_gold", 10)
    left, right, ink = box.x + 18, box.right - 18, _ink(now.lead)
    used = canvas.text(words.lead(now.lead).capitalize(), right, box.y + 24, 27, ink, "right", bold=True)
    canvas.text(
        sight.round, left, box.y + 24, 25, "gold", face="title", bold=True, fit=right - left - used - 10
    )
    pitch = (right - left + 6) / now.evening.rounds
    for index in range(now.evening.rounds):
        pip = Box(left + index * pitch, box.y + 41, max(pitch - 6, 1), 18)
        if index < len(sight.ends):
            _draw_lead(canvas, pip, sight.ends[index].lead)
        elif index == now.round and not now.over:
            canvas.panel(pip, None, "gold", 3, 2.5)
        else:
            canvas.rule(pip._replace(y=pip.cy - 2, h=4), "faint")
    canvas.text(sight.order, left, box.y + 75, 19, "muted", fit=right - left)
    longest = max(now.purse, now.rival_purse, 2 * now.evening.purse)
    rows: tuple[tuple[str, int, Ink], ...] = (
        ("You", now.purse, "gold"),
        (sight.title, now.rival_purse, "copper"),
    )
    for y, (name, cents, bar) in zip((box.y + 103, box.y + 131), rows, strict=True):
        canvas.text(name, left, y, 20, fit=128)
        draw_bar(canvas, Box(left + 134, y - 8, right - left - 224, 16), cents / longest, bar)
        canvas.text(money(cents), right, y, 24, align="right", bold=True, fit=84)


def _draw_lead(canvas: WindowCanvas, pip: Box, lead: int) -> None:
    """After a round: an arrow up if the player was ahead, down if behind, and an equals sign if level."""
    canvas.rule(pip, _ink(lead))
    sign = "M9,1L17,12H1Z" if lead > 0 else "M9,13L17,2H1Z" if lead < 0 else "M0,2H18V6H0ZM0,9H18V13H0Z"
    canvas.shape(Box.around(pip.cx, pip.cy, 18, 14), path(sign, canvas.colour("rail")))


def draw_rival(canvas: WindowCanvas, sight: Sight, nod: float) -> None:
    """`nod` is how far the portrait has risen, as the rival speaks."""
    box, rival, (x, y) = RIVAL.inset(4), sight.rival, PORTRAIT
    canvas.panel(box, "rail", "dim_gold", 10)
    canvas.portrait(rival.id, x, y - nod, 132)
    if gain := words.rivals_gain(sight.now, rival):
        canvas.badge(money(gain, signed=True), x, box.bottom - 18, 20)
    left, room = x + 82, box.right - x - 94
    used = canvas.text(sight.title, left, box.y + 27, 27, "gold", face="title", bold=True)
    if rival.line:
        wide = min(canvas.measure(rival.line, 21), room - used - 50)
        bubble = Box(left + used + 18, box.y + 10, wide + 30, 36)
        canvas.panel(bubble, "ivory", None, 18)
        tail = f'<path d="M0,9L16,0V18Z" fill="{canvas.colour("ivory")}"/>'
        canvas.shape(Box(bubble.x - 11, bubble.cy - 9, 16, 18), tail)
        canvas.text(rival.line, bubble.cx, bubble.cy, 21, "rail", "centre", fit=wide + 1)
    canvas.paragraph(rival.habit, Box(left, box.y + 56, room, box.h - 60), 23)


def draw_chances(canvas: WindowCanvas, meters: dict[str, Reading], note: str) -> None:
    box = CHANCES.inset(4)
    canvas.panel(box, "rail", "dim_gold", 10)
    left, wide, pitch = box.x + 18, box.w - 36, 116 / len(meters)
    for index, (name, meter) in enumerate(meters.items()):
        y = box.y + (index + 0.5) * pitch - 4
        used = canvas.text(meter.figure, left + wide, y, 31, align="right", bold=True)
        used += 10 + canvas.text(meter.change, left + wide - used - 10, y + 2, 19, meter.ink, "right")
        canvas.text(name, left, y, 23, "gold", face="title", bold=True, fit=wide - used - 8)
        draw_bar(canvas, Box(left, y + 18, wide, 11), meter.needle, "win")
    canvas.text(note, left, box.bottom - 18, 19, "muted", fit=wide)


def _ink(lead: int) -> Ink:
    return "win" if lead > 0 else "lose" if lead < 0 else "ivory"
