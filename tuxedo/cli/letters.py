"""The 1987 command-line letters: S, M, C and `*`."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from tuxedo.kit.refusal import Refusal, quoted

_LETTERS = "SMCsmc"


class Letters(NamedTuple):
    settings: dict[str, bool]
    """For this run only."""
    skip_show: bool


def are_letters(word: str) -> bool:
    return bool(word.strip("/")) and not word.strip(f"{_LETTERS}*/")


def parse(words: list[str]) -> Letters:
    settings: dict[str, bool] = {}
    for word in words:
        if not are_letters(word):
            raise Refusal(
                f"{quoted(word)} is not a command, nor the letters S (silent), M (monochrome), C (colour) "
                "or * (no show): for a table use --table, or see tuxedo --help."
            )
        for letter in word.upper():
            settings |= {"S": {"sound": False}, "M": {"mono": True}, "C": {"mono": False}}.get(letter, {})
    return Letters(settings, "*" in "".join(words))


def unexpanded(words: list[str], folder: Path, take_a_value: Collection[str]) -> list[str]:
    """Undo a shell's expansion of `*`, or of letters around it, by finding its exact result in `words`."""
    if all(word.startswith("--") for word in words):
        return words
    try:
        names = {path.name for path in folder.iterdir() if not path.name.startswith(".")}
    except OSError:
        return words
    for start, word in enumerate(words):
        if word not in names or (start and words[start - 1] in take_a_value):
            continue
        expansions = {
            f"{before}*{after}": {
                name for name in names if name.startswith(before) and name[len(before) :].endswith(after)
            }
            for before, after in _patterns(word)
        }
        for pattern, matches in sorted(expansions.items(), key=lambda expansion: -len(expansion[1])):
            # One file whose name is itself letters was more likely typed than expanded.
            typed = matches == {word} and not word.strip(_LETTERS)
            if set(words[start : start + len(matches)]) == matches and not typed:
                rest = unexpanded(words[start + len(matches) :], folder, take_a_value)
                return [*words[:start], pattern, *rest]
    return words


def _patterns(name: str) -> list[tuple[str, str]]:
    """The letters before and after a `*` that could have given this name, likeliest first."""
    before, after = len(name) - len(name.lstrip(_LETTERS)), len(name) - len(name.rstrip(_LETTERS))
    cuts = [(i, j) for j in range(after + 1) for i in range(before + 1) if i + j <= len(name)]
    return [(name[:i], name[len(name) - j :]) for i, j in cuts]
