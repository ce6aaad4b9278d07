"""Says why one play in a match is better than another, as a rule that can be used again."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from tuxedo.engine.figures import likelihood
from tuxedo.evenings.match import solver, words
from tuxedo.evenings.match.deals import Array, deals_in_view, table_of
from tuxedo.evenings.match.favours import FAVOURS, LOW_LIMIT, QUICK_HAND
from tuxedo.evenings.match.habits import Bets
from tuxedo.evenings.match.judging import as_bet
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.plays import SAME, LeadRow, Play
from tuxedo.kit import Stake, listed

_MOST_ROWS = 3
_WORTH_A_ROW = 0.02
_ABOUT_AS_OFTEN = 0.05


class _Showdown(NamedTuple):
    """A bet, and the rival's that it meets."""

    bet: Bets
    answer: Bets
    answer_is_sure: bool
    leads: list[int]
    """In cents, after each of the deal's endings."""


def reason(now: MatchMoment, worse: Play, better: Play) -> str:
    assert worse.choice and better.choice
    if now.stage == "picking":
        taken = better.choice.text.split()[0]
        return (
            FAVOURS[taken].advice if taken in FAVOURS else "The favours that you hold suit the draw better."
        )
    if better.spends and worse.choice.verb == better.choice.verb:
        return "Slide the bet to the spot that leaves you best placed for the rest of the match."
    if better.spends:
        return f"This is the moment for it. {FAVOURS[better.choice.verb].advice}"
    if worse.spends:
        return f"{_why_not_now(now, worse.choice.verb)} {FAVOURS[worse.choice.verb].advice}"
    return _rule(now, _showdown(now, worse), _showdown(now, better))


def _why_not_now(now: MatchMoment, favour: str) -> str:
    if favour == QUICK_HAND:
        return "It is not worth the risk here."
    later = ["a later round"] * (now.round + 1 < now.evening.rounds)
    later += ["a later match"] * (now.match.number + 1 < len(now.match.draw))
    return f"Keep it for {listed(later)}." if later else "It does more harm than good here."


def lead_table(now: MatchMoment, made: Play, better: Play) -> tuple[LeadRow, ...]:
    """Who would lead after each likely ending, with either bet.

    It is empty unless both plays are bets, and the rival's answer to each is known.
    """
    if not (made.cents and better.cents):
        return ()
    deals, labels = deals_in_view(now.course, now.view), table_of(now.course).labels
    first, second = _showdown(now, made), _showdown(now, better)
    if not (first.answer_is_sure and second.answer_is_sure):
        return ()
    spots = sorted({int(bet.spot) for it in (first, second) for bet in (it.bet, it.answer)})
    chances = defaultdict[tuple[str, int, int], float](float)
    for at, chance in enumerate(_chances(now)):
        if chance:
            ending = words.ending({labels[spot]: deals.gains[at, spot] for spot in spots})
            chances[ending, first.leads[at], second.leads[at]] += float(chance)
    rows = [LeadRow(ending, chance, *leads) for (ending, *leads), chance in chances.items()]
    if rows[1:] and len({row[2:] for row in rows}) == 1:
        return (rows[0]._replace(ending="Whatever comes", chance=1.0),)
    rows.sort(key=lambda row: -row.chance)
    return tuple(row for row in rows[:_MOST_ROWS] if row.chance >= _WORTH_A_ROW)


def _chances(now: MatchMoment) -> Array:
    return deals_in_view(now.course, now.view).chances_after(now.peeked)


def _showdown(now: MatchMoment, play: Play) -> _Showdown:
    """Where the rival has yet to roll, the answer is the largest stake that the roll may bring."""
    assert play.choice
    bet, deals = as_bet(now, Stake(play.choice.spot, play.cents)), deals_in_view(now.course, now.view)
    if now.rival_bet:
        answers = [as_bet(now, now.rival_bet)]
    else:
        answers = [
            it
            for _, it in solver.solution_of(now.evening).model.answers(
                now.round, deals, now.purse, now.rival_purse, bet
            )
        ]
    answers = [it._replace(chips=1) if LOW_LIMIT in now.spent else it for it in answers]
    answer = max(answers, key=lambda it: int(it.chips))
    swings = deals.gains[:, bet.spot] * bet.chips - deals.gains[:, answer.spot] * answer.chips
    return _Showdown(
        bet, answer, len(set(answers)) == 1, [now.lead + round(it * now.evening.chip) for it in swings]
    )


