"""One step in from the lobby: every table of one game, each described."""

from collections.abc import Callable
from functools import partial

from tuxedo.engine.catalog import Listing
from tuxedo.session.session import Session
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box
from tuxedo.window.input.hotspots import Target
from tuxedo.window.input.keys import Key
from tuxedo.window.screens import frame, lobby
from tuxedo.window.screens.paged import Paged

_POSTER = Box(24, 96, 298, 696)
_ROWS = _POSTER._replace(x=338, w=1238)
_ON_A_PAGE = 7
_NAME_WIDTH = 300


class TableList(Paged):
    def __init__(self, session: Session, family: lobby.Family, sit: Callable[[str], None]) -> None:
        ids = [listing.table.id for listing in family]
        here = ids.index(session.books.table) if session.books.table in ids else 0
        super().__init__(Target("table", ids[here]))
        self._session, self._family, self._sit = session, family, sit
        self.page, self.pages = here // _ON_A_PAGE, -(-len(family) // _ON_A_PAGE)

    def press(self, key: Key) -> bool:
        shown = self._shown()
        if key.is_digit and 1 <= int(key.name) <= len(shown):
            self._sit(shown[int(key.name) - 1].table.id)
            return True
        return key.name not in ("up", "down", "space") and super().press(key)

    def draw(self, canvas: WindowCanvas) -> None:
        canvas.behind(self, partial(self._draw_backdrop, canvas))
        pitch = min(142, (_ROWS.h + 10) / min(len(self._family), _ON_A_PAGE))
        for index, listing in enumerate(self._shown()):
            box = _ROWS._replace(y=_ROWS.y + index * pitch, h=pitch - 10)
            self._draw_row(canvas, str(index + 1), listing, box)
        if self.pages > 1:
            self.draw_pager(canvas)
        else:
            how = "Press a table's number, or choose it with Up, Down and Enter."
            canvas.text(how, _ROWS.cx, 826, 21, "muted", "centre")

    def _shown(self) -> lobby.Family:
        return self._family[self.page * _ON_A_PAGE :][:_ON_A_PAGE]

    def _draw_backdrop(self, canvas: WindowCanvas) -> None:
        frame.draw_page(canvas, "Choose a table")
        lobby.draw_art(canvas, self._family[0].game, _POSTER)
        canvas.panel(_POSTER, None, "gold", 4)

    def _draw_row(self, canvas: WindowCanvas, key: str, listing: Listing, box: Box) -> None:
        table, waiting = listing.table, lobby.bets_waiting(self._session, [listing])
        sit = partial(self._sit, table.id)
        lit = canvas.hotspot(table.id, box, sit, radius=4, label=table.name, role="table", key=key)
        canvas.panel(box, "faint" if lit else "rail", "dim_gold", 4)
        lobby.draw_key(canvas, key, box.x + 32, box.cy, 38)
        x, room = box.x + 64, _NAME_WIDTH - 76
        canvas.text(table.name, x, box.cy - 13 * bool(waiting), 26, "gold", face="title", bold=True, fit=room)
        if waiting:
            canvas.text(waiting, x, box.cy + 19, 19, fit=room)
        words = Box(box.x + _NAME_WIDTH, box.cy - 12, box.w - _NAME_WIDTH - 14, box.h / 2 + 10)
        canvas.text(table.blurb, words.x, box.cy - 26 * bool(table.about), 22, fit=words.w)
        canvas.paragraph(table.about, words, 20, "ivory" if lit else "muted")
