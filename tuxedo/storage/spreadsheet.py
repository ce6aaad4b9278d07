"""Fields for a spreadsheet, and the history as one saves it. A reader raises `ValueError` with its cause."""

import csv
import re
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from unicodedata import normalize

from tuxedo.kit import quoted
from tuxedo.storage.encoding import to_text

COLUMNS = 10
_NUMBER = re.compile(r"[-+]?(\d{1,30}|\d{1,3}(,\d{3}){1,9})(\.\d{0,30})?(E[-+]?\d\d?)?", re.IGNORECASE)
_DATE = re.compile(
    r"(\d{1,4})([-/.]) ?(\d\d?)\2 ?(\d{1,4}),? (\d\d?):(\d\d)(?::(\d\d))?(?:\s?([AP])M)?(?: UTC)?",
    re.IGNORECASE,
)


def as_text(field: str) -> str:
    """A leading apostrophe stops a spreadsheet from running a field as a formula."""
    return f"'{field}" if field.lstrip().startswith(("=", "+", "-", "@")) else field


def cells(line: str) -> list[str]:
    """A round's columns, or none if the line is blank."""
    if re.search("[\udc80-\udcff]", line):
        # One "après" is too little to tell a code page by, and the history's words are English or French.
        line = to_text(line.encode("utf-8", "surrogateescape"), code_pages="cp1252")
    line = line.strip("\ufeff\x1a\n")
    if not line.strip('\t;,|" '):
        return []
    for separator in "\t;,|":
        # Tuxedo quotes nothing, so in a line of its own a quotation mark is only that.
        for row in (_quoted_cells(line, separator), line.split(separator)):
            row = [" ".join(cell.split()) for cell in row]
            if len(row) >= COLUMNS and not any(row[COLUMNS:]):
                return row[:COLUMNS]
    raise ValueError(f"{quoted(' '.join(line.split()))} does not have the {COLUMNS} columns of a round")


def word(cell: str) -> str:
    return normalize("NFKC", cell).lower().rstrip(".")


def sums(staked: str, gain: str, expected: str) -> tuple[int, int, float | None]:
    """Only the last has decimals, so it shows whether the line writes them with a point or a comma."""
    comma = expected.rfind(",") > expected.rfind(".")
    return _cents(staked, comma), _cents(gain, comma), float(_number(expected, comma)) if expected else None


def moment(text: str) -> datetime:
    """In UTC, to the second."""
    text = normalize("NFKC", text)
    with suppress(ValueError, OverflowError):
        found = datetime.fromisoformat(text)
        return (found.astimezone(UTC) if found.tzinfo else found).replace(tzinfo=None, microsecond=0)
    readings = set()
    if match := _DATE.fullmatch(text):
        first, second, third, hour, minute, seconds = (int(match[group] or 0) for group in (1, 3, 4, 5, 6, 7))
        if match[8]:
            hour = hour % 12 + (12 if match[8].upper() == "P" else 0)
        year = third if third > 99 else 2000 + third
        dates = [(year, second, first)] + ([] if match[2] == "." else [(year, first, second)])
        for date in [(first, second, third)] if first > 99 else dates:
            with suppress(ValueError):
                readings.add(datetime(*date, hour, minute, seconds))
    if len(readings) == 1:
        return readings.pop()
    trouble = "may have the day or the month first" if readings else "is not a date and time"
    raise ValueError(f"{quoted(text)} {trouble}; write it like 2030-12-25 15:06")


def _quoted_cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return []


def _cents(text: str, comma: bool) -> int:
    cents = _number(text, comma)
    if cents != int(cents) or re.fullmatch(r"\D?\d{1,3}" + (",000" if comma else r"\.000"), text):
        raise ValueError(f"{quoted(text)} is not plainly a whole number of cents")
    return int(cents)


def _number(text: str, comma: bool) -> Decimal:
    plain = re.sub(r"[\s'’]", "", normalize("NFKC", text)).replace("−", "-")
    plain = re.sub(
        r"^\((.*)\)$|^(.*)-$", r"-\1\2", plain.translate(str.maketrans(",.", ".,")) if comma else plain
    )
    if not _NUMBER.fullmatch(plain):
        raise ValueError(f"{quoted(text)} is not a number of cents")
    return Decimal(plain.replace(",", ""))
