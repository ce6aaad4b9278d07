"""Makes Ctrl-C and SIGTERM wait, so that what is in memory never parts from what is on disk."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A signal that arrives inside the block takes effect as the block ends."""
    waiting: list[int] = []
    try:
        with ExitStack() as restore:
            for number in (signal.SIGINT, signal.SIGTERM):
                if callable(handler := signal.getsignal(number)):
                    with suppress(ValueError):  # Off the main thread, which no signal interrupts.
                        signal.signal(number, lambda caught, _: waiting.append(caught))
                        restore.callback(signal.signal, number, handler)
            yield
    finally:
        if waiting:
            signal.raise_signal(waiting[0])
