"""How the table speaks of its characters, and of checks, which are its chips."""

from tuxedo.kit import Capital, Message, Who, money

CHECK = 100
"""A purse counts checks in cents, so that a split can take half of one."""
UNIT = "check"
AMOUNTS = ("1", "2", "3", "5", "10", "20", "50", "100")
"""The numbers of checks that a form suggests."""


def does(name: str, template: str, *values: object) -> Message:
    """`does("Ann", "pay {}.", cost)` is `You pay 2 checks.` to Ann, and `Ann pays 2 checks.` to the rest."""
    verb, _, rest = template.partition(" ")
    subject = Who(name, verb)
    # A name is kept as it was typed, even at the start of a sentence.
    return Message("{} " + rest, subject if name[0].islower() else Capital(subject), *values)


def in_checks(cents: int) -> str:
    return money(cents, UNIT)


def in_fate_chips(number: int) -> str:
    return money(number * CHECK, "Fate Chip")
