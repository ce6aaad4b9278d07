"""Banco: chemin de fer among six, with a bank to hold and a shoe that travels."""

from collections.abc import Sequence

from tuxedo.kit import (
    JOKER,
    Advice,
    Card,
    Chance,
    Feat,
    Game,
    HouseRules,
    Move,
    Odds,
    Options,
    Refusal,
    Settled,
    Table,
)
from tuxedo_baccarat.banco import banking, checks, play, table, telling, worth
from tuxedo_baccarat.banco.state import LONG_RUN, PLAYER, RESHUFFLE_AT, BancoDealer, BancoView, State

_HELD = Feat("held", "Nerve", "Play on with a bank that has won three times, and win again.")
_BROKEN = Feat("broken", "Banco!", "Call banco on a bank that has won three times, and beat it.")


class Banco(Game[HouseRules, State]):
    contract = 3
    id = "banco"
    name = "Banco"
    tables = (Table("banco", "Banco", "Chemin de fer among six. Hold the bank, or break it.", decks=6),)
    state = State
    first_bet = "Stake against the bank and deal. In turn, the bank will be yours."
    joins = "baccarat"
    order = 1
    felt = "#3d1420"
    emblem = "QH 9S"
    scene = "tuxedo_baccarat.banco.scene:BancoScene"
    fresh_shoe_figures = True
    feats = (_HELD, _BROKEN)

    def options(self, view: BancoView) -> Options:
        return table.options(view)

    def step(self, dealer: BancoDealer, move: Move) -> None:
        match move.verb:
            case "bank":
                banking.put_up(dealer, move.text)
            case "banco":
                banking.call_banco(dealer)
            case "pass" if dealer.state.banker == PLAYER:
                banking.give_up_shoe(dealer)
            case "deal" | "pass":
                play.deal(dealer)
            case _:
                play.choose(dealer, hit=move.verb == "hit")

    def advise(self, view: BancoView, peek: Card | None, chance: Chance) -> Advice:
        return table.advise(view, peek)

    def odds(self, view: BancoView) -> Odds:
        from tuxedo_baccarat.banco.odds import odds  # numpy loads only when asked for.

        return odds(view)

    def expected(self, view: BancoView) -> float:
        return worth.expected(view)

    def achieved(self, view: BancoView, settled: Sequence[Settled]) -> Sequence[Feat]:
        state, (bet,) = view.state, settled
        if bet.gain <= 0 or state.wins < LONG_RUN:
            return ()
        return (_HELD,) if state.banker == PLAYER else (_BROKEN,) if bet.gain == state.in_play else ()

    def start(self, dealer: BancoDealer) -> None:
        banking.open_bank(dealer)

    def describe(self, view: BancoView) -> Sequence[str]:
        return telling.describe(view)

    def check(self, dealer: BancoDealer) -> None:
        checks.check(dealer)

    def suppose(self, dealer: BancoDealer, seen: Sequence[Card]) -> None:
        if JOKER in seen:
            raise Refusal("A baccarat shoe holds no joker.")
        super().suppose(dealer, seen)
        if dealer.left <= RESHUFFLE_AT:
            raise Refusal(
                f"A round needs {RESHUFFLE_AT + 1} cards in the shoe, and that leaves {dealer.left}."
            )
        self.start(dealer)
