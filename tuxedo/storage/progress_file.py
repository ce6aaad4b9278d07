"""The file that keeps stars, streak, trophies and evenings in play. It is written under the save's lock."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import tomli_w
from pydantic import ValidationError

from tuxedo.kit import quoted
from tuxedo.storage import disk, toml_reader
from tuxedo.storage.progress import FORMAT, Progress
from tuxedo.storage.store import SaveError, Store
from tuxedo.storage.toml_reader import SIZE_LIMIT, Damaged

_HEADING = "# Tuxedo's stars, streak, trophies and evenings in play. A new pot leaves them as they are.\n"


class ProgressFile:
    """With no store, progress lives in memory."""

    def __init__(self, store: Store | None, tell: Callable[[str], None]) -> None:
        self._store, self._tell = store, tell
        self._now = Progress()
        self._known: bytes | None = None

    @property
    def now(self) -> Progress:
        """As it is on disk, mended if need be."""
        if self._store and (data := _read(self._store)) != self._known:
            self._now, damage = _inspect(self._store, data)
            if damage:
                self._mend(self._store, damage)
            else:
                self._known = data
        return self._now

    def change(self, **changes: Any) -> None:
        """Save these fields, or raise `SaveError` and change nothing."""
        progress = self.now.model_copy(update=changes)
        if self._store:
            self._write(self._store, progress)
        self._now = progress

    def _mend(self, store: Store, damage: str) -> None:
        try:
            aside = disk.copy_aside(store.paths.beside("evenings"))
        except OSError as error:
            raise _cannot(store, "mended", disk.reason(error)) from error
        self._write(store, self._now)
        self._tell(f"{damage} The damaged file is kept as {aside}.")

    def _write(self, store: Store, progress: Progress) -> None:
        if store.is_stale():
            raise SaveError("The save changed just now, so that was not done: try it again.")
        document = {"format": FORMAT} | progress.model_dump(exclude_defaults=True)
        text = _HEADING + tomli_w.dumps(document)
        data = text.encode("utf-8", "replace")
        if len(data) > SIZE_LIMIT:
            raise _cannot(store, "written", "it would be too large")
        try:
            toml_reader.check_dots(text)  # Never write what could not be read again.
            disk.write(data, store.paths.beside("evenings"), store.paths.beside("evenings.good"))
        except Damaged as cause:
            raise _cannot(store, "written", str(cause)) from None
        except OSError as error:
            raise _cannot(store, "written", disk.reason(error)) from error
        self._known = data


def peek(store: Store) -> tuple[Progress, str]:
    """The progress and any notice, with nothing locked or touched."""
    return _inspect(store, _read(store))


def _read(store: Store, ending: str = "evenings") -> bytes | None:
    try:
        return disk.read(store.paths.beside(ending), SIZE_LIMIT)
    except OSError as error:
        raise _cannot(store, "read", disk.reason(error)) from error


def _inspect(store: Store, data: bytes | None) -> tuple[Progress, str]:
    if data is None:
        return Progress(), ""
    try:
        return _decode(store, data), ""
    except Damaged as cause:
        damage = f"The record of evenings was damaged: {cause}."
    with suppress(Damaged, SaveError):
        return _decode(store, _read(store, "evenings.good") or b""), f"{damage} Its last good copy is used."
    return Progress(), f"{damage} It has no good copy, so it begins again."


def _decode(store: Store, data: bytes) -> Progress:
    document = toml_reader.parse(toml_reader.decode(data))
    number = document.pop("format", None)
    if type(number) is not int or number < 1:
        raise Damaged("it has no format number")
    if number > FORMAT:
        raise _cannot(store, "read", f"format {number} is newer than this Tuxedo: upgrade, or use --practice")
    try:
        return Progress.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        raise Damaged(f"{quoted('.'.join(map(str, first['loc'])))} is wrong ({first['msg']})") from None


def _cannot(store: Store, done: str, cause: str) -> SaveError:
    path = store.paths.beside("evenings")
    return SaveError(f"The record of evenings {path} cannot be {done} ({cause}), so nothing was changed.")
