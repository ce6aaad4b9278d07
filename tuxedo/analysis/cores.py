"""Other processes to work in. Ctrl-C is the parent's to answer, so they are started deaf to it."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import parent_process


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def deaf() -> Iterator[None]:
    """A process started inside ignores Ctrl-C, even while it loads."""
    if threading.current_thread() is not threading.main_thread():  # Only that one may set a handler.
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def start_worker() -> None:
    """A pool's initializer. On Windows deafness is not inherited, and anywhere the parent may be killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_the_parent, daemon=True).start()


def _leave_with_the_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
