"""The file that keeps stars, streak, trophies and evenings in play. It is written under the save's lock."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import tomli_w
from pydantic import ValidationError

from tuxedo.kit import quoted
from tuxedo.storage import toml_reader
from tuxedo.storage.data_file import DataFile, Loaded, NewerFormat, SaveError
from tuxedo.storage.progress import FORMAT, Progress
from tuxedo.storage.store import Store
from tuxedo.storage.toml_reader import Damaged

_HEADING = "# Tuxedo's stars, streak, trophies and evenings in play. A new pot leaves them as they are.\n"


class ProgressFile:
    """With no store, progress lives in memory."""

    def __init__(self, store: Store | None, tell: Callable[[str], None]) -> None:
        self._store, self._file, self._tell = store, _file(store) if store else None, tell
        self._now = Progress()

    @property
    def now(self) -> Progress:
        """As it is on disk. A damaged file is repaired first."""
        if self._file and self._file.read() != self._file.known:
            loaded = self._file.load()
            self._now = loaded.value or Progress()
            if loaded.damage:
                kept = self._file.keep_aside()
                self._write(self._now)
                self._tell(f"{_damage_notice(loaded)} The damaged file is kept as {kept}.")
            else:
                self._file.known = loaded.data
        return self._now

    def change(self, **changes: Any) -> None:
        """Save these fields, or raise `SaveError` and change nothing."""
        self._write(self.now.model_copy(update=changes))

    def _write(self, progress: Progress) -> None:
        if self._store and self._file:
            if self._store.is_stale():
                raise SaveError("The save changed just now, so that was not done: try it again.")
            with self._file.errors("written"):
                progress, data = _that_fits(progress)
                self._file.replace(data)
        self._now = progress


def peek(store: Store) -> tuple[Progress, str]:
    """The progress and any notice, with nothing locked or written."""
    loaded = _file(store).load()
    return loaded.value or Progress(), loaded.damage and _damage_notice(loaded)


def _file(store: Store) -> DataFile[Progress]:
    beside = store.paths.beside
    return DataFile("The record of evenings", beside("evenings"), _decode, beside("evenings.good"))


def _damage_notice(loaded: Loaded[Progress]) -> str:
    outcome = "Its last good copy is used" if loaded.value else "It has no good copy, so it begins again"
    return f"The record of evenings was damaged: {loaded.damage}. {outcome}."


def _that_fits(progress: Progress) -> tuple[Progress, bytes]:
    """Old reviews give way, the oldest first, so that keeping them never stops a move from being saved."""
    while progress.reviews:
        with suppress(Damaged):
            return progress, _encode(progress)
        progress = progress.model_copy(update={"reviews": dict(list(progress.reviews.items())[1:])})
    return progress, _encode(progress)


def _encode(progress: Progress) -> bytes:
    text = _HEADING + tomli_w.dumps({"format": FORMAT} | progress.model_dump(exclude_defaults=True))
    data = text.encode("utf-8", "replace")
    # Never write what could not be read again.
    toml_reader.check_size(data)
    toml_reader.check_lines(text)
    return data


def _decode(data: bytes) -> Progress:
    document = toml_reader.parse(toml_reader.decode(data))
    number = document.pop("format", None)
    if type(number) is not int or number < 1:
        raise Damaged("it has no format number")
    if number > FORMAT:
        raise NewerFormat(number)
    try:
        return Progress.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        raise Damaged(f"{quoted('.'.join(map(str, first['loc'])))} is wrong ({first['msg']})") from None
