"""Finds what is written for the eye in words that were meant for the ear."""

import re

_NOTATION = re.compile(
    r"\b(10|[2-9AJQKT])[SHDC]\b|JOKER"  # A card.
    # A rank. An A that begins a sentence, or comes before a noun, is no ace.
    r"|\b[JQK]\b|\bA(?=-[\dJQK])|((?<=[\w,] )|(?<=\w-))A\b(?! (?!(or|and|on|for)\b)[a-z])"
    r"|(?<![\w-])[-+]\$?\d|[±·]"  # A sign.
    r"|\w:[s+h]|\b[\dAJQK]:0|[\[\]|#*=]|\S  +\S"  # Tabs, marks, bars and columns.
)
_KEYS = re.compile(
    r"A, 2 to 9, T, J, Q, K:"  # In faro's list of keys.
    r"|(?<=[a-z\d]), [A-Z]\.|\b(key|[Pp]ress|Control|Shift) [A-Z]( and [A-Z])?\b|\([A-Z]\)"
)
_QUOTED = re.compile(r"(?<!\w)'[^']+'(?!\w)")


def notation_in(lines, keys=False):
    """The lines that have any, apart from what the player typed. With `keys`, a letter may name a key."""
    said = {line: _QUOTED.sub("that", _KEYS.sub("key", line) if keys else line) for line in lines}
    return [line for line, words in said.items() if _NOTATION.search(words)]
