"""Talks the player through a first match. It names no key and no command."""

from tuxedo.evenings.match import reasons, words
from tuxedo.evenings.match.deals import table_of
from tuxedo.evenings.match.favours import FAVOURS
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.match.rivals import rivals
from tuxedo.evenings.match.showdown import Showdown, endings
from tuxedo.evenings.plays import SAME, Appraisal, Play
from tuxedo.kit import Message, Stake, money, sentences

_RULE = "match your rival when you are ahead, and oppose your rival when you are behind"


def sentence(now: MatchMoment, appraisal: Appraisal, down: Stake | None) -> str:
    """Its advice is the solver's, so that the review never faults it. `down` is the player's bet."""
    title = rivals()[now.match.rival].title
    if now.over:
        return f"You have {'won' if now.won else 'lost'}. The rule to keep is this: {_RULE}."
    if now.stage == "picking":
        kept = "A favour changes the rules for one round, and you keep it until you use it."
        return f"{kept} For the rivals in this draw, {appraisal.best.words}."
    if now.certain is not None:
        why = "Your lead can be kept whatever the cards do" if now.certain else "No bet can win from here"
        return f"{why}, so you may end the match at once."
    if not appraisal.plays:
        return "Deal the first cards. You bet once you have seen them."
    # Of bets that are equally good, one that shows the rule.
    equals = [it for it in appraisal.plays if it.cents and it.worth > appraisal.chance - SAME]
    best = next((it for it in equals if reasons.keeps_to_the_rule(now, it)), appraisal.best)
    assert best.choice
    if best.spends:
        return f"Now is the time to {best.words}. {FAVOURS[best.choice.verb].advice}"
    if now.stage == "result":
        return "This result is not worth a favour, so let it stand."
    staked = next(
        (it for it in appraisal.plays if down and it.choice and (it.choice.spot, it.cents) == down[:2]), None
    )
    if staked and staked.worth > appraisal.chance - SAME:
        return "That is the best bet here. Have the cards dealt."
    put = Message("{} {}", "Change your bet to" if down else "Put", best.words)
    if not now.round:
        return sentences(f"You need more money than {title} at the end", put, _purpose(now, best))
    if not reasons.keeps_to_the_rule(now, best):
        return sentences("The usual rule is not the best here", put, _purpose(now, best))
    if now.lead > 0:
        why = Message("You are {} ahead, so match {}: your purses then move together", money(now.lead), title)
    else:
        gap = Message("You are {} behind", money(-now.lead)) if now.lead else "Level is not enough to win"
        why = Message("{}, so oppose {}: the same bet could never put you ahead", gap, title)
    return sentences(why, put)


def _purpose(now: MatchMoment, bet: Play) -> str:
    """What the bet is for: the likeliest ending after which the player would be ahead, if there is one."""
    it, labels = Showdown.of(now, bet), table_of(now.course).labels
    if not it.answer:
        return "No other bet does better, taking one roll of the die with another"
    named = {at: name for name, places in endings(now, [it]).items() for at in places if it.leads[0, at] > 0}
    if not named:
        return "It will not put you ahead, but it leaves you best placed for what follows"
    at = max(named, key=lambda at: it.weights[0, at])
    theirs = money(int(it.answer.chips) * now.evening.chip), labels[int(it.answer.spot)]
    lead, clause = words.lead(int(it.leads[0, at])), words.as_a_clause(named[at])
    return Message("Against {} on {}, that leaves you {} if {}", *theirs, lead, clause)
