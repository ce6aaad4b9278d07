"""The record of a deck: which cards of each rank are out, and how each fell."""

from collections.abc import Mapping, Sequence

from tuxedo.kit import RANKS, Card, Shorthand, joined
from tuxedo_faro.rules import TURNS, shown

SODA, LOSER, WINNER, HOCK = "s", "0", "+", "h"
_FELL = {SODA: "the soda", LOSER: "a loser", WINNER: "a winner", HOCK: "in hock"}
FalseBeads = Sequence[tuple[int, int]]
"""The turn and the rank of each bead that was slid for no card."""


def tabs(seen: Sequence[Card], turns: int = TURNS, false_beads: FalseBeads = ()) -> dict[int, str]:
    """For each rank, a mark for each of its cards that is out, in order. The hock follows `turns` turns."""
    marks = dict.fromkeys(range(1, 14), "")
    for index, card in enumerate(shown(seen)):
        fell = LOSER if index % 2 else WINNER
        marks[card.rank] += SODA if not index else HOCK if index > 2 * turns else fell
        for turn, rank in false_beads:
            marks[rank] += LOSER * (index == 2 * turn)
    return {rank: made[:4] for rank, made in marks.items()} if false_beads else marks


def paper_tabs(kept: Mapping[int, str], keeper: str = "") -> str:
    """Some `tabs` as one line for the eye, and a line a rank for the ear. With no `keeper`, the player's own.

    Only the ranks with a card out are in it.
    """
    out = {rank: marks for rank, marks in kept.items() if marks}
    written = [keeper or "Tabs", *(f"{RANKS[rank - 1]}:{marks}" for rank, marks in out.items())]
    said = [
        f"{keeper and f'{keeper}: '}{Card(rank, 'S').plural} out: "
        f"{', '.join(_FELL[mark] for mark in marks)}. {4 - len(marks) or 'None'} left."
        for rank, marks in out.items()
    ]
    return joined([Shorthand("  ".join(written), "\n".join(said))])
