"""Where one bet leads: the rival's bet that it meets, and the lead and the chance after each ending."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from tuxedo.evenings.match import solver, words
from tuxedo.evenings.match.deals import Array, deals_in_view, table_of
from tuxedo.evenings.match.favours import LOW_LIMIT
from tuxedo.evenings.match.habits import Bets
from tuxedo.evenings.match.judging import as_bet
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.plays import LeadRow, Play
from tuxedo.kit import Stake

_MOST_ROWS = 3
_WORTH_A_ROW = 0.02


class Showdown(NamedTuple):
    """Arrays go by the rival's roll, and then by the deal's ending."""

    bet: Bets
    answers: list[Bets]
    weights: Array
    """How likely each is."""
    leads: Array
    """In cents."""
    chances: Array
    """Of winning from there, if the result stands."""

    @staticmethod
    def of(now: MatchMoment, play: Play) -> "Showdown":
        assert play.choice
        bet, deals = as_bet(now, Stake(play.choice.spot, play.cents)), deals_in_view(now.course, now.view)
        solved = solver.solution_of(now.evening)
        rolls = (
            [(1.0, as_bet(now, now.rival_bet))]
            if now.rival_bet
            else solved.model.answers(now.round, deals, now.purse, now.rival_purse, bet)
        )
        answers = [it._replace(chips=1) if LOW_LIMIT in now.spent else it for _, it in rolls]

        def after(purse: int, made: Bets) -> list[int]:
            return [purse + round(gain * made.chips * now.evening.chip) for gain in deals.gains[:, made.spot]]

        purses = [list(zip(after(now.purse, bet), after(now.rival_purse, it), strict=True)) for it in answers]
        return Showdown(
            bet,
            answers,
            np.outer([chance for chance, _ in rolls], deals.chances_after(now.peeked)),
            np.array([[yours - theirs for yours, theirs in row] for row in purses]),
            np.array([[solved.chance(now.round + 1, *pair, now.favours) for pair in row] for row in purses]),
        )

    @property
    def answer(self) -> Bets | None:
        """`None` if it depends on a die that is yet to be rolled."""
        return self.answers[0] if len(set(self.answers)) == 1 else None

    @property
    def leading(self) -> float:
        """The chance of being ahead after this round."""
        return float(self.weights[self.leads > 0].sum())


def endings(now: MatchMoment, showdowns: Iterable[Showdown]) -> dict[str, list[int]]:
    """The places of the endings that can still come, by what they do to the spots that are bet on."""
    deals, labels = deals_in_view(now.course, now.view), table_of(now.course).labels
    spots = sorted({int(bet.spot) for it in showdowns for bet in (it.bet, *it.answers)})
    named = defaultdict[str, list[int]](list)
    for at in np.flatnonzero(deals.chances_after(now.peeked)):
        named[words.ending({labels[spot]: deals.gains[at, spot] for spot in spots})].append(int(at))
    return named


def lead_table(now: MatchMoment, made: Play, better: Play) -> tuple[LeadRow, ...]:
    """Who would lead after each likely ending, with either bet.

    It is empty unless both plays are bets, and the rival's answer to each is known.
    """
    if not (made.cents and better.cents):
        return ()
    first, second = both = Showdown.of(now, made), Showdown.of(now, better)
    if not (first.answer and second.answer):
        return ()
    chances = defaultdict[tuple[str, int, int], float](float)
    for ending, places in endings(now, both).items():
        for at in places:
            leads = int(first.leads[0, at]), int(second.leads[0, at])
            chances[ending, *leads] += float(first.weights[:, at].sum())
    rows = [LeadRow(ending, chance, *leads) for (ending, *leads), chance in chances.items()]
    if rows[1:] and len({row[2:] for row in rows}) == 1:
        return (rows[0]._replace(ending="Whatever comes", chance=1.0),)
    rows.sort(key=lambda row: -row.chance)
    return tuple(row for row in rows[:_MOST_ROWS] if row.chance >= _WORTH_A_ROW)
