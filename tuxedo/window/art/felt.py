"""The cloth of a table under its lamp."""

import random
from functools import cache

import pygame
from pygame import Surface

from tuxedo.art.markup import plate, radial
from tuxedo.art.palette import Look, channels, darker, tone
from tuxedo.window.art.shapes import svg

_TILE = 192
_GRAIN = 6
# The light changes by under one level in this many pixels, so it can be drawn that much smaller.
_COARSENESS = 6
_FALL_OFF = (1.12, 1.1, 1.03, 0.93, 0.8, 0.67, 0.55, 0.45, 0.38)


def lay(table: Surface, hex_colour: str, look: Look) -> Surface:
    """Cover a surface with the cloth, and give it back."""
    size = table.size
    cloth = darker(tone(hex_colour, look), 0.4) if look.mono else hex_colour
    if look.high_contrast:
        cloth = darker(cloth, 0.5)
    shades = (_lit(cloth, light) for light in _FALL_OFF)
    pool = radial("pool", 50, 44, 78, *shades) + plate((100, 100), -1, 0, "url(#pool)")
    coarse = Surface((size[0] // _COARSENESS + 1, size[1] // _COARSENESS + 1), 0, table)
    coarse.blit(svg(pool, (100, 100), coarse.size))
    pygame.transform.scale(coarse, size, table)
    tiles = [(_grain(), (x, y)) for y in range(0, size[1], _TILE) for x in range(0, size[0], _TILE)]
    table.fblits(tiles, pygame.BLEND_RGB_ADD)
    return table


def _lit(cloth: str, light: float) -> str:
    """The cloth under `light`, less the brightness that the grain will add."""
    return "#" + bytes(min(max(round(c * light - _GRAIN / 2), 0), 255) for c in channels(cloth)).hex()


@cache
def _grain() -> Surface:
    """A tile of noise, which reads as nap and also hides the steps of the gradient."""
    noise = pygame.image.frombytes(random.Random(0).randbytes(_TILE * _TILE), (_TILE, _TILE), "P")
    noise.set_palette([(level % (_GRAIN + 1),) * 3 for level in range(256)])
    tile = Surface(noise.size, depth=32)
    tile.blit(noise)
    return tile
