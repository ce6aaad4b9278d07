"""A baccarat table as a guest's phone shows it."""

from collections import Counter

from tuxedo.kit import Area, Hand, HouseRules, Layout, View
from tuxedo_baccarat import roads
from tuxedo_baccarat.rules import State, value
from tuxedo_baccarat.variants import SIDE_SPOTS, Pays, Variant, variant_at

_LATEST = 14


def hand(pile: str, label: str) -> Hand:
    return Hand(pile, label, tuple(map(value, range(1, 14))), wraps_at=10)


def layout(view: View[HouseRules, State]) -> Layout:
    variant = variant_at(view.table.id, view.rules)
    prices = {spot: _price(variant.pays(spot.name)) for spot in variant.spots}
    sides = {spot.name: price for spot, price in prices.items() if spot in SIDE_SPOTS}
    main = {spot.name: price for spot, price in prices.items() if spot not in SIDE_SPOTS}
    piles = (*variant.hands[:1], variant.house, *variant.hands[1:])
    return Layout(
        tuple(hand(pile, pile.title()) for pile in piles),
        (*Area.row(main, 2.8, 3.8 if sides else 5), *Area.row(sides, 0, 2.8)),
        notes=(*_results(view.state, variant), *([] if variant.option else roads.news(view))),
    )


def _price(pays: Pays) -> str:
    best = max(pays.ahead, pays.behind, pays.level, pays.unless.gain if pays.unless else 0)
    return f"{best // 100} to 1" if best >= 100 else f"1 to 1, less {100 - best}%"


def _results(state: State, variant: Variant) -> list[str]:
    if not state.beads:
        return []
    names = {it[0].upper(): it.title() for it in (*variant.hands, variant.house, "tie")}
    wins = Counter(state.beads)
    tallies = ", ".join(f"{name} {wins[initial]}" for initial, name in names.items())
    return [f"This shoe: {tallies}", f"Latest: {' '.join(state.beads[-_LATEST:])}"]
