"""F7: the odds of the table as it is shown, reckoned off the main thread."""

from collections.abc import Mapping
from functools import partial

from tuxedo.engine.coach import odds_at
from tuxedo.engine.figures import percent
from tuxedo.engine.seat import Seat
from tuxedo.kit import Odds, Worth
from tuxedo.window.art.palette import Ink
from tuxedo.window.drawing.geometry import Box
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.errand import Errand

_ADVICE_HEIGHT = 50
_BAR_FOR_A_FIGURE = 44


class OddsDisplay:
    def __init__(self) -> None:
        self._errand: Errand[Odds] | None = None
        self._asked: Seat | None = None
        self._odds: Odds | None = None
        self._refusal = ""
        self._unseen = 0
        self.current = False
        """Whether the figures are those of the table as it stands."""

    @property
    def shown(self) -> object:
        """All that the panel's picture depends on."""
        return self._odds, self._refusal, self._unseen, self.current

    def update(self, seat: Seat | None) -> bool:
        """Keep up with `seat`, which is `None` during playback. Gives whether there is news."""
        was = self.current
        if self._errand and self._errand.done:
            self._odds, self._refusal, self._errand = self._errand.result, self._errand.refusal, None
            self._unseen = sum(self._asked.view.counts()) if self._asked else 0
        if seat and seat is not self._asked and not self._errand:
            self._errand, self._asked = Errand(partial(odds_at, seat)), seat
        self.current = seat is not None and seat is self._asked and not self._errand
        return self.current != was

    def draw_panel(self, canvas: WindowCanvas, box: Box) -> None:
        room, odds = canvas.board(box, "The odds"), self._odds
        if odds is None:
            canvas.paragraph(self._refusal or "Reckoning…", room, 21, "muted", "centre")
            return
        exact = "exact" if all(bet.error is None for bet in odds.bets) else "± marks an estimate"
        basis = f"{exact}, from {self._unseen} unseen cards" if self._unseen else exact
        canvas.text(
            basis if self.current else "before this deal",
            room.cx,
            room.y + 3,
            18,
            "muted",
            "centre",
            fit=room.w,
        )
        rows = Box(room.x, room.y + 18, room.w, room.h - 20 - _ADVICE_HEIGHT)
        bets = odds.bets[: int(rows.h // 23)]
        pitch = min(78, rows.h / len(bets))
        for index, bet in enumerate(bets):
            _draw_row(canvas, bet, Box(rows.x, rows.y + index * pitch, rows.w, pitch))
        if self.current:
            top = rows.y + pitch * len(bets) + 4
            canvas.paragraph(odds.advice, Box(room.x, top, room.w, room.bottom + 2 - top), 22, "gold")

    def draw_on_spots(self, canvas: WindowCanvas, spots: Mapping[str, Box], staked: set[str]) -> None:
        if not (self._odds and self.current):
            return
        best = {bet.spot: bet for bet in sorted(self._odds.bets, key=lambda bet: bet.expected)}
        for name, box in spots.items():
            if bet := best.get(name):
                roomy = box.w > 70
                figure = percent(bet.expected, 2 if roomy and bet.expected > -1 else 0)
                y = (
                    box.cy + 29 * (name in staked)
                    if not roomy
                    else box.bottom - 2
                    if box.h > 100
                    else box.y - 4
                )
                canvas.badge(figure, box.cx, y, 18 if roomy else 17, _ink(bet))

    def sentence(self, spot: str) -> str:
        """What a spot that is pointed at is worth, or else the advice."""
        if not (self.current and self._odds):
            return ""
        bets = [bet for bet in self._odds.bets if bet.spot == spot]
        if not bets:
            return self._odds.advice
        bet = max(bets, key=lambda bet: bet.expected)
        chances = "" if bet.win is None else f"; it wins {bet.win:.1%} and loses {bet.lose or 0:.1%}"
        return f"{bet.label} is worth {_figure(bet)}{chances}."


def _ink(bet: Worth) -> Ink:
    return "win" if bet.expected > 0 else "ivory"


def _figure(bet: Worth) -> str:
    return percent(bet.expected) + ("" if bet.error is None else f" ±{bet.error:.2%}")


def _draw_row(canvas: WindowCanvas, bet: Worth, box: Box) -> None:
    """The bet and its worth, over a bar of its chances; where there is no room, the chance is a figure."""
    known = bet.win is not None and bet.lose is not None
    barred, size = known and box.h >= 42, 22 if box.h >= 56 else 19
    y = box.y + (size * 0.8 if box.h >= 56 else 12)
    used = canvas.text(_figure(bet), box.right, y, size, _ink(bet), "right")
    if known and not barred:
        used = 90 + canvas.text(f"wins {bet.win:.0%}", box.right - 90, y, 18, "muted", "right")
    label = bet.label
    if barred and (bet.win or 0) * box.w <= _BAR_FOR_A_FIGURE:
        label += f", wins {bet.win:.1%}"
    canvas.text(label, box.x, y, size, fit=box.w - used - 10)
    if not barred:
        return
    win, lose = bet.win or 0, bet.lose or 0
    x, top, high = box.x, y + size * 0.62, 24 if box.h >= 56 else 18
    parts: tuple[tuple[float, Ink, str], ...] = (
        (win, "win", "win "),
        (1 - win - lose, "muted", ""),
        (lose, "lose", "lose "),
    )
    for share, ink, word in parts:
        width = box.w * share
        if width >= 3:
            canvas.rule(Box(x, top, width - 2, high), ink)
        figure = f"{word if width > 110 else ''}{share:.{int(0 < win < 0.1)}%}"
        if width > _BAR_FOR_A_FIGURE:
            canvas.text(figure, x + width / 2 - 1, top + high / 2, 17, "rail", "centre")
        x += width
