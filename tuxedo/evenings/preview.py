"""What each bet would do to the purse. It gives no advice, and is slow like all judging."""

from typing import NamedTuple

from tuxedo.evenings import judging
from tuxedo.evenings.moment import Moment
from tuxedo.evenings.reasons import Terms


class Preview(NamedTuple):
    """One bet, per unit staked."""

    label: str
    pays: float
    risks: float
    wins: float
    """Its chance. It is 0 where cards come before the bet, since reading them is the player's job."""


def bets_at(moment: Moment) -> tuple[Preview, ...]:
    """The bets of the round in hand, on which the player chooses the stake."""
    if moment.over or moment.stake:
        return ()
    deals = judging.outlook(moment).outcomes
    is_plain = moment.betting and not moment.options.mid_round
    terms = {
        bet.label: Terms.of(bet)
        for bet in deals[0].choices
        if moment.course.allows(bet.spot) and not bet.price
    }
    return tuple(
        Preview(label, it.pays or _usual_prize(moment, label), it.risks or 1.0, it.wins * is_plain)
        for label, it in terms.items()
    )


def _usual_prize(moment: Moment, label: str) -> float:
    """For a bet that cannot win on these cards, which the preview must not give away."""
    bets = (bet for deal in moment.course.fresh_prospects() for bet in deal.choices if bet.label == label)
    return max((Terms.of(bet).pays for bet in bets), default=0.0)
