"""Reads TOML files, and sums of money, as people really save them."""

import math
import re
import tomllib
from collections.abc import Callable
from typing import Any

from tuxedo.engine.books import POT_LIMIT
from tuxedo.kit import money, quoted

SIZE_LIMIT = 256 * 1024
DEPTH_LIMIT = 16
_DOTS_IN_A_LINE = 100
_LONGEST_SUM = 60
_TOO_DEEP = f"it nests deeper than {DEPTH_LIMIT} levels"
_ENCODINGS = ["utf_8", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be", "cp1252", "cp1251", "latin_1"]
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
    """Text with plain newlines, from any encoding that an editor is likely to have used."""
    text = data.decode(encoding_of(data) if data else "utf_8")
    return _OLD_CHECKSUM.sub("", re.sub("\r\n?", "\n", text.lstrip("\ufeffï»¿").rstrip("\x1a")))


def encoding_of(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # The library's own ranking takes a short file for Chinese, so the reading with most layout is chosen.
    def layout(encoding: str) -> float:
        text = data.decode(encoding)
        return sum(map(text.count, "=# \t\n;,")) / (len(text) + 1)

    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, language_threshold=math.inf)
    fitting = {name for match in matches for name in match.could_be_from_charset}
    return max((name for name in _ENCODINGS if name in fitting), key=layout)


def parse(text: str) -> dict[str, Any]:
    """A TOML document, with its top-level keys in lower case."""
    if len(text) > SIZE_LIMIT:
        raise Damaged(f"it is larger than {SIZE_LIMIT // 1024} KB")
    check_dots(text)
    try:
        document = tomllib.loads(text + "\n")
    except RecursionError:
        raise Damaged(_TOO_DEEP) from None
    except tomllib.TOMLDecodeError as error:
        if found := re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", str(error), re.DOTALL):
            raise BadLine(int(found[2]), f"is not TOML ({found[1][:80].lower()})") from None
        raise BadLine(text.rstrip().count("\n") + 1, "breaks off, so it was cut short") from None
    except ValueError:
        raise Damaged("it holds a number that is far too long") from None
    check_depth(document)
    return respelt(document, text)


def respelt(
    table: dict[str, Any], text: str, *section: str, spelling: Callable[[str], str] = str.lower
) -> dict[str, Any]:
    """A section of `text` with its keys in one spelling. Two that become the same make a bad line."""
    result = {}
    for key, value in table.items():
        if spelling(key) in result:
            raise BadLine(line_of(text, *section, key), f"gives {quoted(key)}, which is given again later")
        result[spelling(key)] = value
    return result


def line_of(text: str, *path: object) -> int:
    """The line that sets a key; failing that, the first of the nearest section or value that holds it."""
    from tuxedo.storage import toml_lines

    return toml_lines.nearest(text, [toml_lines.plain(str(key)) for key in path])


def check_dots(text: str) -> None:
    """The parser takes quadratic time over a dotted key, so a long one is turned away unread."""
    if any(line.count(".") > _DOTS_IN_A_LINE and line.lstrip()[0] != "#" for line in text.split("\n")):
        raise Damaged(f"{_TOO_DEEP}, or has over {_DOTS_IN_A_LINE} dots in one line")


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
