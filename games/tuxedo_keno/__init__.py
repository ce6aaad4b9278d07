"""Keno, on an eight-spot ticket."""

from collections.abc import Sequence
from dataclasses import replace

from tuxedo.kit import (
    Advice,
    Blank,
    Card,
    Chance,
    Feat,
    Game,
    HouseRules,
    Move,
    Odds,
    Offer,
    Options,
    Outcome,
    Refusal,
    Settled,
    Spot,
    Table,
    View,
)
from tuxedo_keno import odds, rules
from tuxedo_keno.rules import BALLS, KenoDealer, State

KenoView = View[HouseRules, State]
_NO_BETS = "Keno takes no bets: mark eight numbers, and each draw costs $1.20."
_CATCHES = {
    6: Feat("six", "Six of the best", "Catch six numbers or more at keno."),
    7: Feat("seven", "Seventh heaven", "Catch seven numbers or more at keno."),
}


class Keno(Game[HouseRules, State]):
    contract = 2
    id = "keno"
    name = "Keno"
    tables = (Table("keno", "Keno", "Mark eight of eighty. $1.20 can win $25,000.", decks=0),)
    state = State
    first_bet = "Mark eight numbers, or take a quick pick. A draw costs $1.20."
    order = 4
    felt = "#43276e"
    emblem = "7 23 80 41 8"
    scene = "tuxedo_keno.scene:KenoScene"
    keeps_limits = True
    feats = tuple(_CATCHES.values())

    def options(self, view: KenoView) -> Options:
        unmarked = "" if view.state.marks else "Mark eight numbers first, or take a quick pick."
        return Options(
            (Spot("ticket", "the ticket", closed=_NO_BETS),),
            (
                Offer("deal", "Draw", closed=unmarked),
                Offer("pick", "Pick", blanks=(Blank("numbers|quick", "quick"),)),
            ),
        )

    def step(self, dealer: KenoDealer, move: Move) -> None:
        if move.verb == "pick":
            rules.pick(dealer, move.words)
        else:
            rules.draw(dealer)

    def advise(self, view: KenoView, peek: Card | None, chance: Chance) -> Advice:
        if view.state.marks:
            return Advice(Move("deal"), "It plays one ticket.")
        return Advice(Move("pick", "quick"), "Any eight numbers are as good as any other.")

    def odds(self, view: KenoView) -> Odds:
        return odds.odds()

    def expected(self, view: KenoView) -> float:
        return odds.EXPECTED_CENTS

    def prospects(self, view: KenoView) -> Sequence[Outcome]:
        return odds.prospects()

    def achieved(self, view: KenoView, settled: Sequence[Settled]) -> Sequence[Feat]:
        return [feat for caught, feat in _CATCHES.items() if settled[0].gain >= rules.gain(caught)]

    def start(self, dealer: KenoDealer) -> None:
        if not dealer.state.upcoming:
            dealer.state = State(upcoming=rules.filled((), BALLS, dealer.chance))

    def public(self, state: State) -> State:
        return replace(state, upcoming=())

    def describe(self, view: KenoView) -> Sequence[str]:
        marks = [f"[{number}]" if number in view.state.drawn else str(number) for number in view.state.marks]
        return [f"Your ticket: {' '.join(marks)}"] if marks else []

    def check(self, dealer: KenoDealer) -> None:
        if dealer.stakes:
            raise ValueError("a ticket cannot ride")
        rules.check(dealer.state)

    def stack(self, dealer: KenoDealer, words: Sequence[str]) -> None:
        draws = [rules.parse_numbers(words[start : start + BALLS]) for start in range(0, len(words), BALLS)]
        upcoming = [number for draw in draws for number in rules.filled(draw, BALLS, dealer.chance)]
        dealer.state = State(upcoming=tuple(upcoming))

    def suppose(self, dealer: KenoDealer, seen: Sequence[Card]) -> None:
        if seen:
            raise Refusal("Keno has no cards to be seen.")
