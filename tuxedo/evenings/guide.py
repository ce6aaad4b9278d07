"""Talks someone who has never gambled through the first evening. It names no key and no command."""

from tuxedo.engine.prospects import prospects_at
from tuxedo.evenings.run import Run
from tuxedo.evenings.season import guide_lines
from tuxedo.kit import money


def sentence(run: Run) -> str:
    """What to say now. It is quick, since the first evening's game has prospects that are."""
    moment, evening, lines = run.moment, run.evening, guide_lines()
    figures = {
        "purse": money(moment.purse),
        "target": money(evening.target),
        "need": money(evening.target - moment.purse),
        "limit": money(evening.limit),
        "rounds": evening.rounds - moment.round,
        "stake": money(run.seat.staked()),
    }
    if moment.over:
        return lines["won" if moment.won else "lost"].format(**figures)
    if not moment.betting:
        return lines[_after_a_round(run)].format(**figures)
    (bet,) = prospects_at(moment.table.game, moment.table.view)[0].choices
    wins = sum(outcome.chance for outcome in bet.outcomes if outcome.gain > 0)
    outlook = "good" if wins > 0.5 else "late" if _must_bet(run) else "poor"
    step = f"{outlook}-staked" if run.seat.staked() else outlook
    first = "" if moment.round or run.seat.staked() else f"{lines['rule']} "
    return first + lines[step].format(**figures, wins=round(100 * wins))


def _after_a_round(run: Run) -> str:
    if not run.decisions:
        return "welcome"
    last = run.decisions[-1]
    return "passed" if not last.stake else "gained" if run.moment.purse > last.moment.purse else "dropped"


def _must_bet(run: Run) -> bool:
    """After a pass, winning every round left would not be enough."""
    moment, evening = run.moment, run.evening
    return moment.purse + (evening.rounds - moment.round - 1) * evening.limit < evening.target
