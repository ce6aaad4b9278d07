"""The way into a room: what to play, a moment's wait, and what to do if it cannot open."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from tuxedo.engine.catalog import Listing
from tuxedo.window.drawing.rows import draw_chooser, stepped
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import FELT, Box
from tuxedo.window.input.actions import KeyBar
from tuxedo.window.input.hotspots import Press, Target
from tuxedo.window.input.keys import Key
from tuxedo.window.screens import frame
from tuxedo.window.screens.dialogs import Dialog
from tuxedo.window.screens.screen import Screen

ROUNDS = (0, 3, 5, 10, 15, 20, 30)
_WHAT_IT_IS = "This screen shows the table, and friends bet from their phones. A room has its own play money."
_GO_ON, _GO_ON_KEY = "Go on with the last room", "G"


class Wish(NamedTuple):
    table: str
    rounds: int


def length_of(rounds: int) -> str:
    return f"A tournament of {rounds} round{'s' * (rounds != 1)}" if rounds else "Open play"


class RoomChoice(Dialog):
    def __init__(
        self, tables: Sequence[Listing], last: Future[str], go_ahead: Callable[[Wish | None], None]
    ) -> None:
        """`last` describes a room that was left open, if there is one. `go_ahead` gets `None` for that."""
        super().__init__(Target("choice", "table"))
        self._tables, self._looking, self._go_ahead = tables, last, go_ahead
        self._listing, self._rounds, self._last = tables[0], 0, ""

    def update(self, seconds: float) -> bool:
        before, self._last = self._last, self._looking.result() if self._looking.done() else ""
        untouched = self._wish == Wish(self._tables[0].table.id, 0)
        if self._last != before and untouched:
            self.hotspots.focus = Target("button", _GO_ON)
        return self._last != before

    def draw(self, canvas: WindowCanvas) -> None:
        room, (game, table) = self.draw_panel(canvas, "Play with friends", 1000, 620), self._listing
        canvas.paragraph(_WHAT_IT_IS, room._replace(h=60), 23, align="centre")
        row = Box(room.x, room.y + 64, room.w, 54)
        draw_chooser(canvas, "table", "Table", table.name, row, self._step_table, 480)
        canvas.paragraph(table.blurb, Box(row.x + 14, row.bottom + 6, row.w - 28, 54), 21, "muted")
        row = row._replace(y=row.y + 116)
        length = "Run by a game master" if game.led else length_of(self._rounds)
        draw_chooser(canvas, "length", "Game", length, row, self._step_rounds, 480)
        ending = "The most money after the last round wins." if self._wish.rounds else "Stop when you like."
        canvas.text(ending, row.x + 14, row.bottom + 19, 21, "muted")
        self.draw_answers(canvas, room, "Cancel", "Open a room", self._open)
        if self._last:
            go_on = Box(room.x, room.y + 310, 440, 56)
            canvas.button(_GO_ON, go_on, self.shortcuts()[_GO_ON_KEY], _GO_ON_KEY)
            canvas.paragraph(self._last, Box(go_on.right + 20, go_on.y + 2, room.w - 460, 56), 21, "gold")

    def shortcuts(self) -> dict[str, Press]:
        return {_GO_ON_KEY: partial(self.answer, partial(self._go_ahead, None))} if self._last else {}

    def press(self, key: Key) -> bool:
        if key.name == "enter" and self.hotspots.focus and self.hotspots.focus.role == "choice":
            self._open()
            return True
        return super().press(key)

    @property
    def _wish(self) -> Wish:
        return Wish(self._listing.table.id, 0 if self._listing.game.led else self._rounds)

    def _open(self) -> None:
        self.answer(partial(self._go_ahead, self._wish))

    def _step_table(self, step: int) -> None:
        self._listing = stepped(self._tables, self._listing, step)

    def _step_rounds(self, step: int) -> None:
        self._rounds = stepped(ROUNDS, self._rounds, step)


class Opening(Screen):
    """Up for as long as the room takes to open. Given a `trouble`, it says why the room could not."""

    def __init__(self, leave: Callable[[], None], trouble: str, try_again: Press) -> None:
        super().__init__(Target("button", "Try again"))
        self._leave, self.trouble, self._try_again = leave, trouble, try_again

    def draw(self, canvas: WindowCanvas) -> None:
        canvas.behind(Opening, partial(frame.draw_page, canvas, ""))
        title = "The room cannot open" if self.trouble else "Opening the room"
        canvas.text(title, FELT.cx, 250 if self.trouble else FELT.cy, 56, "gold", "centre", "title")
        if self.trouble:
            canvas.paragraph(self.trouble, Box.around(FELT.cx, 440, 1200, 240), 32, align="centre")
            canvas.button("Try again", Box(FELT.cx + 10, 600, 280, 70), self._try_again, "Enter", main=True)
            canvas.button("Leave", Box(FELT.cx - 290, 600, 280, 70), self._leave, "Esc")

    def key_bar(self) -> KeyBar:
        return {}
