"""An experiment's result in plain words."""

from itertools import combinations

from tuxedo.engine.figures import likelihood, percent
from tuxedo.kit import Capital, Message, listed, money, sentences
from tuxedo.lab.results import Run, Runs


def terms(runs: Runs) -> str:
    goal = f", a goal of {money(runs.goal_cents)}" if runs.goal_cents else ""
    stop = f", a stop-loss of {money(runs.stop_loss_cents)}" if runs.stop_loss_cents else ""
    return (
        f"{_counted(runs.sessions, 'session')} of up to {_counted(runs.rounds, 'round')}, with "
        f"{money(runs.bankroll_cents)}{goal}{stop} and a unit of {money(runs.unit_cents)}"
    )


def figures(run: Run) -> str:
    edge = "staked nothing" if run.edge is None else _gained_or_lost(run.edge, run.edge)
    goal = f"goal {likelihood(run.goal)}, " if run.goal else ""
    stopped = f"stopped {likelihood(run.stopped)}, " if run.stopped else ""
    return f"{goal}ahead {likelihood(run.ahead)}, {stopped}ruined {likelihood(run.ruin)}, {edge}"


def exact_edge_in_words(runs: Runs) -> str:
    if (edge := runs.exact_edge) is None:
        return "The game gives no exact odds for this bet."
    does = (
        f"{'loses' if edge < 0 else 'gains'} {abs(edge):.3%} of the money staked" if edge else "breaks even"
    )
    return f"By the exact odds at the start of play, this bet {does} on average."


def summary(runs: Runs) -> str:
    """Two or three sentences: how the systems differ, and how they do not. It says only what was measured."""
    betting = [run for run in runs.values() if run.edge is not None]
    idle = [name for name, run in runs.items() if run.edge is None]
    told = [_who_ended_ahead(betting), _how_edges_compare(betting)] if betting else []
    return sentences(*told, Capital(f"{listed(idle, 'and')} staked nothing") if idle else "")


def _who_ended_ahead(runs: list[Run]) -> str:
    most, least = (pick(runs, key=lambda run: run.ahead) for pick in (max, min))
    stops = any(run.stopped for run in runs)

    def sentence(run: Run, of_what: str) -> Capital:
        worst = "hit the stop-loss" if stops else "was ruined"
        ahead, lost = likelihood(run.ahead), likelihood(run.ruin + run.stopped)
        return Capital(f"{run.system} ended ahead in {ahead}{of_what} and {worst} in {lost}")

    return sentences(sentence(most, " of sessions"), "" if least is most else sentence(least, ""))


def _how_edges_compare(runs: list[Run]) -> str:
    edges = [run.edge for run in runs if run.edge is not None]
    made = ("They " if len(runs) > 1 else "It ") + _gained_or_lost(min(edges), max(edges))
    intervals = [interval for run in runs if (interval := run.intervals["edge"])]
    if len(intervals) < len(runs):
        return made + ", but so few sessions prove nothing."
    if len(runs) == 1:
        low, high = intervals[0]
        return made + ", which is so near to breaking even that it could be luck" * (low < 0 < high)
    if all(one[0] <= other[1] and other[0] <= one[1] for one, other in combinations(intervals, 2)):
        return made + ", a gap that luck can explain. No system changes what a dollar staked is worth."
    return (
        made + ". So wide a gap comes from unusual luck, rare prizes, or odds that change as cards are dealt."
    )


def _gained_or_lost(least: float, most: float) -> str:
    if least < 0 < most:
        return Message("came to between {} and {} of the money staked", percent(least), percent(most))
    sizes = dict.fromkeys(f"{size:.2%}" for size in sorted((abs(least), abs(most))))
    return f"{'lost' if least < 0 else 'gained'} {' to '.join(sizes)} of the money staked"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
