"""What a bet between two cards is worth: the share of the unseen cards that lie in the gap."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import sqrt

from tuxedo.kit import Choice, HouseRules, Move, Odds, Outcome, View, Worth
from tuxedo_acey_ducey.rules import WIDEST, State, gap


def winners(view: View[HouseRules, State]) -> tuple[int, int]:
    """How many unseen cards lie between the pair, and how many are unseen."""
    counts = view.counts()
    return sum(counts[rank - 1] for rank in gap(view.cards("pair"))), sum(counts)


def odds(view: View[HouseRules, State]) -> Odds:
    if not view.state.waiting:
        return Odds(_by_gap(view.counts()), "Deal the pair: it is free, and only a wide gap is worth a bet.")
    inside, unseen = winners(view)
    verdict = "Bet" if 2 * inside > unseen else "Pass"
    move = Move("pass") if verdict == "Pass" else Move("deal") if view.stakes else Move.bet("between")
    advice = f"{verdict}: {inside} of the {unseen} unseen cards lie between."
    return Odds((_worth("Between", inside / unseen),), advice, move)


def prospects(view: View[HouseRules, State]) -> tuple[Outcome, ...]:
    """A pair with no room is taken to be dealt again from the same cards."""
    if view.state.waiting:
        return (Outcome(1.0, choices=_bet(*winners(view))),)
    counts = view.counts()
    if not _pairs(counts):
        counts = (4,) * len(counts)  # These cards will run out with no room found, and a new deck follow.
    pairs = _pairs(counts)
    return tuple(
        Outcome(ways / pairs.total(), choices=_bet(inside, sum(counts) - 2)) for inside, ways in pairs.items()
    )


def _pairs(counts: Sequence[int]) -> Counter[int]:
    """The ways to deal a pair with room, by how many cards then lie between."""
    pairs: Counter[int] = Counter()
    for low, high in combinations(range(len(counts)), 2):
        if high - low > 1:
            pairs[sum(counts[low + 1 : high])] += counts[low] * counts[high]
    return +pairs


def _bet(inside: int, unseen: int) -> tuple[Choice, ...]:
    return (Choice("Between", (Outcome(inside / unseen, 1), Outcome(1 - inside / unseen, -1)), "between"),)


def _worth(label: str, win: float, given: tuple[tuple[str, str], ...] = ()) -> Worth:
    return Worth(
        "between", label, 2 * win - 1, win, 1 - win, given=given, deviation=2 * sqrt(win * (1 - win))
    )


def _by_gap(counts: Sequence[int]) -> tuple[Worth, ...]:
    """Before the pair shows: each width of gap, averaged over the pairs that could make it."""
    bets = []
    for width in range(WIDEST, 0, -1):
        ways = {low: counts[low] * counts[low + width + 1] for low in range(12 - width)}
        if pairs := sum(ways.values()):
            inside = sum(count * sum(counts[low + 1 : low + width + 1]) for low, count in ways.items())
            bets.append(
                _worth(f"Gap of {width}", inside / (pairs * (sum(counts) - 2)), (("gap", str(width)),))
            )
    return tuple(bets)
