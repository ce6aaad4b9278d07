"""Draws the strip above an evening's table: the rounds left, the purse against the target, and the chance."""

from itertools import groupby

from tuxedo.art.palette import Ink
from tuxedo.engine.figures import likelihood
from tuxedo.evenings.attempt import Status
from tuxedo.kit import money
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.evening.meter import Meter, Reading
from tuxedo.window.geometry import HEADER, WIDTH, Box

STRIP = Box(0, HEADER.bottom, WIDTH, 100)
_ROUNDS, _PURSE, _CHANCE = (Box(x, STRIP.y + 46, 476, 16) for x in (28, 562, 1096))
PURSE = _PURSE.x + 120, STRIP.y + 24
"""Where winnings travel to."""
_ABOVE, _BELOW = STRIP.y + 24, STRIP.y + 81


def draw(canvas: WindowCanvas, status: Status, meter: Reading) -> None:
    canvas.panel(STRIP.inset(4), "rail", "dim_gold", 10)
    _draw_rounds(canvas, status)
    _draw_purse(canvas, status)
    _draw_chance(canvas, status, meter)


def draw_guide(canvas: WindowCanvas, sentence: str, box: Box) -> None:
    canvas.panel(box.inset(4), "ivory", None, 10)
    down, size = (18, 23) if canvas.measure(sentence, 23) < box.w - 60 else (6, 21)
    canvas.paragraph(sentence, Box(30, box.y + down, box.w - 60, 53), size, "rail", "centre")


def in_words(status: Status, meter: Meter) -> list[str]:
    """For the ear: a line for each fact, so that only what has changed is said again."""
    target = "The target is reached" if status.won else f"Target {money(status.target)}"
    known = not (meter.chance is None or status.over)
    chance = f"Chance of winning {likelihood(meter.chance or 0, 0)}" if known else ""
    return [f"Purse {money(status.purse)}", target, _rounds_left(status), _stakes(status), chance]


def terms_in_words(status: Status) -> list[str]:
    return [", then ".join(_courses(status)), status.unscored]


def _rounds_left(status: Status) -> str:
    left = status.rounds - status.round
    return "The evening is over" if status.over else "The last round" if left == 1 else f"{left} rounds left"


def _courses(status: Status) -> list[str]:
    tables = groupby(status.courses, key=lambda course: course.name)
    rounds = [(name, sum(course.rounds for course in courses)) for name, courses in tables]
    return [f"{name}, {count} round{'s' * (count != 1)}" for name, count in rounds]


def _stakes(status: Status) -> str:
    least, most = money(status.chip), money(status.limit)
    return f"Every bet is {least}" if least == most else f"Bets {least} to {most}"


def _draw_rounds(canvas: WindowCanvas, status: Status) -> None:
    box = _ROUNDS
    canvas.text(_rounds_left(status), box.x, _ABOVE, 27, "gold", face="title", bold=True)
    pitch = box.w / status.rounds
    for index in range(status.rounds):
        ink: Ink = "faint" if index < status.round else "ivory" if index == status.round else "gold"
        thin = 5 * (index < status.round)
        canvas.rule(Box(box.x + index * pitch, box.y + thin, pitch * 0.8, box.h - 2 * thin), ink)
    courses = _courses(status)
    if canvas.measure(", then ".join(courses), 17) > box.w:
        courses[2:] = [f"{len(courses) - 2} more"] if courses[2:] else []
    canvas.text(", then ".join(courses), box.x, _BELOW, 20, "muted", fit=box.w)


def _draw_purse(canvas: WindowCanvas, status: Status) -> None:
    box = _PURSE
    canvas.text(f"Purse {money(status.purse)}", box.x, _ABOVE, 27, bold=True, fit=box.w / 2)
    canvas.text(f"Target {money(status.target)}", box.right, _ABOVE, 27, "gold", "right", fit=box.w / 2)
    draw_bar(canvas, box, status.purse / status.target, "gold")
    short = status.target - status.purse
    canvas.text(f"{money(short)} to go" if short > 0 else "Reached", box.x, _BELOW, 20, "ivory", fit=170)
    canvas.text(_stakes(status), box.right, _BELOW, 20, "muted", "right", fit=290)


def _draw_chance(canvas: WindowCanvas, status: Status, meter: Reading) -> None:
    box = _CHANCE
    canvas.text("Chance of winning", box.x, _ABOVE, 27, "gold", face="title", bold=True, fit=300)
    canvas.text(meter.figure, box.right, _ABOVE, 34, align="right", bold=True)
    draw_bar(canvas, box, meter.needle, "win")
    note = (
        "No stars for this attempt"
        if status.unscored
        else "if you play your best from here" * (not status.over)
    )
    note = "the target is out of reach" if meter.figure == "0%" and not status.over else note
    canvas.text(note, box.x, _BELOW, 20, "muted")
    canvas.text(meter.change, box.right, _BELOW, 20, meter.ink, "right")


def draw_bar(canvas: WindowCanvas, box: Box, share: float, ink: Ink) -> None:
    canvas.rule(box, "faint")
    if share > 0:
        canvas.rule(box._replace(w=box.w * min(share, 1)), ink)
