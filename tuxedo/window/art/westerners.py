"""The people of a Western saloon, seen from the waist up across a table, each in any of several moods."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pygame import Surface

from tuxedo.art.figures import Mood, Wardrobe, fan, gown, head, pearls
from tuxedo.art.markup import circle, faded, mirrored, path, placed, stroke
from tuxedo.art.palette import Look, darker, lighter
from tuxedo.window.art.shapes import svg

_VIEW = 96, 76
_TRUNK = "M-31,71L-32,59Q-31,56 -28,55L-7,49H7L28,55Q31,56 32,59L31,71Z"
_TOP = 5
"""A figure's picture begins at this height, and ends where the hands lie on the table."""


class _Face(NamedTuple):
    """What a mood does to anybody. The brow and the arm are on the viewer's right, and are mirrored."""

    brow: str
    mouth: str
    gaze: tuple[float, float] = (0, 0)
    lid: float = 0.2
    """How far the eyes are shut, from 0 to 1."""
    tilt: float = 0
    arms: tuple[str, str] = ("rest", "rest")


_LEVEL, _RAISED = "M1.8,31Q4.6,29.6 7.4,31", "M1.8,29.4Q4.6,27 7.4,29.6"
_KNIT, _WORRIED = "M1.4,32L7.6,29", "M1.6,28.6Q5,29 7.6,31"
_GASP = "M-1.9,44Q0,40.6 1.9,44Q0,47.6 -1.9,44Z"
_FACES: dict[Mood, _Face] = {
    "calm": _Face(_LEVEL, "M-2.6,43.4Q0,44.2 2.6,43.4"),
    "peering": _Face(_LEVEL, "M-1.6,43.8H2.2", (1.3, 0.6), 0.4, 9, ("rest", "reach")),
    "distracted": _Face(_RAISED, "M-1.4,43.8H1.4", (-1.5, 0), 0, -11),
    "pleased": _Face(_RAISED, "M-4,42.2Q0,43 4,42.2Q0,48.4 -4,42.2Z", (0, 0), 0.3, -4, ("rest", "cheer")),
    "sore": _Face(_WORRIED, "M-3,44.8Q0,42.2 3,44.8", (0, 0.7), 0.5, 8, ("rest", "cheek")),
    "startled": _Face(_RAISED, _GASP, (0, 0), 0),
    "caught": _Face(_WORRIED, _GASP, (-1, 0), 0, -5, ("up", "up")),
    "angry": _Face(_KNIT, "M-3.4,44.8Q0,41.4 3.4,44.8Z", (0, 0), 0.3, 0, ("fold", "fold")),
    "sly": _Face(_KNIT, "M-3,43.2Q1.4,45.6 4.4,41.6", (-1.2, 0), 0.5, 5, ("fold", "fold")),
}
# Where the elbow and the hand are, and how far the hand is turned from pointing up.
_ARMS = {
    "rest": ((37, 73), (17, 75.5), -95),
    "reach": ((31, 74), (38.4, 66), 55),
    "cheer": ((40, 68), (37, 46), -8),
    "cheek": ((29, 75), (14.6, 47), -22),
    "up": ((41, 54), (39, 31), 0),
    "fold": ((35, 72), (-9, 70), -80),
}


def figure(who: str, mood: Mood, height: int, look: Look) -> Surface:
    person, face = _PEOPLE[who], _FACES[mood]
    w = person.dress.toned(look)
    behind, body, trimmings = person.draw(w)
    sleeve = getattr(w, person.sleeves)

    def tilted(part: str) -> str:
        return placed(placed(part, 0, -48), 0, 48, 1, face.tilt)

    left, right = (_arm(w, sleeve, pose) for pose in face.arms)
    sweat = path("M13,27Q16.4,32.6 13,33.4Q9.6,32.6 13,27Z", w.white, w.ink, 0.3) * (mood == "caught")
    drawn = tilted(behind) + body + tilted(_head(w, face) + trimmings + sweat)
    drawn += f'<g transform="scale(-1,1)">{left}</g>{right}'
    return svg(placed(drawn, _VIEW[0] / 2, -_TOP), _VIEW, (round(height * _VIEW[0] / _VIEW[1]), height))


