"""Split a line of text into runs of one font, script and direction, in the order they are drawn."""

import unicodedata
from typing import NamedTuple

from tuxedo.art.typefaces import Face, house_file
from tuxedo.window.art.fonts import file_for

# The scripts that need shaping: the first word of a character's name, and its ISO 15924 tag.
_SCRIPTS = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "DEVANAGARI": "Deva",
    "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya", "TAMIL": "Taml",
    "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh", "THAI": "Thai",
    "LAO": "Laoo", "TIBETAN": "Tibt", "MYANMAR": "Mymr", "KHMER": "Khmr",
}  # fmt: skip
_RIGHT_TO_LEFT = ("Arab", "Hebr", "Syrc", "Thaa")
EVERYDAY = frozenset([*map(chr, range(32, 127)), *"·–À"])
"""Both house faces have these, so no font need be asked."""
_JOINERS = "\u200c\u200d"
_INVISIBLE = ("Cc", "Cf", "Cs", "Zl", "Zp")


class FontRun(NamedTuple):
    text: str
    file: str
    script: str = "Zyyy"
    right_to_left: bool = False


def split(text: str, face: Face) -> list[FontRun]:
    """The line reads from left to right, with any right-to-left phrases set within it."""
    if set(text) <= EVERYDAY:
        return [FontRun(text, house_file(face))] if text else []
    runs: list[FontRun] = []
    for character in _as_drawn(text):
        script = _SCRIPTS.get(unicodedata.name(character, "").partition(" ")[0], "Zyyy")
        leftward = script in _RIGHT_TO_LEFT and not character.isdigit()
        run = FontRun(character, file_for(character, face), script, leftward)
        joins = character in _JOINERS or (unicodedata.category(character)[0] == "M" and not leftward)
        if runs and (joins or runs[-1][1:] == run[1:]):
            last = runs.pop()
            # SDL_ttf shapes a run from its letters in the order that they are read.
            run = last._replace(text=character + last.text if last.right_to_left else last.text + character)
        runs.append(run)
    return runs


def _as_drawn(text: str) -> str:
    """The visible characters, from left to right."""
    spaced = (" " if character.isspace() else character for character in unicodedata.normalize("NFC", text))
    text = "".join(it for it in spaced if it in _JOINERS or unicodedata.category(it) not in _INVISIBLE)
    if {"R", "AL", "AN"}.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    from bidi import get_display

    return str(get_display(text, base_dir="L"))
