"""The rival's part in a round: the bet that the habit and the die lead to, and the mood that follows."""

from typing import NamedTuple

from tuxedo.client.snapshot import AnyView
from tuxedo.evenings.match import solver
from tuxedo.evenings.match.deals import deals_in_view, table_of
from tuxedo.evenings.match.favours import LOW_LIMIT
from tuxedo.evenings.match.judging import as_bet
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.match.rivals import rivals
from tuxedo.kit import Chance, Stake


class Answer(NamedTuple):
    stake: Stake
    roll: int
    """What the die showed; 0 for a rival who has none."""


def answer(now: MatchMoment, view: AnyView, seen: Stake | None, die: Chance) -> Answer:
    """`seen` is the player's bet, if that came first."""
    bets = solver.solution_of(now.evening).model.answers(
        now.round, deals_in_view(now.course, view), now.purse, now.rival_purse, seen and as_bet(now, seen)
    )
    # Every habit's chances are sixths, and it lists its bets in the order of the die's faces.
    faces = [bet for chance, bet in bets for _ in range(round(6 * chance))]
    spot, chips = map(int, faces[face := die.below(len(faces))])
    cents = now.evening.chip * (1 if LOW_LIMIT in now.spent else chips)
    stake = Stake(table_of(now.course).spots[spot], cents, purse=rivals()[now.match.rival].title)
    return Answer(stake, face + 1 if bets[1:] else 0)


def mood(result: MatchMoment, before: MatchMoment) -> str:
    """The rival neither crows over a round that has cut their lead, nor sighs over one that has cut yours."""
    if (result.purse, result.rival_purse) == (before.purse, before.rival_purse) or not result.lead:
        return ""
    if result.lead > 0:
        return "behind" * (result.lead >= before.lead)
    return "ahead" * (result.lead <= before.lead)
