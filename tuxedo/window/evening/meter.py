"""The chance of winning, as the table shows it. It is worked out in the background."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, NamedTuple

from tuxedo.art.palette import Ink
from tuxedo.engine.figures import likelihood
from tuxedo.evenings import judging
from tuxedo.evenings.moment import Moment
from tuxedo.kit import Refusal
from tuxedo.window.geometry import between, eased
from tuxedo.window.play.background import WORKER

_SWING_SECONDS = 0.35


class Reading(NamedTuple):
    """All that is drawn of a meter."""

    needle: float
    figure: str
    change: str
    """Such as `up 5`, from the figure that was shown before the last move."""

    @property
    def ink(self) -> Ink:
        return "win" if self.change.startswith("up") else "lose"


class Meter:
    """Holds still while cards are dealt, and swings to the new chance once that is known."""

    def __init__(self, reckon: Callable[[Any], float] = judging.chance) -> None:
        self._reckon = reckon
        self._moment: Moment | None = None
        self._future: Future[float] | None = None
        self._from, self._swung = 0.0, 1.0
        self.chance: float | None = None
        self._before: float | None = None
        """The chance before the last move."""

    @property
    def needle(self) -> float:
        return (
            between(self._from, self.chance or 0.0, eased(self._swung))
            if self._swung < 1
            else self.chance or 0.0
        )

    @property
    def reading(self) -> Reading:
        if self.chance is None:
            return Reading(0, "…", "")
        change = (
            change_in_words(self._before, self.chance)
            if self._before is not None and self._swung >= 1
            else ""
        )
        return Reading(self.needle, likelihood(self.needle, 0), change)

    def forget_change(self) -> None:
        """A new move has begun, which the last change says nothing of."""
        self._before = None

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
        self._before = self.chance
        self._from, self._swung, self.chance = self.needle, 0.0, chance


def change_in_words(before: float, after: float) -> str:
    """The difference of the two figures as they are shown. One such as `over 99%` gives only a direction."""
    was, now = (likelihood(chance, 0).removesuffix("%") for chance in (before, after))
    if was == now:
        return ""
    points = f" {abs(int(now) - int(was))}" if was.isdigit() and now.isdigit() else ""
    return ("up" if after > before else "down") + points
