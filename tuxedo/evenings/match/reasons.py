"""Says why one play in a match is better than another, as a rule that can be used again."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from tuxedo.engine.figures import likelihood
from tuxedo.evenings.match import solver, words
from tuxedo.evenings.match.deals import Array, deals_in_view, table_of
from tuxedo.evenings.match.favours import FAVOURS, LOW_LIMIT
from tuxedo.evenings.match.habits import Bets
from tuxedo.evenings.match.judging import as_bet
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.match.policy import KEEP
from tuxedo.evenings.plays import LeadRow, Play
from tuxedo.kit import Stake

_MOST_ROWS = 3
_WORTH_A_ROW = 0.02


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
    if better.spends:
        return f"This was the moment for it. {FAVOURS[better.choice.verb].advice}"
    if worse.spends:
        later = "a later round, or a harder rival" if now.match.draw else "a later round"
        return f"It will do more in {later}. {FAVOURS[worse.choice.verb].advice}"
    assert better.choice.verb != KEEP
    return _rule(now, _showdown(now, worse), _showdown(now, better))


def lead_table(now: MatchMoment, made: Play, better: Play) -> tuple[LeadRow, ...]:
    """Who would lead after each likely ending, with either bet. Empty unless both plays are bets."""
    if not (made.cents and better.cents):
        return ()
    deals, labels = deals_in_view(now.course, now.view), table_of(now.course).labels
    first, second = _showdown(now, made), _showdown(now, better)
    spots = sorted({int(bet.spot) for it in (first, second) for bet in (it.bet, it.answer)})
    chances, names = defaultdict[tuple[int, int], float](float), dict[tuple[int, int], str]()
    for at in np.argsort(-_chances(now)):
        leads = first.leads[at], second.leads[at]
        chances[leads] += float(_chances(now)[at])
        names.setdefault(leads, words.ending({labels[spot]: deals.gains[at, spot] for spot in spots}))
    if len(chances) == 1:
        return (LeadRow("Whatever comes", 1.0, *next(iter(chances))),)
    likely = [leads for leads in chances if chances[leads] >= _WORTH_A_ROW][:_MOST_ROWS]
    return tuple(LeadRow(names[leads], chances[leads], *leads) for leads in likely)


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
    answer = max(answers, key=lambda it: int(it.chips))
    answer = answer._replace(chips=1) if LOW_LIMIT in now.spent else answer
    swings = deals.gains[:, bet.spot] * bet.chips - deals.gains[:, answer.spot] * answer.chips
    return _Showdown(
        bet, answer, len(answers) == 1, [now.lead + round(it * now.evening.chip) for it in swings]
    )


def _rule(now: MatchMoment, worse: _Showdown, better: _Showdown) -> str:
    chances, gains = _chances(now), deals_in_view(now.course, now.view).gains[:, better.bet.spot]
    wins = float(chances[gains > 0].sum())
    leading, was_leading = (float(chances[np.array(it.leads) > 0].sum()) for it in (better, worse))
    (spot, chips), (their_spot, their_chips), seen = better.bet, better.answer, now.rival_bet is not None
    last = now.round + 1 == now.evening.rounds
    if not better.answer_is_sure:
        size = (
            "small"
            if chips < worse.bet.chips
            else "large"
            if chips > worse.bet.chips
            else "on the other side"
        )
        return (
            f"Against a bet that a die has yet to choose, weigh every roll. Here the stake should be {size}."
        )
    if now.lead > 0 and leading > 1 - 1e-9:
        if seen and spot == their_spot and abs(int(chips - their_chips)) * now.evening.chip < now.lead:
            return (
                "Ahead, match your rival. With much the same bet, you keep the lead however the cards fall."
            )
        return (
            "Ahead, stake so that you lead after every ending. This bet does, whichever way the cards fall."
        )
    if (
        len(table_of(now.course).spots) == 1
        and abs(wins - 0.5) > 0.1
        and (chips > worse.bet.chips) == (wins > 0.5)
    ):
        more = "more" if wins > 0.5 else "less"
        return (
            "You win or lose together, so only the difference counts. "
            f"At {likelihood(wins, 0)}, stake {more} than your rival if you can."
        )
    if now.lead <= 0 and leading > was_leading + 1e-9:
        if spot != their_spot:
            return "Behind, oppose your rival. Take the other side, with enough to go ahead if it wins."
        if chips < their_chips:
            return (
                "Behind, you can also win by losing less. Stake so little that the same loss puts you ahead."
            )
        return "Behind and on the same side, outbid your rival by more than the gap, so a win puts you ahead."
    if leading > was_leading + 1e-9:
        return (
            "Count the endings after which you lead. "
            f"This bet has {likelihood(leading, 0)} of them, against {likelihood(was_leading, 0)}."
        )
    if last or spot != worse.bet.spot:
        return "Of two bets that lead about as often, take the one whose lead is harder to overturn."
    if chips < worse.bet.chips:
        return (
            "Stake no more than the job needs. Chips that you keep are for the rounds that decide the match."
        )
    return "Stake enough for a win to count. A larger lead is harder to overturn in the rounds that are left."


def keeps_to_the_rule(now: MatchMoment, play: Play) -> bool:
    """Whether a bet matches the rival's from ahead, or else differs from it."""
    bet, answer, _, _ = _showdown(now, play)
    if now.lead > 0:
        return bool(
            bet.spot == answer.spot and abs(int(bet.chips - answer.chips)) * now.evening.chip < now.lead
        )
    return bool(bet.spot != answer.spot or (bet != answer and not table_of(now.course).spots[1:]))
