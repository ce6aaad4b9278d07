"""Casino war: one card each, and the higher wins. A tie is a war or a surrender."""

from collections.abc import Sequence
from dataclasses import dataclass

from tuxedo import kit
from tuxedo.kit import Advice, Card, Chance, Game, HouseRules, Move, Odds, Offer, Options, Spot, Worth

RESHUFFLE_AT = 78
SPOTS = (Spot("ante", "Ante", "A"),)


@dataclass(frozen=True)
class State:
    tied: bool = False


View = kit.View[HouseRules, State]
Dealer = kit.Dealer[HouseRules, State]


class War(Game[HouseRules, State]):
    contract = 3
    id = "war"
    name = "Casino war"
    tables = (kit.Table("war", "Casino war", "One card each. The higher wins.", decks=6),)
    seats = 40
    state = State
    felt = "#4a5220"
    emblem = "AS AH"

    def options(self, view: View) -> Options:
        if not view.state.tied:
            return Options(SPOTS, (Offer("deal", "Deal", needs_bet=True),))
        offers = Offer("war", "Go to war", "W"), Offer("surrender", "Surrender", "S")
        turn = still_to_choose(view)[0]
        return Options(SPOTS, offers, "A tie", locked="Go to war or surrender.", mid_round=True, turn=turn)

    def step(self, dealer: Dealer, move: Move) -> None:
        if move.verb == "deal":
            deal(dealer)
            return
        ante = next(stake for stake in dealer.stakes if stake.purse == move.actor)
        if move.verb == "war":
            dealer.place(ante._replace(spot="raise"))  # The house refuses the move if the purse is short.
        else:
            dealer.settle(ante, -ante.cents // 2)
        if not still_to_choose(dealer):
            end_tie(dealer)

    def advise(self, view: View, peek: Card | None, chance: Chance) -> Advice:
        if view.state.tied:
            return Advice(Move("war"), "A war costs less than a surrender, on average.")
        return Advice(Move("deal") if view.own_stakes else Move.bet("ante"), "There is only one bet.")

    def odds(self, view: View) -> Odds:
        counts = view.counts()
        if view.state.tied:
            choices = Worth("ante", "Going to war", war_worth(counts)), Worth("ante", "Surrender", -0.5)
            return Odds(choices, "Go to war: it never costs more than a surrender.", Move("war"))
        # Wins and losses cancel out, so only the ties count, each fought with two of its rank gone.
        ante = sum(tie * war_worth(without_pair(counts, rank)) for rank, tie in enumerate(ties(counts)))
        return Odds((Worth("ante", "Ante", ante),))

    def prospects(self, view: View) -> Sequence[kit.Outcome]:
        counts = view.counts()
        if view.state.tied:
            return [kit.Outcome(1, choices=after_a_tie(counts))]
        tied = [
            kit.Outcome(tie, choices=after_a_tie(without_pair(counts, rank)))
            for rank, tie in enumerate(ties(counts))
            if tie
        ]
        wins = (1 - sum(ties(counts))) / 2
        ante = kit.Choice("Ante", (kit.Outcome(wins, 1), kit.Outcome(wins, -1), *tied), spot="ante")
        return [kit.Outcome(1, choices=(ante,))]

    def describe(self, view: View) -> Sequence[str]:
        return ["War doubles the stake. Surrender costs half."] if view.state.tied else []

    def layout(self, view: View) -> kit.Layout:
        hands = kit.Hand("player", "Player"), kit.Hand("house", "House")
        return kit.Layout(hands, kit.Area.row({"ante": "1 to 1"}))

    def check(self, dealer: Dealer) -> None:
        if dealer.left <= RESHUFFLE_AT - 2 or (dealer.state.tied and not still_to_choose(dealer)):
            raise ValueError("it cannot finish a round")


def deal(dealer: Dealer) -> None:
    """Everybody bets on the same two cards."""
    dealer.sweep()
    lead, cards = battle(dealer)
    if lead:
        for ante in dealer.stakes:
            dealer.settle(ante, ante.cents if lead > 0 else -ante.cents)
        finish(dealer, "Player wins" if lead > 0 else "House wins", cards, lead)
    elif still_to_choose(dealer):
        dealer.state = State(tied=True)
    else:
        end_tie(dealer)


def still_to_choose(table: Dealer | View) -> list[str]:
    """After a tie: the players who have an ante down and have not raised it, in the order of their seats."""
    purses = [stake.purse for stake in table.stakes]
    return [player for player in table.players if purses.count(player) == 1]


def end_tie(dealer: Dealer) -> None:
    for stake in dealer.stakes:
        if stake not in dealer.seated_stakes:  # Someone who bets from behind the players has no say.
            dealer.settle(stake, -stake.cents // 2)
    if not dealer.stakes:
        finish(dealer, "Surrender", "Half the ante is the price of peace")
        return
    for _ in range(3):
        dealer.burn()
    lead, cards = battle(dealer)
    for stake in dealer.stakes:
        dealer.settle(stake, -stake.cents if lead < 0 else stake.cents if stake.spot == "raise" else 0)
    finish(dealer, "The war is won" if lead >= 0 else "The war is lost", cards, 1 if lead >= 0 else -1)


def battle(dealer: Dealer) -> tuple[int, str]:
    """Deal a card each, and give the player's lead in ranks, ace high, and the cards in words."""
    player, house = dealer.deal("player"), dealer.deal("house")
    return (player.rank - 2) % 13 - (house.rank - 2) % 13, f"{player.name} against {house.name}"


def finish(dealer: Dealer, headline: str, reason: str, lead: int = -1) -> None:
    winner, loser = ("player", "house") if lead > 0 else ("house", "player")
    dealer.finish(headline, reason, won=[winner], lost=[loser])
    dealer.state = State()
    if dealer.left <= RESHUFFLE_AT:
        dealer.shuffle()


def ties(counts: Sequence[int]) -> list[float]:
    """For each rank, the chance that the next two cards both have it."""
    unseen = sum(counts)
    return [count * (count - 1) / (unseen * (unseen - 1)) for count in counts]


def without_pair(counts: Sequence[int], rank: int) -> list[int]:
    return [*counts[:rank], counts[rank] - 2, *counts[rank + 1 :]]


def after_a_tie(counts: Sequence[int]) -> tuple[kit.Choice, ...]:
    wins = (1 + sum(ties(counts))) / 2
    return (
        kit.Choice("Go to war", (kit.Outcome(wins, 1), kit.Outcome(1 - wins, -2)), verb="war", raises=1),
        kit.Choice("Surrender", (kit.Outcome(1, -0.5),), verb="surrender"),
    )


def war_worth(counts: Sequence[int]) -> float:
    """Per unit of ante, a war gains 1 on a win or a second tie, and otherwise loses 2."""
    wins = (1 + sum(ties(counts))) / 2
    return wins - 2 * (1 - wins)
