"""Draws what helps with a match's choices: the favours in hand, and what a stake would do."""

from collections.abc import Callable, Sequence
from functools import partial

from tuxedo.engine.figures import likelihood
from tuxedo.evenings.match import words
from tuxedo.evenings.match.favours import FAVOURS, MOST_HELD
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.match.preview import Row
from tuxedo.kit import Message, Offer, joined, money
from tuxedo.window.art.palette import Ink
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box


def draw_favours(
    canvas: WindowCanvas, offers: Sequence[Offer], column: Box, spend: Callable[[str], None]
) -> None:
    pitch = column.h / max(MOST_HELD, len(offers))
    for index in range(max(MOST_HELD, len(offers))):
        box = Box(column.x, column.y + index * pitch, column.w, pitch).inset(4)
        if index >= len(offers):
            canvas.panel(box, "rail", None, 10, opacity=0.25)
            continue
        offer = offers[index]
        lit = canvas.hotspot(offer.label, box, partial(spend, offer.verb), role="button", key=offer.key)
        is_open = not offer.closed
        canvas.panel(box, "faint" if lit and is_open else "rail", "gold" if is_open else "faint", 10, 2)
        ink: Ink = "gold" if is_open else "muted"
        canvas.text(offer.label, box.x + 12, box.y + 24, 23, ink, face="title", bold=True, fit=box.w - 58)
        canvas.disc(box.right - 24, box.y + 24, 32, "gold" if is_open else "rail", ink)
        canvas.text(
            offer.key, box.right - 24, box.y + 24, 20, "rail" if is_open else ink, "centre", bold=True
        )
        if box.h > 100:
            room = Box(box.x + 12, box.y + 44, box.w - 22, box.h - 48)
            canvas.paragraph(
                offer.closed or FAVOURS[offer.verb].effect, room, 19, "ivory" if is_open else ink
            )


def draw_preview(
    canvas: WindowCanvas, box: Box, now: MatchMoment, cents: int, labels: Sequence[str], rows: Sequence[Row]
) -> None:
    """A column for each of the spots' `labels`."""
    room, size = _draw_board(canvas, box, f"If you stake {money(cents)}")
    figure = "your lead would be" if now.rival_bet else "your purse would be"
    canvas.text(figure, box.cx, room.y + size * 1.8, size * 0.92, "muted", "centre")
    wide = room.w * 0.29
    columns = [room.right - (len(labels) - index - 0.5) * wide for index in range(len(labels))]
    for x, label in zip(columns, labels, strict=True):
        canvas.text(
            f"on {label}" * bool(labels[1:]), x, room.y + size * 3.2, size, "gold", "centre", fit=wide - 4
        )
    top = room.y + size * (4 if labels[1:] else 2.8)
    pitch = min(size * 3, (room.bottom - top - size * 2.2 * (not now.rival_bet)) / len(rows))
    for index, row in enumerate(rows):
        y = top + (index + 0.5) * pitch
        canvas.rule(Box(room.x, y - pitch / 2, room.w, 1.5), "faint")
        canvas.text(row.ending, room.x, y - size * 0.5, size, fit=room.w - wide * len(labels) - 4)
        canvas.text(likelihood(row.chance, 0), room.x, y + size * 0.55, size * 0.92, "muted")
        for x, amount in zip(columns, row.cents, strict=True):
            text, ink = lead_figure(amount) if now.rival_bet else (money(amount), "ivory")
            canvas.text(text, x, y, size * 1.15, ink, "centre", bold=True, fit=wide - 6)
    if not now.rival_bet:
        note = Box(room.x, room.bottom - size * 2.2, room.w, size * 2.5)
        canvas.paragraph("Your rival answers when you deal.", note, size * 0.92, "muted", "centre")


def draw_score_sheet(canvas: WindowCanvas, box: Box, ends: Sequence[MatchMoment], note: str) -> None:
    """In place of the preview, while there is no bet to choose: the purses after the latest rounds."""
    room, size = _draw_board(canvas, box, "Round by round")
    foot = room._replace(y=room.bottom - size * 5.2, h=size * 5.4) if note else room._replace(y=room.bottom)
    top, pitch = room.y + size * 2.2, size * 1.6
    rows: list[tuple[tuple[str, Ink], ...]] = [tuple((it, "muted") for it in ("", "You", "Rival", "Lead"))]
    rows += [
        (
            (str(it.round + (it.stage == "result")), "muted"),
            (money(it.purse), "ivory"),
            (money(it.rival_purse), "ivory"),
            lead_figure(it.lead),
        )
        for it in ends[-int((foot.y - top) / pitch - 0.5) :]
    ]
    for index, row in enumerate(rows):
        for share, (text, ink) in zip((0.07, 0.37, 0.67, 1), row, strict=True):
            canvas.text(
                text, room.x + share * room.w, top + index * pitch, size, ink, "right", fit=room.w * 0.29
            )
    if note:
        canvas.paragraph(note, foot, size, "gold", "centre")


def _draw_board(canvas: WindowCanvas, box: Box, title: str) -> tuple[Box, float]:
    """Gives the room inside it, and a size for its lettering."""
    size = min(36, box.w / 13.5)
    canvas.panel(box, "rail", "dim_gold", 12)
    canvas.text(title, box.cx, box.y + size * 1.2, size * 1.1, "gold", "centre", "title", fit=box.w - size)
    return box.inset(size * 0.6), size


def preview_in_words(now: MatchMoment, cents: int, labels: Sequence[str], rows: Sequence[Row]) -> list[str]:
    def outcome(row: Row, column: int) -> str:
        amount = row.cents[column]
        return Message("{}, {}", row.ending, words.lead(amount) if now.rival_bet else money(amount))

    return [
        Message("With {} on {}: {}", money(cents), label, joined([outcome(row, at) for row in rows], "; "))
        for at, label in enumerate(labels)
    ]


def lead_figure(cents: int) -> tuple[str, Ink]:
    return (money(cents, signed=True), "win" if cents > 0 else "lose") if cents else ("level", "ivory")
