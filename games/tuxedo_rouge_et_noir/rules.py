"""How a round of rouge et noir is dealt and paid."""

from collections.abc import Iterable

from tuxedo.kit import Card, Dealer, HouseRules, Occasion, Spot

TARGET = 31
ENOUGH = 71
"""The least that is sure to finish a round: a first row of 40, and 31 for the second."""
ROWS = ("noir", "rouge")
_TOTALS = tuple(range(31, 41))
SPOTS = (
    Spot("noir", "Noir", "N", aliases=("black",), totals=_TOTALS),
    Spot("couleur", "Couleur", "C", aliases=("colour", "color")),
    Spot("inverse", "Inverse", "I"),
    Spot("rouge", "Rouge", "R", aliases=("red",), totals=_TOTALS),
)

# By whether Rouge won and whether the colour won. The croupier never names Noir or Inverse.
_CALLS = {
    (True, True): ("Rouge gagne et la couleur", "Red wins, and so does the colour"),
    (True, False): ("Rouge gagne, la couleur perd", "Red wins and the colour loses"),
    (False, True): ("Rouge perd, la couleur gagne", "Red loses and the colour wins"),
    (False, False): ("Rouge perd et la couleur", "Red loses, and so does the colour"),
}


def value(rank: int) -> int:
    return min(rank, 10)


def total(cards: Iterable[Card]) -> int:
    return sum(value(card.rank) for card in cards)


def per_dollar(spot: str, noir: int, rouge: int, opened_red: bool) -> int:
    """A spot's gain in cents per dollar, given the rows' totals and the opening card's colour."""
    if noir == rouge:
        return -50 if noir == TARGET else 0
    red_wins = rouge < noir
    backs_red = {"rouge": True, "noir": False, "couleur": opened_red, "inverse": not opened_red}[spot]
    return 100 if backs_red == red_wins else -100


def deal(dealer: Dealer[HouseRules, None]) -> None:
    dealer.sweep()
    noir, rouge = (_deal_row(dealer, row) for row in ROWS)
    opened_red = dealer.cards("noir")[0].red
    for stake in dealer.stakes:
        dealer.settle(stake, stake.cents * per_dollar(stake.spot, noir, rouge, opened_red) // 100)
    if noir == rouge:
        occasion = Occasion("Un après", 2, grave=True) if noir == TARGET else None
        dealer.finish("Un après" if occasion else "Après", f"Refait at {noir}", occasion=occasion)
    else:
        french, english = _CALLS[rouge < noir, per_dollar("couleur", noir, rouge, opened_red) > 0]
        lower, higher = ROWS if noir < rouge else ROWS[::-1]
        dealer.finish(french, f"{english}, {rouge} against {noir}", won=[lower], lost=[higher])
    if is_short(dealer):
        dealer.shuffle()


def is_short(dealer: Dealer[HouseRules, None]) -> bool:
    return dealer.left < ENOUGH and total(dealer.undealt) < ENOUGH


def _deal_row(dealer: Dealer[HouseRules, None], row: str) -> int:
    points = 0
    while points < TARGET:
        points += value(dealer.deal(row).rank)
    return points
