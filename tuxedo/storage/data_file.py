"""How the save, the settings, the record of evenings and a room are each loaded, repaired and replaced.

To add another such file, give `DataFile` its path and a function that decodes it:

    file = DataFile("The diary", paths.beside("diary"), decode_diary, good_copy=paths.beside("diary.good"))
    loaded = file.load()
    if loaded.damage:
        kept = file.keep_aside()
    file.replace(encode_diary(loaded.value or Diary()))
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Generic, TypeVar

from tuxedo.kit.refusal import Unavailable
from tuxedo.storage import disk
from tuxedo.storage.toml_reader import SIZE_LIMIT, Damaged

_Value = TypeVar("_Value")


class SaveError(Unavailable):
    """The save, or a file beside it, cannot be read or written. No move is made while this holds."""


class NewerFormat(Exception):
    """A later Tuxedo wrote the file. The text is its format number."""


@dataclass(frozen=True)
class Loaded(Generic[_Value]):
    value: _Value | None = None
    """`None` if the file is absent, or is damaged and has no good copy."""
    data: bytes | None = None
    """The bytes that `value` was decoded from."""
    damage: str = ""
    """What is wrong with the file. If anything is, `value` comes from the good copy."""


class DataFile(Generic[_Value]):
    """A file that is replaced whole, and optionally a second copy to fall back on if it is damaged."""

    def __init__(
        self,
        title: str,
        path: Path,
        decode: Callable[[bytes], _Value],
        good_copy: Path | None = None,
        size_limit: int = SIZE_LIMIT,
    ) -> None:
        """`title` begins a sentence, as "The save" does. `decode` may raise `Damaged` or `NewerFormat`."""
        self.title, self.path, self.good_copy, self._size_limit = title, path, good_copy, size_limit
        self._decode = lru_cache(maxsize=1)(decode)  # The good copy is nearly always the same bytes.
        self.known: bytes | None = None
        """What the file held when Tuxedo last wrote or accepted it. Anything else there is an edit."""
        self.copy_error: OSError | None = None
        """Why the last write did not reach the good copy."""

    def read(self) -> bytes | None:
        with self.errors("read"):
            return disk.read(self.path, self._size_limit)

    def load(self) -> Loaded[_Value]:
        """Decode the file, or its good copy if it is damaged. Nothing is written."""
        data = self.read()
        try:
            return Loaded() if data is None else Loaded(self._decode(data), data)
        except NewerFormat as newer:
            raise SaveError(
                f"{self.title} {self.path} is in format {newer}, newer than this Tuxedo can read, "
                "and is left as it is: upgrade, or use --practice."
            ) from None
        except Damaged as damage:
            good = self.load_good_copy()
            return Loaded(good.value, good.data, str(damage))

    def load_good_copy(self) -> Loaded[_Value]:
        """What Tuxedo last wrote, if that can still be read."""
        with suppress(OSError, Damaged, NewerFormat):
            data = self.known if self.copy_error else self.good_copy and disk.read(self.good_copy, SIZE_LIMIT)
            if data:
                return Loaded(self._decode(data), data)
        return Loaded()

    def keep_aside(self, why: str = "damaged") -> Path:
        """Copy the file to a name such as `.damaged-1`, before something in it is lost by replacing it."""
        with self.errors("written"):
            return disk.copy_aside(self.path, why)

    def replace(self, data: bytes) -> None:
        """Write the file and its good copy. If this raises, the file is as it was."""
        with self.errors("written"):
            self.copy_error = disk.write(data, self.path, *filter(None, [self.good_copy]))
        self.known = data

    @contextmanager
    def errors(self, done: str) -> Iterator[None]:
        """Turn a failure of the disk, or of encoding a value, into a `SaveError` that names this file."""
        try:
            yield
        except (OSError, ValueError, TypeError) as error:
            cause = disk.reason(error) if isinstance(error, OSError) else error
            sentence = f"{self.title} {self.path} cannot be {done} ({cause}), so nothing was changed."
            raise SaveError(sentence) from error
