"""The teacher's controls, in a class. Each sends the line that the teacher could type."""

from collections.abc import Callable, Sequence
from functools import partial

from tuxedo.web.publisher import ClassFrame
from tuxedo.window.room.controls import Controls
from tuxedo.window.screens.dialogs import Question
from tuxedo.window.screens.forms import Entry, Menu

_IN_A_LIST = 40


class ClassControls(Controls):
    _link_title = "The host's link"

    @property
    def frame(self) -> ClassFrame:
        assert isinstance(self._link.frame, ClassFrame)
        return self._link.frame

    def main(self) -> Entry:
        """What the teacher is likeliest to want."""
        now = self.frame.overview
        if now.phase == "gathering":
            return Entry("Start", "S", partial(self.send, "start"))
        if not now.lesson:
            return Entry("Show the lesson", "S", partial(self.send, "lesson"))
        return self._next() if now.next_name else Entry("Close the room", "C", self.ask_to_leave)

    def switches(self) -> list[Entry]:
        now = self.frame.overview
        names = (
            ("Hide names", "names off", "Names are hidden")
            if now.shows_names
            else ("Show names", "names on", "Names are shown")
        )
        hints = (
            ("Stop hints", "hints off", "Hints are off")
            if now.hints
            else ("Allow hints", "hints on", "Hints are allowed. Taking one costs the stars.")
        )
        return [
            *[Entry("Show progress", "P", partial(self.send, "progress"))] * bool(now.lesson),
            Entry(names[0], "N", partial(self.send, *names[1:])),
            Entry(hints[0], "I", partial(self.send, *hints[1:])),
        ]

    def offer(self, toggle_invitation: Callable[[], None]) -> None:
        frame, now = self.frame, self.frame.overview
        lock = ("unlock", "The room is open") if frame.locked else ("lock", "The room is locked")
        entries = [
            (not now.lesson, self.main()),
            (now.next_name and now.phase != "gathering", self._next()),
            *((True, entry) for entry in self.switches()),
            (frame.names, Entry("Put a guest out", "K", partial(self._kick, frame.names))),
            (True, Entry(f"{lock[0].title()} the room", "L", partial(self.send, *lock))),
            (now.phase != "gathering", Entry("Large or small QR code", "Q", toggle_invitation)),
            (True, Entry("The host's link", "H", self.offer_links)),
            (True, Entry("Leave or close the room", "X", self.ask_to_leave)),
        ]
        self._show(Menu("The teacher's controls", [entry for wanted, entry in entries if wanted]))

    def _next(self) -> Entry:
        """It always asks, since the lesson can come up just as a key is pressed, and there is no way back."""
        now = self.frame.overview
        left = sum(not pupil.finished for pupil in now.pupils)
        warning = f"{left} {'has' if left == 1 else 'have'} not finished. " * bool(left)
        warning += f"{now.name} ends for everybody, and its results are kept."
        ask = partial(Question, f"Go on to {now.next_name}?", warning, "Go on", partial(self.send, "next"))
        return Entry("Next evening", "E", lambda: self._show(ask()))

    def _kick(self, guests: Sequence[str]) -> None:
        lists = [guests[at : at + _IN_A_LIST] for at in range(0, len(guests), _IN_A_LIST)]
        if len(lists) == 1:
            super()._kick(guests)
        else:
            ranges = [(f"{it[0][:12]} to {it[-1][:12]}", partial(self._kick, it)) for it in lists]
            self._choose("Put whom out?", ranges)
