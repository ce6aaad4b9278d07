"""The phrases for a match that the window and text mode share."""

from collections.abc import Iterable, Mapping

from tuxedo.evenings.company import Regular
from tuxedo.evenings.evening import Evening
from tuxedo.evenings.match.favours import FAVOURS, in_order
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.match.rivals import rivals
from tuxedo.evenings.plays import LeadRow
from tuxedo.kit import Capital, Message, listed, money, sentences


def lead(cents: int) -> str:
    return f"{money(abs(cents))} {'ahead' if cents > 0 else 'behind'}" if cents else "level"


def terms(match: Evening) -> str:
    return f"{match.rounds} rounds of {listed(dict.fromkeys(course.name for course in match.courses), 'and')}"


def last_bet(match: Evening) -> str:
    return "your rival bets last" if match.rounds % 2 else "you bet last"


def head_start(match: Evening) -> str:
    """Empty unless the rival has one."""
    ahead = match.match.rival_purse - match.purse if match.match else 0
    return f"Starts {money(ahead)} ahead" * (ahead > 0)


def in_the_draw(match: Evening, won: bool | None) -> str:
    """One of a Cup's matches, with its result if it has one."""
    assert match.match
    news = {None: f"On offer: {favours(match.match.offered, 'or')}", True: "Won", False: "Lost"}[won]
    ahead = head_start(match) and f", who {head_start(match).lower()}"
    against = f"Against {rivals()[match.match.rival].title}{ahead}"
    return sentences(f"{against}: {terms(match)}, and {last_bet(match)}", news)


def favours(names: Iterable[str], last: str = "and") -> str:
    return listed([FAVOURS[name].name for name in in_order(names)], last)


def ending(gains: Mapping[str, float]) -> str:
    """A way for a round to end, given what it does to some spots, by their labels."""
    for verb, sign in (("win", 1), ("lose", -1)):
        if labels := [label for label, gain in gains.items() if gain * sign > 0]:
            if labels[1:] and len(labels) == len(gains):
                return f"{'All' if labels[2:] else 'Both'} {verb}"
            only = "Only " * (sign < 0 and len(labels) < len(gains))
            return f"{only}{listed(labels, 'and')} {verb}{'s' * (not labels[1:])}"
    return "A stand-off"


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
