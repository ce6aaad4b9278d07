"""Rounds on their way to the history, so that neither a kill nor a locked file can lose one.

A move notes its rounds here, then replaces the save, then adds them to the history. The save's count
of rounds says whether the move was made, and the history's length says whether they have arrived.
"""

import io
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from tuxedo.storage import disk, history
from tuxedo.storage.history import Entry, Round
from tuxedo.storage.paths import Paths
from tuxedo.storage.savefile import Mark


class _Owed(NamedTuple):
    lines: str = ""
    size: int | None = None
    """Where the history's own lines end, if a part of these has already been written after them."""


def note(paths: Paths, before: Mark, rounds: Sequence[Round]) -> None:
    """Before the save is replaced by the one that follows `before`."""
    owed = _owed(paths, before)
    size = owed.size
    if size is None:
        size = disk.patiently(paths.history.stat).st_size if paths.history.exists() else 0
    lines = "".join(map(history.line, rounds))
    record = [before.pot_id, before.rounds + len(rounds), size, owed.lines, lines]
    disk.write(json.dumps(record).encode(), paths.journal, sync=False)


def settle(paths: Paths, mark: Mark) -> None:
    """Give the history what it lacks of the save with this mark. If this raises, the rounds wait."""
    owed = _owed(paths, mark)
    if owed.lines:
        with paths.history.open("a+b") as file:
            if owed.size is not None:
                file.truncate(owed.size)
            file.write(history.addition(file, file.seek(0, os.SEEK_END), owed.lines))
    disk.remove(paths.journal)


def entries(paths: Paths, mark: Mark) -> Iterator[Entry]:
    """The history as it will be once settled, with nothing touched."""
    try:
        owed = _owed(paths, mark)
    except OSError as error:
        return chain(history.read(paths.history), [history.Problem(0, disk.reason(error))])
    return chain(history.read(paths.history, owed.size), history.parse(io.StringIO(owed.lines)))


def _owed(paths: Paths, mark: Mark) -> _Owed:
    try:
        record = json.loads(disk.patiently(paths.journal.read_bytes))
    except (FileNotFoundError, ValueError):  # A power cut may leave it empty.
        return _Owed()
    match record:
        case [mark.pot_id, int(rounds), int(size), str(earlier), str(latest)] if size >= 0:
            return _still_owed(paths, size, earlier + latest if rounds == mark.rounds else earlier)
    return _Owed()


def _still_owed(paths: Paths, size: int, lines: str) -> _Owed:
    if not lines or not paths.history.is_file():
        return _Owed(lines)
    with suppress(OSError), paths.history.open("rb") as file:
        whole = history.addition(file, size, lines)
        arrived = file.read(len(whole))
        if arrived == whole:
            return _Owed()
        if arrived and whole.startswith(arrived):
            return _Owed(lines, size)
    return _Owed(lines)
