"""Runs an experiment with betting systems, in batches of a few thousand sessions, reporting as it goes."""

from collections.abc import Generator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import closing
from functools import partial
from typing import Self

import numpy as np

from tuxedo.analysis.batches import check_picklable, run_batches
from tuxedo.kit import quoted
from tuxedo.kit.abreast import Array
from tuxedo.lab.bankrolls import Bankrolls, ScalarBankrolls, new_bankrolls
from tuxedo.lab.by_the_rules import RoundsByTheRules
from tuxedo.lab.experiment import Experiment
from tuxedo.lab.results import RECORDED_SESSIONS, Runs, SessionTotals, checkpoints
from tuxedo.lab.shoes import RoundsAbreast, abreast_of

_LARGEST_BATCH, _SMALLEST_BATCH, _BATCH_BY_THE_RULES = 4096, 500, 50
_BLOCK = 2**16
"""Rounds in all that are handed to the systems at once. They fit the processor's cache."""
_STEP_SECONDS = 0.25
"""Roughly the work between two reports."""
_DEAL_ABREAST, _DEAL_BY_THE_RULES, _ASK_WITH_ARRAYS, _ASK_FOR_ONE = 1e-7, 1e-4, 4e-5, 2e-6
"""Roughly the seconds that it takes to deal one round, and to ask a system for its stake."""


def run_sessions(
    experiment: Experiment, cores: int | None = None, executor: Executor | None = None, finals: bool = True
) -> Generator[tuple[float, Runs | None], None, None]:
    """Yield the share that is done and the results so far, until they are complete.

    Those are of the sessions that have finished or, until some have, of the first ones cut short.
    Without `finals` no session's own result is kept, so the memory does not grow with the sessions either.
    """
    sessions = experiment.sessions
    # The size does not depend on the cores, so that even the rounding of the sums is the same on any.
    size = min(max(-(-sessions // 4), _SMALLEST_BATCH), _LARGEST_BATCH)
    size = size if abreast_of(experiment.bet) else _BATCH_BY_THE_RULES
    if isinstance(executor, ProcessPoolExecutor) or (not executor and (cores or 1) > 1 and sessions > size):
        for name, system in experiment.systems.items():
            check_picklable(system, f"The system {quoted(name)}")
    totals: list[SessionTotals] = []
    with closing(run_batches(partial(_SessionBatch, experiment), sessions, size, cores, executor)) as steps:
        for finished, under_way in steps:
            for batch in finished:
                more = batch.totals if finals else [it._replace(each=()) for it in batch.totals]
                totals = list(map(SessionTotals.plus, totals, more)) if totals else more
            done = sum(batch.sessions_done for batch in under_way)
            if totals:
                yield (totals[0].tally.trials + done) / sessions, Runs(experiment, totals, experiment.rounds)
            else:
                first = under_way[0]
                yield done / sessions, Runs(experiment, first.totals, first.round) if first.totals else None


class _SessionBatch:
    """Some of the sessions, under every system."""

    def __init__(self, experiment: Experiment, numbers: range) -> None:
        self._experiment, self._numbers = experiment, numbers
        self._source: RoundsAbreast | RoundsByTheRules | None = None
        self._bankrolls: list[Bankrolls] = []
        self._paths: list[list[Array]] = [[] for _ in experiment.systems]
        self._checkpoints = checkpoints(experiment.rounds) if numbers.start < RECORDED_SESSIONS else []
        """Those still to come."""
        self.round = 0
        self.finished = False
        self.totals: list[SessionTotals] = []
        """For each system, as things stand."""

    @property
    def sessions_done(self) -> float:
        return len(self._numbers) * (1 if self.finished else self.round / self._experiment.rounds)

    def advance(self) -> Self:
        source = self._source or self._begin()
        playing, seconds = self._playing(), 0.0
        while seconds < _STEP_SECONDS and not self.finished:
            seconds += self._seconds_a_round(len(playing)) * self._play_block(source, playing)
            playing = self._playing()
            self.finished = self.round == self._experiment.rounds or not len(playing)
        if self.finished:  # Sessions that have all ended stay where they were.
            self._record_paths(until=self._experiment.rounds)
        self.totals = [
            SessionTotals.of(self._experiment, *it) for it in zip(self._bankrolls, self._paths, strict=True)
        ]
        if self.finished:  # Only the totals need be sent back from another process.
            self._source, self._bankrolls, self._paths = None, [], []
        return self

    def _begin(self) -> RoundsAbreast | RoundsByTheRules:
        it, numbers = self._experiment, self._numbers
        if abreast := abreast_of(it.bet):
            self._source = RoundsAbreast(it.bet, abreast, it.seed, numbers)
        else:
            self._source = RoundsByTheRules(it.bet, it.seed, numbers)
        self._bankrolls = [new_bankrolls(it, system, len(numbers)) for system in it.systems]
        self._record_paths(until=0)
        return self._source

    def _seconds_a_round(self, playing: int) -> float:
        """An estimate. A clock would serve, but then no two runs would report alike."""
        dealing = _DEAL_ABREAST if isinstance(self._source, RoundsAbreast) else _DEAL_BY_THE_RULES
        return playing * dealing + sum(
            len(it.playing) * _ASK_FOR_ONE if isinstance(it, ScalarBankrolls) else _ASK_WITH_ARRAYS
            for it in self._bankrolls
        )

    def _playing(self) -> Array:
        """The places of the sessions that any system is still playing."""
        playing = np.zeros(len(self._numbers), bool)
        for bankrolls in self._bankrolls:
            playing[bankrolls.playing] = True
        return np.flatnonzero(playing)

    def _play_block(self, source: RoundsAbreast | RoundsByTheRules, playing: Array) -> int:
        """Gives how many rounds went by."""
        stop = self._checkpoints[0] if self._checkpoints else self._experiment.rounds
        block = source.take(playing, min(stop - self.round, _BLOCK // len(playing))).astype(float, order="C")
        block[1] /= self._experiment.bet.stake.cents
        for bankrolls in self._bankrolls:
            if len(bankrolls.playing) == len(playing):
                bankrolls.play(*block)
            elif len(bankrolls.playing):
                bankrolls.play(*block.take(playing.searchsorted(bankrolls.playing), axis=2))
        self._bankrolls = [it.fastest_form() for it in self._bankrolls]
        rounds: int = block.shape[1]
        self.round += rounds
        self._record_paths(until=self.round)
        return rounds

    def _record_paths(self, until: int) -> None:
        while self._checkpoints and self._checkpoints[0] <= until:
            del self._checkpoints[0]
            for path, bankrolls in zip(self._paths, self._bankrolls, strict=True):
                path.append(bankrolls.money[: RECORDED_SESSIONS - self._numbers.start].astype(np.int64))
