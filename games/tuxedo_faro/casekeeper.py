"""The record of a deck: which cards of each rank are out, and how each fell."""

from collections.abc import Sequence

from tuxedo.kit import RANKS, Card
from tuxedo_faro.rules import TURNS, shown

SODA, LOSER, WINNER, HOCK = "s", "0", "+", "h"


def tabs(seen: Sequence[Card], turns: int = TURNS) -> dict[int, str]:
    """For each rank, a mark for each of its cards that is out, in order. The hock follows `turns` turns."""
    marks = dict.fromkeys(range(1, 14), "")
    for index, card in enumerate(shown(seen)):
        marks[card.rank] += (
            SODA if not index else HOCK if index > 2 * turns else LOSER if index % 2 else WINNER
        )
    return marks


def paper_tabs(seen: Sequence[Card], turns: int = TURNS) -> str:
    """Only the ranks with a card out, which spares a screen reader a row of blanks."""
    return "  ".join(f"{RANKS[rank - 1]}:{marks}" for rank, marks in tabs(seen, turns).items() if marks)
