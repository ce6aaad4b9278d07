"""What was done to a deck, as it is shown afterwards."""

from typing import NamedTuple

from tuxedo.kit import Card, money
from tuxedo_faro.brace.state import BraceView, State, Trick

_METHODS = {
    "square": ("A square deck", "The dealer did nothing to it."),
    "stacked": ("A stacked deck", "Splits were bunched after the soda, and high cards set to lose."),
    "two-card": ("A two-card box", "It can pass two cards as one, to turn a large bet into a loser."),
    "tell": ("A tell box", "It warns of a court card, so that the turn can be swapped against High or Low."),
}
_UNDONE = ("A stacked deck, undone", "Snowing out the cards left it square.")


class Row(NamedTuple):
    turn: int
    loser: Card
    winner: Card
    gain: int
    """The player's, in cents."""
    trick: Trick | None
    note: str
    """The trick in words; empty for a square turn."""


class Review(NamedTuple):
    title: str
    explanation: str
    verdict: str
    """How the player judged it."""
    rows: tuple[Row, ...]


def review(view: BraceView) -> Review:
    """For the review phase: before it, the view does not know."""
    state = view.state
    tricks = {trick.turn: trick for trick in state.tricks}
    rows = tuple(
        Row(
            turn,
            view.seen[2 * turn - 1],
            view.seen[2 * turn],
            gain,
            tricks.get(turn),
            _note(tricks.get(turn)),
        )
        for turn, gain in enumerate(state.gains, 1)
    )
    undone = state.method == "stacked" and state.snowed
    title, explanation = _UNDONE if undone else _METHODS[state.method or "square"]
    if state.crooked and not state.tricks:
        explanation += " This time it was never used."
    return Review(title, explanation, _verdict(state), rows)


def in_words(view: BraceView) -> list[str]:
    title, explanation, verdict, rows = review(view)
    turns = [
        f"Turn {row.turn:2}  {row.loser!s:>3} lost, {row.winner!s:>3} won  "
        f"{money(row.gain, signed=True) if row.gain else '':>8}  {row.note}".rstrip()
        for row in rows
    ]
    return [f"{title}. {explanation}", *turns, verdict]


def _note(trick: Trick | None) -> str:
    if trick is None:
        return ""
    deed = {
        "split": "A planted split",
        "ordered": "The higher card was set to lose",
        "passed": f"{trick.hidden} was passed unseen",
        "swapped": "The two cards were swapped",
    }[trick.kind]
    return f"{deed}, which cost you {money(trick.cost)}" if trick.cost > 0 else deed


def _verdict(state: State) -> str:
    if state.accused:
        return "You caught the dealer." if state.crooked else "Your accusation was false."
    return "The dealer got away with it." if state.crooked else "You were right to hold your tongue."
