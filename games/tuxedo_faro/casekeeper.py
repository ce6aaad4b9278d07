"""The record of a deck: which cards of each rank are out, and how each fell."""

from collections.abc import Sequence

from tuxedo.kit import RANKS, Card
from tuxedo_faro.rules import TURNS, shown

SODA, LOSER, WINNER, HOCK = "s", "0", "+", "h"
FalseBeads = Sequence[tuple[int, int]]
"""The turn and the rank of each bead that was slid for no card."""


def tabs(seen: Sequence[Card], turns: int = TURNS, false_beads: FalseBeads = ()) -> dict[int, str]:
    """For each rank, a mark for each of its cards that is out, in order. The hock follows `turns` turns."""
    marks = dict.fromkeys(range(1, 14), "")
    for index, card in enumerate(shown(seen)):
        marks[card.rank] += (
            SODA if not index else HOCK if index > 2 * turns else LOSER if index % 2 else WINNER
        )
        for turn, rank in false_beads:
            marks[rank] += LOSER * (index == 2 * turn)
    return {rank: made[:4] for rank, made in marks.items()} if false_beads else marks


def paper_tabs(seen: Sequence[Card], turns: int = TURNS, false_beads: FalseBeads = ()) -> str:
    """Only the ranks with a card out, which spares a screen reader a row of blanks."""
    kept = tabs(seen, turns, false_beads)
    return "  ".join(f"{RANKS[rank - 1]}:{marks}" for rank, marks in kept.items() if marks)
