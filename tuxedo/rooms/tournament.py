"""A game of so many rounds, which the most money wins."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tuxedo.rooms.regulars import HABITS

IN_TURN = 6
"""Up to this many bet in turn and in the open. More bet at once, in secret."""


class Tournament(NamedTuple):
    rounds: int
    with_regulars: bool = False
    phase: Literal["gathering", "playing", "podium"] = "gathering"
    entrants: tuple[str, ...] = ()
    """Those who play in the game in hand, or played in the last."""
    secret: bool = False
    """Fixed when a game starts, so that a guest who leaves does not change how the rest bet."""

    def started(self, guests: Sequence[str], seats: int, has_own_players: bool) -> "Tournament":
        """With as many guests as there are seats. A table that has its own players needs no more."""
        entrants = list(guests[:seats])
        if self.with_regulars and not has_own_players:
            entrants += list(HABITS)[: max(min(seats, IN_TURN) - len(entrants), 0)]
        return self._replace(phase="playing", entrants=tuple(entrants), secret=len(entrants) > IN_TURN)

    def without(self, name: str) -> "Tournament":
        return self._replace(entrants=tuple(other for other in self.entrants if other != name))

    def order(self, played: int) -> tuple[str, ...]:
        """The first bet moves round the table, since the last to bet has the advantage."""
        first = played % max(len(self.entrants), 1)
        return self.entrants[first:] + self.entrants[:first]
