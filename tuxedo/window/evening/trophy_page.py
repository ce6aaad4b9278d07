"""The trophies, held and still to win."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from tuxedo.art.palette import Ink
from tuxedo.evenings.programme import Trophy
from tuxedo.window.drawing import emblems
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box
from tuxedo.window.screens import frame
from tuxedo.window.screens.paged import Paged

_GRID = Box(24, 90, 1552, 706)
_COLUMNS, _ROWS = 3, 7
_PER_PAGE = _COLUMNS * _ROWS


class TrophyPage(Paged):
    def __init__(self, trophies: Sequence[Trophy]) -> None:
        super().__init__()
        self._trophies = trophies
        self.pages = ceil(len(trophies) / _PER_PAGE)

    def aloud(self, drawn: list[str]) -> list[str]:
        cups = [f"{name}, {'won' if held else 'not yet won'}: {how}" for name, how, held in self._on_page()]
        return [drawn[0], self.page_label * (self.pages > 1), *cups]

    def _on_page(self) -> Sequence[Trophy]:
        return self._trophies[self.page * _PER_PAGE :][:_PER_PAGE]

    def draw(self, canvas: WindowCanvas) -> None:
        title = f"Trophies: {sum(trophy.held for trophy in self._trophies)} of {len(self._trophies)}"
        canvas.behind(title, partial(frame.draw_page, canvas, title))
        wide, high = _GRID.w / _COLUMNS, _GRID.h / _ROWS
        for index, (name, description, held) in enumerate(self._on_page()):
            row, column = divmod(index, _COLUMNS)
            box = Box(_GRID.x + column * wide, _GRID.y + row * high, wide, high).inset(4)
            canvas.panel(box, "rail", "gold" if held else "faint", 10)
            emblems.draw_cup(canvas, box.x + 40, box.cy, 52, held)
            words = Box(box.x + 80, box.y + 39, box.w - 92, 50)
            ink: Ink = "gold" if held else "ivory"
            canvas.text(name, words.x, box.y + 23, 22, ink, face="title", bold=True, fit=words.w)
            canvas.paragraph(description, words, 19, "ivory" if held else "muted")
        if self.pages > 1:
            self.draw_pager(canvas)
        else:
            note = "None is won in demo, peekaboo or practice, and none for time or money spent."
            canvas.text(note, _GRID.cx, 826, 21, "muted", "centre")
