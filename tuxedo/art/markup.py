"""SVG fragments, within the subset that SDL draws: no text, `use`, clipping or colour names."""

import math

# Each suit is 20 units high and centred on the origin.
_SUITS = {
    "S": "M0,-10C2.4,-5.6 8.8,-2.4 8.8,2.6C8.8,7 3.6,8.2 .9,4.8C1,7.2 1.9,9 3.6,10H-3.6"
    "C-1.9,9 -1,7.2 -.9,4.8C-3.6,8.2 -8.8,7 -8.8,2.6C-8.8,-2.4 -2.4,-5.6 0,-10Z",
    "H": "M0,10C-2.4,5.2 -9.2,.8 -9.2,-4.6C-9.2,-10.6 -1.6,-11.4 0,-5.2"
    "C1.6,-11.4 9.2,-10.6 9.2,-4.6C9.2,.8 2.4,5.2 0,10Z",
    "D": "M0,-10Q3.4,-4.4 8,0Q3.4,4.4 0,10Q-3.4,4.4 -8,0Q-3.4,-4.4 0,-10Z",
    "C": "M-2,-1.2C-6.8,-4.6 -4,-10 0,-10C4,-10 6.8,-4.6 2,-1.2C6,-3.8 9.6,-1 9.6,2.4"
    "C9.6,7.2 3.4,8.4 .9,3.8C1,7 1.9,9 3.6,10H-3.6C-1.9,9 -1,7 -.9,3.8"
    "C-3.4,8.4 -9.6,7.2 -9.6,2.4C-9.6,-1 -6,-3.8 -2,-1.2Z",
}


def _paint(fill: str | None, line: str | None, width: float) -> str:
    edge = f' stroke="{line}" stroke-width="{width:.3f}"' if line else ""
    return f'fill="{fill or "none"}"{edge}'


def path(outline: str, fill: str | None, line: str | None = None, width: float = 0.5) -> str:
    return f'<path d="{outline}" {_paint(fill, line, width)} stroke-linejoin="round"/>'


def stroke(outline: str, line: str, width: float) -> str:
    """An open line with round ends."""
    return f'<path d="{outline}" {_paint(None, line, width)} stroke-linejoin="round" stroke-linecap="round"/>'


def circle(
    x: float, y: float, radius: float, fill: str | None, line: str | None = None, width: float = 0.5
) -> str:
    return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.3f}" {_paint(fill, line, width)}/>'


def plate(
    view: tuple[float, float],
    inset: float,
    radius: float,
    fill: str | None,
    line: str | None = None,
    width: float = 0.5,
) -> str:
    """A rounded rectangle `inset` from every edge of the view."""
    wide, high = view[0] - 2 * inset, view[1] - 2 * inset
    box = f'x="{inset:.3f}" y="{inset:.3f}" width="{wide:.3f}" height="{high:.3f}"'
    return f'<rect {box} rx="{radius:.3f}" {_paint(fill, line, width)}/>'


def placed(body: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:.2f},{y:.2f}) rotate({turn:.2f}) scale({scale:.4f})">{body}</g>'


def faded(body: str, opacity: float) -> str:
    return f'<g opacity="{opacity:.3f}">{body}</g>'


def mirrored(body: str) -> str:
    """`body` and its reflection in the line x = 0."""
    return f'{body}<g transform="scale(-1,1)">{body}</g>'


def polar(radius: float, degrees: float) -> str:
    """A point for a path, measured clockwise from twelve o'clock."""
    angle = math.radians(degrees)
    return f"{radius * math.sin(angle):.2f},{-radius * math.cos(angle):.2f}"


def _stops(colours: tuple[str, ...]) -> str:
    last = len(colours) - 1
    return "".join(f'<stop offset="{i / last:.3f}" stop-color="{each}"/>' for i, each in enumerate(colours))


def radial(name: str, x: float, y: float, radius: float, *colours: str) -> str:
    """Define a gradient that later shapes use as the fill `url(#name)`."""
    where = f'gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{radius}"'
    return f'<radialGradient id="{name}" {where}>{_stops(colours)}</radialGradient>'


def linear(name: str, start: tuple[float, float], end: tuple[float, float], *colours: str) -> str:
    where = f'gradientUnits="userSpaceOnUse" x1="{start[0]}" y1="{start[1]}" x2="{end[0]}" y2="{end[1]}"'
    return f'<linearGradient id="{name}" {where}>{_stops(colours)}</linearGradient>'


def pip(suit: str, fill: str, hollow: bool = False, width: float = 2.0) -> str:
    """A suit sign 20 units high, centred on the origin. A hollow one keeps the same bounds."""
    if hollow:
        return placed(path(_SUITS[suit], None, fill, width), 0, 0, 20 / (20 + width))
    return path(_SUITS[suit], fill)
