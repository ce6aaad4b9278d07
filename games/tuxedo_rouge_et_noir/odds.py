"""What the bets of rouge et noir are worth. Every figure is exact, whatever the colours left."""

from tuxedo.kit import Choice, HouseRules, Odds, Outcome, Payout, Spot, View, Worth
from tuxedo_rouge_et_noir import rows
from tuxedo_rouge_et_noir.rules import SPOTS, TARGET, per_dollar, value

Endings = dict[tuple[int, int, bool], float]
"""Chances, by Noir's total, Rouge's total and whether the opening card is red."""


def odds(view: View[HouseRules, None]) -> Odds:
    endings = _endings_at(view)
    return Odds(tuple(_worth(spot, endings) for spot in SPOTS))


def prospects(view: View[HouseRules, None]) -> tuple[Outcome, ...]:
    endings = _endings_at(view)
    bets = tuple(Choice(spot.label, _outcomes(spot, endings), spot.name) for spot in SPOTS)
    return (Outcome(1.0, choices=bets),)


def payouts(view: View[HouseRules, None]) -> tuple[Payout, ...]:
    """For a fresh shoe, in which the opening card's colour tells nothing of which row will win."""
    return tuple(
        Payout(chance, {spot.name: per_dollar(spot.name, *ending) / 100 for spot in SPOTS})
        for ending, chance in _endings_at(view).items()
    )


def _outcomes(spot: Spot, endings: Endings) -> tuple[Outcome, ...]:
    return tuple(Outcome(chance, per_dollar(spot.name, *ending) / 100) for ending, chance in endings.items())


def _endings_at(view: View[HouseRules, None]) -> Endings:
    reds, blacks = [0] * 10, [0] * 10
    for card, count in view.unseen().items():
        (reds if card.red else blacks)[value(card.rank) - 1] += count
    return _endings(rows.chances(tuple(reds), tuple(blacks)))


def _endings(chances: rows.RowChances) -> Endings:
    """One ending stands for all that pay alike.

    No spot depends on both the winning row and the colour, so the two may be taken as independent.
    """
    low, high = TARGET, TARGET + 1
    colour, inverse = ((chances.unequal + lead) / 4 for lead in (chances.colour_lead, -chances.colour_lead))
    return {
        (high, low, True): colour,
        (low, high, False): colour,
        (high, low, False): inverse,
        (low, high, True): inverse,
        (low, low, True): chances.refait_at_target,
        (high, high, True): 1 - chances.unequal - chances.refait_at_target,
    }


def _worth(spot: Spot, endings: Endings) -> Worth:
    return Worth.of(spot.name, spot.label, [(it.gain, it.chance) for it in _outcomes(spot, endings)])
