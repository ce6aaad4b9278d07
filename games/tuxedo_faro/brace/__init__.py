"""A brace game: faro against a dealer who may be cheating.

The lobby loads this for its names alone, so each method imports the play when it is first asked.
"""

from collections.abc import Sequence

from tuxedo.kit import Advice, Card, Chance, Move, Odds, Options, Table
from tuxedo_faro.base import FaroGame
from tuxedo_faro.brace.state import DEN, PURSE, BraceDealer, BraceState, BraceView, public
from tuxedo_faro.house_rules import SALOON, FaroRules


class Brace(FaroGame[FaroRules, BraceState]):
    contract = 3
    id = "faro-brace"
    name = "Brace game"
    tables = (
        Table(
            "brace",
            "Brace game",
            "Saloon faro with a dealer who may be cheating.",
            rules=SALOON,
            about="Watch one deck, and decide whether to accuse him. You play with the table's own chips, "
            "so your pot is safe.",
        ),
        Table(
            DEN,
            "Skinning den",
            "Learn to catch a cheating dealer, one trick at a time.",
            rules=SALOON,
            about="He has nine ways to cheat, and each leaves a sign that you can spot. You play with the "
            "table's own chips, so your pot is safe.",
            teaser="Catch a cheat in the den",
        ),
    )
    state = BraceState
    first_bet = "Bet on High (H), deal (Enter) and watch. If he cheats, accuse him (X)."
    joins = "faro"
    may_cheat = True
    order = 3
    felt = "#5c2329"
    emblem = "JS KS"
    scene = "tuxedo_faro.brace.scene:BraceScene"

    def options(self, view: BraceView) -> Options:
        from tuxedo_faro.brace import table

        return table.options(view)

    def step(self, dealer: BraceDealer, move: Move) -> None:
        from tuxedo_faro.brace import table

        table.step(dealer, move)

    def advise(self, view: BraceView, peek: Card | None, chance: Chance) -> Advice:
        from tuxedo_faro.brace import table

        return table.advise(view, peek, chance)

    def odds(self, view: BraceView) -> Odds | None:
        from tuxedo_faro.brace import table

        return table.coached_odds(view)

    def start(self, dealer: BraceDealer) -> None:
        from tuxedo_faro.brace import play

        play.start(dealer)

    def public(self, state: BraceState) -> BraceState:
        return public(state)

    def describe(self, view: BraceView) -> Sequence[str]:
        from tuxedo_faro.brace import table

        return table.describe(view)

    def check(self, dealer: BraceDealer) -> None:
        from tuxedo_faro.brace import checks

        checks.check(dealer)

    def stack(self, dealer: BraceDealer, words: Sequence[str]) -> None:
        """Cards that the player asks for are dealt as asked, so that deck is square."""
        super().stack(dealer, words)
        dealer.state = BraceState(method="square")

    def suppose(self, dealer: BraceDealer, seen: Sequence[Card]) -> None:
        """The odds are those of a player who keeps tabs."""
        from tuxedo_faro.brace import play

        super().suppose(dealer, seen)
        dealer.fund(PURSE, play.NEW_PURSE)
        dealer.state = BraceState(bought=("tabs",))
