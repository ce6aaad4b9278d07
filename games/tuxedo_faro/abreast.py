"""Many decks at once. Every turn has its place in the deck, and is looked up by its two cards."""

from functools import cache
from itertools import permutations

import numpy as np

from tuxedo.kit import DECK, Stake
from tuxedo.kit.abreast import Abreast, Array, Rounds, coded, ranks
from tuxedo_faro import layout, rules
from tuxedo_faro.house_rules import FaroRules
from tuxedo_faro.layout import COVERS
from tuxedo_faro.rules import TURNS

_RIDES = 1
"""No gain in cents per dollar is ever this."""


class FaroAbreast(Abreast):
    def deal(self, shoes: Array) -> Rounds:
        house, spot = self.view.rules, self.stake.spot
        losers, winners = shoes[:, 1:-1:2], shoes[:, 2::2]
        gains = _gains(self.stake, house).take(losers.astype(np.uint16) << 8 | winners)
        gains[gains[:, -1] == _RIDES, -1] = rules.hock_per_dollar(house)

        covered = np.isin(np.arange(14), COVERS.get(spot, ())).take(ranks(shoes))
        out = covered.cumsum(axis=1, dtype=np.uint8)[:, :-2:2]
        limits = _limits(spot, house).take(out) * (gains != _RIDES)
        return Rounds(np.full(len(shoes), TURNS), gains * (limits > 0), limits, 1 + 2 * np.arange(TURNS))


@cache
def _gains(stake: Stake, house: FaroRules) -> Array:
    """By the losing card and the winning card."""
    gains = np.zeros((256, 256), np.int16)
    for (row, loser), (column, winner) in permutations(zip(coded(DECK), DECK, strict=True), 2):
        gain = rules.per_dollar(stake.spot, stake.copper, loser, winner, house)
        gains[row, column] = _RIDES if gain is None else gain
    return gains


@cache
def _limits(name: str, house: FaroRules) -> Array:
    """By how many of a spot's cards are out. Nobody is made to bet on a sleeper."""
    counts, limits = [4] * 13, []
    for rank in (0, *COVERS.get(name, ()) * 4):
        if rank:
            counts[rank - 1] -= 1
        spot = next(spot for spot in layout.spots(house, counts) if spot.name == name)
        limits.append(0 if spot.closed or spot.warning else spot.limit)
    return np.array(limits, np.int32)
