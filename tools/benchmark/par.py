"""Plays evenings by their hints, through the real rules, to see whether they are won as often as par says.

    python -m tools.benchmark.par [--plays N] [EVENING ...]

An evening is a season's id, a date or a file. With none, it plays the season and every kind of dated evening.

A share of wins needs thousands of plays to be known within a point. So each play's result is also corrected
for its luck: how far each deal fell from its average. Luck averages zero whatever the solver believes
of later rounds, so the corrected figure has the same mean and far less noise.
"""

import argparse
import os
import sys
import tomllib
from datetime import date
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from tuxedo.engine.catalog import Catalog
from tuxedo.evenings import files, judging, season, tonight
from tuxedo.evenings.evening import Evening
from tuxedo.evenings.moment import Moment
from tuxedo.evenings.plays import Play
from tuxedo.evenings.run import Run
from tuxedo.kit import Move
from tuxedo_faro.forecast import FaroForecaster

MOST_GAP = 0.02


class Figures(NamedTuple):
    par: float
    won: float
    corrected: float
    margin: float
    """Of `corrected`, at 95%."""


def measure(evening: Evening, plays: int) -> Figures:
    results = [_played(Run.begin(evening, f"par/{evening.id}/{number}")) for number in range(plays)]
    corrected = [won - luck for won, luck in results]
    margin = 1.96 * stdev(corrected) / sqrt(plays)
    return Figures(judging.par(evening), fmean(won for won, _ in results), fmean(corrected), margin)


def moves_for(play: Play) -> list[Move]:
    """A play and whatever goes with it: marking a ticket first, or the deal after a bet."""
    if play.choice and play.choice.price and not play.choice.text:
        return [Move("pick", "quick"), play.move]
    return [play.move, Move("deal")] if play.choice and play.choice.spot else [play.move]


def _played(run: Run) -> tuple[bool, float]:
    """Whether the hints won, and their luck."""
    luck = _solved_chance(run.moment) - judging.par(run.evening)
    while not run.moment.over:
        if not run.moment.betting:
            before, run = run.moment, run.following([Move("deal")])
            luck += judging.chance(run.moment) - judging.chance(before)
        play = judging.appraise(run.moment).best
        rule, dealt = _rule_on_five(run.moment, play), run.following(moves_for(play))
        run = _to_end_of_round(dealt)
        as_valued = _to_end_of_round(dealt, rule) if rule else run
        luck += _solved_chance(as_valued.moment) - play.worth
    return run.moment.won, luck


def _to_end_of_round(run: Run, always: Move | None = None) -> Run:
    while run.moment.stake:
        run = run.following([always or judging.appraise(run.moment).best.move])
    return run


def _solved_chance(moment: Moment) -> float:
    """What the solver takes the start of a round to be worth."""
    if moment.over:
        return float(moment.won)
    solution, view = judging.solution(moment.evening), moment.view
    forecaster = getattr(solution.forecasters[moment.evening.course_at(moment.round)], "own", None)
    state = forecaster.state_of(view.counts()) if isinstance(forecaster, FaroForecaster) else None
    if state in (by_state := solution.rounds[moment.round].by_state):
        return float(by_state[state][moment.purse // solution.step])
    return solution.chance(moment.round, moment.purse)


def _rule_on_five(moment: Moment, play: Play) -> Move | None:
    """At two-handed baccarat a bet is valued by one rule for every 5, which the hints may then better."""
    if not play.choice or len(play.choice.outcomes) > 1 or not play.choice.outcomes[0].choices:
        return None
    values, rules = judging.outlook(moment).values, play.choice.outcomes[0].choices
    return Move(max(rules, key=lambda rule: float(values.of_choice(rule, play.cents))).verb)


def _named(name: str, catalog: Catalog) -> Evening:
    if name in season.ids():
        return season.evening(name, catalog)
    if name.endswith(".toml"):
        return files.read(Path(name), catalog)
    return tonight.evening_of(date.fromisoformat(name), catalog)


def one_date_of_each_kind() -> list[date]:
    count = len(tomllib.loads(tonight.NIGHTS.read_text(encoding="utf-8"))["nights"])
    first = count * (date(2027, 1, 1).toordinal() // count)
    return [date.fromordinal(first + days) for days in range(count)]


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.benchmark.par", description="Exits 1 if par is missed.")
    parser.add_argument("--plays", type=int, default=200)
    parser.add_argument("evenings", nargs="*", default=[*season.ids(), *map(str, one_date_of_each_kind())])
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    arguments, catalog, rows = parser.parse_args(), Catalog(), []
    print("| Evening | Tables | Par | Won | Corrected for luck | Gap, in points |\n|---|---|---|---|---|---|")
    for evening in (_named(name, catalog) for name in arguments.evenings):
        rows.append(it := measure(evening, arguments.plays))
        gap = f"{100 * (it.corrected - it.par):+.2f} ± {100 * it.margin:.2f}"
        figures = f"{it.par:.1%} | {it.won:.1%} | {it.corrected:.1%} | {gap}"
        print(f"| {evening.id} | {', '.join(evening.tables)} | {figures} |", flush=True)
    par, won, corrected, _ = map(fmean, zip(*rows, strict=True))
    print(f"| All | | {par:.1%} | {won:.1%} | {corrected:.1%} | {100 * (corrected - par):+.2f} |")
    return any(abs(it.corrected - it.par) > MOST_GAP for it in rows)


if __name__ == "__main__":
    sys.exit(main())
