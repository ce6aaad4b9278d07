"""The roads: the patterns that players chart from a shoe's results. They predict nothing."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from tuxedo.kit import HouseRules, View
from tuxedo_baccarat.rules import BEHIND_THE_CUT, State, total
from tuxedo_baccarat.variants import VARIANTS, switched

ROWS = 6
TIE = "T"
RED, BLUE = "r", "b"
SIDES = {"B": "Banker", "P": "Player"}
DERIVED = {1: "Big eye boy", 2: "Small road", 3: "Cockroach pig"}
"""By how many columns each looks back."""
_RUNS_RECITED = 5


def streaks(results: str) -> list[int]:
    """The lengths of the big road's columns. A tie does not break a streak."""
    return [len(list(run)) for _, run in groupby(results.replace(TIE, ""))]


def entry_of(results: str, index: int) -> int:
    """The big road's entry that bears a round. A tie goes on the one before, or on a shoe's first."""
    return max(index - results.count(TIE, 0, index + 1), 0)


def ties(results: str) -> Counter[int]:
    """The ties marked on each entry of the big road."""
    return Counter(entry_of(results, index) for index, result in enumerate(results) if result == TIE)


def derived(results: str, k: int) -> str:
    """Big eye boy, small road or cockroach pig, for k of 1, 2 or 3: red where the big road repeats itself."""
    heights, road = streaks(results), ""
    for column, height in enumerate(heights):
        if column > k:
            road += RED if heights[column - 1] == heights[column - 1 - k] else BLUE
        if column >= k:
            road += "".join(BLUE if heights[column - k] == row else RED for row in range(1, height))
    return road


def asked(results: str, side: str, k: int) -> str:
    """The mark that a win for `side` would add to a derived road; empty if it would add none."""
    return derived(results + side, k)[len(derived(results, k)) :]


def cells(entries: Sequence[str]) -> list[tuple[int, int]]:
    """Each entry's column and row. A streak runs down, and turns right where it is blocked."""
    placed: list[tuple[int, int]] = []
    start = 0
    for _, run in groupby(entries):
        while (start, 0) in placed:
            start += 1
        column, row, turned = start, 0, False
        for _ in run:
            placed.append((column, row))
            turned = turned or row + 1 == ROWS or (column, row + 1) in placed
            column, row = (column + 1, row) if turned else (column, row + 1)
    return placed


def tallies(state: State) -> dict[str, int]:
    """Of the shoe whose roads are on show."""
    results = state.beads or state.last_shoe
    wins = {name: results.count(initial) for initial, name in (SIDES | {TIE: "Tie"}).items()}
    return wins | {"Banker pair": len(state.banker_pairs), "Player pair": len(state.player_pairs)}


def in_words(view: View[HouseRules, State]) -> list[str]:
    state = view.state
    results = state.beads or state.last_shoe
    lines = [f"{'This shoe' if state.beads else 'The shoe ended'}: {results}"] if results else []
    if VARIANTS[view.table.id].option:
        return [*lines, *_totals(view)]
    if results:
        lines.append(", ".join(f"{name} {count}" for name, count in tallies(state).items()) + ".")
    if asked(state.beads, "B", 1):
        lines.append(_asks_in_words(state.beads))
    return [*lines, *news(view)]


def recited(view: View[HouseRules, State]) -> list[str]:
    """For the ear: the latest runs in place of the beads. The derived roads are for the eye alone."""
    state, variant = view.state, VARIANTS[view.table.id]
    names = {hand[0].upper(): hand.title() for hand in (*variant.hands, variant.house)} | {TIE: "a tie"}
    results = state.beads or state.last_shoe
    runs = [(names[initial], len(list(run))) for initial, run in groupby(results)]
    told = [name + {1: "", 2: " twice"}.get(times, f" {times} times") for name, times in runs]
    shoe = "This shoe" if state.beads else "That shoe"
    opening = f"{shoe}'s latest results" if told[_RUNS_RECITED:] else f"{shoe} went"
    lines = [f"{opening}: {', then '.join(told[-_RUNS_RECITED:])}."] if told else []
    if variant.option:
        return [*lines, *_totals(view)]
    if told and state.beads:
        counts = [f"{name} {count}" for name, count in tallies(state).items() if count]
        lines.append(f"In all: {', '.join(counts)}.")
    return [*lines, *news(view)]


def news(view: View[HouseRules, State]) -> list[str]:
    """What is said of a shoe as it begins and ends."""
    state, lines = view.state, []
    if state.last_shoe:
        wins = ", ".join(f"{name} {count}" for name, count in list(tallies(state).items())[:3])
        longest = max(streaks(state.last_shoe), default=0)
        lines.append(f"That shoe had {len(state.last_shoe)} rounds: {wins}. Its longest run was {longest}.")
    for card in view.cards("burn"):
        more = "one more card is" if state.burned == 1 else f"{state.burned} more cards are"
        lines.append(f"The new shoe opens with the {card.name}, so {more} burned unseen.")
    if cut_card_is_out(view):
        lines.append("The cut card is out: one more round ends the shoe.")
    return lines


def cut_card_is_out(view: View[HouseRules, State]) -> bool:
    """Between rounds."""
    left = 52 * view.table.decks - len(view.seen) - view.state.burned
    return switched(view.rules).cut_card and left < BEHIND_THE_CUT


def _totals(view: View[HouseRules, State]) -> list[str]:
    """On 5, every total that can be seen. The question itself gives that of a single hand."""
    hands = VARIANTS[view.table.id].hands
    if not (view.state.asking and hands[1:]):
        return []
    played = hands[: hands.index(view.state.asking)]
    told = [f"{it.title()} {'ends on' if it in played else 'has'} {total(view.cards(it))}" for it in hands]
    return [f"{' and '.join(told)}."]


def _asks_in_words(results: str) -> str:
    colours = {RED: "red", BLUE: "blue", "": "nothing"}
    marks = [
        f"{', '.join(colours[asked(results, side, k)] for k in DERIVED)} if {name} wins"
        for side, name in SIDES.items()
    ]
    return f"The three smaller roads would add {'; '.join(marks)}."