def _head(w: Wardrobe, face: _Face) -> str:
    """The court cards' head, with eyes, brows and a mouth that can move."""
    bare = path("M-9.2,28V25C-9.2,15.4 9.2,15.4 9.2,25V28Z", w.skin) + head(w)
    bare += mirrored(path("M1.4,29H8.2V36.6H1.8Z", w.skin))
    whites = mirrored(path("M1.7,34.6C2.6,31.6 6.4,31.6 7.3,34.6C6.2,37 2.8,37 1.7,34.6Z", w.white))
    pupils = "".join(circle(x + face.gaze[0], 34.4 + face.gaze[1], 1.2, w.ink) for x in (-4.5, 4.5))
    low = 32.2 + 4 * face.lid
    lid = path(f"M1.5,31.8H7.6V{low}H1.5Z", w.skin) + stroke(f"M2,{low + 0.2}H7.1", w.ink, 0.55)
    brows = mirrored(lid * bool(face.lid) + stroke(face.brow, darker(w.hair, 0.35), 1.1))
    lips = darker(w.rouge, 0.25)
    inside = w.ink if face.mouth == _GASP else w.white
    mouth = path(face.mouth, inside, lips, 0.8) if face.mouth[-1] == "Z" else stroke(face.mouth, lips, 0.9)
    return bare + whites + pupils + brows + mouth


def _arm(w: Wardrobe, sleeve: str, pose: str) -> str:
    (elbow_x, elbow_y), (x, y), turn = _ARMS[pose]
    line, edge = f"M29,59.6L{elbow_x},{elbow_y}L{x},{y}", darker(w.skin, 0.35)
    fingers = "".join(
        f"M{across * 0.8},-4L{across * 1.15},{abs(across) * 0.5 - 10.6}" for across in (-3, -1, 1, 3)
    )
    fingers += "M-2,-2L-5.6,-5.4"
    hand = stroke(fingers, edge, 2.5) + circle(0, -3.4, 3.7, w.skin, edge, 0.3) + stroke(fingers, w.skin, 1.9)
    cuff = path("M-4.4,-.8H4.4V2.2H-4.4Z", w.white, w.ink, 0.3)
    return (
        stroke(line, darker(sleeve, 0.45), 9.8)
        + stroke(line, sleeve, 8.8)
        + placed(hand + cuff, x, y, 0.85, turn)
    )


# Each person is drawn in three parts: what lies behind the head, the body, and what lies over the face.


def _waistcoat(w: Wardrobe) -> str:
    shirt = path(_TRUNK, w.white, darker(w.white, 0.4), 0.4)
    front = mirrored(path("M0,66L8,49.4L22,53.4Q21,63 27,71H0Z", w.coat, darker(w.coat, 0.5), 0.4))
    return shirt + front + mirrored(path("M0,51.4L5,47.6L7,51L3.4,54.4Z", w.white, w.ink, 0.3))


def _dealer(w: Wardrobe) -> tuple[str, str, str]:
    brocade = mirrored(
        "".join(path(f"M{x},{y}l1.3,2l-1.3,2l-1.3,-2Z", w.gold) for x, y in ((12, 55), (17, 60), (9, 62)))
    )
    tie = mirrored(path("M0,52.6L5,50.8V54.6Z", w.ink) + stroke("M0,52.6L2.4,60", w.ink, 1))
    body = (
        _waistcoat(w) + brocade + tie + circle(0, 52.6, 1.2, w.gold) + stroke("M1,68Q8,72 16,66", w.gold, 0.7)
    )
    hair = mirrored(path("M0,14.6Q12,14 10.2,36L8.4,37.6Q9,26 0,22Z", w.hair))
    hair += stroke("M0,15V21M-6,19.6Q-4,17.4 -2,17.2", lighter(w.hair, 0.4), 0.5)
    shade = path("M-10,22.6Q0,20 10,22.6L14,28.4Q0,24.6 -14,28.4Z", w.accent, darker(w.accent, 0.5), 0.4)
    shade += stroke("M-10,22.6Q0,20 10,22.6", w.ink, 1.2)
    curl = "M0,40.2Q3.4,39 6,40.8Q9.6,42 10.6,37.8Q11.8,43.8 6,42.8Q2.4,42.6 0,41.6Z"
    return "", body, hair + shade + mirrored(path(curl, w.hair))


