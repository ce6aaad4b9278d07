"""Counting cards: a unit bet whenever the true count reaches a trigger."""

from collections.abc import Generator, Iterable
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from typing import NamedTuple, Self

import numpy as np

from tuxedo.analysis.batches import run_batches
from tuxedo.analysis.bet import Bet
from tuxedo.analysis.confidence import FEWEST, Interval, Tally
from tuxedo.engine.faults import guarded
from tuxedo.kit import RANKS, Refusal, quoted
from tuxedo.kit.abreast import Abreast, Array, ranks
from tuxedo.lab.by_the_rules import OneBetPlayer
from tuxedo.lab.experiment import is_number, seed_or_new, whole_number
from tuxedo.lab.results import tally_of
from tuxedo.lab.shoes import abreast_of, in_play
from tuxedo.lab.shuffling import Shuffler

_BATCH_ABREAST, _BATCH_BY_THE_RULES = 10_000, 25
_LARGEST = 10**6
_ROUNDING = 1e-9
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


class CountSetup(NamedTuple):
    bet: Bet
    tags: tuple[float, ...]
    trigger: float
    shoes: int
    seed: int
    variance: float
    """Of one bet's gain per unit staked; 0 if the game does not give it."""


def check_has_cards(bet: Bet) -> None:
    if not bet.listing.table.decks:
        raise Refusal(f"{bet.listing.table.name} has no cards, so there is nothing to remove or count.")


def checked_count(
    bet: Bet, tags: Iterable[float], trigger: float, shoes: int, seed: int | None
) -> CountSetup:
    check_has_cards(bet)
    if isinstance(tags, str) or not isinstance(tags, Iterable):
        raise Refusal(f"Tags are thirteen numbers, ace first, not {quoted(str(tags))}.")
    given = tuple(tags)
    if len(given) != len(RANKS):
        raise Refusal(f"A count needs thirteen tags, ace first, and that is {len(given)}.")
    for what, number in (*(("A tag", tag) for tag in given), ("The trigger", trigger)):
        if not (is_number(number) and abs(number) <= _LARGEST):
            raise Refusal(f"{what} is a number within {_LARGEST:,} of 0, not {quoted(str(number))}.")
    tags, shoes = tuple(map(float, given)), whole_number(shoes, "Shoes")
    return CountSetup(bet, tags, float(trigger), shoes, seed_or_new(seed), bet.variance())


def run_count(
    setup: CountSetup, cores: int | None = None, executor: Executor | None = None
) -> Generator[tuple[float, Count | None], None, None]:
    """Yield the share that is done and the result so far, until it is complete."""
    shoes, size = setup.shoes, _BATCH_ABREAST if abreast_of(setup.bet) else _BATCH_BY_THE_RULES
    tally, rounds = Tally(), 0
    with closing(run_batches(partial(_ShoeBatch, setup), shoes, size, cores, executor)) as steps:
        for finished, _ in steps:
            for batch in finished:
                tally, rounds = tally.plus(batch.tally), rounds + batch.rounds
            yield tally.trials / shoes, _result(setup, tally, rounds) if tally.trials else None


def _result(setup: CountSetup, tally: Tally, rounds: int) -> Count:
    unit, shoes = setup.bet.stake.cents, tally.trials
    bets = tally.staked // unit
    error, interval = (tally.mean_gain_error, tally.edge_interval()) if bets >= FEWEST else (None, None)
    worth = tally.edge, tally.gain / unit / shoes, error and error / unit, interval
    return Count(bets / max(rounds, 1), *worth, bets, rounds, shoes, setup.seed)


class _ShoeBatch:
    """Some of the shoes, all counted in one step."""

    def __init__(self, setup: CountSetup, numbers: range) -> None:
        self._setup, self._numbers = setup, numbers
        self.tally, self.rounds, self.finished = Tally(), 0, False

    def advance(self) -> Self:
        setup, numbers = self._setup, np.array(self._numbers)
        bet, seed = setup.bet, setup.seed
        if abreast := abreast_of(bet):
            with guarded(bet.listing.game):
                shuffler = Shuffler(abreast.pack(), seed)
                parts = np.array_split(numbers, -(-len(numbers) // shuffler.at_once))
                shoes = (shuffler.shoes(part, np.zeros(1)) for part in parts)
                rounds, bets, gains = np.hstack([counted_abreast(setup, abreast, it) for it in shoes])
        else:
            rounds, bets, gains = np.array([counted_by_the_rules(setup, f"{seed}/{n}") for n in numbers]).T
        variance = int(bets.sum()) * bet.stake.cents**2 * setup.variance
        self.tally = tally_of(bets * float(bet.stake.cents), gains.astype(float), variance)
        self.rounds, self.finished = int(rounds.sum()), True
        return self


def counted_abreast(setup: CountSetup, abreast: Abreast, shoes: Array) -> tuple[Array, Array, Array]:
    """For each shoe: its rounds, the bets made, and their gain in cents."""
    rounds, shown = abreast.deal(shoes), abreast.shown(shoes)
    size = shoes.shape[1]
    taken = np.broadcast_to(rounds.taken, rounds.gains.shape).clip(0, size)

    def before_each_bet(values: Array) -> Array:
        sums = np.zeros((len(shoes), size + 1), values.dtype)
        values.cumsum(axis=1, out=sums[:, 1:])
        return np.take_along_axis(sums, taken, axis=1)

    running = before_each_bet(np.array([0, *setup.tags]).take(ranks(shoes) * shown))
    seen = taken if shown is True else before_each_bet(np.asarray(shown, np.int16))
    bets = in_play(rounds) & (np.asarray(rounds.limits) > 0) & _reached(setup, running, size - seen)
    return rounds.counts, bets.sum(axis=1), (rounds.gains * bets).sum(axis=1)


def counted_by_the_rules(setup: CountSetup, key: str) -> tuple[int, int, int]:
    """The same, for one shoe."""
    size, tags = 52 * setup.bet.listing.table.decks, (0, *setup.tags)
    rounds = list(OneBetPlayer(setup.bet, key).first_shoe())
    gains = [
        it.gain
        for it in rounds
        if it.limit and _reached(setup, sum([tags[card.rank] for card in it.seen]), size - len(it.seen))
    ]
    return len(rounds), len(gains), sum(gains)


def _reached(setup: CountSetup, running: Array | float, unseen: Array | int) -> Array | bool:
    return running * 52 >= setup.trigger * unseen - _ROUNDING
