"""The favours, each of which bends one round of a match, once."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from tuxedo.kit import Refusal, listed

LAST_WORD, HIGH_LIMIT, LOW_LIMIT, PEEK = "last-word", "high-limit", "low-limit", "peek"
MISDEAL, QUICK_HAND = "misdeal", "quick-hand"
CAUGHT_ONE_IN = 3
MOST_HELD = 3
Held = frozenset[str]


class Favour(NamedTuple):
    name: str
    keys: str
    """The first of these that the table does not use spends it."""
    effect: str
    advice: str
    """What a review says of when it pays."""


FAVOURS = {
    LAST_WORD: Favour(
        "Last word",
        "WJ",
        "In a round where you would bet first, bet second.",
        "The last word pays against a rival whose bet would depend on yours, or on a die.",
    ),
    HIGH_LIMIT: Favour(
        "High limit",
        "HG",
        "Your limit is doubled for one round.",
        "A high limit pays when no stake within the limit could put you far enough ahead.",
    ),
    LOW_LIMIT: Favour(
        "Low limit",
        "OF",
        "Your rival's bet is cut to one chip for one round.",
        "A low limit pays when a win at your rival's full stake would hurt you more than a loss would help.",
    ),
    PEEK: Favour(
        "Peek",
        "KY",
        "See the next card before you bet.",
        "A peek pays when the card could change your bet, and most where one card decides the round.",
    ),
    MISDEAL: Favour(
        "Misdeal",
        "MV",
        "Having seen the result, have the round dealt again with the same bets.",
        "A misdeal pays after a result that has cut your chance, unless a worse one is likely to come.",
    ),
    QUICK_HAND: Favour(
        "Quick hand",
        "QX",
        "After a result, slide your bet to another spot. One time in three you are seen and lose the match.",
        "A quick hand can lose the match, so it pays only if the slide raises your chance by over half.",
    ),
}


class Pick(NamedTuple):
    """One way to answer the offer before a Cup's match. Either name may be empty."""

    taken: str
    given_up: str

    @property
    def text(self) -> str:
        """What follows `take`: `peek`, `peek for last-word` or `none`."""
        return " for ".join(filter(None, self)) or "none"

    @property
    def words(self) -> str:
        return "take " + (" for ".join(FAVOURS[name].name for name in self if name) or "none")

    def applied_to(self, held: Held) -> Held:
        return (held - {self.given_up}) | ({self.taken} - {""})


def in_order(favours: Iterable[str]) -> list[str]:
    return sorted(favours, key=list(FAVOURS).index)


def picks(held: Held, offered: Iterable[str]) -> list[Pick]:
    """A favour is held only once, and one who holds the most must give one up, or else take none."""
    new = [name for name in offered if name not in held]
    if len(held) < MOST_HELD and new:
        return [Pick(name, "") for name in new]
    return [Pick("", ""), *(Pick(name, old) for name in new for old in in_order(held))]


def pick_named(text: str, held: Held, offered: Iterable[str]) -> Pick:
    """Spaces will do for hyphens."""
    allowed = picks(held, offered)
    for pick in allowed:
        if pick.text.replace("-", " ") == " ".join(text.lower().replace("-", " ").split()):
            return pick
    if allowed[-1].given_up:
        swap = f"take {allowed[-1].text}"
        raise Refusal(
            f"You hold {MOST_HELD} favours, so give one up for the new one, as in: {swap}. Or: take none."
        )
    raise Refusal(f"Say which to take: {listed(pick.text for pick in allowed)}.")


def what_may_be_left(hands: Iterable[Held]) -> Iterator[Held]:
    """Every set that spending can leave of these, with repeats."""
    for held in hands:
        yield from (frozenset(left) for size in range(len(held) + 1) for left in combinations(held, size))
