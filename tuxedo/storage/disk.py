"""Reading and writing files so that a kill at any instant leaves each one whole."""

import os
import shutil
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

_Result = TypeVar("_Result")
_PAUSES = (0.002,) * 10 + (0.01,) * 48
"""Half a second in all."""


def retrying(action: Callable[..., _Result], *arguments: object) -> _Result:
    """Try again while access is denied, as it is on Windows for the moment that a scanner reads a file."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return action(*arguments)
        time.sleep(pause)
    return action(*arguments)


def read(path: Path, limit: int) -> bytes | None:
    """Up to `limit` + 1 bytes, so that a caller can tell a file that is too long; `None` if it is absent."""
    try:
        status = retrying(path.stat)
        if not stat.S_ISREG(status.st_mode):
            raise OSError("It is not a file")
        with retrying(lambda: path.open("rb")) as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        return None


def write(data: bytes, path: Path, *copies: Path, sync: bool = True) -> OSError | None:
    """Replace `path` and its copies. If this raises, `path` is as it was; if not, it holds `data`.

    Everything is staged first, so that a full disk is met before anything is replaced. If a copy
    is left behind even so, the error is returned. Without `sync` the data outlasts a kill, but
    perhaps not a power cut.
    """
    staged = {target: target.with_name(f"{target.name}.tmp") for target in (path, *copies)}
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        for temporary in staged.values():
            retrying(_stage, data, temporary, sync)
        move(staged[path], path)
        # The write now stands, so no later trouble may report it as failed.
        behind = None
        for copy in copies:
            try:
                move(staged[copy], copy)
            except OSError as error:
                behind = error
        if sync:
            with suppress(OSError):
                _sync_folder(path.parent)
        return behind
    finally:
        for temporary in staged.values():
            with suppress(OSError):
                remove(temporary)


def move(path: Path, target: Path) -> None:
    retrying(path.replace, target)


def remove(path: Path) -> None:
    with suppress(FileNotFoundError):
        retrying(path.unlink)


def copy_aside(path: Path, why: str = "damaged") -> Path:
    """Keep a file that is about to be replaced under the first free name, leaving it in place."""
    names = (path.with_name(f"{path.name}.{why}-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists() or name.samefile(path))
    if not aside.exists():
        try:
            os.link(path, aside)  # Instant at any size, and needs no room on a full disk.
        except OSError:
            _copy_whole(path, aside)
    return aside


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower().rstrip(".")


def _stage(data: bytes, path: Path, sync: bool) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        if sync:
            os.fsync(file.fileno())


def _copy_whole(path: Path, copy: Path) -> None:
    try:
        retrying(shutil.copyfile, path, copy)
    except OSError:
        remove(copy)
        raise


def _sync_folder(folder: Path) -> None:
    """Raises `OSError` on Windows, where a folder cannot be opened and the rename needs no help."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
