"""Keeps the books and their history on disk, for one Tuxedo at a time.

The save is compared with its good copy, which is the last save that Tuxedo wrote. That is how an edit, a
deletion or a backup that was put back is noticed, and how the history is kept in step with it.
"""

import errno
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from filelock import FileLock, Timeout

from tuxedo.engine.books import Books
from tuxedo.kit import Message, listed, money
from tuxedo.storage import disk, journal, old_saves, savefile
from tuxedo.storage.data_file import DataFile, Loaded
from tuxedo.storage.data_file import SaveError as SaveError
from tuxedo.storage.history import Entry, Round
from tuxedo.storage.paths import Paths
from tuxedo.storage.savefile import Saved, SaveRevision

_LINES_NAMED = 10


class BeyondRepair(SaveError):
    """The save is damaged and has no good copy. Only the player may give it up."""


class _Found(NamedTuple):
    """The result of comparing the save with its good copy."""

    saved: Saved
    """What play goes on from."""
    file: Loaded[Saved]
    good: Loaded[Saved]
    outdated: bool = False
    """The pot was edited in a copy that play had moved on from, so only the pot is taken from it."""
    with_history: bool = False
    """A backup was put back together with its history."""

    @property
    def last(self) -> SaveRevision | None:
        """The revision that Tuxedo last wrote."""
        return self.good.value.revision if self.good.value else None

    @property
    def continues(self) -> bool:
        """Whether this save follows from the last. A kill can leave the good copy a move behind."""
        now, last = self.saved.revision, self.last
        return now is not None and (last is None or (now.pot_id == last.pot_id and now.moves >= last.moves))


