"""The hint and the review. Both are pure, and slow: keep them off the window's thread."""

from typing import NamedTuple

from tuxedo.engine.faults import guarded
from tuxedo.evenings import judging, reasons
from tuxedo.evenings.judging import Score
from tuxedo.evenings.match.favours import FAVOURS, in_order
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.match.rivals import rivals
from tuxedo.evenings.moment import Decision, Moment
from tuxedo.evenings.plays import SAME, Appraisal, LeadRow, Play
from tuxedo.evenings.run import Run
from tuxedo.kit import Chance, Move, sentences

_DEAREST = 3
_WORTH_A_LESSON = 0.0005
"""A cost below this would print as nothing."""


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


class Lesson(NamedTuple):
    """A choice that cost much of the chance, with the better one."""

    moment: Moment
    """Where to try again from."""
    round: int
    """Counting from 1."""
    table: str
    made: str
    better: str
    cost: float
    reason: str
    leads: tuple[LeadRow, ...] = ()
    """For a bet in a match: who would lead after each likely ending."""


class Review(NamedTuple):
    """All that is told at the end of an attempt."""

    score: Score
    won: bool
    idea: str
    verdict: str
    """One sentence on what was luck and what was skill."""
    points: tuple[Point, ...]
    lessons: tuple[Lesson, ...]
    """Up to three, the dearest first."""
    choices: int
    best_choices: int
    well_played: Lesson | None = None
    """In a match with no dear bet, the bet that mattered most. It is `better`, and `made` is a worse one."""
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
        why = "Nothing else is open."
    else:
        why = sentences(reasons.reason(moment, rival, best), reasons.at_stake(moment, best))
    return Hint(_first_step(moment, best.move), best.words, why)


def _hint_in_match(moment: MatchMoment, appraisal: Appraisal) -> Hint:
    from tuxedo.evenings.match import reasons

    best, worse = appraisal.best, _tempting(appraisal)
    why = reasons.reason(moment, worse, best) if worse else "Nothing that you do here changes your chance."
    return Hint(best.move, best.words, why)


def _tempting(appraisal: Appraisal) -> Play | None:
    """The best of the plays that are clearly worse, and if possible one of the same kind as the best."""
    worse = [play for play in appraisal.plays if play.worth < appraisal.chance - SAME]
    worse = [play for play in worse if bool(play.cents) == bool(appraisal.best.cents)] or worse
    halfway = (appraisal.chance + min((play.worth for play in worse), default=0)) / 2
    return max((play for play in worse if play.worth <= halfway), key=lambda play: play.worth, default=None)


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
    dear = sorted((it for it in costs if costs[it] >= _WORTH_A_LESSON), key=lambda it: -costs[it])
    score, won = judging.score(run), run.moment.won
    lessons = tuple(map(lesson_of, dear[:_DEAREST]))
    verdict = _verdict(score, won) if run.moment.over else ""
    result = Review(
        score, won, run.evening.idea, verdict, points, lessons, len(costs), len(costs) - len(dear)
    )
    return _of_match(result, run) if run.evening.match else result


def _of_match(result: Review, run: Run) -> Review:
    from tuxedo.evenings.match.solver import solution_of

    assert run.evening.match
    par, moments = solution_of(run.evening).par, [it.moment for it in run.decisions]
    held = next((it.favours for it in moments if isinstance(it, MatchMoment) and it.betting), frozenset())
    worths = tuple((FAVOURS[name].name, par(held) - par(held - {name})) for name in in_order(held))
    praise = [
        _compared(it.moment, worse, judging.play_made(it))
        for it in run.decisions
        if it.stake
        and not judging.cost(it)
        and (worse := _tempting(judging.appraise(it.moment)))
        and worse.cents
    ]
    has_a_rule = any(lesson.leads for lesson in result.lessons) or len(result.lessons) == _DEAREST
    well_played = None if has_a_rule else max(praise, key=lambda lesson: lesson.cost, default=None)
    idea = result.idea or rivals()[run.evening.match.rival].answer
    return result._replace(idea=idea, well_played=well_played, favours=worths)


def lesson_of(decision: Decision) -> Lesson:
    return _compared(decision.moment, judging.play_made(decision), judging.appraise(decision.moment).best)


def _compared(moment: Moment, worse: Play, better: Play) -> Lesson:
    where, cost = (moment, moment.round + 1, moment.course.name), better.worth - worse.worth
    if isinstance(moment, MatchMoment):
        from tuxedo.evenings.match.reasons import reason
        from tuxedo.evenings.match.showdown import lead_table

        why, leads = reason(moment, worse, better), lead_table(moment, worse, better)
        return Lesson(*where, worse.words, better.words, cost, why, leads)
    return Lesson(*where, worse.words, better.words, cost, reasons.reason(moment, worse, better))


def _verdict(score: Score, won: bool) -> str:
    if score.cost < SAME:
        return "Faultless, and the cards agreed." if won else "Faultless. The cards alone lost this one."
    return {
        (True, 3): "Very well played, and the cards agreed.",
        (True, 2): "Well played, though luck covered a slip or two.",
        (True, 1): "You won, with a good deal of help from the cards.",
        (True, 0): "You won, but it was the cards that did it.",
        (False, 3): "Very well played. The cards lost this one.",
        (False, 2): "Mostly bad luck, with a slip or two.",
        (False, 1): "The cards were unkind, but your choices gave away a good part of the chance.",
        (False, 0): "Your choices gave away much of the chance, whatever the cards did.",
    }[won, score.stars]
