"""A stranger's game, as it was written for contract 1. It stands for all such games: never edit it."""

from dataclasses import dataclass
from typing import Literal

from tuxedo.kit import (
    Advice,
    Blank,
    Game,
    HouseRules,
    Move,
    Odds,
    Offer,
    Options,
    Refusal,
    Spot,
    Stake,
    Table,
    Worth,
    money,
    parse_amount,
    quoted,
)

SUITS = {"red": "HD", "spade-heart": "SH", "club-heart": "CH"}


class Rules(HouseRules):
    aces: Literal["lose", "count"] = "lose"


@dataclass(frozen=True)
class State:
    cuts: int = 0


class Cut(Game[Rules, State]):
    contract = 1
    id = "cut"
    name = "The cut"
    tables = (Table("cut", "The cut", "Back the suit of the next card.", rules=Rules()),)
    state = State
    scene = "tuxedo_cut.scene:CutScene"

    def options(self, view):
        spots = (
            Spot("red", "Red", "R", copper="Black", copper_key="B"),
            Spot("spade-heart", "Spade or heart", "S", copper="Neither"),
            Spot("club-heart", "Club or heart", limit=50_00),
            Spot("named", "the named suit", closed="Name a suit: name SUIT AMOUNT."),
        )
        name = Offer("name", "Name", "N", blanks=(Blank("suit", "S", tuple("SHDC")), Blank("amount", "1")))
        return Options(spots, (Offer("deal", "Cut", needs_bet=True), name))

    def step(self, dealer, move):
        verb, text = move
        if verb == "name":
            if len(move.words) != 2 or move.words[0] not in tuple("SHDC"):
                raise Refusal(f"Name a suit and an amount, not {quoted(text)}.")
            for stake in dealer.stakes:
                if stake.spot == "named":
                    dealer.lift(stake)
            dealer.place(Stake("named", parse_amount(move.words[1]), pick=move.words[0]))
            return
        dealer.sweep()
        card = dealer.deal("cut")
        dealer.draw(card.rank, hit=card.red)
        for stake in dealer.stakes:
            wins = (card.suit in SUITS.get(stake.spot, stake.pick)) != stake.copper
            wins = wins and (card.rank > 1 or dealer.rules.aces == "count")
            dealer.settle(stake, stake.cents * (3 if stake.pick else 1) if wins else -stake.cents)
        dealer.finish(card.name, f"The cut is {card}")
        dealer.state = State(dealer.state.cuts + 1)
        if dealer.left < 10:
            dealer.shuffle()

    def advise(self, view, peek, chance):
        bet = Move.bet(chance.choice(["red", "heart-spade"]), 10, copper=bool(chance.below(2)))
        return Advice(Move("deal") if view.stakes else bet, "Any suit will do.")

    def odds(self, view):
        unseen = view.unseen()
        red = sum(card.red and (card.rank > 1 or view.rules.aces == "count") for card in unseen) / len(unseen)
        return Odds((Worth("red", "Red", 2 * red - 1, red, 1 - red),))

    def describe(self, view):
        return [f"Cuts so far: {view.state.cuts}, with {money(sum(bet.cents for bet in view.stakes))} down"]
