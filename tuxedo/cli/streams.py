"""How the standard streams turn bytes into text and back."""

import codecs
import io
import os
import re
import sys
from functools import partial

_NEAREST_ASCII = "tuxedo.nearest_ascii"
_CONTROLS = re.compile(r"(?!\r\n)[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def prepare() -> None:
    # With no console, as under pythonw, a stream is `None`.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    codecs.register_error(_NEAREST_ASCII, _nearest_ascii)
    # Windows speaks UTF-8 to a console, but would give a pipe or a file the locale's code page.
    encoding = "utf-8" if os.name == "nt" and not os.environ.get("PYTHONIOENCODING") else None
    for stream, errors in (sys.stdin, "replace"), (sys.stdout, _NEAREST_ASCII), (sys.stderr, _NEAREST_ASCII):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors=errors)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOBase):
            stream.write = partial(_write_without_controls, stream)  # type: ignore[method-assign]


def discard_unwritten() -> None:
    """Python flushes both streams once more as it exits, and would complain again."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _write_without_controls(stream: io.TextIOBase, text: str) -> int:
    """Tuxedo prints no escape codes of its own, so any here came from a file that someone edited."""
    return type(stream).write(stream, _CONTROLS.sub("?", text))


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """Spell what a console lacks: `Apres` for `Après`, and `?` for the stray byte in a file's name."""
    from anyascii import anyascii

    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].encode(errors="replace").decode()
    return anyascii(lacking), error.end
