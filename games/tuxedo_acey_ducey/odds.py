"""What a bet between two cards is worth: the share of the unseen cards that lie in the gap."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from tuxedo.kit import Choice, HouseRules, Move, Odds, Opening, Outcome, Payout, View, Worth
from tuxedo_acey_ducey.rules import RESHUFFLE_AT, WIDEST, State, gap

FRESH = (4,) * 13
_THIN = 13
"""Up to so many cards, every run of pairs with no room is followed. In a thicker deck they change little."""


def winners(view: View[HouseRules, State]) -> tuple[int, int]:
    """How many unseen cards lie between the pair, and how many are unseen."""
    counts = view.counts()
    return sum(counts[rank - 1] for rank in gap(view.cards("pair"))), sum(counts)


def odds(view: View[HouseRules, State]) -> Odds:
    if not view.state.waiting:
        return Odds(_by_gap(view.counts()), "Deal the pair: it is free, and only a wide gap is worth a bet.")
    inside, unseen = winners(view)
    good = 2 * inside > unseen
    advice = f"{'Bet' if good else 'Pass'}: {inside} of the {unseen} unseen cards lie between."
    return Odds((_worth("Between", inside / unseen),), advice, bet_or_pass(view, good))


def bet_or_pass(view: View[HouseRules, State], good: bool) -> Move:
    """The next move for a pair that is `good` enough to bet on, or is not."""
    return Move("pass") if not good else Move("deal") if view.own_stakes else Move.bet("between")


def prospects(view: View[HouseRules, State]) -> tuple[Outcome, ...]:
    if view.state.waiting:
        inside, unseen = winners(view)
        return (Outcome(1.0, choices=bet(inside / unseen)),)
    return tuple(Outcome(share, choices=bet(win)) for win, share in next_pair(view.counts()).items())


def match_odds(view: View[HouseRules, State]) -> list[Opening]:
    """From a fresh deck, all pairs with as many ranks between them play alike."""
    if view.state.waiting:
        return [Opening(1.0, _payouts(gap(view.cards("pair"))))]
    pairs = pairs_with_room(FRESH)
    return [
        Opening(ways / pairs.total(), _payouts(range(2, 2 + inside // 4))) for inside, ways in pairs.items()
    ]


def _payouts(between: range) -> tuple[Payout, ...]:
    wins, others = 4 * len(between) / 50, tuple(rank for rank in range(1, 14) if rank not in between)
    return Payout(wins, {"between": 1}, tuple(between)), Payout(1 - wins, {"between": -1}, others)


@lru_cache(maxsize=4096)
def next_pair(counts: tuple[int, ...], thin: int = _THIN) -> dict[float, float]:
    """How often the next pair with room has each chance of winning, given the cards left of each rank."""
    left, pairs = sum(counts), pairs_with_room(counts)
    if left <= RESHUFFLE_AT:
        return next_pair(FRESH)
    ways: dict[float, float] = defaultdict(float, {inside / (left - 2): n for inside, n in pairs.items()})
    if left <= thin:
        ranks = [rank for rank, count in enumerate(counts) for _ in range(count)]
        for no_room in (pair for pair in combinations(ranks, 2) if pair[1] - pair[0] <= 1):
            rest = tuple(count - no_room.count(rank) for rank, count in enumerate(counts))
            for win, share in next_pair(rest, thin).items():
                ways[win] += share
    total = sum(ways.values())
    return {win: count / total for win, count in ways.items()}


def pairs_with_room(counts: Sequence[int]) -> Counter[int]:
    """The ways to deal a pair with room, by how many cards then lie between."""
    pairs: Counter[int] = Counter()
    for low, high in combinations(range(len(counts)), 2):
        if high - low > 1:
            pairs[sum(counts[low + 1 : high])] += counts[low] * counts[high]
    return +pairs


def bet(win: float) -> tuple[Choice, ...]:
    return (Choice("Between", (Outcome(win, 1), Outcome(1 - win, -1)), "between"),)


def _worth(label: str, win: float, **given: str) -> Worth:
    return Worth.of("between", label, [(1, win), (-1, 1 - win)], **given)


def _by_gap(counts: Sequence[int]) -> tuple[Worth, ...]:
    """Before the pair shows: each width of gap, averaged over the pairs that could make it."""
    bets = []
    for width in range(WIDEST, 0, -1):
        ways = {low: counts[low] * counts[low + width + 1] for low in range(12 - width)}
        if pairs := sum(ways.values()):
            inside = sum(count * sum(counts[low + 1 : low + width + 1]) for low, count in ways.items())
            bets.append(_worth(f"Gap of {width}", inside / (pairs * (sum(counts) - 2)), gap=str(width)))
    return tuple(bets)
