"""The summary on leaving."""

from collections.abc import Callable

from tuxedo.engine.figures import Labelled, bank_lines
from tuxedo.kit import money
from tuxedo.session.session import Session
from tuxedo.window.drawing.rows import draw_figures, figure_ink, figures_aloud
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box
from tuxedo.window.input.hotspots import Press, Target
from tuxedo.window.screens.dialogs import Dialog

_SAVED = "Your pot, your bets and the cards at every table are saved for next time."


class Farewell(Dialog):
    def __init__(self, session: Session, leave: Callable[[], None]) -> None:
        super().__init__(Target("button", "Quit"))
        self._session, self._leave = session, leave

    def draw(self, canvas: WindowCanvas) -> None:
        session = self._session
        room = self.draw_panel(canvas, "Good night", 1060, 680)
        outcome, best = session.visit.outcome, session.visit.best_moment
        ink = figure_ink(outcome)
        canvas.text(outcome.text, room.cx, room.y + 10, 34, ink, "centre", bold=True, fit=room.w)
        if best:
            canvas.text(f"Your best moment: {best}", room.cx, room.y + 52, 23, "gold", "centre", fit=room.w)
        room = room._replace(y=room.y + 80, h=room.h - 80)
        for index, (title, lines) in enumerate(self._columns().items()):
            box = Box(room.x + index * (room.w / 2 + 10), room.y, room.w / 2 - 10, 320)
            draw_figures(canvas, lines, canvas.board(box, title), 23)
        kept = _SAVED if session.store else "This was practice, so nothing is saved."
        canvas.text(kept, room.cx, room.y + 354, 21, "muted", "centre")
        self.draw_answers(canvas, room, "Stay", "Quit", self._leave)

    def aloud(self, drawn: list[str]) -> list[str]:
        title, outcome, *_, kept = drawn
        best, pot = self._session.visit.best_moment, money(self._session.books.pot)
        return [title, outcome, best and "Your best moment: " + best, f"Pot {pot}", kept]

    def asides(self) -> list[str]:
        return [f"{title}: " + figures_aloud(lines) for title, lines in self._columns().items()]

    def _columns(self) -> dict[str, Labelled]:
        session = self._session
        return {
            "This visit": session.visit.lines(session.books),
            "The house's winnings, all visits": bank_lines(session.catalog, session.books.banks),
        }

    def shortcuts(self) -> dict[str, Press]:
        return {"S": self.close}
