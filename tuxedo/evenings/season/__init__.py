"""The season: evenings in rooms. It is all in the TOML files beside this one."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tuxedo.engine.catalog import Catalog
from tuxedo.evenings import files
from tuxedo.evenings.evening import Evening
from tuxedo.storage.progress import Progress

FOLDER = Path(__file__).parent


class Plan(NamedTuple):
    """One room."""

    name: str
    stars: int
    """How many open it."""
    evenings: list[str]


def plans() -> list[Plan]:
    return [Plan(**room) for room in _document("_rooms")["rooms"]]


def ids() -> list[str]:
    return [name for plan in plans() for name in plan.evenings]


def stars(progress: Progress) -> int:
    return sum(progress.results[name].stars for name in ids() if name in progress.results)


def evening(name: str, catalog: Catalog) -> Evening:
    return files.from_document(_document(name), name, catalog)


def guide_lines() -> dict[str, str]:
    """What the guide says at each step of the first evening."""
    return _document("_guide")


@cache
def _document(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