def _rule(now: MatchMoment, worse: _Showdown, better: _Showdown) -> str:
    """Each rule is given only where the better bet keeps it and the worse one does not."""
    if not (better.answer_is_sure and worse.answer_is_sure):
        change = "stake less" if better.bet.chips < worse.bet.chips else "stake more"
        change = change if better.bet.spot == worse.bet.spot else "take the other side"
        return f"Against a bet that a die has yet to choose, weigh every roll. Here it pays to {change}."
    leading, was_leading = (float(_chances(now)[np.array(it.leads) > 0].sum()) for it in (better, worse))
    if leading > was_leading + SAME:
        return _how_to_lead(now, worse, better) or (
            "Count the endings after which you lead. The better bet leads "
            f"{likelihood(leading)} of the time, and the other {likelihood(was_leading)}."
        )
    if now.round + 1 == now.evening.rounds:  # Only a favour can then make a difference.
        return "With a favour to spend after the result, choose the bet that it can best rescue."
    if together := _on_one_spot(now, worse, better):
        return together
    if leading < was_leading - _ABOUT_AS_OFTEN:
        return "Only the lead after the last round counts. Do not pay for one now with a worse place later."
    if better.bet.spot != worse.bet.spot:
        return "Of two bets that lead about as often, take the one that leaves you better placed to answer."
    if better.bet.chips < worse.bet.chips:
        return (
            "Stake no more than the job needs. Chips that you keep are for the rounds that decide the match."
        )
    return "Stake enough for a win to count in the rounds that are left."


def _how_to_lead(now: MatchMoment, worse: _Showdown, better: _Showdown) -> str:
    """For a bet that leads more often than the other. Empty if no simple rule says why."""
    gains = deals_in_view(now.course, now.view).gains[:, better.bet.spot]
    possible, leads = _chances(now) > 0, np.array(better.leads) > 0
    (spot, chips), (their_spot, their_chips) = better.bet, better.answer
    if leads[possible].all():
        if now.lead > 0 and _matches(now, better):
            return (
                "Ahead, match your rival. With much the same bet, you keep the lead however the cards fall."
            )
        return "Where you can, stake so that you lead after every ending. The better bet does."
    if now.lead > 0:
        return _on_one_spot(now, worse, better)

    def gains_the_lead(endings: Array) -> bool:
        endings = endings & possible
        return bool(leads[endings].all() and not (np.array(worse.leads) > 0)[endings].all())

    where = "Behind" if now.lead else "Level"
    if spot != their_spot and gains_the_lead(gains > 0):
        return f"{where}, oppose your rival. Take the other side, with enough to go ahead if it wins."
    if spot == their_spot and chips > their_chips and gains_the_lead(gains > 0):
        return f"{where} and on the same side, outbid your rival by enough that a win puts you ahead."
    if spot == their_spot and chips < their_chips and gains_the_lead(gains <= -1):
        return f"{where}, you can also win by losing less. Stake so little that the same loss puts you ahead."
    return ""


def _on_one_spot(now: MatchMoment, worse: _Showdown, better: _Showdown) -> str:
    """Empty unless the better bet goes further the way that the odds point."""
    if table_of(now.course).spots[1:]:
        return ""
    wins = float(_chances(now)[deals_in_view(now.course, now.view).gains[:, 0] > 0].sum())
    side = 1 if wins > 0.5 else -1
    over, was_over = (side * int(it.bet.chips - it.answer.chips) for it in (better, worse))
    if abs(wins - 0.5) <= 0.1 or over <= max(was_over, 0):
        return ""
    much = "well " * (was_over > 0)
    return (
        "You win or lose together, so only the difference counts. "
        f"With a chance of {likelihood(wins, 0)}, stake {much}{'over' if side > 0 else 'under'} your rival."
    )


def _matches(now: MatchMoment, showdown: _Showdown) -> bool:
    bet, answer = showdown.bet, showdown.answer
    return bool(bet.spot == answer.spot and abs(int(bet.chips - answer.chips)) * now.evening.chip < now.lead)


def keeps_to_the_rule(now: MatchMoment, play: Play) -> bool:
    """Whether a bet matches the rival's from ahead, or else differs from it."""
    bet, answer, _, _ = showdown = _showdown(now, play)
    if now.lead > 0:
        return _matches(now, showdown)
    return bool(bet.spot != answer.spot or (bet != answer and not table_of(now.course).spots[1:]))
