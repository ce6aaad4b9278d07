"""The save's format: the books as TOML, and back."""

import re
from itertools import takewhile
from typing import Annotated, Any, NamedTuple

import tomli_w
from pydantic import BaseModel, Field, ValidationError

from tuxedo.engine.books import Books
from tuxedo.kit import money, quoted
from tuxedo.storage import toml_reader
from tuxedo.storage.data_file import NewerFormat
from tuxedo.storage.toml_reader import SIZE_LIMIT, BadLine, Damaged, line_of

FORMAT = 3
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
_OWN_COMMENTS = {*(_HEAD + _END).split("\n"), "# Keep this last line. It shows that the file is whole."}
_COMMENT = re.compile(r"""(?:"(?:\\.|[^"\\])*+"|'[^']*'|[^#"'])*+(#.*)""")
"""Matches a line that has a `#` outside its strings."""
_KEYS_NAMED = 10
_SECTIONS = {"books", "tables", "end"}


class SaveRevision(NamedTuple):
    """Which pot a save is of, and how far its play had gone. A save in format 1 has these defaults."""

    pot_id: str = "first"
    moves: int = 0
    rounds: int = 0


class Saved(NamedTuple):
    books: Books
    """As written, perhaps unbalanced by an edit."""
    revision: SaveRevision | None
    """`None` if the file holds only a pot."""
    unkept: tuple[tuple[int, str], ...] = ()
    """Each comment or unknown key, with its line. Writing the save again would lose them."""


class _Stake(BaseModel, strict=True, defer_build=True):
    cents: int = Field(gt=0, lt=_LARGEST)


class _Table(BaseModel, strict=True, defer_build=True):
    stakes: list[_Stake] = []


class _Money(BaseModel, strict=True, defer_build=True):
    """Only what the money depends on is checked here. `saved_table` checks the rest of a table."""

    bought_cents: _Cents
    staked_cents: float | None = None
    bank_cents: dict[str, _Cents] = {}
    table: str = ""
    pot_id: str = SaveRevision().pot_id
    moves: int = 0
    rounds: int = 0
    pending_trophies: list[str] = []
    tables: dict[str, _Table]


def encode(books: Books, revision: SaveRevision | None = None) -> bytes:
    """Raises `ValueError` or `TypeError` rather than write what `decode` would not give back."""
    dollars, cents = divmod(books.pot, 100)
    head = {"bought_cents": books.bought, "staked_cents": books.staked, "table": books.table}
    body: dict[str, dict[str, Any]] = {
        "books": head | (revision or SaveRevision())._asdict() | {"bank_cents": dict(books.banks)},
        "tables": dict(books.tables),
    }
    if books.pending_trophies:
        body["books"]["pending_trophies"] = list(books.pending_trophies)
    text = _HEAD.format(format=FORMAT, dollars=dollars, cents=cents) + tomli_w.dumps(body) + _END
    _books(books.pot, body, text)
    toml_reader.check_depth(body)
    toml_reader.check_lines(text)
    if len(data := text.encode()) > WRITE_LIMIT:
        raise ValueError(f"it would be larger than {WRITE_LIMIT // 1024} KB")
    return data


