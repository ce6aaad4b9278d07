"""The evening of a date, and the lines to copy.

A date must give the same evening for ever, so this uses only whole numbers, `Chance` and `nights.toml`.
"""

import re
import tomllib
from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from tuxedo.engine.catalog import Catalog
from tuxedo.evenings import files
from tuxedo.evenings.evening import Evening
from tuxedo.evenings.judging import STARS
from tuxedo.evenings.lessons import WORTH_A_LESSON
from tuxedo.evenings.nightly import streak_line
from tuxedo.evenings.review import Review
from tuxedo.kit import Chance, Shorthand, joined

NIGHTS = Path(__file__).with_name("nights.toml")
PICTURE_KEY = "Each mark is a round: # cost you nothing, + was a small slip, and - was a costly mistake."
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


def lines_to_copy(night: date, review: Review, rounds: int, nights: int) -> tuple[str, str, str]:
    """A result to share. It hides the luck, the rounds played and the outcome, which hint at the cards."""
    score = review.score
    return (
        f"Tuxedo, the evening of {night.isoformat()}",
        f"Accuracy {score.percent}%, {score.stars} of 3 stars [{_picture(review, rounds)}]",
        streak_line(nights),
    )


def _picture(review: Review, rounds: int) -> str:
    """A mark for each round. Rounds not played count as faultless, and the marks are sorted.

    Otherwise its length would tell when the evening ended, and a mark's place which round was a hard one.
    """
    a_star = review.score.par * (1 - STARS[-1] / 100)
    costs = [point.cost for point in review.points if point.cost >= WORTH_A_LESSON]
    mistakes = sum(cost > a_star for cost in costs)
    return "#" * (rounds - len(costs)) + "+" * (len(costs) - mistakes) + "-" * mistakes


def worded(line: str) -> str:
    """A line to copy, with any picture in it put into words for the ear."""
    if not (found := re.search(r" \[(#*)(\+*)(-*)\]", line)):
        return line
    counts = (len(found[2]), "small slip"), (len(found[3]), "costly mistake")
    said = " and ".join(f"{count or 'no'} {name}{'s' * (count != 1)}" for count, name in counts)
    return joined([line[: found.start()], Shorthand(found[0], f", with {said}"), line[found.end() :]])


@cache
def _templates() -> list[dict[str, Any]]:
    return list(tomllib.loads(NIGHTS.read_text(encoding="utf-8"))["nights"])
