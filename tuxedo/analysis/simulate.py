"""Plays many rounds through the real rules, away from the pot."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, Self

from tuxedo.analysis.batches import run_batches, usable_cores
from tuxedo.analysis.confidence import BEYOND_LUCK, Interval, Tally
from tuxedo.analysis.worth import variances_at
from tuxedo.client.snapshot import AnyView
from tuxedo.engine import coach, house_rules
from tuxedo.engine.catalog import Catalog, Listing
from tuxedo.engine.host import Step, TableHost
from tuxedo.engine.table_state import TableState
from tuxedo.kit import POT, Chance, Move, Refusal
from tuxedo.kit.events import Event, Finished, Funded, Settled, Shuffled
from tuxedo.kit.reducer import replay

_BATCH_ROUNDS = {"demo": 5000, "peekaboo": 5000, "coach": 100}
"""Each batch has a table and a seed of its own, so it does not matter which core plays it."""
_STEPS_IN_A_BATCH = 5


class Simulation(NamedTuple):
    """What to simulate. These are also the first keys of the JSON report."""

    table: str
    rules: Mapping[str, Any]
    player: str
    seed: int
    rounds: int


@dataclass
class SimulationResult:
    """What a simulation came to, in cents."""

    rounds: int = 0
    tally: Tally = field(default_factory=Tally)
    """Its gain is all that the player's purse gained, `besides_bets` included."""
    besides_bets: int = 0
    """Bounties and refunds, less fines and fees."""
    expected: float = 0.0
    """What the odds say that the bets were worth; not a number if they do not describe this player."""
    staked_on: Counter[str] = field(default_factory=Counter)
    """By spot."""

    def add(self, other: "SimulationResult") -> None:
        self.rounds += other.rounds
        self.tally = self.tally.plus(other.tally)
        self.besides_bets += other.besides_bets
        self.expected += other.expected
        self.staked_on += other.staked_on

    @property
    def interval(self) -> Interval | None:
        """With fines and fees, more than the stakes can be lost."""
        return self.tally.edge_interval(-math.inf if self.besides_bets else -1.0)

    @property
    def exact(self) -> float | None:
        """The game's own figure for the gain per unit staked. It knows only of bets."""
        known = self.tally.staked and not (math.isnan(self.expected) or self.besides_bets)
        return self.expected / self.tally.staked if known else None

    @property
    def agrees(self) -> bool | None:
        """Whether luck can explain the gap between the measured and the exact figure, if both are known."""
        edge, error = self.tally.edge, self.tally.edge_error
        if edge is None or error is None or self.exact is None:
            return None
        return abs(edge - self.exact) <= BEYOND_LUCK * error + 1e-9


def simulate(
    asked: Simulation, cores: int | None = None, progress: Callable[[int], object] = int
) -> SimulationResult:
    """`progress` is told how many rounds are done."""
    listing, size = Catalog().find(asked.table), _BATCH_ROUNDS[asked.player]
    variances = variances_at(listing, house_rules.changed(listing.table, asked.rules))
    new_batch = partial(_RoundBatch, listing, asked, variances)
    result = SimulationResult(expected=0.0 if _odds_describe(listing, asked.player) else math.nan)
    with closing(run_batches(new_batch, asked.rounds, size, cores or usable_cores())) as steps:
        for finished, _ in steps:
            for batch in finished:
                result.add(batch.result)
                progress(result.rounds)
    return result


def _odds_describe(listing: Listing, player: str) -> bool:
    """Odds suppose honest, unseen cards, and those for a fresh shoe suppose that nobody counts."""
    peeks = player == "peekaboo" and listing.table.decks
    return not (listing.game.may_cheat or peeks or (player == "coach" and listing.game.fresh_shoe_figures))


class _RoundBatch:
    """Some of the rounds, played at one table."""

    def __init__(
        self, listing: Listing, asked: Simulation, variances: Mapping[str, float], rounds: range
    ) -> None:
        key, rules = f"{asked.seed}/{rounds.start}", house_rules.changed(listing.table, asked.rules)
        self._host = TableHost.open(TableState.new(listing, rules, key))
        self._player, self._chance, self._variances = asked.player, Chance(f"{key}/player"), variances
        self._rounds, self.result = len(rounds), SimulationResult()
        self._purses: set[str] = set()
        """Those that the player has had the use of. At the tabletop it plays every character."""
        self._staked, self._gain, self._variance = 0, 0, 0.0
        """Of the trial that is under way."""
        self.finished = False

    def advance(self) -> Self:
        left = self._rounds - self.result.rounds
        for _ in range(min(_BATCH_ROUNDS[self._player] // _STEPS_IN_A_BATCH, left)):
            self._play_round()
        self.finished = self.result.rounds == self._rounds
        if self.finished and self._host.table.game.may_cheat:
            self._end_trial()
        return self

    def _play_round(self) -> None:
        try:
            self._host, steps = self._host.play_round(self._next_move)
        except Refusal as refusal:
            raise Refusal(f"The {self._player} player could not go on: {refusal}") from None
        for step in steps:
            self._record(step)
        self.result.rounds += 1

    def _next_move(self, host: TableHost) -> Move:
        return coach.next_move(host.table, self._player, self._chance).move

    def _record(self, step: Step) -> None:
        """Add up what one move did."""
        before, _, events, after = step
        self._purses.add(before.options.purse)
        kinds, decided = set(map(type, events)), False
        for event in events:
            if type(event) is Settled and event.stake.purse in self._purses:
                stake, decided = event.stake, True
                self._staked += stake.cents
                self.result.staked_on[stake.spot] += stake.cents
                self._gain += event.gain
                self._variance += stake.cents**2 * self._variances.get(stake.spot, 0.0)
        if Funded in kinds:
            payments = _payments(before.view, step.told_to(POT))
            paid = sum(cents for purse, cents in payments if purse in self._purses)
            self._gain += paid
            self.result.besides_bets += paid
        if decided or (Finished in kinds and after.view.own_stakes):
            self.result.expected += math.nan if after.expected is None else after.expected
        # A cheat lasts for a deck and is paid for at its end, so the turns of one deck are not independent.
        if (Shuffled if before.game.may_cheat else Finished) in kinds:
            self._end_trial()

    def _end_trial(self) -> None:
        self.result.tally = self.result.tally.plus(Tally.of_one(self._staked, self._gain, self._variance))
        self._staked, self._gain, self._variance = 0, 0, 0.0


def _payments(view: AnyView, events: list[Event]) -> Iterator[tuple[str, int]]:
    """What the table's own purses gained or lost other than by bets. Money to play with is no gain."""
    for event in events:
        if type(event) is Funded and event.purse in view.purses and event.cents is not None:
            yield event.purse, 0 if event.refill else event.cents - view.purses[event.purse]
        view = replay(view, event)
