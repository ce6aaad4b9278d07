import tomllib
from contextlib import closing, contextmanager
from datetime import date, timedelta
from pathlib import Path

import pytest

from support import saved
from tuxedo.engine.catalog import Catalog
from tuxedo.evenings import nightly
from tuxedo.evenings.programme import Programme

EXAMPLE = Path(__file__).parents[2] / "docs" / "example"


@pytest.fixture
def with_war(install):
    """A catalog that also holds the example plugin."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    install(EXAMPLE, project["entry-points"]["tuxedo.games"])
    return Catalog()


@pytest.fixture
def house(save):
    """Opens the test's save, as one run of Tuxedo."""

    @contextmanager
    def opened():
        with closing(saved(save)) as session:
            yield Programme(session)

    return opened


@pytest.fixture
def set_day(monkeypatch):
    """Sets the clock to so many days after 2026-12-20, and gives that date."""

    def set_day(days):
        day = date(2026, 12, 20) + timedelta(days)
        monkeypatch.setattr(nightly, "today", lambda: day)
        return day

    return set_day
