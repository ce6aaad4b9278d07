"""The window's end of a room: frames come in and lines go out, and nothing waits for the room's thread."""

from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any

from tuxedo.kit import Refusal
from tuxedo.web.hosting import Hosting
from tuxedo.web.publisher import ClassFrame, Frame


class RoomLink:
    def __init__(self, hosting: Hosting) -> None:
        self.hosting, self.invitation = hosting, hosting.invitation
        self._frames: SimpleQueue[Frame | ClassFrame] = SimpleQueue()
        self._asked: list[tuple[Future[Any], Callable[[str], None]]] = []
        self.frame: Frame | ClassFrame | None = None
        """The last that was taken."""
        self._owes_release = False
        hosting.watch(self._frames.put)

    @property
    def is_idle(self) -> bool:
        """Whether every frame so far has been shown, and every command answered."""
        return self._frames.empty() and not (self._asked or self._owes_release)

    def take(self) -> Frame | ClassFrame | None:
        """The next frame, if one has come. Asking for it says that the last has been shown."""
        if self._owes_release:
            self.hosting.shown()
        frame = None if self._frames.empty() else self._frames.get()
        self.frame, self._owes_release = frame or self.frame, isinstance(frame, Frame) and frame.held
        return frame

    def send(self, line: str, answered: Callable[[str], None], from_seat: bool = False) -> None:
        """`answered` is later given the reason if the line was refused, and otherwise an empty string."""
        stamp = self.frame.overview.stamp if isinstance(self.frame, Frame) else 0
        self._asked.append((self.hosting.command(line, stamp, from_seat), answered))

    def sit(self, name: str, answered: Callable[[str], None]) -> None:
        self._asked.append((self.hosting.sit(name), answered))

    def deliver(self) -> bool:
        """Pass on the answers that have come, and say whether there were any."""
        done = [asked for asked in self._asked if asked[0].done()]
        self._asked = [asked for asked in self._asked if asked not in done]
        for future, answered in done:
            answered(_refusal_in(future))
        return bool(done)


def _refusal_in(future: Future[Any]) -> str:
    if future.cancelled():
        return "The room has closed."
    try:
        return str(future.result().get("error", ""))
    except Refusal as refusal:
        return str(refusal)
