"""The chance of reaching the target, as the table shows it. It is worked out in the background."""

from concurrent.futures import Future

from tuxedo.evenings import judging
from tuxedo.evenings.run import Moment
from tuxedo.kit import Refusal
from tuxedo.window.geometry import between, eased
from tuxedo.window.play.background import WORKER

_SWING_SECONDS = 0.5


class Meter:
    def __init__(self) -> None:
        self._asked: Moment | None = None
        self._future: Future[float] | None = None
        self._from, self._swung = 0.0, 1.0
        self.chance: float | None = None
        self.change = 0.0
        """How far the last move took it."""

    @property
    def needle(self) -> float:
        return between(self._from, self.chance or 0.0, eased(self._swung))

    def update(self, moment: Moment, shown: bool, seconds: float, pace: float) -> bool:
        """Follow `moment`, but move only once the table has `shown` it. Gives whether the picture changed."""
        if moment is not self._asked:
            self._asked, self._future = moment, WORKER.submit(judging.chance, moment)
        if shown and self._future and self._future.done():
            future, self._future = self._future, None
            try:
                self._swing_to(future.result())
            except Refusal:  # A stranger's game has failed to say; the review tells why.
                self.chance = None
        if self._swung >= 1:
            return False
        self._swung += seconds / (_SWING_SECONDS * pace) if pace else 1
        return True

    def _swing_to(self, chance: float) -> None:
        self.change = 0.0 if self.chance is None else chance - self.chance
        self._from, self._swung, self.chance = self.needle, 0.0, chance
