"""A menu of buttons, and the forms for an offer's blanks."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tuxedo.art.palette import Ink
from tuxedo.kit import Blank, Message, Move, Offer, Shorthand
from tuxedo.window.drawing.rows import draw_chooser, stepped
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box
from tuxedo.window.input.hotspots import Press, Target
from tuxedo.window.input.keys import Key
from tuxedo.window.screens.dialogs import Dialog

_FOOT = Box(28, 802, 1548, 52)
_ROW = 64
_FIELD = 440
_LONGEST = 160
_SHOWN = 36
"""So many characters fit in a field, and it is the last that matter to someone typing."""


class Entry(NamedTuple):
    label: str
    cap: str
    press: Press


def draw_footer(canvas: WindowCanvas, buttons: Sequence[Entry], note: str, main: bool = True) -> None:
    """The foot of a page: a note, and then its buttons. With `main`, the last of them stands out."""
    for index, (label, cap, press) in enumerate(reversed(buttons)):
        canvas.button(
            label, Box(_FOOT.right - 290 - index * 302, _FOOT.y, 290, 48), press, cap, main and not index
        )
    canvas.paragraph(note, _FOOT._replace(w=_FOOT.w - 302 * len(buttons) - 4), 21, "gold")


class Menu(Dialog):
    def __init__(self, title: str, entries: Sequence[Entry]) -> None:
        super().__init__(Target("button", entries[0].label))
        self._title, self._entries = title, entries

    def draw(self, canvas: WindowCanvas) -> None:
        columns = 1 + len(self._entries) // 9
        rows = -(-len(self._entries) // columns)
        room = self.draw_panel(canvas, self._title, 100 + 440 * columns, 140 + rows * _ROW)
        for index, entry in enumerate(self._entries):
            column, row = divmod(index, rows)
            box = Box(room.x + 440 * column + 6, room.y + row * _ROW, 428, _ROW - 12)
            canvas.button(entry.label, box, partial(self.answer, entry.press), entry.cap)

    def shortcuts(self) -> dict[str, Press]:
        return {entry.cap: entry.press for entry in reversed(self._entries)}

    def click_outside(self) -> None:
        self.close()


class _OfferDialog(Dialog):
    """Asks for what an offer needs. If `submit` gives a reason for refusing it, that is shown."""

    def __init__(self, offer: Offer, submit: Callable[[Move], str]) -> None:
        super().__init__()
        self._offer, self._submit, self._complaint = offer, submit, ""

    def press(self, key: Key) -> bool:
        if key.name == "enter" and self.hotspots.focus != Target("button", "Cancel"):
            self._finish()
            return True
        return self.erase() if key.name == "backspace" else key.name == "space" and self.takes_text

    def _draw_foot(self, canvas: WindowCanvas, room: Box, hint: str, high: float) -> None:
        note = Box(room.x, room.bottom - 78 - high, room.w, high)
        canvas.paragraph(self._complaint or hint, note, 21, "lose" if self._complaint else "muted", "centre")
        self.draw_answers(canvas, room, "Cancel", "Done", self._finish)

    def _take_entry(self) -> str:
        raise NotImplementedError

    def _finish(self) -> None:
        self._complaint = self._submit(Move(self._offer.verb, self._take_entry()))
        if not self._complaint:
            self.close()


class Form(_OfferDialog):
    def __init__(self, offer: Offer, submit: Callable[[Move], str]) -> None:
        super().__init__(offer, submit)
        self._rows = [
            Target("choice" if it.choices else "field", str(at)) for at, it in enumerate(offer.blanks)
        ]
        self.hotspots.focus = self._rows[0]
        self._values = [blank.default for blank in offer.blanks]
        self._edited: set[int] = set()

    def draw(self, canvas: WindowCanvas) -> None:
        blanks = self._offer.blanks
        room = self.draw_panel(canvas, self._offer.label, 900, 275 + len(blanks) * _ROW)
        hint = "Use Up and Down to pick a row, and Left and Right to change it."
        hint += " Type to replace text or a number." * self.takes_text
        for row, (blank, target) in enumerate(zip(blanks, self._rows, strict=True)):
            box, focused = Box(room.x, room.y + row * _ROW, room.w, _ROW - 10), target == self.hotspots.focus
            label, value = blank.name.replace("-", " ").capitalize(), self._values[row]
            hint = blank.hint if focused and blank.hint else hint
            if blank.choices:
                draw_chooser(canvas, target.name, label, value, box, partial(self._step, row), _FIELD)
                continue
            both = Message("{}: {}", label, value or Shorthand("", "blank"))
            canvas.hotspot(target.name, box, lambda: None, radius=6, label=both, role="field", value=value)
            canvas.text(label, box.x + 14, box.cy, 22, fit=box.w - _FIELD - 30)
            field = Box(box.right - _FIELD, box.y + 3, _FIELD - 3, box.h - 6)
            canvas.panel(field, "shadow", "gold", 6)
            ink: Ink = "ivory" if row in self._edited else "muted"
            shown = value if len(value) <= _SHOWN or not focused else f"…{value[-_SHOWN:]}"
            canvas.text(shown + "|" * focused, field.x + 14, box.cy, 24, ink, fit=field.w - 28)
        self._draw_foot(canvas, room, hint, 56)

    @property
    def takes_text(self) -> bool:
        return self._text_row() is not None

    def erase(self) -> bool:
        if (row := self._text_row()) is not None:
            self._values[row] = self._values[row][:-1]
            self._edited.add(row)
        return row is not None

    def type(self, text: str) -> None:
        if (row := self._text_row()) is not None:
            self._values[row] = ((self._values[row] if row in self._edited else "") + text)[:_LONGEST]
            self._edited.add(row)
            self.hotspots.focus = self._rows[row]

    def _text_row(self) -> int | None:
        """Where typing goes: the row with the focus if it takes text, or else the first that does."""
        fields = [
            row
            for row, (target, blank) in enumerate(zip(self._rows, self._offer.blanks, strict=True))
            if target.role == "field" or (target == self.hotspots.focus and _is_amount(blank))
        ]
        return min(fields, key=lambda row: self._rows[row] != self.hotspots.focus, default=None)

    def _step(self, row: int, step: int) -> None:
        self._values[row] = stepped(self._offer.blanks[row].choices, self._values[row], step)
        self._edited.discard(row)

    def _take_entry(self) -> str:
        return " ".join(self._values).strip()


class SecretForm(_OfferDialog):
    """For a secret blank. Its picture and its labels are the same whatever has been entered."""

    _entry = ""

    def draw(self, canvas: WindowCanvas) -> None:
        blank = self._offer.blanks[0]
        rows = -(-len(blank.choices) // 3)
        room = self.draw_panel(canvas, self._offer.label, 1000, 390 + rows * _ROW)
        canvas.paragraph(blank.hint, room._replace(h=56), 22, align="centre")
        for index, choice in enumerate(blank.choices):
            row, column = divmod(index, 3)
            box = Box(room.x + column * 304, room.y + 52 + row * _ROW, 292, _ROW - 12)
            # The pointer can be seen, but not which of its buttons is pressed.
            pick, label = partial(self.type, f" {choice} "), f"{index + 1}, {choice}"
            lit = canvas.hotspot(choice, box, lambda: None, pick, label=label)
            canvas.panel(box, "faint" if lit else "rail", "dim_gold", 8)
            canvas.text(str(index + 1), box.x + 44, box.cy, 24, "gold", "right")
            canvas.text(choice, box.x + 60, box.cy, 24, fit=box.w - 70)
        how = (
            "Nothing you enter is shown. Type numbers or names with spaces between, or right-click them. "
            "A left click picks nothing, so click as many as you like. Backspace starts again."
        )
        self._draw_foot(canvas, room, how, 100)

    @property
    def takes_text(self) -> bool:
        return True

    def erase(self) -> bool:
        self._entry = ""
        return True

    def type(self, text: str) -> None:
        self._entry += text

    def _take_entry(self) -> str:
        entry, self._entry = self._entry, ""
        return self._offer.blanks[0].entered(entry)


def form_for(offer: Offer, submit: Callable[[Move], str]) -> Dialog:
    return (SecretForm if offer.blanks[0].secret else Form)(offer, submit)


def _is_amount(blank: Blank) -> bool:
    """Its choices are there for the mouse, and any other number may be typed."""
    return sum(map(str.isdigit, blank.choices)) >= max(len(blank.choices) - 1, 3)
