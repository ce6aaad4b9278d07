"""The house colours, in each of the looks a player can choose."""

from functools import lru_cache
from typing import Literal, NamedTuple

Ink = Literal[
    "rail", "panel", "wood", "gold", "dim_gold", "ivory", "muted", "faint",
    "win", "lose", "red", "black", "blue", "green", "copper", "shadow",
]  # fmt: skip

CARD_COLOURS: tuple[str, ...] = ("navy", "claret", "emerald", "plum", "teal", "onyx")


class Look(NamedTuple):
    mono: bool = False
    high_contrast: bool = False
    four_colour: bool = False
    card_colour: int = 0


# The columns are colour, colour in high contrast, monochrome, and monochrome in high contrast.
_INKS: dict[Ink, tuple[str, str, str, str]] = {
    "rail": ("#0c0e11", "#000000", "#0d0a04", "#000000"),
    "panel": ("#171a21", "#0a0b0e", "#1b1509", "#0c0903"),
    "wood": ("#2e1b11", "#180d07", "#251b0a", "#140e04"),
    "gold": ("#d9b866", "#ffd970", "#e6b450", "#ffc954"),
    "dim_gold": ("#94804a", "#d1b25e", "#97752f", "#cfa042"),
    "ivory": ("#f7f1e1", "#ffffff", "#fbe6b8", "#fff4dc"),
    "muted": ("#c0c3ba", "#e8eae4", "#c9ac70", "#f0d9a6"),
    "faint": ("#41464e", "#858b95", "#4a3a19", "#8c6e2f"),
    "win": ("#93e6ae", "#9dffbe", "#ffedc4", "#fff8e8"),
    "lose": ("#ffa394", "#ffb8ab", "#cfa24a", "#ebbb58"),
    "red": ("#b3232f", "#b00f1e", "#7d5b1b", "#6b4d12"),
    "black": ("#16181d", "#000000", "#140f05", "#000000"),
    "blue": ("#2f5fb3", "#1547ad", "#3d2d0e", "#33250a"),
    "green": ("#1b7546", "#086134", "#5c4314", "#4f390e"),
    "copper": ("#c9773d", "#f08c42", "#b98a33", "#dba53c"),
    "shadow": ("#000000", "#000000", "#000000", "#000000"),
}
_AMBER = "#b88a32"
PLAYER_COLOURS = (
    "#d2691e", "#1f68b8", "#c23b80", "#0f8585", "#76801c", "#74462a",
    "#7a4fd0", "#c22f2f", "#2b8f3c", "#56657a", "#a8860f", "#2496c9",
)  # fmt: skip


def colour(ink: Ink, look: Look) -> str:
    return _INKS[ink][2 * look.mono + look.high_contrast]


def player_colour(seat: int) -> str:
    """The clay of a player's checks, on every screen in a room. Always show a name or a letter with it."""
    return PLAYER_COLOURS[seat % len(PLAYER_COLOURS)]


def channels(hex_colour: str) -> bytes:
    return bytes.fromhex(hex_colour[1:7])


@lru_cache(maxsize=512)
def mix(start: str, end: str, share: float) -> str:
    """The colour `share` of the way from `start` to `end`."""
    pairs = zip(channels(start), channels(end), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def lighter(hex_colour: str, share: float) -> str:
    return mix(hex_colour, "#ffffff", share)


def darker(hex_colour: str, share: float) -> str:
    return mix(hex_colour, "#000000", share)


def tone(hex_colour: str, look: Look) -> str:
    """A colour from outside the palette: in monochrome, the amber of the same lightness."""
    if not look.mono:
        return hex_colour
    red, green, blue = channels(hex_colour)
    lightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 255
    if lightness < 0.56:
        return mix("#000000", _AMBER, lightness / 0.56)
    return mix(_AMBER, "#fff0cc", (lightness - 0.56) / 0.44)
