"""Counts the ways that a round can end, by playing the rules' tables on every deal at once.

Each hand is given a third card whether it draws or not. An unused card changes no chance, and a shoe is
reshuffled before it is too short to give them.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, reduce
from itertools import product
from math import perm

import numpy as np

from tuxedo.kit import Card
from tuxedo_baccarat import multisets
from tuxedo_baccarat.multisets import VALUES, Array
from tuxedo_baccarat.rules import LINE_AGAINST, NATURAL, OPTION, by_value, total, value
from tuxedo_baccarat.variants import Pair, ThreeCardWin, Variant

Ways = dict[int, float]
"""For each gain, in cents per dollar, the number of deals that bring it."""

_DRAWS_TO = np.array([LINE_AGAINST[third].draws_to for third in range(10)])


def before_the_deal(variant: Variant, ranks: Sequence[int]) -> dict[tuple[str, bool], Ways]:
    """By spot and by whether a hand on 5 hits, for a shoe with so many of each rank, ace first.

    With two hands and up to eight decks these are exact integers, as they stay below 2**53.
    """
    cards = 3 * (len(variant.hands) + 1)
    draws, deals = multisets.ways(by_value(ranks), cards), perm(sum(ranks), cards)
    found: dict[tuple[str, bool], Ways] = {}
    for spot, hit in product(variant.spots, (True, False) if variant.option else (True,)):
        pays = variant.pays(spot.name)
        if isinstance(pays.unless, Pair):
            pairs = sum(perm(count, 2) for count in ranks) * perm(sum(ranks) - 2, cards - 2)
            found[spot.name, hit] = {pays.unless.gain: pairs, pays.level: deals - pairs}
            continue
        *gains, last = _kinds(variant, spot.name)
        # Not `@`, which would wake BLAS and its threads.
        sums = np.einsum("km,m->k", _orders(variant, spot.name, hit), draws).tolist()
        found[spot.name, hit] = dict(zip(gains, sums, strict=True)) | {last: max(deals - sum(sums), 0)}
    return found


def on_five(
    variant: Variant, spot: str, hands: Mapping[str, Sequence[Card]], asking: str, counts: Sequence[int]
) -> dict[bool, Ways]:
    """By whether `asking` hits. `counts` includes the house's two cards, which make no natural."""
    turn = variant.hands.index(asking)
    done, to_act = variant.hands[:turn], (*variant.hands[turn:], variant.house)
    *coming, first, second = cards = np.ix_(*[VALUES] * (len(to_act) + 2))
    totals = {hand: np.array(total(hands[hand][:2])) for hand in variant.hands}
    totals[variant.house] = (first + second) % 10
    thirds = {hand: np.array(value(hands[hand][-1].rank)) for hand in done}
    thirds |= zip(to_act, coming, strict=True)
    deals = draws_of(cards, counts) * (totals[variant.house] < NATURAL)
    drew = [hand for hand in done if len(hands[hand]) > 2]

    found = {}
    for hit in (True, False):
        hitting = [*drew, asking] if hit else drew
        gains = gains_of(variant, spot, totals, thirds, hitting)
        for later in variant.hands[turn + 1 :]:
            # A later hand on 5 chooses well, knowing this hand's third card only if it was drawn.
            other = gains_of(variant, spot, totals, thirds, [*hitting, later])
            unknown = tuple(range(1 if hit else 0, deals.ndim))
            gains = np.where(((other - gains) * deals).sum(unknown, keepdims=True) > 0, other, gains)
        found[hit] = {gain: float((deals * (gains == gain)).sum()) for gain in _kinds(variant, spot)}
    return found


def draws_of(cards: Sequence[Array], counts: Sequence[int]) -> Array:
    """The ways to draw cards of these values in turn."""
    shoe = np.array(counts, float)
    left = [shoe[card] - sum(card == other for other in cards[:index]) for index, card in enumerate(cards)]
    ways: Array = reduce(np.multiply, left)
    return ways


@cache
def _orders(variant: Variant, spot: str, hit: bool) -> Array:
    """For each of a spot's gains but the last, the orders of each multiset that bring it."""
    hands = (*variant.hands, variant.house)
    axes = np.ix_(*[VALUES] * (2 * len(hands)))
    thirds, totals = dict(zip(hands, axes, strict=False)), dict(zip(hands, axes[len(hands) :], strict=True))
    gains = gains_of(variant, spot, totals, thirds, variant.hands if hit else ())
    return multisets.by_multiset(
        np.stack([gains == gain for gain in _kinds(variant, spot)[:-1]], -1), len(hands)
    )


def gains_of(
    variant: Variant,
    spot: str,
    totals: Mapping[str, Array],
    thirds: Mapping[str, Array],
    hitting: Collection[str],
    answered: str = "",
) -> Array:
    """Cents per dollar, given each hand's two-card total and third card, and the hands that hit on 5.

    The house answers the hand that the spot backs, unless another is `answered`.
    """
    goes_on = reduce(np.maximum, totals.values()) < NATURAL
    draws = {hand: goes_on & (totals[hand] < OPTION + (hand in hitting)) for hand in variant.hands}
    pays = variant.pays(spot)
    answered = answered or pays.hands[-1]
    draws_to = np.where(draws[answered], _DRAWS_TO[thirds[answered]], LINE_AGAINST[None].draws_to)
    draws[variant.house] = goes_on & (totals[variant.house] <= draws_to)
    finals = tuple((totals[hand] + thirds[hand] * drew) % 10 for hand, drew in draws.items())
    gains: Array = _pay_table(variant, spot)[finals]
    if isinstance(win := pays.unless, ThreeCardWin):
        final = finals[list(draws).index(win.hand)]
        gains = np.where(
            draws[win.hand] & (final == win.total) & (final > np.minimum(*finals)), win.gain, gains
        )
    return gains


@cache
def _pay_table(variant: Variant, spot: str) -> Array:
    """Cents per dollar, by each hand's final total, the house's last."""
    shape = (10,) * (len(variant.hands) + 1)
    gains = [
        variant.pays(spot).per_dollar(dict(zip(variant.hands, finals, strict=True)), house)
        for *finals, house in np.ndindex(shape)
    ]
    return np.array(gains, np.int16).reshape(shape)


@cache
def _kinds(variant: Variant, spot: str) -> tuple[int, ...]:
    """The gains that a spot can bring."""
    gains = set(_pay_table(variant, spot).ravel().tolist())
    if unless := variant.pays(spot).unless:
        gains.add(unless.gain)
    return tuple(sorted(gains, key=abs, reverse=True))
