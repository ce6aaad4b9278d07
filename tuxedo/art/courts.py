"""The court figures and the joker, in 1920s evening dress.

Each is drawn about the line x = 0, from the hat at y = 10 to the waist at y = 70.
"""

from tuxedo.art.figures import SHOULDERS, Wardrobe, dinner_jacket, fan, gown, head, lipstick, pearls
from tuxedo.art.markup import circle, mirrored, path, placed, stroke
from tuxedo.art.palette import Look, darker, lighter

_WARDROBES = {
    "S": Wardrobe("#1d2a4d", "#b3232f", "#1a1a22", "#f3d5b3"),
    "H": Wardrobe("#b3232f", "#1d2a4d", "#8a3b1c", "#f7dcc2"),
    "D": Wardrobe("#c2452a", "#17595e", "#d9a03c", "#f3d0ab"),
    "C": Wardrobe("#14523f", "#7d2140", "#2a1b15", "#cf9a6c"),
    "": Wardrobe("#5a2d82", "#b3232f", "#1a1a22", "#f7dcc2"),
}


def figure(rank: int, suit: str, look: Look) -> str:
    """The upper half of a jack, queen or king, or of the joker for rank 0."""
    dress = _WARDROBES[suit]
    if look.four_colour and suit == "D":
        dress = dress._replace(coat="#1f56b0", accent="#c2452a")
    return {0: _joker, 11: _jack, 12: _queen, 13: _king}[rank](suit, dress.toned(look))


def _hand(w: Wardrobe, fill: str) -> str:
    fist = path("M23.6,58.4Q27,56.6 30.6,58.4V63.6Q27,65.6 23.6,63.6Z", fill, darker(w.skin, 0.45), 0.35)
    return fist + path("M23.6,60H28M23.6,61.9H28", None, darker(w.skin, 0.45), 0.35)


def _king(suit: str, w: Wardrobe) -> str:
    hair = w.silver if suit in "SC" else w.hair
    line = darker(hair, 0.4)
    tails = "".join(f"M{x},{y}l.9,2.8h-1.8Z" for x, y in ((13, 52), (19, 54), (14, 58), (11.5, 64.5)))
    robe = (
        path(SHOULDERS, w.coat)
        + path("M-9,49H9V71H-9Z", w.accent)
        + path("M-8,59L0,64L8,59M-8,63L0,68L8,63", None, w.gold, 1.1)
        + mirrored(
            path("M22,71Q23,62 28,55.4M27,71Q28,63 32,57.6", None, w.gold, 0.7)
            + path("M6,47L24,53Q22,61 16,63L14,71H7.6Q9,58 6,47Z", w.white, w.ink, 0.35)
            + path(tails, w.ink)
        )
    )
    locks = mirrored(path("M8,25H11.4Q11.6,34 14,41Q14.6,46.6 8,46Z", hair, line, 0.35))
    chin = {
        "S": "Q9,49 0,59Q-9,49 -9.3,36.6",
        "H": "C11,48 5,53 0,53C-5,53 -11,48 -9.3,36.6",
        "D": "Q8.6,46 4,48L0,55L-4,48Q-8.6,46 -9.3,36.6",
        "C": "Q11,48 6,57L0,53.4L-6,57Q-11,48 -9.3,36.6",
    }[suit]
    beard = (
        path(f"M9.3,36.6{chin}Q-7,42 0,41Q7,42 9.3,36.6Z", hair, line, 0.35)
        + path("M0,46.6V52M-3.4,46L-2.8,50.4M3.4,46L2.8,50.4", None, line, 0.35)
        + path("M-2.4,43H2.4Q0,45.8 -2.4,43Z", w.rouge)
        + mirrored(
            path("M0,40.5Q3,39.6 4.8,41.4Q6.6,42.6 8,40.8Q6.6,45.6 0,42.4Z", lighter(hair, 0.2), line, 0.35)
        )
    )
    return robe + locks + head(w) + beard + _crown(suit, w) + _regalia(suit, w) + _hand(w, w.skin)


