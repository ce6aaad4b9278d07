"""How the standard streams turn bytes into text and back."""

import codecs
import io
import os
import sys

_NEAREST_ASCII = "tuxedo.nearest_ascii"


def prepare() -> None:
    # With no console, as under pythonw, a stream is `None`.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    codecs.register_error(_NEAREST_ASCII, _nearest_ascii)
    # Windows speaks UTF-8 to a console, but would give a pipe or a file the locale's code page.
    encoding = "utf-8" if os.name == "nt" and not os.environ.get("PYTHONIOENCODING") else None
    for stream, errors in (sys.stdin, "replace"), (sys.stdout, _NEAREST_ASCII), (sys.stderr, _NEAREST_ASCII):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors=errors)


def discard_unwritten() -> None:
    """Python flushes both streams once more as it exits, and would complain again."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """Spell what a console lacks: `Apres` for `Après`, and `?` for the stray byte in a file's name."""
    from anyascii import anyascii

    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].encode(errors="replace").decode()
    return anyascii(lacking), error.end
