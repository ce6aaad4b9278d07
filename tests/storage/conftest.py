import re
import shutil
from contextlib import ExitStack, closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from support import saved
from tuxedo.storage import savefile
from tuxedo.storage.paths import Paths

HERE = Path(__file__).parent


@pytest.fixture
def paths(save):
    return Paths(save)


@pytest.fixture
def opened(save):
    """Opens houses on the test's save, and closes them afterwards."""
    with ExitStack() as houses:
        yield lambda table="", **more: houses.enter_context(closing(saved(save, table, **more)))


@pytest.fixture
def stored(paths):
    """Makes a table's stored save the test's own, with a good copy, and gives its text."""

    def install(table, version="*"):
        oldest = min(HERE.glob(f"format-{version}/{table}.toml"))
        for path in (paths.save, paths.good):
            shutil.copyfile(oldest, path)
        return paths.save.read_text(encoding="utf-8")

    return install


@pytest.fixture
def evening(stored, paths):
    """The text of a save with a pot of $4,875 and $125 riding at faro, $100 of it on the king."""
    data = savefile.encode(*savefile.decode(stored("faro").encode())[:2])
    for path in (paths.save, paths.good):
        path.write_bytes(data)
    return data.decode()


@pytest.fixture
def edit(save):
    """Changes the first match of a pattern in the save, as a person would in an editor."""

    def change(pattern, replacement):
        text, found = re.subn(pattern, lambda _: replacement, save.read_text("utf-8"), count=1, flags=re.M)
        assert found, f"the save has no {pattern}"
        save.write_bytes(text.encode())

    return change


@pytest.fixture
def pauses(monkeypatch):
    """The seconds of each pause that Tuxedo makes for a file, which take no time."""
    made = []
    monkeypatch.setattr("tuxedo.storage.disk.time", SimpleNamespace(sleep=made.append))
    return made
