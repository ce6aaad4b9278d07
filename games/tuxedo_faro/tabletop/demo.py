"""The computer as game master, and in any character's place."""

from tuxedo.kit import POT, Advice, Card, Chance, Move
from tuxedo_faro import table
from tuxedo_faro.tabletop import cheating
from tuxedo_faro.tabletop.state import TabletopView, stakes_of
from tuxedo_faro.tabletop.words import CHECK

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
            return _as_character(view, peek, chance) or _once_bet(view)
        case "seen" if not cheating.must_answer(view):
            return Advice(Move("pay" if view.viewer == POT else "ready"), "It has no move to make.")
        case "seen" if view.viewer != POT:
            return Advice(Move(cheating.offers_once_seen(view)[0].verb), "It takes only what is already won.")
        case "seen" if view.rules.jokers:
            return Advice(Move("joker"), f"{state.current.name} risks the roll.")
        case "seen":
            return Advice(Move("move"), f"{state.current.name} has earned a move.")
        case "stopped":
            return Advice(Move("resume"), "The game master lets play go on.")
    return Advice(Move("new"), "The results are in.")


def _as_character(view: TabletopView, peek: Card | None, chance: Chance) -> Advice | None:
    state, character = view.state, view.state.acting(view.viewer)
    if not state.has_character(view.viewer):
        return None
    if view.purses[character.name] >= CHECK:
        checks = min(state.house.least, view.purses[character.name] // CHECK)
        advice = table.advise(view, peek, chance, character.name, checks)
        if advice.move.verb != "deal":
            return advice
    tempted = not view.rules.jokers and not character.tries and not cheating.attempt_offer(view).closed
    if tempted and not chance.below(_CHEATS_ONE_TURN_IN):
        return Advice(Move("cheat"), f"{character.name} tries a quick hand.")
    return None


def _once_bet(view: TabletopView) -> Advice:
    state = view.state
    if view.viewer != POT:
        return Advice(Move("ready"), "It waits for the game master to deal.")
    later = [state.characters[seat].name for seat in state.taking_turns if seat > state.turn]
    if not all(stakes_of(view, name) for name in later):
        return Advice(Move("next"), "Another character has no bet down.")
    return Advice(Move("deal"), "The bets are down.")
