"""The window's icon, as the files that a desktop wants."""

import io
import struct
from itertools import accumulate

import pygame

from tuxedo.window.art import shapes

_ICO_SIZES = (16, 24, 32, 48, 64, 256)
_HEADER, _ENTRY = struct.Struct("<HHH"), struct.Struct("<BBxxHHII")


def png(size: int = 256) -> bytes:
    file = io.BytesIO()
    pygame.image.save(shapes.icon(size), file, "png")
    return file.getvalue()


def ico() -> bytes:
    """Windows' format: a list of pictures, each drawn at its own size. A side of 256 is written as 0."""
    pictures = [png(size) for size in _ICO_SIZES]
    starts = accumulate(map(len, pictures), initial=_HEADER.size + _ENTRY.size * len(pictures))
    entries = [
        _ENTRY.pack(size % 256, size % 256, 1, 32, len(picture), start)
        for size, picture, start in zip(_ICO_SIZES, pictures, starts, strict=False)
    ]
    return b"".join([_HEADER.pack(0, 1, len(pictures)), *entries, *pictures])
