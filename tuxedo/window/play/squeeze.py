"""The squeeze: a face-down card is bent back, by the pointer or a held key, until it turns."""

import math

from tuxedo.window.geometry import Point

_ASPECT = 1.4
_TURNS_AT = 0.66
"""How much of the card may be bent back."""
_ROWS = (0.29, 0.45, 0.6, _TURNS_AT + 0.01)
"""A held key pauses at each of these, as each row of pips comes into view."""
_ROW_SECONDS = 0.5
_WAIT_SECONDS = 3.5
_TAP_SECONDS = 0.15


class Squeeze:
    """Points are on a card of width 1, measured from its centre."""

    def __init__(self, at_once: bool = False) -> None:
        self.grip: Point = (0.0, _ASPECT / 2)
        """The corner, or the middle of the edge, that is being lifted."""
        self.tip = self.grip
        """Where it has been pulled to."""
        self.done = False
        self.touched = at_once
        self._held_for: float | None = None
        self._taken_at: Point | None = None
        self._rows, self._idle = 0.0, _WAIT_SECONDS * at_once

    @property
    def depth(self) -> float:
        """How much of the card is bent back, from 0 to 1."""
        across, down = self.tip[0] - self.grip[0], self.tip[1] - self.grip[1]
        pull = math.hypot(across, down)
        if not pull:
            return 0.0
        reach = (abs(across) + _ASPECT * abs(down)) / pull
        fold = ((self.grip[0] + self.tip[0]) * across + (self.grip[1] + self.tip[1]) * down) / (2 * pull)
        return fold / reach + 0.5

    def update(self, seconds: float, pace: float) -> None:
        """Left alone for a while, the card squeezes itself."""
        if self._taken_at:
            return
        if self._held_for is not None:
            self._held_for += seconds
            self._bend_by_rows(seconds / pace)
            return
        self._idle += seconds / pace
        if self._idle > _WAIT_SECONDS:
            self._bend_by_rows(2.5 * seconds / pace)

    def hold(self) -> None:
        self._held_for, self.touched = 0.0, True

    def release(self) -> bool:
        """Gives whether the key was only tapped."""
        tapped = self._held_for is not None and self._held_for < _TAP_SECONDS
        self._held_for, self._idle = None, 0.0
        return tapped

    def drag(self, shares: Point | None) -> None:
        """The pointer, as shares of the card's width and height; `None` when it lets go."""
        self.touched, self._idle, self._rows = True, 0.0, 0.0
        if shares is None:
            self.done |= self.depth < 0.05  # A plain click.
            self._taken_at, self.tip = None, self.grip
            return
        x, y = shares[0] - 0.5, (shares[1] - 0.5) * _ASPECT
        if self._taken_at is None:
            side, end = (0 if abs(share - 0.5) < 1 / 6 else math.copysign(1, share - 0.5) for share in shares)
            self._taken_at, self.grip = (x, y), (side / 2, (end if side or end else 1) * _ASPECT / 2)
        # Twice the pointer's travel keeps the fold itself under the pointer.
        across, down = 2 * (x - self._taken_at[0]), 2 * (y - self._taken_at[1])
        across, down = (
            0.0 if pull * start > 0 else pull for pull, start in zip((across, down), self.grip, strict=True)
        )
        if not all(self.grip):  # An edge lifts straight.
            across, down = across * bool(self.grip[0]), down * bool(self.grip[1])
        self.tip = self.grip[0] + across, self.grip[1] + down
        self.done |= self.depth >= _TURNS_AT

    def _bend_by_rows(self, seconds: float) -> None:
        self._rows += seconds / _ROW_SECONDS
        row = min(int(self._rows), len(_ROWS) - 1)
        start, share = _ROWS[row - 1] if row else 0.0, min((self._rows - row) * 2, 1)
        self.grip = 0.0, _ASPECT / 2
        self.tip = 0.0, self.grip[1] - 2 * _ASPECT * (start + (_ROWS[row] - start) * share)
        self.done |= self.depth >= _TURNS_AT
