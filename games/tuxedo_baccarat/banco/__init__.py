"""Banco: chemin de fer among six, with a bank to hold and a shoe that travels."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tuxedo.kit import (
    Advice,
    Area,
    Card,
    Chance,
    Feat,
    Game,
    HouseRules,
    Layout,
    Move,
    Odds,
    Options,
    Settled,
    Table,
)
from tuxedo_baccarat.banco import advice, banking, dealing, expectation, options, saves, staking, wording
from tuxedo_baccarat.banco.regulars import TEMPERAMENTS
from tuxedo_baccarat.banco.state import BANK, HAND, SEATS, BancoDealer, BancoView, State, banker, does
from tuxedo_baccarat.rules import check_seen

_HELD = Feat("held", "Nerve", "Play on with a bank that has won three times, and win again.")
_BROKEN = Feat("broken", "Banco!", "Call banco on a bank that has won three times, and beat it.")


class Banco(Game[HouseRules, State]):
    contract = 3
    id = "banco"
    name = "Banco"
    tables = (
        Table(
            "banco",
            "Banco",
            "Chemin de fer with five others, who take turns as banker.",
            decks=6,
            about="Bet against another player's money, or put up your own for them to bet against. After "
            "each win as banker, you choose whether to take the money or play on.",
            teaser="Be the banker, at Banco",
        ),
    )
    seats = SEATS
    private = True
    state = State
    first_bet = "Bet against the bank and deal, or fast forward to your own turn as banker."
    joins = "baccarat"
    order = 1
    felt = "#3d1420"
    emblem = "QH 9S"
    scene = "tuxedo_baccarat.banco.scene:BancoScene"
    fresh_shoe_figures = True
    feats = (_HELD, _BROKEN)

    def options(self, view: BancoView) -> Options:
        return options.options(view)

    def step(self, dealer: BancoDealer, move: Move) -> None:
        if move.actor not in TEMPERAMENTS and move.verb != "banco":
            dealer.state = replace(dealer.state, news=())
        match move.verb:
            case "bank":
                banking.put_up(dealer, move.text)
            case "banco":
                banking.restake(dealer, move.actor, HAND, dealer.state.in_play)
            case "hit" | "stand":
                dealing.answer(dealer, hit=move.verb == "hit")
            case _ if banker(dealer) not in (move.actor, *TEMPERAMENTS):
                # Only its owner may put a person's bank at risk.
                dealer.say(does(move.actor, "are ready" if move.verb == "deal" else "sit out"))
            case "pass" if move.actor == banker(dealer) or not staking.staked(dealer):
                banking.pass_shoe(dealer)
            case _:
                dealing.deal(dealer)
        # A regular's choice of bank draws on chance before the shuffle does, or a seed's cards would change.
        waits = dealer.state.asking or staking.shoe_waits_for_regular(dealer)
        if dealer.left <= dealing.RESHUFFLE_AT and not waits:
            dealer.shuffle()

    def advise(self, view: BancoView, peek: Card | None, chance: Chance) -> Advice:
        if view.viewer in TEMPERAMENTS:
            return Advice(advice.regulars_move(view, chance), "It keeps to its temperament.")
        return advice.demo(view, peek)

    def odds(self, view: BancoView) -> Odds | None:
        from tuxedo_baccarat.banco.odds import odds  # numpy loads only when asked for.

        return odds(view)

    def expected(self, view: BancoView) -> float:
        return expectation.expected(view)

    def achieved(self, view: BancoView, settled: Sequence[Settled]) -> Sequence[Feat]:
        state, (bet,) = view.state, settled
        if bet.gain <= 0 or state.wins < dealing.LONG_RUN:
            return ()
        return (_HELD,) if view.viewer == banker(view) else (_BROKEN,) if bet.gain == state.in_play else ()

    def start(self, dealer: BancoDealer) -> None:
        """The first bank and the stakes against it are laid here, so that a new table has odds."""
        for regular in list(TEMPERAMENTS)[: SEATS - 1]:
            dealer.players += (regular,)
            banking.give_purse(dealer, regular)
        banking.put_up(dealer, advice.regulars_bank(dealer, dealer.chance))
        for regular, cents in staking.coming_cover(dealer).stakes.items():
            banking.restake(dealer, regular, HAND, cents)

    def admit(self, dealer: BancoDealer, player: str) -> None:
        banking.admit(dealer, player)

    def dismiss(self, dealer: BancoDealer, player: str) -> None:
        banking.dismiss(dealer, player)

    def describe(self, view: BancoView) -> Sequence[str]:
        return wording.describe(view)

    def layout(self, view: BancoView) -> Layout:
        from tuxedo_baccarat.areas import hand

        against, bank = Area.row({HAND: "against the bank", BANK: ""}, high=4)
        hands = hand(HAND, "The hand"), hand(BANK, "The bank")
        return Layout(hands, (against, bank._replace(offer="bank")), notes=wording.in_brief(view))

    def check(self, dealer: BancoDealer) -> None:
        saves.check(dealer)

    def upgrade(self, saved: dict[str, Any]) -> dict[str, Any]:
        return saves.upgrade(saved, self.tables[0])

    def suppose(self, dealer: BancoDealer, seen: Sequence[Card]) -> None:
        check_seen(seen, dealer.left, dealing.RESHUFFLE_AT)
        super().suppose(dealer, seen)
        self.start(dealer)