def _crown(suit: str, w: Wardrobe) -> str:
    edge = darker(w.gold, 0.5)
    points = {
        "S": "L-14,13L-8.4,19L-6.4,11.6L-3,18L0,9.8L3,18L6.4,11.6L8.4,19L14,13",
        "H": "L-14,15Q-7,24 -4,17L0,11L4,17Q7,24 14,15",
        "D": "L-12.6,17H-8V14H-3.6V12L0,9.8L3.6,12V14H8V17H12.6",
        "C": "L-13,15L-6,21L0,12L6,21L13,15",
    }[suit]
    cap = path("M-11,24C-16,9.6 16,9.6 11,24Z", w.coat) if suit in "HC" else ""
    beads = mirrored(circle(13.5, 14.4, 1.4, w.white, edge, 0.35)) + circle(0, 11.4, 1.4, w.white, edge, 0.35)
    return (
        cap
        + path(f"M-10.6,25{points}L10.6,25Z", w.gold, edge, 0.45)
        + (beads if cap else "")
        + path("M-11,24Q0,22.4 11,24L10.6,28Q0,26.4 -10.6,28Z", lighter(w.gold, 0.35), edge, 0.45)
        + path("M0,16.4l1.9,2.8l-1.9,2.8l-1.9,-2.8Z", w.rouge)
        + mirrored(circle(6.6, 25.5, 1, w.coat))
        + circle(0, 25.2, 1.1, w.coat)
    )


def _regalia(suit: str, w: Wardrobe) -> str:
    edge = darker(w.gold, 0.5)
    staff = path("M-.9,26H.9V71H-.9Z", w.gold, edge, 0.35)
    if suit == "S":
        blade = path("M0,13L2.4,18V54H-2.4V18Z", w.white, w.ink, 0.4) + path("M0,14L2.2,18V54H0Z", w.silver)
        held = staff + blade + path("M-7,52.6L0,54L7,52.6L6,56H-6Z", w.gold, edge, 0.4)
    elif suit == "H":
        cross = path("M-.9,14H.9V16H3V17.8H.9V21H-.9V17.8H-3V16H-.9Z", w.gold, edge, 0.35)
        held = (
            staff + cross + circle(0, 25, 4.4, w.coat, edge) + path("M-4.4,25H4.4M0,25V21", None, w.gold, 1.3)
        )
    elif suit == "D":
        axe = path("M1,22Q4,22 6,17Q11.6,25 6,33Q4,28 1,28L-5,25Z", w.white, w.ink, 0.4)
        held = staff + axe + path("M0,14L1.4,19V30H-1.4V19Z", w.gold, edge, 0.35)
    else:
        mace = path("M0,14L5,22L2,31H-2L-5,22Z", w.gold, edge, 0.4)
        held = staff + mace + path("M0,18.4L2.2,22.4L0,27.6L-2.2,22.4Z", w.accent)
    return placed(held, 27, 0)


def _queen(suit: str, w: Wardrobe) -> str:
    bob = path("M-13.6,43C-17,12 17,12 13.6,43Q11,47.6 5,45H-5Q-11,47.6 -13.6,43Z", w.hair)
    fringe = (
        "M-10.4,38V26Q0,19 10.4,26V38Q8.6,36 8.4,29.6H-8.4Q-8.6,36 -10.4,38Z"
        if suit in "SC"
        else "M-11,40V26Q0,19 11,26V40Q7,41 8.6,36Q9,30 2,27Q-2,30.6 -8,30.4Q-9,33 -8.4,36Q-7,41 -11,40Z"
    )
    make_up = mirrored(
        circle(5.4, 39.2, 1.9, lighter(w.rouge, 0.62) if suit != "C" else darker(w.skin, 0.08))
        + path("M10.4,40l1.5,5l-1.5,2.4l-1.5,-2.4Z", w.gold, darker(w.gold, 0.5), 0.25)
    ) + lipstick(w)
    face = head(w) + path("M-4.5,48.6Q0,50.4 4.5,48.6V52.2H-4.5Z", w.skin) + path(fringe, w.hair) + make_up
    return bob + gown(w) + face + pearls(w) + _headdress(suit, w) + _held_object(suit, w) + _hand(w, w.white)


