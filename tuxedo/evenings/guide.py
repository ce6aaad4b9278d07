"""Talks someone who has never gambled through the first evening, or a first match."""

from tuxedo.engine.prospects import prospects_at
from tuxedo.evenings import judging
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.run import Run
from tuxedo.evenings.season import guide_lines
from tuxedo.kit import money


def sentence(run: Run) -> str:
    """What to say now. It is slow: its advice is the solver's, so that the review never faults it."""
    moment, evening, lines = run.moment, run.evening, guide_lines()
    if isinstance(moment, MatchMoment):
        from tuxedo.evenings.match import guide

        return guide.sentence(
            moment, judging.appraise(moment), next(iter(run.host.table.view.own_stakes), None)
        )
    figures = {
        "purse": money(moment.purse),
        "target": money(evening.target),
        "need": money(evening.target - moment.purse),
        "limit": money(evening.limit),
        "rounds": evening.rounds - moment.round,
        "stake": money(run.staked()),
    }
    if moment.over:
        return lines["won" if moment.won else "lost"].format(**figures)
    if not moment.betting:
        return lines[_after_a_round(run)].format(**figures)
    (bet,) = prospects_at(moment.game, moment.view)[0].choices
    wins = sum(outcome.chance for outcome in bet.outcomes if outcome.gain > 0)
    appraisal, staked = judging.appraise(moment), run.staked()
    best = appraisal.best
    if not appraisal.chance:
        step = "hopeless"
    elif not best.choice:
        step = ("poor" if wins <= 0.5 else "thin") + "-staked" * bool(staked)
    elif staked and staked != best.cents:
        step = "resize"
    else:
        step = ("good" if wins > 0.5 else "late") + "-staked" * bool(staked)
    first = "" if moment.round or staked else f"{lines['rule']} "
    return first + lines[step].format(**figures, wins=round(100 * wins), best=money(best.cents))


def _after_a_round(run: Run) -> str:
    if not run.decisions:
        return "welcome"
    last = run.decisions[-1]
    return "passed" if not last.stake else "gained" if run.moment.purse > last.moment.purse else "dropped"
