"""What faro's bets are worth. Every figure is exact, the side bets' too."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations, product
from math import prod
from typing import Any

from tuxedo.kit import Card, Choice, Odds, Outcome, Stake, View, Worth
from tuxedo_faro import call, layout, rules
from tuxedo_faro.house_rules import FaroRules
from tuxedo_faro.layout import CALL, EVERY_COVER, EVERY_SIDE

Outcomes = dict[int, float]
"""The chance of each gain, in cents per dollar."""


def odds(view: View[Any, Any]) -> Odds:
    """Each bet left until it is decided. A copper swaps two equal chances, so it changes no figure."""
    unseen, three = list(view.unseen()), call.last_three(view.seen)
    bets = [
        _worth(spot.name, spot.label, _outcomes(spot.name, unseen, view.rules, rules.TURNS))
        for spot in layout.spots(view.rules, view.counts())
        if not spot.closed
    ]
    for pick in call.possible(three, view.rules):
        bets.append(_worth(CALL, "Call " + pick, _call_outcomes(pick, three, view.rules), call=pick))
    return Odds(tuple(bets))


def expected_this_turn(view: View[Any, Any]) -> float:
    unseen = list(view.unseen()) if view.own_stakes else []

    def outcomes(stake: Stake) -> Outcomes:
        if stake.spot == CALL:
            return _call_outcomes(stake.pick, call.last_three(view.seen), view.rules)
        return _outcomes(stake.spot, unseen, view.rules, turns=1)

    return sum(stake.cents * _mean(outcomes(stake)) for stake in view.own_stakes)


def bets_for_one_turn(
    unseen: list[Card], house: FaroRules, only: Sequence[str] | None = None
) -> tuple[Choice, ...]:
    """Every bet that is open with these cards left, or those on `only` some spots."""
    counts, bets = Counter(card.rank for card in unseen), []
    for spot in layout.spots(house, [counts[rank] for rank in range(1, 14)]):
        if not spot.closed and (only is None or spot.name in only):
            outcomes = _for_one_turn(_outcomes(spot.name, unseen, house, turns=1))
            limit = spot.limit if spot.limit < call.SPOT.limit else None
            bets += [
                Choice(label, outcomes, spot.name, copper, limit=limit)
                for label, copper in ((spot.label, False), (spot.copper, True))
            ]
    three = tuple(sorted(unseen)) if len(unseen) == 3 and (only is None or CALL in only) else ()
    for pick in call.possible(three, house):
        outcomes = _for_one_turn(_call_outcomes(pick, three, house))
        bets.append(Choice("the call " + pick, outcomes, CALL, pick=pick, verb=CALL, limit=call.SPOT.limit))
    return tuple(bets)


def _for_one_turn(outcomes: Outcomes) -> tuple[Outcome, ...]:
    decided = [Outcome(chance, gain / 100) for gain, chance in outcomes.items() if gain and chance]
    return (*decided, Outcome(max(1 - sum(outcome.chance for outcome in decided), 0.0)))


def _worth(spot: str, label: str, outcomes: Outcomes, **given: str) -> Worth:
    return Worth.of(spot, label, [(gain / 100, chance) for gain, chance in outcomes.items()], **given)


def _mean(outcomes: Outcomes) -> float:
    # Rounding far below any real figure lets a fair bet come out as exactly 0.
    return round(sum(gain * chance for gain, chance in outcomes.items()) / 100, 14) + 0.0


def _outcomes(spot: str, unseen: list[Card], house: FaroRules, turns: int) -> Outcomes:
    """What may become of a bet in the next turn, or in all that are left."""
    follow = _follow_side_bet if spot in EVERY_SIDE else _follow_rank_bet
    outcomes, rides = follow(spot, unseen, house, min(turns, len(unseen) // 2))
    if turns >= len(unseen) // 2:
        hock = rules.hock_per_dollar(house)
        outcomes[hock] = outcomes.get(hock, 0.0) + rides
    return outcomes


def _follow_rank_bet(spot: str, unseen: list[Card], house: FaroRules, turns: int) -> tuple[Outcomes, float]:
    """While a bet rides its own cards all stay in the deck, and only the others dwindle."""
    cover = EVERY_COVER[spot]
    covered = [card for card in unseen if card.rank in cover]
    if not covered:
        return {-100: 1.0}, 0.0
    other = next(Card(rank, "S") for rank in range(1, 14) if rank not in cover)
    both: Counter[int | None] = Counter()
    for (a, many), (b, more) in product(Counter(card.rank for card in covered).items(), repeat=2):
        both[rules.per_dollar(spot, False, Card(a, "S"), Card(b, "H"), house)] += many * (more - (a == b))
    alone = [rules.per_dollar(spot, False, a, b, house) for a, b in permutations((covered[0], other), 2)]
    outcomes, rides = _ride(tuple(both.items()), tuple(alone), len(covered), len(unseen), turns)
    return dict(outcomes), rides


@lru_cache(maxsize=1024)
def _ride(
    both: tuple[tuple[int | None, int], ...], alone: tuple[int | None, ...], own: int, size: int, turns: int
) -> tuple[Outcomes, float]:
    """From the gains when two of a bet's `own` cards come in a turn, or one. Most spots share these."""
    outcomes: Outcomes = {}
    rides = 1.0
    for _ in range(turns):
        others, orders = size - own, size * (size - 1)
        for gain, ways in [*both, *((gain, own * others) for gain in alone)]:
            assert gain is not None
            outcomes[gain] = outcomes.get(gain, 0.0) + rides * ways / orders
        rides *= others * (others - 1) / orders
        size -= 2
        if not rides:
            break
    return outcomes, rides


def _follow_side_bet(spot: str, unseen: list[Card], house: FaroRules, turns: int) -> tuple[Outcomes, float]:
    """Either order of a turn is as likely, so all that matters is the chance of never being decided."""
    classes = Counter(map(EVERY_SIDE[spot], unseen)).values()
    size = len(unseen)
    if turns < size // 2:
        rides = sum(count * (count - 1) for count in classes) / (size * (size - 1))
    elif sum(count % 2 for count in classes) == 1:
        rides = prod(map(_pairings, classes)) / _pairings(size)
    else:
        rides = 0.0
    return {100: (1 - rides) / 2, -100: (1 - rides) / 2}, rides


def _pairings(cards: int) -> int:
    """The ways to pair off so many cards, an odd one being left over."""
    return prod(range(1, cards + 1, 2))


def _call_outcomes(pick: str, three: tuple[Card, ...], house: FaroRules) -> Outcomes:
    gains = Counter(call.per_dollar(pick, a, b, three, house) for a, b in permutations(three, 2))
    return {gain: ways / gains.total() for gain, ways in gains.items()}
