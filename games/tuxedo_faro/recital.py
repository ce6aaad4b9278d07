"""Paper tabs, read aloud. The ear gets what the eye does, even from a casekeeper who lies."""

import re

from tuxedo.kit import RANKS, parse_card
from tuxedo_faro.casekeeper import HOCK, LOSER, SODA, WINNER

_FELL = {SODA: "the soda", LOSER: "a loser", WINNER: "a winner", HOCK: "in hock"}
_TAB = re.compile(rf"  ({'|'.join(RANKS)}):([{re.escape(''.join(_FELL))}]+)")
_PLAYERS_OWN = "Tabs"


def recited(line: str) -> list[str]:
    """A line of tabs as a sentence for each rank; any other line as it is."""
    keeper, *tabs = _TAB.split(line)
    if not tabs:
        return [line]
    whose = "" if keeper == _PLAYERS_OWN else f"{keeper.rstrip(':')}: "
    return [
        f"{whose}{parse_card(rank + 'S').plural} out: {_in_words(marks)}"
        for rank, marks in zip(tabs[::3], tabs[1::3], strict=True)
    ]


def _in_words(marks: str) -> str:
    return f"{', '.join(_FELL[mark] for mark in marks)}. {4 - len(marks) or 'None'} left."
