"""What a TOML parser forgets: the line that each key is on, and the comments."""

import re
from collections.abc import Iterator, Sequence

Keys = tuple[str, ...]
"""A key with the sections above it, each spelt as `plain` spells it."""

_STRING_OR_COMMENT = re.compile(
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\Z)|\'\'\'.*?(?:'{3,5}|\Z)|"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|#[^\n]*''',
    re.DOTALL,
)
_SECTION = re.compile(r"\s*\[([^=,#]+)\]\s*(?:#.*)?")
_KEY = re.compile(r"([^=#{\[]+)=")


def plain(key: str) -> str:
    """One spelling for `Cat Hop`, `cat-hop` and `cat_hop`."""
    return "-".join(key.strip("[]\"' \t").lower().replace("_", " ").split())


def keys(text: str) -> Iterator[tuple[int, Keys]]:
    """Each line that opens a section or sets a key."""
    section: Keys = ()
    for number, line in enumerate(text.split("\n"), 1):
        if found := _SECTION.fullmatch(line):
            section = tuple(map(plain, found[1].split(".")))
            yield number, section
        elif found := _KEY.match(line):
            yield number, (*section, *map(plain, found[1].split(".")))


def nearest(text: str, wanted: Sequence[str]) -> int:
    """The first line whose keys go furthest with those wanted."""
    return max(keys(text), key=lambda line: _shared(line[1], wanted), default=(1, ()))[0]


def comments(text: str) -> Iterator[tuple[int, str]]:
    number, counted = 1, 0
    for found in _STRING_OR_COMMENT.finditer(text):
        if found[0].startswith("#"):
            number, counted = number + text.count("\n", counted, found.start()), found.start()
            yield number, found[0].rstrip()


def with_comments(text: str, old: str) -> str:
    """`text`, with each comment of `old` above the key that it stood beside or above, or else at the end."""
    lines = [*text.rstrip("\n").split("\n"), ""]
    places = {path: number - 1 for number, path in keys(text)}
    owners = [(number, places[path]) for number, path in keys(old) if path in places]
    for number, comment in reversed(list(comments(old))):
        place = next((place for line, place in owners if line >= number), -1)
        lines[place] = f"{comment}\n{lines[place]}"
    return "\n".join(lines)


def _shared(one: Sequence[str], other: Sequence[str]) -> int:
    pairs = list(zip(one, other, strict=False))
    return next((count for count, (mine, theirs) in enumerate(pairs) if mine != theirs), len(pairs))
