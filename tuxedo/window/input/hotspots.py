"""What can be clicked or focused. Each is recorded as it is drawn, so a click lands where it looks."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from tuxedo.window.geometry import Box, Point

Press = Callable[[], object]
Role = Literal["button", "spot", "chip", "key", "card", "table", "choice", "field", "picture", "control"]


class Target(NamedTuple):
    """Tells a hotspot from the others, from one frame to the next."""

    role: Role
    name: str


class Hotspot(NamedTuple):
    target: Target
    label: str
    """What it is, in words for a person."""
    pixels: Box
    press: Press
    undo: Press | None
    """The right button."""
    adjust: Callable[[int], object] | None
    """Left and Right, where they change a value and do not move the focus."""
    focusable: bool
    key: str = ""
    """The key that does the same as a click."""
    value: str = ""
    """The part of its label that the player changes."""
    drag: Callable[[Point | None], None] | None = None
    """Told where the pointer is, as shares of the width and height, until it lets go."""


class Hotspots:
    """Those of one screen, and which of them the mouse and the keyboard point at."""

    def __init__(self, focus: Target | None = None) -> None:
        self.drawn: list[Hotspot] = []
        self.hover: Target | None = None
        self.focus = focus
        self._last_focus: Target | None = None

    @property
    def focused(self) -> Hotspot | None:
        return next((spot for spot in self.drawn if spot.target == self.focus), None)

    def at(self, point: Point) -> Hotspot | None:
        return next((spot for spot in reversed(self.drawn) if spot.pixels.contains(point)), None)

    def move_focus(self, step: int) -> None:
        """Go to the next or the previous; a focus that was put away first comes back where it was."""
        targets = [spot.target for spot in self.drawn if spot.focusable]
        if self.focus in targets:
            self.focus = targets[(targets.index(self.focus) + step) % len(targets)]
        elif targets:
            self.focus = self._last_focus if self._last_focus in targets else targets[min(step, 0)]

    def move_focus_across(self, step: int) -> None:
        """Go to the nearest in the next column to the right, or to the left."""
        if self.focused is None:
            self.move_focus(step)
            return
        here = self.focused.pixels
        beyond = [
            (abs(box.cx - here.cx) // here.w, abs(box.cy - here.cy), spot.target)
            for spot in self.drawn
            if spot.focusable and (box := spot.pixels).w == here.w and (box.cx - here.cx) * step >= here.w
        ]
        if beyond:
            self.focus = min(beyond)[-1]

    def move_focus_towards(self, across: int, down: int) -> None:
        """Go to the nearest that lies wholly that way. Sideways, it must be level with the focus."""
        if self.focused is None:
            self.move_focus(across + down)
            return
        here, beyond = self.focused.pixels, []
        for spot in filter(lambda spot: spot.focusable, self.drawn):
            box = spot.pixels
            gap_x, gap_y = (
                max(box.x - here.right, here.x - box.right),
                max(box.y - here.bottom, here.y - box.bottom),
            )
            ahead, aside = (gap_x, gap_y) if across else (gap_y, gap_x)
            is_that_way = (box.cx - here.cx) * across + (box.cy - here.cy) * down > 0
            # Boxes that touch may overlap by a pixel, once they are rounded.
            if is_that_way and ahead >= -1 and (down or aside < -1):
                off_centre = abs(box.cx - here.cx) + abs(box.cy - here.cy)
                beyond.append((ahead + max(aside, 0) * here.h / here.w, off_centre, spot.target))
        if beyond:
            self.focus = min(beyond)[-1]

    def put_focus_away(self) -> None:
        self._last_focus, self.focus = self.focus or self._last_focus, None
