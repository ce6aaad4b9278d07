"""The characters who keep the player company, each a bust in a gold-rimmed medallion."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import BLEND_RGBA_MULT, Surface

from tuxedo.art.figures import SHOULDERS, Wardrobe, dinner_jacket, fan, gown, head, lipstick, pearls
from tuxedo.art.markup import circle, faded, mirrored, path, placed, stroke
from tuxedo.art.palette import Look, channels, colour, darker, lighter, tone
from tuxedo.window.art.shapes import svg

_ACROSS = 60
_TOP = 6.5
"""The medallion shows this much of a figure, from this height down."""
_NIGHT = "#20222b"


def medallion(who: str, diameter: int, look: Look) -> Surface:
    subject = _SUBJECTS.get(who, _STRANGER)
    ground = tone(subject.ground, look)
    if look.high_contrast:
        ground = darker(ground, 0.6) if max(channels(subject.ground)) < 0x90 else lighter(ground, 0.6)
    rays = placed(fan(60, 180, 28, (ground, lighter(ground, 0.16)), ground), 0, 40)
    bust = placed(rays + subject.draw(subject.dress.toned(look)), _ACROSS / 2, -_TOP)
    view, size = (_ACROSS, _ACROSS), (diameter, diameter)
    picture = svg(bust, view, size)
    # SDL's SVG cannot clip, so the square is cut round afterwards, under the rim.
    middle = _ACROSS / 2
    picture.blit(
        svg(circle(middle, middle, middle - 1, "#ffffff"), view, size), (0, 0), None, BLEND_RGBA_MULT
    )
    picture.blit(svg(placed(_rim(colour("gold", look)), middle, middle), view, size))
    return picture


def _rim(gold: str) -> str:
    edge = _ACROSS / 2
    return (
        circle(0, 0, edge - 1.5, None, darker(gold, 0.6), 3)
        + circle(0, 0, edge - 1.4, None, gold, 1.9)
        + circle(0, 0, edge - 1.1, None, lighter(gold, 0.5), 0.4)
    )


# Features


def _bare_head(w: Wardrobe) -> str:
    """The head with the crown that a court card's hat would hide."""
    return path("M-9.2,28V25C-9.2,15.4 9.2,15.4 9.2,25V28Z", w.skin) + head(w)


def _lady(w: Wardrobe) -> str:
    throat = path("M-4.5,48.6Q0,50.4 4.5,48.6V52.2H-4.5Z", w.skin)
    return head(w) + throat + _blush(w) + lipstick(w)


def _blush(w: Wardrobe) -> str:
    return faded(mirrored(circle(5.6, 39.4, 2.1, w.rouge)), 0.25)


def _brows(w: Wardrobe, outline: str, fill: str) -> str:
    """A pair of eyebrows in place of the head's own."""
    return mirrored(path("M1.2,29H8.2V32.2H1.2Z", w.skin) + path(outline, fill, darker(fill, 0.4), 0.25))


def _lids(w: Wardrobe) -> str:
    """Eyes half closed."""
    lid = path("M1.6,34.5Q4,31.2 7.3,34.3Z", darker(w.skin, 0.22))
    return mirrored(lid + stroke("M1.8,34.4L7.6,34.1", w.ink, 0.55))


def _mouth(w: Wardrobe, outline: str) -> str:
    return stroke(outline, darker(w.rouge, 0.3), 0.7)


# The sitters


