"""Random numbers: the only source of luck in a game.

A stream of SHAKE-256 output under a key. The house saves the key and the position, so no restart can
change what comes next, and a seed deals the same cards on every version of Python.
"""

import struct
from collections.abc import Iterable, Sequence
from hashlib import shake_256
from typing import TypeVar

T = TypeVar("T")


class Chance:
    __slots__ = ("_key", "used")

    def __init__(self, key: str, used: int = 0) -> None:
        self._key = key
        self.used = used

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound` - 1."""
        return self._words(1)[0] % bound

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        """A Fisher-Yates shuffle."""
        order = list(items)
        for size, word in enumerate(self._words(len(order)), 1):
            other = word % size
            order[size - 1], order[other] = order[other], order[size - 1]
        return tuple(order)

    def _words(self, count: int) -> tuple[int, ...]:
        # With 64-bit words, the bias of taking a remainder is under one part in 10**16.
        self.used += 1
        return struct.unpack(f"<{count}Q", shake_256(f"{self._key}:{self.used}".encode()).digest(8 * count))
