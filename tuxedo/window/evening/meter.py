"""The chance of reaching the target, as the table shows it. It is worked out in the background."""

from concurrent.futures import Future
from contextlib import suppress

from tuxedo.evenings import judging
from tuxedo.evenings.run import Moment
from tuxedo.kit import Refusal
from tuxedo.window.evening import midway
from tuxedo.window.evening.midway import Deal, Shown
from tuxedo.window.geometry import between, eased
from tuxedo.window.play.background import WORKER

_SWING_SECONDS = 0.35


class Meter:
    def __init__(self) -> None:
        self._asked: object = None
        self._future: Future[float | None] | None = None
        self._from, self._swung = 0.0, 1.0
        self._last_exact: float | None = None
        self.chance: float | None = None
        self.is_estimate = False
        self.change = 0.0
        """How far the last move took it."""

    @property
    def needle(self) -> float:
        return between(self._from, self.chance or 0.0, eased(self._swung))

    def follow_deal(self, deal: Deal, shown: Shown) -> None:
        """While cards are coming, go by those that have been shown."""
        if shown and self._asked != shown and not self._future:
            self._asked = shown = dict(shown)
            self._future = WORKER.submit(midway.estimate, deal, shown)

    def follow(self, moment: Moment) -> None:
        """Once the table is still, go by where the evening stands."""
        if moment is not self._asked:
            self._asked, self._future = moment, WORKER.submit(judging.chance, moment)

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

    def _swing_to(self, chance: float | None) -> None:
        if chance is None:
            return
        self._from, self._swung, self.chance = self.needle, 0.0, chance
        self.is_estimate = not isinstance(self._asked, Moment)
        self.change = 0.0 if self._last_exact is None else chance - self._last_exact
        self._last_exact = self._last_exact if self.is_estimate else chance
