"""A few thousand sessions under every system, played a stretch at a time."""

from typing import Self

import numpy as np

from tuxedo.kit.abreast import Array
from tuxedo.lab.bankrolls import Bankrolls, OneByOne, bankrolls
from tuxedo.lab.by_the_rules import RoundsByTheRules
from tuxedo.lab.experiment import Experiment
from tuxedo.lab.results import TRACED, Sums, checkpoints
from tuxedo.lab.shoes import RoundsAbreast, abreast_of

_WIDEST, _NARROWEST, _BY_THE_RULES = 4096, 500, 50
_BLOCK = 2**16
"""Rounds in all that are handed to the systems at once. They fit the processor's cache."""
_STRETCH = 0.25
"""Roughly the seconds of work between two reports."""
_DEALT_ABREAST, _DEALT_BY_THE_RULES, _ASKED_ABREAST, _ASKED_ALONE = 1e-7, 1e-4, 4e-5, 2e-6


def batch_size(experiment: Experiment) -> int:
    """It does not depend on the cores, so that even the rounding of the sums comes out the same on any."""
    if abreast_of(experiment.bet) is None:
        return _BY_THE_RULES
    return min(max(-(-experiment.sessions // 4), _NARROWEST), _WIDEST)


class Batch:
    """Between stretches it may be sent to another process, so it holds all that it needs."""

    def __init__(self, experiment: Experiment, start: int, sessions: int) -> None:
        self._experiment, self._start, self._sessions = experiment, start, sessions
        self._source: RoundsAbreast | RoundsByTheRules | None = None
        self._players: list[Bankrolls] = []
        self._paths: list[list[Array]] = [[] for _ in experiment.systems]
        self._checkpoints = checkpoints(experiment.rounds) if start < TRACED else []
        self.round = 0
        self.finished = False
        self.sums: list[Sums] = []
        """For each system, as things stand."""

    @property
    def done(self) -> float:
        """In sessions."""
        return self._sessions * (1 if self.finished else self.round / self._experiment.rounds)

    def advance(self) -> Self:
        source = self._source or self._begin()
        playing, spent = self._playing(), 0.0
        while spent < _STRETCH and not self.finished:
            spent += self._cost(len(playing)) * self._play(source, playing)
            playing = self._playing()
            self.finished = self.round == self._experiment.rounds or not len(playing)
        self.sums = [
            Sums.of(self._experiment, player, self._traced(at)) for at, player in enumerate(self._players)
        ]
        if self.finished:  # Only the sums need go home.
            self._source, self._players, self._paths = None, [], []
        return self

    def _begin(self) -> RoundsAbreast | RoundsByTheRules:
        it, sessions = self._experiment, self._sessions
        numbers, abreast = range(self._start, self._start + sessions), abreast_of(it.bet)
        self._source = (
            RoundsAbreast(it.bet, abreast, it.seed, numbers)
            if abreast
            else RoundsByTheRules(it.bet, it.seed, numbers)
        )
        self._players = [bankrolls(it, name, sessions) for name in it.systems]
        self._trace()
        return self._source

    def _cost(self, playing: int) -> float:
        """Of a round, in rough seconds. A clock would serve, but then no two runs would report alike."""
        dealing = _DEALT_ABREAST if isinstance(self._source, RoundsAbreast) else _DEALT_BY_THE_RULES
        return playing * dealing + sum(
            len(player.playing) * _ASKED_ALONE if isinstance(player, OneByOne) else _ASKED_ABREAST
            for player in self._players
        )

    def _playing(self) -> Array:
        playing = np.zeros(self._sessions, bool)
        for player in self._players:
            playing[player.playing] = True
        return np.flatnonzero(playing)

    def _play(self, source: RoundsAbreast | RoundsByTheRules, playing: Array) -> int:
        """Gives how many rounds went by."""
        stop = self._checkpoints[0] if self._checkpoints else self._experiment.rounds
        block = source.take(playing, min(stop - self.round, _BLOCK // len(playing)))
        block = block.astype(float, order="C")
        block[1] /= self._experiment.bet.stake.cents
        for player in self._players:
            if len(player.playing) == len(playing):
                player.play(*block)
            elif len(player.playing):
                player.play(*block.take(playing.searchsorted(player.playing), axis=2))
        self._players = [player.quickest() for player in self._players]
        rounds: int = block.shape[1]
        self.round += rounds
        self._trace()
        return rounds

    def _trace(self) -> None:
        if self._checkpoints[:1] == [self.round]:
            del self._checkpoints[0]
            for path, player in zip(self._paths, self._players, strict=True):
                path.append(player.money[: TRACED - self._start].astype(np.int64))

    def _traced(self, at: int) -> Array | None:
        """Sessions that have all ended stay where they were."""
        if not (path := self._paths[at]):
            return None
        last = self._players[at].money[: TRACED - self._start].astype(np.int64)
        return np.stack(path + [last] * (len(self._checkpoints) if self.finished else 0), axis=1)
