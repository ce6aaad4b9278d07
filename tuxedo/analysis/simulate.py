"""Plays many rounds through the real rules, away from the pot."""

import math
from collections import Counter
from collections.abc import Callable, Generator, Mapping
from contextlib import closing
from functools import cache
from multiprocessing import get_context
from multiprocessing.pool import Pool
from operator import add
from typing import Any, NamedTuple

from tuxedo.analysis.cores import deaf, start_worker, usable_cores
from tuxedo.engine import coach, house_rules
from tuxedo.engine.catalog import Catalog, Listing
from tuxedo.engine.seat import Seat
from tuxedo.kit import Chance, Refusal
from tuxedo.kit.events import Finished, Settled

_BATCH = {"demo": 5000, "peekaboo": 5000, "coach": 100}
"""Each batch has a table and a seed of its own, so it does not matter which core plays it."""
_MOVES_IN_A_ROUND = 200
Z_95 = 1.959964


class Plan(NamedTuple):
    table: str
    rules: Mapping[str, Any]
    player: str
    seed: int
    rounds: int


class Tally(NamedTuple):
    """Sums over rounds, in cents."""

    rounds: int = 0
    staked: int = 0
    gain: int = 0
    gain_squared: int = 0
    gain_by_staked: int = 0
    staked_squared: int = 0
    expected: float = 0.0
    """Not a number if any round's was unknown."""
    staked_on: Counter[str] = Counter()  # noqa: RUF012 (adding makes a new one)
    """By spot."""

    def plus(self, other: "Tally") -> "Tally":
        return Tally._make(map(add, self, other))

    @property
    def measured(self) -> float | None:
        """The net gain per unit staked."""
        return self.gain / self.staked if self.staked else None

    @property
    def interval(self) -> tuple[float, float] | None:
        """95% confidence, from the variance of a ratio of two sums."""
        if self.measured is None or self.rounds < 2:
            return None
        rate = self.measured
        spread = self.gain_squared - 2 * rate * self.gain_by_staked + rate**2 * self.staked_squared
        margin = Z_95 * math.sqrt(max(spread, 0) * self.rounds / (self.rounds - 1)) / self.staked
        return max(rate - margin, -1.0), rate + margin  # No more than the stake can be lost.


def exact_figure(listing: Listing, player: str, tally: Tally) -> float | None:
    """What the very bets that were made are worth, where the odds describe this player."""
    peeks = player == "peekaboo" and listing.table.decks
    if peeks or (player == "coach" and listing.game.fresh_shoe_figures):
        return None
    return tally.expected / tally.staked if tally.staked and not math.isnan(tally.expected) else None


def simulate(plan: Plan, cores: int | None = None, progress: Callable[[int], object] = int) -> Tally:
    total = Tally()
    with closing(_tallies(plan, cores or usable_cores())) as tallies:
        for tally in tallies:
            total = total.plus(tally)
            progress(total.rounds)
    return total


def _tallies(plan: Plan, cores: int) -> Generator[Tally, None, None]:
    size = _BATCH[plan.player]
    starts = range(0, plan.rounds, size)
    batches = ((plan._replace(rounds=min(size, plan.rounds - start)), start) for start in starts)
    if min(cores, len(starts)) == 1:
        yield from map(_play, batches)
        return
    with _pool(min(cores, len(starts))) as pool:
        yield from pool.imap(_play, batches)


def _pool(workers: int) -> Pool:
    """Ctrl-C is the parent's to answer, by leaving the pool, which ends the workers."""
    with deaf():
        return get_context("spawn").Pool(workers, start_worker)


@cache
def _listing(table: str) -> Listing:
    return Catalog().find(table)


def _play(batch: tuple[Plan, int]) -> Tally:
    plan, start = batch
    listing, key = _listing(plan.table), f"{plan.seed}/{start}"
    seat = Seat.new(listing, house_rules.changed(listing.table, plan.rules), key)
    chance = Chance(f"{key}/player")
    all_staked = all_gain = gain_squared = gain_by_staked = staked_squared = 0
    expected, staked_on = 0.0, Counter[str]()
    for _ in range(plan.rounds):
        staked = gain = 0
        finished = False
        for _ in range(_MOVES_IN_A_ROUND):
            try:
                seat, events = seat.after(coach.next_move(seat, plan.player, chance).move)
            except Refusal as refusal:
                raise Refusal(f"The {plan.player} player could not go on: {refusal}") from None
            for event in events:
                if type(event) is Settled:
                    staked += event.stake.cents
                    staked_on[event.stake.spot] += event.stake.cents
                    gain += event.gain
                elif type(event) is Finished:
                    finished = True
            if finished:
                break
        else:
            raise Refusal(f"The {plan.player} player never finishes a round of {listing.table.name}.")
        if staked or seat.view.stakes:
            expected += math.nan if seat.expected is None or seat.game.may_cheat else seat.expected
        all_staked += staked
        all_gain += gain
        gain_squared += gain * gain
        gain_by_staked += gain * staked
        staked_squared += staked * staked
    return Tally(
        plan.rounds, all_staked, all_gain, gain_squared, gain_by_staked, staked_squared, expected, staked_on
    )
