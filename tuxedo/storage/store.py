"""Keeps the books on disk: one writer, a good copy, and a way back from damage."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from tuxedo.engine.books import Books
from tuxedo.kit import Refusal, money
from tuxedo.kit.refusal import listed
from tuxedo.storage import disk, journal, savefile, shelf, toml_reader
from tuxedo.storage.history import Entry, Round
from tuxedo.storage.paths import Paths
from tuxedo.storage.savefile import Mark, NewerFormat, Saved
from tuxedo.storage.toml_reader import SIZE_LIMIT, Damaged

if TYPE_CHECKING:
    from filelock import BaseFileLock

_LINES_TOLD = 10


class SaveError(Refusal):
    """The save cannot be read or written. No move is made while this holds."""


class BeyondRepair(SaveError):
    """The save is damaged and has no good copy. Only the player may give it up."""


class _Found(NamedTuple):
    """The save, set beside the last one that Tuxedo wrote."""

    saved: Saved
    """What play goes on from."""
    last: Mark | None
    damage: str = ""
    outdated: bool = False
    """The pot was edited in a copy that play had moved on from, so only the pot is taken."""
    with_history: bool = False
    """It was put back, and its history with it."""

    @property
    def goes_on(self) -> bool:
        """Whether this save follows from the last. A kill can leave the good copy a move behind."""
        mark, last = self.saved.mark, self.last
        return mark is not None and (
            last is None or (mark.pot_id == last.pot_id and mark.moves >= last.moves)
        )


class Store:
    def __init__(self, paths: Paths) -> None:
        self.paths = paths
        self._lock: BaseFileLock | None = None
        """`None` until the save is first loaded."""
        self._known: bytes | None = None
        self._loaded = b""
        self._mark = Mark()
        self._troubles: dict[str, str] = {}
        """Why the good copy or the history is behind. The player is told as each begins."""

    def load(self) -> tuple[Books, str]:
        """Read the books, mending the files under the lock if need be. Gives a notice too, or ""."""
        self._take_lock()
        try:
            data, last = self.on_disk(), self._last_save()
            found = self._inspect(data, last)
        except SaveError:
            with suppress(OSError):  # It may be another program's file: leave nothing beside it.
                self.paths.lock.unlink()
            self.close()
            raise
        books, troubles = found.saved.books.balanced(), dict(self._troubles)
        try:
            kept = self._keep_aside(found)
            mark, returned = self._follow(found, last)
            if data == self._good_copy() == savefile.encode(books, mark):
                self._known, self._mark = data, mark
            else:
                self._write(books, mark)
        except (OSError, ValueError, TypeError) as error:
            raise self._cannot_write(error) from error
        self._loaded = last if found.damage or found.outdated else data or b""
        self._settle()
        notices = (returned, _changes(found, data), kept, self._new_troubles(troubles))
        return books, " ".join(filter(None, notices))

    def peek(self) -> tuple[Books, Iterator[Entry], str]:
        """The books and history as `load` would leave them, and any notice, with nothing touched."""
        found = self._inspect(self.on_disk(), self._good_copy())
        mark, last = found.saved.mark, found.last
        entries: Iterator[Entry] = iter(())
        if mark and (found.goes_on or found.with_history):
            entries = journal.entries(self.paths, mark)
        elif mark and last and mark.pot_id == last.pot_id:
            entries = shelf.without_last(last.rounds - mark.rounds, journal.entries(self.paths, last))
        elif mark:
            entries = shelf.entries(self.paths, mark)
        notice = found.damage and (
            f"The save is damaged: {found.damage}. These figures are from its last good copy."
        )
        return found.saved.books.balanced(), entries, notice

    def history(self) -> Iterator[Entry]:
        return journal.entries(self.paths, self._mark)

    def line_of(self, *path: object) -> int:
        """Where a key stood in the save as it was last loaded."""
        return toml_reader.line_of(toml_reader.decode(self._loaded), *path)

    def give_up(self) -> str:
        """Keep a save that is beyond repair under another name, start a new pot, and say so."""
        self._take_lock()
        try:
            damaged = [path for path in (self.paths.save, self.paths.good) if path.is_file()]
            kept = [disk.copy_aside(path) for path in damaged]
            shelf.put_away(self.paths, b"", None)
            self._forget()
            self._write(Books(), Mark(_new_id()))
        except OSError as error:
            raise self._cannot_write(error) from error
        return f"This is a new pot. The damaged save is kept as {kept[0]}." if kept else "This is a new pot."

    def on_disk(self) -> bytes | None:
        try:
            return disk.read(self.paths.save, SIZE_LIMIT)
        except OSError as error:
            raise SaveError(f"The save {self.paths.save} cannot be read: {disk.reason(error)}.") from error

    def is_stale(self) -> bool:
        """Whether someone else has edited, deleted or taken over the save."""
        return self.on_disk() != self._known or not (self._lock and self._lock.is_locked)

    def save(self, books: Books, rounds: Sequence[Round]) -> str:
        """Gives a notice, or ""."""
        if self.is_stale():
            raise SaveError("The save changed just now, so that move was not made: try it again.")
        before, troubles = self._mark, dict(self._troubles)
        try:
            if rounds:
                journal.note(self.paths, before, rounds)
            self._write(books, Mark(before.pot_id, before.moves + 1, before.rounds + len(rounds)))
        except (OSError, ValueError, TypeError) as error:
            with suppress(OSError):
                journal.settle(self.paths, before)
            raise self._cannot_write(error) from error
        self._settle()
        return self._new_troubles(troubles)

    def close(self) -> None:
        if self._lock:
            self._lock.release(force=True)

    def _inspect(self, data: bytes | None, last_save: bytes) -> _Found:
        last = None
        if last_save and last_save != data:
            with suppress(Damaged, NewerFormat):
                last = savefile.decode(last_save)
        try:
            saved = Saved(Books(), None) if data is None else savefile.decode(data)
        except NewerFormat as newer:
            raise SaveError(
                f"The save {self.paths.save} is in format {newer}, newer than this Tuxedo can read, "
                "and is left as it is: upgrade, or use --practice."
            ) from None
        except Damaged as damage:
            if last:
                return _Found(last._replace(mark=last.mark or Mark()), last.mark, str(damage))
            raise BeyondRepair(
                f"The save {self.paths.save} is damaged and has no good copy: {damage}. "
                "Mend it, or delete it for a new pot."
            ) from None

        found = _Found(saved, saved.mark if last_save == data else last and last.mark)
        same_pot = last and last.mark and saved.mark and saved.mark.pot_id == last.mark.pot_id
        if last and same_pot and not found.goes_on and saved.books != saved.books.balanced():
            edited = last.books._replace(pot=saved.books.pot)
            return _Found(Saved(edited, last.mark, saved.unkept), last.mark, outdated=True)
        if last and saved.mark and not found.goes_on:
            return found._replace(with_history=shelf.fits_better(self.paths, saved, last))
        return found

    def _keep_aside(self, found: _Found) -> str:
        """Keep the file as it was found if something in it is about to be lost, and say so."""
        if found.damage:
            return f"The damaged file is kept as {disk.copy_aside(self.paths.save)}."
        unkept = [f"{what} on line {number}" for number, what in found.saved.unkept]
        if not (unkept or found.outdated):
            return ""
        unkept[_LINES_TOLD:] = ["more"] if unkept[_LINES_TOLD:] else []
        lost = f"The save cannot keep {listed(unkept, 'and')}. " if unkept else ""
        return f"{lost}The file as you left it is kept as {disk.copy_aside(self.paths.save, 'edited')}."

    def _follow(self, found: _Found, last_save: bytes) -> tuple[Mark, str]:
        """Put the history that belongs to the save in place. Gives the mark to go on with, and a notice."""
        mark, last, notice = found.saved.mark, found.last, ""
        if mark and last and not found.goes_on:
            which = "An earlier" if mark.pot_id == last.pot_id else "Another pot's"
            pot = money(found.saved.books.pot)
            notice = f"{which} save was put back, and play goes on from it with {pot}."
        if mark and (found.with_history or (found.goes_on and (last or self.paths.history.exists()))):
            return mark, notice
        if not found.goes_on:
            if last:
                disk.patiently(journal.settle, self.paths, last)
            place = shelf.put_away(self.paths, last_save, last)
            self._forget()
            if notice and place:
                notice += f" The play that it replaces is kept as {place}."
        if mark is None:
            return Mark(_new_id()), ""
        # Play that branches from a save on the shelf needs a name of its own.
        return mark._replace(pot_id=_new_id()) if shelf.bring_back(self.paths, mark) else mark, notice

    def _last_save(self) -> bytes:
        """The last that Tuxedo wrote."""
        return (self._known or b"") if "good copy" in self._troubles else self._good_copy()

    def _good_copy(self) -> bytes:
        with suppress(OSError):
            return disk.read(self.paths.good, SIZE_LIMIT) or b""
        return b""

    def _take_lock(self) -> None:
        """Always afresh, since a lock on a file that was deleted with the save keeps nobody out."""
        from filelock import FileLock, Timeout  # Slow to import, and no use to a report or to practice.

        self.close()
        # A scanner may hold even the lock's file for a moment.
        self._lock = FileLock(self.paths.lock, timeout=0.25)
        try:
            self.paths.save.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(poll_interval=0.01)
        except Timeout:
            raise SaveError(
                f"Another Tuxedo is playing with {self.paths.save}: close it, or play here with --practice."
            ) from None
        except OSError as error:
            raise self._cannot_write(error) from error

    def _forget(self) -> None:
        """A new pot must never fall back on the old one's copy."""
        disk.remove(self.paths.good)

    def _write(self, books: Books, mark: Mark) -> None:
        data = savefile.encode(books, mark)
        self._note_trouble("good copy", disk.write(data, self.paths.save, self.paths.good))
        self._known, self._mark = data, mark

    def _settle(self) -> None:
        try:
            if "history" in self._troubles:  # A spreadsheet may hold it all evening, so no move waits twice.
                journal.settle(self.paths, self._mark)
            else:
                disk.patiently(journal.settle, self.paths, self._mark)
        except OSError as error:
            self._note_trouble("history", error)
        else:
            self._note_trouble("history", None)

    def _note_trouble(self, file: str, error: OSError | None) -> None:
        if error:
            self._troubles[file] = disk.reason(error)
        else:
            self._troubles.pop(file, None)

    def _new_troubles(self, told: dict[str, str]) -> str:
        return " ".join(
            f"The pot is saved, but its {file} cannot be written ({cause}). It will catch up when it can."
            for file, cause in self._troubles.items()
            if file not in told
        )

    def _cannot_write(self, error: Exception) -> SaveError:
        cause = disk.reason(error) if isinstance(error, OSError) else str(error)
        return SaveError(f"The save {self.paths.save} cannot be written ({cause}), so nothing was changed.")


def _changes(found: _Found, data: bytes | None) -> str:
    """What the player is told of damage or an edit."""
    books = found.saved.books
    pot, difference = money(books.pot), books.balanced().bought - books.bought
    if found.damage:
        return f"The save was damaged: {found.damage}. Its last good copy is restored, with a pot of {pot}."
    if found.saved.mark is None:
        return "" if data is None else f"The save holds only a pot, so a new one begins with {pot} bought."
    booked = f"the pot is {pot}, and {money(difference, signed=True)} is booked as money bought."
    if found.outdated:
        return f"An older copy of the save was edited, so play stays as it stood: {booked}"
    return f"The save was edited: {booked}" if difference else ""


def _new_id() -> str:
    return os.urandom(4).hex()
