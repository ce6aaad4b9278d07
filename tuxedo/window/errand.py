"""Slow work done off the main thread, so that no frame waits for it."""

from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

from tuxedo.kit import Refusal

T = TypeVar("T")
ERRAND = "errand"


class Errand(Generic[T]):
    """Starts at once. Once `done`, it has a `result` or else the `refusal`'s sentence."""

    def __init__(self, work: Callable[[], T]) -> None:
        self.result: T | None = None
        self.refusal = ""
        self._thread = Thread(target=self._run, args=(work,), name=ERRAND, daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self.result = work()
        except Refusal as refusal:
            self.refusal = str(refusal)
