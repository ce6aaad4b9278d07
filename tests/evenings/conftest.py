import tomllib
from pathlib import Path

import pytest

from tuxedo.engine.catalog import Catalog

EXAMPLE = Path(__file__).parents[2] / "docs" / "example"


@pytest.fixture
def with_war(install):
    """A catalog that also holds the example plugin."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    install(EXAMPLE, project["entry-points"]["tuxedo.games"])
    return Catalog()
