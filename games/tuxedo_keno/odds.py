"""What a keno ticket is worth: the hypergeometric distribution against the paytable."""

from functools import cache
from math import comb

from tuxedo.kit import Choice, Odds, Outcome, Worth, money
from tuxedo_keno.rules import BALLS, NUMBERS, PRICE, TIMES, KenoRules, Ticket, marks_in_words


@cache
def chances(size: int) -> tuple[float, ...]:
    """Of catching none of so many marks, one, and so on."""
    return tuple(
        comb(BALLS, caught) * comb(len(NUMBERS) - BALLS, size - caught) / comb(len(NUMBERS), size)
        for caught in range(size + 1)
    )


@cache
def _outcomes(size: int) -> tuple[Outcome, ...]:
    """Per unit staked, they are the same at every price."""
    prize = Ticket(size).prize
    return tuple(
        Outcome(chance, (prize(caught) - PRICE) / PRICE) for caught, chance in enumerate(chances(size))
    )


@cache
def expected(size: int) -> float:
    return sum(outcome.chance * outcome.gain for outcome in _outcomes(size))


def odds(rules: KenoRules, ticket: Ticket) -> Odds:
    loss = money(round(-expected(ticket.size) * ticket.price))
    advice = f"No numbers are better than any others: every ticket loses {loss} on average."
    if rules.any_marks:
        advice = (
            f"{max(rules.sizes, key=expected)} marks lose the least. Your ticket loses {loss} on average."
        )
    return Odds(tuple(_worth(rules, size) for size in rules.sizes), advice)


def _worth(rules: KenoRules, size: int) -> Worth:
    """A prize that only returns the price is neither a win nor a loss."""
    label = marks_in_words(size) if rules.any_marks else "Ticket"
    return Worth.of(rules.spot(size), label, [(it.gain, it.chance) for it in _outcomes(size)])


def prospects(rules: KenoRules) -> tuple[Outcome, ...]:
    multiples = TIMES if rules.multiples else (1,)
    tickets = [Ticket(size, times) for size in rules.sizes for times in multiples]
    if len(tickets) == 1:
        only = Choice("a ticket", _outcomes(tickets[0].size), "ticket", verb="deal", price=PRICE)
        return (Outcome(1.0, choices=(only,)),)
    return (Outcome(1.0, choices=tuple(_choice(rules, ticket) for ticket in tickets)),)


def _choice(rules: KenoRules, ticket: Ticket) -> Choice:
    label = f"a {money(ticket.price)} ticket of {marks_in_words(ticket.size)}"
    text = f"quick {ticket.size}{f' x{ticket.times}' * rules.multiples}"
    spot, outcomes = rules.spot(ticket.size), _outcomes(ticket.size)
    return Choice(label, outcomes, spot, verb="pick", price=ticket.price, text=text)
