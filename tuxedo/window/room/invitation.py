"""Draws the way into a room: the QR code, and the address and code for somebody who cannot scan."""

from functools import lru_cache

import segno

from tuxedo.web.hosting import Invitation
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.geometry import Box

LARGE = Box(30, 90, 560, 640)
_LOCKED = "The room is locked"
_ALPHABET = (
    "Alfa Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliett Kilo Lima Mike "
    "November Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu"
)
_SPELLING = {word[0]: word for word in _ALPHABET.split()}


@lru_cache(maxsize=2)
def qr_modules(link: str) -> tuple[bytes, ...]:
    """Its rows, with the quiet zone. A screen is never smudged, so the least error correction will do."""
    return tuple(map(bytes, segno.make_qr(link, error="l").matrix_iter()))


def in_words(invitation: Invitation, locked: bool) -> str:
    spelt = ", ".join(_SPELLING.get(letter, letter) for letter in invitation.code)
    return _LOCKED if locked else f"To join, scan the code, or go to {_address(invitation)} and type {spelt}"


def draw_large(canvas: WindowCanvas, invitation: Invitation, locked: bool) -> None:
    box = LARGE
    canvas.panel(box, "rail", "gold", 16)
    if locked:
        canvas.text(_LOCKED, box.cx, box.cy, 44, "gold", "centre", "title", fit=box.w - 40)
        return
    canvas.text("Scan to join", box.cx, box.y + 38, 40, "gold", "centre", "title")
    canvas.qr_code(qr_modules(invitation.link), Box.around(box.cx, box.y + 298, 456, 456))
    canvas.text(
        f"or go to {_address(invitation)}", box.cx, box.bottom - 86, 34, align="centre", fit=box.w - 24
    )
    wide = canvas.measure("and type ", 34) + canvas.measure(invitation.code, 50, bold=True)
    x = box.cx - wide / 2
    x += canvas.text("and type ", x, box.bottom - 34, 34)
    canvas.text(invitation.code, x, box.bottom - 39, 50, "gold", bold=True)


def draw_small(canvas: WindowCanvas, invitation: Invitation, locked: bool, box: Box) -> None:
    if locked:
        canvas.text(_LOCKED, box.right - 20, box.cy, 28, "muted", "right", "title", fit=box.w - 30)
        return
    square = Box(box.right - box.h, box.y, box.h, box.h)
    canvas.qr_code(qr_modules(invitation.link), square)
    x, room = square.x - 14, box.w - box.h - 20
    canvas.text("Scan to join", x, box.y + 36, 26, "gold", "right", "title", fit=room)
    canvas.paragraph(_address(invitation), Box(x - room, box.y + 64, room, 46), 25, align="right")
    canvas.text(invitation.code, x, box.y + 134, 38, "gold", "right", bold=True, fit=room)


def _address(invitation: Invitation) -> str:
    """As short as a browser will take it."""
    return invitation.url.removeprefix("http://").removesuffix("/")
