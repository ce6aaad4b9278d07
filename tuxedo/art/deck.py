"""The deck's faces and backs, on a grid of 100 by 140. `width` is the pixels that a card will fill."""

from typing import NamedTuple

from tuxedo.art.courts import figure
from tuxedo.art.emblems import bow_tie_markup
from tuxedo.art.markup import circle, mirrored, path, pip, placed, plate, polar, stroke
from tuxedo.art.palette import Look, colour, darker, lighter, mix, tone
from tuxedo.kit.cards import Card

VIEW = (100, 140)
_CORNER = 7
# The back, the ground behind a court figure and the tint of the face, in the order of CARD_COLOURS.
_BACKS = ("#1b2a52", "#7a1626", "#0f4d36", "#4b2263", "#0d5560", "#17181c")
_GROUNDS = ("#ebdaa9", "#f2c9c0", "#c8e0ba", "#dcc8ea", "#b9dfe0", "#d2d2d0")
_STOCKS = ("#faf5e6", "#fdeae4", "#e9f5e0", "#f2e9f8", "#e0f3f4", "#ececea")
_MONO_STOCKS = ("#fbe9c0", "#f0d391", "#fff3d6", "#eacb86", "#f6dfaa", "#e4c176")

# The ranks are pen strokes 17 units high, which stay even and open where type would clog.
_INDICES = (
    "M0,2L1.7,7H7L2.8,10.2L4.3,15.2L0,12.2L-4.3,15.2L-2.8,10.2L-7,7H-1.7Z",
    "M-6.2,17L0,0L6.2,17M-4.2,12H4.2",
    "M-4.8,4.4C-4.6,-1.5 5,-1.5 5,4.6C5,8 0,11.5 -5,17H5.3",
    "M-4.4,0H4.4L-1,6.6C7,6 7.2,17 -.3,17C-2.6,17 -4.3,16 -5.2,14.2",
    "M3,17V0L-6,12.2H6.2",
    "M4.4,0H-3.2L-4.2,7.3C0,4.8 5.2,6.6 5.2,11.5C5.2,17.6 -2.6,18.8 -5,14.6",
    "M2.2,0L-4.2,8.9M-5.2,11.8a5.2,5.2 0 0 0 10.4,0a5.2,5.2 0 0 0 -10.4,0",
    "M-5.2,0H5.4L-2,17",
    "M-4.2,3.8a4.2,3.8 0 0 0 8.4,0a4.2,3.8 0 0 0 -8.4,0M-5.1,12.3a5.1,4.7 0 0 0 10.2,0a5.1,4.7 0 0 0 -10.2,0",
    "M-2.2,17L4.2,8.1M-5.2,5.2a5.2,5.2 0 0 0 10.4,0a5.2,5.2 0 0 0 -10.4,0",
    "M-7.6,1.6L-5.4,0V17M-.6,8.5C-.6,-2.8 7.6,-2.8 7.6,8.5C7.6,19.8 -.6,19.8 -.6,8.5",
    "M3.4,0V12.4C3.4,18.4 -4.4,18.4 -4.6,13",
    "M-6.3,8.5a6.3,8.5 0 0 0 12.6,0a6.3,8.5 0 0 0 -12.6,0M1,12L6.6,18",
    "M-4.6,0V17M5,0L-4.4,10M-1.4,7L5.6,17",
)
# For each rank from two: the heights of the paired pips, and of those on the centre line.
_PIPS = {
    2: ((), (27, 113)),
    3: ((), (27, 70, 113)),
    4: ((27, 113), ()),
    5: ((27, 113), (70,)),
    6: ((27, 70, 113), ()),
    7: ((27, 70, 113), (48.5,)),
    8: ((27, 70, 113), (48.5, 91.5)),
    9: ((24, 54, 86, 116), (70,)),
    10: ((24, 54, 86, 116), (39, 101)),
}
# The frame steps in around each index. Only its upper half is ever drawn.
_FRAME = "M7,72V50Q7,47 10,47H21Q24,47 24,44V10Q24,7 27,7H90Q93,7 93,10V72"


