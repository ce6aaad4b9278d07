"""Reading and writing files so that a kill at any instant leaves each one whole.

A symbolic link is never replaced, moved or removed here: the file that it points to is.
"""

import errno
import os
import shutil
import stat
import sys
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


def real(path: str | Path) -> Path:
    """The absolute path with every link followed. Unlike `Path.resolve`, this never raises for a loop."""
    return Path(os.path.realpath(path))


def read(path: Path, limit: int) -> bytes | None:
    """Up to `limit` + 1 bytes, so that a caller can tell a file that is too long; `None` if it is absent."""
    try:
        if not stat.S_ISREG(retrying(path.stat).st_mode):
            raise OSError("It is not a file")
        with retrying(lambda: path.open("rb")) as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        return None


def write(data: bytes, path: Path, *copies: Path) -> OSError | None:
    """Replace `path` and its copies. If this raises, `path` is as it was; if not, it holds `data`.

    Everything is staged first, so that a full disk is met before anything is replaced. If a copy
    is left behind even so, the error is returned. Each file keeps its mode, and a new copy takes `path`'s.
    """
    path, *others = map(real, (path, *copies))
    staged = {target: target.with_name(f"{target.name}.tmp") for target in (path, *others)}
    behind = None
    try:
        for target, temporary in staged.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            retrying(_stage, data, temporary, target if target.exists() else path)
        retrying(staged[path].replace, path)
        # The write now stands, so no later trouble may report it as failed.
        for copy in others:
            try:
                retrying(staged[copy].replace, copy)
            except OSError as error:
                behind = error
        with suppress(OSError):
            _sync_name(path)
        return behind
    finally:
        for temporary in filter(os.path.exists, staged.values()):
            with suppress(OSError):
                remove(temporary)


def sync(descriptor: int) -> None:
    """Make what has been written outlast a power cut."""
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There `fsync` stops at the drive's cache.
        import fcntl

        with suppress(OSError):  # A network drive has no such call.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def move(path: Path, target: Path) -> None:
    try:
        retrying(real(path).replace, real(target))
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        shutil.move(real(path), real(target))  # One of them is a link to another drive.


def remove(path: Path) -> None:
    with suppress(FileNotFoundError):
        retrying(real(path).unlink)


def copy_aside(path: Path, why: str = "damaged") -> Path:
    """Keep a file that is about to be replaced under the first free name, leaving it in place."""
    names = (path.with_name(f"{path.name}.{why}-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists() or name.samefile(path))
    if not aside.exists():
        try:
            os.link(real(path), aside)  # Instant at any size, and needs no room on a full disk.
        except OSError:
            _copy_whole(path, aside)
    return aside


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower().rstrip(".")


def _stage(data: bytes, temporary: Path, mode_from: Path) -> None:
    if temporary.exists():  # A kill left it, perhaps read-only.
        temporary.unlink()
    with temporary.open("wb") as file:
        if os.name == "posix":  # Windows has only a read-only flag, and never replaces a file that has it.
            with suppress(OSError):  # The file may be new, or on a drive that has no modes.
                shutil.copymode(mode_from, temporary)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _copy_whole(path: Path, copy: Path) -> None:
    try:
        retrying(shutil.copyfile, path, copy)
    except OSError:
        remove(copy)
        raise


def _sync_name(path: Path) -> None:
    """Make a rename outlast a power cut. Windows cannot open a folder, so there the file is flushed again."""
    windows = sys.platform == "win32"
    descriptor = os.open(path, os.O_RDWR) if windows else os.open(path.parent, os.O_RDONLY)
    try:
        sync(descriptor)
    finally:
        os.close(descriptor)