def _curate(w: Wardrobe) -> str:
    cassock = path("M-27,71C-25,60 -19,55 -6,50H6C19,55 25,60 27,71Z", w.coat)
    cassock += stroke("M-8,52L-3,71M8,52L3,71", lighter(w.coat, 0.22), 0.6)
    collar = path("M-5.6,48.4Q0,50.4 5.6,48.4L6,52.4Q0,54.8 -6,52.4Z", w.white, w.ink, 0.3)
    ears = mirrored(circle(10.2, 35.6, 2.7, w.skin, darker(w.skin, 0.3), 0.35))
    hair = mirrored(path("M0,17Q11.4,15.6 10.4,32L8.6,33Q8.4,26 0,22.6Z", w.hair, darker(w.hair, 0.4), 0.35))
    tuft = stroke("M0,17.4Q-.4,14 -3,13.4M.2,17.4Q1,14.6 3.2,14.6", darker(w.hair, 0.2), 0.7)
    worry = _brows(w, "M1.8,28.4Q5,28.6 7.6,30.8Q4.6,29.8 1.8,29.4Z", darker(w.hair, 0.3))
    stare = mirrored(circle(4.3, 34.6, 3.3, w.white, w.ink, 0.6) + circle(3.9, 34.8, 1.15, w.ink))
    bridge = stroke("M-1,34.2Q0,33.2 1,34.2M7.6,34L9.6,33.4M-7.6,34L-9.6,33.4", w.ink, 0.5)
    face = ears + _bare_head(w) + _blush(w) + worry + stare + bridge + hair + tuft
    face += _mouth(w, "M-1.9,43.4Q-.8,42.6 0,43.1Q1,43.6 1.9,42.9")
    return cassock + placed(placed(face, 0, -48), 0, 48, 1, -5) + collar


def _colonel(w: Wardrobe) -> str:
    edge, grey = darker(w.gold, 0.5), darker(w.hair, 0.4)
    tunic = path(SHOULDERS, w.coat) + stroke("M0,53V71", w.gold, 0.7)
    tunic += mirrored(path("M12,50L26,52.6L25,56L11,53.2Z", w.gold, edge, 0.4))
    tunic += path("M-12,53.6L-7.6,52L5,71H-2Z", w.accent, w.gold, 0.4)
    medals = "".join(
        path(f"M{x - 1.6},55h3.2v3.2l-1.6,1l-1.6,-1Z", ribbon, w.ink, 0.2)
        + circle(x, 60.2, 1.6, metal, edge, 0.3)
        for x, ribbon, metal in ((4, w.white, w.gold), (7.8, w.accent, w.silver), (11.6, w.gold, w.gold))
    )
    collar = mirrored(path("M.3,48.6L7,46L7.6,51L.3,53.4Z", w.accent, w.gold, 0.7))
    whiskers = mirrored(path("M7.6,23Q13.6,25 11.4,33L8.6,36Q9.4,28 7.6,23Z", w.hair, grey, 0.35))
    shine = stroke("M-5.6,22.4Q-4,19.8 -1,19.6", lighter(w.skin, 0.6), 1)
    frown = _brows(w, "M1.2,31.8Q4,28 9.4,27.6Q7,31.4 1.2,31.8Z", w.hair)
    monocle = circle(4.4, 34.6, 3.3, None, edge, 1.2) + circle(4.4, 34.6, 3.3, None, w.gold, 0.7)
    cord = stroke("M7.4,36Q14,44 10,51", w.ink, 0.4)
    curl = "M0,39.8Q4,38.2 7.4,40.8Q12,43 14,37.4Q15.6,46 7,45.2Q2.6,44.8 0,42.6Z"
    moustache = mirrored(path(curl, w.hair, grey, 0.4)) + circle(0, 38.6, 1.8, darker(w.skin, 0.14))
    face = _bare_head(w) + shine + _blush(w) + whiskers + frown + monocle + cord
    return tunic + medals + face + collar + moustache


