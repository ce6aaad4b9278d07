"""Many shoes at once. A row ends where the running total of the points has grown by 31."""

from functools import cache
from itertools import product

import numpy as np

from tuxedo.kit import DECK
from tuxedo.kit.abreast import Abreast, Array, Rounds, coded
from tuxedo_rouge_et_noir.rules import ENOUGH, TARGET, per_dollar, value

_ENDS = range(TARGET, TARGET + 10)
_VALUES, _RED = np.zeros((2, 256), np.uint8)
_VALUES[coded(DECK)] = [value(card.rank) for card in DECK]
_RED[coded(DECK)] = [card.red for card in DECK]


class RougeEtNoirAbreast(Abreast):
    def deal(self, shoes: Array) -> Rounds:
        cards = shoes.ravel()
        points = np.zeros(len(cards) + 1, np.int32)
        np.cumsum(_VALUES.take(cards), dtype=np.int32, out=points[1:])
        tops = np.arange(len(shoes)) * shoes.shape[1]
        last = points[tops + shoes.shape[1]] - ENOUGH

        # The places where rows begin, Noir's and Rouge's in turn, with the points dealt before each.
        places, before = [tops], [points[tops]]
        while (before[-1] <= last).any():
            for _ in range(2):
                places.append(points.searchsorted(before[-1] + TARGET))
                before.append(points.take(places[-1], mode="clip"))

        starts, dealt = np.stack(places[:-1:2], axis=1), np.stack(before, axis=1)
        rows = (np.diff(dealt) - TARGET).clip(0)
        gains = _gains(self.stake.spot)[rows[:, ::2], rows[:, 1::2], _RED[cards.take(starts, mode="clip")]]
        counts = (dealt[:, :-1:2] <= last[:, None]).sum(axis=1)
        return Rounds(counts, gains, self.limit, starts - tops[:, None])


@cache
def _gains(spot: str) -> Array:
    """By how far Noir and Rouge ended past 31, and by whether the opening card is red."""
    gains = [per_dollar(spot, *ending) for ending in product(_ENDS, _ENDS, (False, True))]
    return np.array(gains, np.int16).reshape(len(_ENDS), len(_ENDS), 2)
