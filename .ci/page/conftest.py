"""The guests' page in Chromium, against real rooms. `.ci/browser` runs these, and says where axe-core is.

Each waits for what it expects to see, as a person would, and never for a length of time.
"""

import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from tools.phones import UPRIGHT, HostedRoom, Phone, chromium


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def host(tmp_path):
    """`host("faro", "--seed", "1")` opens a room."""
    with ExitStack() as rooms:
        yield lambda *words, **how: rooms.enter_context(HostedRoom(tmp_path, *words, **how))


@pytest.fixture
def phone(browser):
    """`phone()` is a new device, and `phone(beside=other)` a new tab on that one. None may have a fault."""
    made = []

    def new(size=UPRIGHT, beside=None, **options):
        made.append(Phone(beside.page.context) if beside else Phone.new(browser, size, **options))
        return made[-1]

    yield new
    for each in made:
        each.page.context.close()
    assert [fault for each in made for fault in each.faults] == []


@pytest.fixture(scope="session")
def axe():
    """Requires that axe-core finds nothing in what these phones show, and that it fits their width."""
    source = Path(os.environ["NODE_PATH"], "axe-core", "axe.min.js").read_text(encoding="utf-8")

    def check(*phones):
        for page in (it.page for it in phones):
            page.wait_for_function("() => !document.getAnimations().length")
            if not page.evaluate("() => 'axe' in window"):
                page.evaluate(source)
            found = page.evaluate("() => axe.run({preload: false, resultTypes: ['violations']})")
            assert [(it["id"], [node["html"] for node in it["nodes"]]) for it in found["violations"]] == []
            assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")

    return check