def decode(data: bytes) -> Saved:
    """Each format only adds keys with defaults, so one reader serves all. A game upgrades its own table."""
    lines, formats, pots = _split(data)
    for number, written in formats:
        if not (found := re.fullmatch(r"""["']?0*([1-9]\d*)(?:\.0)?["']?""", written, re.ASCII)):
            raise Damaged(f"line {number}: the format {quoted(written)} is not one that Tuxedo has had")
        if found[1] not in map(str, range(1, FORMAT + 1)):
            raise NewerFormat(found[1][:20])
    toml_reader.check_size(data)
    try:
        document = toml_reader.parse(text := "\n".join(lines))
    except BadLine as bad:
        cut_short = Damaged(f"it ends in a broken line {bad.number}, so it was cut short")
        raise cut_short if formats and bad.number == len(lines) else bad from None

    bare = not formats and not document.keys() & _SECTIONS
    if not bare and "end" not in document:
        raise Damaged(
            f"it stops at line {len(lines)} without its closing [end] line, so it was cut short"
            " (a save written by hand holds the pot line alone)"
        )
    if not bare and document["end"]:
        after = line_of(text, "end", *(document["end"] if isinstance(document["end"], dict) else ()))
        raise Damaged(f"line {after} comes after the closing [end] line; the pot belongs on line 2")
    if not pots:
        raise Damaged(f"line 1: {'it has no pot' if data.strip() else 'it is empty'}; write pot = 5000.00")
    if len(pots) > 1:
        raise Damaged(f"lines {pots[0][0]} and {pots[1][0]} both give the pot")
    try:
        pot = toml_reader.parse_sum(pots[0][1])
    except Damaged as cause:
        raise Damaged(f"line {pots[0][0]}: {cause}") from None
    if bare and document:
        key = next(iter(document))
        raise Damaged(
            f"line {line_of(text, key)}: {quoted(key)} is no part of a save, so this may be another file"
        )
    books, revision = (Books(pot, pot), None) if bare else _books(pot, document, text)
    return Saved(books, revision, _unkept(document, text))


def line_of_key(data: bytes, *keys: object) -> int:
    return line_of("\n".join(_split(data)[0]), *keys)


def _split(data: bytes) -> tuple[list[str], list[tuple[int, str]], list[tuple[int, str]]]:
    """The lines with `format` and `pot` blanked, then the line number and value of each of those two."""
    lines = toml_reader.decode(data[:SIZE_LIMIT]).rstrip().split("\n")
    typed: dict[str, list[tuple[int, str]]] = {"format": [], "pot": []}
    for number, line in enumerate(takewhile(lambda line: not line.lstrip().startswith("["), lines), 1):
        if match := _TYPED.match(line):
            typed[match[1].lower()].append((number, match[2].strip()))
            lines[number - 1] = "#" if "#" in line else ""  # A comment there is still reported.
    return lines, typed["format"], typed["pot"]


def _books(pot: int, document: dict[str, Any], text: str) -> tuple[Books, SaveRevision]:
    head, tables = document.get("books"), document.get("tables", {})
    keys = toml_reader.normalise_keys(head, text, "books") if isinstance(head, dict) else {}
    try:
        saved = _Money.model_validate(keys | {"tables": tables})
    except ValidationError as error:
        first = error.errors()[0]
        path = first["loc"] if first["loc"][0] == "tables" else ("books", *first["loc"])
        key = quoted(".".join(map(str, path)))
        raise Damaged(f"line {line_of(text, *path)}, {key}: {first['msg'].lower()}") from None
    if not re.fullmatch("[a-z0-9]{1,16}", saved.pot_id):  # It becomes part of a file's name.
        raise Damaged(f"line {line_of(text, 'books', 'pot_id')}: the pot_id is not one that Tuxedo gave")
    books = Books(pot, saved.bought_cents, saved.bank_cents, saved.table, tables, (*saved.pending_trophies,))
    # Otherwise a bet that a slip of the keyboard removed would pass for an edit of the pot.
    if saved.staked_cents not in (None, books.staked):
        line = line_of(text, "books", "staked_cents")
        raise Damaged(f"its bets come to {money(books.staked)}, which is not the staked_cents on line {line}")
    if abs(books.balanced().bought) >= _LARGEST:
        raise Damaged("its [books] add up to an impossible sum")
    return books, SaveRevision(saved.pot_id, saved.moves, saved.rounds)


def _unkept(document: dict[str, Any], text: str) -> tuple[tuple[int, str], ...]:
    known = _Money.model_fields.keys() - {"tables"}
    unknown: list[tuple[str, ...]] = [(key,) for key in document if key not in _SECTIONS]
    unknown += [("books", key) for key in document.get("books", ()) if key.lower() not in known]
    found = [(line_of(text, *path), f"the unknown key {quoted(path[-1])}") for path in unknown[:_KEYS_NAMED]]
    for number, line in enumerate(text.split("\n"), 1):
        if (comment := _COMMENT.match(line)) and comment[1].rstrip() not in _OWN_COMMENTS:
            found.append((number, "a comment"))
    return tuple(sorted(found))
