"""One system's sessions, played over rounds that are already dealt: all at once in numpy, or one by one."""

import math
from abc import ABC, abstractmethod
from typing import Any

import numpy as np

from tuxedo.analysis.systems import MOST_UNITS, SYSTEMS, Standing
from tuxedo.engine.faults import one_line
from tuxedo.kit import Refusal, quoted
from tuxedo.kit.abreast import Array
from tuxedo.lab.experiment import Experiment

_FEWEST_FOR_ARRAYS = 12
"""For fewer sessions, numbers are quicker than arrays."""
_ROUNDING = 1e-6
"""So that 0.3 of a unit of $10 is $3, whatever the last bit of the float."""


class Bankrolls(ABC):
    """Money is whole cents, held in floats because numpy is quickest with them.

    A stake is counted in chips, each the least that the bet takes.
    """

    def __init__(self, experiment: Experiment, name: str, sessions: int) -> None:
        self._experiment, self._name, self._system = experiment, name, experiment.systems[name]
        self._chip, prices = experiment.bet.stake.cents, experiment.bet.prices
        self._cover = self._chip * experiment.worst_loss
        """The cents that a session must hold for each chip that it stakes."""
        self._goal = experiment.goal or math.inf
        self._kept_back, self._least = experiment.kept_back, experiment.least_to_play
        self._ticket_chips = [
            max([price // self._chip for price in prices if price <= cents], default=0)
            for cents in (range(0, prices[-1] + 1, self._chip) if prices else ())
        ]
        """For tickets: by the chips offered, the chips that the dearest such ticket costs."""
        self.money = np.full(sessions, float(experiment.bankroll))
        self.staked = np.zeros(sessions)
        self.playing = np.arange(sessions)
        self.rounds = np.zeros(sessions, np.int64)
        self.chips_squared = 0.0
        """The sum of each stake's square, which says how far luck could have moved the total."""

    @abstractmethod
    def play(self, gains: Array, limits: Array) -> None:
        """Cents per chip and limits in chips, by round and then by each session that is `playing`."""

    def fastest_form(self) -> "Bankrolls":
        """These sessions, in whichever form now suits their number."""
        return self

    def _standing(self, money: Any, memory: dict[str, Any], asked: Any, gain: Any) -> Standing:
        it = self._experiment
        goal = self._goal / it.unit
        return Standing(money / it.unit, goal, memory, asked, gain > 0, gain < 0, it.pays, it.advantage)

    def _can_play(self, money: Any) -> Any:
        return (money >= self._least) & (money < self._goal)


def new_bankrolls(experiment: Experiment, name: str, sessions: int) -> Bankrolls:
    """Only a built-in system is known to take arrays."""
    form = ArrayBankrolls if experiment.systems[name] in SYSTEMS.values() else ScalarBankrolls
    return form(experiment, name, sessions).fastest_form()


class ArrayBankrolls(Bankrolls):
    """Asks the system once a round, with arrays that hold every session."""

    def __init__(self, experiment: Experiment, name: str, sessions: int) -> None:
        super().__init__(experiment, name, sessions)
        self._memory: dict[str, Any] = {}
        nothing = np.zeros(sessions)
        self._asked = nothing + self._ask(self.money, nothing, nothing)

    def play(self, gains: Array, limits: Array) -> None:
        money, staked, asked = self.money[self.playing], np.zeros(len(self.playing)), self._asked
        unit, tickets = self._experiment.unit / self._chip, np.array(self._ticket_chips, float)
        going, rounds = np.ones(len(money), bool), np.zeros(len(money), np.int32)
        for gain, limit in zip(gains, limits, strict=True):
            chips = np.minimum(asked * unit + _ROUNDING, limit)
            np.minimum(chips, (money - self._kept_back) / self._cover, out=chips)
            chips *= going
            chips = tickets.take(chips.astype(np.intp)) if len(tickets) else np.floor(chips, out=chips)
            staked += chips
            self.chips_squared += float(chips @ chips)
            money += chips * gain
            rounds += going
            going = self._can_play(money)
            asked = asked + (gain != 0) * (self._ask(money, asked, gain) - asked)
        self.money[self.playing] = money
        self.staked[self.playing] += staked * self._chip
        self.rounds[self.playing] += rounds
        self._asked = asked
        if not going.all():
            self.playing, self._asked = self.playing[going], asked[going]
            self._memory = {key: kept[going] for key, kept in self._memory.items()}

    def fastest_form(self) -> Bankrolls:
        if len(self.playing) >= _FEWEST_FOR_ARRAYS:
            return self
        few = ScalarBankrolls(self._experiment, self._name, 0)
        few.money, few.staked, few.playing = self.money, self.staked, self.playing
        few.rounds, few.chips_squared = self.rounds, self.chips_squared
        for row, at in enumerate(self.playing.tolist()):
            few.states[at] = float(self._asked[row]), {key: kept[row] for key, kept in self._memory.items()}
        return few

    def _ask(self, money: Array, asked: Array, gain: Array) -> Array:
        units = self._system(self._standing(money, self._memory, asked, gain))
        return np.asarray(np.minimum(units, MOST_UNITS))


class ScalarBankrolls(Bankrolls):
    """Asks the system once a bet, with plain numbers."""

    def __init__(self, experiment: Experiment, name: str, sessions: int) -> None:
        super().__init__(experiment, name, sessions)
        memories: list[dict[str, Any]] = [{} for _ in range(sessions)]
        self.states = {at: (self._ask(experiment.bankroll, it, 0, 0), it) for at, it in enumerate(memories)}
        """By session, what its system last asked for and what it remembers."""

    def play(self, gains: Array, limits: Array) -> None:
        chip, tickets, least, goal = self._chip, self._ticket_chips, self._least, self._goal
        unit, kept_back, sessions = self._experiment.unit / chip, self._kept_back, self.playing.tolist()
        for at, its_gains, its_limits in zip(sessions, gains.T.tolist(), limits.T.tolist(), strict=True):
            money, staked, rounds, (asked, memory) = int(self.money[at]), 0, 0, self.states[at]
            for gain, limit in zip(its_gains, its_limits, strict=True):
                chips = int(min(asked * unit + _ROUNDING, limit, (money - kept_back) // self._cover))
                chips = tickets[chips] if tickets else chips
                staked += chips
                self.chips_squared += chips * chips
                money += chips * int(gain)
                rounds += 1
                if not least <= money < goal:
                    break
                if gain:
                    asked = self._ask(money, memory, asked, gain)
            self.money[at], self.states[at] = money, (asked, memory)
            self.staked[at] += staked * chip
            self.rounds[at] += rounds
        self.playing = self.playing[self._can_play(self.money[self.playing])]

    def _ask(self, money: int, memory: dict[str, Any], asked: float, gain: float) -> float:
        try:
            units = self._system(self._standing(money, memory, asked, gain))
        except (Exception, SystemExit) as error:
            raise Refusal(f"The system {quoted(self._name)} went wrong ({one_line(error)}).") from error
        try:
            if units >= 0:
                return min(units, MOST_UNITS) if type(units) is int else float(min(units, MOST_UNITS))
        except (TypeError, ValueError):
            pass
        name, said = quoted(self._name), quoted(repr(units))
        raise Refusal(f"The system {name} gave {said}, which is not a number of units, 0 or more.")
