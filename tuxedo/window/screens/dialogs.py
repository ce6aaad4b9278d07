"""A panel over the dimmed screen, and the two that tell of the save."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tuxedo.kit import Refusal
from tuxedo.window.drawing import typeset
from tuxedo.window.drawing.geometry import HEADER, KEY_BAR, WIDTH, Box
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.screens.screen import Screen

if TYPE_CHECKING:
    from tuxedo.window.app import App


class Dialog(Screen):
    is_dialog = True

    def draw_panel(self, canvas: WindowCanvas, title: str, wide: float, high: float) -> Box:
        """Gives the room under the title."""
        canvas.dim(HEADER.bottom, KEY_BAR.y)
        box = Box.around(WIDTH / 2, (HEADER.bottom + KEY_BAR.y) / 2, wide, high)
        canvas.panel(box, "panel", "gold", 18, 2)
        canvas.panel(box.inset(8), None, "dim_gold", 11, 1)
        canvas.bow_tie(box.cx, box.y + 2, 72)
        canvas.text(title, box.cx, box.y + 62, 36, "gold", "centre", "title", fit=wide - 80)
        return Box(box.x + 50, box.y + 104, wide - 100, high - 140)

    def draw_message(self, canvas: WindowCanvas, title: str, message: str) -> Box:
        """A panel as tall as its message. Gives the room for a row of buttons."""
        size, lines = typeset.wrapped(message, 24, 900, 480, canvas.scale)
        room = self.draw_panel(canvas, title, 1000, len(lines) * size * typeset.LEADING + 230)
        canvas.paragraph(message, room._replace(h=480), 24)
        return Box(room.x, room.bottom - 60, room.w, 60)


class Notice(Dialog):
    focus = "button:Carry on"

    def __init__(self, app: "App", notices: Sequence[str]) -> None:
        super().__init__(app)
        self.message = "\n\n".join(notices)

    def draw(self, canvas: WindowCanvas) -> None:
        row = self.draw_message(canvas, "A word from the house", self.message)
        canvas.button("Carry on", Box.around(row.cx, row.cy, 260, row.h), self.close, main=True)


class DamagedSave(Dialog):
    """There is no good copy, so the player chooses. The focus rests on the choice that changes nothing."""

    focus = "button:Leave"

    def __init__(self, app: "App", message: str) -> None:
        super().__init__(app)
        self.message = (
            f"{message}\n\nA new pot keeps the damaged file beside the save. Leaving touches nothing."
        )

    def draw(self, canvas: WindowCanvas) -> None:
        row = self.draw_message(canvas, "The save is damaged", self.message)
        canvas.button("New pot", Box(row.cx - 270, row.y, 260, row.h), self._start_anew)
        canvas.button("Leave", Box(row.cx + 10, row.y, 260, row.h), self.app.back, main=True)

    def _start_anew(self) -> None:
        session = self.app.session
        try:
            if session.store:
                session.notices.append(session.store.give_up())
            self.app.enter_house()
        except Refusal as refusal:
            self.message = str(refusal)
