"""Says why one play in a match is better than another, as a rule that can be used again."""

from dataclasses import replace

import numpy as np

from tuxedo.engine.figures import likelihood
from tuxedo.evenings.match import solver, words
from tuxedo.evenings.match.deals import Array, deals_in_view, table_of
from tuxedo.evenings.match.favours import FAVOURS, QUICK_HAND, Held, picks
from tuxedo.evenings.match.judging import appraise
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.match.showdown import Showdown, endings
from tuxedo.evenings.plays import SAME, Play

_ABOUT_EVEN = 0.1


def reason(now: MatchMoment, worse: Play, better: Play) -> str:
    assert worse.choice and better.choice
    if now.stage == "picking":
        return _of_a_pick(worse.choice.text.split()[0], better.choice.text.split()[0])
    if better.spends and worse.choice.verb == better.choice.verb:
        return "Slide the bet to the spot that leaves you best placed for the rest of the match."
    if better.spends:
        return f"Spend a favour when the moment for it comes. {FAVOURS[better.choice.verb].advice}"
    if worse.spends:
        return f"{_why_not_now(now, worse)} {FAVOURS[worse.choice.verb].advice}"
    return _rule(now, Showdown.of(now, worse), Showdown.of(now, better))


def _of_a_pick(taken: str, better: str) -> str:
    if better not in FAVOURS:
        return "Swap only for a favour that suits the matches to come better than one of yours."
    if taken == better:
        return "Give up the favour that the matches to come have least use for."
    return f"Choose a favour that suits the rivals and tables to come. {FAVOURS[better].advice}"


def _why_not_now(now: MatchMoment, spending: Play) -> str:
    """Either spending it is worse than never having had it, or the loss is that it is gone later."""
    assert spending.choice
    favour = spending.choice.verb
    without = replace(now, favours=now.favours - {favour}, slides={} if favour == QUICK_HAND else now.slides)
    if spending.worth < appraise(without, solver.solution_of(now.evening)).chance - SAME:
        return "Do not spend a favour where it does more harm than good."
    return "Keep a favour while it is worth more later."


def prices(picking: MatchMoment, taken: Held) -> str:
    """What each favour on offer was worth, now that the choice is made."""
    par, held = solver.solution_of(picking.evening).par, picking.favours
    hands = {pick.applied_to(held): pick for pick in picks(held, picking.match.offered)}
    if taken == held and len(hands) == 1:
        return "You already held all that was on offer."
    best = max(hands, key=par)
    gained = f"That {'leaves' if taken == held else 'makes'} your chance of the Cup {likelihood(par(taken))}"
    if par(best) - par(taken) < 0.0005:
        return f"{gained}, and nothing on offer was better."
    return f"{gained}. To {hands[best].words} would have made it {likelihood(par(best))}."


def _rule(now: MatchMoment, worse: Showdown, better: Showdown) -> str:
    """Each rule is given only where the better bet keeps it and the worse one does not."""
    if (better.weights * (better.chances - worse.chances)).sum() <= SAME:
        return "With a favour to spend after the result, choose the bet that it can best rescue."
    die = "" if better.answer and worse.answer else "Allow for every roll of your rival's die. "
    if not die and better.leading > worse.leading + SAME and (rule := _how_to_lead(now, worse, better)):
        return rule
    if now.round + 1 == now.evening.rounds:
        return (
            f"{die}In the last round, only being ahead counts. The better bet ends ahead "
            f"{likelihood(better.leading)} of the time, and the other {likelihood(worse.leading)}."
        )
    return die + ((not die and _on_one_spot(now, worse, better)) or _by_the_ending(now, worse, better))


