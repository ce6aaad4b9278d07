"""Counting cards: a unit bet whenever the true count reaches a trigger."""

from collections.abc import Generator, Iterable
from concurrent.futures import Executor
from contextlib import closing
from typing import NamedTuple, Self

import numpy as np

from tuxedo.analysis.batches import run_batches
from tuxedo.analysis.bet import Bet
from tuxedo.analysis.confidence import FEWEST, Interval, Tally
from tuxedo.engine.faults import guarded
from tuxedo.kit import RANKS, Refusal, quoted
from tuxedo.kit.abreast import Abreast, Array, ranks
from tuxedo.lab.by_the_rules import OneBetPlayer
from tuxedo.lab.experiment import is_number, seed_or_new, whole
from tuxedo.lab.results import tally_of
from tuxedo.lab.shoes import abreast_of, in_play
from tuxedo.lab.shuffling import Shuffler

_QUICK_BATCH, _RULED_BATCH = 10_000, 25
_LARGEST = 10**6
_SLACK = 1e-9
"""So that tags such as 0.1 add up to the trigger when they should."""


class Count(NamedTuple):
    """What a count was worth."""

    share: float
    """Of the rounds, those in which a bet was made and decided."""
    edge: float | None
    """The net gain per unit staked; `None` if the trigger was never reached."""
    units_per_shoe: float
    error: float | None
    """The standard error of `units_per_shoe`; `None` with too little to go on."""
    edge_interval: Interval | None
    """95% confidence; `None` with too little to go on."""
    bets: int
    rounds: int
    shoes: int
    seed: int


class Plan(NamedTuple):
    bet: Bet
    tags: tuple[float, ...]
    trigger: float
    shoes: int
    seed: int
    variance: float


def check_has_cards(bet: Bet) -> None:
    if not bet.listing.table.decks:
        raise Refusal(f"{bet.listing.table.name} has no cards, so there is nothing to remove or count.")


def planned_count(bet: Bet, tags: Iterable[float], trigger: float, shoes: int, seed: int | None) -> Plan:
    check_has_cards(bet)
    if isinstance(tags, str) or not isinstance(tags, Iterable):
        raise Refusal(f"Tags are thirteen numbers, ace first, not {quoted(str(tags))}.")
    given = tuple(tags)
    if len(given) != len(RANKS):
        raise Refusal(f"A count needs thirteen tags, ace first, and that is {len(given)}.")
    for what, number in (*(("A tag", tag) for tag in given), ("The trigger", trigger)):
        if not (is_number(number) and abs(number) <= _LARGEST):
            raise Refusal(f"{what} is a number within {_LARGEST:,} of 0, not {quoted(str(number))}.")
    tags, shoes = tuple(map(float, given)), whole(shoes, "Shoes")
    return Plan(bet, tags, float(trigger), shoes, seed_or_new(seed), bet.variance())


def counts(
    plan: Plan, cores: int | None = None, executor: Executor | None = None
) -> Generator[tuple[float, Count | None], None, None]:
    """The share that is done and the result so far, until it is whole."""
    size = _QUICK_BATCH if abreast_of(plan.bet) else _RULED_BATCH
    starts = range(0, plan.shoes, size)
    batches = (_Batch(plan, range(start, min(start + size, plan.shoes))) for start in starts)
    tally, rounds = Tally(), 0
    with closing(run_batches(batches, cores and min(cores, len(starts)), executor)) as stretches:
        for finished, _ in stretches:
            for batch in finished:
                tally, rounds = tally.plus(batch.tally), rounds + batch.rounds
            yield tally.trials / plan.shoes, _count(plan, tally, rounds) if tally.trials else None


def _count(plan: Plan, tally: Tally, rounds: int) -> Count:
    unit, shoes = plan.bet.stake.cents, tally.trials
    bets = tally.staked // unit
    error, interval = (tally.mean_gain_error, tally.edge_interval()) if bets >= FEWEST else (None, None)
    worth = tally.edge, tally.gain / unit / shoes, error and error / unit, interval
    return Count(bets / max(rounds, 1), *worth, bets, rounds, shoes, plan.seed)


class _Batch:
    def __init__(self, plan: Plan, numbers: range) -> None:
        self._plan, self._numbers = plan, numbers
        self.tally, self.rounds, self.finished = Tally(), 0, False

    def advance(self) -> Self:
        plan, numbers = self._plan, np.array(self._numbers)
        if abreast := abreast_of(plan.bet):
            with guarded(plan.bet.listing.game):
                shuffler = Shuffler(abreast.pack(), plan.seed)
                for start in range(0, len(numbers), shuffler.at_once):
                    shoes = shuffler.shoes(numbers[start : start + shuffler.at_once], np.zeros(1))
                    self._add(*counted_abreast(plan, abreast, shoes))
        else:
            self._add(*np.array([counted_by_the_rules(plan, f"{plan.seed}/{at}") for at in numbers]).T)
        self.finished = True
        return self

    def _add(self, rounds: Array, bets: Array, gains: Array) -> None:
        self.rounds += int(rounds.sum())
        unit = float(self._plan.bet.stake.cents)
        variance = int(bets.sum()) * unit**2 * self._plan.variance
        self.tally = self.tally.plus(tally_of(bets * unit, gains.astype(float), variance))


def counted_abreast(plan: Plan, abreast: Abreast, shoes: Array) -> tuple[Array, Array, Array]:
    """For each shoe: its rounds, the bets made, and their gain in cents."""
    rounds, shown = abreast.deal(shoes), abreast.shown(shoes)
    size = shoes.shape[1]
    taken = np.broadcast_to(rounds.taken, rounds.gains.shape).clip(0, size)

    def before_each_bet(values: Array) -> Array:
        sums = np.zeros((len(shoes), size + 1), values.dtype)
        values.cumsum(axis=1, out=sums[:, 1:])
        return np.take_along_axis(sums, taken, axis=1)

    running = before_each_bet(np.array([0, *plan.tags]).take(ranks(shoes) * shown))
    seen = taken if shown is True else before_each_bet(np.asarray(shown, np.int16))
    bets = in_play(rounds) & (np.asarray(rounds.limits) > 0) & _reached(plan, running, size - seen)
    return rounds.counts, bets.sum(axis=1), (rounds.gains * bets).sum(axis=1)


def counted_by_the_rules(plan: Plan, key: str) -> tuple[int, int, int]:
    """The same, for one shoe."""
    size, tags = 52 * plan.bet.listing.table.decks, (0, *plan.tags)
    rounds = list(OneBetPlayer(plan.bet, key).first_shoe())
    gains = [
        it.gain
        for it in rounds
        if it.limit and _reached(plan, sum([tags[card.rank] for card in it.seen]), size - len(it.seen))
    ]
    return len(rounds), len(gains), sum(gains)


def _reached(plan: Plan, running: Array | float, unseen: Array | int) -> Array | bool:
    return running * 52 >= plan.trigger * unseen - _SLACK
