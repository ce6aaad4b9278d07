"""What must hold of a crooked table that is read from a save."""

from dataclasses import astuple

from tuxedo.kit import DECK
from tuxedo_faro import rules
from tuxedo_faro.brace.state import DEN, PURSE, BraceDealer
from tuxedo_faro.rules import require
from tuxedo_faro.sleights import methods
from tuxedo_faro.sleights.record import NAMES

_MOST = 10**9


def check(dealer: BraceDealer) -> None:
    state, cards = dealer.state, (*dealer.seen, *dealer.undealt)
    require(list(dealer.purses) == [PURSE], "its purse is not the player's")
    accused_in_play = state.accused and state.phase != "review"
    require(state.method and not accused_in_play, "its deck is at no stage of play")
    in_step = dealer.seen and len(state.gains) == rules.turns_dealt(dealer.seen)
    require(in_step, "its record of the turns does not match the cards")
    counts = state.losses, *astuple(state.record)
    sums = *counts, *state.gains, state.bounty, state.put_right
    require(min(counts) >= 0 and max(map(abs, sums)) <= _MOST, "its record holds an impossible sum")
    _check_methods(dealer)
    hidden = [trick.hidden for trick in state.tricks if trick.hidden]
    require(sorted([*hidden, *map(str, cards)]) == sorted(map(str, DECK)), "its deck is not whole")
    if state.phase == "play":
        rules.check(dealer)
    else:
        cut_short = state.accused or (state.phase == "review" and dealer.table.id == DEN)
        require(not dealer.stakes and (cut_short or not dealer.left), "its deck is both over and in play")


def _check_methods(dealer: BraceDealer) -> None:
    state = dealer.state
    if dealer.table.id == DEN:
        in_order = state.key and 1 <= state.known <= len(NAMES) and 0 <= state.known - state.mastered <= 1
    else:
        in_order = not (state.key or state.known or state.mastered or state.page or state.second)
    all_met = {*state.methods, *state.charges} <= set(state.met)
    require(in_order and all_met, "its methods are not those that the player has met")
    methods.check(state.tricks, state.signs, dealer.seen)
    used = set(map(methods.method_of, state.tricks))
    require(used <= set(state.crooked), "its dealer could not have played those tricks")