class Side(NamedTuple):
    """One side of a card."""

    markup: str
    double_headed: bool
    """Only its upper half is drawn, and that is turned round for the lower."""


def face(card: Card, width: int, look: Look, indexed: bool = True) -> Side:
    blank = _blank(width, look)
    index = _index(card, width, look) if indexed else ""
    if not 1 <= card.rank <= 10:
        return Side(blank + _court(card, look) + index, double_headed=True)
    middle = _ace(card, look) if card.rank == 1 else _pips(card, look)
    return Side(blank + middle + index + placed(index, *VIEW, turn=180), double_headed=False)


def back(width: int, look: Look) -> Side:
    gold, field = colour("gold", look), _back_colour(look)
    # Fine lines shimmer on a small card unless they keep most of a pixel.
    fine = max(0.45, 55 / max(width, 1))
    corner = path("M-40,-48H-35V-55H-28V-60", None, gold, fine) + path("M-37,-60l3,3l-3,3l-3,-3Z", gold)
    medallion = (
        path("M0,-33L27,0L0,33L-27,0Z", darker(field, 0.35), gold, 1.3)
        + path("M0,-28L23,0L0,28L-23,0Z", None, gold, fine)
        + mirrored(corner)
        + path("M0,-20l2.2,3.6l-2.2,3.6l-2.2,-3.6Z", gold)
        + placed(bow_tie_markup(gold), 0, 0, 0.3)
    )
    body = (
        _blank(width, look)
        + plate(VIEW, 4, 4, field)
        + placed(_back_pattern(look.card_colour, field, gold, fine), 50, 70)
        + plate(VIEW, 7.4, 1.6, None, gold, 1)
        + plate(VIEW, 10, 0, None, gold, fine)
        + placed(medallion, 50, 70)
    )
    return Side(body, double_headed=True)


def _stock(look: Look) -> str:
    stocks = _MONO_STOCKS if look.mono else _STOCKS
    return lighter(stocks[look.card_colour % len(stocks)], 0.4 * look.high_contrast)


def _back_colour(look: Look) -> str:
    return tone(_BACKS[look.card_colour % len(_BACKS)], look)


def _blank(width: int, look: Look) -> str:
    stock, pixel = _stock(look), 100 / max(width, 1)
    edge = darker(stock, 0.75 if look.high_contrast else 0.28)
    return plate(VIEW, pixel / 2, _CORNER, stock, edge, pixel)


def _ink(card: Card, look: Look) -> str:
    if look.mono:
        return colour("black", look)
    if look.four_colour and card.suit in ("D", "C"):
        return colour("blue" if card.suit == "D" else "green", look)
    return colour("red" if card.red else "black", look)


def _pip(card: Card, look: Look, line_width: float = 2.0) -> str:
    return pip(card.suit, _ink(card, look), look.mono and card.red, line_width)


def _index(card: Card, width: int, look: Look) -> str:
    ink = _ink(card, look)
    if not card.rank:
        return placed(path(_INDICES[0], ink, ink, 1), 12.6, 7) + placed(bow_tie_markup(ink), 12.6, 32, 0.16)
    weight = 3.1 if look.high_contrast or width < 80 else 2.6
    rank = placed(stroke(_INDICES[card.rank], ink, weight), 12.6, 8)
    return rank + placed(_pip(card, look, 2.8), 12.6, 36.6, 0.7)


def _pips(card: Card, look: Look) -> str:
    paired, single = _PIPS[card.rank]
    spots = [(x, y) for y in paired for x in (34.5, 65.5)] + [(50, y) for y in single]
    sign, scale = _pip(card, look), 1.08 if card.rank < 7 else 1.0 if card.rank < 9 else 0.92
    return "".join(placed(sign, x, y, scale, 180 * (y > 70)) for x, y in spots)


