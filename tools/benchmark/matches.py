"""The speed and memory of solving a match and a Cup. Reads /proc, so Linux only."""

import time
from collections.abc import Callable
from typing import Any

from tools.benchmark.measure import Measure, in_a_new_process
from tools.benchmark.resources import megabytes
from tuxedo.engine.catalog import Catalog
from tuxedo.evenings import files, judging
from tuxedo.evenings.cup import cups
from tuxedo.evenings.cup.draw import GRADES, matches_of, new_code
from tuxedo.kit import Chance

_COURSE = {
    "table": "punto-banco",
    "rounds": 6,
    "spots": ["player", "banker"],
    "rules": {"no_commission": True},
}
_EXAMPLE = {"name": "Example", "rival": "professor", "purse": 300, "chip": 25, "limit": 125}
_EXAMPLE |= {"favours": ["last-word", "high-limit", "misdeal"], "courses": [_COURSE]}
_DEAREST_HAND = frozenset({"high-limit", "low-limit", "peek"})
"""All three can be spent in any round, and together."""
_DRAWS_A_GRADE, _IN_A_ROW = 100, 20


def measures() -> list[Measure]:
    chance = Chance("benchmark")
    codes = [new_code(grade, chance) for _ in range(_DRAWS_A_GRADE) for grade in range(1, GRADES + 1)]
    code, number, dearest_cup = in_a_new_process(_slowest, codes)
    match = matches_of(code, Catalog())[number]
    assert match.match
    example, slowest = in_a_new_process(_example), in_a_new_process(_match, code, number)
    cup, peak = in_a_new_process(_cups, [dearest_cup])
    _, later_peak = in_a_new_process(_cups, codes[:_IN_A_ROW])
    which = f"{match.match.rival}, {match.rounds} rounds of {match.tables[0]}"
    return [
        Measure(
            "Solve a match with three favours", f"{example * 1000:.0f} ms", "", "under 500 ms", example < 0.5
        ),
        Measure(
            "Solve a Cup's slowest match",
            f"{slowest * 1000:.0f} ms ({which})",
            "",
            "under 500 ms",
            slowest < 0.5,
        ),
        Measure("Solve the slowest Cup", f"{cup:.1f} s ({dearest_cup})", "", "under 3 s", cup < 3),
        Measure("Peak memory, solving that Cup", f"{peak:.0f} MB", "", "under 300 MB", peak < 300),
        Measure(
            f"The same, for {_IN_A_ROW} Cups in a row",
            f"{later_peak:.0f} MB",
            "",
            "under 300 MB",
            later_peak < 300,
        ),
    ]


def _slowest(codes: list[str]) -> tuple[str, int, str]:
    """The code and number of the slowest match in these draws, and the code whose matches add up to most."""
    from tuxedo.evenings.match.solver import solve_alone, terms_of  # Not above: loading numpy is timed.

    catalog = Catalog()
    drawn = {(code, at): terms_of(it) for code in codes for at, it in enumerate(matches_of(code, catalog))}
    seconds = {terms: _seconds(solve_alone, terms, _DEAREST_HAND) for terms in set(drawn.values())}
    # The first grade's offers lead to the most hands, each of which is solved for.
    first_grade = [code for code in codes if code.startswith("1")]
    dearest = max(
        first_grade, key=lambda code: sum(seconds[it] for key, it in drawn.items() if key[0] == code)
    )
    return *max(drawn, key=lambda key: seconds[drawn[key]]), dearest


def _example() -> float:
    return _seconds(lambda: judging.par(files.from_document(_EXAMPLE, "benchmark", Catalog())))


def _match(code: str, number: int) -> float:
    """With loading numpy, and working out the odds of all the draw's tables."""

    def solve() -> None:
        from tuxedo.evenings.match.solver import solve_alone, terms_of

        solve_alone(terms_of(matches_of(code, Catalog())[number]), _DEAREST_HAND)

    return _seconds(solve)


def _cups(codes: list[str]) -> tuple[float, float]:
    """The seconds for all, and the peak megabytes."""
    catalog = Catalog()
    return sum(_seconds(cups.solve, code, catalog) for code in codes), megabytes("VmHWM")


def _seconds(work: Callable[..., object], *arguments: Any) -> float:
    start = time.thread_time()
    work(*arguments)
    return time.thread_time() - start
