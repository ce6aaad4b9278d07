"""Betting systems: each says how many units to stake next, from how play has gone so far.

The built-in ones use arithmetic in place of `if`, so that each serves for one player, given numbers, and for
thousands at once, given arrays. With arrays they are also asked after a bet that was neither won nor lost,
and then leave their memory as it was.
"""

from collections.abc import Callable
from itertools import accumulate
from typing import Any, NamedTuple

MOST_UNITS = 10**9
"""To ask for more is to ask for this."""
_LINE, _LONGEST_LINE = (1, 2, 3, 4), 64
_FIBONACCI = [first for first, _ in accumulate(range(44), lambda it, _: (it[1], sum(it)), initial=(1, 1))]


class Standing(NamedTuple):
    """What a system may know. It is asked before the first bet, and after each that is won or lost."""

    bankroll: float
    """In units, like the goal."""
    goal: float
    """Infinite if there is none."""
    memory: dict[str, Any]
    """The system's own, empty when a session begins."""
    asked: float = 0
    """The units that it asked for last time; 0 before the first bet."""
    won: bool = False
    lost: bool = False
    """Before the first bet, neither this nor `won` is true."""
    pays: float = 1
    """What the bet's likeliest win pays, to 1."""
    advantage: float = 0
    """The bet's mean gain divided by its mean squared gain, from a fresh shoe."""


System = Callable[[Standing], float]
"""Gives the units to stake, or 0 to watch. The table's limit and the money left may make the stake less."""


def flat(standing: Standing) -> float:
    """Always one unit."""
    return 1


def martingale(standing: Standing) -> float:
    """Double after a loss, and go back to one unit after a win."""
    return _either(standing.lost, 2 * standing.asked, 1)


def paroli(standing: Standing) -> float:
    """Double after a win, and go back to one unit after a loss or a third win."""
    return _either(standing.won & (standing.asked < 4), 2 * standing.asked, 1)


def dalembert(standing: Standing) -> float:
    """One unit more after a loss, and one fewer after a win."""
    return _at_least(1, standing.asked + standing.lost - standing.won)


def fibonacci(standing: Standing) -> float:
    """1, 1, 2, 3, 5 and so on: a step on after a loss, and two back after a win."""
    import numpy as np

    memory = standing.memory
    memory["step"] = _at_least(0, memory.get("step", 0) + standing.lost - 2 * standing.won)
    units: float = np.take(_FIBONACCI, memory["step"], mode="clip")
    return units


def labouchere(standing: Standing) -> float:
    """Stake both ends of the line 1, 2, 3, 4. A win strikes them out, and a loss is written at the end."""
    import numpy as np

    memory, shape = standing.memory, np.shape(standing.bankroll)
    if not memory:
        memory.update(line=np.zeros((*shape, _LONGEST_LINE)), first=np.zeros(shape, int), size=0)
    # Each session's line lies in a ring, and all the rings lie end to end.
    line = memory["line"].reshape(-1)
    ring = np.arange(0, len(line), _LONGEST_LINE).reshape(shape)
    first, size = memory["first"] + standing.won, memory["size"] + standing.lost - 2 * standing.won
    end = ring + (first + size - 1) % _LONGEST_LINE
    line[end] = _either(standing.lost, standing.asked, line[end])
    restart = (size < 1) | (size == _LONGEST_LINE)
    memory["line"][restart, : len(_LINE)] = _LINE
    memory["first"] = first = _either(restart, 0, first)
    memory["size"] = size = _either(restart, len(_LINE), size)
    units: float = line[ring + first % _LONGEST_LINE]
    return units + _either(size > 1, line[ring + (first + size - 1) % _LONGEST_LINE], 0)


def oscar(standing: Standing) -> float:
    """Play for one unit of profit: one more after a win, but never more than it takes to get there."""
    memory = standing.memory
    aim = memory.get("aim", 0.0)
    reached = standing.bankroll > aim - 1e-6
    memory["aim"] = aim = reached * (standing.bankroll + 1) + (1 - reached) * aim
    return _either(reached, 1, _at_most(standing.asked + standing.won, _needed(standing, aim)))


def bold(standing: Standing) -> float:
    """All that one win needs to reach the goal."""
    return _needed(standing, min(standing.goal, MOST_UNITS**2))


def kelly(standing: Standing) -> float:
    """The share of the bankroll that grows it fastest, which on a losing bet is nothing."""
    return max(standing.advantage, 0) * standing.bankroll


SYSTEMS: dict[str, System] = {
    system.__name__: system
    for system in (flat, martingale, paroli, dalembert, fibonacci, labouchere, oscar, bold, kelly)
}
"""The built-in systems, by name."""


def _needed(standing: Standing, aim: float) -> float:
    """The whole units that one win needs to get there. The millionth forgives rounding."""
    return _at_least(1, -((1e-6 - (aim - standing.bankroll) / standing.pays) // 1))


def _either(condition: Any, this: float, otherwise: float) -> float:
    chosen: float = otherwise + condition * (this - otherwise)
    return chosen


def _at_least(least: float, units: float) -> float:
    return _either(units < least, least, units)


def _at_most(most: float, units: float) -> float:
    return _either(units > most, most, units)
