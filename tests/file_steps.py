"""Watching, and spoiling, each thing that is done to a file."""

import errno
import io
import os
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest


@contextmanager
def steps(folder, at_each):
    """Calls `at_each` with a name before everything that is done to a file, and in the middle of a write."""
    real_open = Path.open

    class File(io.FileIO):
        def write(self, data):
            half = len(data) // 2
            at_each("write")
            super().write(data[:half])
            at_each("write the rest")
            return half + super().write(data[half:])

    def opening(path, mode="r", *args, **options):
        if "r" in mode or path.parent != folder:
            return real_open(path, mode, *args, **options)
        at_each("open")
        return File(path, mode.replace("b", ""))

    def watched(real):
        return lambda *args, **options: (at_each(real.__name__), real(*args, **options))[1]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", opening)
        for name in ("fsync", "replace", "link", "unlink"):
            patch.setattr(os, name, watched(getattr(os, name)))
        yield


def fails(first, last=None, code=errno.ENOSPC):
    """A step-watcher that raises from one step to another, and lists the steps that it spoiled."""
    numbers = count()

    def at_each(name):
        if first <= (number := next(numbers)) and (last is None or number <= last):
            at_each.spoiled.append(name)
            raise OSError(code, os.strerror(code))

    at_each.spoiled = []
    return at_each


def lay_out(folder, contents):
    folder.mkdir()
    for name, data in contents.items():
        (folder / name).write_bytes(data)
