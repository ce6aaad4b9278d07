"""Faro and stuss."""

from collections.abc import Sequence

from tuxedo.kit import (
    Advice,
    Card,
    Chance,
    Dealer,
    Feat,
    Forecaster,
    Move,
    Options,
    Outcome,
    Settled,
    Table,
    View,
)
from tuxedo_faro import call, casekeeper, house_rules, odds, rules, table
from tuxedo_faro.base import FaroGame
from tuxedo_faro.house_rules import FaroRules
from tuxedo_faro.layout import CALL, COVERS

HonestView = View[FaroRules, None]
_CALLED = Feat("call", "Calling the turn", "Name the order of the last cards at faro.")
_CASE = Feat("case", "Keeping cases", "Win at faro on the last card of a rank.")


class Faro(FaroGame[FaroRules, None]):
    contract = 3
    id = "faro"
    name = "Faro"
    tables = (
        Table("faro", "Faro", "Back a rank to come up as the winning card.", rules=house_rules.FARO),
        Table("stuss", "Stuss", "Harsher faro: a pair takes the whole bet.", rules=house_rules.STUSS),
        Table("farobank", "Farobank", "Side bets, and a clock that deals.", rules=house_rules.FAROBANK),
        Table("saloon", "Saloon", "The Old West game, with combinations.", rules=house_rules.SALOON),
    )
    seats = 40
    bank = "Farobank"
    order = 3
    felt = "#17613f"
    emblem = "JS QS KS"
    scene = "tuxedo_faro.scene:FaroScene"
    abreast = "tuxedo_faro.abreast:FaroAbreast"
    feats = (_CALLED, _CASE)

    def options(self, view: HonestView) -> Options:
        return table.options(view)

    def step(self, dealer: Dealer[FaroRules, None], move: Move) -> None:
        if move.verb == "call":
            call.place(dealer, move, move.actor)
        else:
            rules.deal_turn(dealer)

    def advise(self, view: HonestView, peek: Card | None, chance: Chance) -> Advice:
        return table.advise(view, peek, chance, view.viewer)

    def prospects(self, view: HonestView) -> Sequence[Outcome]:
        return (Outcome(1.0, choices=odds.bets_for_one_turn(list(view.unseen()), view.rules)),)

    def forecaster(
        self, view: HonestView, dealt: range, spots: Sequence[str], most_states: int
    ) -> Forecaster:
        from tuxedo_faro.forecast import FaroForecaster

        return FaroForecaster(view, spots, most_states)

    def achieved(self, view: HonestView, settled: Sequence[Settled]) -> Sequence[Feat]:
        won = {bet.stake.spot for bet in settled if bet.gain > 0}
        dead = {spot for spot in won if len(COVERS.get(spot, ())) == 1 and rules.is_sleeper(spot, view.seen)}
        hock = {(card.rank,) for card in view.cards("hock")}
        on_a_case = any(COVERS[spot] not in hock for spot in dead)
        return [feat for feat, done in ((_CALLED, CALL in won), (_CASE, on_a_case)) if done]

    def start(self, dealer: Dealer[FaroRules, None]) -> None:
        rules.show_soda(dealer)

    def describe(self, view: HonestView) -> Sequence[str]:
        return [table.next_turn(view), casekeeper.paper_tabs(casekeeper.tabs(view.seen))]

    def check(self, dealer: Dealer[FaroRules, None]) -> None:
        rules.check(dealer)
        rules.require(len(dealer.seen) + dealer.left == 52, "its deck is not whole")
