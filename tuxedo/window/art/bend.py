"""A face-down card with one corner or edge folded back to show its face."""

import math

from pygame import BLEND_RGBA_MULT, SRCALPHA, Surface, Vector2, draw, transform

from tuxedo.window.geometry import Point

_CLEAR = (0, 0, 0, 0)
_CURL = (0.62, 0.74, 0.84, 0.92, 0.97)
"""The light on the flap, band by band from the fold."""


def bent(face: Surface, back: Surface, grip: Point, tip: Point) -> list[tuple[Surface, Vector2]]:
    """The part that lies flat, and then the flap, each with its centre's offset from the card's.

    `grip` has been pulled to `tip`, both measured from the card's centre in card widths.
    """
    pull = (Vector2(tip) - grip) * face.width
    if pull.length() < 1:
        return [(back, Vector2())]
    way, fold = pull.normalize(), (Vector2(grip) + tip) * face.width / 2
    flat = back.copy()
    _cover(flat, fold, -way, 0, _CLEAR)

    # Seen from above, the face lies mirrored under the back. Folding mirrors it again, which is a rotation.
    mirrored_fold, mirrored_way = Vector2(-fold.x, fold.y), Vector2(-way.x, way.y)
    light = Surface(face.size, SRCALPHA)
    for band, share in enumerate((*_CURL, 1.0)):
        grey = (*[round(255 * share)] * 3, 255)
        _cover(light, mirrored_fold, -mirrored_way, band * face.width * 0.022, grey)
    flap = face.copy()
    flap.blit(light, (0, 0), special_flags=BLEND_RGBA_MULT)
    angle = -2 * math.degrees(math.atan2(way.y, way.x))
    is_square = round(angle, 3) % 90 == 0
    turned = transform.rotate(flap, angle) if is_square else transform.rotozoom(flap, angle, 1)
    return [(flat, Vector2()), (turned, way * 2 * fold.dot(way))]


def _cover(surface: Surface, fold: Vector2, way: Vector2, gap: float, colour: tuple[int, ...]) -> None:
    """Set every pixel that lies more than `gap` from the fold, on the side that `way` points to."""
    reach = 3 * surface.width
    start, along = Vector2(surface.size) / 2 + fold + way * gap, way.rotate(90) * reach
    near = [start + along, start - along]
    draw.polygon(surface, colour, [*near, *(corner + way * reach for corner in reversed(near))])
