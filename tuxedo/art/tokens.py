"""Chips, checks, the copper and a keno ball, with no lettering. Each is 100 units across the origin."""

from tuxedo.art.emblems import bow_tie_markup
from tuxedo.art.markup import circle, faded, linear, path, placed, polar, radial, stroke
from tuxedo.art.palette import Ink, Look, colour, darker, lighter, mix, player_colour, tone

DENOMINATIONS = (1, 5, 25, 100, 500)

_CLAYS = ("#66748a", "#b3232f", "#1b7546", "#1b1d23", "#5e3596")
_MONO_CLAYS = ("#8f6c27", "#654a16", "#45320e", "#171105", "#2c2009")


def _edge_mark(start: float, end: float) -> str:
    rim = f"M{polar(48.5, start)}A48.5,48.5 0 0 1 {polar(48.5, end)}"
    return f"{rim}L{polar(38, end)}A38,38 0 0 0 {polar(38, start)}Z"


_Edge = tuple[str, int]  # One mark, and how many times it goes round.
_CHIP_EDGES = (
    (_edge_mark(-11, 11), 4),
    (_edge_mark(-11, 11), 6),
    (_edge_mark(-15, -4) + _edge_mark(4, 15), 4),
    (_edge_mark(-6, 6), 12),
    (_edge_mark(-30, -23) + _edge_mark(-15, 15) + _edge_mark(23, 30), 3),
)
_CHECK_EDGES = (
    ("M-4.4,-43a4.4,4.4 0 0 0 8.8,0a4.4,4.4 0 0 0 -8.8,0Z", 10),
    ("M-8,-47.6H8L0,-37Z", 8),
    ("M0,-48.6L7,-43L0,-37.4L-7,-43Z", 6),
    (_edge_mark(-45, 45), 2),
    ("M0,-48.4L4.4,-48.2L-1,-38H-5Z", 16),
    ("M-2,-48.4H2V-45H7V-41H2V-37.6H-2V-41H-7V-45H-2Z", 5),
)


def chip(denomination: int, look: Look, blank: bool = True) -> str:
    """A `blank` one has the house's tie where its worth would be written."""
    kind = DENOMINATIONS.index(denomination)
    clay = (_MONO_CLAYS if look.mono else _CLAYS)[kind]
    return _token(clay, _CHIP_EDGES[kind], darker(clay, 0.28), "ivory", look, blank)


def check(seat: int, look: Look, blank: bool = True) -> str:
    """One player's chip. Its pale centre tells it from the house's own."""
    clay = darker(tone(player_colour(seat), look), 0.3 * look.mono)
    edge = _CHECK_EDGES[seat % len(_CHECK_EDGES)]
    return _token(clay, edge, colour("ivory", look), "black", look, blank)


def copper(look: Look) -> str:
    metal = colour("copper", look)
    outer, inner = ("M" + " ".join(polar(r, turn) for turn in range(30, 390, 60)) + "Z" for r in (48, 37))
    return (
        linear("rim", (-30, -40), (30, 40), lighter(metal, 0.6), metal, darker(metal, 0.45))
        + linear("dish", (-30, -40), (30, 40), darker(metal, 0.25), metal, lighter(metal, 0.25))
        + path(outer, "url(#rim)", darker(metal, 0.6), 2.5)
        + path(inner, "url(#dish)", darker(metal, 0.35), 1.5)
        + placed(bow_tie_markup(darker(metal, 0.5)), 0, 0, 0.46)
    )


def ball(look: Look, lit: bool = False) -> str:
    """A keno ball. A lit one is gold and wears a ring, so it differs by more than colour."""
    ivory, ink = colour("ivory", look), colour("black", look)
    shell = colour("gold", look) if lit else ivory
    shades = (lighter(shell, 0.7), shell, darker(shell, 0.12), darker(shell, 0.55))
    body = radial("ball", -12, -18, 74, *shades) + circle(0, 0, 49, "url(#ball)")
    if lit:
        body += circle(0, 0, 35, lighter(ivory, 0.4), ink, 3.5)
    return body + faded(
        stroke(f"M{polar(42, -58)}A42,42 0 0 1 {polar(42, -18)}", lighter(ivory, 0.9), 3.5), 0.8
    )


def _token(clay: str, edge: _Edge, inlay: str, pen: Ink, look: Look, blank: bool) -> str:
    mark, count = edge
    ivory, gold, ink = colour("ivory", look), colour("gold", look), colour(pen, look)
    # A light rim keeps even the black chip in view on the black rail.
    rim = ivory if look.high_contrast else mix(clay, gold if look.mono else ivory, 0.3)
    return (
        linear("clay", (-30, -40), (30, 40), lighter(clay, 0.14), clay, darker(clay, 0.2))
        + circle(0, 0, 49, "url(#clay)")
        + "".join(placed(path(mark, ivory), 0, 0, 1, 360 * i / count) for i in range(count))
        + circle(0, 0, 48.7, None, rim, 1.8)
        + faded(circle(0, 0, 46.8, None, darker(clay, 0.7), 1.4), 0.3)
        + circle(0, 0, 33.5, inlay, gold, 2)
        + (placed(bow_tie_markup(mix(gold, ink, 0.25)), 0, 0, 0.44) if blank else "")
    )
