"""Shuffles thousands of shoes at once, by sorting random keys that carry a card in their lowest bits.

The keys are SplitMix64, which is a pure function of a counter. So any session's tenth shoe can be had without
its ninth, and is the same on every core and under every version of numpy.
"""

from hashlib import shake_256

import numpy as np

from tuxedo.kit.abreast import Array

_STEP = np.uint64(0x9E3779B97F4A7C15)
_CARDS_IN_CACHE = 2**16
_CARDS_AT_ONCE = 2**20


class Shuffler:
    def __init__(self, pack: Array, seed: int) -> None:
        self._pack = pack.astype(np.uint32)
        self._card_bits = np.uint32((1 << int(pack.max()).bit_length()) - 1)
        self._seed = np.uint64(int.from_bytes(shake_256(f"{seed}/lab".encode()).digest(8)))
        self.at_once = max(_CARDS_AT_ONCE // len(pack), 1)
        """How many shoes are best dealt together."""

    def shoes(self, sessions: Array, numbers: Array) -> Array:
        """A row for each session and number of a shoe, once the two are broadcast together."""
        size = len(self._pack)
        seeds = split_mix(split_mix(self._seed, sessions), numbers).reshape(-1, 1)
        words, step = np.arange((size + 1) // 2), max(_CARDS_IN_CACHE // size, 1)
        shoes, tied = np.empty((len(seeds), size), np.uint8), []
        for start in range(0, len(seeds), step):
            keys = split_mix(seeds[start : start + step], words).view(np.uint32)[:, :size]
            keys &= ~self._card_bits
            keys |= self._pack
            keys.sort()
            shoes[start : start + step] = keys
            flat = keys.ravel()
            tied.append(start + np.flatnonzero(flat[1:] ^ flat[:-1] <= self._card_bits) // size)
        shoes &= np.uint8(self._card_bits)
        # Equal keys leave their cards in order, so about one shoe in a thousand is redone with longer ones.
        again = np.concatenate(tied)
        shoes[again] = self._pack[split_mix(seeds[again], size + np.arange(size)).argsort()]
        return shoes


def split_mix(seeds: Array | np.uint64, places: Array) -> Array:
    """The 64-bit word at each place in each seed's stream."""
    words: Array = seeds + (places.astype(np.uint64) + np.uint64(1)) * _STEP
    spare = np.empty_like(words)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        words ^= np.right_shift(words, shift, out=spare)
        words *= np.uint64(factor)
    words ^= np.right_shift(words, 31, out=spare)
    return words
