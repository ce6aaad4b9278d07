"""The `tuxedo` command run in this process, which is a hundred times quicker than in a child."""

import io
import json
import signal
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from tuxedo import cli


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def replies(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def last(self):
        return self.replies[-1]


def tuxedo(*words, typed=()):
    """`typed` is a list of lines, or a stream to read them from."""
    stdin = typed if hasattr(typed, "readline") else io.StringIO("".join(f"{line}\n" for line in typed))
    out, err, handler = io.StringIO(), io.StringIO(), signal.getsignal(signal.SIGTERM)
    try:
        with patch("sys.stdin", stdin), redirect_stdout(out), redirect_stderr(err):
            status = cli.main([str(word) for word in words])
    finally:
        signal.signal(signal.SIGTERM, handler)
    return Outcome(status, out.getvalue(), err.getvalue())


def script(*lines, table="faro"):
    """Type lines at a table, on the test's own save, with replies in JSON."""
    return tuxedo("text", table, "--json", typed=lines)


def files(folder):
    """Every file in a folder by name, with its bytes. A lock holds nothing, and Windows will not read one."""
    paths = (path for path in folder.iterdir() if path.is_file() and path.suffix != ".lock")
    return {path.name: path.read_bytes() for path in paths}


def balances(books):
    return books.pot >= 0 and books.pot + books.staked + sum(books.banks.values()) == books.bought
