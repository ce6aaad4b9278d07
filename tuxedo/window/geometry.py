"""Everything is laid out on a stage of 1600 by 900 units, whatever the window's size."""

from typing import NamedTuple

WIDTH, HEIGHT = 1600, 900
Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(x: float, y: float, w: float, h: float) -> "Box":
        return Box(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)


class Place(NamedTuple):
    """Where a card lies: its centre, its width, and its tilt in degrees clockwise."""

    x: float
    y: float
    width: float
    tilt: float = 0

    @property
    def box(self) -> Box:
        return Box.around(self.x, self.y, self.width, self.width * 1.4)


HEADER = Box(0, 0, WIDTH, 74)
FELT = Box(0, 74, WIDTH, 668)
BETTING_BAR = Box(0, 742, WIDTH, 118)
KEY_BAR = Box(0, 860, WIDTH, 40)


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def eased(share: float) -> float:
    """Quick to leave and gentle to land; clamped to 0 and 1."""
    return 1 - (1 - min(max(share, 0), 1)) ** 3
