"""F5: the instructions of a game or of the lab, followed by the house's own."""

from functools import partial
from pathlib import Path

from tuxedo.window.drawing import markdown
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box
from tuxedo.window.input.actions import EVERYWHERE, Action
from tuxedo.window.screens import frame
from tuxedo.window.screens.paged import Paged

_TITLE = "How to play"
_SHEET = Box(50, 96, 1500, 694)
_COLUMN = Box(96, 116, 660, 656)
_PITCH = 748


class Instructions(Paged):
    opened_by = Action.RULES

    def __init__(self, first: str = "") -> None:
        super().__init__()
        keys = "\n".join(f"| {action.cap} | {action.help} |" for action in EVERYWHERE)
        house = Path(__file__).with_name("house.md").read_text(encoding="utf-8").format(keys=keys)
        general, heading, keys = house.partition("## Keys")  # Their table gets a page to itself.
        self._texts = list(filter(None, [first, general, heading + keys]))
        self._columns: list[list[markdown.TextLine]] = []
        self._laid_out_at_scale = 0.0

    def draw(self, canvas: WindowCanvas) -> None:
        canvas.behind(Instructions, partial(self._draw_sheet, canvas))
        for side, column in enumerate(self._shown_columns()):
            x, y = _COLUMN.x + side * _PITCH, _COLUMN.y
            for line in column:
                for text, offset, bold, ink in line.spans:
                    room = _COLUMN.w - offset + 12
                    if line.heading:
                        canvas.text(text, x, y + 24, 28, ink, face="title", fit=room)
                    else:
                        canvas.text(text, x + offset, y + 15, markdown.SIZE, ink, bold=bold, fit=room)
                y += line.height
                if line.ruled:
                    canvas.rule(Box(x, y - 1, _COLUMN.w, 1), "faint")
        self.draw_pager(canvas)

    def aloud(self, drawn: list[str]) -> list[str]:
        return [_TITLE, self.page_label, *(line.aloud for column in self._shown_columns() for line in column)]

    def _shown_columns(self) -> list[list[markdown.TextLine]]:
        return self._columns[2 * self.page : 2 * self.page + 2]

    def prepare(self, canvas: WindowCanvas) -> None:
        if self._laid_out_at_scale == canvas.scale:
            return
        measure = partial(canvas.measure, size=markdown.SIZE)
        self._columns = []
        for text in self._texts:
            self._columns += [[]] * (len(self._columns) % 2)  # Each text begins a page.
            self._columns += markdown.columns(text, _COLUMN.w, _COLUMN.h, measure)
        self._laid_out_at_scale, self.pages = canvas.scale, (len(self._columns) + 1) // 2
        self.page = min(self.page, self.pages - 1)

    def _draw_sheet(self, canvas: WindowCanvas) -> None:
        frame.draw_page(canvas, _TITLE)
        canvas.panel(_SHEET, "rail", "dim_gold", 12)
        canvas.rule(Box(_SHEET.cx, _SHEET.y + 30, 1, _SHEET.h - 60), "faint")
