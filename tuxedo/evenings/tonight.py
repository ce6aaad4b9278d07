"""The evening of a date, and the lines to copy.

A date must give the same evening for ever, so this uses only whole numbers, `Chance` and `nights.toml`.
"""

import tomllib
from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from tuxedo.engine.catalog import Catalog
from tuxedo.evenings import files
from tuxedo.evenings.evening import Evening
from tuxedo.kit import Chance

NIGHTS = Path(__file__).with_name("nights.toml")
_CHIPS = (5, 10, 20, 25, 50)


def evening_of(night: date, catalog: Catalog) -> Evening:
    """The date's evening. Each entry of `nights.toml` is used once before any is used again."""
    cycle, place = divmod(night.toordinal(), len(_templates()))
    template = Chance(f"nights/{cycle}").shuffled(_templates())[place]
    chance = Chance(f"night/{night.isoformat()}")
    chip, seed = chance.choice(_CHIPS), chance.below(10**15)
    document = {
        "name": f"The evening of {night.isoformat()}",
        "idea": "Everyone meets the same cards tonight, and only the first attempt counts.",
        **{key: template[key] * chip for key in ("purse", "target", "limit")},
        "chip": chip,
        "seed": seed,
        "courses": template["courses"],
    }
    return replace(files.from_document(document, night.isoformat(), catalog), night=night)


def lines_to_copy(night: date, percent: int, stars: int, nights: int) -> tuple[str, str, str]:
    """A result to share. It hides the luck, the rounds played and the outcome, which hint at the cards."""
    return (
        f"Tuxedo, the evening of {night.isoformat()}",
        f"Accuracy {percent}%, {stars} of 3 stars",
        streak_line(nights),
    )


def streak_line(nights: int) -> str:
    return f"Streak: {nights} night{'' if nights == 1 else 's'}"


@cache
def _templates() -> list[dict[str, Any]]:
    return list(tomllib.loads(NIGHTS.read_text(encoding="utf-8"))["nights"])
