"""Picks what a review teaches: the costliest mistakes, each rule once, and the hardest choice got right."""

from collections.abc import Sequence
from typing import NamedTuple

from tuxedo.engine.prospects import expected_gain
from tuxedo.evenings import judging, reasons
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.moment import Decision, Moment
from tuxedo.evenings.plays import SAME, Appraisal, LeadRow, Play
from tuxedo.kit import Message, listed, money

WORTH_A_LESSON = 0.0005
"""A cost below this would print as nothing."""
MOST_LESSONS = 3
_MOST_NAMED = 4
_NO_MATTER = 0.003
"""The most chance that a lesson leaves unmentioned, so as to name one difference and not two."""


class Lesson(NamedTuple):
    """Two ways to make one choice, and why one of them is better."""

    moment: Moment
    """Where to try again from."""
    round: int
    """Counting from 1."""
    table: str
    made: str
    better: str
    cost: float
    reason: str
    """Its first sentence is a rule to use again."""
    leads: tuple[LeadRow, ...] = ()
    """For a bet in a match: who would lead after each likely ending."""
    also: tuple[int, ...] = ()
    """The other rounds in which the same rule was broken."""

    @property
    def rule(self) -> str:
        return self.reason[: self.reason.find(". ") + 1 or None]

    @property
    def repeats(self) -> str:
        """Empty if the rule was broken only once."""
        if len(self.also) > _MOST_NAMED:
            return f"The same goes for {len(self.also)} other rounds."
        rounds = listed(list(map(str, self.also)), "and") if self.also else ""
        return rounds and f"The same goes for round{'s' * (len(self.also) > 1)} {rounds}."


def dearest(decisions: Sequence[Decision]) -> tuple[Lesson, ...]:
    """The costliest mistake against each rule, for up to three rules, the costliest first."""
    by_rule: dict[tuple[str, ...], Lesson] = {}
    for decision in sorted(decisions, key=judging.cost, reverse=True):
        if judging.cost(decision) < WORTH_A_LESSON:
            break
        lesson = lesson_of(decision)
        favours = {
            it.move.verb
            for it in (judging.play_made(decision), judging.appraise(decision.moment).best)
            if it.spends
        }
        key = lesson.rule, *sorted(favours)  # Favours share their rules, but each has advice of its own.
        first = by_rule.setdefault(key, lesson)
        by_rule[key] = first._replace(also=tuple(sorted({*first.also, lesson.round} - {first.round})))
    return tuple(by_rule.values())[:MOST_LESSONS]


def lesson_of(decision: Decision) -> Lesson:
    moment, made = decision.moment, judging.play_made(decision)
    appraisal, cost = judging.appraise(moment), judging.cost(decision)
    if isinstance(
        moment, MatchMoment
    ):  # There every spot has its own answer, which the table of leads shows.
        equals = [
            it for it in appraisal.plays if it.worth > appraisal.chance - SAME and it.cents and made.cents
        ]
        return _compared(moment, made, _likest(made, equals) if equals else appraisal.best)
    good = [it for it in appraisal.plays if it.worth >= appraisal.chance - min(cost / 10, _NO_MATTER) - SAME]
    better = _likest(made, good)
    lesson = _compared(moment, made, better)._replace(cost=cost)
    return (
        lesson
        if better.choice == made.choice
        else lesson._replace(better=_with_its_equals(better, good, appraisal.plays))
    )


def _likest(made: Play, good: Sequence[Play]) -> Play:
    """The good play that differs least from the one made, so that the lesson is only what mattered."""
    return min(
        good,
        key=lambda it: (it.choice != made.choice, it.cents != made.cents, -round(it.worth, 12), it.cents),
    )


def _with_its_equals(better: Play, good: Sequence[Play], plays: Sequence[Play]) -> str:
    """`$350 on Rouge or Noir`, where naming one would suggest that the other is worse."""
    bets = [it.choice for it in good if it.choice and it.cents == better.cents]
    labels = list(dict.fromkeys(bet.label for bet in bets if bet.spot and not bet.price))
    if not (better.choice and labels[1:]):
        return better.words
    if labels[2:] and len(labels) == len({it.choice.label for it in plays if it.choice}):
        return Message("{} on any spot", money(better.cents))
    if labels[2:]:
        return Message("{}, or {} others as good", better.words, len(labels) - 1)
    return Message("{} on {}", money(better.cents), listed(labels))


def well_played(decisions: Sequence[Decision]) -> Lesson | None:
    """The hardest choice that was got right. It is the lesson's `better`, and `made` is the tempting one.

    Hardest is where the obvious play would have cost most. If the obvious play was always right, it is where
    the most was at stake.
    """
    found = []
    for decision in decisions:
        if not judging.cost(decision):
            appraisal, made = judging.appraise(decision.moment), judging.play_made(decision)
            obvious = _obvious(decision.moment, appraisal)
            is_a_trap = bool(obvious and obvious.worth <= made.worth - 10 * WORTH_A_LESSON)
            if (worse := obvious if is_a_trap else tempting(appraisal)) is not None:
                rank = is_a_trap, bool(made.cents and worse.cents and decision.moment.evening.match)
                found.append(((*rank, made.worth - worse.worth), decision.moment, worse, made))
    return _compared(*max(found, key=lambda it: it[0])[1:]) if found else None


def _obvious(moment: Moment, appraisal: Appraisal) -> Play | None:
    """What someone would do who knew the odds and gave no thought to the rounds. A match has no such play."""
    if isinstance(moment, MatchMoment):
        return None
    edges = {it.choice: expected_gain(it.choice.outcomes) if it.choice else SAME for it in appraisal.plays}
    need = moment.evening.target - moment.purse
    return max(appraisal.plays, key=lambda it: (edges[it.choice], min(it.cents, need), -it.cents))


def tempting(appraisal: Appraisal) -> Play | None:
    """The best of the plays that are clearly worse, and if possible one of the same kind as the best."""
    worse = [play for play in appraisal.plays if play.worth < appraisal.chance - SAME]
    worse = [play for play in worse if bool(play.cents) == bool(appraisal.best.cents)] or worse
    halfway = (appraisal.chance + min((play.worth for play in worse), default=0)) / 2
    return max((play for play in worse if play.worth <= halfway), key=lambda play: play.worth, default=None)


def _compared(moment: Moment, worse: Play, better: Play) -> Lesson:
    where, cost = (moment, moment.round + 1, moment.course.name), better.worth - worse.worth
    if isinstance(moment, MatchMoment):
        from tuxedo.evenings.match.reasons import reason
        from tuxedo.evenings.match.showdown import lead_table

        why, leads = reason(moment, worse, better), lead_table(moment, worse, better)
        return Lesson(*where, worse.words, better.words, cost, why, leads)
    return Lesson(*where, worse.words, better.words, cost, reasons.reason(moment, worse, better))
