"""The speed of the odds, the simulator and the ledger, in CPU time."""

import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.benchmark.measure import Measure
from tuxedo.analysis.ledger import Ledger
from tuxedo.analysis.simulate import Simulation, simulate
from tuxedo.engine import coach, house_rules
from tuxedo.engine.catalog import Catalog
from tuxedo.engine.host import TableHost
from tuxedo.engine.table_state import TableState
from tuxedo.kit import DECK, Chance
from tuxedo.storage import history
from tuxedo_baccarat.rules import LINE_AGAINST, NATURAL, OPTION, value

_ROUNDS = 20_000
_HISTORY = 100_000
_FRAME = 1 / 60


def measures() -> list[Measure]:
    return [
        _chemin_de_fer(),
        _big_table(),
        _first_odds("À cheval odds, first call", "baccarat"),
        _first_odds("Refait at 31 and couleur, first call", "rouge-et-noir"),
        _simulate("Simulate punto banco", Simulation("punto-banco", {}, "demo", 0, _ROUNDS), 10_000),
        _simulate("The coach at rouge et noir", Simulation("rouge-et-noir", {}, "coach", 0, 300), 110),
        *_ledger(),
    ]


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def _seat(table: str, dealt: int) -> TableState:
    listing = Catalog().find(table)
    seen = Chance("benchmark").shuffled(DECK * listing.table.decks)[:dealt]
    return TableState.new(listing, house_rules.preset(listing.table), "benchmark", seen=seen)


def _chemin_de_fer() -> Measure:
    seat, *others = (_seat("chemin-de-fer", dealt) for dealt in range(50, 251))
    counts = [0] * 10
    for card in seat.view.unseen().elements():
        counts[value(card.rank)] += 1
    looped: list[float] = []
    slow = _seconds(lambda: looped.extend(_nested_loops(counts, hit) for hit in (True, False)))
    ours = [bet.expected for bet in coach.odds_at(seat).bets if bet.spot == "win"]
    fast = _seconds(lambda: list(map(coach.odds_at, others))) / len(others)
    return Measure(
        "Chemin de fer odds, a new shoe",
        f"{fast * 1000:.2f} ms, {slow / fast:,.0f}x",
        f"{slow * 1000:,.0f} ms by nested loops",
        "100x, with the same answer",
        slow >= 100 * fast and all(map(math.isclose, ours, looped)),
    )


def _nested_loops(counts: Sequence[int], hit: bool) -> float:
    """The baseline: what `win` is worth, by a loop over the values of each card that is dealt."""
    shoe = list(counts)

    def mean(outcome: Callable[[int], float]) -> float:
        summed, size = 0.0, sum(shoe)
        for card, count in enumerate(shoe):
            if count:
                shoe[card] -= 1
                summed += count * outcome(card)
                shoe[card] += 1
        return summed / size

    def sign(margin: int) -> int:
        return (margin > 0) - (margin < 0)

    def house_plays(player: int, house: int, third: int | None) -> float:
        if house > LINE_AGAINST[third].draws_to:
            return sign(player - house)
        return mean(lambda card: sign(player - (house + card) % 10))

    def player_plays(player: int, house: int) -> float:
        if max(player, house) >= NATURAL:
            return sign(player - house)
        if player >= OPTION + hit:
            return house_plays(player, house, None)
        return mean(lambda card: house_plays((player + card) % 10, house, card))

    return mean(
        lambda a: mean(lambda b: mean(lambda c: mean(lambda d: player_plays((a + b) % 10, (c + d) % 10))))
    )


def _big_table() -> Measure:
    first = _in_a_new_process("big-table")
    seat, *others = (_seat("big-table", dealt) for dealt in range(400))
    coach.odds_at(seat)
    slowest = max(_seconds(partial(coach.odds_at, other)) for other in others)
    return Measure(
        "Big table odds, slowest of 399 shoes",
        f"{slowest * 1000:.2f} ms; the first call {first * 1000:.0f} ms",
        "",
        "a frame: under 16.7 ms",
        max(slowest, first) < _FRAME,
    )


def _in_a_new_process(table: str) -> float:
    with ProcessPoolExecutor(1, get_context("spawn")) as new_process:
        return new_process.submit(_cold_seconds, table).result()


def _first_odds(name: str, table: str) -> Measure:
    seconds = _in_a_new_process(table)
    return Measure(name, f"{seconds * 1000:.0f} ms", "", "under 500 ms", seconds < 0.5)


def _cold_seconds(table: str) -> float:
    """With numpy loaded but no table built. Only this thread counts, as BLAS starts others on import."""
    import_module("numpy")
    seat, start = _seat(table, dealt=50), time.thread_time()
    coach.odds_at(seat)
    return time.thread_time() - start


def _simulate(name: str, plan: Simulation, target: int) -> Measure:
    plans = [plan._replace(seed=seed) for seed in range(3)]
    rate = plan.rounds / median(_seconds(partial(simulate, plan, 1)) for plan in plans)
    return Measure(f"{name}, one core", f"{rate:,.0f} rounds/s", "", f"{target:,} or more", rate >= target)


def _ledger() -> list[Measure]:
    rounds = _played(1000)
    with TemporaryDirectory() as folder:
        path = Path(folder, "history")
        history.append(path, "".join(map(history.line, rounds)))
        lines, seconds = path.read_bytes(), []
        for size in (_HISTORY, 10 * _HISTORY):
            with path.open("wb") as file:
                file.writelines([lines] * (size // len(rounds)))
            seconds.append(median(_seconds(lambda: Ledger(history.read(path))) for _ in range(3)))
    short, long = seconds
    return [
        Measure("Ledger, 100,000 rounds", f"{short * 1000:.0f} ms", "", "500 ms or less", short <= 0.5),
        Measure(
            "Ledger, 1,000,000 rounds",
            f"{long:.1f} s, {long / short:.1f}x",
            f"{short * 1000:.0f} ms for a tenth",
            "linear: 10x, and 13x with noise",
            long <= 13 * short,
        ),
    ]


def _played(count: int) -> list[history.Round]:
    host, chance = TableHost.open(_seat("punto-banco", dealt=0)), Chance("benchmark")
    rounds: list[history.Round] = []
    while len(rounds) < count:
        host, steps = host.play_round(lambda host: coach.next_move(host.table, "demo", chance).move)
        rounds += filter(None, [history.round_of(steps[-1], "demo")])
    return rounds
