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
_PAUSE = 0.03
_CANNOT_QUEUE = "OneCore"
"""Windows' own voice. New words replace those that it is saying, even with `interrupt=False`."""
_QUIET_POLLS = 5
"""OneCore also reports silence for a moment while it loads a phrase, so one poll is not enough."""
_STOPS_ONE_AT_A_TIME = "Speech Dispatcher"
"""A stop ends only the message in hand, and it goes on to the next. It never says how many are left."""
_SPARE_STOPS = 3


class Voice:
    """No call waits or raises. Prism's objects are not thread-safe, so only that thread touches them."""

    def __init__(self) -> None:
        self.trouble = ""
        """Why some words could not be spoken."""
        self._waiting: SimpleQueue[tuple[str, bool]] = SimpleQueue()
        self._words, self._interrupt = "", False
        """What the thread is about to say."""
        self._reader: Any = None
        self._reader_id: int | None = None
        self._letters_a_second = 7.0
        self._ends: list[float] = []
        """When each message since the last stop should be over, by `time.monotonic`."""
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
            self._words, self._interrupt = self._waiting.get()
            # Twice, since a reader that has been restarted answers only to a new connection.
            if not (context and any(self._try_to_speak(context) for _ in range(2))):
                self.trouble = why

    def _try_to_speak(self, context: Any) -> bool:
        try:
            self._wait_for_turn()
            if self._interrupt:
                self._stop()
            if self._interrupt or not self._reader:
                self._connect_to_best(context)
            if self._reader and self._words:
                self._reader.output(self._words, self._interrupt)  # In speech, and on a braille display.
                begins = max([time.monotonic(), *self._ends[-1:]])
                self._ends.append(begins + len(self._words) / self._letters_a_second)
        except Exception:
            self._reader, self._reader_id, self._ends = None, None, []
        return self._reader is not None

    def _wait_for_turn(self) -> None:
        """Let a voice that cannot queue finish its phrase, unless an interruption comes first."""
        must_wait, quiet = self._reader and self._reader.name == _CANNOT_QUEUE, 0
        self._gather()
        while must_wait and not self._interrupt and quiet < _QUIET_POLLS:
            time.sleep(_PAUSE)
            quiet = 0 if self._reader.speaking else quiet + 1
            self._gather()

    def _gather(self) -> None:
        """Add all that is waiting to the words in hand. An interruption drops whatever came before it."""
        while not self._waiting.empty():
            words, interrupt = self._waiting.get()
            self._words = words if interrupt else f"{self._words} {words}".strip()
            self._interrupt |= interrupt

    def _connect_to_best(self, context: Any) -> None:
        """Change to any reader that is running and that Prism ranks above the one in use.

        Unlike `create_best`, this does not load the system's voice afresh at every key.
        """
        for backend in map(context.id_of, range(context.backends_count)):
            if backend == self._reader_id:
                return
            with suppress(Exception):  # That one is not running.
                self._reader, self._reader_id = context.create(backend), backend
                # On the slow side: from 7 to 28, as the player's rate goes from 0 to 1.
                rate = self._reader.rate if self._reader.name == _STOPS_ONE_AT_A_TIME else 0
                self._letters_a_second = 7 * 4**rate
                return

    def _stop(self) -> None:
        """Silence the reader, and all that it has queued."""
        ends, self._ends, now = self._ends, [], time.monotonic()
        stops = min(len(ends), 1)
        if ends and self._reader.name == _STOPS_ONE_AT_A_TIME:
            stops = min(len(ends), _SPARE_STOPS + sum(end > now for end in ends))
        with suppress(NotImplementedError):  # VoiceOver cannot be stopped but by new words.
            for _ in range(stops):
                self._reader.stop()
                time.sleep(_PAUSE * (stops > 1))  # Stops that come together count as one.


@cache
def the_voice() -> Voice:
    """One for the process, since a system voice that is let go breaks off in mid-word."""
    return Voice()
