"""Rounds on their way to the history, so that no kill, power cut or locked file can lose one.

A move notes its rounds here, then replaces the save, then adds them to the history. The save's count
of rounds says whether the move was made, and the history's length says whether they have arrived.
"""

import io
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from tuxedo.storage import disk, history
from tuxedo.storage.history import Entry, Round
from tuxedo.storage.paths import Paths
from tuxedo.storage.savefile import SaveRevision


class _Pending(NamedTuple):
    """The lines that the history still lacks."""

    lines: str = ""
    size: int | None = None
    """Where the history's own lines end, if a part of these has already been written after them."""


def note(paths: Paths, before: SaveRevision, rounds: Sequence[Round]) -> None:
    """Record a move's rounds. Call it before the save at revision `before` is replaced."""
    pending = _pending(paths, before)
    size = pending.size
    if size is None:
        size = disk.retrying(paths.history.stat).st_size if paths.history.exists() else 0
    lines = "".join(map(history.line, rounds))
    record = [before.pot_id, before.rounds + len(rounds), size, pending.lines, lines]
    disk.write(json.dumps(record).encode(), paths.journal)


def flush(paths: Paths, revision: SaveRevision) -> None:
    """Add the rounds that this revision has played to the history. If this raises, they stay here."""
    pending = _pending(paths, revision)
    if pending.lines:
        history.append(paths.history, pending.lines, pending.size)
    disk.remove(paths.journal)


def entries(paths: Paths, revision: SaveRevision) -> Iterator[Entry]:
    """The history as it will be after `flush`, with nothing written."""
    try:
        pending = _pending(paths, revision)
    except OSError as error:
        return chain(history.read(paths.history), [history.Problem(0, disk.reason(error))])
    return chain(history.read(paths.history, pending.size), history.parse(io.StringIO(pending.lines)))


def _pending(paths: Paths, revision: SaveRevision) -> _Pending:
    try:
        record = json.loads(disk.retrying(paths.journal.read_bytes))
    except (FileNotFoundError, ValueError):
        return _Pending()
    match record:
        case [revision.pot_id, int(rounds), int(size), str(earlier), str(latest)] if size >= 0:
            return _not_yet_written(paths, size, earlier + latest if rounds == revision.rounds else earlier)
    return _Pending()


def _not_yet_written(paths: Paths, size: int, lines: str) -> _Pending:
    if not lines or not paths.history.is_file():
        return _Pending(lines)
    with suppress(OSError), paths.history.open("rb") as file:
        whole = history.addition(file, size, lines)
        arrived = file.read(len(whole))
        if arrived == whole:
            return _Pending()
        if arrived and whole.startswith(arrived):
            return _Pending(lines, size)
    return _Pending(lines)
