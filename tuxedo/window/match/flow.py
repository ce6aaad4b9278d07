"""Navigation for the Cup: from the lobby to its draw and its record, and from a review to the next match."""

from collections.abc import Callable

from tuxedo.evenings.attempt import Attempt
from tuxedo.evenings.cup.cups import Cups, open_grade
from tuxedo.evenings.cup.draw import GRADES, ROUNDS, read_code
from tuxedo.kit.events import Said
from tuxedo.session.session import Session
from tuxedo.window.screens.forms import Entry
from tuxedo.window.screens.lobby import Door
from tuxedo.window.screens.screen import ScreenStack


class CupFlow:
    """Its pages are imported when first opened, which keeps the solver out of the launch."""

    def __init__(
        self, session: Session, stack: ScreenStack, play: Callable[[Attempt, Said | None], None]
    ) -> None:
        self._session, self._stack, self._play, self._cups = session, stack, play, Cups(session)

    def door(self) -> Door:
        standing, record = self._cups.standing, self._cups.record
        if standing and not standing.over:
            note = f"In play: {ROUNDS[standing.wins].removeprefix('The ')}."
        else:
            note = (
                f"Grade {open_grade(record)} of {GRADES} is open."
                if record.best_grade
                else "One loss ends it."
            )
        return Door("The Cup", "P", "Beat five rivals in a row", note, self.enter)

    def enter(self, which: str = "") -> None:
        """Go on with the Cup in play, or begin one by a code or a grade."""
        with self._session.telling_refusals():
            self._cups.enter(which)
            self.show_draw()

    def show_draw(self) -> None:
        from tuxedo.window.match.cup_page import CupPage

        stack = self._stack
        stack.begin_with(None)
        with self._session.telling_refusals():
            if standing := self._cups.standing:
                stack.show(
                    CupPage(self._cups, standing, stack.show, self._play, self.enter, self._show_record)
                )

    def way_on(self) -> Entry:
        """From a match's review."""
        standing = self._cups.standing
        return Entry("The next match" if standing and not standing.over else "The Cup", "N", self.show_draw)

    def _show_record(self) -> None:
        from tuxedo.window.match.code_dialog import CodeDialog
        from tuxedo.window.match.record_page import RecordPage

        show = self._stack.show
        with self._session.telling_refusals():
            show(RecordPage(self._cups.record, self.enter, lambda: show(CodeDialog(self._enter_code))))

    def _enter_code(self, typed: str) -> None:
        self._cups.enter(read_code(typed))
        self.show_draw()
