"""Faro and stuss."""

from collections.abc import Sequence

from tuxedo.kit import Advice, Card, Chance, Dealer, Move, Options, Table, View
from tuxedo_faro import call, house_rules, rules, table
from tuxedo_faro.family import FaroGame
from tuxedo_faro.house_rules import FaroRules


class Faro(FaroGame[FaroRules, None]):
    contract = 2
    id = "faro"
    name = "Faro"
    tables = (
        Table("faro", "Faro", "Back a rank to come up as the winning card.", rules=house_rules.FARO),
        Table("stuss", "Stuss", "Faro's hard cousin: a split takes all.", rules=house_rules.STUSS),
        Table("farobank", "Farobank", "Side bets, and a clock that deals.", rules=house_rules.FAROBANK),
        Table("saloon", "Saloon", "The Old West game, with combinations.", rules=house_rules.SALOON),
    )
    bank = "Farobank"
    order = 3
    felt = "#17613f"
    emblem = "JS QS KS"
    scene = "tuxedo_faro.scene:FaroScene"

    def options(self, view: View[FaroRules, None]) -> Options:
        return table.options(view)

    def step(self, dealer: Dealer[FaroRules, None], move: Move) -> None:
        if move.verb == "call":
            call.place(dealer, move)
        else:
            rules.deal_turn(dealer)

    def advise(self, view: View[FaroRules, None], peek: Card | None, chance: Chance) -> Advice:
        return table.advise(view, peek, chance)

    def start(self, dealer: Dealer[FaroRules, None]) -> None:
        rules.show_soda(dealer)

    def describe(self, view: View[FaroRules, None]) -> Sequence[str]:
        return table.describe(view)

    def check(self, dealer: Dealer[FaroRules, None]) -> None:
        rules.check(dealer)
        if len(dealer.seen) + dealer.left != 52:
            raise ValueError("its deck is not whole")
