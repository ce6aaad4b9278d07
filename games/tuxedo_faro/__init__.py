"""Faro and stuss."""

from collections.abc import Sequence

from tuxedo.kit import Advice, Card, Chance, Dealer, Game, Move, Odds, Options, Refusal, Table, View
from tuxedo_faro import call, house_rules, odds, rules, table
from tuxedo_faro.house_rules import FaroRules


class Faro(Game[FaroRules, None]):
    contract = 1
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

    def odds(self, view: View[FaroRules, None]) -> Odds:
        return odds.odds(view)

    def expected(self, view: View[FaroRules, None]) -> float:
        return odds.expected_this_turn(view)

    def start(self, dealer: Dealer[FaroRules, None]) -> None:
        rules.show_soda(dealer)

    def describe(self, view: View[FaroRules, None]) -> Sequence[str]:
        return table.describe(view)

    def check(self, dealer: Dealer[FaroRules, None]) -> None:
        rules.check(dealer)
        if len(dealer.seen) + dealer.left != 52:
            raise ValueError("its deck is not whole")

    def suppose(self, dealer: Dealer[FaroRules, None], seen: Sequence[Card]) -> None:
        seen = seen or [Card(1, "S")]
        super().suppose(dealer, seen)
        if len(seen) % 2 == 0 or dealer.left < 3:
            raise Refusal("At faro the seen cards are the soda and then up to 24 turns, of two cards each.")
