"""A page for the player to keep. A game gives its words, and the house makes the file."""

from typing import NamedTuple


class Section(NamedTuple):
    """Every string is plain text, and stays so whatever it holds."""

    heading: str
    lines: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    """A table that follows the lines. Its first row names the columns."""


class Page(NamedTuple):
    title: str
    sections: tuple[Section, ...]