def _duchess(w: Wardrobe) -> str:
    line = darker(w.hair, 0.35)
    waves = ((10.6, 38, 3.6), (11.8, 32.6, 4.2), (10.4, 26.6, 4.8), (4.8, 23, 5.6))
    coiffure = mirrored("".join(circle(x, y, radius, w.hair, line, 0.35) for x, y, radius in waves))
    parting = mirrored(
        path("M0,22L9.6,22.6L10,34Q8,27.6 0,25.4Z", w.hair) + stroke("M0,25.4Q8,27.6 9.6,33", line, 0.35)
    )
    points = "M-11,23.6L-12.6,16L-8,19L-6.6,13.4L-3.2,17.4L0,11.4"
    points += "L3.2,17.4L6.6,13.4L8,19L12.6,16L11,23.6Q0,19 -11,23.6Z"
    tiara = path(points, w.gold, darker(w.gold, 0.5), 0.4) + path(
        "M0,15l1.7,2.6l-1.7,2.6l-1.7,-2.6Z", w.rouge
    )
    tiara += mirrored(
        "".join(circle(x, y, 1.25, w.white, w.ink, 0.25) for x, y in ((12.6, 15.6), (6.6, 13), (0, 11.4)))
    )
    choker = "".join(
        circle(x * 1.8, y - x * x * 0.16, 1, w.white, darker(w.skin, 0.4), 0.2)
        for y in (49.6, 51.6)
        for x in range(-2, 3)
    )
    drops = mirrored(circle(10, 43.2, 1.5, w.white, w.ink, 0.25))
    hauteur = _lids(w) + _brows(w, "M1.8,30.8Q4.6,27.2 7.8,31Q4.6,28.4 1.8,30.8Z", line)
    return gown(w) + coiffure + _lady(w) + hauteur + parting + tiara + choker + pearls(w) + drops


def _widow(w: Wardrobe) -> str:
    bob = path("M-12.6,42C-15,16 15,16 12.6,42Q10,46.6 5,44.6H-5Q-10,46.6 -12.6,42Z", w.hair)
    lace = path("M-4.8,48.4Q0,50 4.8,48.4V51.2Q0,52.8 -4.8,51.2Z", w.ink) + circle(
        0, 52, 1.7, w.white, w.gold, 0.6
    )
    mesh = "".join(f"M{x},27l5,10.4M{x + 5},27l-5,10.4" for x in range(-13, 10, 3))
    veil = faded(path("M-14,26H14L13.4,37.4H-13.4Z", w.ink), 0.16) + faded(stroke(mesh, w.ink, 0.22), 0.7)
    crown = path("M-10,-1C-11,-14 11,-14 10,-1Z", w.ink) + path("M-10,-4.6Q0,-6 10,-4.6V-1H-10Z", w.accent)
    brim = path("M-23,3Q0,-7.4 23,3Q0,3.4 -23,3Z", w.ink, lighter(w.ink, 0.3), 0.35)
    lily = placed(fan(8, 48, 3, (w.white, w.white), w.ink) + circle(0, -1, 1.2, w.gold), 7, -2.6, 1, 32)
    hat = placed(crown + brim + lily, 0, 25.6, 1, -8)
    return bob + gown(w) + _lady(w) + _lids(w) + circle(4.8, 42, 0.5, w.ink) + lace + veil + hat


def _professor(w: Wardrobe) -> str:
    line = darker(w.hair, 0.4)
    mane = "M0,17L5,12.6L7,16L13,13.6L12.6,18.6L19,19.4L15.6,23.6"
    mane += "L20.6,27.6L15.6,29.6L18.4,35.4L13,35L12.6,40L8,37H0Z"
    hair = mirrored(path(mane, w.hair, line, 0.4)) + path("M-1,17.4H1V20H-1Z", w.hair)
    furrows = stroke("M-4.6,24.4Q0,23 4.6,24.4M-3.6,26.6Q0,25.4 3.6,26.6", darker(w.skin, 0.25), 0.45)
    brows = _brows(w, "M1.6,30.8Q4.4,27.6 8.6,30.6Q5,30 1.6,30.8Z", w.hair)
    half_moons = mirrored(faded(path("M1.2,35.6H7.8Q7.4,39 4.5,39Q1.6,39 1.2,35.6Z", w.white), 0.4))
    half_moons += mirrored(path("M0,35.4L1.2,35.6H7.8Q7.4,39 4.5,39Q1.6,39 1.2,35.6", None, w.gold, 0.6))
    beard = path("M-4.4,44.4Q0,45.6 4.4,44.4Q3,50 0,52.6Q-3,50 -4.4,44.4Z", w.hair, line, 0.35)
    beard += mirrored(path("M0,40.4Q4,39.8 5.4,43.6Q2.4,42.2 0,42.2Z", w.hair, line, 0.3))
    face = _bare_head(w) + furrows + brows + half_moons + _mouth(w, "M-1.8,43.5H1.8") + beard
    return dinner_jacket(w) + hair + face