def _headdress(suit: str, w: Wardrobe) -> str:
    edge = darker(w.gold, 0.5)
    if suit == "S":
        top = placed(fan(16, 63, 7, (w.gold, w.white), edge), 0, 25.6)
    elif suit == "H":
        points = "M-11,26L-13,16Q-8,21 -6,20L-6.4,13Q-3,17 -2,16L0,10L2,16Q3,17 6.4,13L6,20Q8,21 13,16L11,26Z"
        top = path(points, w.gold, edge, 0.4)
    elif suit == "D":
        plume = path("M0,0C-5,-6 -3.6,-13 0,-16C3.6,-13 5,-6 0,0Z", w.accent, w.gold, 0.5) + circle(
            0, -10.4, 1.5, w.gold
        )
        top = "".join(placed(plume, 0, 25.6, 1, turn) for turn in (-58, 58, -29, 29, 0))
    else:
        top = path("M-12,26C-17,17 -6,14 0,10C6,14 17,17 12,26Z", w.coat, w.gold, 1.1)
        top += path("M0,25V12M-2,25L-7,15.4M2,25L7,15.4M-4,25L-12,20M4,25L12,20", None, w.gold, 0.6)
    band = path("M-12.2,26Q0,21.4 12.2,26L12.6,28.8Q0,24.2 -12.6,28.8Z", lighter(w.gold, 0.35), edge, 0.35)
    return top + band + circle(0, 24.6, 2.2, w.rouge, w.white, 0.7)


def _held_object(suit: str, w: Wardrobe) -> str:
    edge = darker(w.gold, 0.5)
    if suit == "S":
        held = placed(fan(19, 40, 7, (w.white, w.gold), edge), 0, 59)
    elif suit == "H":
        stem = path("M0,66V36M0,50Q1,44 7,43Q6,49 0,50M0,46Q-1,41 -6,40Q-5,45 0,46", w.accent, w.accent, 0.7)
        petals = "".join(placed(circle(0, -2.8, 2.9, w.coat), 0, 32, 1, turn) for turn in range(0, 360, 72))
        held = (
            stem
            + petals
            + stroke("M0,32q1.6,-1 1.4,.8q-1.4,2.4 -3.4,0q-.8,-3.8 3,-3.4q3.4,1.6 1.8,5", w.gold, 0.5)
        )
    elif suit == "D":
        glass = path("M-7.4,40H7.4Q7,46 .6,47V66H-.6V47Q-7,46 -7.4,40Z", w.white, edge, 0.4)
        bubbles = (
            circle(-2, 36.6, 0.9, w.gold) + circle(2, 33.6, 1.1, w.gold) + circle(-0.6, 29.6, 0.8, w.gold)
        )
        held = glass + path("M-6.2,41.6H6.2Q5,45.4 0,45.8Q-5,45.4 -6.2,41.6Z", w.gold) + bubbles
    else:
        feather = path("M0,54C-9,42 -6,28 4,21C9,32 8,44 0,54Z", w.white, edge, 0.4)
        held = feather + stroke("M0,66Q-1,42 3.4,24", edge, 0.6) + circle(1.6, 33, 2.5, w.coat, w.gold, 1.2)
    return placed(held, 27, 0)


