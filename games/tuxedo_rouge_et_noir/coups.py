"""The coups of this shoe. They are read back from the cards shown, so every save holds them all."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tuxedo.kit import Card
from tuxedo_rouge_et_noir.rules import SPOTS, TARGET, per_dollar, value

WARNING = "The pattern predicts nothing."
COLUMNS = ("noir", "rouge", "couleur", "inverse")
"""The spots, as the players' card has them."""
_RECITED = 3


class Coup(NamedTuple):
    noir: int
    rouge: int
    opened_red: bool

    @property
    def winners(self) -> list[str]:
        """The two spots that won, the row first; none at a refait."""
        return [spot for spot in COLUMNS if per_dollar(spot, *self) > 0]


@lru_cache(maxsize=1)
def of(seen: tuple[Card, ...]) -> tuple[Coup, ...]:
    """Those that are complete, oldest first."""
    rows: list[tuple[int, Card]] = []
    start = points = 0
    for index, card in enumerate(seen):
        points += value(card.rank)
        if points >= TARGET:
            rows.append((points, seen[start]))
            start, points = index + 1, 0
    pairs = zip(rows[::2], rows[1::2], strict=False)
    return tuple(Coup(noir, rouge, opening.red) for (noir, opening), (rouge, _) in pairs)


def in_words(coups: Sequence[Coup]) -> list[str]:
    """Each coup by the keys of the spots that won it."""
    keys = {spot.name: spot.key for spot in SPOTS}
    marks = ["".join(keys[spot] for spot in coup.winners) or f"={coup.noir}" for coup in coups]
    return [f"This shoe's winners: {' '.join(marks)}. {WARNING}"] if coups else []


def recited(coups: Sequence[Coup]) -> list[str]:
    """For the ear: how often each spot has won, and the latest coups."""
    if not coups:
        return []
    wins = ", ".join(f"{spot.label} {sum(spot.name in coup.winners for coup in coups)}" for spot in SPOTS)
    latest = [
        " and ".join(map(str.capitalize, coup.winners)) or f"a refait at {coup.noir}"
        for coup in coups[-_RECITED:]
    ]
    return [f"Wins in this shoe: {wins}. Lately: {', then '.join(latest)}.", WARNING]
