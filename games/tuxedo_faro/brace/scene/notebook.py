"""The notebook of methods. It opens at each lesson, and it is where an accusation is chosen."""

from functools import partial

from tuxedo.kit import Move, joined
from tuxedo.window.kit import Box, Canvas, Key, Stage
from tuxedo_faro.brace import descriptions
from tuxedo_faro.brace.scene import signs
from tuxedo_faro.brace.scene.places import PAGE
from tuxedo_faro.sleights.methods import METHODS
from tuxedo_faro.sleights.record import NAMES, MethodName

_BOOK = PAGE._replace(h=534)
"""It leaves the turns in view."""
_WHILE_ACCUSING = _BOOK._replace(w=1052)
"""It leaves the casekeeper in view as well."""
_PICTURES = _BOOK.right - 220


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
        self._stage.say("How is he cheating?", descriptions.TERMS)

    def accuse(self) -> None:
        if self._chosen:
            self._stage.play(Move("accuse", " ".join(self._chosen)))
        else:
            self._stage.say("Name the method", "Press its number or click it. Esc goes back to the table.")

    def close(self) -> None:
        if self._stage.view.state.page:
            self._stage.play(Move("close"))
        else:
            self._stage.say("You say nothing for now", "")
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
        title = "How is he cheating?" if self.accusing else lesson_title if teaching else "Your notebook"
        book = _WHILE_ACCUSING if self.accusing else _BOOK
        page = Box(book.x + 356, book.y + 66, 660 if self.accusing else 770, book.h - 130)
        canvas.panel(book, "panel", "gold", 4, 3)
        canvas.text(title, book.cx, book.y + 36, 36, "gold", "centre", "title", fit=book.w - 40)
        shown = self._chosen or ([] if self.accusing else [state.met[-1]])
        for index, name in enumerate(NAMES):
            box = Box(book.x + 20, page.y + index * 50, 312, 45)
            self._draw_entry(canvas, name, index + 1, box, name in shown)
        if shown:
            parts = lesson if teaching and shown[-1] == state.met[-1] else descriptions.entry(shown[-1])
        else:
            two = " You may name two." * (state.most_methods > 1)
            parts = [("Name the method", f"Press its number or click it.{two}")]
        if self.accusing:  # The trick itself is in the notebook, and there is room only for its signs.
            parts = [*parts[-2:], ("What is at stake", descriptions.TERMS)]
        y = page.y
        for heading, words in parts:
            canvas.text(heading, page.x, y + 12, 22, "gold", face="title")
            y += 36 + canvas.paragraph(words, Box(page.x, y + 26, page.w, 90), 24)
        if self.accusing:
            back = Box(page.x, book.bottom - 60, 230, 46)
            canvas.button("Not yet", back, self.close, "Esc")
        else:
            _draw_pictures(canvas, shown[-1])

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
        if name in signs.OF_METHOD:
            signs.draw_mark(
                canvas, signs.OF_METHOD[name], box.right - 24, box.cy, 22, "rail" if chosen else "gold"
            )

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


def _draw_pictures(canvas: Canvas, name: MethodName) -> None:
    """A sign on the box is set beside the box without it."""
    y = _BOOK.cy
    x = _PICTURES + 96 * signs.draw_usual(canvas, name, _PICTURES - 96, y)
    signs.draw_example(canvas, name, x, y)
    if x != _PICTURES:
        canvas.text("As usual", _PICTURES - 96, y + 122, 23, "muted", "centre")
        canvas.text("The sign", x, y + 122, 23, "gold", "centre")
