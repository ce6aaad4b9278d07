"""Draws what helps with a match's choices: the favours in hand, and what a stake would do."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from tuxedo.art.palette import Ink
from tuxedo.client.announcements import stake_in_words, stake_label
from tuxedo.engine.figures import likelihood
from tuxedo.evenings.match import words
from tuxedo.evenings.match.favours import FAVOURS, MOST_HELD
from tuxedo.evenings.match.habits import HABITS
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.match.preview import Preview
from tuxedo.kit import Message, Offer, joined, money
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.evening.panels import draw_board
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
    canvas: WindowCanvas, box: Box, now: MatchMoment, cents: int, labels: Sequence[str], preview: Preview
) -> None:
    """A column for each of the spots' `labels`: that bet, the rival's, and what each ending would do."""
    theirs, rows = preview
    room, size = draw_board(canvas, box, f"Your {'lead' if theirs else 'money'} after the deal")
    wide = room.w * 0.29
    columns = [room.right - (len(labels) - index - 0.5) * wide for index in range(len(labels))]
    side, top = room.w - wide * len(labels) - 4, room.y + size * 1.5

    def draw_bets(y: float, who: str, bets: Iterable[tuple[int, str]], ink: Ink) -> None:
        canvas.text(who, room.x, y + size * 1.1, size, ink, fit=side)
        for x, (stake, label) in zip(columns, bets, strict=False):
            canvas.panel(Box(x - wide / 2 + 3, y, wide - 6, size * 2.2), None, ink, 8)
            canvas.text(money(stake), x, y + size * 0.62, size, ink, "centre", bold=True, fit=wide - 12)
            canvas.text(label, x, y + size * 1.58, size * 0.92, ink, "centre", fit=wide - 12)

    draw_bets(top, "If you bet", [(cents, label) for label in labels], "gold")
    top += size * 2.4
    if theirs:
        bets = [(bet.cents, stake_label(bet, now.options)) for bet in theirs]
        draw_bets(top, "Rival has" if now.rival_bet else "Rival will bet", bets, "ivory")
    else:
        canvas.paragraph(
            _why_unknown(now), Box(room.x, top, room.w, size * 2.4), size * 0.92, "muted", "centre"
        )
    top += size * 2.4
    pitch = min(size * 3, (room.bottom + size * 0.4 - top) / len(rows))
    for index, row in enumerate(rows):
        y = top + (index + 0.5) * pitch
        canvas.rule(Box(room.x, y - pitch / 2, room.w, 1.5), "faint")
        canvas.text(row.ending, room.x, y - size * 0.42, size * 0.95, fit=side)
        canvas.text(likelihood(row.chance, 0), room.x, y + size * 0.5, size * 0.88, "muted")
        for x, amount in zip(columns, row.cents, strict=True):
            text, ink = lead_figure(amount) if theirs else (money(amount), "ivory")
            canvas.text(text, x, y, size * 1.15, ink, "centre", bold=True, fit=wide - 6)


def _why_unknown(now: MatchMoment) -> str:
    if now.match.rival in HABITS:
        return "A die decides how your rival answers."
    return "Your rival will find the best answer to it."


def draw_score_sheet(canvas: WindowCanvas, box: Box, ends: Sequence[MatchMoment], note: str) -> None:
    """In place of the preview, while there is no bet to choose: the purses after the latest rounds."""
    room, size = draw_board(canvas, box, "Round by round")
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


def preview_in_words(now: MatchMoment, cents: int, labels: Sequence[str], preview: Preview) -> list[str]:
    theirs, rows = preview
    lines: list[str] = []
    for at, label in enumerate(labels):
        bet = Message("With {} on {}", money(cents), label)
        if theirs and not now.rival_bet:
            bet = Message("{}, answered by {}", bet, stake_in_words(theirs[at], now.options))
        ends = [Message("{}, {}", it.ending, (words.lead if theirs else money)(it.cents[at])) for it in rows]
        lines.append(Message("{}: {}", bet, joined(ends, "; ")))
    return lines if theirs else [*lines, _why_unknown(now)]


def lead_figure(cents: int) -> tuple[str, Ink]:
    return (money(cents, signed=True), "win" if cents > 0 else "lose") if cents else ("level", "ivory")
