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
from tuxedo.lab.exact_edge import exact_edge
from tuxedo.lab.experiment import Experiment
from tuxedo.lab.frequencies import Frequencies

RECORDED_SESSIONS = 2000
"""How many sessions' paths are kept."""
PERCENTILES = (5, 25, 50, 75, 95)
_ENDINGS = ("ruin", "stopped", "out_of_rounds", "goal")
"""Why a session may end, from the least money to the most."""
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
    """What one system's sessions came to, in a form that does not grow with their number, `each` aside."""

    tally: Tally
    most_staked: int
    """By any one session."""
    finals: Frequencies
    """Of the final bankrolls."""
    lengths: Frequencies
    """Of the rounds that the sessions lasted."""
    each: tuple[Array, ...]
    """For each batch, three rows: its sessions' final bankrolls, their rounds, and what they staked."""
    paths: tuple[Array, ...]

    @staticmethod
    def of(experiment: Experiment, played: Bankrolls, path: list[Array]) -> "SessionTotals":
        variance = played.chips_squared * experiment.bet.stake.cents**2 * experiment.variance
        tally = tally_of(played.staked, played.money - experiment.bankroll, variance)
        each = np.array([played.money, played.rounds, played.staked], np.int64)
        finals, lengths = map(Frequencies.of, each[:2])
        paths = (np.stack(path, axis=1),) if path else ()
        return SessionTotals(tally, int(played.staked.max()), finals, lengths, (each,), paths)

    def plus(self, other: "SessionTotals") -> "SessionTotals":
        return SessionTotals(
            self.tally.plus(other.tally),
            max(self.most_staked, other.most_staked),
            self.finals.plus(other.finals),
            self.lengths.plus(other.lengths),
            self.each + other.each,
            self.paths + other.paths,
        )


class SessionResult(NamedTuple):
    """How one session went."""

    ending: str
    """Why it ended: `goal`, `ruin`, `stopped` (by the stop-loss) or `out_of_rounds`."""
    rounds: int
    final_cents: int
    net_cents: int
    staked_cents: int


