"""A panel over the dimmed screen, and the plain ones: a notice, a question, and a damaged save."""

from collections.abc import Callable, Sequence
from functools import partial

from tuxedo.kit import Refusal, joined
from tuxedo.window.drawing import typeset
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import HEADER, KEY_BAR, WIDTH, Box
from tuxedo.window.input.hotspots import Press, Target
from tuxedo.window.input.keys import Key
from tuxedo.window.screens.screen import Screen


class Dialog(Screen):
    is_dialog = True

    def shortcuts(self) -> dict[str, Press]:
        """Keys that close the dialog, each with what it then does."""
        return {}

    def press(self, key: Key) -> bool:
        if press := key.name and self.shortcuts().get(key.name):
            self.answer(press)
        return bool(press)

    def answer(self, press: Press) -> None:
        self.close()
        press()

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

    def draw_answers(self, canvas: WindowCanvas, room: Box, no: str, yes: str, press: Press) -> None:
        """A button that closes the dialog, and the main one beside it."""
        canvas.button(no, Box(room.cx - 250, room.bottom - 68, 240, 66), self.close, "Esc")
        canvas.button(yes, Box(room.cx + 10, room.bottom - 68, 240, 66), press, "Enter", main=True)


class Notice(Dialog):
    def __init__(self, notices: Sequence[str], title: str = "A word from the house") -> None:
        super().__init__(Target("button", "Carry on"))
        self._title = title
        self.message = joined(notices, "\n\n")

    def draw(self, canvas: WindowCanvas) -> None:
        row = self.draw_message(canvas, self._title, self.message)
        canvas.button("Carry on", Box.around(row.cx, row.cy, 260, row.h), self.close, main=True)


class Question(Dialog):
    """Asked before something that cannot be taken back. The focus rests on not doing it."""

    def __init__(self, title: str, message: str, yes: str, go_ahead: Press) -> None:
        super().__init__(Target("button", "Not yet"))
        self._title, self.message, self._yes, self._go_ahead = title, message, yes, go_ahead

    def draw(self, canvas: WindowCanvas) -> None:
        row = self.draw_message(canvas, self._title, self.message)
        canvas.button("Not yet", Box(row.cx - 270, row.y, 260, row.h), self.close, "Esc", main=True)
        go_ahead = partial(self.answer, self._go_ahead)
        canvas.button(self._yes, Box(row.cx + 10, row.y, 260, row.h), go_ahead, "Y")

    def shortcuts(self) -> dict[str, Press]:
        return {"Y": self._go_ahead}


class DamagedSave(Dialog):
    """There is no good copy, so the player chooses. The focus rests on the choice that changes nothing."""

    def __init__(self, damage: str, give_up: Callable[[], None], leave: Callable[[], None]) -> None:
        super().__init__(Target("button", "Quit"))
        self._give_up, self._leave = give_up, leave
        self.message = (
            f"{damage}\n\nChoose Quit to leave every file as it is. Choose New pot to start again: "
            "the damaged file is then kept under another name, in the same folder."
        )

    def draw(self, canvas: WindowCanvas) -> None:
        row = self.draw_message(canvas, "The save is damaged", self.message)
        canvas.button("New pot", Box(row.cx - 270, row.y, 260, row.h), self._start_anew)
        canvas.button("Quit", Box(row.cx + 10, row.y, 260, row.h), self._leave, main=True)

    def _start_anew(self) -> None:
        try:
            self._give_up()
        except Refusal as refusal:
            self.message = str(refusal)
