"""The room's file, which lies beside the save. It holds every secret, so only its owner may read it."""

import glob
import json
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout
from pydantic import TypeAdapter, ValidationError

from tuxedo.kit import Refusal
from tuxedo.rooms.door import Door
from tuxedo.rooms.plan import Plan
from tuxedo.rooms.results import Results
from tuxedo.rooms.saved_play import SavedClass, SavedTable
from tuxedo.storage.data_file import DataFile, NewerFormat, SaveError
from tuxedo.storage.paths import Paths
from tuxedo.storage.toml_reader import Damaged

FORMAT = 1
_SIZE_LIMIT = 20_000_000
_EARLIER = "old"


class SavedRoom(NamedTuple):
    plan: Plan
    door: Door
    port: int
    closed: bool
    results: Results
    """Kept ready, so that they can be read whatever has become of the game."""
    play: SavedTable | SavedClass


_SAVED_ROOM = TypeAdapter(SavedRoom)


class RoomFile:
    def __init__(self, paths: Paths) -> None:
        self._file = _data_file(paths.beside("room"))
        self._lock = FileLock(f"{self._file.path}.lock", timeout=0.25, thread_local=False)

    def take(self) -> tuple[SavedRoom | None, str]:
        """Lock the file and read it. Gives the last room, if there was one, and a notice or ""."""
        with self._file.errors("written"):
            self._file.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                self._lock.acquire(poll_interval=0.01)
            except Timeout:
                raise SaveError(
                    "Another Tuxedo has a room open with this save: close that room, "
                    "or name another save with --save."
                ) from None
        loaded = self._file.load()
        if loaded.damage:
            kept = self._file.keep_aside()
            return None, f"The last room's file is damaged ({loaded.damage}), and is kept as {kept}."
        return loaded.value, ""

    def release(self) -> None:
        self._lock.release()

    def write(self, room: SavedRoom, keep_last: bool) -> None:
        """With `keep_last`, the room that the file held stays among the earlier results."""
        if keep_last:
            self._file.keep_aside(_EARLIER)
        with self._file.errors("written"):
            self._file.path.touch(0o600)  # A file that is replaced keeps its mode.
            self._file.replace(_encode(room))


def room_on_file(paths: Paths, earlier: int = 0) -> SavedRoom:
    """The latest room, or the one of so many games before. Another Tuxedo may still have it open."""
    latest = paths.beside("room")
    kept_aside = latest.parent.glob(f"{glob.escape(latest.name)}.{_EARLIER}-*")
    files = [latest, *sorted(kept_aside, key=lambda it: (it.stat().st_mtime_ns, it.name), reverse=True)]
    if earlier >= len(files):
        kept = len(files) - 1
        raise Refusal(
            f"There {'is' if kept == 1 else 'are'} only {kept} earlier game{'s' * (kept != 1)} on record."
        )
    loaded = _data_file(files[earlier]).load()
    if loaded.damage:
        raise SaveError(f"The room's file {files[earlier]} is damaged: {loaded.damage}.")
    if loaded.value is None:
        raise Refusal("No room has been opened with this save yet: tuxedo host opens one.")
    return loaded.value


def last_on_file(paths: Paths) -> SavedRoom | None:
    """The latest room, read without taking it. `None` if there is none, or it is damaged."""
    return _data_file(paths.beside("room")).load().value


def _data_file(path: Path) -> DataFile[SavedRoom | None]:
    return DataFile("The room's file", path, _decode, size_limit=_SIZE_LIMIT)


def _encode(room: SavedRoom) -> bytes:
    named = {"door": room.door._asdict(), "play": room.play._asdict(), "plan": room.plan.model_dump()}
    return json.dumps({"format": FORMAT} | room._asdict() | named, check_circular=False).encode()


def _decode(data: bytes) -> SavedRoom | None:
    if not data:  # A kill came between making the file and first writing it.
        return None
    try:
        fields: dict[str, Any] = TypeAdapter(dict[str, Any]).validate_json(data)
        if isinstance(written := fields.pop("format", None), int) and written > FORMAT:
            raise NewerFormat(written)
        return _SAVED_ROOM.validate_python(fields)
    except ValidationError as error:
        first = error.errors()[0]
        raise Damaged(" ".join([".".join(map(str, first["loc"])), first["msg"].lower()]).strip()) from error
