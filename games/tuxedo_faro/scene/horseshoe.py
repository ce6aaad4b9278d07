"""Where each spot of the faro layout lies."""

from tuxedo.window.kit import Box, Place
from tuxedo_faro.layout import BOTTOM_ROW, CALL, COVERS, TOP_ROW

FRAME = Box(24, 86, 1026, 644)
CARD = 102
_LEFT, _PITCH = 104, 140
_TOP, _MIDDLE, _BOTTOM = 306, 416, 526
_OUTSIDE = 98
_MARK = 40


def _place(rank: int) -> Place:
    if rank in TOP_ROW:
        return Place(_LEFT + TOP_ROW.index(rank) * _PITCH, _TOP, CARD)
    if rank in BOTTOM_ROW:
        return Place(_LEFT + BOTTOM_ROW.index(rank) * _PITCH, _BOTTOM, CARD)
    return Place(_LEFT + 6 * _PITCH + 18, _MIDDLE, CARD)


PLACES = {rank: _place(rank) for rank in range(1, 14)}


def _box(ranks: tuple[int, ...]) -> Box:
    if len(ranks) == 1:
        return PLACES[ranks[0]].box
    if ranks == (6, 7, 8):
        return Box.around(PLACES[7].x - 82, _MIDDLE, _MARK, _MARK)
    if len(ranks) == 3:
        centre = PLACES[ranks[1]]
        return Box.around(centre.x, centre.y + (_OUTSIDE if centre.y == _BOTTOM else -_OUTSIDE), 64, _MARK)
    x, y = (sum(PLACES[rank][axis] for rank in ranks) / len(ranks) for axis in (0, 1))
    if 7 in ranks:
        return Box.around(x, y + (y - _MIDDLE) * 0.5, _MARK, 56)
    if y != _MIDDLE:
        return Box.around(x, y, _MARK, 64)
    return Box.around(x, y, 64 if len(ranks) == 2 else 56, 56)


def _reading_order(entry: tuple[str, Box]) -> tuple[bool, float, float]:
    name, box = entry
    return len(COVERS[name]) > 1, box.cy, box.cx


BOXES = {
    "odd": Box(52, 108, 236, 62),
    "high": Box(304, 108, 300, 62),
    "red": Box(620, 108, 236, 62),
    CALL: Box(896, 512, 134, 128),
    **dict(sorted(((name, _box(ranks)) for name, ranks in COVERS.items()), key=_reading_order)),
}
