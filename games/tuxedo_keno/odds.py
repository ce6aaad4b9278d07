"""What a keno ticket is worth: the hypergeometric distribution against the paytable."""

from math import comb

from tuxedo.kit import Choice, Odds, Outcome, Worth, money
from tuxedo_keno.rules import BALLS, MARKS, NUMBERS, PRICE, gain

CHANCES = tuple(
    comb(BALLS, caught) * comb(len(NUMBERS) - BALLS, MARKS - caught) / comb(len(NUMBERS), MARKS)
    for caught in range(MARKS + 1)
)
"""The chance of catching none, one, and so on."""
EXPECTED_CENTS = sum(chance * gain(caught) for caught, chance in enumerate(CHANCES))


def odds() -> Odds:
    win = sum(chance for caught, chance in enumerate(CHANCES) if gain(caught) > 0)
    loss = money(round(-EXPECTED_CENTS))
    return Odds(
        (Worth("ticket", "Ticket", EXPECTED_CENTS / PRICE, win, 1 - win),),
        f"No numbers beat any others: every ticket loses {loss} on average.",
    )


def prospects() -> tuple[Outcome, ...]:
    catches = tuple(Outcome(chance, gain(caught) / PRICE) for caught, chance in enumerate(CHANCES))
    return (Outcome(1.0, choices=(Choice("a ticket", catches, "ticket", verb="deal", price=PRICE),)),)
