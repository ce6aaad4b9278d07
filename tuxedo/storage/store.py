"""Keeps the books on disk: one writer, a good copy, and a way back from damage."""

from collections.abc import Sequence
from contextlib import suppress

from filelock import FileLock, Timeout

from tuxedo.engine.books import Books
from tuxedo.kit import Refusal, money
from tuxedo.storage import disk, history, savefile
from tuxedo.storage.history import Round
from tuxedo.storage.paths import Paths
from tuxedo.storage.savefile import NewerFormat
from tuxedo.storage.toml_reader import SIZE_LIMIT, Damaged


class SaveError(Refusal):
    """The save cannot be read or written. No move is made while this holds."""


class BeyondRepair(SaveError):
    """The save is damaged and has no good copy. Only the player may give it up."""


class Store:
    def __init__(self, paths: Paths) -> None:
        self.paths = paths
        self._lock = FileLock(paths.lock, timeout=0)
        self._known: bytes | None = None
        self._history_fails = False

    def load(self) -> tuple[Books, str]:
        """Take the lock and read the books, mending the files as needed. Gives a notice too, or ""."""
        first_look = self.on_disk()
        found = self._inspect(first_look)  # A save that cannot be used gets not even a lock file.
        self._take_lock()
        data = self.on_disk()
        books, new, damage = found if data == first_look else self._inspect(data)
        balanced = books.balanced()
        try:
            aside = disk.copy_aside(self.paths.save) if damage else None
            if new:
                self._forget()
            if new or damage or data != savefile.encode(balanced) or data != self._good_copy():
                self._write(balanced)
            else:
                self._known = data
        except (OSError, ValueError, TypeError) as error:
            raise self._cannot_write(error) from error
        pot = money(books.pot)
        if aside:
            restored = f"Its last good copy is restored, with a pot of {pot}"
            return (
                balanced,
                f"The save was damaged: {damage}. {restored}, and the damaged file is kept as {aside}.",
            )
        if new and data is not None:
            return balanced, f"The save holds only a pot, so a new one begins with {pot} bought."
        if balanced.bought != books.bought:
            difference = money(balanced.bought - books.bought, signed=True)
            return (
                balanced,
                f"The save was edited: the pot is {pot}, and {difference} is booked as money bought.",
            )
        return balanced, ""

    def peek(self) -> tuple[Books, bool, str]:
        """The books, whether they begin a new pot, and any notice, with nothing locked or touched."""
        books, new, damage = self._inspect(self.on_disk())
        notice = damage and f"The save is damaged: {damage}. These figures are from its last good copy."
        return books.balanced(), new, notice

    def give_up(self) -> str:
        """Keep a save that is beyond repair under another name, start a new pot, and say so."""
        self._take_lock()
        try:
            damaged = [path for path in (self.paths.save, self.paths.good) if path.is_file()]
            kept = [disk.copy_aside(path) for path in damaged]
            self._forget()
            self._write(Books())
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
        return self.on_disk() != self._known or not self._lock.is_locked

    def save(self, books: Books, rounds: Sequence[Round]) -> str:
        """Gives a notice, or ""."""
        if self.is_stale():
            raise SaveError("The save changed just now, so that move was not made: try it again.")
        try:
            self._write(books)
        except (OSError, ValueError, TypeError) as error:
            raise self._cannot_write(error) from error
        try:
            history.append(self.paths.history, rounds)
        except OSError as error:
            told, self._history_fails = self._history_fails, True
            if not told:
                return f"The pot is saved, but the ledger's history is not: {disk.reason(error)}."
        return ""

    def close(self) -> None:
        self._lock.release(force=True)

    def _inspect(self, data: bytes | None) -> tuple[Books, bool, str]:
        """The books to play with, whether they begin a new pot, and what was wrong with the save."""
        if data is None:
            return Books(), True, ""
        try:
            return *savefile.decode(data), ""
        except NewerFormat as newer:
            raise SaveError(
                f"The save {self.paths.save} is in format {newer}, newer than this Tuxedo can read, "
                "and is left as it is: upgrade, or use --practice."
            ) from None
        except Damaged as damage:
            with suppress(Damaged, NewerFormat):
                return savefile.decode(self._good_copy())[0], False, str(damage)
            raise BeyondRepair(
                f"The save {self.paths.save} is damaged and has no good copy: {damage}. "
                "Mend it, or delete it for a new pot."
            ) from None

    def _good_copy(self) -> bytes:
        with suppress(OSError):
            return disk.read(self.paths.good, SIZE_LIMIT) or b""
        return b""

    def _take_lock(self) -> None:
        """Always afresh, since a lock on a file that was deleted with the save keeps nobody out."""
        self.close()
        try:
            self.paths.save.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except Timeout:
            raise SaveError(
                f"Another Tuxedo is playing with {self.paths.save}: close it, or play here with --practice."
            ) from None
        except OSError as error:
            raise self._cannot_write(error) from error

    def _forget(self) -> None:
        """A new pot must never fall back on the old one's copy, or carry on its history."""
        self.paths.good.unlink(missing_ok=True)
        if self.paths.history.exists():
            self.paths.history.replace(self.paths.beside("history.old"))

    def _write(self, books: Books) -> None:
        data = savefile.encode(books)
        disk.write(data, self.paths.save, self.paths.good)
        self._known = data

    def _cannot_write(self, error: Exception) -> SaveError:
        cause = disk.reason(error) if isinstance(error, OSError) else str(error)
        return SaveError(f"The save {self.paths.save} cannot be written ({cause}), so nothing was changed.")
