"""Play that has been left, by deleting its save or putting another in its place, is kept with its history."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from tuxedo.storage import disk, history, savefile
from tuxedo.storage.history import Entry, Round
from tuxedo.storage.paths import Paths
from tuxedo.storage.savefile import Mark, NewerFormat, Saved
from tuxedo.storage.toml_reader import SIZE_LIMIT, Damaged

_ROUNDS_A_WRITE = 10_000


def fits_better(paths: Paths, saved: Saved, other: Saved) -> bool:
    """Whether the history in place is that of `saved` rather than of `other`, by its sum and its length."""
    net = count = 0
    for entry in history.read(paths.history):
        if isinstance(entry, Round):
            net, count = net + entry.gain, count + 1

    def fit(save: Saved) -> tuple[bool, bool]:
        return net == save.books.net, count == (save.mark or Mark()).rounds

    return count > 0 and fit(saved) > fit(other)


def put_away(paths: Paths, last_save: bytes, mark: Mark | None) -> Path | None:
    """Gives the name that the play is kept under, if it had a history. Its mark may be lost."""
    if not paths.history.exists():
        return None
    place = paths.shelf(mark.pot_id if mark else "unknown")
    for taken in (place.save, place.history):
        if taken.is_file():
            disk.copy_aside(taken, "earlier")
    if mark:
        disk.write(last_save, place.save)
    disk.move(paths.history, place.history)
    return place.save


def bring_back(paths: Paths, mark: Mark) -> bool:
    """Restore the history that a save had, if it was put away. Says whether later play stays on the shelf."""
    place = paths.shelf(mark.pot_id)
    left = _mark_of(place)
    if left is None or not place.history.exists():
        return False
    if left == mark:
        disk.move(place.history, paths.history)
        disk.remove(place.save)
        return False
    staged = paths.beside("history.tmp")
    disk.write(b"", staged)
    rounds = (entry for entry in entries(paths, mark) if isinstance(entry, Round))
    while some := list(islice(rounds, _ROUNDS_A_WRITE)):
        history.append(staged, some)
    disk.move(staged, paths.history)
    return True


def entries(paths: Paths, mark: Mark) -> Iterator[Entry]:
    """What the shelf has of the history of the save with this mark."""
    place = paths.shelf(mark.pot_id)
    left = _mark_of(place)
    return without_last(left.rounds - mark.rounds, history.read(place.history)) if left else iter(())


def without_last(rounds: int, whole: Iterable[Entry]) -> Iterator[Entry]:
    held: deque[Round] = deque()
    for entry in whole:
        if not isinstance(entry, Round):
            yield entry
            continue
        held.append(entry)
        if len(held) > rounds:
            yield held.popleft()


def _mark_of(place: Paths) -> Mark | None:
    with suppress(Damaged, NewerFormat):
        if data := disk.read(place.save, SIZE_LIMIT):
            return savefile.decode(data).mark
    return None
