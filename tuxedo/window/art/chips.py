"""Chips, checks in six colours, a copper coin, numbered balls and beads."""

from functools import lru_cache

from pygame import SRCALPHA, Surface

from tuxedo.window.art import lettering
from tuxedo.window.art.markup import circle, faded, linear, path, placed, polar, radial, stroke
from tuxedo.window.art.palette import Ink, Look, colour, darker, lighter, mix, tone
from tuxedo.window.art.shapes import bow_tie_markup, disc, svg

DENOMINATIONS = (1, 5, 25, 100, 500)
_TALLEST_STACK = 5
_SEATS = "ABCDEF"
_SMALLEST_TAG = 13
"""In pixels: the least that holds a letter which can be read."""

_CLAYS = ("#66748a", "#b3232f", "#1b7546", "#1b1d23", "#5e3596")
_MONO_CLAYS = ("#8f6c27", "#654a16", "#45320e", "#171105", "#2c2009")
_CHECKS = ("#d2691e", "#1f68b8", "#c23b80", "#0f8585", "#76801c", "#74462a")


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


def chip(denomination: int, diameter: int, look: Look, label: str = "") -> Surface:
    kind = DENOMINATIONS.index(denomination)
    clay = (_MONO_CLAYS if look.mono else _CLAYS)[kind]
    return _token(clay, _CHIP_EDGES[kind], darker(clay, 0.28), "ivory", diameter, look, label)


def check(seat: int, diameter: int, look: Look, label: str = "") -> Surface:
    """A character's chip. Its pale centre tells it from the house's own."""
    kind = seat % len(_CHECKS)
    clay = darker(tone(_CHECKS[kind], look), 0.3 * look.mono)
    return _token(clay, _CHECK_EDGES[kind], colour("ivory", look), "black", diameter, look, label)


def stack(cents: int, diameter: int, look: Look, seat: int | None = None) -> Surface:
    """Chips, or a seat's checks, with their worth on the top one, centred in the picture's upper square."""
    values, dollars = list[int](), cents // 100
    for value in reversed(DENOMINATIONS):
        count, dollars = divmod(dollars, value)
        values += [value] * min(count, _TALLEST_STACK)
    values, step = values[:_TALLEST_STACK] or [1], max(1, round(diameter / 18))
    label = _amount_label(cents) if cents or seat is None else _SEATS[seat % 6]
    picture = Surface((diameter, diameter + step * len(values)), SRCALPHA)
    shadow = disc(diameter, colour("shadow", look))
    shadow.set_alpha(110)
    picture.blit(shadow, (0, step * len(values)))
    for depth, value in reversed(list(enumerate(values))):
        piece = _blank(value, diameter, look, seat) if depth else _piece(value, diameter, look, seat, label)
        picture.blit(piece, (0, step * depth))
    return _tagged(picture, _SEATS[seat % 6], look) if seat is not None and cents else picture


def _tagged(checks: Surface, letter: str, look: Look) -> Surface:
    """A letter tells seats apart where colour cannot. On small checks it juts out, to spare their worth."""
    usual = round(checks.width * 0.37)
    size = max(usual, _SMALLEST_TAG)
    jut = size - usual
    picture = Surface((checks.width + 2 * jut, checks.height + 2 * jut), SRCALPHA)
    picture.blit(checks, (jut, jut))
    tag = disc(size, colour("rail", look), colour("ivory", look))
    picture.blit(_labelled(tag, letter, colour("ivory", look), 0.8), (0, picture.width - size))
    return picture


def _amount_label(cents: int) -> str:
    """In five characters at most."""
    dollars, part = divmod(cents, 100)
    if dollars >= 10_000:
        return f"{dollars / 1000:.3g}K"
    return f"{cents / 100:.2f}" if part and dollars < 100 else str(dollars or "")


def _piece(value: int, diameter: int, look: Look, seat: int | None, label: str = "") -> Surface:
    return chip(value, diameter, look, label) if seat is None else check(seat % 6, diameter, look, label)


