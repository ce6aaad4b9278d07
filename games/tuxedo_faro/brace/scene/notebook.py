"""The notebook of methods. It opens at each lesson, and it is where an accusation is chosen."""

from functools import partial

from tuxedo.kit import Move, joined
from tuxedo.window.kit import Box, Canvas, Key, Stage
from tuxedo_faro.brace import descriptions
from tuxedo_faro.brace.scene import signs
from tuxedo_faro.sleights.methods import METHODS
from tuxedo_faro.sleights.record import NAMES, MethodName

_BOOK = Box(18, 78, 1040, 574)
"""It leaves the turns, the box and the casekeeper in view."""
_PAGE = Box(_BOOK.x + 356, _BOOK.y + 74, _BOOK.w - 382, _BOOK.h - 150)
_MARKS: dict[MethodName, str] = {
    "mirror": "glint",
    "needle": "rivet",
    "two-card": "stiff card",
    "shifting": "bet moved",
}


class Notebook:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.accusing = False
        self._chosen: list[MethodName] = []
        """The last of them lies open."""

    @property
    def is_open(self) -> bool:
        return not self._stage.playing and (self.accusing or bool(self._stage.view.state.page))

    def begin_accusing(self) -> None:
        met = self._stage.view.state.met
        self.accusing, self._chosen = True, list(met) if len(met) == 1 else []
        self._stage.say("How was it done?", descriptions.TERMS)

    def accuse(self) -> None:
        if self._chosen:
            self._stage.play(Move("accuse", " ".join(self._chosen)))
        else:
            self._stage.say("Name the method", "Press its number or click it. Esc thinks better of it.")

    def close(self) -> None:
        if self._stage.view.state.page:
            self._stage.play(Move("close"))
        else:
            self._stage.say("You hold your tongue", "")
        self.moved()

    def moved(self) -> None:
        self.accusing, self._chosen = False, []

    def press(self, key: Key) -> bool:
        """No letter or digit gets past it to the layout."""
        numbered = {str(number): name for number, name in enumerate(self._stage.view.state.met, 1)}
        if key.name in numbered:
            self._choose(numbered[key.name])
        elif key.name in ("escape", "N"):
            self.close()
        else:
            return key.name != "enter" and (self.accusing or key.name != "X")
        return True

    def draw(self, canvas: Canvas) -> None:
        state = self._stage.view.state
        teaching = state.page == "lesson" and not self.accusing
        lesson_title, lesson = descriptions.lesson(state)
        title = "How was it done?" if self.accusing else lesson_title if teaching else "Your notebook"
        canvas.panel(_BOOK, "panel", "gold", 18, 2)
        canvas.text(title, _BOOK.cx, _BOOK.y + 38, 36, "gold", "centre", "title", fit=_BOOK.w - 40)
        shown = self._chosen or ([] if self.accusing else [state.met[-1]])
        for index, name in enumerate(NAMES):
            box = Box(_BOOK.x + 20, _PAGE.y + index * 54, 312, 48)
            self._draw_entry(canvas, name, index + 1, box, name in shown)
        if shown:
            parts = lesson if teaching and shown[-1] == state.met[-1] else descriptions.entry(shown[-1])
        else:
            two = " You may name two." * (state.most_methods > 1)
            parts = [("Name the method", f"Press its number or click it.{two}")]
        parts += [("The terms", descriptions.TERMS)] * self.accusing
        y = _PAGE.y
        for heading, words in parts:
            canvas.text(heading, _PAGE.x, y + 12, 22, "gold", face="title")
            y += 40 + canvas.paragraph(words, Box(_PAGE.x, y + 27, _PAGE.w, 88), 23)
        back = Box(_PAGE.x, _BOOK.bottom - 64, 230, 48)
        canvas.button("Not yet" if self.accusing else "Close", back, self.close, "Esc")
        if self.accusing:
            charge = " and ".join(self._chosen)
            box = back._replace(x=back.right + 12, w=_PAGE.w - back.w - 12)
            canvas.button(f"Accuse: {charge or '?'}", box, self.accuse, "Enter", main=True, off=not charge)

    def _draw_entry(self, canvas: Canvas, name: MethodName, number: int, box: Box, chosen: bool) -> None:
        if name not in self._stage.view.state.met:
            canvas.panel(box, None, "faint", 8)
            canvas.text("Not met yet", box.x + 44, box.cy, 21, "dim_gold")
            return
        title = METHODS[name].title
        value = "named" * (chosen and self.accusing)
        label = joined([number, title, value], ", ")
        lit = canvas.hotspot(name, box, partial(self._choose, name), label=label, value=value)
        canvas.panel(box, "gold" if chosen else "faint" if lit else "rail", "gold", 8)
        canvas.text(str(number), box.x + 16, box.cy, 22, "rail" if chosen else "muted")
        canvas.text(title, box.x + 44, box.cy, 24, "rail" if chosen else "ivory", bold=chosen, fit=box.w - 84)
        if name in _MARKS:
            signs.draw_mark(canvas, _MARKS[name], box.right - 24, box.cy, 22, "rail" if chosen else "gold")

    def _choose(self, name: MethodName) -> None:
        if not (self.accusing and self._stage.view.state.most_methods > 1):
            self._chosen = [name]
        elif name in self._chosen:
            self._chosen.remove(name)
        else:
            self._chosen = [*self._chosen[-1:], name]
        if len(self._chosen) > 1:
            self._stage.say("Two methods are named", "Both must be right. Choose one again to drop it.")
        elif name in self._chosen:
            self._stage.say(METHODS[name].title, METHODS[name].tell)
