"""The history file: one tab-separated line for each round. The pot never depends on it."""

import io
import os
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from tuxedo.client.announcements import announce
from tuxedo.engine.host import Step
from tuxedo.kit import DECK, POT, Message, aloud, joined, sentences
from tuxedo.kit.events import Settled
from tuxedo.storage import disk
from tuxedo.storage.encoding import encoding_of

LINE_LIMIT = 50_000
_FIELD_LIMIT = 5000
_TIME = "%Y-%m-%dT%H:%M:%SZ"
_PLAYERS = {"you": (False, False), "demo": (True, False), "peekaboo": (True, True)}
_CARDS = {str(card): card for card in DECK}
_ABSURD = 2**53
"""No round moves so many cents, and a float could not count them."""


class Round(NamedTuple):
    game: str
    table: str
    demo: bool
    staked: int
    """The cents that were decided in this round; a bet that rides on counts later."""
    gain: int
    expected: float | None
    cards: str
    headline: str
    sentence: str
    time: str
    """ISO 8601 in UTC, unless a spreadsheet has left something that cannot be told for certain."""
    peekaboo: bool = False
    """The demo played it, knowing the next card."""

    @property
    def player(self) -> str:
        return "peekaboo" if self.peekaboo else "demo" if self.demo else "you"

    @property
    def words(self) -> str:
        return sentences(self.headline, self.sentence)

    @property
    def piles(self) -> Message:
        """The column of `cards`, with each card in it read back."""
        piles = (joined([_CARDS.get(it, it) for it in pile.split()], " ") for pile in self.cards.split("; "))
        return joined(piles, "; ")

    @property
    def when(self) -> str:
        """The time, ready to show."""
        try:
            return time.strftime("%Y-%m-%d %H:%M UTC", time.strptime(self.time, _TIME))
        except ValueError:
            return self.time


class Problem(NamedTuple):
    """A part of the history that could not be read."""

    line: int
    """0 stands for the whole file."""
    cause: str
    counted: bool = False
    """The line's round is given all the same."""


Entry = Round | Problem


def round_of(step: Step, played_by: str) -> Round | None:
    """The entry for a move, if it decided the pot's money or ended a round with some riding."""
    before, after = step.before, step.after
    settled = [event for event in step.events if type(event) is Settled and event.stake.purse == POT]
    if not settled and not (step.ends_round and after.staked()):
        return None
    said = announce(before.view, before.options, step.told_to(POT))
    ending, (demo, peekaboo) = next(it for it in said if it.kind == "result"), _PLAYERS[played_by]
    sums = sum(bet.stake.cents for bet in settled), sum(bet.gain for bet in settled), after.expected
    # Only the wording is kept, so it is one that suits the ear as well as the eye.
    words = ending.cards, aloud(ending.headline), aloud(ending.sentence)
    now = time.strftime(_TIME, time.gmtime())
    return Round(after.game.id, after.view.table.id, demo, *sums, *words, now, peekaboo)


def line(entry: Round) -> str:
    expected = "" if entry.expected is None else f"{entry.expected:.4f}"
    figures = (entry.game, entry.table, entry.player, entry.staked, entry.gain, expected)
    fields = (*figures, entry.cards, entry.headline, entry.sentence, entry.time)
    return "\t".join(" ".join(str(field).split())[:_FIELD_LIMIT] for field in fields) + "\n"


def append(path: Path, lines: str, after: int | None = None) -> None:
    """Add lines at the end, or in place of whatever follows the first `after` bytes."""
    with path.open("a+b") as file:
        if after is not None:
            file.truncate(after)
        file.write(addition(file, file.seek(0, os.SEEK_END), lines))
        file.flush()
        disk.sync(file.fileno())


def addition(file: IO[bytes], size: int, lines: str) -> bytes:
    """The bytes that add these lines after the first `size`, whatever an editor has done to those."""
    encoding = _encoding(file)
    newline = "\n".encode(encoding)
    file.seek(max(size - len(newline), 0))
    unfinished = size and file.read(len(newline)) != newline
    file.seek(size)
    return (newline if unfinished else b"") + lines.encode(encoding, "replace")


def read(path: Path, size: int | None = None) -> Iterator[Entry]:
    """Every line, or those in the first `size` bytes, as a round or as the reason why it is none."""
    try:
        if path.exists() and not path.is_file():
            raise OSError("It is not a file")
        with disk.retrying(lambda: path.open("rb")) as file:
            encoding = _encoding(file)
            start = file if size is None else io.BytesIO(file.read(size))
            # A stray byte is kept as it is, for its line alone to be decoded again.
            errors = "surrogateescape" if encoding == "utf-8" else "replace"
            yield from parse(io.TextIOWrapper(start, encoding, errors))
    except FileNotFoundError:
        return
    except OSError as error:
        yield Problem(0, disk.reason(error))


def parse(text: IO[str]) -> Iterator[Entry]:
    read_line = partial(text.readline, LINE_LIMIT)
    for number, written in enumerate(iter(read_line, ""), 1):
        if len(written) == LINE_LIMIT:
            yield Problem(number, f"it reaches the limit of {LINE_LIMIT:,} characters")
            while written and not written.endswith("\n"):
                written = read_line()
            continue
        try:  # As Tuxedo writes it. This runs a million times, so it calls nothing that it need not.
            game, table, player, played, net, worth, cards, headline, sentence, when = written.split("\t")
            staked, gain, expected = int(played), int(net), float(worth) if worth else None
            demo, peekaboo = _PLAYERS[player]
            possible = abs(staked) + abs(gain) < _ABSURD and abs(expected or 0) < _ABSURD
            plain = '"' not in written and (written.isascii() or written.replace("\t", "")[:-1].isprintable())
        except (ValueError, KeyError):
            possible = False
        if possible and plain and when[10::9] == "TZ" and when[20:] == "\n":
            yield Round(
                game, table, demo, staked, gain, expected, cards, headline, sentence, when[:20], peekaboo
            )
        else:
            yield from _parse_spreadsheet_line(number, written)


def _parse_spreadsheet_line(number: int, written: str) -> Iterator[Entry]:
    from tuxedo.storage import spreadsheet

    try:
        if not (cells := spreadsheet.cells(written)):
            return
        game, table, player, *sums, cards, headline, sentence, typed_time = cells
        if (player := spreadsheet.word(player)) not in _PLAYERS:
            raise ValueError("its third column is not you, demo or peekaboo")
        staked, gain, expected = spreadsheet.sums(*sums)
        if max(abs(staked) + abs(gain), abs(expected or 0)) >= _ABSURD:
            raise ValueError("it holds an impossible sum")
    except ValueError as cause:
        yield Problem(number, str(cause))
        return
    try:
        when = spreadsheet.moment(typed_time).isoformat() + "Z"
    except ValueError as cause:
        when = typed_time
        yield Problem(number, str(cause), counted=True)
    demo, peekaboo = _PLAYERS[player]
    game, table = spreadsheet.word(game), spreadsheet.word(table)
    yield Round(game, table, demo, staked, gain, expected, cards, headline, sentence, when, peekaboo)


def _encoding(file: IO[bytes]) -> str:
    """The encoding to add lines in. UTF-8 can follow lines in a code page, but not UTF-16 or UTF-32."""
    file.seek(0)
    name = encoding_of(start := file.read(64))
    file.seek(0)
    if name in ("utf-16", "utf-32"):  # These codecs would begin each addition with a byte order mark.
        return f"{name}-le" if start[0] == 0xFF else f"{name}-be"
    return name if name.startswith(("utf-16", "utf-32")) else "utf-8"
