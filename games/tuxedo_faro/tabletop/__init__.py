"""Faro for a role-playing table: a game master deals to one to six characters."""

from collections.abc import Callable, Sequence

from tuxedo.kit import Advice, Card, Chance, Move, Odds, Options, Table
from tuxedo_faro import call
from tuxedo_faro.family import FaroGame
from tuxedo_faro.tabletop import cheating, checks, crooked_dealer, deck, demo, offers, play, seating, telling
from tuxedo_faro.tabletop.house_rules import TABLETOP, TabletopRules
from tuxedo_faro.tabletop.state import State, TabletopDealer, TabletopView, change, public

_BARE: dict[str, Callable[[TabletopDealer], None]] = {
    "begin": play.begin,
    "deal": play.deal_turn,
    "snow": deck.snow,
    "resume": play.carry_on,
    "end": play.end,
    "more": play.another_deck,
    "new": play.new_game,
}
_WITH_WORDS: dict[str, Callable[[TabletopDealer, Move], None]] = {
    "seat": seating.seat,
    "unseat": seating.unseat,
    "next": play.hand_over,
    "turn": play.hand_over,
    "snatch": play.snatch,
    "leave": play.leave,
    "deck": deck.bring_out,
    "cheat": cheating.attempt,
    "rig": crooked_dealer.rig,
}


class Tabletop(FaroGame[TabletopRules, State]):
    contract = 2
    id = "faro-tabletop"
    name = "Tabletop faro"
    tables = (Table("tabletop", "Tabletop", "A game master deals to up to six characters.", rules=TABLETOP),)
    state = State
    first_bet = "Seat your characters, then begin the game."
    joins = "faro"
    may_cheat = True
    order = 4
    felt = "#1d4a5e"
    emblem = "JOKER JS KS"
    scene = "tuxedo_faro.tabletop.scene:TabletopScene"

    def options(self, view: TabletopView) -> Options:
        return offers.options(view)

    def step(self, dealer: TabletopDealer, move: Move) -> None:
        if dealer.state.phase == "seen":
            if move.verb == "move":
                cheating.move_check(dealer, move)
            elif move.verb == "joker":
                cheating.use_joker(dealer, move)
            play.after_chance(dealer)
        elif move.verb == "call":
            call.place(dealer, move, dealer.state.current.name)
        elif move.verb in _BARE:
            _BARE[move.verb](dealer)
        else:
            _WITH_WORDS[move.verb](dealer, move)

    def advise(self, view: TabletopView, peek: Card | None, chance: Chance) -> Advice:
        return demo.advise(view, peek, chance)

    def odds(self, view: TabletopView) -> Odds | None:
        return super().odds(view) if view.state.phase == "betting" else None

    def public(self, state: State) -> State:
        return public(state)

    def describe(self, view: TabletopView) -> Sequence[str]:
        return telling.describe(view)

    def check(self, dealer: TabletopDealer) -> None:
        checks.check(dealer)

    def stack(self, dealer: TabletopDealer, words: Sequence[str]) -> None:
        deck.shuffle(dealer)
        super().stack(dealer, words)

    def suppose(self, dealer: TabletopDealer, seen: Sequence[Card]) -> None:
        """The odds are those of a character who may keep tabs."""
        super().suppose(dealer, seen)
        seating.seat(dealer, Move("seat", "d6"))
        change(dealer, phase="betting")
