"""The cashier, who sells play money for nothing."""

from collections.abc import Callable
from functools import partial

from tuxedo.client.announcements import purchase
from tuxedo.engine.books import CASHIER_LIMIT, parse_purchase
from tuxedo.kit import Refusal, money
from tuxedo.session.session import Session
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box
from tuxedo.window.input.actions import Action
from tuxedo.window.input.hotspots import Target
from tuxedo.window.input.keys import Key
from tuxedo.window.screens.dialogs import Dialog
from tuxedo.window.sound.speaker import Speaker

_STACKS = (100_00, 500_00, 1_000_00, 5_000_00, 30_000_00)
_OFFER = (
    f"Add $1 to {money(CASHIER_LIMIT)} of play money to your pot. It costs nothing, and it does not count "
    "as winnings."
)
_BUY = Target("button", "Buy")


class Cashier(Dialog):
    opened_by = Action.CASHIER

    def __init__(
        self, session: Session, speaker: Speaker, say: Callable[[str, str], None], why: str = ""
    ) -> None:
        super().__init__(_BUY)
        self._session, self._speaker, self._say, self._complaint = session, speaker, say, why
        self._stack = 1_000_00
        self._typed: str | None = None

    def draw(self, canvas: WindowCanvas) -> None:
        room = self.draw_panel(canvas, "The cashier", 820, 570)
        words = self._complaint or _OFFER
        canvas.paragraph(words, room._replace(h=60), 23, "lose" if self._complaint else "ivory", "centre")
        for index, cents in enumerate(_STACKS):
            box = Box.around(room.x + (index + 0.5) * room.w / len(_STACKS), room.y + 146, 124, 150)
            chosen = self._typed is None and cents == self._stack
            if canvas.hotspot(money(cents), box, partial(self._choose, cents), role="chip") or chosen:
                canvas.panel(box, "faint", "gold" if chosen else None, opacity=0.5)
            canvas.chips(cents, box.cx, box.y + 52, 78)
            canvas.text(money(cents), box.cx, box.bottom - 20, 21, align="centre")
        entry = Box.around(room.cx, room.y + 288, 490, 62)
        canvas.panel(entry, "shadow", "gold", 8)
        canvas.text("OR TYPE AN AMOUNT", entry.x + 18, entry.cy, 18, "muted")
        amount = money(self._stack) if self._typed is None else f"${self._typed}|"
        canvas.text(amount, entry.right - 18, entry.cy, 32, align="right")
        self.draw_answers(canvas, room._replace(h=room.h - 2), "Not now", "Buy", self._buy)

    def aloud(self, drawn: list[str]) -> list[str]:
        title, words, *_ = drawn
        if self._typed is None:
            return [title, words, f"{money(self._stack)}, or type an amount"]
        # The complaint is one line with the empty box, so that a second refusal is heard too.
        return [title, words, f"${self._typed}"] if self._typed else [title, f"{words} Type an amount"]

    def press(self, key: Key) -> bool:
        if key.is_digit or key.name in (".", ",", "-"):
            self._typed = ((self._typed or "") + key.name)[:9]
        elif key.name == "backspace":
            self.erase()
        elif key.name == "escape" and self._typed:
            self._typed = ""
        else:
            return False
        self.hotspots.focus = _BUY
        return True

    def erase(self) -> bool:
        self._typed = (str(self._stack // 100) if self._typed is None else self._typed)[:-1]
        return True

    def _choose(self, cents: int) -> None:
        self._stack, self._typed, self.hotspots.focus = cents, None, _BUY

    def _buy(self) -> None:
        try:
            cents = self._stack if self._typed is None else parse_purchase(self._typed)
            self._session.buy(cents)
        except Refusal as refusal:
            self._complaint, self._typed = str(refusal), self._typed and ""
            self._speaker.play("refuse")
            return
        self._speaker.play("rake")
        self.close()
        self._say("Fresh chips", purchase(cents))