def _how_to_lead(now: MatchMoment, worse: Showdown, better: Showdown) -> str:
    """For a bet that leads more often than the other. Empty if no simple rule says why."""
    gains = deals_in_view(now.course, now.view).gains[:, better.bet.spot]
    possible, leads = better.weights[0] > 0, better.leads[0] > 0
    (spot, chips), (their_spot, their_chips) = better.bet, better.answers[0]
    if leads[possible].all():
        if now.lead > 0 and _matches(now, better):
            return (
                "Ahead, match your rival. With much the same bet, you keep the lead however the cards fall."
            )
        return "Where you can, stake so that you lead after every ending. The better bet does."
    if now.lead > 0:
        return ""

    def gains_the_lead(these: Array) -> bool:
        these = these & possible
        return bool(leads[these].all() and not (worse.leads[0] > 0)[these].all())

    where = "When behind" if now.lead else "When level"
    if spot != their_spot and gains_the_lead(gains > 0):
        how = (
            "Stake enough" if worse.bet.spot != worse.answers[0].spot else "Take the other side, with enough"
        )
        if worse.bet.spot == spot or worse.bet.spot == worse.answers[0].spot:
            return f"{where}, oppose your rival. {how} to go ahead if your side wins."
    if spot == their_spot and chips > their_chips and gains_the_lead(gains > 0):
        return f"{where} and on the same side, outbid your rival by enough that a win puts you ahead."
    if spot == their_spot and chips < their_chips and gains_the_lead(gains <= -1):
        return f"{where}, you can also win by losing less. Stake so little that the same loss puts you ahead."
    return ""


def _on_one_spot(now: MatchMoment, worse: Showdown, better: Showdown) -> str:
    """Empty unless the better bet goes further the way that the odds point."""
    if table_of(now.course).spots[1:]:
        return ""
    wins = float(better.weights[:, deals_in_view(now.course, now.view).gains[:, 0] > 0].sum())
    side = 1 if wins > 0.5 else -1
    over, was_over = (side * int(it.bet.chips - it.answers[0].chips) for it in (better, worse))
    if abs(wins - 0.5) <= _ABOUT_EVEN or over <= max(was_over, 0):
        return ""
    much = "well " * (was_over > 0)
    return (
        "You both win or lose together, so only the difference between your stakes counts. "
        f"With a chance of {likelihood(wins, 0)}, stake {much}{'over' if side > 0 else 'under'} your rival."
    )


def _by_the_ending(now: MatchMoment, worse: Showdown, better: Showdown) -> str:
    """The rule that is shown by the ending in which the better bet gains most, and that ending's figures."""
    gained = better.weights * (better.chances - worse.chances)
    name, places = max(endings(now, (worse, better)).items(), key=lambda it: gained[:, it[1]].sum())

    def then(values: Array) -> float:
        return float(np.average(values[:, places], weights=better.weights[:, places]))

    gain = deals_in_view(now.course, now.view).gains[places[0], worse.bet.spot]
    same_spot, stakes_less = better.bet.spot == worse.bet.spot, better.bet.chips < worse.bet.chips
    if then(better.leads) <= then(worse.leads) + SAME:
        rule = "The gap is not everything: see what the purses let your rival bet next"
    elif same_spot and stakes_less and gain < 0:
        rule = "Stake no more than you need to, when a loss hurts more than a win helps"
    elif same_spot and not stakes_less and gain > 0:
        rule = "Stake enough for a win to count in the rounds that are left"
    elif not same_spot and gain < 0:
        rule = "Choose your side by where a loss would leave you, and not only a win"
    elif better.answers == worse.answers:
        rule = "Choose your spot by what its win would pay, beside your rival's bet"
    else:
        rule = "Work out the bet that your rival will have against each of yours"
    chance, other = (likelihood(min(then(it.chances), 1.0)) for it in (better, worse))
    clause = words.as_a_clause(name)
    return f"{rule}. If {clause}, the better bet leaves a chance of {chance}, and the other {other}."


def _matches(now: MatchMoment, showdown: Showdown) -> bool:
    bet, chip = showdown.bet, now.evening.chip
    return all(
        bet.spot == it.spot and abs(int(bet.chips - it.chips)) * chip < now.lead for it in showdown.answers
    )


def keeps_to_the_rule(now: MatchMoment, play: Play) -> bool:
    """Whether a bet matches the rival's from ahead, or else differs from it."""
    showdown, one_spot = Showdown.of(now, play), not table_of(now.course).spots[1:]
    if now.lead > 0:
        return _matches(now, showdown)
    return all(showdown.bet.spot != it.spot or (one_spot and showdown.bet != it) for it in showdown.answers)
