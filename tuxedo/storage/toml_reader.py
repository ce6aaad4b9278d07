"""Reads TOML files, and sums of money, as people really save them."""

import re
import tomllib
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from tuxedo.engine.books import POT_LIMIT
from tuxedo.kit import money, quoted
from tuxedo.storage.encoding import to_text

SIZE_LIMIT = 256 * 1024
DEPTH_LIMIT = 16
_DOTS_IN_A_LINE = 100
_LONGEST_NUMBER = 1000
_LONGEST_SUM = 60
_TOO_DEEP = f"it nests deeper than {DEPTH_LIMIT} levels"
_OLD_CHECKSUM = re.compile(r"^# Tuxedo wrote this in UTF-8: \w*$", re.MULTILINE)
"""Earlier releases ended each file with this comment. It is dropped, since no player wrote it."""
_SUM = re.compile(r"(\d+(?:_\d+)*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?: \d{3})+)?(?:\.(\d*))?", re.ASCII)


class Damaged(ValueError):
    """A file cannot be understood. The text is the cause, with the line where there is one."""


class BadLine(Damaged):
    """One line cannot be understood."""

    def __init__(self, number: int, cause: str) -> None:
        super().__init__(f"line {number} {cause}")
        self.number, self.cause = number, cause


def decode(data: bytes) -> str:
    check_size(data)
    return _OLD_CHECKSUM.sub("", to_text(data))


def parse(text: str) -> dict[str, Any]:
    """A TOML document, with its top-level keys in lower case.

    This uses tomllib, which is several times faster than tomlkit and names the right line for a repeated key.
    """
    check_lines(text)
    try:
        document = tomllib.loads(text + "\n", parse_float=partial(_float, text))
    except RecursionError:
        raise Damaged(_TOO_DEEP) from None
    except tomllib.TOMLDecodeError as error:
        if found := re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", str(error), re.DOTALL):
            advice = _advice(text.split("\n")[int(found[2]) - 1])
            raise BadLine(int(found[2]), advice or f"is not TOML ({found[1][:80].lower()})") from None
        raise BadLine(text.rstrip().count("\n") + 1, "breaks off, so it was cut short") from None
    check_depth(document)
    return normalise_keys(document, text)


def _advice(line: str) -> str:
    """The cause and the cure, for the ways in which people most often write a line that is not TOML."""
    bare = re.sub(r"""\"[^"]*"|'[^']*'|#.*""", '""', line)
    if re.search("[“”„‘’«»]", bare):
        return 'has curly quotes, where TOML needs straight ones (")'
    if found := re.search(r"=\s*(\$\s?\d[\d,. ]{0,20}|\d{1,3}(?:[, ]\d{3})+)(?<![, ])", bare):
        return f"has {quoted(found[1])}, where TOML needs a number with no $, comma or space, such as 1000"
    if found := re.search(r"=\s*(?!(?:true|false)\b)([A-Za-z][\w -]{0,40})(?<! )", bare):
        if found[1].lower() in ("true", "false"):
            return f"should say {found[1].lower()}, in small letters"
        return f'needs a number, true, false or a word in quotes, such as "{found[1]}"'
    return "has a no-break space, where TOML needs an ordinary one" if "\u00a0" in bare else ""


def _float(text: str, written: str) -> float:
    """`1.000` and `2.500` are thousands in much of the world. Tuxedo itself writes no such last zero."""
    if re.fullmatch(r"[1-9]\d{0,2}\.\d\d0", written):
        found = re.search(rf"^[^#\n]*?(?<![\w.]){re.escape(written)}\b", text, re.MULTILINE)
        cause = f"has {written}, which is ambiguous: write {written.replace('.', '')} or {float(written):g}"
        raise BadLine(text.count("\n", 0, found.start() if found else 0) + 1, cause)
    return float(written)


def normalise_keys(
    table: dict[str, Any], text: str, *section: str, spelling: Callable[[str], str] = str.lower
) -> dict[str, Any]:
    """The `section` of `text` with `spelling` applied to its keys. Raises `BadLine` if two become equal."""
    result = {}
    for key, value in table.items():
        if spelling(key) in result:
            raise BadLine(line_of(text, *section, key), f"gives {quoted(key)}, which is given again later")
        result[spelling(key)] = value
    return result


