"""What the brace table remembers about a deck."""

from dataclasses import dataclass, replace
from typing import Literal

from tuxedo.kit import DECK, JOKER, Dealer, View
from tuxedo_faro import rules
from tuxedo_faro.house_rules import FaroRules

PURSE = "Your purse"

Method = Literal["square", "stacked", "two-card", "tell"]
TrickKind = Literal["split", "ordered", "passed", "swapped"]

_TRICKS_OF: dict[Method, tuple[TrickKind, ...]] = {
    "square": (),
    "stacked": ("split", "ordered"),
    "two-card": ("passed",),
    "tell": ("swapped",),
}
_CARDS = {str(card) for card in DECK}
_MOST_CENTS = 10**9


@dataclass(frozen=True)
class Trick:
    turn: int
    kind: TrickKind
    hidden: str = ""
    """The card that was passed unseen."""
    cost: int = 0
    """The cents that a trick of the box cost the player."""


@dataclass(frozen=True)
class State:
    phase: Literal["play", "last-word", "review"] = "play"
    """The last word is the chance to accuse once the cards have run out."""
    method: Method | None = None
    """Secret until the review, as are the tricks."""
    tricks: tuple[Trick, ...] = ()
    snowed: bool = False
    accused: bool = False
    gains: tuple[int, ...] = ()
    """The player's net gain on each turn, in cents."""
    losses: int = 0
    """Every cent that the house has taken in this deck."""

    @property
    def crooked(self) -> bool:
        """Snowing out the cards leaves a stacked deck square."""
        return self.method in ("two-card", "tell") or (self.method == "stacked" and not self.snowed)


BraceDealer = Dealer[FaroRules, State]
BraceView = View[FaroRules, State]


def public(state: State) -> State:
    return state if state.phase == "review" else replace(state, method=None, tricks=())


def check(dealer: BraceDealer) -> None:
    state, cards = dealer.state, (*dealer.seen, *dealer.undealt)
    if list(dealer.purses) != [PURSE]:
        raise ValueError("its purse is not the player's")
    if state.method is None or (state.accused and state.phase != "review"):
        raise ValueError("its deck is at no stage of play")
    if len(state.gains) != rules.turns_dealt(dealer.seen) or not dealer.seen:
        raise ValueError("its record of the turns does not match the cards")
    if state.losses < 0 or any(abs(cents) > _MOST_CENTS for cents in (state.losses, *state.gains)):
        raise ValueError("its record holds an impossible sum")
    _check_tricks(state, _TRICKS_OF[state.method] if state.crooked else ())
    hidden = [trick.hidden for trick in state.tricks if trick.kind == "passed"]
    if JOKER in cards or sorted([*hidden, *map(str, cards)]) != sorted(_CARDS):
        raise ValueError("its deck is not whole")
    if state.phase == "play":
        rules.check(dealer)
    elif dealer.stakes or (dealer.left and not state.accused):
        raise ValueError("its deck is both over and in play")


def _check_tricks(state: State, kinds: tuple[TrickKind, ...]) -> None:
    last = rules.TURNS if state.method == "stacked" else len(state.gains)
    if len({trick.turn for trick in state.tricks}) != len(state.tricks) or not all(
        trick.kind in kinds
        and 1 <= trick.turn <= last
        and bool(trick.hidden) == (trick.kind == "passed")
        and abs(trick.cost) <= _MOST_CENTS
        for trick in state.tricks
    ):
        raise ValueError("its dealer could not have played those tricks")
