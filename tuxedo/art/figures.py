"""The head and the evening dress that the court cards and the portraits share.

A figure stands about the line x = 0, with its brow at y = 24, its chin at y = 47 and its waist at y = 70.
"""

from typing import Literal, NamedTuple

from tuxedo.art.markup import circle, mirrored, path, polar, stroke
from tuxedo.art.palette import Look, darker, tone

Mood = Literal["calm", "peering", "distracted", "pleased", "sore", "startled", "caught", "angry", "sly"]
SHOULDERS = "M-38,71C-37,62 -35,57 -28,55L-7,49H7L28,55C35,57 37,62 38,71Z"


class Wardrobe(NamedTuple):
    coat: str
    accent: str
    hair: str
    skin: str
    ink: str = "#16181d"
    gold: str = "#d8ae4e"
    white: str = "#fffdf6"
    rouge: str = "#b81f31"
    silver: str = "#cfd0d4"

    def toned(self, look: Look) -> "Wardrobe":
        return Wardrobe(*(tone(each, look) for each in self))


def head(w: Wardrobe) -> str:
    shade = darker(w.skin, 0.16)
    white = path("M1.9,34.6Q4.2,32.4 6.7,34.5Q4.3,36 1.9,34.6Z", w.white)
    lashes = "M1.6,34.8Q4,31.6 7.3,34.5Q4.2,32.9 1.6,34.8ZM1.7,31.6Q4.6,29.4 7.6,31.8Q4.6,30.6 1.7,31.6Z"
    eye = white + circle(4.2, 34.3, 1.05, w.ink) + path(lashes, w.ink)
    return (
        path("M-4.4,42H4.4V52H-4.4Z", shade)
        + mirrored(circle(9.2, 36, 1.9, shade))
        + path("M-9.2,24H9.2V36C9.2,43 4.4,47.4 0,47.4C-4.4,47.4 -9.2,43 -9.2,36Z", w.skin)
        + path("M.5,33L2,39.3L0,40.1L-1.6,39.4L.7,39Z", darker(w.skin, 0.3))
        + mirrored(eye)
    )


def lipstick(w: Wardrobe) -> str:
    return path("M-2.9,42.8Q-1.2,40.8 0,41.9Q1.2,40.8 2.9,42.8Q0,46 -2.9,42.8Z", w.rouge)


def gown(w: Wardrobe) -> str:
    return (
        path("M-35,71C-34,61 -32,57 -25,55.4Q-5,52.6 -3.8,47H3.8Q5,52.6 25,55.4C32,57 34,61 35,71Z", w.coat)
        + path("M-13,52.8Q-5,51 -3.8,46H3.8Q5,51 13,52.8L0,69Z", w.skin)
        + path("M-13,52.8L0,69L13,52.8M-17.6,54L-4,71M17.6,54L4,71", None, w.gold, 1)
        + mirrored(path("M21,54.4Q31,55 34,60Q37,65 37.6,71H17Q24,63 21,54.4Z", w.accent, w.gold, 0.6))
    )


def pearls(w: Wardrobe) -> str:
    return "".join(
        circle(x * 1.9, 59.4 - x * x * 0.5, 0.95, w.white, darker(w.skin, 0.4), 0.2) for x in range(-4, 5)
    )


def dinner_jacket(w: Wardrobe) -> str:
    return (
        path(SHOULDERS, w.coat)
        + path("M-8,49H8L5,71H-5Z", w.white)
        + mirrored(
            path("M7,48.6L16,54L13.4,57.6L18,58L6,71H2Q8,60 7,48.6Z", darker(w.coat, 0.45), w.gold, 0.55)
            + path("M0,50.4L5,46.6L6.4,50L3,53Z", w.white, w.ink, 0.3)
            + path("M0,52.6L6,49.8V55.6Z", w.ink)
        )
        + "".join(circle(0, y, radius, w.ink) for y, radius in ((52.6, 1.4), (58, 0.7), (62, 0.7)))
        + path("M-29,64.4l1.6,-4l1.8,2l1.8,-2.6l1.8,4.6Z", w.white)
        + stroke("M-29.6,64.6H-21.4", w.gold, 0.7)
    )


def fan(radius: float, spread: int, leaves: int, fills: tuple[str, str], edge: str) -> str:
    """Pointed leaves that spring from the origin, `spread` degrees to either side of upright."""
    step = 2 * spread / leaves
    drawn = ""
    for leaf in range(leaves):
        start = leaf * step - spread
        left, right = polar(radius * 0.84, start), polar(radius * 0.84, start + step)
        tip = f"{left} {polar(radius, start + step / 2)} {right}"
        drawn += path(f"M0,0L{tip}Z", fills[leaf % 2], edge, 0.3)
    return drawn
