"""Guests' names. No two in a room may look the same."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from confusable_homoglyphs.confusables import confusables_data

from tuxedo.engine.host import check_name
from tuxedo.kit import Refusal, quoted

_RESERVED = ("you", "host", "the host", "the house", "the dealer")
"""The croupier's sentences would be ambiguous with a guest of one of these names."""
_INVISIBLE = re.compile("FILLER|VARIATION SELECTOR|JOINER|VOWEL INHERENT")


def tidied(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())


def accepted(typed: str, taken: Iterable[str]) -> str:
    """A name as it will be shown, or a `Refusal` that says why it cannot be had."""
    name = tidied(typed)
    if not name:
        raise Refusal("Give the name that the others will see.")
    check_name(name)
    if not (looks := _looks(name)):
        raise Refusal("A name needs at least one letter or digit.")
    for other in (*taken, *_RESERVED):
        if looks & _looks(other):
            why = "is taken" if name == other else f"looks too much like {quoted(other)}"
            back = " To come back to your own seat, use the link that it gave you." * (name == other)
            raise Refusal(f"The name {quoted(name)} {why}: choose another.{back}")
    return name


def spelt_as(typed: str, names: Iterable[str]) -> str:
    """The one of `names` that is meant, in any letter case and with or without its `The`; else `typed`."""
    looks = _looks(typed) | _looks(f"the {typed}")
    alike = sorted((name for name in names if looks & _looks(name)), key=len)
    return next(iter(alike), typed)


def find(typed: str, names: Iterable[str]) -> str:
    """The guest whom a host has named, in any letter case."""
    looks = _looks(typed)
    for name in names:
        if looks & _looks(name):
            return name
    raise Refusal(f"Nobody here is called {quoted(typed)}. Type players to list the guests.")


@lru_cache(maxsize=1024)
def _looks(name: str) -> frozenset[str]:
    """How a name reads without its case, spaces and punctuation, and with look-alike letters made one.

    There are two readings, because `I` looks like `l` only as a capital, and like `i` only in lower case.
    """
    return frozenset({_reading(name), _reading(name.casefold())} - {""})


def _reading(name: str) -> str:
    plain = "".join(map(_plainest, unicodedata.normalize("NFKD", name)))
    return "".join(filter(_shows, unicodedata.normalize("NFKD", plain))).casefold()


def _plainest(char: str) -> str:
    """Unicode pairs each look-alike with one plain character, so only a plain one has several partners."""
    partners = confusables_data.get(char, ())
    if len(partners) != 1:
        return char
    other: str = partners[0]["c"].strip("\N{LEFT-TO-RIGHT MARK}")
    return other if len(confusables_data.get(other, ())) > 1 else min(char, other)


def _shows(char: str) -> bool:
    """Whether it is a letter, a digit or an accent that draws something."""
    return unicodedata.category(char)[0] in "LMN" and not _INVISIBLE.search(unicodedata.name(char, ""))
