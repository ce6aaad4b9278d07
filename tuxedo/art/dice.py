"""The upper face of a die, 100 units across and centred on the origin."""

from tuxedo.art.markup import circle, faded, linear, path, placed, polar
from tuxedo.art.palette import Look, colour, darker, lighter

WITH_PIPS = 6
"""The sides of the ordinary die. Any other has a bare face, for its number to be written on."""
_SQUARE = "M-32,-50H32Q50,-50 50,-32V32Q50,50 32,50H-32Q-50,50 -50,32V-32Q-50,-50 -32,-50Z"
_PIP_PAIRS = {2: (26, -26), 4: (26, 26), 6: (26, 0)}
"""From each number up, a face has this pip and the one opposite."""


def face(number: int, sides: int, look: Look) -> str:
    ivory, black = colour("ivory", look), colour("black", look)
    corners = [polar(57, 60 * corner) for corner in range(6)]
    outline = _SQUARE if sides == WITH_PIPS else f"M{'L'.join(corners)}Z"
    body = (
        linear("ivory", (-40, -50), (40, 50), lighter(ivory, 0.6), ivory, darker(ivory, 0.14))
        + faded(placed(path(outline, colour("shadow", look)), 4, 7), 0.45)
        + path(outline, "url(#ivory)", darker(ivory, 0.4), 2)
    )
    if sides != WITH_PIPS:
        return body + path(f"M{'L'.join(corners[::2])}Z", None, darker(ivory, 0.25), 1.5)
    pips = [(0, 0)] * (number % 2)
    pips += [(way * x, way * y) for least, (x, y) in _PIP_PAIRS.items() if number >= least for way in (1, -1)]
    return body + "".join(circle(x, y, 9.5, black) for x, y in pips)
