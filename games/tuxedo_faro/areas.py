"""The horseshoe as a guest's phone shows it."""

from functools import lru_cache

from tuxedo.kit import Area, Card, Hand
from tuxedo_faro.layout import BOTTOM_ROW, CALL, COVERS, TOP_ROW

HANDS = Hand("loser", "Loses"), Hand("winner", "Wins")

_TOP, _MIDDLE, _BOTTOM = 19, 29, 39
_OUTSIDE = 9
"""From a card's centre to the bet on it and both its neighbours."""
_CENTRES = {
    **{rank: (5 + 10 * column, _TOP) for column, rank in enumerate(TOP_ROW)},
    **{rank: (5 + 10 * column, _BOTTOM) for column, rank in enumerate(BOTTOM_ROW)},
    7: (66.5, _MIDDLE),
}
_SIDES = Area.row({"odd": "copper: Even", "high": "copper: Low", "red": "copper: Black"}, high=7.4, wide=71)
_CALL = Area(CALL, 61.5, 41, 9.5, 9.5, offer=CALL)


@lru_cache(maxsize=8)
def horseshoe(left: tuple[int, ...] = ()) -> tuple[Area, ...]:
    """`left` is how many of each rank are in the box, for a player who may know."""
    areas = [_area(name, ranks, left) for name, ranks in COVERS.items()]
    return (*_SIDES, *sorted(areas, key=lambda area: area.minor), _CALL)


def _area(name: str, ranks: tuple[int, ...], left: tuple[int, ...]) -> Area:
    x, y = (sum(_CENTRES[rank][axis] for rank in ranks) / len(ranks) for axis in (0, 1))
    if len(ranks) == 1:
        card = _around(name, x, y, 9, 15)._replace(card=Card(ranks[0], "S"))
        if not left:
            return card
        count = left[ranks[0] - 1]
        return card._replace(note=f"{count} left" if count else "dead", spent=not count)
    if ranks == (6, 7, 8):
        return _around(name, 60.3, _MIDDLE, 5.4, 8, minor=True)
    if len(ranks) == 3:
        x, y = _CENTRES[ranks[1]]
        return _around(name, x, y + (_OUTSIDE if y == _BOTTOM else -_OUTSIDE), 9.8, 5.2, minor=True)
    if 7 in ranks:
        return _around(name, 62, y + (y - _MIDDLE) * 0.55, 7, 7, minor=True)
    return _around(name, x, y, 5 if y == _MIDDLE else 7, 8, minor=True)


def _around(name: str, x: float, y: float, wide: float, high: float, minor: bool = False) -> Area:
    return Area(name, x - wide / 2, y - high / 2, wide, high, minor=minor)
