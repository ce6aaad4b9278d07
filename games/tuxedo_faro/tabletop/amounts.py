"""Checks, the chips of a faro table. A purse counts them in cents, so that a split can take half of one."""

from tuxedo.kit import money

CHECK = 100
UNIT = "check"


def in_checks(cents: int) -> str:
    return money(cents, UNIT)


def in_fate_chips(number: int) -> str:
    return money(number * CHECK, "Fate Chip")