def _jack(suit: str, w: Wardrobe) -> str:
    hair = mirrored(path("M6,25H10V35.4L8.4,37Q8.8,29 6,25Z", w.hair))
    smile = stroke("M-2.6,43Q0,44.4 2.8,42.7", darker(w.rouge, 0.25), 0.7)
    flourish = {
        "S": circle(4.3, 34.5, 3.2, None, w.gold, 0.8) + stroke("M7.2,36Q12,46 9,54", w.gold, 0.4),
        "H": "",
        "D": mirrored(path("M.3,40.6Q3,40.2 5,42.2Q2.4,41.6 .3,41.7Z", darker(w.hair, 0.5))),
        "C": mirrored(path("M0,40.4Q3,39.8 4.6,41.2Q6,41.8 7,39.8Q6.6,44 0,41.9Z", w.hair)),
    }[suit]
    cane = path("M26.1,36H27.9V71H26.1Z", w.ink, w.gold, 0.3)
    if suit in "SD":
        cane += path("M25.6,35H28.4V40H25.6Z", w.white, w.ink, 0.3) + circle(
            27, 33, 3, w.gold, darker(w.gold, 0.5)
        )
    else:
        cane += stroke("M27,38V33C27,26.6 35,26.6 35,33", darker(w.gold, 0.15), 2.1)
    return dinner_jacket(w) + head(w) + hair + smile + flourish + _hat(suit, w) + cane + _hand(w, w.white)


def _hat(suit: str, w: Wardrobe) -> str:
    """A top hat, a boater, a fedora or a bowler, worn at an angle."""
    crown, fill, band = {
        "S": ("M-9.4,0L-10.6,-15Q0,-17.4 10.6,-15L9.4,0Z", w.ink, w.accent),
        "H": ("M-9.8,0V-8.4Q0,-10.2 9.8,-8.4V0Z", w.gold, w.coat),
        "D": ("M-10,0L-8,-11.6Q-5,-14 0,-11.4Q5,-14 8,-11.6L10,0Z", w.accent, w.gold),
        "C": ("M-9.8,0C-11.6,-18 11.6,-18 9.8,0Z", w.ink, w.gold),
    }[suit]
    brim = "M-17,-.6H17V1.4H-17Z" if suit == "H" else "M-16,-2.4Q0,1 16,-2.4Q15,2.4 0,2.4Q-15,2.4 -16,-2.4Z"
    edge = darker(fill, 0.5)
    hat = (
        path(crown, fill, edge, 0.4)
        + stroke("M-6.4,-5.4L-6,-8" if suit == "H" else "M-6.4,-5.6L-5.6,-10", lighter(fill, 0.35), 1)
        + path("M-9.7,-4H9.7L9.8,0H-9.8Z", band)
        + path(brim, fill, edge, 0.4)
    )
    return placed(hat, 0, 26.6, 1, -5 if suit in "SD" else 5)


def _joker(_suit: str, w: Wardrobe) -> str:
    edge = darker(w.gold, 0.5)
    motley = path(SHOULDERS, w.coat) + path("M0,49H7L28,55C35,57 37,62 38,71H0Z", w.accent)
    lozenges = mirrored(path("M22,60l3,4.4l-3,4.4l-3,-4.4ZM30,60l3,4.4l-3,4.4l-3,-4.4Z", w.gold))
    ruff = placed(fan(19, 81, 9, (w.white, w.gold), edge), 0, 45, 1, 180)
    grin = path("M-4.8,41.2Q0,43 4.8,41.2Q0,48 -4.8,41.2Z", w.white, w.rouge, 0.9)
    cap = (
        path("M-5,26C-7,16 -2,11 7,11.6Q3,16 5,26Z", w.gold, edge, 0.4)
        + path("M0,27C-4,12 -20,10 -22,27Q-15,19 -10,29Z", w.accent)
        + path("M0,27C4,12 20,10 22,27Q15,19 10,29Z", w.coat)
        + path("M-10.4,26Q0,23.4 10.4,26V29.4Q0,26.8 -10.4,29.4Z", w.gold, edge, 0.4)
        + mirrored(circle(22, 28.6, 2, w.gold, edge))
        + circle(8.4, 12, 1.9, w.accent)
    )
    return motley + lozenges + ruff + head(w) + grin + cap
