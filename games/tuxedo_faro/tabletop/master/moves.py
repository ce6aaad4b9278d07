"""Every verb of the table, and the function that carries it out."""

from collections.abc import Callable

from tuxedo.kit import Dealer, Move
from tuxedo_faro import call
from tuxedo_faro.tabletop import card_skills, cheating, crooked_dealer, deck, descriptions, play, wagers
from tuxedo_faro.tabletop.master import overrides, terms
from tuxedo_faro.tabletop.state import TabletopDealer

_WITHOUT_WORDS: dict[str, Callable[[TabletopDealer], None]] = {
    "begin": play.begin,
    "deal": play.deal_turn,
    "snow": deck.snow,
    "resume": play.resume,
    "pass": play.continue_turn,
    "end": play.end,
    "more": play.another_deck,
    "new": play.new_game,
    "read": card_skills.read,
    "reveal": crooked_dealer.reveal,
    "lookout": terms.toggle_lookout,
    "undo": Dealer.undo,
    "page": lambda dealer: dealer.publish(descriptions.page(dealer)),
}
_WITH_WORDS: dict[str, Callable[[TabletopDealer, Move], None]] = {
    "seat": overrides.seat,
    "unseat": overrides.unseat,
    "limits": terms.set_limits,
    "reward": terms.edit_reward,
    "next": play.pass_turn_to,
    "turn": play.pass_turn_to,
    "leave": play.leave,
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
    "snatch": play.snatch,
    "stake": wagers.place,
    "fate": wagers.place,
    "withdraw": wagers.withdraw,
}


def step(dealer: TabletopDealer, move: Move) -> None:
    if move.verb in _ONCE_SEEN:
        _ONCE_SEEN[move.verb](dealer, move)
        play.continue_turn(dealer)
    elif move.verb in _CHANGE_HOLDINGS:
        _CHANGE_HOLDINGS[move.verb](dealer, move)
        play.recount(dealer)
    elif move.verb == "call":
        terms.check_call(dealer, move)
        call.place(dealer, move, dealer.state.current.name)
    elif move.verb in _WITHOUT_WORDS:
        _WITHOUT_WORDS[move.verb](dealer)
    else:
        _WITH_WORDS[move.verb](dealer, move)
