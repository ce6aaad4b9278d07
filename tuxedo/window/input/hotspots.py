"""What can be clicked or focused. Each is recorded as it is drawn, so a click lands where it looks."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

Action = Callable[[], object]


class Hotspot(NamedTuple):
    name: str
    rect: Rect
    press: Action
    undo: Action | None
    """The right button, or Delete."""
    adjust: Callable[[int], object] | None
    """Left and Right, where they change a value and do not move the focus."""
    focusable: bool


class Hotspots:
    def __init__(self) -> None:
        self.drawn: list[Hotspot] = []
        self.hover = ""
        self.focus = ""
        self._last_focus = ""

    def at(self, position: tuple[float, float]) -> Hotspot | None:
        return next((spot for spot in reversed(self.drawn) if spot.rect.collidepoint(position)), None)

    def named(self, name: str) -> Hotspot | None:
        return next((spot for spot in self.drawn if spot.name == name), None)

    def move_focus(self, step: int) -> None:
        """Go to the next or the previous; a focus that was put away first comes back where it was."""
        names = [spot.name for spot in self.drawn if spot.focusable]
        if self.focus in names:
            self.focus = names[(names.index(self.focus) + step) % len(names)]
        elif names:
            self.focus = self._last_focus if self._last_focus in names else names[min(step, 0)]

    def move_focus_across(self, step: int) -> None:
        """Go to the nearest in the next column to the right, or to the left."""
        here = self.named(self.focus)
        if here is None:
            self.move_focus(step)
            return
        x, y = here.rect.center
        beyond = [
            (abs(spot.rect.centerx - x) // here.rect.w, abs(spot.rect.centery - y), spot.name)
            for spot in self.drawn
            if spot.focusable and (spot.rect.centerx - x) * step >= here.rect.w and spot.rect.w == here.rect.w
        ]
        if beyond:
            self.focus = min(beyond)[-1]

    def put_focus_away(self) -> None:
        self._last_focus, self.focus = self.focus or self._last_focus, ""
