"""The tables that count the ways to share the cards between two rows."""

from typing import NamedTuple

from tuxedo_rouge_et_noir.sharing import Array


class Ways(NamedTuple):
    """By which rows are closed.

    In a plain table the higher row is on the lines. In a tinted one the first row is, with its opening card
    marked, and a way counts for that card's tint if the first row is the higher, and against if the lower.
    Those with more rows closed come later.
    """

    neither: Array
    tinted_neither: Array
    higher: Array
    tinted_first: Array
    tinted_second: Array
    both: Array
    tinted_both: Array