def plain_key(key: object) -> str:
    """One spelling for `Cat Hop`, `cat-hop` and `cat_hop`."""
    return "_".join(str(key).lower().replace("-", " ").split())


def line_of(text: str, *keys: object) -> int:
    """The line that sets a key, as in `line_of(text, "courses", 0, "table")`, or else the nearest to it."""
    wanted = list(map(plain_key, keys))
    while wanted:
        for number, path in _keys_by_line(text):
            if path[: len(wanted)] == wanted:
                return number
        wanted.pop()
    return 1


@lru_cache(maxsize=1)
def _keys_by_line(text: str) -> list[tuple[int, list[str]]]:
    """tomlkit keeps no line numbers, so each item is tagged, and looked for in the text written back."""
    import tomlkit
    from tomlkit.items import AbstractTable, AoT, Array

    paths: list[list[str]] = []

    def tag(item: Any, path: list[str]) -> None:
        item.trivia.indent += f"\0{len(paths)}\0"
        paths.append(path)
        if isinstance(item, AoT | Array):
            for index, child in enumerate(item.body if isinstance(item, AoT) else item):
                if isinstance(child, AbstractTable):
                    tag(child, [*path, str(index)])
        elif isinstance(item, AbstractTable):
            tag_all(item.value.body, path)

    def tag_all(body: list[Any], path: list[str]) -> None:
        for key, item in body:
            if key is not None:
                tag(item, [*path, plain_key(key.key)])

    document = tomlkit.parse(text)
    tag_all(document.body, [])
    lines = enumerate(document.as_string().split("\n"), 1)
    return [(number, paths[int(index)]) for number, line in lines for index in line.split("\0")[1::2]]


def check_size(data: bytes) -> None:
    if len(data) > SIZE_LIMIT:
        raise Damaged(f"it is larger than {SIZE_LIMIT // 1024} KB")


def check_lines(text: str) -> None:
    """Turn away a dotted key that would take minutes to parse, and a number too long for Python to print."""
    for number, line in enumerate(text.split("\n"), 1):
        if line.lstrip().startswith("#"):
            continue
        if line.count(".") > _DOTS_IN_A_LINE:
            raise Damaged(f"{_TOO_DEEP}, or has over {_DOTS_IN_A_LINE} dots in one line")
        if len(line) > _LONGEST_NUMBER and re.search(rf"(^|[=\[,])\s*+[-+]?\d\w{{{_LONGEST_NUMBER}}}", line):
            raise BadLine(number, "holds a number that is far too long")


def check_depth(value: object, levels: int = DEPTH_LIMIT) -> None:
    if isinstance(value, dict | list):
        if not levels:
            raise Damaged(_TOO_DEEP)
        for child in value.values() if isinstance(value, dict) else value:
            check_depth(child, levels - 1)


def parse_sum(written: str) -> int:
    """Cents from `5000`, `5000.5` or `"$5,000.50"`. Raises `Damaged` rather than guess."""
    text = re.sub(r"\s", " ", written).strip().strip("\"'“”‘’ ").removeprefix("+").removeprefix("$").strip()
    shown = quoted(written.strip().strip("\"'"))
    if len(text) > _LONGEST_SUM:
        raise Damaged(f"the pot {shown} is too long to be a sum within the limit of {money(POT_LIMIT)}")
    if re.match(r"[-−–(]\s*\$?[\d.]", text):
        raise Damaged(f"the pot {shown} is negative")
    match = _SUM.fullmatch(text)
    if not match or not (match[1] or match[2]):
        if re.fullmatch(r"[\d., ]*\d,[\d., ]*", text):
            raise Damaged(f"the comma in the pot {shown} is ambiguous; use a point only before the cents")
        raise Damaged(f"the pot {shown} is not a sum of money such as 1234.50")
    dollars, cents = re.sub("[_, ]", "", match[1] or "").lstrip("0"), match[2] or ""
    if cents[2:].strip("0"):
        raise Damaged(f"the pot {shown} has part of a cent")
    if len(cents) == 3 and 0 < len(dollars) <= 3:
        raise Damaged(f"the point in the pot {shown} is ambiguous; use a point only before the cents")
    if (total := int(dollars + cents[:2].ljust(2, "0"))) > POT_LIMIT:
        raise Damaged(f"the pot {shown} is over the limit of {money(POT_LIMIT)}")
    return total
