"""Every verb of the table, and what makes it."""

from collections.abc import Callable

from tuxedo.kit import Move
from tuxedo_faro import call
from tuxedo_faro.tabletop import cheating, crooked_dealer, deck, play, sharps, telling, wagers
from tuxedo_faro.tabletop.master import last_word, terms
from tuxedo_faro.tabletop.state import TabletopDealer

_BARE: dict[str, Callable[[TabletopDealer], None]] = {
    "begin": play.begin,
    "deal": play.deal_turn,
    "snow": deck.snow,
    "resume": play.carry_on,
    "pass": play.after_chance,
    "end": play.end,
    "more": play.another_deck,
    "new": play.new_game,
    "read": sharps.read,
    "reveal": crooked_dealer.reveal,
    "lookout": terms.toggle_lookout,
    "undo": last_word.undo,
    "page": lambda dealer: dealer.publish(telling.page(dealer)),
}
_WITH_WORDS: dict[str, Callable[[TabletopDealer, Move], None]] = {
    "seat": last_word.seat,
    "unseat": last_word.unseat,
    "fine": last_word.fine,
    "give": last_word.give,
    "transfer": last_word.transfer,
    "limits": terms.set_limits,
    "reward": terms.edit_reward,
    "next": play.hand_over,
    "turn": play.hand_over,
    "snatch": play.snatch,
    "leave": play.leave,
    "cheat": cheating.attempt,
    "inspect": sharps.inspect,
    "snake": sharps.snake,
    "deck": crooked_dealer.bring_out,
    "prepare": crooked_dealer.prepare,
    "rig": crooked_dealer.rig,
}
_ONCE_SEEN = {"move": cheating.move_check, "copper": cheating.change_copper, "joker": cheating.use_joker}
_WAGERS = {"stake": wagers.place, "fate": wagers.place, "withdraw": wagers.withdraw}


def step(dealer: TabletopDealer, move: Move) -> None:
    if move.verb in _ONCE_SEEN:
        _ONCE_SEEN[move.verb](dealer, move)
        play.after_chance(dealer)
    elif move.verb in _WAGERS:
        _WAGERS[move.verb](dealer, move)
        play.recount(dealer)
    elif move.verb == "call":
        terms.check_call(dealer, move)
        call.place(dealer, move, dealer.state.current.name)
    elif move.verb in _BARE:
        _BARE[move.verb](dealer)
    else:
        _WITH_WORDS[move.verb](dealer, move)
