"""The bow tie and the dinner jacket."""

from tuxedo.art.markup import circle, linear, mirrored, path, placed, plate, stroke
from tuxedo.art.palette import Look, channels, colour, lighter

_WING = "M5,-7C17,-13 30,-24 43,-25.5Q48,-26 49,-20Q50.6,-9 48,0Q50.6,9 49,20Q48,26 43,25.5C30,24 17,13 5,7Z"
_KNOT = "M-5.5,-10Q0,-11.4 5.5,-10Q8,-9.4 8.2,0Q8,9.4 5.5,10Q0,11.4 -5.5,10Q-8,9.4 -8.2,0Q-8,-9.4 -5.5,-10Z"


def bow_tie_markup(fill: str) -> str:
    """A silk bow tie 100 units by 52, centred on the origin."""
    shade, sheen = _shaded(fill, 0.62), lighter(fill, 0.45)
    # Gradients are looked up by name, and one picture may hold ties of two colours.
    name = "silk" + fill[1:]
    folds = (sheen, fill, _shaded(fill, 0.86), lighter(fill, 0.15), _shaded(fill, 0.74))
    silk, weave = linear(name, (0, -26), (0, 26), *folds), f"url(#{name})"
    wing = (
        path(_WING, weave)
        + path("M9,-7.4C20,-13 31,-22 43.5,-23.2Q33,-19.4 9,-7.4Z", lighter(fill, 0.6))
        + path("M6,-4.6Q20,-9.6 36,-11.6Q19,-6.4 6,-1.6ZM6,1.4Q20,4 33,10Q18,7 6,4.6Z", shade)
        + path("M6,-1.6Q19,-6.4 36,-11.6Q20,-4.8 6,-.6ZM6,4.6Q18,7 33,10Q18,8.4 6,5.6Z", sheen)
        + path("M5,-7L9.4,-9.3Q11.4,0 9.4,9.3L5,7Z", shade)
        + path("M48,0Q41,-.9 31,0Q41,.4 48.3,1.3Z", _shaded(fill, 0.72))
    )
    knot = path(_KNOT, fill) + path("M3,-10.4Q8,-10.4 8.2,0Q8,10.4 3,10.4Q7,0 3,-10.4Z", _shaded(fill, 0.84))
    return silk + mirrored(wing) + knot + path("M-3,-8.6Q-6.6,0 -3,8.6Q-4.2,0 -3,-8.6Z", sheen)


def _shaded(fill: str, light: float) -> str:
    """Weak channels fall fastest, as on silk or metal; plain darkening turns gold to olive."""
    rgb = channels(fill)
    return "#" + bytes(round(c * light ** (2.4 - 1.4 * c / max(*rgb, 1))) for c in rgb).hex()


def icon_markup() -> str:
    """A dinner jacket, 100 units square."""
    look = Look()
    gold, black = colour("gold", look), colour("rail", look)
    lapel = path("M27,5L37,36L27,42L33,48L0,94Z", "#2a2e38") + stroke("M27,6L0,92", gold, 1.6)
    jacket = (
        mirrored(lapel)
        + path("M-26,4H26L0,90Z", colour("ivory", look))
        + placed(bow_tie_markup(colour("red", look)), 0, 27, 0.6)
        + circle(0, 51, 3, black)
        + circle(0, 64, 3, black)
    )
    view = (100, 100)
    return plate(view, 3, 20, black) + placed(jacket, 50, 0) + plate(view, 3, 20, None, gold, 4)
