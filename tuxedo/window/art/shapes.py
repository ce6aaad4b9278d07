"""Anti-aliased shapes and the house emblems."""

import io
import math

import pygame
from pygame import Surface

from tuxedo.art.emblems import bow_tie_markup, icon_markup
from tuxedo.art.markup import circle, faded, path, placed, plate, polar

_RAYS = 48


def svg(body: str, view: tuple[float, float], size: tuple[int, int]) -> Surface:
    """Draw `body`, whose coordinates span `view`, stretched to exactly `size`."""
    width, height = size
    if width < 1 or height < 1:
        return Surface((max(width, 0), max(height, 0)), pygame.SRCALPHA)
    scale = f"scale({width / view[0]:.6f},{height / view[1]:.6f})"
    document = f'<svg width="{width}" height="{height}"><g transform="{scale}">{body}</g></svg>'
    image = pygame.image.load(io.BytesIO(document.encode()), "art.svg")
    # SDL's order is RGBA, and pygame blits quickly only between surfaces in the window's order.
    return pygame.image.frombytes(pygame.image.tobytes(image, "BGRA"), size, "BGRA")


def panel(
    size: tuple[int, int],
    radius: float,
    fill: str | None,
    line: str | None = None,
    line_width: float = 1.0,
    fill_alpha: int = 255,
) -> Surface:
    """A rounded rectangle. Only the corners are drawn; the straight parts are stretched."""
    radius = min(radius, size[0] / 2, size[1] / 2)
    corner = math.ceil(max(radius, line_width)) + 1
    small = (min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1))
    inset = line_width / 2 if line else 0
    rounding = max(radius - inset, 0)
    body = faded(plate(small, inset, rounding, fill), fill_alpha / 255)
    drawn = svg(body + plate(small, inset, rounding, None, line, line_width), small, small)
    if small == size or min(size) < 1:
        return drawn
    whole = Surface(size, pygame.SRCALPHA)
    for left, wide, to_left, to_wide in _slices(small[0], size[0]):
        for top, high, to_top, to_high in _slices(small[1], size[1]):
            target = whole.subsurface(to_left, to_top, to_wide, to_high)
            if wide == high == 1:
                target.fill(drawn.get_at((left, top)))
            else:
                pygame.transform.scale(drawn.subsurface(left, top, wide, high), target.size, target)
    return whole


def _slices(short: int, long: int) -> list[tuple[int, int, int, int]]:
    """The start and length of each slice along one axis, before and after stretching."""
    if short == long:
        return [(0, short, 0, long)]
    end = short // 2
    return [(0, end, 0, end), (end, 1, end, long - 2 * end), (end + 1, end, long - end, end)]


def disc(diameter: int, fill: str | None, line: str | None = None, line_width: float = 1.0) -> Surface:
    centre, size = diameter / 2, (diameter, diameter)
    radius = centre - line_width / 2 if line else centre
    return svg(circle(centre, centre, radius, fill, line, line_width), size, size)


def bow_tie(width: int, fill: str) -> Surface:
    return svg(placed(bow_tie_markup(fill), 50, 26), (100, 52), (width, round(width * 0.52)))


def sunburst(size: tuple[int, int], fill: str, alpha: int) -> Surface:
    """Rays from the centre, broad and fine in turn, that have faded out by the edges."""
    width, height = size
    quarter = ((width + 1) // 2, (height + 1) // 2)
    reach, step = math.hypot(*quarter) + 2, 360 / _RAYS
    rays = ""
    for ray in range(_RAYS // 4 + 1):
        angle, spread = 90 + ray * step, step * (0.07 if ray % 2 else 0.36)
        rays += f"M0,0L{polar(reach, angle - spread)} {polar(reach, angle + spread)}Z"
    stops = "".join(
        f'<stop offset="{i / 8}" stop-color="{fill}" stop-opacity="{alpha / 255 * (1 - i / 8) ** 1.4:.4f}"/>'
        for i in range(9)
    )
    where = f'cx="0" cy="0" r="1" gradientTransform="scale({quarter[0]},{quarter[1]})"'
    fade = f'<radialGradient id="fade" gradientUnits="userSpaceOnUse" {where}>{stops}</radialGradient>'
    drawn = svg(fade + path(rays, "url(#fade)"), quarter, quarter)
    whole = Surface(size, pygame.SRCALPHA)
    for left in (False, True):
        for top in (False, True):
            corner = (0 if left else width // 2, 0 if top else height // 2)
            whole.blit(pygame.transform.flip(drawn, left, top), corner, special_flags=pygame.BLEND_RGBA_MAX)
    return whole


def icon(size: int) -> Surface:
    """A dinner jacket, for the window and the task bar."""
    return svg(icon_markup(), (100, 100), (size, size))
