"""The save's format: the books as TOML, and back."""

import re
from typing import Any

import tomli_w

from tuxedo.engine.books import Books
from tuxedo.kit import money, quoted
from tuxedo.storage import toml_reader
from tuxedo.storage.toml_reader import SIZE_LIMIT, BadLine, Damaged

FORMAT = 1
WRITE_LIMIT = 100 * 1024
"""Far enough under `SIZE_LIMIT` that a save still opens after an editor has turned it into UTF-16."""
_LARGEST = 2**53
_HEAD = """\
format = {format}
pot = {dollars}.{cents:02}

# You may change the pot above: the difference is booked as money bought.
# Delete this file to start again with a new pot.

"""
_END = "\n# Keep this last line. It shows that the file is whole.\n[end]\n"


class NewerFormat(Exception):
    """A later Tuxedo wrote the file."""


def encode(books: Books) -> bytes:
    """Raises `ValueError` or `TypeError` rather than write what `decode` would not give back."""
    dollars, cents = divmod(books.pot, 100)
    head = {"bought_cents": books.bought, "staked_cents": books.staked, "table": books.table}
    body = {"books": head | {"bank_cents": dict(books.banks)}, "tables": dict(books.tables)}
    text = _HEAD.format(format=FORMAT, dollars=dollars, cents=cents) + tomli_w.dumps(body) + _END
    try:
        _books(books.pot, body)
        toml_reader.check_depth(body)
        toml_reader.check_dots(text)
    except Damaged as cause:
        raise ValueError(str(cause)) from None
    data = text.encode()
    if len(data) > WRITE_LIMIT:
        raise ValueError(f"it would be larger than {WRITE_LIMIT // 1024} KB")
    return data


def decode(data: bytes) -> tuple[Books, bool]:
    """The books as written, perhaps unbalanced by an edit, and whether the file holds only a pot."""
    lines = toml_reader.decode(data).rstrip().split("\n")
    formats, pots = _take(lines, "format"), _take(lines, "pot")
    for number, written in formats:
        if not (found := re.fullmatch(r"""["']?0*([1-9]\d*)(?:\.0)?["']?""", written, re.ASCII)):
            raise Damaged(f"line {number}: the format {quoted(written)} is not one that Tuxedo has had")
        if found[1] != str(FORMAT):
            raise NewerFormat(found[1][:20])
    if len(data) > SIZE_LIMIT:
        raise Damaged(f"it is larger than {SIZE_LIMIT // 1024} KB")
    try:
        document = toml_reader.parse("\n".join(lines))
    except BadLine as bad:
        if formats and bad.number == len(lines):
            raise Damaged(f"it ends in a broken line {bad.number}, so it was cut short") from None
        raise

    bare = not formats and not document.keys() & {"books", "tables", "end"}
    if not bare and "end" not in document:
        raise Damaged(
            f"it stops at line {len(lines)} without its closing [end] line, so it was cut short"
            " (a save written by hand holds the pot line alone)"
        )
    if not bare and document["end"]:
        raise Damaged("it goes on after its closing [end] line; the pot belongs on line 2")
    if not pots:
        raise Damaged(f"line 1: {'it has no pot' if data.strip() else 'it is empty'}; write pot = 5000.00")
    if len(pots) > 1:
        raise Damaged(f"lines {pots[0][0]} and {pots[1][0]} both give the pot")
    try:
        pot = toml_reader.parse_sum(pots[0][1])
    except Damaged as cause:
        raise Damaged(f"line {pots[0][0]}: {cause}") from None
    if bare:
        return Books(pot, pot), True
    books = _books(pot, document)
    if not _is_cents(books.balanced().bought):
        raise Damaged("its [books] add up to an impossible sum")
    return books, False


def _take(lines: list[str], key: str) -> list[tuple[int, str]]:
    """Blank the head's lines that set `key`, and give their numbers and values.

    These two are read by hand, since what people type there (`$5,000`) is often not TOML.
    """
    pattern = re.compile(rf"""\s*["']?{key}["']?\s*=([^#]*)""", re.IGNORECASE)
    found = []
    for index, line in enumerate(lines):
        if line.lstrip().startswith("["):
            break
        if match := pattern.match(line):
            found.append((index + 1, match[1].strip()))
            lines[index] = ""
    return found


def _books(pot: int, document: dict[str, Any]) -> Books:
    """Only what the money depends on is checked here. The rest of a table is its own affair."""
    head = toml_reader.lower_keys(_table(document, "books"))
    banks, tables = _table(head, "bank_cents"), _table(document, "tables")
    bought, last = head.get("bought_cents"), head.get("table", "")
    if not _is_cents(bought) or not all(map(_is_cents, banks.values())) or not isinstance(last, str):
        raise Damaged("its [books] are missing or do not hold possible numbers of cents")
    for name in tables:
        stakes = _table(tables, name).get("stakes", [])
        if not isinstance(stakes, list) or not all(map(_is_stake, stakes)):
            raise Damaged(f"the stakes of the table {quoted(name)} are not sums of money")
    books = Books(pot, head["bought_cents"], banks, last, tables)
    # Otherwise a bet that a slip of the keyboard removed would pass for an edit of the pot.
    if head.get("staked_cents", books.staked) != books.staked:
        raise Damaged(f"its bets come to {money(books.staked)}, which is not the staked_cents of its [books]")
    return books


def _table(parent: dict[str, Any], name: str) -> dict[str, Any]:
    value = parent.get(name, {})
    if not isinstance(value, dict):
        raise Damaged(f"{quoted(name)} should be a section")
    return value


def _is_cents(value: object) -> bool:
    return type(value) is int and abs(value) < _LARGEST


def _is_stake(stake: object) -> bool:
    return isinstance(stake, dict) and _is_cents(stake.get("cents")) and stake["cents"] > 0
