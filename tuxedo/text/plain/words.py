"""A typed line as words: without its courtesies, its accents and its capitals, and with its numbers read."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

from tuxedo.kit import Message, Refusal, listed

Words = Sequence[str]
ARTICLES = ("the", "a", "an", "my")
_OPENING = re.compile(
    r"((please|ok|okay|now|just|then|let['’]?s|let me|i['’]?ll|i['’]?d like( to)?|(can|could|may) i"
    r"|i( would like( to)?| want( to)?| will)?),?\s+)*",
    re.IGNORECASE,
)
_QUESTION = re.compile(r"\?|^\W*(\w+,? +)?(can|could|may) i\b", re.IGNORECASE)
_CLOSING = re.compile(r"([ ,]+(please|thanks|thank you))?[ .!?]*$", re.IGNORECASE)
_FIGURE = re.compile(r"[-+]?\$?[-+]?\d[\d,.]*", re.ASCII)
_ONES = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"


def without_opening(line: str) -> str:
    """The rest is as it was typed, since it may hold a name."""
    return _OPENING.sub("", line.strip(), count=1)


def is_question(line: str) -> bool:
    return bool(_QUESTION.search(line))


def of(text: str) -> list[str]:
    """A comma stays only within a number, and a hyphen stays, since it may join the parts of a spot."""
    return _normalised(text).split()


@lru_cache(maxsize=1024)  # Every line is held against the same names of moves, spots and tables.
def _normalised(text: str) -> str:
    letters = unicodedata.normalize("NFD", _CLOSING.sub("", text).lower())
    bare = "".join(char for char in letters if char not in "'’" and not unicodedata.combining(char))
    return re.sub(r"(?<!\d)\$ ", "$", re.sub(r"(?<!\d),|,(?!\d)", " ", bare))


def unhyphened(words: Words) -> list[str]:
    return [part for word in words for part in re.split(r"(?<=\w)-(?=\w)", word)]


def gist(words: Words) -> list[str]:
    """What is left to tell one phrase from another."""
    return [word for word in unhyphened(words) if word not in ARTICLES]


def amount(words: Words, unit: str = "") -> str:
    """`25`, `$25`, `25 dollars` or `twenty-five`, in figures; empty if the words are no amount.

    A figure comes back as it is, whole or not, for the command to judge.
    """
    text = " ".join(words)
    text = re.sub(rf"(?<=\d)\$$| (dollar|buck|{re.escape(unit or 'dollar')})s?$", "", text)
    return text if _FIGURE.fullmatch(text) else _spelt().get(" ".join(unhyphened(text.split())), "")


def figured(word: str) -> str:
    """`7` for `seven`; any other word as it is."""
    return _spelt().get(word, word)


def ambiguous(choices: Sequence[str]) -> Refusal:
    return Refusal(Message("That could mean more than one thing, so say which: {}.", listed(choices)))


@cache
def _spelt() -> dict[str, str]:
    """Only numbers that are said in full: `two fifty` could be $2.50."""
    small = [*_ONES.split(), *_TEENS.split()]
    small += [f"{ten} {one}".strip() for ten in _TENS.split() for one in ("", *_ONES.split())]
    numbers = {name: value for value, name in enumerate(small, 1)}
    for value, name in [(1, "a"), (1, ""), *enumerate(small, 1)]:
        numbers[f"{name} thousand".strip()] = 1000 * value
        numbers[hundreds := f"{name} hundred".strip()] = 100 * value
        for rest, said in enumerate(small if value < 10 else (), 1):
            numbers[f"{hundreds} {said}"] = numbers[f"{hundreds} and {said}"] = 100 * value + rest
    return {name: str(value) for name, value in numbers.items()}