def _aviatrix(w: Wardrobe) -> str:
    seam = darker(w.coat, 0.5)
    streamer = path("M5,49Q14,42 20,44Q25,45.6 30,41V48Q24,52 19,50.4Q13,49.6 6,54Z", w.white, w.ink, 0.35)
    jacket = path(SHOULDERS, w.coat) + mirrored(path("M6,49L19,54L12,63L2,60Z", w.accent, seam, 0.4))
    scarf = path("M-4.6,53L-6,71H1L1.4,53Z", w.white, w.ink, 0.35)
    scarf += path("M-7,47.6Q0,51 7,47.6L7.6,52.6Q0,57 -7.6,52.6Z", w.white, w.ink, 0.35)
    flaps = "M-11.6,44C-17,7.6 17,7.6 11.6,44Q9,45 8.6,41V29.6Q0,26 -8.6,29.6V41Q-9,45 -11.6,44Z"
    helmet = path(flaps, w.coat, seam, 0.45) + stroke("M0,17V21", seam, 0.4)
    curls = mirrored(path("M8.8,29.4L4,28.4Q5.6,31 8,31.6Q6.6,37 9,39Z", w.hair))
    lens = circle(5, 23.6, 4.2, w.gold, seam, 0.4) + circle(5, 23.6, 3, w.silver, seam, 0.3)
    goggles = stroke("M-11.4,26Q0,21.6 11.4,26", w.ink, 2) + mirrored(lens)
    goggles += stroke("M3.6,24l2,-2M-6.4,24l2,-2", w.white, 0.8)
    grin = path("M-3.6,41.8Q0,42.8 3.6,41.6Q0,46.6 -3.6,41.8Z", w.white, w.rouge, 0.9)
    return streamer + jacket + head(w) + _blush(w) + grin + scarf + curls + helmet + goggles


def _commodore(w: Wardrobe) -> str:
    edge, line = darker(w.gold, 0.5), lighter(w.hair, 0.3)
    reefer = dinner_jacket(w) + mirrored(path("M13,50.4L26,53L25,56L12,53.2Z", w.gold, edge, 0.4))
    beard = path("M9.6,33C14,46 7,54.6 0,54.6C-7,54.6 -14,46 -9.6,33Q-8,41 0,40Q8,41 9.6,33Z", w.hair)
    beard += stroke("M0,48V52M-4,47L-3.4,51M4,47L3.4,51M-7.6,44L-7,48M7.6,44L7,48", line, 0.4)
    beard += path("M-2.6,43H2.6Q0,45.6 -2.6,43Z", w.rouge)
    pipe = stroke("M2,43.6Q7,44 9,47.6Q11,50 14,48", w.accent, 1.2)
    pipe += path("M12,43H17.4V47Q17,50.4 14,50Q12,49.4 12,47Z", w.accent, w.ink, 0.35)
    pipe += faded(stroke("M14.8,41Q12.6,38 15.6,36Q18.6,34 16.6,31", w.white, 1.1), 0.85)
    cap = path("M-10,24L-15,18.4Q0,10.6 15,18.4L10,24Z", w.white, w.ink, 0.4)
    cap += path("M-10.2,22.6H10.2V27H-10.2Z", w.coat) + path("M-11.4,26.6H11.4Q0,33.4 -11.4,26.6Z", w.ink)
    cap += stroke("M-10,26.4H10", w.gold, 0.8) + placed(fan(5.6, 80, 5, (w.gold, w.gold), edge), 0, 23.6)
    return reefer + head(w) + beard + pipe + cap


