"""The save's format: the books as TOML, and back."""

import re
from itertools import takewhile
from typing import Annotated, Any

import tomli_w
from pydantic import BaseModel, Field, ValidationError

from tuxedo.engine.books import Books
from tuxedo.kit import money, quoted
from tuxedo.storage import toml_reader
from tuxedo.storage.toml_reader import SIZE_LIMIT, BadLine, Damaged

FORMAT = 1
WRITE_LIMIT = 100 * 1024
"""Far enough under `SIZE_LIMIT` that a save still opens after an editor has turned it into UTF-16."""
_LARGEST = 2**53
_Cents = Annotated[int, Field(gt=-_LARGEST, lt=_LARGEST)]
_TYPED = re.compile(r"""\s*["']?(format|pot)["']?\s*=([^#]*)""", re.IGNORECASE)
"""The lines that are read apart from the rest, since what people type there (`$5,000`) is often not TOML."""
_HEAD = """\
format = {format}
pot = {dollars}.{cents:02}

# You may change the pot above: the difference is booked as money bought.
# Delete this file to start again with a new pot.

"""
_END = "\n# Keep the next line. It shows that the file is whole.\n[end]\n"


class NewerFormat(Exception):
    """A later Tuxedo wrote the file."""


class _Stake(BaseModel, strict=True, defer_build=True):
    cents: int = Field(gt=0, lt=_LARGEST)


class _Table(BaseModel, strict=True, defer_build=True):
    stakes: list[_Stake] = []


class _Money(BaseModel, strict=True, defer_build=True):
    """Only what the money depends on is checked here. The rest of a table is its own affair."""

    bought_cents: _Cents
    staked_cents: float | None = None
    bank_cents: dict[str, _Cents] = {}
    table: str = ""
    tables: dict[str, _Table]


def encode(books: Books) -> bytes:
    """Raises `ValueError` or `TypeError` rather than write what `decode` would not give back."""
    dollars, cents = divmod(books.pot, 100)
    head = {"bought_cents": books.bought, "staked_cents": books.staked, "table": books.table}
    body = {"books": head | {"bank_cents": dict(books.banks)}, "tables": dict(books.tables)}
    text = _HEAD.format(format=FORMAT, dollars=dollars, cents=cents) + tomli_w.dumps(body) + _END
    _books(books.pot, body)
    toml_reader.check_depth(body)
    toml_reader.check_dots(text)
    if len(data := toml_reader.stamped(text.encode())) > WRITE_LIMIT:
        raise ValueError(f"it would be larger than {WRITE_LIMIT // 1024} KB")
    return data


def decode(data: bytes) -> tuple[Books, bool]:
    """The books as written, perhaps unbalanced by an edit, and whether the file holds only a pot."""
    lines = toml_reader.decode(data).rstrip().split("\n")
    typed: dict[str, list[tuple[int, str]]] = {"format": [], "pot": []}
    for number, line in enumerate(takewhile(lambda line: not line.lstrip().startswith("["), lines), 1):
        if match := _TYPED.match(line):
            typed[match[1].lower()].append((number, match[2].strip()))
            lines[number - 1] = ""
    formats, pots = typed.values()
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
        cut_short = Damaged(f"it ends in a broken line {bad.number}, so it was cut short")
        raise cut_short if formats and bad.number == len(lines) else bad from None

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
    return Books(pot, pot) if bare else _books(pot, document), bare


def _books(pot: int, document: dict[str, Any]) -> Books:
    head, tables = document.get("books"), document.get("tables", {})
    keys = {key.lower(): value for key, value in head.items()} if isinstance(head, dict) else {}
    try:
        saved = _Money.model_validate(keys | {"tables": tables})
    except ValidationError as error:
        first = error.errors()[0]
        raise Damaged(f"{quoted('.'.join(map(str, first['loc'])))}: {first['msg'].lower()}") from None
    books = Books(pot, saved.bought_cents, saved.bank_cents, saved.table, tables)
    # Otherwise a bet that a slip of the keyboard removed would pass for an edit of the pot.
    if saved.staked_cents not in (None, books.staked):
        raise Damaged(f"its bets come to {money(books.staked)}, which is not the staked_cents of its [books]")
    if abs(books.balanced().bought) >= _LARGEST:
        raise Damaged("its [books] add up to an impossible sum")
    return books
