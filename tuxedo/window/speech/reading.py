"""Turns the words that a screen draws into lines to read, and a description of each control."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tuxedo.kit import joined, sentences
from tuxedo.window.geometry import Point
from tuxedo.window.input.hotspots import Hotspot, Target

_SAME_ROW = 8
_KEY_NAMES = {"Esc": "Escape", "Del": "Delete", "+": "plus"}


class Text(NamedTuple):
    words: str
    at: Point
    stands_alone: bool = False
    """It is a paragraph or a heading, and no part of a row."""


class Control(NamedTuple):
    label: str
    key: str = ""
    detail: str = ""
    """What else is written on it."""
    off: bool = False
    value: str = ""

    @property
    def with_key(self) -> str:
        return self.label + f", {_KEY_NAMES.get(self.key, self.key)}" if self.key else self.label

    @property
    def in_full(self) -> list[str]:
        return [self.with_key + ", unavailable" * self.off, self.detail]


class Reading(NamedTuple):
    lines: list[str]
    """In the order drawn, without what is written on the controls."""
    controls: dict[Target, Control]
    """Those that the focus can reach, in its order."""


def read(texts: Sequence[Text], hotspots: Sequence[Hotspot], buttons: dict[Target, Control]) -> Reading:
    """`buttons` are the controls that have told their own key."""
    spots = [spot for spot in hotspots if spot.focusable or spot.target.role == "button"]
    written: dict[Target | None, list[Text]] = {}
    for text in texts:
        owner = next((spot.target for spot in reversed(spots) if spot.pixels.contains(text.at)), None)
        written.setdefault(owner, []).append(text)
    controls = {
        spot.target: buttons.get(spot.target) or _control(spot, written.get(spot.target, []))
        for spot in spots
    }
    return Reading(_rows(written.get(None, [])), controls)


def _control(spot: Hotspot, texts: Sequence[Text]) -> Control:
    """What is written on it is left out where that would only repeat its label or its key."""
    if spot.target.role == "picture":  # Words such as those on a chart's axes mean nothing unseen.
        texts = ()
    known = _words(f"{spot.label} key {spot.key}")
    rest = [text.words for text in texts if not _words(text.words) <= known]
    return Control(spot.label, spot.key, sentences(*rest), value=spot.value)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def _rows(texts: Sequence[Text]) -> list[str]:
    """Words that are drawn one after another at one height are a line, read from the left."""
    rows: list[list[Text]] = []
    for text in texts:
        last = rows[-1][-1] if rows else None
        if last and abs(last.at[1] - text.at[1]) < _SAME_ROW and not (last.stands_alone or text.stands_alone):
            rows[-1].append(text)
        else:
            rows.append([text])
    return [joined([text.words for text in sorted(row, key=lambda text: text.at)], ", ") for row in rows]
