"""Chips, players' checks, a copper coin, numbered balls and beads, as pictures with their lettering."""

from functools import lru_cache

from pygame import SRCALPHA, Surface

from tuxedo.art import tokens
from tuxedo.art.markup import circle, faded, placed, radial
from tuxedo.art.palette import Ink, Look, colour, darker, lighter
from tuxedo.art.tokens import DENOMINATIONS
from tuxedo.window.art import lettering
from tuxedo.window.art.shapes import disc, svg

_TALLEST_STACK = 5
_SEATS = "ABCDEF"
_SMALLEST_TAG = 13
"""In pixels: the least that holds a letter which can be read."""


def chip(denomination: int, diameter: int, look: Look, label: str = "") -> Surface:
    return _token(tokens.chip(denomination, look, not label), "ivory", diameter, look, label)


def check(seat: int, diameter: int, look: Look, label: str = "") -> Surface:
    return _token(tokens.check(seat, look, not label), "black", diameter, look, label)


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
    return chip(value, diameter, look, label) if seat is None else check(seat, diameter, look, label)


_blank = lru_cache(maxsize=16)(_piece)


def copper(diameter: int, look: Look) -> Surface:
    return _centred(tokens.copper(look), diameter)


def ball(number: int, diameter: int, look: Look, lit: bool = False) -> Surface:
    return _labelled(_centred(tokens.ball(look, lit), diameter), str(number), colour("black", look), 0.46)


def bead(diameter: int, fill: str) -> Surface:
    shading = radial("bead", 38, 32, 72, lighter(fill, 0.55), fill, darker(fill, 0.18), darker(fill, 0.6))
    glint = faded(circle(35, 28, 8, lighter(fill, 0.9)), 0.7)
    return svg(shading + circle(50, 50, 49, "url(#bead)") + glint, (100, 100), (diameter, diameter))


def _token(body: str, pen: Ink, diameter: int, look: Look, label: str) -> Surface:
    return _labelled(_centred(body, diameter), label, colour(pen, look), 0.6 if label.isalpha() else 0.42)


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
