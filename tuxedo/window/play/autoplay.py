"""The moves that the player does not make: the demo's, fast forward's and a clock's."""

import math

from tuxedo.client.snapshot import Update
from tuxedo.kit import Offer

_BEEPS = 3
_GLANCE = 0.55
"""The seconds for which fast forward shows each round, at the middle speed."""


class Demo:
    """It takes over, and hands back, only between rounds."""

    def __init__(self) -> None:
        self.active = False
        self.reason = ""
        self.rounds = 0
        self._in_round = False
        self._wait = 0.0

    def follow(self, wanted: bool, mid_round: bool) -> bool:
        """Start or stop if the round allows, and say whether it did."""
        if wanted == self.active or (mid_round if wanted else self._in_round):
            return False
        self.active, self.reason, self._wait = wanted, "", 0.4
        return True

    def is_due(self, seconds: float, pace: float) -> bool:
        self._wait -= seconds / max(pace, 0.08)
        return self._wait <= 0

    def moved(self, update: Update) -> None:
        self._in_round = not update.ends_round
        self.rounds += not self._in_round
        self._wait = 0.9 if self._in_round else 1.5

    def stop(self) -> None:
        self.active = self._in_round = False


class FastForward:
    def __init__(self) -> None:
        self.rounds = 0
        self._shown_for = 0.0

    def is_due(self, seconds: float, pace: float) -> bool:
        self._shown_for += seconds
        return self._shown_for >= _GLANCE * pace

    def moved(self) -> None:
        self.rounds, self._shown_for = self.rounds + 1, 0.0


class Clock:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._elapsed, self.held = 0.0, False

    def left(self, offer: Offer) -> int:
        return max(0, math.ceil(offer.timer - self._elapsed))

    def run(self, offer: Offer, seconds: float) -> tuple[bool, bool]:
        """Whether the figure shown has changed, and whether that is a warning beep."""
        before = self.left(offer)
        self._elapsed += seconds
        changed = self.left(offer) != before
        return changed, changed and 0 < self.left(offer) <= _BEEPS
