"""The phrases for a match that the window and text mode share."""

from collections.abc import Iterable

from tuxedo.evenings.company import Regular
from tuxedo.evenings.evening import Evening
from tuxedo.evenings.match.favours import FAVOURS, in_order
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.plays import LeadRow
from tuxedo.kit import Capital, Message, listed, money


def lead(cents: int) -> str:
    return f"{money(abs(cents))} {'ahead' if cents > 0 else 'behind'}" if cents else "level"


def terms(match: Evening) -> str:
    return f"{match.rounds} rounds of {listed(dict.fromkeys(course.name for course in match.courses), 'and')}"


def last_bet(match: Evening) -> str:
    return "your rival bets last" if match.rounds % 2 else "you bet last"


def favours(names: Iterable[str], last: str = "and") -> str:
    return listed([FAVOURS[name].name for name in in_order(names)], last)


def rivals_gain(now: MatchMoment, rival: Regular) -> int:
    """In the round whose result is showing, whether or not it stands yet."""
    return now.rival_purse - now.before_the_deal.rival_purse if now.before_the_deal else rival.last_gain


def rivals_result(now: MatchMoment, rival: Regular) -> str:
    gain = rivals_gain(now, rival)
    return (
        Message("{} {} {}.", Capital(rival.title), "wins" if gain > 0 else "loses", money(abs(gain)))
        if gain
        else ""
    )


def lead_row(row: LeadRow, made: str, better: str) -> str:
    """A row of the table of who leads, as a sentence."""
    leads = lead(row.with_bet_made), made, lead(row.with_better_bet), better
    return Message("{}: {} with {}, and {} with {}.", row.ending, *leads)
