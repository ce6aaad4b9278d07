import gc
import os
import signal
import sys
from importlib.metadata import EntryPoint

import pytest
from hypothesis import settings

from tuxedo.engine.faults import GameFault

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Its idle threads would spin on the other tests' cores.
# Or each of the hundreds of processes that the tests start would compile Tuxedo afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A shell starts a background job with Ctrl-C ignored, and the tests that send one would never end.
signal.signal(signal.SIGINT, signal.default_int_handler)
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)  # Before -m and -k choose by the marks.
def pytest_collection_modifyitems(items):
    seen = set()
    for item in items:
        if (test := (item.path, item.originalname)) in seen:
            item.add_marker("further_case")
        seen.add(test)
    # The longest tests go first, so that no core is left alone with one at the end.
    items.sort(key=lambda item: item.path.name != "test_conformance.py")


def pytest_collection_finish():
    gc.freeze()  # The modules and the list of tests last to the end.


@pytest.fixture(autouse=True)
def save(tmp_path, monkeypatch):
    """Every test, and every process that it starts, gets a save of its own."""
    path = tmp_path / "saves" / "TUXEDO.SCR.toml"
    path.parent.mkdir()
    monkeypatch.setenv("TUXEDO_SAVE", str(path))
    return path


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """No test cuts the power, so none needs the flush itself. tests/storage checks that it is asked for."""

    def fsync(descriptor):
        os.fstat(descriptor)

    monkeypatch.setattr(os, "fsync", fsync)


@pytest.fixture
def faults(monkeypatch):
    """Each crash in a game's code that the house has caught and turned into a refusal."""
    caught, begin = [], GameFault.__init__

    def noted(fault, *details):
        caught.append(details)
        begin(fault, *details)

    monkeypatch.setattr(GameFault, "__init__", noted)
    return caught


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Make entry points look installed, to this process and its children, for one test."""
    site = tmp_path / "site"

    def installed(folder, entries):
        # The name sorts first, so nothing but the catalog's own care puts the built-in games ahead.
        info = site / "a_stranger-1.0.dist-info"
        info.mkdir(parents=True)
        (info / "METADATA").write_text("Metadata-Version: 2.1\nName: a-stranger\nVersion: 1.0\n")
        lines = [f"{name} = {value}" for name, value in entries.items()]
        (info / "entry_points.txt").write_text("\n".join(["[tuxedo.games]", *lines]))
        for path in (site, folder):
            monkeypatch.syspath_prepend(path)
            monkeypatch.setenv("PYTHONPATH", str(path), prepend=os.pathsep)
        modules.extend(EntryPoint(name, value, "").module for name, value in entries.items())

    modules = []
    yield installed
    for module in modules:
        sys.modules.pop(module, None)
