"""Dialogs made from a game's offers: a menu of them, and a form for one's blanks."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tuxedo.kit import Move, Offer
from tuxedo.window.drawing.geometry import Box
from tuxedo.window.drawing.rows import draw_chooser, stepped
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.input.keys import Key
from tuxedo.window.screens.dialogs import Dialog

if TYPE_CHECKING:
    from tuxedo.window.app import App

_ROW = 64
_FIELD = 440
_LONGEST = 60


class Menu(Dialog):
    def __init__(self, app: "App", offers: Sequence[Offer], take: Callable[[str], None]) -> None:
        super().__init__(app)
        self._offers, self._take = offers, take
        self.focus = f"button:{offers[0].label}"

    def draw(self, canvas: WindowCanvas) -> None:
        columns = 1 + len(self._offers) // 9
        rows = -(-len(self._offers) // columns)
        room = self.draw_panel(canvas, "More moves", 100 + 440 * columns, 140 + rows * _ROW)
        for index, offer in enumerate(self._offers):
            column, row = divmod(index, rows)
            box = Box(room.x + 440 * column + 6, room.y + row * _ROW, 428, _ROW - 12)
            canvas.button(offer.label, box, partial(self._choose, offer.verb), offer.key)

    def press(self, key: Key) -> bool:
        offer = next((offer for offer in self._offers if key.name and offer.key == key.name), None)
        if offer:
            self._choose(offer.verb)
        return offer is not None

    def _choose(self, verb: str) -> None:
        self.close()
        self._take(verb)


class Form(Dialog):
    def __init__(self, app: "App", offer: Offer, submit: Callable[[Move], str]) -> None:
        """`submit` gives the reason if the move is refused."""
        super().__init__(app)
        self._offer, self._submit = offer, submit
        self._values = [blank.default for blank in offer.blanks]
        self._edited: set[int] = set()
        self._complaint = ""
        self._text_rows = [row for row, blank in enumerate(offer.blanks) if not blank.choices]
        self.focus = "blank:0"

    def draw(self, canvas: WindowCanvas) -> None:
        blanks = self._offer.blanks
        room = self.draw_panel(canvas, self._offer.label, 900, 275 + len(blanks) * _ROW)
        for row, blank in enumerate(blanks):
            box, name = Box(room.x, room.y + row * _ROW, room.w, _ROW - 10), f"blank:{row}"
            label, value = blank.name.replace("-", " ").capitalize(), self._values[row]
            if blank.choices:
                draw_chooser(canvas, name, label, value, box, partial(self._step, row), _FIELD)
                continue
            canvas.hotspot(name, box, lambda: None, radius=6)
            canvas.text(label, box.x + 14, box.cy, 22, fit=box.w - _FIELD - 30)
            field = Box(box.right - _FIELD, box.y + 3, _FIELD - 3, box.h - 6)
            canvas.panel(field, "shadow", "gold", 6)
            caret = "|" * (self.app.hotspots.focus == name)
            canvas.text(
                value + caret,
                field.x + 14,
                box.cy,
                24,
                "ivory" if row in self._edited else "muted",
                fit=field.w - 28,
            )
        hint = "Up and Down pick a row; Left and Right change it." + " Type to replace text." * bool(
            self._text_rows
        )
        focus = self.app.hotspots.focus
        hint = next((blank.hint for row, blank in enumerate(blanks) if focus == f"blank:{row}"), "") or hint
        note = Box(room.x, room.bottom - 132, room.w, 56)
        canvas.paragraph(self._complaint or hint, note, 20, "lose" if self._complaint else "muted", "centre")
        canvas.button("Cancel", Box(room.cx - 250, room.bottom - 68, 240, 66), self.close, "Esc")
        canvas.button("Done", Box(room.cx + 10, room.bottom - 68, 240, 66), self._finish, "Enter", main=True)

    def press(self, key: Key) -> bool:
        row = self._text_row()
        if key.name == "enter" and self.app.hotspots.focus != "button:Cancel":
            self._finish()
        elif key.name == "backspace" and row is not None:
            self._values[row] = self._values[row][:-1]
            self._edited.add(row)
        else:
            return key.name == "space" and row is not None
        return True

    def type(self, text: str) -> None:
        row = self._text_row()
        if row is not None:
            self._values[row] = ((self._values[row] if row in self._edited else "") + text)[:_LONGEST]
            self._edited.add(row)
            self.app.hotspots.focus = f"blank:{row}"

    def _text_row(self) -> int | None:
        """Where typing goes: the row with the focus if it takes text, or else the first that does."""
        focused = [row for row in self._text_rows if self.app.hotspots.focus == f"blank:{row}"]
        return next(iter(focused or self._text_rows), None)

    def _step(self, row: int, step: int) -> None:
        self._values[row] = stepped(self._offer.blanks[row].choices, self._values[row], step)

    def _finish(self) -> None:
        self._complaint = self._submit(Move(self._offer.verb, " ".join(self._values).strip()))
        if not self._complaint:
            self.close()
