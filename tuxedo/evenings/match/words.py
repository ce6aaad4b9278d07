"""The phrases for a match that the window and text mode share."""

from collections.abc import Iterable, Mapping, Sequence

from tuxedo.client.announcements import stake_in_words
from tuxedo.evenings.company import Regular
from tuxedo.evenings.evening import Evening
from tuxedo.evenings.match.favours import FAVOURS, LOW_LIMIT, Held, in_order
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.match.rivals import rivals
from tuxedo.evenings.plays import LeadRow
from tuxedo.kit import Capital, Card, Message, listed, money, sentences
from tuxedo.kit.events import Said

_STAND_OFF = "A stand-off"


def lead(cents: int) -> str:
    return f"{money(abs(cents))} {'ahead' if cents > 0 else 'behind'}" if cents else "level"


def terms(match: Evening) -> str:
    return f"{match.rounds} rounds of {listed(dict.fromkeys(course.name for course in match.courses), 'and')}"


def last_bet(match: Evening) -> str:
    return f"you bet {'first' if match.rounds % 2 else 'second'} in the last round"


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
            told = f"{listed(labels, 'and')} {verb}{'s' * (not labels[1:])}"
            # Else it would be taken to mean that the other spot wins.
            returned = [label for label in gains if label not in labels and sign < 0]
            return f"{told}, {listed(returned, 'and')} returned" if returned else told
    return _STAND_OFF


def as_a_clause(ending: str) -> str:
    """An ending, to follow `if`."""
    clauses = {_STAND_OFF: "the bets come back", "Both win": "both win", "Both lose": "both lose"}
    return clauses.get(ending, ending)


def held_already(held: Held, offered: Iterable[str]) -> str:
    """Why fewer favours are on offer than the draw showed. Empty if none is missing."""
    if both := held.intersection(offered):
        return f"You cannot hold two alike, so that leaves out {favours(both)}."
    return ""


def favours_worth(worths: Sequence[tuple[str, float]]) -> str:
    """What a review says of the favours held, by their names. It is true whether or not they were spent."""
    if not worths:
        return ""
    (first, its_worth), *rest = worths
    added = [f"{first} added {100 * its_worth:.1f} points to your chance"]
    added += [f"{name} {100 * worth:.1f}" for name, worth in rest]
    return f"At the start, holding {listed(added, 'and')}."


def peeked(card: Card) -> str:
    return f"The next card is the {card.said}"


def rivals_bet(now: MatchMoment, when: str = "") -> str:
    """Once it is down. `when` goes before the verb."""
    assert now.rival_bet
    verb = "is held to" if LOW_LIMIT in now.spent else "bets"
    return Message("{} {} {}", _rolling(now), when + verb, stake_in_words(now.rival_bet, now.options))


def rivals_answer(now: MatchMoment) -> Said:
    """For a bet that follows the player's."""
    assert now.rival_bet
    return Said(Message("{} answers", _rolling(now)), stake_in_words(now.rival_bet, now.options) + ".")


def _rolling(now: MatchMoment) -> str:
    roll = f" rolls a {now.rival_roll} and" * bool(now.rival_roll)
    return Message("{}{}", Capital(rivals()[now.match.rival].title), roll)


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
    leads = made, lead(row.with_bet_made), better, lead(row.with_better_bet)
    return Message("{}: {} leaves you {}, and {} leaves you {}.", row.ending, *leads)
