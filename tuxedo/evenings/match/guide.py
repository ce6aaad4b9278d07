"""Talks the player through a first match. It names no key and no command."""

from tuxedo.evenings.match import reasons
from tuxedo.evenings.match.favours import FAVOURS
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.match.rivals import rivals
from tuxedo.evenings.plays import SAME, Appraisal
from tuxedo.kit import Message, Stake, money, sentences

_RULE = "match your rival when you are ahead, and oppose your rival when you are behind"


def sentence(now: MatchMoment, appraisal: Appraisal, down: Stake | None) -> str:
    """Its advice is the solver's, so that the review never faults it. `down` is the player's bet."""
    title = rivals()[now.match.rival].title
    if now.over:
        return f"You have {'won' if now.won else 'lost'}. The rule to keep is this: {_RULE}."
    if now.stage == "picking":
        kept = "A favour bends one round, once, and you keep it until you spend it."
        return f"{kept} For this draw, {appraisal.best.words}."
    if now.certain is not None:
        why = "Your lead can be kept whatever the cards do" if now.certain else "No bet can win from here"
        return f"{why}, so you may end the match at once."
    if not appraisal.plays:
        return "Have the cards dealt that come before the bet."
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
    if not now.round:
        why = (
            f"One deal settles both bets, and the longer purse wins the match. A level match goes to {title}"
        )
    elif now.lead > 0:
        why = Message(
            "You are {} ahead. When you are ahead, match {}: your purses then rise and fall together",
            money(now.lead),
            title,
        )
    else:
        gap = (
            Message("You are {} behind", money(-now.lead))
            if now.lead
            else "You are level, which is not enough"
        )
        why = Message(
            "{}. When you are behind, oppose {}: the same bet could never close the gap", gap, title
        )
    if now.round and not reasons.keeps_to_the_rule(now, best):
        why = f"As a rule, {_RULE}. But {title}'s habit allows something better here"
    return sentences(why, Message("{} {}", "Change your bet to" if down else "Put", best.words))
