"""What baccarat's bets are worth, and the choice on 5. Every figure is exact."""

from math import sqrt

from tuxedo.kit import HouseRules, Move, Odds, View, Worth, money
from tuxedo_baccarat import outcomes
from tuxedo_baccarat.rules import State, by_value
from tuxedo_baccarat.variants import variant_at

_VERBS = {True: "hit", False: "stand"}


def odds(view: View[HouseRules, State]) -> Odds:
    return _on_five(view) if view.state.asking else _before_the_deal(view)


def _before_the_deal(view: View[HouseRules, State]) -> Odds:
    variant = variant_at(view.table.id, view.rules)
    labels = {spot.name: spot.label for spot in variant.spots}
    return Odds(
        tuple(
            _worth(spot, f"{labels[spot]}, {_VERBS[hit]} on 5", ways, _VERBS[hit])
            if variant.option
            else _worth(spot, labels[spot], ways)
            for (spot, hit), ways in outcomes.before_the_deal(variant, view.counts()).items()
        )
    )


def _on_five(view: View[HouseRules, State]) -> Odds:
    variant, stake = variant_at(view.table.id, view.rules), view.stakes[0]
    hands = {hand: view.cards(hand) for hand in variant.hands}
    ways = outcomes.on_five(variant, stake.spot, hands, view.state.asking, by_value(view.counts()))
    hit, stand = (_worth(stake.spot, verb.title(), ways[hits], verb) for hits, verb in _VERBS.items())
    best, other = (hit, stand) if hit.expected > stand.expected else (stand, hit)
    cents = round(stake.cents * (best.expected - other.expected))
    if best.expected == other.expected:
        advice = "Hit or stand: it makes no difference to this bet."
    else:
        amount = money(cents, exact=True) if cents else "less than a cent"
        advice = f"{best.label}: it saves {amount} on this bet."
    return Odds((hit, stand), advice, Move(_VERBS[best is hit]))


def _worth(spot: str, label: str, ways: outcomes.Ways, five: str = "") -> Worth:
    deals = sum(ways.values())
    expected = sum(gain * count for gain, count in ways.items()) / (100 * deals)
    return Worth(
        spot,
        label,
        expected,
        sum(count for gain, count in ways.items() if gain > 0) / deals,
        sum(count for gain, count in ways.items() if gain < 0) / deals,
        given=(("five", five),) if five else (),
        deviation=sqrt(sum((gain / 100 - expected) ** 2 * count for gain, count in ways.items()) / deals),
    )