def _drover(w: Wardrobe) -> tuple[str, str, str]:
    seam = darker(w.coat, 0.5)
    coat = path(_TRUNK, w.coat, seam, 0.4)
    coat += mirrored(path("M7,49L19,53L13,59L15,61L5,71H2Z", lighter(w.coat, 0.25), seam, 0.4))
    scarf = path("M-8,48Q0,52 8,48L9,52L0,65L-9,52Z", w.accent, darker(w.accent, 0.5), 0.4)
    scarf += "".join(circle(x, y, 0.7, w.white) for x, y in ((-4, 53), (4, 53), (0, 55), (0, 60)))
    stubble = faded(path("M-9.2,37Q-8,46 0,47.4Q8,46 9.2,37Q6,41.6 0,40.6Q-6,41.6 -9.2,37Z", w.hair), 0.3)
    felt = lighter(w.coat, 0.45)
    hat = path("M-10.6,24L-9,9.6Q-4,7 0,10.4Q4,7 9,9.6L10.6,24Z", felt, seam, 0.4)
    hat += path("M-10.2,19.4H10.2L10.6,24H-10.6Z", seam)
    hat += path("M-24,17Q-16,23.6 0,22.4Q16,23.6 24,17Q22,27.6 0,26.6Q-22,27.6 -24,17Z", felt, seam, 0.4)
    return path("M-11,25H11L12,42H-12Z", w.hair), coat + scarf, stubble + hat


def _singer(w: Wardrobe) -> tuple[str, str, str]:
    line = lighter(w.hair, 0.25)
    curls = ((10.6, 45, 3), (11.4, 39.6, 3.6), (11.4, 33, 4), (9.6, 25.6, 5), (3.6, 19, 6.4))
    behind = mirrored("".join(circle(x, y, radius, w.hair, line, 0.3) for x, y, radius in curls))
    fringe = mirrored(path("M0,16L9.6,20L10,33Q8,26.4 0,23.6Z", w.hair))
    plume = placed(fan(16, 34, 3, (w.accent, lighter(w.accent, 0.35)), darker(w.accent, 0.5)), 7, 21, 1, 32)
    rouge = faded(mirrored(circle(5.8, 39.6, 2.1, w.rouge)), 0.3) + circle(-5, 42, 0.5, w.ink)
    jewels = circle(7, 21, 1.8, w.gold) + mirrored(circle(9.8, 40, 1.5, None, w.gold, 0.7))
    return behind, gown(w) + pearls(w), fringe + plume + rouge + jewels


def _casekeeper(w: Wardrobe) -> tuple[str, str, str]:
    grey = darker(w.hair, 0.4)
    body = _waistcoat(w) + mirrored(path("M0,53L5.6,50.4V55.6Z", w.accent)) + circle(0, 53, 1.2, w.accent)
    whiskers = mirrored(path("M8,25Q13.6,28 12,38Q11,45 6,44Q9.4,36 8,25Z", w.hair, grey, 0.35))
    glasses = mirrored(circle(4.5, 34.5, 3.5, None, w.gold, 0.6)) + stroke("M-1,34H1", w.gold, 0.6)
    bowler = path("M-10,24C-12,6 12,6 10,24Z", w.coat, darker(w.coat, 0.5), 0.4)
    bowler += path("M-10.2,20.6H10.2L10,24H-10Z", w.ink) + stroke("M-14,22.6Q0,27 14,22.6", w.ink, 2)
    return "", body, whiskers + glasses + bowler


class _Person(NamedTuple):
    draw: Callable[[Wardrobe], tuple[str, str, str]]
    dress: Wardrobe
    sleeves: Literal["coat", "white", "accent"]


_PEOPLE = {
    "casekeeper": _Person(_casekeeper, Wardrobe("#5d6470", "#b3232f", "#e9e7df", "#f2c3a2"), "white"),
    "dealer": _Person(_dealer, Wardrobe("#8c2745", "#2f9560", "#1c1a1f", "#f3d0ab"), "white"),
    "drover": _Person(_drover, Wardrobe("#8a5a2c", "#b3232f", "#5a3418", "#e2b088"), "coat"),
    "singer": _Person(_singer, Wardrobe("#17707a", "#c9477f", "#241a1c", "#a8704a"), "accent"),
}
