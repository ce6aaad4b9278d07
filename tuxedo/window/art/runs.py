"""Split a line of text into runs of one font, script and direction, in the order they are drawn."""

import unicodedata
from itertools import groupby
from typing import NamedTuple

from tuxedo.window.art.fonts import Face, file_for, house_file

# The scripts that need shaping: the first word of a character's name, and its ISO 15924 tag.
_SCRIPTS = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "DEVANAGARI": "Deva",
    "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya", "TAMIL": "Taml",
    "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh", "THAI": "Thai",
    "LAO": "Laoo", "TIBETAN": "Tibt", "MYANMAR": "Mymr", "KHMER": "Khmr",
}  # fmt: skip
_JOINERS = "\u200c\u200d"
_INVISIBLE = ("Cc", "Cf", "Cs", "Zl", "Zp")


class Run(NamedTuple):
    text: str
    file: str
    script: str = "Zyyy"
    right_to_left: bool = False


def split(text: str, face: Face) -> list[Run]:
    """The line reads from left to right, with any right-to-left phrases set within it."""
    if text.isascii() and text.isprintable():
        return [Run(text, house_file(face))] if text else []
    clusters = _clusters(text)
    ordered: list[Run] = []
    for in_phrase, pairs in groupby(zip(clusters, _phrases(clusters), strict=True), lambda pair: pair[1]):
        styled = (_styled(cluster, face, in_phrase) for cluster, _ in pairs)
        runs = [
            Run("".join(run.text for run in alike), *style)
            for style, alike in groupby(styled, lambda run: run[1:])
        ]
        ordered += reversed(runs) if in_phrase else runs
    return ordered


def _clusters(text: str) -> list[str]:
    """Each visible character, with the marks and joiners that must share its font."""
    clusters: list[str] = []
    for character in unicodedata.normalize("NFC", text):
        category = unicodedata.category(character)
        if clusters and (category[0] == "M" or character in _JOINERS):
            clusters[-1] += character
        elif character.isspace():
            clusters.append(" ")
        elif category not in _INVISIBLE:
            clusters.append(character)
    return clusters


def _phrases(clusters: list[str]) -> list[bool]:
    """Which clusters lie between right-to-left letters with no left-to-right letter among them."""
    inside = [False] * len(clusters)
    start = None
    for index, cluster in enumerate(clusters):
        direction = unicodedata.bidirectional(cluster[0])
        if direction in ("R", "AL"):
            start = index if start is None else start
            inside[start : index + 1] = [True] * (index + 1 - start)
            start = index
        elif direction == "L":
            start = None
    return inside


def _styled(cluster: str, face: Face, in_phrase: bool) -> Run:
    base = cluster[0]
    script = _SCRIPTS.get(unicodedata.name(base, "").partition(" ")[0], "Zyyy")
    return Run(cluster, file_for(base, face), script, in_phrase and not base.isdigit())
