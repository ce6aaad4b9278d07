"""F8: the net against what the bets were expected to bring, then the recent rounds."""

from functools import partial
from itertools import takewhile

from tuxedo.analysis import ledger
from tuxedo.engine.figures import Figure, bank_lines, change
from tuxedo.session.session import Session
from tuxedo.storage.history import Round
from tuxedo.window.drawing.chart import draw_chart
from tuxedo.window.drawing.rows import draw_figures, figure_ink, figures_aloud
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box
from tuxedo.window.input.actions import Action
from tuxedo.window.play.background import WORKER
from tuxedo.window.screens import frame
from tuxedo.window.screens.paged import Paged

_CHART, _TOTALS = Box(40, 92, 1110, 360), Box(40, 466, 1110, 324)
_RECORDS, _BANKS = Box(1166, 92, 394, 360), Box(1166, 466, 394, 324)
_RECENT = Box(40, 92, 1520, 698)
_LATEST_FIRST = "Recent rounds, newest first"
_ON_A_PAGE = 10
_COLUMN_ENDS = (270, 370, 545, 720, 895, 1070)


class LedgerPage(Paged):
    opened_by = Action.LEDGER

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._reading = WORKER.submit(ledger.Ledger, takewhile(lambda _: self.is_open, session.rounds()))
        self._book: ledger.Ledger | None = None

    def update(self, seconds: float) -> bool:
        if self._book or not self._reading.done():
            return False
        self._book = self._reading.result()
        self._session.tell(" ".join(self._book.problems))
        self.pages = 1 + -(-len(self._book.recent) // _ON_A_PAGE)
        return True

    def draw(self, canvas: WindowCanvas) -> None:
        canvas.behind(LedgerPage, partial(frame.draw_page, canvas, "The ledger"))
        if self._book and self.page:
            self._draw_rounds(canvas, self._rounds(self._book), canvas.board(_RECENT, _LATEST_FIRST))
        else:
            self._draw_overview(canvas)
        self.draw_pager(canvas, "Older" if self.page else "Rounds")

    def aloud(self, drawn: list[str]) -> list[str]:
        """The chart is left out: it ends at the net and the expected net of all games."""
        book, catalog = self._book, self._session.catalog
        if book is None:
            return drawn[:1]
        if self.page:
            rounds = [
                f"{number}: {self._table_name(it)}{f', {it.player}' * it.demo}. {it.words}"
                for number, it in enumerate(self._rounds(book), (self.page - 1) * _ON_A_PAGE + 1)
            ]
            return [drawn[0], self.page_label, _LATEST_FIRST, *rounds]
        if not book.games:
            return [drawn[0], self._why_empty()]
        games = [
            f"{name}: " + figures_aloud(zip(ledger.COLUMNS, figures, strict=True))
            for name, figures in book.rows(catalog)
        ]
        banks = figures_aloud(bank_lines(catalog, self._session.books.banks))
        rest = (
            book.caveat(catalog),
            "Records: " + figures_aloud(book.records),
            "The house's winnings: " + banks,
        )
        return [drawn[0], self.page_label, games[-1], *(games[:-1] if games[2:] else []), *rest]

    def asides(self) -> list[str]:
        rounds = self._rounds(self._book) if self._book and self.page else []
        return [f"At {entry.when}: " + entry.piles for entry in rounds]

    def _why_empty(self) -> str:
        if self._book and self._book.problems:
            return "No round in the history could be read."
        return "The chart begins once you have played a round." if self._book else "Reading the history…"

    def _rounds(self, book: ledger.Ledger) -> list[Round]:
        return list(reversed(book.recent))[(self.page - 1) * _ON_A_PAGE :][:_ON_A_PAGE]

    def _table_name(self, entry: Round) -> str:
        listing = self._session.catalog.get(entry.table)
        return listing.table.name if listing else entry.table

    def _draw_overview(self, canvas: WindowCanvas) -> None:
        session, book = self._session, self._book
        chart = canvas.board(_CHART, "Your winnings, and what the odds expected")
        totals = canvas.board(_TOTALS, "By game")
        draw_figures(canvas, book.records if book else [], canvas.board(_RECORDS, "Records"))
        banks = bank_lines(session.catalog, session.books.banks)
        draw_figures(canvas, banks, canvas.board(_BANKS, "The house's winnings"))
        if not (book and book.games):
            canvas.text(self._why_empty(), chart.cx, chart.cy, 24, "muted", "centre")
            return
        draw_chart(canvas, book.curve, chart)
        rows = [("", [Figure(column) for column in ledger.COLUMNS]), *book.rows(session.catalog)]
        pitch = min(34, (totals.h - 34) / len(rows))
        for index, (name, figures) in enumerate(rows):
            y, size, last = totals.y + (index + 0.3) * pitch, min(20, pitch), index == len(rows) - 1
            canvas.text(name, totals.x, y, size, "gold" if last else "ivory", fit=170)
            for figure, end, start in zip(figures, _COLUMN_ENDS, (170, *_COLUMN_ENDS), strict=False):
                ink = figure_ink(figure) if index else "muted"
                canvas.text(figure.text, totals.x + end, y, size, ink, "right", fit=end - start - 8)
            if index in (0, len(rows) - 2):
                canvas.rule(Box(totals.x, y + pitch / 2, totals.w, 1), "faint")
        foot = Box(totals.x, totals.bottom - 32, totals.w, 44)
        canvas.paragraph(book.caveat(session.catalog), foot, 18, "muted")

    def _draw_rounds(self, canvas: WindowCanvas, rounds: list[Round], room: Box) -> None:
        for index, entry in enumerate(rounds):
            y = room.y + index * room.h / _ON_A_PAGE
            gain = change(entry.gain)
            canvas.rule(Box(room.x, y, room.w, 1), "faint")
            canvas.text(self._table_name(entry), room.x, y + 20, 21, "gold", fit=200)
            canvas.text(entry.when, room.x, y + 45, 18, "muted", fit=230)
            canvas.text(gain.text, room.x + 340, y + 20, 22, figure_ink(gain), "right", fit=130)
            if entry.demo:
                canvas.text(entry.player, room.x + 340, y + 45, 18, "muted", "right")
            canvas.text(entry.words, room.x + 370, y + 20, 21, fit=room.w - 370)
            canvas.text(entry.cards, room.x + 370, y + 45, 19, "muted", fit=room.w - 370)
