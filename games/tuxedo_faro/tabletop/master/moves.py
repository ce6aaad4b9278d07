"""Every verb of the table, and the function that carries it out."""

from collections.abc import Callable

from tuxedo.kit import Dealer, Move
from tuxedo_faro.tabletop import card_skills, cheating, crooked_dealer, deck, descriptions, play, wagers
from tuxedo_faro.tabletop.master import overrides, terms
from tuxedo_faro.tabletop.state import TabletopDealer
from tuxedo_faro.tabletop.words import does

_WITHOUT_MOVE: dict[str, Callable[[TabletopDealer], None]] = {
    "begin": play.begin,
    "deal": play.deal_turn,
    "resume": play.play_on,
    "pay": play.pay,
    "end": play.end,
    "more": play.another_deck,
    "new": play.new_game,
    "reveal": crooked_dealer.reveal,
    "lookout": terms.toggle_lookout,
    "undo": Dealer.undo,
    "page": lambda dealer: dealer.publish(descriptions.page(dealer)),
}
_WITH_MOVE: dict[str, Callable[[TabletopDealer, Move], None]] = {
    "seat": overrides.seat,
    "unseat": overrides.unseat,
    "limits": terms.set_limits,
    "pause": terms.set_pause,
    "pass": play.continue_turn,
    "reward": terms.edit_reward,
    "next": play.pass_turn_to,
    "turn": play.pass_turn_to,
    "ready": lambda dealer, move: dealer.say(does(move.actor, "are ready for the turn")),
    "call": terms.place_call,
    "snow": deck.snow,
    "read": card_skills.read,
    "cheat": cheating.attempt,
    "inspect": card_skills.inspect,
    "snake": card_skills.snake,
    "deck": crooked_dealer.open_new_pack,
    "prepare": crooked_dealer.prepare,
    "rig": crooked_dealer.rig,
}
_ONCE_SEEN = {"move": cheating.move_check, "copper": cheating.change_copper, "joker": cheating.use_joker}
_CHANGE_HOLDINGS = {
    "fine": overrides.fine,
    "give": overrides.give,
    "transfer": overrides.transfer,
    "skill": overrides.set_skill,
    "leave": play.leave,
    "snatch": play.snatch,
    "stake": wagers.place,
    "fate": wagers.place,
    "withdraw": wagers.withdraw,
}


def step(dealer: TabletopDealer, move: Move) -> None:
    if move.verb in _ONCE_SEEN:
        _ONCE_SEEN[move.verb](dealer, move)
        play.continue_turn(dealer, move)
    elif move.verb in _CHANGE_HOLDINGS:
        _CHANGE_HOLDINGS[move.verb](dealer, move)
        play.recount(dealer)
    elif move.verb in _WITHOUT_MOVE:
        _WITHOUT_MOVE[move.verb](dealer)
    else:
        _WITH_MOVE[move.verb](dealer, move)