_blank = lru_cache(maxsize=16)(_piece)


def copper(diameter: int, look: Look) -> Surface:
    metal = colour("copper", look)
    outer, inner = ("M" + " ".join(polar(r, turn) for turn in range(30, 390, 60)) + "Z" for r in (48, 37))
    body = (
        linear("rim", (-30, -40), (30, 40), lighter(metal, 0.6), metal, darker(metal, 0.45))
        + linear("dish", (-30, -40), (30, 40), darker(metal, 0.25), metal, lighter(metal, 0.25))
        + path(outer, "url(#rim)", darker(metal, 0.6), 2.5)
        + path(inner, "url(#dish)", darker(metal, 0.35), 1.5)
        + placed(bow_tie_markup(darker(metal, 0.5)), 0, 0, 0.46)
    )
    return _centred(body, diameter)


def ball(number: int, diameter: int, look: Look, lit: bool = False) -> Surface:
    """A keno ball. A lit one is gold and wears a ring, so it differs by more than colour."""
    ivory, ink = colour("ivory", look), colour("black", look)
    shell = colour("gold", look) if lit else ivory
    shades = (lighter(shell, 0.7), shell, darker(shell, 0.12), darker(shell, 0.55))
    body = radial("ball", -12, -18, 74, *shades) + circle(0, 0, 49, "url(#ball)")
    if lit:
        body += circle(0, 0, 35, lighter(ivory, 0.4), ink, 3.5)
    body += faded(stroke(f"M{polar(42, -58)}A42,42 0 0 1 {polar(42, -18)}", lighter(ivory, 0.9), 3.5), 0.8)
    return _labelled(_centred(body, diameter), str(number), ink, 0.46)


def bead(diameter: int, fill: str) -> Surface:
    shading = radial("bead", 38, 32, 72, lighter(fill, 0.55), fill, darker(fill, 0.18), darker(fill, 0.6))
    glint = faded(circle(35, 28, 8, lighter(fill, 0.9)), 0.7)
    return svg(shading + circle(50, 50, 49, "url(#bead)") + glint, (100, 100), (diameter, diameter))


def _token(clay: str, edge: _Edge, inlay: str, pen: Ink, diameter: int, look: Look, label: str) -> Surface:
    mark, count = edge
    ivory, gold, ink = colour("ivory", look), colour("gold", look), colour(pen, look)
    # A light rim keeps even the black chip in view on the black rail.
    rim = ivory if look.high_contrast else mix(clay, gold if look.mono else ivory, 0.3)
    body = (
        linear("clay", (-30, -40), (30, 40), lighter(clay, 0.14), clay, darker(clay, 0.2))
        + circle(0, 0, 49, "url(#clay)")
        + "".join(placed(path(mark, ivory), 0, 0, 1, 360 * i / count) for i in range(count))
        + circle(0, 0, 48.7, None, rim, 1.8)
        + faded(circle(0, 0, 46.8, None, darker(clay, 0.7), 1.4), 0.3)
        + circle(0, 0, 33.5, inlay, gold, 2)
        + ("" if label else placed(bow_tie_markup(mix(gold, ink, 0.25)), 0, 0, 0.44))
    )
    return _labelled(_centred(body, diameter), label, ink, 0.6 if label.isalpha() else 0.42)


def _centred(body: str, diameter: int) -> Surface:
    return svg(placed(body, 50, 50), (100, 100), (diameter, diameter))


def _labelled(token: Surface, label: str, ink: str, share: float) -> Surface:
    """Write across the middle, in type `share` of the diameter or as much smaller as fits the inlay."""
    if not label:
        return token
    room, px = token.width * 0.58, round(token.width * share)
    px = min(px, round(px * room / max(lettering.width(label, "body", px, bold=True), 1)))
    while px > 1 and lettering.width(label, "body", px, bold=True) > room + 1:
        px -= 1
    text = lettering.render(label, "body", px, ink, bold=True)
    token.blit(text, ((token.width - text.width + 1) // 2, token.height // 2 - lettering.middle("body", px)))
    return token
