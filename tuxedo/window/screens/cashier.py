"""The cashier, who sells play money for nothing."""

from functools import partial
from typing import TYPE_CHECKING

from tuxedo.engine.books import CASHIER_LIMIT, parse_purchase
from tuxedo.kit import Refusal, money
from tuxedo.window.drawing.geometry import Box
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.input.keys import Key
from tuxedo.window.screens.dialogs import Dialog

if TYPE_CHECKING:
    from tuxedo.window.app import App

_STACKS = (100, 500, 1_000, 5_000, 30_000)


class Cashier(Dialog):
    focus = "button:Buy"

    def __init__(self, app: "App", why: str = "") -> None:
        super().__init__(app)
        self._complaint = why
        self._amount, self._typed = "1,000", False

    def draw(self, canvas: WindowCanvas) -> None:
        room = self.draw_panel(canvas, "The cashier", 820, 570)
        offer = f"Buy $1 to {money(CASHIER_LIMIT)} of play money. Your net does not change."
        canvas.paragraph(
            self._complaint or offer,
            room._replace(h=60),
            23,
            "lose" if self._complaint else "ivory",
            "centre",
        )
        for index, dollars in enumerate(_STACKS):
            box = Box.around(room.x + (index + 0.5) * room.w / len(_STACKS), room.y + 146, 124, 150)
            lit = canvas.hotspot(f"stack:{dollars}", box, partial(self._choose, dollars))
            if lit or self._amount == f"{dollars:,}":
                canvas.panel(box, "faint", "gold" if self._amount == f"{dollars:,}" else None, opacity=0.5)
            canvas.chips(dollars * 100, box.cx, box.y + 52, 78)
            canvas.text(money(dollars * 100), box.cx, box.bottom - 20, 21, align="centre")
        entry = Box.around(room.cx, room.y + 288, 420, 62)
        canvas.panel(entry, "shadow", "gold", 8)
        canvas.text("OR TYPE A SUM", entry.x + 18, entry.cy, 18, "muted")
        canvas.text(
            f"${self._amount}|" if self._typed else f"${self._amount}",
            entry.right - 18,
            entry.cy,
            32,
            align="right",
        )
        canvas.button("Not now", Box(room.cx - 250, room.bottom - 70, 240, 66), self.close, "Esc")
        canvas.button("Buy", Box(room.cx + 10, room.bottom - 70, 240, 66), self._buy, "Enter", main=True)

    def press(self, key: Key) -> bool:
        if key.is_digit or key.name in (".", ",", "-"):
            self._amount = ((self._amount if self._typed else "") + key.name)[:9]
        elif key.name == "backspace":
            self._amount = self._amount.replace(",", "")[:-1]
        elif key.name == "escape" and self._typed and self._amount:
            self._amount = ""
        else:
            return False
        self._typed, self.app.hotspots.focus = True, "button:Buy"
        return True

    def _choose(self, dollars: int) -> None:
        self._amount, self._typed, self.app.hotspots.focus = f"{dollars:,}", False, "button:Buy"

    def _buy(self) -> None:
        try:
            cents = parse_purchase(self._amount)
            self.app.session.buy(cents)
        except Refusal as refusal:
            self._complaint, self._typed = str(refusal), False
            self.app.speaker.play("refuse")
            return
        self.app.speaker.play("rake")
        self.close()
        if self.app.table:
            self.app.table.stage.say("Fresh chips", f"The cashier hands you {money(cents)}.")
