"""Asks for a Cup's code, which may be typed, pasted, or clicked out on a pad."""

from collections.abc import Callable
from functools import partial

from tuxedo.evenings.cup.draw import EXAMPLE, LETTERS, spelt
from tuxedo.kit import Message, Refusal, Shorthand
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.evening import clipboard
from tuxedo.window.geometry import Box
from tuxedo.window.input.hotspots import Target
from tuxedo.window.input.keys import Key
from tuxedo.window.screens.dialogs import Dialog

_FIELD = Target("field", "code")
_TITLE = "A friend's code"
_NOTE = "A code such as " + spelt(EXAMPLE) + " gives you the same draw and the same cards."
_IN_A_ROW, _LONGEST = 16, 12


class CodeDialog(Dialog):
    def __init__(self, enter: Callable[[str], None]) -> None:
        """If `enter` refuses the code, the reason is shown."""
        super().__init__(_FIELD)
        self._enter, self._code, self._complaint = enter, "", ""

    @property
    def takes_text(self) -> bool:
        return True

    def type(self, text: str) -> None:
        self._code, self._complaint = (self._code + text.upper())[:_LONGEST], ""

    def erase(self) -> bool:
        self._code = self._code[:-1]
        return True

    def press(self, key: Key) -> bool:
        if key.name == "enter" and self.hotspots.focus in (_FIELD, None):
            self._finish()
            return True
        return key.name == "backspace" and self.erase()

    def aloud(self, drawn: list[str]) -> list[str]:
        """The pad is for the mouse."""
        return [_TITLE, self._complaint or _NOTE]

    def draw(self, canvas: WindowCanvas) -> None:
        room = self.draw_panel(canvas, _TITLE, 1000, 530)
        field, label = (
            Box(room.cx - 170, room.y, 340, 64),
            Message("Code: {}", spelt(self._code) or Shorthand("", "blank")),
        )
        canvas.hotspot(
            _FIELD.name, field, lambda: None, radius=6, label=label, role="field", value=spelt(self._code)
        )
        canvas.panel(field, "shadow", "gold", 6)
        canvas.text(f"{self._code}|", field.cx, field.cy, 38, align="centre", fit=field.w - 20)
        canvas.button("Paste", Box(field.x - 190, field.y + 6, 170, 52), self._paste)
        canvas.button("Rub out", Box(field.right + 20, field.y + 6, 170, 52), self.erase)
        pitch = room.w / _IN_A_ROW
        for index, letter in enumerate(LETTERS):
            row, column = divmod(index, _IN_A_ROW)
            box = Box(room.x + column * pitch, room.y + 88 + row * pitch, pitch, pitch).inset(3)
            lit = canvas.hotspot(letter, box, partial(self.type, letter), focusable=False, role="chip")
            canvas.panel(box, "faint" if lit else "rail", "dim_gold", 6)
            canvas.text(letter, box.cx, box.cy, 26, align="centre")
        note = self._complaint or _NOTE
        canvas.paragraph(
            note, Box(room.x, room.y + 226, room.w, 84), 22, "lose" if self._complaint else "muted", "centre"
        )
        self.draw_answers(canvas, room, "Cancel", "Begin", self._finish)

    def _paste(self) -> None:
        """A copied result ends with its code."""
        self._code = ""
        self.type("".join(clipboard.text().split()[-1:]))

    def _finish(self) -> None:
        try:
            self._enter(self._code)
        except Refusal as refusal:
            self._complaint = str(refusal)
