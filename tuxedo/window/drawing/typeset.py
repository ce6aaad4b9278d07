"""Fitting words into a space: shrink a little, then cut, so that nothing ever spills over."""

from functools import lru_cache

from tuxedo.art.typefaces import Face
from tuxedo.window.art import lettering

LEADING = 1.24
SMALLEST = 17
"""In stage units: the least that can be read in the smallest window."""

width = lru_cache(maxsize=4096)(lettering.width)


def pixels(size: float, scale: float) -> int:
    """A type size in whole pixels. Halves round up, for the sake of the smallest window."""
    return int(size * scale + 0.5)


@lru_cache(maxsize=2048)
def fitted(text: str, face: Face, px: int, bold: bool, room: int, scale: float) -> tuple[str, int, int]:
    """The text, its size in pixels, and the height of its middle."""
    if (needed := width(text, face, px, bold)) > room:
        least = min(px, pixels(SMALLEST, scale))
        px = max(least, px * room // needed)
        while px > least and width(text, face, px, bold) > room:
            px -= 1
        while len(text) > 1 and width(text, face, px, bold) > room:
            text = text[:-2].rstrip() + "…"
    return text, px, lettering.middle(face, px)


@lru_cache(maxsize=256)
def wrapped(text: str, size: float, wide: float, high: float, scale: float) -> tuple[float, tuple[str, ...]]:
    """The largest size up to `size` at which the text fits, and its lines."""
    while True:
        lines = _lines(text, pixels(size, scale), int(wide * scale))
        room = max(1, int(high / (size * LEADING) + 0.05))
        if len(lines) <= room:
            return size, tuple(lines)
        if size - 1 < SMALLEST:
            return size, (*lines[: room - 1], " ".join(lines[room - 1 : room + 1]))
        size -= 1


def _lines(text: str, px: int, room: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            if line and width(f"{line} {word}", "body", px, False) > room:
                lines.append(line)
                line = ""
            line = f"{line} {word}".lstrip()
            while len(line) > 1 and (needed := width(line, "body", px, False)) > room:  # A long path.
                cut = max(1, len(line) * room * 9 // (10 * needed))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return lines
