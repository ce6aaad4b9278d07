"""What a game master adds to the layout: further bets, and objects and Fate Chips among the checks."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from tuxedo.window.kit import Box, Canvas
from tuxedo_faro.layout import FURTHER, SIDES, UPPER
from tuxedo_faro.scene.horseshoe import BOXES, PLACES
from tuxedo_faro.tabletop.house_rules import TabletopRules
from tuxedo_faro.tabletop.state import TabletopView

_MARK = 30


@cache
def boxes(house: TabletopRules) -> Mapping[str, Box]:
    placed = dict(BOXES)
    if UPPER.name in house.further_spots:
        sides = (*sorted(SIDES, key=lambda name: BOXES[name].x), UPPER.name)
        placed |= {name: Box(52 + 203 * index, 108, 195, 62) for index, name in enumerate(sides)}
    return placed | _further(house)


def draw_marks(canvas: Canvas, house: TabletopRules) -> None:
    for box in _further(house).values():
        canvas.disc(box.cx, box.cy, 15, "gold", "rail", 2)


def draw_wagers(canvas: Canvas, view: TabletopView, spots: Mapping[str, Box], named: bool) -> None:
    """Each is a tag with its owner's check, or else `named` for them, at the foot of its spot."""
    colours = {character.name: character.colour for character in view.state.characters}
    below = Counter[str]()
    for wager in view.state.wagers:
        box, name = spots[wager.spot], wager.thing or f"{wager.worth} Fate"
        name, indent = (f"{wager.who}: {name}", 11) if named else (name, 35)
        wide = min(canvas.measure(name, 20), 165 - indent)
        tag = Box.around(box.cx, box.bottom - 10 + 31 * below[wager.spot], wide + indent + 11, 30)
        below[wager.spot] += 1
        canvas.panel(tag, "rail", "gold", 15)
        if not named:
            canvas.chips(0, tag.x + 16, tag.cy - 1, 26, colours[wager.who])
        canvas.text(name, tag.x + indent, tag.cy, 20, "gold", fit=wide + 1)
        if wager.copper:
            canvas.copper(tag.right, tag.y + 2, 24)


def _further(house: TabletopRules) -> dict[str, Box]:
    """A diagonal lies on the upper card's inner corner, and a corner bet on the lower rank's outer one."""
    placed = {}
    for family in house.further_spots:
        for name, (low, high) in FURTHER.get(family, {}).items():
            on, towards = (high, low) if family == "diagonal" else (low, high)
            card, other = PLACES[on].box, PLACES[towards]
            x = card.right if other.x > card.cx else card.x
            y = card.bottom if family == "diagonal" or on < 7 else card.y
            placed[name] = Box.around(x + (6 if x < card.cx else -6), y - 4 * (y > card.cy), _MARK, _MARK)
    return placed
