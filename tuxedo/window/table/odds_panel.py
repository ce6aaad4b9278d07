"""Draws the odds: in a panel beside the table, or on the spots themselves."""

from collections.abc import Mapping

from tuxedo.art.palette import Ink
from tuxedo.engine.figures import likelihood, percent
from tuxedo.kit import Worth
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box
from tuxedo.window.play.live_odds import LiveOdds, worth

_ADVICE_HEIGHT = 50
_LEAST_ROW = 23
_BAR_FOR_A_FIGURE = 44


def draw_panel(canvas: WindowCanvas, live: LiveOdds, box: Box) -> None:
    room, (odds, refusal, unseen) = canvas.board(box, "The odds"), live.latest
    if odds is None:
        canvas.paragraph(refusal or "Reckoning…", room, 21, "muted", "centre")
        return
    exact = "exact" if all(bet.error is None for bet in odds.bets) else "± marks an estimate"
    basis = f"{exact}, from {unseen} unseen cards" if unseen else exact
    basis = basis if live.current else "before this deal"
    canvas.text(basis, room.cx, room.y + 3, 18, "muted", "centre", fit=room.w)
    rows, bets = Box(room.x, room.y + 18, room.w, room.h - 20 - _ADVICE_HEIGHT), odds.bets
    if len(bets) * _LEAST_ROW > rows.h:
        rows = rows._replace(h=rows.h - 40)
        size = max(1, int(rows.h // _LEAST_ROW))
        first = live.page % -(-len(bets) // size) * size
        bets, room = bets[first : first + size], room._replace(h=room.h - 40)
        shown = f"{first + 1} to {first + len(bets)} of {len(odds.bets)}"
        canvas.button("More odds", Box(room.x, room.bottom + 6, room.w, 36), live.turn_page, shown)
    pitch = min(78, rows.h / len(bets))
    for index, bet in enumerate(bets):
        _draw_row(canvas, bet, Box(rows.x, rows.y + index * pitch, rows.w, pitch))
    if live.current:
        top = rows.y + pitch * len(bets) + 4
        canvas.paragraph(odds.advice, Box(room.x, top, room.w, room.bottom + 2 - top), 22, "gold")


def draw_on_spots(canvas: WindowCanvas, live: LiveOdds, spots: Mapping[str, Box], staked: set[str]) -> None:
    bets = live.latest.odds.bets if live.latest.odds and live.current else ()
    best = {bet.spot: bet for bet in sorted(bets, key=lambda bet: bet.expected)}
    for name, box in spots.items():
        if (bet := best.get(name)) and box.w > 70:
            y = box.bottom - 2 if box.h > 100 else box.y - 4
            canvas.badge(percent(bet.expected, 2 if bet.expected > -1 else 0), box.cx, y, 18, _ink(bet))
        elif bet:
            canvas.badge(percent(bet.expected, 0), box.cx, box.cy + 29 * (name in staked), 17, _ink(bet))


def _ink(bet: Worth) -> Ink:
    return "win" if bet.expected > 0 else "ivory"


def _draw_row(canvas: WindowCanvas, bet: Worth, box: Box) -> None:
    """The bet and its worth, over a bar of its chances; where there is no room, the chance is a figure."""
    known, win, lose = bet.win is not None and bet.lose is not None, bet.win or 0, bet.lose or 0
    barred, size = known and box.h >= 42, 22 if box.h >= 56 else 19
    y = box.y + (size * 0.8 if box.h >= 56 else 12)
    used = canvas.text(worth(bet), box.right, y, size, _ink(bet), "right")
    if known and not barred:
        used = 90 + canvas.text(f"wins {likelihood(win, 0)}", box.right - 90, y, 18, "muted", "right")
    label = bet.label
    if barred and win * box.w <= _BAR_FOR_A_FIGURE:
        label += f", wins {likelihood(win)}"
    canvas.text(label, box.x, y, size, fit=box.w - used - 10)
    if not barred:
        return
    x, top, high = box.x, y + size * 0.62, 24 if box.h >= 56 else 18
    parts: dict[Ink, float] = {"win": win, "muted": 1 - win - lose, "lose": lose}
    for ink, share in parts.items():
        width = box.w * share
        if width >= 3:
            canvas.rule(Box(x, top, width - 2, high), ink)
        named = f"{ink} " if width > 110 and ink != "muted" else ""
        figure = named + likelihood(share, int(0 < win < 0.1))
        if width > _BAR_FOR_A_FIGURE:
            canvas.text(figure, x + width / 2 - 1, top + high / 2, 17, "rail", "centre")
        x += width