class Run:
    """How one system fared."""

    def __init__(self, _experiment: Experiment, _name: str, _totals: SessionTotals) -> None:
        self._experiment, self._totals, self._tally = _experiment, _totals, _totals.tally
        self.system = _name
        self.rounds_played = _totals.lengths.total
        """In all its sessions."""

    @property
    def goal(self) -> float:
        """The share of the sessions that reached the goal; 0 if there was none."""
        return self._share_ending("goal")

    @property
    def ruin(self) -> float:
        """The share that ended with less than one unit."""
        return self._share_ending("ruin")

    @property
    def stopped(self) -> float:
        """The share that the stop-loss ended, short of ruin; 0 if there was none."""
        return self._share_ending("stopped")

    @property
    def out_of_rounds(self) -> float:
        """The share that could have played on. With `goal`, `ruin` and `stopped` it adds up to 1."""
        return self._share_ending("out_of_rounds")

    @property
    def ahead(self) -> float:
        """The share that ended with more than they began."""
        return self._share(self._totals.finals.values > self._experiment.bankroll)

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
    def mean_rounds(self) -> float:
        """How long a session lasted. Every round counts, even a tie or one that the system only watched."""
        return self._totals.lengths.mean

    @property
    def median_rounds(self) -> int:
        """The length that half of the sessions did not pass."""
        return self._totals.lengths.percentile(50)

    @property
    def deviation_rounds(self) -> float | None:
        """The standard deviation of the sessions' lengths; `None` if there was only one session."""
        return self._totals.lengths.deviation

    @property
    def percentiles_rounds(self) -> dict[int, int]:
        """The lengths that 5, 25, 50, 75 and 95 in a hundred sessions did not pass."""
        return {it: self._totals.lengths.percentile(it) for it in PERCENTILES}

    @property
    def intervals(self) -> dict[str, Interval | None]:
        """95% confidence for each share and mean, `edge` and the median; `None` with too little to go by."""
        tally, lengths = self._tally, self._totals.lengths

        def of_shares(*names: str) -> dict[str, Interval]:
            return {it: share_interval(round(getattr(self, it) * tally.trials), tally.trials) for it in names}

        length = lengths.mean_interval()
        return {
            **of_shares("goal", "ruin", "ahead"),
            "mean_net_cents": tally.mean_gain_interval(-self._experiment.bankroll),
            "mean_staked_cents": tally.mean_staked_interval(self._totals.most_staked),
            "edge": tally.edge_interval(),
            **of_shares("stopped", "out_of_rounds"),
            "mean_rounds": length and (max(length[0], 1), min(length[1], self._experiment.rounds)),
            "median_rounds": lengths.median_interval(),
        }

    @property
    def percentiles_cents(self) -> dict[int, int]:
        """The final bankrolls that 5, 25, 50, 75 and 95 in a hundred sessions did not pass."""
        return {it: self._totals.finals.percentile(it) for it in PERCENTILES}

    @property
    def endings(self) -> tuple[Array, Array]:
        """Each final bankroll that came up, in cents and in order, and how many sessions ended on it."""
        return self._totals.finals

    @cached_property
    def final_cents(self) -> Array:
        """Each session's final bankroll. The same place under another system is the same cards."""
        return np.concatenate([finals for finals, _, _ in self._batches()])

    def each_session(self) -> Iterator[SessionResult]:
        """How each session went, in the order of `final_cents`."""
        for batch in self._batches():
            endings = self._ending_of(batch[0]).tolist()
            for ending, (final, rounds, staked) in zip(endings, batch.T.tolist(), strict=True):
                yield SessionResult(ending, rounds, final, final - self._experiment.bankroll, staked)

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
        return int(self._totals.finals.counts[which].sum()) / self._tally.trials

    def _share_ending(self, ending: str) -> float:
        return self._share(self._ending_of(self._totals.finals.values) == ending)

    def _ending_of(self, finals: Array) -> Array:
        it = self._experiment
        return np.take(_ENDINGS, np.digitize(finals, (it.unit, it.least_to_play, it.goal or math.inf)))

    def _batches(self) -> tuple[Array, ...]:
        if not self._totals.each:
            raise Refusal("With finals=False no session's own bankroll was kept, but endings counts them.")
        return self._totals.each


def margin(run: Run, figure: str, step: float) -> float | None:
    """How far the true figure may lie from the measured one: the wider side of its interval.

    `step` is the last digit that will be shown. A smaller margin is given as that, or it would read as none.
    """
    value, interval = getattr(run, figure), run.intervals[figure]
    wider: float | None = interval and max(value - interval[0], interval[1] - value)
    return wider and max(wider, step)


def still_playing(run: Run, cents: Array) -> Array:
    """Which of these bankrolls would play another round."""
    going: Array = (cents >= run._experiment.least_to_play) & (cents < (run._experiment.goal or math.inf))
    return going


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
        self.stop_loss_cents = _experiment.stop_loss
        self.rounds = _rounds
        self.sessions = _totals[0].tally.trials
        self.seed = _experiment.seed
        """The one that was given or drawn. It repeats the experiment."""
        self.rounds_played = _totals[0].lengths.total
        """By the first system."""
        self._bet = _experiment.bet

    @cached_property
    def exact_edge(self) -> float | None:
        """The bet's net gain per dollar staked, by the odds of a fresh shoe; `None` if there are none."""
        return exact_edge(self._bet)

    def __getitem__(self, name: str) -> Run:
        return self._runs[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._runs)

    def __len__(self) -> int:
        return len(self._runs)

    def __repr__(self) -> str:
        return f"<Runs of {self.title}, {self.sessions:,} sessions: {list(self.values())}>"
