"""How far from its average a later pair's chance may lie, for an evening's solver.

In a fresh deck a gap of six ranks always wins 48% of the time. With ten cards left it may win 20% or 80%, and
a player who counts bets only on the good ones. A round's state is simply how many rounds came before it.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from functools import cache
from math import comb
from typing import Any

from tuxedo.kit import DECK, Forecast, Forecaster, Outcome, View
from tuxedo_acey_ducey import odds
from tuxedo_acey_ducey.rules import RESHUFFLE_AT

_BANDS = 20
"""Chances within the same twentieth are valued together, at their mean."""


class AceyForecaster(Forecaster):
    def states(self, dealt: int) -> Mapping[Hashable, float]:
        return {dealt: 1.0}

    def from_state(self, state: Hashable) -> Forecast:
        shares: dict[int, float] = defaultdict(float)
        wins: dict[int, float] = defaultdict(float)
        for left, chance in _left_before_the_pair(state).items():
            for win, share in _chances_of_winning(left - 2).items():
                shares[round(win * _BANDS)] += chance * share
                wins[round(win * _BANDS)] += chance * share * win
        total = sum(shares.values())
        bets = {band: odds.bet(wins[band] / share) for band, share in shares.items()}
        return Forecast(tuple(Outcome(shares[band] / total, choices=bet) for band, bet in bets.items()))

    def from_view(self, view: View[Any, Any]) -> Forecast:
        return Forecast(odds.prospects(view))


def counting_matters(dealt: range) -> bool:
    """A deck is thin by its twelfth round. Until then, fresh decks give a course's par within a point."""
    return dealt.stop > 12


@cache
def _left_before_the_pair(dealt: int) -> dict[int, float]:
    """The chance of each number of cards being left, once any pairs with no room have gone."""
    room = odds.pairs_with_room(odds.FRESH).total() / comb(len(DECK), 2)
    before = _left_before_the_pair(dealt - 1) if dealt else {}
    starts = [(_after(left, 3), chance) for left, chance in before.items()] or [(len(DECK), 1.0)]
    found: dict[int, float] = defaultdict(float)
    for left, chance in starts:
        while chance > 1e-12:
            found[left] += chance * room
            left, chance = _after(left, 2), chance * (1 - room)
    return found


def _after(left: int, cards: int) -> int:
    return left - cards if left - cards > RESHUFFLE_AT else len(DECK)


@cache
def _chances_of_winning(unseen: int) -> dict[float, float]:
    """How often a pair has each chance, when the unseen cards are so many of the other fifty, at random."""
    pairs, others = odds.pairs_with_room(odds.FRESH), len(DECK) - 2
    total = pairs.total() * comb(others, unseen)
    ways = {
        inside: sum(n * comb(gap, inside) * comb(others - gap, unseen - inside) for gap, n in pairs.items())
        for inside in range(unseen + 1)
    }
    return {inside / unseen: count / total for inside, count in ways.items() if count}
