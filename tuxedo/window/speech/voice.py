"""The player's screen reader, or else the system's voice, reached through Prism on a thread of its own."""

import time
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from threading import Thread
from typing import Any

NOT_INSTALLED = 'Speech is not installed. In Tuxedo\'s folder, run: pip install ".[speech]"'
NO_READER = (
    "Nothing answers to speak for Tuxedo. Start your screen reader; on Linux, install speech-dispatcher."
)
BROKEN = "The speech library, prismatoid, is installed but cannot start:"
_MOST_STOPS, _BETWEEN_STOPS = 3, 0.03


class Voice:
    """No call waits or raises. Prism's objects are not thread-safe, so only that thread touches them."""

    def __init__(self) -> None:
        self.trouble = ""
        """Why some words could not be spoken."""
        self._waiting: SimpleQueue[tuple[str, bool]] = SimpleQueue()
        self._reader: Any = None
        self._queued = 0
        # A daemon, so that a reader that hangs cannot keep Tuxedo from leaving.
        Thread(target=self._run, name="speech", daemon=True).start()

    def say(self, words: str, interrupt: bool) -> None:
        """After what is being said, or in its place. To `interrupt` with no words is to fall silent."""
        self._waiting.put((words, interrupt))

    def _run(self) -> None:
        try:
            import prism

            context, why = prism.Context(), NO_READER
        except Exception as error:
            context, why = None, NOT_INSTALLED if type(error) is ModuleNotFoundError else f"{BROKEN} {error}"
        while True:
            words, interrupt = self._next()
            # Twice, since a reader that has been restarted answers only to a new connection.
            if not (context and any(self._spoke(context, words, interrupt) for _ in range(2))):
                self.trouble = why

    def _next(self) -> tuple[str, bool]:
        """All that is waiting, less what a later interruption has made stale."""
        words, interrupt = self._waiting.get()
        while not self._waiting.empty():
            more, cuts = self._waiting.get()
            words, interrupt = more if cuts else f"{words} {more}".strip(), interrupt or cuts
        return words, interrupt

    def _spoke(self, context: Any, words: str, interrupt: bool) -> bool:
        try:
            self._reader = self._reader or context.create_best()
            if interrupt:
                self._stop()
            if words:
                self._reader.output(words, interrupt)  # In speech, and on a braille display.
                self._queued += 1
        except Exception:
            self._reader = None
        return self._reader is not None

    def _stop(self) -> None:
        """Speech Dispatcher stops only the message in hand, and then goes on to the next in its queue."""
        stops, self._queued = min(self._queued, _MOST_STOPS), 0
        with suppress(NotImplementedError):  # VoiceOver cannot be stopped but by new words.
            for later in range(stops):
                time.sleep(_BETWEEN_STOPS * bool(later))
                self._reader.stop()


@cache
def the_voice() -> Voice:
    """One for the process, since a system voice that is let go breaks off in mid-word."""
    return Voice()
