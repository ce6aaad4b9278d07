"""Keeps a save that was deleted or replaced as `.old-ID`, with its history, and restores that history."""

from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path

from tuxedo.storage import disk, history, journal, savefile
from tuxedo.storage.data_file import DataFile, Loaded
from tuxedo.storage.history import Entry, Round
from tuxedo.storage.paths import Paths
from tuxedo.storage.savefile import Saved, SaveRevision


def history_fits(paths: Paths, saved: Saved, other: Saved) -> bool:
    """Whether the history in place is that of `saved` rather than of `other`, by its sum and its length."""
    net = count = 0
    for entry in history.read(paths.history):
        if isinstance(entry, Round):
            net, count = net + entry.gain, count + 1

    def fit(save: Saved) -> tuple[bool, bool]:
        return net == save.books.net, count == (save.revision or SaveRevision()).rounds

    return count > 0 and fit(saved) > fit(other)


def put_away(paths: Paths, good: Loaded[Saved]) -> Path | None:
    """Move the history and its save's good copy to `.old-ID`. With no history, nothing is kept."""
    revision, place = good.value.revision if good.value else None, None
    if revision:
        disk.retrying(journal.flush, paths, revision)
    if paths.history.exists():
        place = paths.old_save(revision.pot_id if revision else "unknown")
        for taken in filter(Path.is_file, (place.save, place.history)):
            disk.copy_aside(taken, "earlier")
        if revision and good.data:
            disk.write(good.data, place.save)
        disk.move(paths.history, place.history)
    disk.remove(paths.good)  # The next pot must never fall back on this one's copy.
    return place.save if place else None


def bring_back(paths: Paths, revision: SaveRevision) -> bool:
    """Restore a save's history, if it was put away. Returns whether `.old-ID` still holds later play."""
    place = paths.old_save(revision.pot_id)
    left = _revision_of(place)
    if left is None or not place.history.exists():
        return False
    if left == revision:
        disk.move(place.history, paths.history)
        disk.remove(place.save)
        return False
    staged = paths.beside("history.tmp")
    rounds = (entry for entry in entries(paths, revision) if isinstance(entry, Round))
    with disk.retrying(lambda: staged.open("wb")) as file:
        file.writelines(history.line(entry).encode("utf-8", "replace") for entry in rounds)
    disk.move(staged, paths.history)
    return True


def entries(paths: Paths, revision: SaveRevision) -> Iterator[Entry]:
    """The history in `.old-ID`, as far as this revision."""
    place = paths.old_save(revision.pot_id)
    left = _revision_of(place)
    return without_last(left.rounds - revision.rounds, history.read(place.history)) if left else iter(())


def without_last(rounds: int, whole: Iterable[Entry]) -> Iterator[Entry]:
    """A history without so many of its latest rounds."""
    held: deque[Round] = deque()
    for entry in whole:
        if not isinstance(entry, Round):
            yield entry
            continue
        held.append(entry)
        if len(held) > rounds:
            yield held.popleft()


def _revision_of(place: Paths) -> SaveRevision | None:
    saved = DataFile("The old save", place.save, savefile.decode, place.save).load_good_copy().value
    return saved.revision if saved else None
