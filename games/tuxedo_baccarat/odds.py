"""What baccarat's bets are worth and how they may come out, with the choice on 5. Every figure is exact."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from tuxedo.kit import Card, Choice, HouseRules, Move, Odds, Outcome, View, Worth, money
from tuxedo_baccarat import outcomes
from tuxedo_baccarat.outcomes import Ways
from tuxedo_baccarat.rules import OPTION, State, by_value
from tuxedo_baccarat.variants import SIDE_SPOTS, Variant, variant_at

_VERBS = {True: "hit", False: "stand"}
_FIVES = [pair for pair in combinations(range(10), 2) if sum(pair) % 10 == OPTION]
_LIMITS = {spot.name: spot.limit for spot in SIDE_SPOTS}


def odds(view: View[HouseRules, State]) -> Odds:
    if view.state.asking:
        return _odds_on_five(view)
    variant = variant_at(view.table.id, view.rules)
    labels = {spot.name: spot.label for spot in variant.spots}
    bets = [
        _worth(spot, f"{labels[spot]}, {_VERBS[hit]} on 5", ways, five=_VERBS[hit])
        if variant.option
        else _worth(spot, labels[spot], ways)
        for (spot, hit), ways in outcomes.before_the_deal(variant, view.counts()).items()
    ]
    return Odds(tuple(bets))


def _odds_on_five(view: View[HouseRules, State]) -> Odds:
    stake, ways = view.stakes[0], _ways_on_five(view)
    hit, stand = (_worth(stake.spot, verb.title(), ways[hits], five=verb) for hits, verb in _VERBS.items())
    best, other = (hit, stand) if hit.expected > stand.expected else (stand, hit)
    cents = round(stake.cents * (best.expected - other.expected))
    if best.expected == other.expected:
        advice = "Hit or stand: it makes no difference to this bet."
    else:
        amount = money(cents, exact=True) if cents else "less than a cent"
        advice = f"{best.label}: it saves {amount} on this bet."
    return Odds((hit, stand), advice, Move(_VERBS[best is hit]))


def _ways_on_five(view: View[HouseRules, State]) -> dict[bool, Ways]:
    variant = variant_at(view.table.id, view.rules)
    hands = {hand: view.cards(hand) for hand in variant.hands}
    return outcomes.on_five(variant, view.stakes[0].spot, hands, view.state.asking, by_value(view.counts()))


def _worth(spot: str, label: str, ways: Ways, **given: str) -> Worth:
    return Worth.of(spot, label, [(gain / 100, count) for gain, count in ways.items()], **given)


def prospects(view: View[HouseRules, State]) -> tuple[Outcome, ...]:
    if view.state.asking:
        return (Outcome(1.0, choices=_hit_or_stand(_ways_on_five(view))),)
    variant, counts = variant_at(view.table.id, view.rules), by_value(view.counts())
    deals = outcomes.before_the_deal(variant, view.counts())
    bets = [
        Choice(spot.label, _bet(variant, spot.name, deals, counts), spot.name, limit=_LIMITS.get(spot.name))
        for spot in variant.spots
    ]
    return (Outcome(1.0, choices=tuple(bets)),)


def _bet(
    variant: Variant, spot: str, deals: Mapping[tuple[str, bool], Ways], counts: Sequence[int]
) -> tuple[Outcome, ...]:
    if not variant.option:
        return _shares(deals[spot, True])
    if len(variant.hands) > 1:
        # Two hands can show a 5 in too many ways to count quickly, so one rule is chosen for all of them.
        return (Outcome(1.0, choices=_hit_or_stand({hit: deals[spot, hit] for hit in (True, False)})),)

    (hand,) = variant.hands
    others, fives = dict(deals[spot, True]), []
    total = sum(others.values())
    for pair in _FIVES:
        if not (orders := 2 * counts[pair[0]] * counts[pair[1]]):
            continue
        left = [count - (value in pair) for value, count in enumerate(counts)]
        ways = outcomes.on_five(variant, spot, {hand: [Card(value or 10, "S") for value in pair]}, hand, left)
        if asked := orders * sum(ways[True].values()):
            fives.append(Outcome(asked / total, choices=_hit_or_stand(ways)))
            others = {gain: count - orders * ways[True][gain] for gain, count in others.items()}
    return (*_shares(others, total), *fives)


def _hit_or_stand(ways: Mapping[bool, Ways]) -> tuple[Choice, ...]:
    return Choice("Hit", _shares(ways[True]), verb="hit"), Choice("Stand", _shares(ways[False]), verb="stand")


def _shares(ways: Ways, total: float = 0) -> tuple[Outcome, ...]:
    total = total or sum(ways.values())
    return tuple(Outcome(count / total, gain / 100) for gain, count in ways.items())
