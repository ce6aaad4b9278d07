"""Draws a review's lessons: the choice made, the better one, why, and in a match who would lead."""

from collections.abc import Callable
from functools import partial

from tuxedo.art.markup import pip, placed
from tuxedo.art.palette import Ink
from tuxedo.client import aloud
from tuxedo.client.announcements import stake_in_words
from tuxedo.engine.figures import likelihood
from tuxedo.evenings.lessons import Lesson
from tuxedo.evenings.match import words
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.review import Review
from tuxedo.kit import RANKS, Card, Message, sentences
from tuxedo.kit.table import Piles
from tuxedo.window.drawing import typeset
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box

_LESSONS = Box(24, 470, 1552, 322)
_CARD, _BETWEEN_PILES = 42, 12
_COLUMN = 138
_HARDEST = "The hardest choice that you got right"


def that_fit(result: Review) -> Review:
    """A table of who leads takes half the page."""
    praised = result.well_played
    if not any(lesson.leads for lesson in result.lessons):
        return result._replace(lessons=result.lessons[: 1 if praised and praised.leads else None])
    return result._replace(lessons=result.lessons[:2])


def draw(canvas: WindowCanvas, result: Review, retry: Callable[[Lesson], None]) -> None:
    count = len(result.lessons) + bool(result.well_played)
    if not count:
        room = canvas.board(_LESSONS, "Your choices")
        verdict = (
            "None of them could have changed your chance." if result.choices else "You had none to make."
        )
        canvas.text(verdict, room.cx, room.cy - 16, 30, align="centre")
    wide = (_LESSONS.w + 14) / max(count, 2)
    left = _LESSONS.cx - (wide * count - 14) / 2
    boxes = [_LESSONS._replace(x=left + index * wide, w=wide - 14) for index in range(count)]
    for number, (lesson, box) in enumerate(zip(result.lessons, boxes, strict=False), 1):
        _draw_lesson(canvas, lesson, box, ("You", "Better"), (f"cost {lesson.cost * 100:.1f} points", "lose"))
        draw_number(canvas, number, box.x + 30, box.y + 27)
        again = Box(box.x + 16, box.bottom - 52, box.w - 32, 40)
        canvas.button(_retry_label(lesson, number, result), again, partial(retry, lesson), str(number))
    if praised := result.well_played:
        box, saved = boxes[-1], f"saved {praised.cost * 100:.1f} points"
        _draw_lesson(canvas, praised, box, ("Worse", "You"), (saved, "win"))
        canvas.disc(box.x + 30, box.y + 27, 18, "win")
        canvas.text(_HARDEST, box.cx, box.bottom - 32, 24, "win", "centre", "title", fit=box.w - 32)


def _is_a_pick(lesson: Lesson) -> bool:
    return isinstance(lesson.moment, MatchMoment) and lesson.moment.stage == "picking"


def _where(lesson: Lesson) -> str:
    return "Before the match" if _is_a_pick(lesson) else f"Round {lesson.round}, {lesson.table}"


def _retry_label(lesson: Lesson, number: int, result: Review) -> str:
    """No two are alike, though one round may hold several choices."""
    if _is_a_pick(lesson):
        return "Choose the favour again"
    shared = sum(it.round == lesson.round and not _is_a_pick(it) for it in result.lessons) > 1
    return f"Try choice {number} again" if shared else f"Try round {lesson.round} again"


def in_words(result: Review) -> list[str]:
    lines = [
        _aloud(
            f"Lesson {number}",
            it,
            "You: " + it.made,
            "Better: " + it.better,
            f"It cost {it.cost * 100:.1f} points",
        )
        for number, it in enumerate(result.lessons, 1)
    ]
    if it := result.well_played:
        lines.append(_aloud(_HARDEST, it, Message("{}, and not {}", it.better, it.made)))
    return [*lines, "None of your choices cost anything" * bool(result.choices and not result.lessons)]


def _aloud(heading: str, lesson: Lesson, *choices: str) -> str:
    leads = [words.lead_row(row, lesson.made, lesson.better) for row in lesson.leads]
    where = _where(lesson)
    return sentences(
        f"{heading}, {where[0].lower()}{where[1:]}",
        aloud.piles(_cards(lesson)),
        *choices,
        lesson.reason,
        lesson.repeats,
        *leads,
    )


