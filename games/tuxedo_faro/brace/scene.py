"""The brace table: a faro layout with a purse of its own, and the account of what was done to a deck."""

from collections.abc import Mapping

from tuxedo.kit import money
from tuxedo.window.kit import Box, Canvas
from tuxedo_faro.brace import review
from tuxedo_faro.brace.state import PURSE
from tuxedo_faro.scene import SIDEBOARD, FaroScene

_PURSE = SIDEBOARD._replace(h=52)
_ACCOUNT = Box(18, 80, 1568, 656)
_ROWS = 13


class BraceScene(FaroScene):
    casekeeper = SIDEBOARD._replace(y=SIDEBOARD.y + 60, h=SIDEBOARD.h - 60)
    may_cheat = True
    hint = "Watch the casekeeper: early splits, or a deck that comes up short, give a cheat away."

    @property
    def _in_review(self) -> bool:
        return self.stage.view.state.phase == "review" and not self.stage.playing

    def spots(self) -> Mapping[str, Box]:
        return {} if self._in_review else super().spots()

    def home(self, purse: str) -> tuple[float, float]:
        return _PURSE.cx, _PURSE.cy

    def draw_sideboard(self, canvas: Canvas) -> None:
        super().draw_sideboard(canvas)
        canvas.panel(_PURSE, "rail", "dim_gold", 12)
        canvas.text("This table's purse", _PURSE.x + 20, _PURSE.cy, 21, "muted")
        canvas.text(
            money(self.stage.view.purses[PURSE], exact=True),
            _PURSE.right - 20,
            _PURSE.cy,
            31,
            align="right",
            fit=220,
        )

    def draw_over(self, canvas: Canvas) -> None:
        if not self._in_review:
            return
        title, explanation, verdict, rows = review.review(self.stage.view)
        canvas.panel(_ACCOUNT, "panel", "gold", 18, 2)
        canvas.text(title, _ACCOUNT.cx, _ACCOUNT.y + 42, 40, "gold", "centre", "title")
        canvas.text(f"{explanation} {verdict}", _ACCOUNT.cx, _ACCOUNT.y + 88, 23, align="centre", fit=1480)
        bets, purse = sum(row.gain for row in rows), self.stage.view.purses[PURSE]
        balance = f"On the turns {money(bets, signed=True)}. Your purse holds {money(purse)}."
        canvas.text(balance, _ACCOUNT.right - 28, _ACCOUNT.bottom - 38, 22, "gold", "right", fit=740)
        if not rows:
            canvas.text("No turn was dealt.", _ACCOUNT.cx, _ACCOUNT.cy, 24, "muted", "centre")
        for index, row in enumerate(rows):
            column, line = divmod(index, _ROWS)
            _draw_turn(
                canvas, row, Box(_ACCOUNT.x + 30 + column * 760, _ACCOUNT.y + 120 + line * 39.5, 748, 36)
            )


def _draw_turn(canvas: Canvas, row: review.Row, box: Box) -> None:
    canvas.panel(box, "wood" if row.trick else "rail", "copper" if row.trick else None, 6)
    canvas.text(str(row.turn), box.x + 36, box.cy, 20, "muted", "right")
    canvas.text(f"{row.loser.name} lost, {row.winner.name} won", box.x + 52, box.cy, 20, fit=214)
    if row.gain:
        gain = money(row.gain, signed=True)
        canvas.text(gain, box.x + 346, box.cy, 20, "win" if row.gain > 0 else "lose", "right", fit=78)
    canvas.text(row.note, box.x + 358, box.cy, 20, "gold", fit=box.w - 366)
