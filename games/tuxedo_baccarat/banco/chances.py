"""The exact chances of a round, from every way that the unseen cards can fall.

Two cards are counted after the first four whether or not they are drawn. An unused card changes no chance,
and a shoe is reshuffled before it is too short to give them.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tuxedo_baccarat.banco.dealing import bank_draws, hand_draws
from tuxedo_baccarat.banco.regulars import DrawingHabits
from tuxedo_baccarat.rules import NATURAL, OPTION

Array = NDArray[np.float64]
_VALUES = np.arange(10)


class WinChances(NamedTuple):
    """That each side wins. The rest is a tie."""

    hand: float
    bank: float


def before_the_deal(counts: Sequence[int], draws: DrawingHabits) -> WinChances:
    """`counts` are the unseen cards by value. `draws` joins the holder's habit on 5 to the banker's."""
    return _weighed(_deals(tuple(counts), 2), _results(draws))


def on_five(counts: Sequence[int], draws: DrawingHabits) -> WinChances:
    """For a hand of 5. The bank's two cards are among `counts`, and make no natural."""
    return _weighed(_deals(tuple(counts), 1)[:NATURAL], _results(draws)[:, OPTION, :NATURAL])


def as_banker(counts: Sequence[int], holder: DrawingHabits, own: int, third: int, hit: bool) -> WinChances:
    """For a banker who has `own`. The hand's first two cards are among `counts`, and it chose to draw."""
    drew = np.array([hand_draws(holder, first) for first in range(10)])
    deals = _deals(tuple(counts), 1).sum(axis=2) * drew[:, None]
    first, card = np.ix_(_VALUES, _VALUES)
    return _weighed(deals, _winners(first + third, own + card * hit))


def _weighed(deals: Array, results: Array) -> WinChances:
    return WinChances(*(float((deals * side).sum() / deals.sum()) for side in results))


@lru_cache(maxsize=2)
def _deals(counts: tuple[int, ...], hands: int) -> Array:
    """The ways to deal, by the total of each unknown two-card hand and the values of the next two cards."""
    axes = np.ix_(*[_VALUES] * (2 * hands))
    totals, firsts = axes[:hands], axes[hands:]
    ways, left = np.ones(()), np.array(counts, float)
    for card in (*firsts, *((total - first) % 10 for total, first in zip(totals, firsts, strict=True))):
        taken = card[..., None] == _VALUES
        ways, left = ways * (left * taken).sum(axis=-1), left - taken
    rows = (10**hands, 10**hands)
    ways, left = ways.reshape(rows), left.reshape(*rows, 10)
    # Not `@`, which would wake BLAS and its threads.
    fifth = ways[..., None] * left
    deals: Array = np.einsum("hkt,hku->htu", fifth, left) - fifth.sum(axis=1)[..., None] * np.eye(10)
    return deals.reshape((10,) * (hands + 2))


@cache
def _results(draws: DrawingHabits) -> Array:
    """For each side, its chance of winning by the hand's total, the bank's, and the next two cards."""
    hand, bank, fifth, sixth = np.ix_(*[_VALUES] * 4)
    goes_on = np.maximum(hand, bank) < NATURAL
    hits = np.array([hand_draws(draws, own) for own in range(10)])[hand] * goes_on
    answers = np.array([[bank_draws(draws, own, third) for third in (*range(10), None)] for own in range(10)])
    to_card, to_stand = answers[bank, fifth], answers[bank, -1] * goes_on
    results: Array = (
        hits * to_card * _winners(hand + fifth, bank + sixth)
        + hits * (1 - to_card) * _winners(hand + fifth, bank)
        + (1 - hits) * to_stand * _winners(hand, bank + fifth)
        + (1 - hits) * (1 - to_stand) * _winners(hand, bank)
    )
    return results


def _winners(hand: NDArray[np.int_], bank: NDArray[np.int_]) -> Array:
    margin = hand % 10 - bank % 10
    return np.array([margin > 0, margin < 0], float)
