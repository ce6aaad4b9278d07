"""Faro and stuss."""

from collections.abc import Sequence

from tuxedo.kit import (
    Advice,
    Card,
    Chance,
    Dealer,
    Feat,
    Forecaster,
    Layout,
    Move,
    Options,
    Outcome,
    Settled,
    Table,
    View,
)
from tuxedo_faro import areas, call, casekeeper, house_rules, odds, rules, table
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
        Table(
            "faro",
            "Faro",
            "Bet that a rank, such as the king, comes up as a winner.",
            rules=house_rules.FARO,
            about="Cards are dealt two at a time: the first loses and the second wins. Your bet stays on "
            "the table until its rank comes up.",
        ),
        Table(
            "stuss",
            "Stuss",
            "Faro with harsher rules: a pair takes your whole bet.",
            rules=house_rules.STUSS,
            about="When both cards of a turn have the rank that you bet on, the house takes all of your bet "
            "instead of half.",
        ),
        Table(
            "farobank",
            "Farobank",
            "Faro with side bets, and a clock that deals.",
            rules=house_rules.FAROBANK,
            about="You may also bet on high or low, and on odd or even. The next two cards are dealt "
            "when the clock runs out.",
        ),
        Table(
            "saloon",
            "Saloon",
            "Faro as the Old West played it.",
            rules=house_rules.SALOON,
            about="Place a chip between cards to bet on several ranks at once. You may also bet on high "
            "or low, odd or even, and red or black.",
        ),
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

    def layout(self, view: HonestView) -> Layout:
        return Layout(areas.HANDS, areas.horseshoe(view.counts()), notes=(table.next_turn(view),))

    def check(self, dealer: Dealer[FaroRules, None]) -> None:
        rules.check(dealer)
        rules.require(len(dealer.seen) + dealer.left == 52, "its deck is not whole")
