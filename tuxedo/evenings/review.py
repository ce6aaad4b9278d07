"""The hint and the review. Both are pure, and slow: keep them off the window's thread."""

from typing import NamedTuple

from tuxedo.engine.faults import guarded
from tuxedo.evenings import judging, lessons, reasons
from tuxedo.evenings.judging import Score
from tuxedo.evenings.lessons import MOST_LESSONS, WORTH_A_LESSON, Lesson
from tuxedo.evenings.match.favours import FAVOURS, in_order
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.match.rivals import rivals
from tuxedo.evenings.moment import Moment
from tuxedo.evenings.plays import SAME, Appraisal
from tuxedo.evenings.run import Run
from tuxedo.kit import Chance, Move, sentences


class Hint(NamedTuple):
    move: Move
    words: str
    why: str


class Point(NamedTuple):
    """The evening after so many rounds."""

    round: int
    chance: float
    purse: int
    cost: float
    """Of the choices in the round just finished."""


class Review(NamedTuple):
    """All that is told at the end of an attempt."""

    score: Score
    won: bool
    idea: str
    verdict: str
    """One sentence on what was luck and what was skill."""
    points: tuple[Point, ...]
    lessons: tuple[Lesson, ...]
    """Up to three, each with a rule of its own, the costliest first."""
    choices: int
    best_choices: int
    well_played: Lesson | None = None
    """The hardest choice that was got right, where the mistakes leave room for it."""
    favours: tuple[tuple[str, float], ...] = ()
    """In a match: each favour held at the first bet, by name, and the chance that it added."""


def hint(moment: Moment) -> Hint:
    appraisal = judging.appraise(moment)
    if not appraisal.plays:
        offer = moment.options.offers[0]
        return Hint(
            Move(offer.verb), offer.label.lower(), "There is nothing to choose until more cards show."
        )
    best = appraisal.best
    if isinstance(moment, MatchMoment):
        return _hint_in_match(moment, appraisal)
    others = [play for play in appraisal.plays if play != best]
    # A bet is explained against passing, which comes first; anything else against its nearest rival.
    rival = others[0] if best.choice and others else max(others, key=lambda play: play.worth, default=None)
    if not appraisal.chance:
        why = "The target is out of reach, whatever you do."
    elif rival is None:
        why = "It is the only move that you can make."
    else:
        why = sentences(reasons.reason(moment, rival, best), reasons.at_stake(moment, best))
    return Hint(_first_step(moment, best.move), best.words, why)


def _hint_in_match(moment: MatchMoment, appraisal: Appraisal) -> Hint:
    from tuxedo.evenings.match import reasons

    best, worse = appraisal.best, lessons.tempting(appraisal)
    why = reasons.reason(moment, worse, best) if worse else "Nothing that you do here changes your chance."
    return Hint(best.move, best.words, why)


def _first_step(moment: Moment, move: Move) -> Move:
    """The move itself, or what must come before it, as a ticket must be marked before it is played."""
    if any(offer.verb == move.verb and offer.closed for offer in moment.options.offers):
        with guarded(moment.game):
            return moment.game.advise(moment.view, None, Chance("hint")).move
    return move


def review(run: Run) -> Review:
    """It may be asked for at any time, but gives away better moves: show it only when the evening is over."""
    costs = {decision: judging.cost(decision) for decision in run.decisions}
    points = tuple(
        Point(
            opening.round,
            judging.chance(opening),
            opening.purse,
            sum(cost for decision, cost in costs.items() if decision.moment.round == opening.round - 1),
        )
        for opening in run.openings
    )
    score, won, dearest = judging.score(run), run.moment.won, lessons.dearest(run.decisions)
    verdict, right = _verdict(score, won) * run.moment.over, sum(it < WORTH_A_LESSON for it in costs.values())
    result = Review(score, won, run.evening.idea, verdict, points, dearest, len(costs), right)
    if len(dearest) < MOST_LESSONS and not any(lesson.leads for lesson in dearest):
        praised = lessons.well_played(run.decisions)
        if praised and all(praised.rule != lesson.rule for lesson in dearest):
            result = result._replace(well_played=praised)
    return _of_match(result, run) if run.evening.match else result


def _of_match(result: Review, run: Run) -> Review:
    from tuxedo.evenings.match.solver import solution_of

    assert run.evening.match
    par, moments = solution_of(run.evening).par, [it.moment for it in run.decisions]
    held = next((it.favours for it in moments if isinstance(it, MatchMoment) and it.betting), frozenset())
    worths = tuple((FAVOURS[name].name, par(held) - par(held - {name})) for name in in_order(held))
    idea = result.idea or rivals()[run.evening.match.rival].answer
    return result._replace(idea=idea, favours=worths)


def _verdict(score: Score, won: bool) -> str:
    if score.cost < SAME:
        return (
            f"You made no mistakes, {'and the cards were kind' if won else 'so only bad luck lost this one'}."
        )
    return {
        (True, 3): "Very well played, and the cards were kind.",
        (True, 2): "Well played, though luck covered a slip or two.",
        (True, 1): "You won, with a good deal of help from the cards.",
        (True, 0): "You won, but by luck and not by your choices.",
        (False, 3): "Very well played. Bad luck lost this one.",
        (False, 2): "Mostly bad luck, with a slip or two.",
        (False, 1): "The cards were unkind, but your choices gave away a good part of your chance.",
        (False, 0): "Your choices gave away much of your chance, whatever the cards did.",
    }[won, score.stars]
