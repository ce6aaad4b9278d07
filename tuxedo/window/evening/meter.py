"""The chance of winning, as the table shows it. It is worked out in the background."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from tuxedo.evenings import judging
from tuxedo.evenings.moment import Moment
from tuxedo.kit import Refusal
from tuxedo.window.geometry import between, eased
from tuxedo.window.play.background import WORKER

_SWING_SECONDS = 0.35


class Meter:
    """Holds still while cards are dealt, and swings to the new chance once that is known."""

    def __init__(self, reckon: Callable[[Any], float] = judging.chance) -> None:
        self._reckon = reckon
        self._moment: Moment | None = None
        self._future: Future[float] | None = None
        self._from, self._swung = 0.0, 1.0
        self.chance: float | None = None
        self.change = 0.0
        """How far the last move took it."""

    @property
    def needle(self) -> float:
        return between(self._from, self.chance or 0.0, eased(self._swung))

    def follow(self, moment: Moment) -> None:
        """Ask for the chance at this moment, unless it has been asked for already."""
        if moment is not self._moment:
            self._moment, self._future = moment, WORKER.submit(self._reckon, moment)

    def update(self, seconds: float, pace: float) -> bool:
        """Gives whether the picture changed."""
        if self._future and self._future.done():
            future, self._future = self._future, None
            with suppress(Refusal):  # A stranger's game has failed to say; the review tells why.
                self._swing_to(future.result())
        if self._swung >= 1:
            return False
        self._swung += seconds / (_SWING_SECONDS * pace) if pace else 1
        return True

    def _swing_to(self, chance: float) -> None:
        self.change = 0.0 if self.chance is None else chance - self.chance
        self._from, self._swung, self.chance = self.needle, 0.0, chance
