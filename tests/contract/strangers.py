"""Blackjack and roulette, as a stranger would write them: between them they need all of the contract."""

from dataclasses import dataclass

from tuxedo.engine.catalog import Catalog
from tuxedo.kit import (
    Advice,
    Blank,
    Game,
    Move,
    Odds,
    Offer,
    Options,
    Refusal,
    Spot,
    Stake,
    Table,
    Worth,
    parse_amount,
)


@dataclass(frozen=True)
class Hands:
    to_play: tuple[str, ...] = ()


class Blackjack(Game):
    """Two cards a hand, and the higher total wins. A split or a double stakes as much again."""

    contract = 2
    id = "blackjack"
    name = "Blackjack"
    tables = (Table("blackjack", "Blackjack", "Split and double.", decks=2),)
    state = Hands

    def options(self, view):
        spots = (Spot("hand", "Hand", "B"),)
        if not view.state.to_play:
            return Options(spots, (Offer("deal", "Deal", needs_bet=True),))
        split = Offer("split", "Split", "P", "" if "split" not in view.piles else "One split is the most.")
        offers = Offer("stand", "Stand", "S"), Offer("double", "Double", "D"), split
        return Options(spots, offers, locked="The cards are out.", mid_round=True)

    def step(self, dealer, move):
        hands = dealer.state.to_play
        stake = next(stake for stake in dealer.stakes if stake.spot == (*hands, "hand")[0])
        if move.verb == "deal":
            dealer.sweep()
            for pile in ("hand", "house", "hand"):
                dealer.deal(pile)
            dealer.state = Hands(("hand",))
        elif move.verb == "split":
            dealer.move("hand", "split")
            dealer.place(Stake("split", stake.cents))
            dealer.state = Hands(("hand", "split"))
        else:
            if move.verb == "double":
                dealer.place(stake)
            dealer.deal(hands[0])
            dealer.state = Hands(hands[1:])
            if not hands[1:]:
                self.pay(dealer)

    def pay(self, dealer):
        dealer.deal("house")
        for stake in dealer.stakes:
            ours, theirs = (sum(card.rank for card in dealer.cards(pile)) for pile in (stake.spot, "house"))
            dealer.settle(stake, stake.cents if ours > theirs else -stake.cents)
        dealer.finish("Hands down", "The higher total wins")
        if dealer.left < 20:
            dealer.shuffle()

    def advise(self, view, peek, chance):
        move = Move("stand") if view.state.to_play else Move("deal") if view.stakes else Move.bet("hand")
        return Advice(move, "It plays safe.")


@dataclass(frozen=True)
class Wheel:
    spins: int = 0


class Roulette(Game):
    """157 spots. `prison` is closed once the wheel has spun, `tip` is held, and `straight` takes an offer."""

    contract = 2
    id = "roulette"
    name = "Roulette"
    tables = (Table("roulette", "Roulette", "Many spots.", decks=0),)
    state = Wheel

    def options(self, view):
        spots = (
            Spot("prison", "Prison", closed="A bet in prison waits." if view.state.spins else ""),
            Spot("tip", "Tip", held="A tip is a tip."),
            Spot("straight", "Straight", closed="Say: straight NUMBER AMOUNT."),
            *(
                Spot(f"{number}-{number + 1}", f"{number} and {number + 1}", family="split")
                for number in range(154)
            ),
        )
        straight = Offer("straight", "Straight", blanks=(Blank("number", "17"), Blank("amount", "5")))
        return Options(spots, (Offer("deal", "Spin", needs_bet=True), straight))

    def step(self, dealer, move):
        if move.verb == "straight":
            if len(move.words) != 2 or not move.words[0].isdecimal():
                raise Refusal("Name a number and an amount.")
            for stake in dealer.stakes:
                if stake.spot == "straight" and stake.pick != move.words[0]:
                    dealer.lift(stake)
            dealer.place(Stake("straight", parse_amount(move.words[1]), pick=move.words[0]))
            return
        dealer.draw(0)
        for stake in dealer.stakes:
            if stake.spot != "prison":
                dealer.settle(stake, -stake.cents)
        dealer.state = Wheel(dealer.state.spins + 1)
        dealer.finish("Zero", "It always is")

    def advise(self, view, peek, chance):
        return Advice(Move("deal") if view.stakes else Move.bet("0-1"), "It likes zero.")

    def odds(self, view):
        return Odds(tuple(Worth(spot.name, spot.label, -1.0) for spot in self.options(view).spots))


def catalog_of(*games):
    catalog = Catalog([])
    for game in games or (Blackjack, Roulette):
        catalog.add(game())
    return catalog
