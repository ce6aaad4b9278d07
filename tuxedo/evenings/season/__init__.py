"""The season: a fixed series of evenings, grouped in rooms and defined by the TOML files in this folder."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tuxedo.engine.catalog import Catalog
from tuxedo.evenings import files
from tuxedo.evenings.evening import Evening
from tuxedo.storage.progress import BestResult, Progress

FOLDER = Path(__file__).parent


class SeasonRoom(NamedTuple):
    """A group of evenings that is locked until the player has enough stars."""

    name: str
    stars_needed: int
    evening_ids: list[str]


def rooms() -> list[SeasonRoom]:
    return [SeasonRoom(it["name"], it["stars"], it["evenings"]) for it in _document("_rooms")["rooms"]]


def ids() -> list[str]:
    """The ids of the season's evenings, in order."""
    return [name for room in rooms() for name in room.evening_ids]


def stars(progress: Progress) -> int:
    """The stars earned in the season. Dated evenings and evenings in files do not count."""
    return sum(progress.results[name].stars for name in ids() if name in progress.results)


def fewest_stars(progress: Progress) -> int:
    """In any one evening. With a star in each, the season is finished."""
    return min(progress.results.get(name, BestResult()).stars for name in ids())


def finale(progress: Progress) -> tuple[str, str]:
    """A headline, and how the season went. Both are empty until it is finished."""
    if not (fewest := fewest_stars(progress)):
        return "", ""
    targets = sum(progress.results[name].target for name in ids())
    tally = (
        f"You earned {stars(progress)} of {most_stars()} stars, and reached {targets} of {len(ids())} targets"
    )
    return "A perfect season" if fewest == 3 else "You have finished the season", tally


def most_stars() -> int:
    return 3 * len(ids())


def evening(name: str, catalog: Catalog) -> Evening:
    return files.from_document(_document(name), name, catalog)


def guide_lines() -> dict[str, str]:
    """What the guide says at each step of the first evening."""
    return _document("_guide")


@cache
def _document(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
