"""The base class of the three faro games: the honest tables, the brace game and the tabletop."""

from collections.abc import Sequence
from typing import TypeVar

from tuxedo.kit import Card, Dealer, Game, Odds, Refusal, Reversal, View
from tuxedo_faro import odds
from tuxedo_faro.house_rules import FaroRules

Rules = TypeVar("Rules", bound=FaroRules)
State = TypeVar("State")


class FaroGame(Game[Rules, State]):
    keeps_limits = True
    reversal = Reversal("copper", "coppered", "C")

    def odds(self, view: View[Rules, State]) -> Odds | None:
        return odds.odds(view)

    def expected(self, view: View[Rules, State]) -> float | None:
        return None if self.may_cheat else odds.expected_this_turn(view)

    def suppose(self, dealer: Dealer[Rules, State], seen: Sequence[Card]) -> None:
        seen = seen or [Card(1, "S")]
        super().suppose(dealer, seen)
        if len(seen) % 2 == 0 or dealer.left < 3:
            raise Refusal("At faro the seen cards are the soda and then up to 24 turns, of two cards each.")
