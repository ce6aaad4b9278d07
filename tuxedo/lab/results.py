"""What came of an experiment with betting systems."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tuxedo.analysis.confidence import Interval, Tally, share_interval
from tuxedo.kit import Refusal
from tuxedo.kit.abreast import Array
from tuxedo.lab.bankrolls import Bankrolls
from tuxedo.lab.experiment import Experiment

RECORDED_SESSIONS = 2000
"""How many sessions' paths are kept."""
PERCENTILES = (5, 25, 50, 75, 95)
_EVEN_STEPS, _FINE_STEPS = 100, 25


def checkpoints(rounds: int) -> list[int]:
    """The rounds after which paths are recorded. Early ones lie closer, since sessions may all end early."""
    fine = [0]
    while fine[-1] // _FINE_STEPS < rounds // _EVEN_STEPS:
        fine.append(fine[-1] + fine[-1] // _FINE_STEPS + 1)
    return sorted({*fine, *_evenly(rounds)})


def _evenly(rounds: int) -> list[int]:
    return [*range(0, rounds, -(-rounds // _EVEN_STEPS)), rounds]


def tally_of(staked: Array, gain: Array, known_variance: float) -> Tally:
    """Each session or shoe is one trial. Whole sums come out the same in any order."""
    terms = staked, gain, gain * gain, gain * staked, staked * staked, gain > 0
    sums = (int(term.sum()) for term in terms)
    return Tally._make((len(gain), *sums, float(np.square(gain * gain).sum()), known_variance))


class SessionTotals(NamedTuple):
    """What one system's sessions came to, in a form that does not grow with their number, `finals` aside."""

    tally: Tally
    rounds_played: int
    most_staked: int
    """By any one session."""
    endings: Array
    """Each final bankroll that came up, in order."""
    counts: Array
    """How many sessions ended on each."""
    finals: tuple[Array, ...]
    paths: tuple[Array, ...]

    @staticmethod
    def of(experiment: Experiment, played: Bankrolls, path: list[Array]) -> "SessionTotals":
        variance = played.chips_squared * experiment.bet.stake.cents**2 * experiment.variance
        tally = tally_of(played.staked, played.money - experiment.bankroll, variance)
        finals, paths = played.money.astype(np.int64), (np.stack(path, axis=1),) if path else ()
        endings, counts = np.unique(finals, return_counts=True)
        most_staked = int(played.staked.max())
        return SessionTotals(tally, played.rounds_played, most_staked, endings, counts, (finals,), paths)

    def plus(self, other: "SessionTotals") -> "SessionTotals":
        places = self.endings.searchsorted(other.endings)
        known = self.endings.take(places, mode="clip") == other.endings
        counts = self.counts.copy()
        counts[places[known]] += other.counts[known]
        return SessionTotals(
            self.tally.plus(other.tally),
            self.rounds_played + other.rounds_played,
            max(self.most_staked, other.most_staked),
            np.insert(self.endings, places[~known], other.endings[~known]),
            np.insert(counts, places[~known], other.counts[~known]),
            self.finals + other.finals,
            self.paths + other.paths,
        )


class Run:
    """How one system fared."""

    def __init__(self, _experiment: Experiment, _name: str, _totals: SessionTotals) -> None:
        self._experiment, self._totals, self._tally = _experiment, _totals, _totals.tally
        self.system = _name
        self.rounds_played = _totals.rounds_played
        """In all its sessions."""

    @property
    def goal(self) -> float:
        """The share of the sessions that reached the goal; 0 if there was none."""
        return self._share(self._totals.endings >= (self._experiment.goal or math.inf))

    @property
    def ruin(self) -> float:
        """The share that ended with less than one unit."""
        return self._share(self._totals.endings < self._experiment.unit)

    @property
    def ahead(self) -> float:
        """The share that ended with more than they began."""
        return self._share(self._totals.endings > self._experiment.bankroll)

    @property
    def mean_net_cents(self) -> float:
        return self._tally.gain / self._tally.trials

    @property
    def mean_staked_cents(self) -> float:
        """A bet counts when it is won, lost or returned."""
        return self._tally.staked / self._tally.trials

    @property
    def edge(self) -> float | None:
        """The net gain per dollar staked; `None` if nothing was."""
        return self._tally.edge

    @property
    def intervals(self) -> dict[str, Interval | None]:
        """95% confidence for each of the six figures above, by its name; `None` with too little to go by."""
        tally, shares = self._tally, {"goal": self.goal, "ruin": self.ruin, "ahead": self.ahead}
        return {
            **{name: share_interval(round(it * tally.trials), tally.trials) for name, it in shares.items()},
            "mean_net_cents": tally.mean_gain_interval(-self._experiment.bankroll),
            "mean_staked_cents": tally.mean_staked_interval(self._totals.most_staked),
            "edge": tally.edge_interval(),
        }

    @property
    def percentiles_cents(self) -> dict[int, int]:
        """The final bankrolls that 5, 25, 50, 75 and 95 in a hundred sessions did not pass."""
        endings, reached = self._totals.endings, 100 * self._totals.counts.cumsum()
        return {it: int(endings[reached.searchsorted(it * self._tally.trials)]) for it in PERCENTILES}

    @property
    def endings(self) -> tuple[Array, Array]:
        """Each final bankroll that came up, in cents and in order, and how many sessions ended on it."""
        return self._totals.endings, self._totals.counts

    @cached_property
    def final_cents(self) -> Array:
        """Each session's final bankroll. The same place under another system is the same cards."""
        if not self._totals.finals:
            raise Refusal("With finals=False no session's own bankroll was kept, but endings counts them.")
        return np.concatenate(self._totals.finals)

    @cached_property
    def paths_cents(self) -> Array:
        """Bankrolls: a row for each of the first 2,000 sessions, and a column for each of `path_rounds`."""
        rounds, paths = recorded_paths(self)
        return paths[:, np.isin(rounds, self.path_rounds)]

    @property
    def path_rounds(self) -> list[int]:
        """Up to 101 rounds, evenly spaced from 0."""
        last = checkpoints(self._experiment.rounds)[self._totals.paths[0].shape[1] - 1]
        return [it for it in _evenly(self._experiment.rounds) if it <= last]

    def __repr__(self) -> str:
        shares = f"goal={self.goal:.4f}, ruin={self.ruin:.4f}, ahead={self.ahead:.4f}"
        return f"<Run {self.system}: {shares}, mean_net_cents={self.mean_net_cents:.1f}>"

    def _share(self, which: Array) -> float:
        return int(self._totals.counts[which].sum()) / self._tally.trials


def recorded_paths(run: Run) -> tuple[list[int], Array]:
    """As `path_rounds` and `paths_cents`, but at every one of the `checkpoints` that was reached."""
    paths = np.concatenate(run._totals.paths)
    return checkpoints(run._experiment.rounds)[: paths.shape[1]], paths


class Runs(Mapping[str, Run]):
    """Each system's `Run`, by name, in the order asked for."""

    def __init__(self, _experiment: Experiment, _totals: Sequence[SessionTotals], _rounds: int) -> None:
        named = zip(_experiment.systems, _totals, strict=True)
        self._runs = {name: Run(_experiment, name, totals) for name, totals in named}
        self.title = _experiment.bet.title
        """The bet and its table, in words."""
        self.unit_cents = _experiment.unit
        """Where bets are tickets, the dearest that the unit asked for would buy, or else the cheapest."""
        self.bankroll_cents = _experiment.bankroll
        self.goal_cents = _experiment.goal
        self.rounds = _rounds
        self.sessions = _totals[0].tally.trials
        self.seed = _experiment.seed
        """The one that was given or drawn. It repeats the experiment."""
        self.rounds_played = _totals[0].rounds_played
        """By the first system."""

    def __getitem__(self, name: str) -> Run:
        return self._runs[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._runs)

    def __len__(self) -> int:
        return len(self._runs)

    def __repr__(self) -> str:
        return f"<Runs of {self.title}, {self.sessions:,} sessions: {list(self.values())}>"
