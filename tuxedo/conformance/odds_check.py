"""Holds a game's `odds` and `prospects` against what its rules pay, for `check_game`.

Each bet is made at many new tables. One whose results stray from its figures is played for longer, until
they either come back or are further off than luck can explain.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from tuxedo.analysis.confidence import FEWEST, Tally
from tuxedo.analysis.worth import distribution_of, full_odds
from tuxedo.engine import coach
from tuxedo.engine.catalog import Listing
from tuxedo.engine.faults import GameFault
from tuxedo.engine.host import LONGEST_ROUND, TableHost
from tuxedo.engine.prospects import expected_gain, has_prospects, prospects_at
from tuxedo.engine.table_state import TableState
from tuxedo.kit import Chance, Choice, HouseRules, Move, Refusal
from tuxedo.kit.cents import DOLLAR
from tuxedo.kit.events import Placed
from tuxedo.kit.reducer import gain_of

_STAKE = 100 * DOLLAR
_SUSPECT, _WRONG = 2, 5
"""Standard errors. The second is wide because a game has many figures, and none should fail by luck."""
_DOUBLINGS = 4
_MEASURES: dict[str, Callable[[float], float]] = {
    "an expected gain": lambda gain: gain,
    "a chance of winning": lambda gain: gain > 0,
    "a chance of losing": lambda gain: gain < 0,
}


class _Wager(NamedTuple):
    move: Move
    cents: int


class _Claim(NamedTuple):
    """One figure that the game gives for a bet."""

    hook: str
    measure: str
    value: float
    variance: float
    """Of one trial; 0 if the game does not give it."""
    error: float
    """The standard error, if the figure is an estimate."""


_Claims = dict[_Wager, list[_Claim]]


def check_odds(listing: Listing, rules: HouseRules, trials: int, key: str) -> None:
    """Share about `trials` among the bets. Raises `AssertionError` for a figure that play contradicts."""
    by_view: dict[str, _Claims] = {}

    @cache
    def table_at(number: int) -> tuple[TableState, _Claims]:
        table = _ready_for_a_bet(TableState.new(listing, rules, f"{key}/odds/{number}"))
        if (view := repr(table.view)) not in by_view:  # Odds may be slow, and most new tables look alike.
            by_view[view] = _claims_at(table)
        return table, by_view[view]

    wagers = (
        () if listing.game.may_cheat else Chance(key).shuffled(table_at(0)[1])[: max(trials // FEWEST, 1)]
    )
    for wager in wagers:
        _check_wager(wager, table_at, max(trials // len(wagers), FEWEST))


def _check_wager(wager: _Wager, table_at: Callable[[int], tuple[TableState, _Claims]], trials: int) -> None:
    # By hook and measure: each claim, and what the bet gained after one round and once it was decided.
    results: dict[tuple[str, str], list[tuple[_Claim, tuple[float, float]]]] = defaultdict(list)
    for start, stop in pairwise([0, *(trials * 2**doubling for doubling in range(_DOUBLINGS + 1))]):
        for table, claims in map(table_at, range(start, stop)):
            if wager in claims:
                if (gains := _play(table, wager)) is None:
                    return
                for claim in claims[wager]:
                    results[claim.hook, claim.measure].append((claim, gains))
        verdicts = [_is_borne_out(wager, it) for it in results.values()]
        if all(verdicts):
            return


def _is_borne_out(wager: _Wager, results: list[tuple[_Claim, tuple[float, float]]]) -> bool:
    """False if it takes more play to tell. For a riding bet, `odds` may mean one round or the whole ride."""
    hook, measure, *_, estimate_error = results[0][0]
    readings = [Tally(), Tally()] if hook == "odds" else [Tally()]
    for claim, gains in results:
        for at, tally in enumerate(readings):
            gap = round((_MEASURES[measure](gains[at]) - claim.value) * _STAKE)
            readings[at] = tally.plus(Tally.of_one(_STAKE, gap, claim.variance * _STAKE**2))
    closest = min(readings, key=lambda tally: abs(tally.gain))
    if closest.edge is None or closest.edge_error is None:
        return not closest.gain
    errors = abs(closest.edge) / (closest.edge_error + estimate_error)
    if errors > _WRONG:
        claimed = fmean(claim.value for claim, _ in results)
        raise AssertionError(
            f"its {hook} give '{' '.join(wager.move[:2]).strip()}' {measure} of {claimed:.1%}, "
            f"but in {len(results):,} bets it was {claimed + closest.edge:.1%}"
        )
    return errors < _SUSPECT


def _ready_for_a_bet(table: TableState) -> TableState:
    """The demo does whatever comes first, such as dealing two cards or marking a ticket."""
    chance = Chance(f"{table.key}/player")
    for _ in range(LONGEST_ROUND):
        if table.open_spots():
            break
        host, steps = TableHost(table).play(coach.next_move(table, "demo", chance).move)
        if Placed in map(type, steps[0].events):
            break
        table = host.table
    return table


def _choices(table: TableState) -> tuple[Choice, ...]:
    """What the prospects say may be chosen now."""
    outcomes = prospects_at(table.game, table.view) if has_prospects(table.game) else ()
    return outcomes[0].choices if len(outcomes) == 1 else ()


def _claims_at(table: TableState) -> _Claims:
    claims: _Claims = defaultdict(list)
    limits = {spot.name: spot.limit for spot in table.open_spots()}
    means = min(_STAKE, table.view.purses.get(table.options.purse, _STAKE))

    def on_spot(spot: str, copper: bool) -> _Wager:
        cents = min(means, limits[spot]) // DOLLAR * DOLLAR
        return _Wager(Move.bet(spot, cents // DOLLAR, copper), cents)

    tickets = {}
    for choice in _choices(table):
        if choice.price:
            wager = tickets[choice.spot] = _Wager(Move(choice.verb, choice.text), choice.price)
        elif choice.spot in limits and not choice.verb:
            wager = on_spot(choice.spot, choice.copper)
        else:
            continue
        gains = distribution_of(choice.outcomes)
        win, lose = (sum(it for gain, it in gains.chances.items() if gain * sign > 0) for sign in (1, -1))
        claims[wager] += _figures("prospects", gains.mean, gains.variance, win, lose)
    with suppress(Refusal):
        # Where a spot is listed under several ways to play, the best is the one that will be played.
        best = {(it.spot, it.copper): it for it in sorted(full_odds(table).bets, key=lambda it: it.expected)}
        for (spot, copper), it in best.items():
            if bought := on_spot(spot, copper) if spot in limits else tickets.get(spot):
                variance = (it.deviation or 0.0) ** 2
                claims[bought] += _figures("odds", it.expected, variance, it.win, it.lose, it.error or 0.0)
    return claims


def _figures(
    hook: str, mean: float, variance: float, win: float | None, lose: float | None, error: float = 0.0
) -> Iterator[_Claim]:
    for measure, value in zip(_MEASURES, (mean, win, lose), strict=True):
        if value is not None:
            # The small term makes a chance of 0 or 1 a claim like any other, not one of unknown variance.
            its_variance = variance if measure == "an expected gain" else abs(value * (1 - value)) + 1e-6
            yield _Claim(hook, measure, value, its_variance, error)


def _play(table: TableState, wager: _Wager) -> tuple[float, float] | None:
    """The gain per unit after one round, and once decided. `None` if the game gives no way to play it out."""
    purse, move, gain, after_a_round = table.options.purse, wager.move, 0.0, None
    for _ in range(LONGEST_ROUND):
        try:
            host, steps = TableHost(table).play(move)
        except GameFault:
            raise
        except Refusal:  # Such as a raise that the table's own purse cannot cover.
            return None
        table = host.table
        gain += sum(gain_of(step.events, purse) for step in steps) / wager.cents
        if after_a_round is None and any(step.ends_round for step in steps):
            after_a_round = gain
        if after_a_round is not None and not any(stake.purse == purse for stake in table.view.stakes):
            return after_a_round, gain
        if (following := _best_move(table)) is None:
            return None
        move = following
    return None


def _best_move(table: TableState) -> Move | None:
    offers = table.open_offers()
    if len(offers) < 2 or not table.options.locked:
        return TableHost(table).completed(Move((offers or table.options.offers)[0].verb))
    if ways := [choice for choice in _choices(table) if choice.verb and not choice.spot]:
        return Move(max(ways, key=lambda choice: expected_gain(choice.outcomes)).verb)
    with suppress(Refusal):
        return coach.odds_at(table).move
    return None