def _draw_lesson(
    canvas: WindowCanvas, lesson: Lesson, box: Box, labels: tuple[str, str], mark: tuple[str, Ink]
) -> None:
    canvas.panel(box, "rail", "dim_gold", 12)
    used = canvas.text(mark[0], box.right - 16, box.y + 27, 21, mark[1], "right")
    canvas.text(_where(lesson), box.x + 56, box.y + 27, 22, "gold", bold=True, fit=box.w - used - 84)
    top, right = box.y + 62 + 46 * bool(lesson.leads), box.right - 16
    if lesson.leads:
        canvas.text(
            _situation(lesson), box.x + 16, top - 40, 20, fit=box.w - 32 - _COLUMN * len(lesson.leads)
        )
        right -= _draw_leads(canvas, lesson, right, top)
    else:
        right -= _draw_cards(canvas, _cards(lesson), right, top + 14)
    rows: tuple[tuple[str, Ink], ...] = (lesson.made, "ivory"), (lesson.better, "win")
    for y, label, (choice, ink) in zip((top, top + 27), labels, rows, strict=True):
        canvas.text(label, box.x + 16, y, 20, "muted")
        canvas.text(choice, box.x + 86, y, 22, ink, fit=right - box.x - 86)
    room = Box(box.x + 16, top + 46, box.w - 32, box.bottom - top - 102)
    size, lines = typeset.wrapped(lesson.rule, 22, room.w, room.h / 2, canvas.scale)
    used = len(lines) * size * typeset.LEADING + 2
    canvas.paragraph(lesson.rule, room._replace(h=room.h / 2), 22, "gold")
    figures = f"{lesson.reason.removeprefix(lesson.rule)} {lesson.repeats}".strip()
    canvas.paragraph(figures, room._replace(y=room.y + used, h=room.h - used), 20)


def _situation(lesson: Lesson) -> str:
    now = lesson.moment
    assert isinstance(now, MatchMoment)
    bet = f"facing {stake_in_words(now.rival_bet, now.options)}" if now.rival_bet else "betting first"
    return f"{words.lead(now.lead).capitalize()}, {bet}"


def _draw_leads(canvas: WindowCanvas, lesson: Lesson, right: float, top: float) -> float:
    """A column for each ending, beside the two bets. Gives their width."""
    for index, row in enumerate(reversed(lesson.leads)):
        x, room = right - (index + 0.5) * _COLUMN, _COLUMN - 6
        canvas.text(row.ending, x, top - 50, 19, "gold", "centre", fit=room)
        canvas.text(likelihood(row.chance, 0), x, top - 28, 18, "muted", "centre")
        for y, cents in ((top, row.with_bet_made), (top + 27, row.with_better_bet)):
            ink: Ink = "win" if cents > 0 else "lose" if cents else "ivory"
            canvas.text(words.lead(cents), x, y, 20, ink, "centre", fit=room)
    return _COLUMN * len(lesson.leads)


def _cards(lesson: Lesson) -> Piles:
    """Those that the choice was made on. Between rounds, the cards on the table are the last round's."""
    return lesson.moment.view.piles if lesson.moment.options.mid_round else {}


def _draw_cards(canvas: WindowCanvas, piles: Piles, right: float, y: float) -> float:
    """Those that were face up, with a gap between piles. Gives the width that they take."""
    hands = [faces for cards in piles.values() if (faces := [it for it in cards if it and it.rank])]
    wide = sum(len(hand) * _CARD + _BETWEEN_PILES for hand in hands)
    x = right - wide + _BETWEEN_PILES
    for hand in hands:
        for card in hand:
            _draw_index(canvas, card, Box(x, y - 27, _CARD - 3, 54))
            x += _CARD
        x += _BETWEEN_PILES
    return wide


def _draw_index(canvas: WindowCanvas, card: Card, box: Box) -> None:
    """Only the rank and the suit, since a whole card of this size could not be read."""
    ink: Ink = "red" if card.red and not canvas.look.mono else "black"
    canvas.panel(box, "ivory", None, 5)
    canvas.text(RANKS[card.rank - 1], box.cx, box.y + 16, 25, ink, "centre", bold=True, fit=box.w - 4)
    sign = pip(card.suit, canvas.colour(ink), hollow=card.red and canvas.look.mono)
    canvas.shape(Box.around(box.cx, box.bottom - 14, 22, 22), placed(sign, 11, 11, 0.9))


def draw_number(canvas: WindowCanvas, number: int, x: float, y: float) -> None:
    canvas.disc(x, y, 30, "lose", "rail")
    canvas.text(str(number), x, y, 20, "rail", "centre", bold=True)
