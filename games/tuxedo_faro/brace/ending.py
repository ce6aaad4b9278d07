"""The scene that ends a deck: what happens at the table, and what the dealer says."""

from typing import Literal, NamedTuple

from tuxedo_faro.brace import verdict
from tuxedo_faro.brace.state import BraceState
from tuxedo_faro.sleights.record import MethodName

Outcome = Literal["caught", "insulted", "escaped", "honest"]

_CAUGHT: dict[MethodName, tuple[str, str]] = {
    "mirror": ("You tip the box, and a sliver of mirror drops out.", "That? That is for shaving."),
    "stacked": (
        "You spread the deck, and there lie the pairs, side by side.",
        "They came that way from the shop!",
    ),
    "needle": (
        "You press the rivet, and a needle springs from the box.",
        "I do a little sewing between deals.",
    ),
    "cappers": (
        "You turn out the strangers' pockets, and the house's money spills over the table.",
        "I never saw my brother and my wife before in my life!",
    ),
    "two-card": ("You squeeze the box, and two cards slide out as one.", "They are very fond of each other."),
    "shifting": (
        "You shake his sleeve, and it has your chips hooked in the cuff.",
        "I was only dusting the table.",
    ),
    "sand": ("You run a thumb over a king, and it is as rough as a file.", "It is a very sandy town."),
    "woven": ("You cut the deck, and it falls open at a pair of twins.", "Is it a crime to shuffle neatly?"),
    "casekeeper": (
        "You lift the casekeeper's hat, and the missing card is under it.",
        "I told him to find a better place for it.",
    ),
}


class Ending(NamedTuple):
    outcome: Outcome
    action: str
    line: str
    exposed: tuple[MethodName, ...] = ()


def ending(state: BraceState) -> Ending:
    """For the review phase: before it, the view does not know."""
    if verdict.is_false(state) and state.crooked:
        action = "You search in the wrong place and find nothing. The dealer folds his arms and waits."
        return Ending("escaped", action, "So close, friend. Not that there was anything to find.")
    if verdict.is_false(state):
        action = "You search the box, the cards and his sleeves, and find nothing. The whole table glares."
        return Ending("insulted", action, "The one time that I deal straight! That will cost you.")
    if state.accused:
        exposed = state.charges or state.crooked
        return Ending("caught", *_CAUGHT[exposed[0]], exposed)
    if state.crooked:
        return Ending("escaped", "The dealer gathers the cards, and hides a smile.", "Do come again, friend.")
    return Ending("honest", "The dealer gathers the cards with a nod.", "As fair a deck as ever I dealt.")
