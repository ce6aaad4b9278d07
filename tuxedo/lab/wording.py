"""An experiment's result in plain words."""

from itertools import combinations

from tuxedo.engine.figures import likelihood, percent
from tuxedo.kit import Capital, Message, listed, money, sentences
from tuxedo.lab.results import Run, Runs


def terms(runs: Runs) -> str:
    goal = f", a goal of {money(runs.goal_cents)}" if runs.goal_cents else ""
    return (
        f"{_counted(runs.sessions, 'session')} of up to {_counted(runs.rounds, 'round')}, with "
        f"{money(runs.bankroll_cents)}{goal} and a unit of {money(runs.unit_cents)}"
    )


def figures(run: Run) -> str:
    edge = "staked nothing" if run.edge is None else _gained_or_lost(run.edge, run.edge)
    goal = f"goal {likelihood(run.goal)}, " if run.goal else ""
    return f"{goal}ahead {likelihood(run.ahead)}, ruined {likelihood(run.ruin)}, {edge}"


def summary(runs: Runs) -> str:
    """Two or three sentences: how the systems differ, and how they do not. It says only what was measured."""
    betting = [run for run in runs.values() if run.edge is not None]
    idle = [name for name, run in runs.items() if run.edge is None]
    told = [_who_ended_ahead(betting), _how_edges_compare(betting)] if betting else []
    return sentences(*told, Capital(f"{listed(idle, 'and')} staked nothing") if idle else "")


def _who_ended_ahead(runs: list[Run]) -> str:
    most, least = (pick(runs, key=lambda run: run.ahead) for pick in (max, min))
    sentence = f"{most.system} ended ahead in {likelihood(most.ahead)} of sessions"
    sentence += f" and ruined in {likelihood(most.ruin)}"
    if least is not most:
        sentence += (
            f"; {least.system}, ahead in {likelihood(least.ahead)} and ruined in {likelihood(least.ruin)}"
        )
    return sentences(Capital(sentence))


def _how_edges_compare(runs: list[Run]) -> str:
    edges = [run.edge for run in runs if run.edge is not None]
    made = ("They " if len(runs) > 1 else "It ") + _gained_or_lost(min(edges), max(edges))
    intervals = [interval for run in runs if (interval := run.intervals["edge"])]
    if len(intervals) < len(runs):
        return made + ", but so few sessions prove nothing."
    if len(runs) == 1:
        low, high = intervals[0]
        return made + ", which is within the noise of breaking even" * (low < 0 < high)
    if all(one[0] <= other[1] and other[0] <= one[1] for one, other in combinations(intervals, 2)):
        return made + ", the same within the noise: a system changes the shape of the result, not the edge."
    return made + (
        ". A gap that wide comes of luck, rare prizes, or an edge that shifts as cards leave the shoe."
    )


def _gained_or_lost(least: float, most: float) -> str:
    if least < 0 < most:
        return Message("came to between {} and {} of the money staked", percent(least), percent(most))
    sizes = dict.fromkeys(f"{size:.2%}" for size in sorted((abs(least), abs(most))))
    return f"{'lost' if least < 0 else 'gained'} {' to '.join(sizes)} of the money staked"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