def _heir(w: Wardrobe) -> str:
    petals = "".join(placed(circle(0, -1.4, 1.4, w.white), 13, 57, 1, turn) for turn in range(0, 360, 72))
    hair = mirrored(path("M6,25H10.2V35L8.4,36.4Q8.8,29 6,25Z", w.hair))
    forelock = path(
        "M-9,25H5Q2,31 -3.6,29.4Q-1,28.6 -1.4,27.4Q-5,30 -9,30Z", w.hair, darker(w.hair, 0.4), 0.3
    )
    wink = path("M1.4,32.3H7.6V36.2H1.4Z", w.skin) + stroke("M2,34.8Q4.4,33 7,34.8", w.ink, 0.7)
    smirk = _mouth(w, "M-2.8,42.8Q1,45 3.8,41.8")
    topper = path("M-9,0L-10.2,-15Q0,-17 10.2,-15L9,0Z", w.ink) + path("M-9.3,-4H9.3L9,0H-9Z", w.accent)
    topper += stroke("M-6,-6L-6.6,-13", lighter(w.ink, 0.35), 1.1)
    topper += path("M-15,-2.4Q0,1 15,-2.4Q14,2.4 0,2.4Q-14,2.4 -15,-2.4Z", w.ink)
    face = _bare_head(w) + _blush(w) + wink + smirk + hair + forelock
    return dinner_jacket(w) + petals + circle(13, 57, 1, w.accent) + face + placed(topper, 1.4, 24.6, 1, 11)


def _champion(w: Wardrobe) -> str:
    edge = darker(w.gold, 0.5)
    sash = path("M-21,53L-13,50.6L9,71H-3Z", w.accent, w.gold, 0.6)
    star = placed(fan(4.4, 180, 10, (w.gold, lighter(w.gold, 0.4)), edge), 13, 58) + circle(
        13, 58, 1.3, w.rouge
    )
    hair = path("M-10,33C-13,12 13,12 10,33L8.6,33Q8.4,25 5,24.4L0,26.6L-5,24.4Q-8.4,25 -8.6,33Z", w.hair)
    hair += mirrored(path("M8.4,27L10.3,27.6L10,35L8.6,35Z", w.silver))
    hair += stroke("M-5,20.6Q-2,18.6 1,18.8", lighter(w.hair, 0.4), 0.8)
    brows = _brows(w, "M1.6,31.4L7.8,29.2L8,30.4L1.8,32.2Z", w.hair)
    pencil = mirrored(path("M.5,41L4.8,41.4L.5,41.9Z", w.hair))
    face = _bare_head(w) + _lids(w) + brows + pencil + _mouth(w, "M-2.4,43.7Q.6,44.3 2.8,43.2") + hair
    return dinner_jacket(w) + sash + star + face


def _silhouette(w: Wardrobe) -> str:
    return path(SHOULDERS, w.coat) + path("M-4.4,52V46C-13,41 -13,19 0,19C13,19 13,41 4.4,46V52Z", w.coat)


class _Subject(NamedTuple):
    draw: Callable[[Wardrobe], str]
    dress: Wardrobe
    ground: str


_SUBJECTS = {
    "aviatrix": _Subject(_aviatrix, Wardrobe("#6b3d1e", "#e6cfa0", "#1a1a22", "#c68d5e"), "#6fb1d9"),
    "champion": _Subject(_champion, Wardrobe("#efe6d6", "#8c2745", "#17161c", "#8a5a3a"), "#b8892e"),
    "colonel": _Subject(_colonel, Wardrobe("#b3232f", "#1d2a4d", "#f1f0ea", "#f2c3a2"), "#3f6b52"),
    "commodore": _Subject(_commodore, Wardrobe("#1d2a4d", "#8a4a1c", "#23201f", "#a8704a"), "#3fa0a0"),
    "curate": _Subject(_curate, Wardrobe(_NIGHT, _NIGHT, "#96551f", "#f7dcc2"), "#8fa88a"),
    "duchess": _Subject(_duchess, Wardrobe("#5a2d82", "#efe6d6", "#cfd0dc", "#f7dcc2"), "#8c2745"),
    "heir": _Subject(_heir, Wardrobe(_NIGHT, "#b3232f", "#d9a03c", "#f3d0ab"), "#dd8a6c"),
    "professor": _Subject(_professor, Wardrobe("#14523f", _NIGHT, "#f1f0ea", "#cf9a6c"), "#3b4c86"),
    "widow": _Subject(_widow, Wardrobe(_NIGHT, "#4b2a66", "#7a2c18", "#f9e4d0"), "#b09ac6"),
}
_STRANGER = _Subject(_silhouette, Wardrobe(_NIGHT, _NIGHT, _NIGHT, _NIGHT), "#9aa0aa")
