"""Many decks at once. As the demo does, it bets on a pair only if most of the unseen cards lie between."""

from itertools import product

import numpy as np

from tuxedo.kit import DECK
from tuxedo.kit.abreast import Abreast, Array, Rounds, coded
from tuxedo_acey_ducey.rules import RESHUFFLE_AT, gap

_ONE = np.uint64(1)


def _gaps() -> Array:
    """By a pair's two cards, a bit for each card that lies between."""
    cards, gaps = list(zip(coded(DECK).tolist(), DECK, strict=True)), np.zeros((256, 256), np.uint64)
    bits = {rank: sum(1 << code for code, card in cards if card.rank == rank) for rank in range(1, 14)}
    for (row, first), (column, second) in product(cards, repeat=2):
        gaps[row, column] = sum(bits[rank] for rank in gap((first, second)))
    return gaps


_GAPS = _gaps()


class AceyDuceyAbreast(Abreast):
    def deal(self, shoes: Array) -> Rounds:
        cards, size = shoes.ravel(), shoes.shape[1]
        tops = np.arange(len(shoes)) * size
        last = tops + size - RESHUFFLE_AT - 1
        at, seen, pairs = tops, np.zeros(len(shoes), np.uint64), []
        while (dealing := at <= last).any():
            first, second, third = (cards.take(at + more, mode="clip") for more in range(3))
            between = _GAPS.take(first.astype(np.uint16) << 8 | second)
            seen |= _ONE << first | _ONE << second
            taken = at - tops + 2
            bets = 2 * np.bitwise_count(between & ~seen) > size - taken
            wins = between >> third & _ONE != 0
            pairs.append((dealing & (between != 0), bets * (200 * wins - 100), bets, taken))
            seen |= (_ONE << third) * bets
            at = at + 2 + bets

        # A pair with no room is no round, so the others close up.
        rounds, *columns = (np.stack(column, axis=1) for column in zip(*pairs, strict=True))
        counts = rounds.sum(axis=1)
        packed = np.zeros((len(columns), *rounds.shape), np.int32)
        places = np.arange(rounds.shape[1]) < counts[:, None]
        for target, column in zip(packed, columns, strict=True):
            target[places] = column[rounds]
        gains, made, taken = packed
        return Rounds(counts, gains, made * self.limit, taken)
