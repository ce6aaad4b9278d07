"""Money is whole cents everywhere. This is how it is written and read."""

import re

from tuxedo.kit.messages import Sum, joined
from tuxedo.kit.refusal import Refusal, quoted

DOLLAR = 100
BET_LIMIT = 500 * DOLLAR
_WHOLE_DOLLARS = re.compile(r"\$?(\d{1,9}|\d{1,3}(?:,\d{3}){1,2})(?:\.00?)?", re.ASCII)


def money(
    cents: int, unit: str = "", *, exact: bool = False, signed: bool = False, bare: bool = False
) -> str:
    """`$1,250` or `$12.50`; with a unit, `3 checks`. `exact` keeps the cents; `bare` drops the `$`.

    It is a `Message`, so a sign is spelt out when it is spoken.
    """
    return joined([Sum(cents, unit, exact, signed, bare)])


def parse_amount(word: str, limit: int = BET_LIMIT, what: str = "A bet", unit: str = "") -> int:
    """Read `100`, `$100` or `100.00` as cents, refusing all but whole dollars from $1 to `limit`."""
    match = _WHOLE_DOLLARS.fullmatch(word)
    cents = int(match[1].replace(",", "")) * DOLLAR if match else 0
    if not DOLLAR <= cents <= limit:
        least, most = "1" if unit else "$1", money(limit, unit)
        raise Refusal(what + f" is {least} to {most}, in whole {unit or 'dollar'}s, not {quoted(word)}.")
    return cents
