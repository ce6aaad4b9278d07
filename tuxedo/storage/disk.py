"""Reading and writing files so that a kill at any instant leaves each one whole."""

import os
import shutil
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path


def read(path: Path, limit: int) -> bytes | None:
    """Up to `limit` + 1 bytes, so that a caller can tell a file that is too long; `None` if it is absent."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise OSError("It is not a file")
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        return None


def write(data: bytes, path: Path, *copies: Path) -> None:
    """Replace `path` and its copies. If this raises, `path` is as it was; if not, it holds `data`.

    Everything is staged first, so that a full disk is met before anything is replaced.
    """
    staged = {target: target.with_name(f"{target.name}.tmp") for target in (path, *copies)}
    try:
        for temporary in staged.values():
            with temporary.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        staged[path].replace(path)
        # The write now stands, so no later trouble may report it as failed.
        with suppress(OSError):
            for copy in copies:
                staged[copy].replace(copy)
            _sync_folder(path.parent)
    finally:
        for temporary in staged.values():
            with suppress(OSError):
                temporary.unlink()


def copy_aside(path: Path) -> Path:
    """Keep a damaged file under the first free name, leaving it in place."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists() or name.samefile(path))
    if not aside.exists():
        try:
            os.link(path, aside)  # Instant at any size, and needs no room on a full disk.
        except OSError:
            _copy_whole(path, aside)
    return aside


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def _copy_whole(path: Path, copy: Path) -> None:
    try:
        shutil.copyfile(path, copy)
    except OSError:
        copy.unlink(missing_ok=True)
        raise


def _sync_folder(folder: Path) -> None:
    """Raises `OSError` on Windows, where a folder cannot be opened and the rename needs no help."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