def _ace(card: Card, look: Look) -> str:
    gold = darker(colour("gold", look), 0.15)
    if card.suit != "S":
        setting = path("M0,-44L35,0L0,44L-35,0Z", None, gold, 0.7)
        studs = path("M0,-53l2,3.4l-2,3.4l-2,-3.4ZM0,53l2,-3.4l-2,-3.4l-2,3.4Z", gold)
        return placed(setting + studs + placed(_pip(card, look, 1.3), 0, 0, 2.1), 50, 70)
    rays = "".join(
        f"M{polar(29, turn - 1.6)}L{polar(35 if turn % 20 else 40, turn)} {polar(29, turn + 1.6)}Z"
        for turn in range(0, 360, 10)
    )
    emblem = (
        path(rays, gold)
        + circle(0, 0, 27.6, None, gold, 0.7)
        + placed(_pip(card, look), 0, -3, 2.9)
        + placed(pip("S", colour("gold", look), hollow=True, width=0.3), 0, -3, 2.45)
        + placed(bow_tie_markup(colour("gold", look)), 0, 0, 0.25)
        + mirrored(path("M5,47H22M5,50H15", None, gold, 0.7))
        + path("M0,44l2.6,4.4l-2.6,4.4l-2.6,-4.4Z", gold)
    )
    return placed(emblem, 50, 70)


def _court(card: Card, look: Look) -> str:
    gold, trim = tone("#d8ae4e", look), _back_colour(look)
    ground = mix(_stock(look), gold, 0.4) if look.mono else _GROUNDS[look.card_colour % len(_GROUNDS)]
    rays = "".join(f"M50,62L{x},7h5Z" for x in range(26, 90, 10))
    rays += "M50,62L93,12v7ZM50,62L93,27v6ZM50,62L93,40v5ZM50,62L24,19v9ZM50,62L24,36v6Z"
    rays += "M50,62L93,51v5ZM50,62L7,51v5Z"
    belt = path("M7,68.4H93V72H7Z", trim) + path("M7,68.4H93", None, gold, 0.7)
    clasp = path("M50,64L57,70L50,76L43,70Z", gold, darker(gold, 0.5), 0.4) + circle(50, 70, 1.8, trim)
    return (
        path(_FRAME, ground)
        + path(rays, mix(ground, _stock(look), 0.6))
        + placed(figure(card.rank, card.suit, look), 50, 0)
        + belt
        + clasp
        + path(_FRAME, None, trim, 0.9)
    )


def _back_pattern(card_colour: int, field: str, gold: str, fine: float) -> str:
    """The upper half of a pattern 80 by 120. Each colour has its own, so that monochrome shows the change."""
    border = [(-40, -y) for y in range(0, 60, 10)] + [(x, -60) for x in range(-40, 40, 10)]
    border += [(40, -y) for y in range(60, -1, -10)]
    blades = "".join(
        f"M0,0L{a},{b} {c},{d}Z" for (a, b), (c, d) in zip(border[::2], border[1::2], strict=False)
    )
    cells = [(x, y) for x in range(-40, 40, 10) for y in range(-60, 0, 10)]
    pattern = (
        "".join(f"M0,0L{x},{y}" for x, y in border),
        "".join(f"M{x},{y + 10}q0,-7 5,-10q5,3 5,10" for x, y in cells),
        "".join(f"M{x},{y}l10,10m0,-10l-10,10" for x, y in cells),
        "".join(f"M{x},{y + 10}l5,-10l5,10" for x, y in cells),
        "".join(f"M{x},{y + 5}a5,5 0 0 1 10,0m-10,5a5,5 0 0 1 10,0" for x, y in cells),
        "".join(f"M{x},-60V0" for x in range(-35, 40, 5)),
    )[card_colour % len(_BACKS)]
    return path(blades, lighter(field, 0.06)) + path(pattern, None, mix(field, gold, 0.62), fine)
