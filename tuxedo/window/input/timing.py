"""Tells the second half of a double click or a double Enter from a new input, and repeats a held key."""

import math

from tuxedo.window.geometry import Point

_DOUBLE_SECONDS = 0.5
_DOUBLE_PIXELS = 8
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.05


class DoublePress:
    """Quick presses in one place were all aimed at whatever the first of them met."""

    def __init__(self) -> None:
        self._first_target: object = None
        self._place: Point = (0, 0)
        self._seconds_left = 0.0

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds

    def forget(self) -> None:
        self._seconds_left = 0.0

    def is_stray(self, target: object, place: Point = (0, 0)) -> bool:
        """Note a press on `target`. It is stray if it repeats a press that landed on something else."""
        if self._seconds_left <= 0 or math.dist(place, self._place) > _DOUBLE_PIXELS:
            self._first_target, self._place = target, place
        if target == self._first_target:
            self._seconds_left = _DOUBLE_SECONDS
        return target != self._first_target


class HeldKey:
    def __init__(self) -> None:
        self._wait = math.inf

    def press(self) -> None:
        self._wait = _REPEAT_AFTER

    def release(self) -> None:
        self._wait = math.inf

    def repeats(self, seconds: float) -> bool:
        self._wait -= seconds
        due = self._wait <= 0
        if due:
            self._wait = _REPEAT_EVERY
        return due
