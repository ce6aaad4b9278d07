"""Many shoes at once. A round is looked up by each hand's first total and the cards that may follow."""

from functools import cache, reduce

import numpy as np

from tuxedo.kit import Card
from tuxedo.kit.abreast import Abreast, Array, Rounds, ranks
from tuxedo_baccarat import outcomes, rules
from tuxedo_baccarat.rules import LINE_AGAINST, NATURAL, OPTION
from tuxedo_baccarat.variants import Pair, Variant, switched, variant_at

_BURNS = np.array([rules.burns(Card(rank, "S")) for rank in range(14)])
_DRAWS_TO = np.array([LINE_AGAINST[third].draws_to for third in range(10)], np.uint8)


class BaccaratAbreast(Abreast):
    def deal(self, shoes: Array) -> Rounds:
        variant = variant_at(self.view.table.id, self.view.rules)
        house, hands = switched(self.view.rules), (*variant.hands, variant.house)
        used, gains = _tables(variant, self.stake.spot)
        cards = ranks(shoes).ravel()
        keys = _keys(cards, len(hands))

        size = shoes.shape[1]
        tops = np.arange(len(shoes)) * size
        at = tops + (1 + _BURNS[cards[tops]] if house.burn else 0)
        ends, places = tops + size - variant.reshuffle_at, []
        while (at < ends).any():
            places.append(at)
            at = at + used.take(keys.take(at, mode="clip"))

        starts = np.stack(places, axis=1)
        taken = starts - tops[:, None]
        counts = (taken < size - variant.reshuffle_at).sum(axis=1)
        if house.cut_card:  # One round begins after the cut card is out.
            counts = np.minimum(counts, (taken <= size - rules.BEHIND_THE_CUT).sum(axis=1) + 1)
        gained = gains.take(keys.take(starts, mode="clip"))
        if isinstance(pair := variant.pays(self.stake.spot).unless, Pair):
            first, second = (
                cards.take(starts + hands.index(pair.hand) + more, mode="clip") for more in (0, 2)
            )
            gained[first == second] = pair.gain
        return Rounds(counts, gained, self.limit, taken)

    def shown(self, shoes: Array) -> Array | bool:
        if not switched(self.view.rules).burn:
            return True
        places = np.arange(shoes.shape[1])
        shown: Array = (places == 0) | (places > _BURNS[ranks(shoes[:, :1])])
        return shown


def _keys(cards: Array, hands: int) -> Array:
    """For a round from each place: its totals and then its next cards, as the digits of a number."""
    values = np.concatenate([cards * (cards < 10), np.zeros(3 * hands, np.uint8)])
    totals = values[:-hands] + values[hands:]
    totals = np.minimum(totals, totals - 10)  # A byte below ten wraps round, so this is a quick remainder.
    keys = np.zeros(len(cards), np.min_scalar_type(100**hands))
    for digits in (totals, values[2 * hands :]):
        for hand in range(hands):
            keys *= 10
            keys += digits[hand:][: len(cards)]
    return keys


@cache
def _tables(variant: Variant, spot: str) -> tuple[Array, Array]:
    """By key, the cards that a round uses and the spot's gain in cents per dollar. A hand on 5 draws."""
    hands, pays = (*variant.hands, variant.house), variant.pays(spot)
    digits = np.ix_(*[np.arange(10, dtype=np.uint8)] * (2 * len(hands)))
    totals, coming = dict(zip(hands, digits, strict=False)), digits[len(hands) :]
    goes_on = reduce(np.maximum, totals.values()) < NATURAL
    drew: dict[str, Array] = {}
    thirds: dict[str, Array] = {}
    drawn: Array = np.zeros(goes_on.shape, np.uint8)
    for hand, first in totals.items():
        draws_to: Array = np.array(OPTION)
        if hand == variant.house:
            answered = pays.hands[-1]
            draws_to = np.where(drew[answered], _DRAWS_TO[thirds[answered]], LINE_AGAINST[None].draws_to)
        drew[hand] = goes_on & (first <= draws_to)
        if_next = [card * (drawn == place) for place, card in enumerate(coming)]
        thirds[hand] = sum(if_next, np.zeros(1, np.uint8))
        drawn = drawn + drew[hand]
    gains = outcomes.gains_of(variant, spot, totals, thirds, hitting=variant.hands)
    return (drawn + 2 * len(hands)).ravel(), gains.ravel()