class Store:
    def __init__(self, paths: Paths) -> None:
        self.paths = paths
        self.file = DataFile("The save", paths.save, savefile.decode, paths.good)
        # It waits a little, since a virus scanner may hold even the lock's file for a moment.
        self._lock = FileLock(paths.lock, timeout=0.25)
        self._loaded = b""
        self._revision = SaveRevision()
        self._behind: dict[str, OSError | None] = {}
        """Why the good copy or the history could not be written last time, so that it is said only once."""

    def load(self) -> tuple[Books, str]:
        """Lock the save, read it, and repair the files if need be. Returns the books, and a notice or ""."""
        self._take_lock()
        try:
            found = self._inspect()
        except SaveError:
            with suppress(OSError):  # It may be another program's file: leave nothing beside it.
                self.paths.lock.unlink()
            self.close()
            raise
        books = found.saved.books.balanced()
        with self.file.errors("written"):
            kept = self._keep_aside(found)
            revision, put_back = self._match_history(found)
            data = savefile.encode(books, revision)
        if data == self.file.read() == found.good.data and not self.file.copy_error:
            self.file.known = data
        else:
            self.file.replace(data)
        self._revision, self._loaded = revision, (found.good if found.outdated else found.file).data or b""
        notices = [put_back, _change_notice(found), kept, self._catch_up()]
        for path in self.paths.left_behind():
            notices.append(f"{path} is not in use, since the save has its own in {self.paths.save.parent}.")
        return books, " ".join(filter(None, notices))

    def peek(self) -> tuple[Books, Iterator[Entry], str]:
        """The books and history as `load` would leave them, and any notice, with nothing written."""
        found = self._inspect()
        now, last = found.saved.revision, found.last
        entries: Iterator[Entry] = iter(())
        if now and (found.continues or found.with_history):
            entries = journal.entries(self.paths, now)
        elif now and last and now.pot_id == last.pot_id:
            entries = old_saves.without_last(last.rounds - now.rounds, journal.entries(self.paths, last))
        elif now:
            entries = old_saves.entries(self.paths, now)
        damage = found.file.damage
        notice = damage and f"The save is damaged: {damage}. These figures are from its last good copy."
        return found.saved.books.balanced(), entries, notice

    def save(self, books: Books, rounds: Sequence[Round]) -> str:
        """Write a move, with the rounds that it finished. Returns a notice, or ""."""
        if self.is_stale():
            raise SaveError("The save changed just now, so that move was not made: try it again.")
        before = self._revision
        after = SaveRevision(before.pot_id, before.moves + 1, before.rounds + len(rounds))
        try:
            with self.file.errors("written"):
                if rounds:
                    journal.note(self.paths, before, rounds)
                self.file.replace(savefile.encode(books, after))
        except SaveError:
            with suppress(OSError):
                journal.flush(self.paths, before)
            raise
        self._revision = after
        return self._catch_up()

    def history(self) -> Iterator[Entry]:
        return journal.entries(self.paths, self._revision)

    def line_of(self, *keys: object) -> int:
        """The line of a key in the save as it was last loaded."""
        return savefile.line_of_key(self._loaded, *keys)

    def give_up(self) -> str:
        """Keep a save that is beyond repair under another name, start a new pot, and say so."""
        self._take_lock()
        with self.file.errors("written"):
            kept = [disk.copy_aside(path) for path in (self.paths.save, self.paths.good) if path.is_file()]
            old_saves.put_away(self.paths, Loaded())
            self.file.replace(savefile.encode(Books(), SaveRevision(_new_id())))
        return f"This is a new pot. The damaged save is kept as {kept[0]}." if kept else "This is a new pot."

    def is_stale(self) -> bool:
        """Whether someone else has edited, deleted or taken over the save."""
        return self.file.read() != self.file.known or not self._lock.is_locked

    def close(self) -> None:
        self._lock.release(force=True)

    def _take_lock(self) -> None:
        self.close()  # A lock on a file that was deleted with the save keeps nobody out, so take it afresh.
        with self.file.errors("written"):
            self.paths.save.parent.mkdir(parents=True, exist_ok=True)
            try:
                self._lock.acquire(poll_interval=0.01)
            except Timeout:
                raise SaveError(
                    f"Another Tuxedo is playing with {self.paths.save}: "
                    "close it, or play here with --practice."
                ) from None
            except OSError as error:
                if error.errno not in (errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOTSUP):
                    raise
                raise SaveError(
                    f"Files cannot be locked in {self.paths.save.parent} ({disk.reason(error)}), as on some "
                    "network drives. Name a save on a local drive with --save, or use --practice."
                ) from None

    def _inspect(self) -> _Found:
        file, good = self.file.load(), self.file.load_good_copy()
        if file.damage and not file.value:
            raise BeyondRepair(
                f"The save {self.paths.save} is damaged and has no good copy: {file.damage}. "
                "Correct it, or delete it for a new pot."
            )
        found = _Found(saved := file.value or Saved(Books(), None), file, good)
        if found.continues or not (saved.revision and good.value and found.last):
            return found
        if saved.revision.pot_id == found.last.pot_id and saved.books != saved.books.balanced():
            edited = good.value.books._replace(pot=saved.books.pot)
            return found._replace(saved=Saved(edited, found.last, saved.unkept), outdated=True)
        return found._replace(with_history=old_saves.history_fits(self.paths, saved, good.value))

    def _keep_aside(self, found: _Found) -> str:
        """Keep the file as it was found if something in it is about to be lost, and say so."""
        if found.file.damage:
            return f"The damaged file is kept as {self.file.keep_aside()}."
        unkept = [f"{what} on line {number}" for number, what in found.saved.unkept]
        if not (unkept or found.outdated):
            return ""
        unkept[_LINES_NAMED:] = ["more"] if unkept[_LINES_NAMED:] else []
        lost = f"The save cannot keep {listed(unkept, 'and')}. " if unkept else ""
        return f"{lost}The file as you left it is kept as {self.file.keep_aside('edited')}."

    def _match_history(self, found: _Found) -> tuple[SaveRevision, str]:
        """Put the save's own history in place. Returns the revision to go on with, and a notice or ""."""
        now, last, notice = found.saved.revision, found.last, ""
        if now and last and not found.continues:
            which = "An earlier" if now.pot_id == last.pot_id else "Another pot's"
            pot = money(found.saved.books.pot)
            notice = f"{which} save was put back, and play goes on from it with {pot}."
        if now and (found.with_history or (found.continues and (last or self.paths.history.exists()))):
            return now, notice
        if not found.continues and (place := old_saves.put_away(self.paths, found.good)) and notice:
            notice += f" The save that it replaces is kept as {place}."
        if now is None:
            return SaveRevision(_new_id()), ""
        # Play that branches from an old save needs an id of its own.
        return now._replace(pot_id=_new_id()) if old_saves.bring_back(self.paths, now) else now, notice

    def _catch_up(self) -> str:
        """Move the journal's rounds to the history. Returns a notice of any file that has fallen behind."""
        before, self._behind = self._behind, {"good copy": self.file.copy_error}
        try:
            if before.get("history"):  # A spreadsheet may hold it all evening, so no move waits twice.
                journal.flush(self.paths, self._revision)
            else:
                disk.retrying(journal.flush, self.paths, self._revision)
        except OSError as error:
            self._behind["history"] = error
        return " ".join(
            f"The pot is saved, but its {file} cannot be written ({disk.reason(cause)}). "
            "It will catch up when it can."
            for file, cause in self._behind.items()
            if cause and not before.get(file)
        )


def _change_notice(found: _Found) -> str:
    """What the player is told of damage or an edit."""
    books, damage = found.saved.books, found.file.damage
    pot, difference = money(books.pot), books.balanced().bought - books.bought
    if damage:
        return f"The save was damaged: {damage}. Its last good copy is restored, with a pot of {pot}."
    if found.saved.revision is None:
        return f"The save holds only a pot, so a new one begins with {pot} bought." if found.file.data else ""
    booked = Message("the pot is {}, and {} is booked as money bought.", pot, money(difference, signed=True))
    if found.outdated:
        return "An older copy of the save was edited, so only its pot is used: " + booked
    return "The save was edited: " + booked if difference else ""


def _new_id() -> str:
    return os.urandom(4).hex()
