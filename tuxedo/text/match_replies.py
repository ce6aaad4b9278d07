"""A match and the Cup, in plain lines and in JSON."""

from collections.abc import Sequence
from typing import Any

from tuxedo.engine.figures import likelihood
from tuxedo.evenings import judging
from tuxedo.evenings.attempt import Attempt
from tuxedo.evenings.company import Regular
from tuxedo.evenings.cup.cups import Standing
from tuxedo.evenings.cup.draw import GRADES, ROUNDS, grade_in_words, spelt
from tuxedo.evenings.evening import Course, Evening
from tuxedo.evenings.match import words
from tuxedo.evenings.match.favours import FAVOURS, MOST_HELD, Pick, in_order, picks
from tuxedo.evenings.match.policy import TAKE, why_useless
from tuxedo.evenings.policy import END
from tuxedo.kit import Capital, Message, Offer, joined, listed, money, sentences
from tuxedo.text.evening_replies import courses, quotation
from tuxedo.text.plain.offers import placeholder
from tuxedo.text.replies import bets_down

_RISK = "One quick hand in three is seen, and loses the match"


def invitation(attempt: Attempt) -> list[str]:
    it, now, (rival,) = attempt.evening, attempt.match_moment, attempt.regulars
    return [
        f"{it.name}, against {rival.title}: {courses(it.courses)}.",
        f"You begin with {money(it.purse)}, and {rival.title} with {money(now.match.rival_purse)}.",
        *terms(attempt),
        *[remark(rival)] * bool(rival.line and not now.over),
        *filter(None, [attempt.unscored]),
    ]


def terms(attempt: Attempt) -> list[str]:
    it, (rival,) = attempt.evening, attempt.regulars
    return [
        f"End with more money and you win. If you end level, {rival.title} wins.",
        f"Each round you both bet {money(it.chip)} to {money(it.limit)}, in chips of {money(it.chip)}. "
        "You take turns to bet first, beginning with you, and whoever is second sees the first bet.",
        habit(rival),
    ]


def offer(attempt: Attempt) -> list[str]:
    """The favours to take one of; empty once that is done."""
    now = attempt.match_moment
    if now.stage != "picking":
        return []
    lines = [f"{name}: {_effect(name, now.course)}" for name in now.match.offered if name not in now.favours]
    full = f" With {MOST_HELD}, you give one up to take another." * (len(now.favours) == MOST_HELD)
    held = [f"You hold {words.favours(now.favours)}.{full}"] * bool(now.favours)
    heading = "On offer:" if lines else "You hold all that is on offer."
    return [*held, heading, *lines, *filter(None, [words.held_already(now.favours, now.match.offered)])]


def favours_in_hand(attempt: Attempt) -> list[str]:
    now = attempt.match_moment
    return [f"You hold {name}: {_effect(name, now.course)}" for name in in_order(now.favours)]


def _effect(favour: str, course: Course) -> str:
    useless = why_useless(favour, course)
    return f"{FAVOURS[favour].effect} But {useless}" if useless else FAVOURS[favour].effect


def habit(rival: Regular) -> str:
    return Message("{} habit: {}", Capital(f"{rival.title}'s"), rival.habit)


def remark(rival: Regular) -> str:
    return quotation(rival.line, rival.title)


def standing(attempt: Attempt) -> str:
    now, title = attempt.match_moment, attempt.regulars[0].title
    purses = f"You {money(now.purse)}, {title} {money(now.rival_purse)}"
    if now.over:
        return sentences(purses, f"You {'win' if now.won else 'lose'} the match")
    this_match, cup = judging.chances_in_match(now)
    chance = f"Chance {likelihood(this_match)}" + (
        "" if cup is None else f" for this match, and {likelihood(cup)} for the Cup"
    )
    peeked = words.peeked(now.peeked) if now.peeked and now.betting else ""
    where = f"Round {now.round + 1} of {now.evening.rounds}"
    return sentences(where, f"{purses}: {words.lead(now.lead)}", chance, peeked, bets_down(attempt.snapshot))


def question(attempt: Attempt) -> list[str]:
    """It gives the form of each move and no example, since an example would be taken for advice."""
    now, snapshot = attempt.match_moment, attempt.snapshot
    if not snapshot.options.prompt:
        return []
    forms: list[str] = [_form(offer) for offer in snapshot.open_offers()]
    if now.stage == "picking":
        forms = _ways_to_take(picks(now.favours, now.match.offered))
    elif (spots := snapshot.open_spots()) and not snapshot.stakes:
        bets = [Message("bet {} {}", spot.name, placeholder("amount")) for spot in spots]
        forms = [*bets, *forms]
    risks = [_RISK] * bool(now.slides and not now.over)
    # An offer to end takes the place of the rival's bet, which one who plays on must still know.
    unsaid = words.rivals_bet(now) if END in forms and now.rival_bet else ""
    return [sentences(unsaid, snapshot.options.prompt, Message("You may type {}", listed(forms)), *risks)]


def _ways_to_take(allowed: Sequence[Pick]) -> list[str]:
    if allowed[-1].given_up:
        return [Message("{} {} for {}", TAKE, placeholder("new"), placeholder("old")), f"{TAKE} none"]
    return [f"{TAKE} {pick.text}" for pick in allowed]


def _form(offer: Offer) -> str:
    return joined([offer.verb, *(placeholder(blank.name) for blank in offer.blanks)], " ")


def draw(cup: Standing, matches: Sequence[Evening]) -> list[str]:
    lines = [
        "The Cup "
        + spelt(cup.code)
        + f", at grade {cup.grade} of {GRADES}. {grade_in_words(cup.grade)} One loss ends it."
    ]
    return [*lines, *(f"{at + 1}. {words.in_the_draw(it, cup.has_won(at))}" for at, it in enumerate(matches))]


def state_as_json(attempt: Attempt) -> dict[str, Any]:
    now = attempt.match_moment
    bet = now.rival_bet and {"spot": now.rival_bet.spot, "cents": now.rival_bet.cents}
    return {
        "target_cents": None,
        "rival": now.match.rival,
        "rival_cents": now.rival_purse,
        "rival_bet": bet,
        "favours": in_order(now.favours),
        "peeked": now.peeked and str(now.peeked),
        "match_chance": judging.chances_in_match(now)[0],
    }


def cup_as_json(cup: Standing, attempt: Attempt) -> dict[str, Any]:
    now = attempt.match_moment
    matches = [
        {"rival": it.match.rival, "table": it.tables[0], "rounds": it.rounds, "offered": it.match.offered}
        for it in now.match.draw
        if it.match
    ]
    return {
        "code": cup.code,
        "grade": cup.grade,
        "match": min(now.match.number + 1, len(ROUNDS)),
        "matches": matches,
        "chance": judging.chance(now),
        "over": cup.over,
        "lifted": cup.lifted,
    }
