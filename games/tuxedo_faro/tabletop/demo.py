"""The computer as game master and as every character."""

from tuxedo.kit import Advice, Card, Chance, Move
from tuxedo_faro import table
from tuxedo_faro.tabletop import cheating
from tuxedo_faro.tabletop.amounts import CHECK
from tuxedo_faro.tabletop.state import TabletopView, playing, stakes_of

_CAST = 3
_CHEATS_ONE_TURN_IN = 8


def advise(view: TabletopView, peek: Card | None, chance: Chance) -> Advice:
    state = view.state
    match state.phase:
        case "seating" if len(state.characters) < _CAST:
            return Advice(Move("seat"), "It seats a character.")
        case "seating":
            return Advice(Move("begin"), "The characters are seated.")
        case "betting":
            return _betting(view, peek, chance)
        case "seen" if view.rules.jokers:
            return Advice(Move("joker"), f"{state.current.name} risks the roll.")
        case "seen":
            return Advice(Move("move"), f"{state.current.name} has earned a move.")
        case "stopped":
            return Advice(Move("resume"), "The game master lets play go on.")
    return Advice(Move("new"), "The results are in.")


def _betting(view: TabletopView, peek: Card | None, chance: Chance) -> Advice:
    state, character = view.state, view.state.current
    if view.purses[character.name] >= CHECK:
        checks = min(state.house.least, view.purses[character.name] // CHECK)
        advice = table.advise(view, peek, chance, character.name, checks)
        if advice.move.verb != "deal":
            return advice
    tempted = not view.rules.jokers and not character.tries and not cheating.attempt_offer(view).closed
    if tempted and not chance.below(_CHEATS_ONE_TURN_IN):
        return Advice(Move("cheat"), f"{character.name} tries a quick hand.")
    if any(seat > state.turn and not stakes_of(view, state.characters[seat].name) for seat in playing(state)):
        return Advice(Move("next"), "Another character has no bet down.")
    return Advice(Move("deal"), "The bets are down.")
