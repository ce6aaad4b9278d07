"""What must hold of a crooked table that is read from a save."""

from dataclasses import astuple

from tuxedo.kit import DECK, JOKER
from tuxedo_faro import rules
from tuxedo_faro.brace.state import DEN, PURSE, BraceDealer
from tuxedo_faro.sleights import methods
from tuxedo_faro.sleights.record import NAMES

_MOST = 10**9


def check(dealer: BraceDealer) -> None:
    state, cards = dealer.state, (*dealer.seen, *dealer.undealt)
    if list(dealer.purses) != [PURSE]:
        raise ValueError("its purse is not the player's")
    if state.method is None or (state.accused and state.phase != "review"):
        raise ValueError("its deck is at no stage of play")
    if len(state.gains) != rules.turns_dealt(dealer.seen) or not dealer.seen:
        raise ValueError("its record of the turns does not match the cards")
    counts = state.losses, *astuple(state.record)
    if min(counts) < 0 or max(map(abs, (*counts, *state.gains, state.bounty, state.put_right))) > _MOST:
        raise ValueError("its record holds an impossible sum")
    _check_methods(dealer)
    hidden = [trick.hidden for trick in state.tricks if trick.hidden]
    if JOKER in cards or sorted([*hidden, *map(str, cards)]) != sorted(map(str, DECK)):
        raise ValueError("its deck is not whole")
    if state.phase == "play":
        rules.check(dealer)
        return
    cut_short = state.accused or (state.phase == "review" and dealer.table.id == DEN)
    if dealer.stakes or (dealer.left and not cut_short):
        raise ValueError("its deck is both over and in play")


def _check_methods(dealer: BraceDealer) -> None:
    state = dealer.state
    if dealer.table.id == DEN:
        in_order = state.key and 1 <= state.known <= len(NAMES) and 0 <= state.known - state.mastered <= 1
    else:
        in_order = not (state.key or state.known or state.mastered or state.page or state.second)
    if not in_order or not {*state.methods, *state.charges} <= set(state.met):
        raise ValueError("its methods are not those that the player has met")
    methods.check(state.tricks, state.signs, dealer.seen)
    if not set(map(methods.method_of, state.tricks)) <= set(state.crooked):
        raise ValueError("its dealer could not have played those tricks")
