"""The summary on leaving."""

from tuxedo.engine.figures import bank_lines
from tuxedo.session import summary
from tuxedo.window.drawing.geometry import Box
from tuxedo.window.drawing.rows import draw_figures
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.input.keys import Key
from tuxedo.window.screens.dialogs import Dialog


class Farewell(Dialog):
    focus = "button:Leave"

    def draw(self, canvas: WindowCanvas) -> None:
        session = self.app.session
        room = self.draw_panel(canvas, "Good night", 1060, 600)
        columns = {
            "Your evening": summary.visit_lines(session),
            "The house banks": bank_lines(session.catalog, session.books.banks),
        }
        for index, (title, lines) in enumerate(columns.items()):
            box = Box(room.x + index * (room.w / 2 + 10), room.y, room.w / 2 - 10, 320)
            draw_figures(canvas, lines, canvas.board(box, title), 23)
        kept = (
            "Your pot and your tables are saved as they stand."
            if session.store
            else "A practice pot is not kept."
        )
        canvas.text(kept, room.cx, room.y + 354, 21, "muted", "centre")
        canvas.button("Stay", Box(room.cx - 250, room.bottom - 68, 240, 66), self.close, "S")
        canvas.button("Leave", Box(room.cx + 10, room.bottom - 68, 240, 66), self._leave, "Enter", main=True)

    def press(self, key: Key) -> bool:
        if key.name == "S":
            self.close()
        elif key.name == "escape":
            self._leave()
        return key.name in ("S", "escape")

    def _leave(self) -> None:
        self.app.running = False
