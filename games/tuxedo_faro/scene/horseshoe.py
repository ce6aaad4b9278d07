"""Where each spot of the faro layout lies."""

from typing import NamedTuple

from tuxedo.window.kit import Box, Place
from tuxedo_faro.layout import BOTTOM_ROW, CALL, COVERS, TOP_ROW

FRAME = Box(24, 86, 1026, 644)
CARD = 102


class Horseshoe(NamedTuple):
    """The thirteen cards in two rows, with the seven at their end."""

    left: float
    top: float
    bottom: float
    """These three are the centres of the first column and of the two rows."""
    pitch: float
    card: float
    mark: float
    """How thick the spot for a bet on several ranks is."""

    def places(self) -> dict[int, Place]:
        return {rank: self._place(rank) for rank in range(1, 14)}

    def boxes(self) -> dict[str, Box]:
        return dict(sorted(((name, self._box(ranks)) for name, ranks in COVERS.items()), key=_reading_order))

    def _place(self, rank: int) -> Place:
        for row, y in ((TOP_ROW, self.top), (BOTTOM_ROW, self.bottom)):
            if rank in row:
                return Place(self.left + row.index(rank) * self.pitch, y, self.card)
        return Place(self.left + 6 * self.pitch + 0.45 * self.mark, (self.top + self.bottom) / 2, self.card)

    def _box(self, ranks: tuple[int, ...]) -> Box:
        seven, mark = self._place(7), self.mark
        long, square = 1.6 * mark, 1.4 * mark
        if len(ranks) == 1:
            return self._place(ranks[0]).box
        if ranks == (6, 7, 8):
            return Box.around(seven.box.x - 0.775 * mark, seven.y, mark, mark)
        if len(ranks) == 3:
            centre = self._place(ranks[1])
            outside = centre.box.h / 2 + 0.665 * mark
            return Box.around(
                centre.x, centre.y + (outside if centre.y == self.bottom else -outside), long, mark
            )
        x, y = (sum(self._place(rank)[axis] for rank in ranks) / len(ranks) for axis in (0, 1))
        if 7 in ranks:
            return Box.around(x, y + (y - seven.y) * 0.5, mark, square)
        if y != seven.y:
            return Box.around(x, y, mark, long)
        return Box.around(
            x, y, long if len(ranks) == 2 else square, min(square, self.bottom - self.top - seven.box.h)
        )


def _reading_order(entry: tuple[str, Box]) -> tuple[bool, float, float]:
    name, box = entry
    return len(COVERS[name]) > 1, box.cy, box.cx


_FULL_SIZE = Horseshoe(left=104, top=306, bottom=526, pitch=140, card=CARD, mark=40)
PLACES = _FULL_SIZE.places()
BOXES = {
    "odd": Box(52, 108, 236, 62),
    "high": Box(304, 108, 300, 62),
    "red": Box(620, 108, 236, 62),
    CALL: Box(896, 512, 134, 128),
    **_FULL_SIZE.boxes(),
}
