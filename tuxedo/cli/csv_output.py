"""Where the CSV of `tuxedo ledger --csv [FILE]` goes."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from tuxedo.kit import Refusal, quoted


@contextmanager
def sent_to(name: str) -> Iterator[None]:
    """Send what is printed to a new file, or for `-` to stdout as plain UTF-8."""
    if name == "-":
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        yield
        return
    path = Path(name)
    try:
        # Without a byte order mark, Excel reads a file in the locale's code page.
        file = path.open("x", encoding="utf-8-sig", newline="")
    except FileExistsError:
        raise Refusal(f"{quoted(path.name)} is already there: name a new file, or delete that one.") from None
    try:
        with file, redirect_stdout(file):
            yield
    except BaseException:
        path.unlink()  # Part of a history must not pass for the whole.
        raise
