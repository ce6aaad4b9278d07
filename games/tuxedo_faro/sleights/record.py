"""What is remembered of a deck: the tricks, which are secret, and the signs, which anyone could see."""

from dataclasses import dataclass
from typing import Literal, get_args

MethodName = Literal[
    "mirror", "stacked", "needle", "cappers", "two-card", "shifting", "sand", "woven", "casekeeper"
]
NAMES: tuple[MethodName, ...] = get_args(MethodName)
"""From the easiest to catch to the hardest."""
DECK_METHODS: tuple[MethodName, ...] = ("stacked", "woven")
"""Those that put the deck in order beforehand, which a reshuffle undoes."""

TrickKind = Literal[
    "split", "ordered", "paired", "swapped", "nudged", "passed", "mirrored", "shifted", "miscounted", "told"
]
SignKind = Literal[
    "weave", "pairs", "front", "court", "rivet", "stiff", "glint", "noise", "moved", "robbed",
    "bead", "mended", "luck", "sound", "found", "used", "tip",
]  # fmt: skip


@dataclass(frozen=True)
class Trick:
    """One use of a method, on one turn."""

    turn: int
    kind: TrickKind
    hidden: str = ""
    """The card that left the deck unseen."""
    cost: int = 0
    """The cents that it cost the bets on the layout; negative if it paid them."""


@dataclass(frozen=True)
class Sign:
    """Something that could be noticed, whether a trick or an accident was behind it."""

    turn: int
    """0 is before the first."""
    kind: SignKind
    detail: str = ""
