"""A brace game: faro against a dealer who may be cheating."""

from collections.abc import Callable, Sequence

from tuxedo.kit import Advice, Card, Chance, Move, Odds, Options, Table
from tuxedo_faro import call
from tuxedo_faro.brace import play, table
from tuxedo_faro.brace.state import PURSE, BraceDealer, BraceView, State, check, public
from tuxedo_faro.family import FaroGame
from tuxedo_faro.house_rules import SALOON, FaroRules

_MOVES: dict[str, Callable[[BraceDealer], None]] = {
    "deal": play.deal_turn,
    "snow": play.snow,
    "accuse": play.accuse,
    "review": play.let_it_go,
    "next": play.next_deck,
    "refill": play.refill,
}


class Brace(FaroGame[FaroRules, State]):
    contract = 2
    id = "faro-brace"
    name = "Brace game"
    tables = (Table("brace", "Brace game", "Is this game square? The dealer may be cheating.", rules=SALOON),)
    state = State
    first_bet = "Bet as at faro, but this dealer may cheat: snow out the cards (S), or accuse (X)."
    joins = "faro"
    may_cheat = True
    order = 3
    felt = "#5c2329"
    emblem = "JS KS"
    scene = "tuxedo_faro.brace.scene:BraceScene"

    def options(self, view: BraceView) -> Options:
        return table.options(view)

    def step(self, dealer: BraceDealer, move: Move) -> None:
        if move.verb == "call":
            call.place(dealer, move, PURSE)
        else:
            _MOVES[move.verb](dealer)

    def advise(self, view: BraceView, peek: Card | None, chance: Chance) -> Advice:
        return table.advise(view, peek, chance)

    def odds(self, view: BraceView) -> Odds | None:
        return super().odds(view) if view.state.phase == "play" else None

    def start(self, dealer: BraceDealer) -> None:
        dealer.fund(PURSE, play.NEW_PURSE)
        play.open_deck(dealer, dealer.state.method or play.choose_method(dealer.chance))

    def public(self, state: State) -> State:
        return public(state)

    def describe(self, view: BraceView) -> Sequence[str]:
        return table.describe(view)

    def check(self, dealer: BraceDealer) -> None:
        check(dealer)

    def stack(self, dealer: BraceDealer, words: Sequence[str]) -> None:
        """Cards that the player asks for are dealt as asked, so that deck is square."""
        super().stack(dealer, words)
        dealer.state = State(method="square")

    def suppose(self, dealer: BraceDealer, seen: Sequence[Card]) -> None:
        super().suppose(dealer, seen)
        dealer.fund(PURSE, play.NEW_PURSE)
