"""A stranger's game with seats, hidden cards and a computer player, and the conformance check's verdict."""

from dataclasses import dataclass

import pytest

from contract.strangers import catalog_of
from tuxedo.conformance import check_game
from tuxedo.engine.host import TableHost, told
from tuxedo.engine.table_state import TableState
from tuxedo.kit import (
    POT,
    Advice,
    Capital,
    Game,
    HouseRules,
    Message,
    Move,
    Offer,
    Options,
    Refusal,
    Spot,
    Stake,
    Table,
    Who,
    parse_card,
)
from tuxedo.kit.events import Dealt, Revealed, Said

CLERK = "the Clerk"


@dataclass(frozen=True)
class Showing:
    waiting: tuple[str, ...] = ()
    """Those who have yet to show their card, in turn."""
    note: str = ""


class OwnCard(Game):
    """Each player is dealt a card of their own, and shows it in turn. A red one wins."""

    contract = 3
    id = "own-card"
    name = "Own card"
    tables = (Table("own-card", "Own card", "A red card wins."),)
    seats = 4
    state = Showing
    instructions = "instructions.md"

    def start(self, dealer):
        dealer.fund(CLERK, 1000_00)
        dealer.players += (CLERK,)

    def options(self, view):
        spots = (Spot("red", "Red"),)
        if view.state.waiting:
            offers = (Offer("show", "Show"),)
            return Options(spots, offers, locked="Cards are out.", mid_round=True, turn=view.state.waiting[0])
        return Options(spots, (Offer("deal", "Deal"),))

    def step(self, dealer, move):
        if move.verb == "deal":
            dealer.sweep()
            dealer.place(Stake("red", 1_00, purse=CLERK))
            dealer.state = Showing(dealer.players)
            for player in dealer.players:
                self.dealt(dealer, player, dealer.deal(f"card of {player}", holder=player))
            return
        dealer.reveal(f"card of {move.actor}")
        dealer.say(Message("{} a card", Capital(Who(move.actor, "show"))))
        dealer.state = Showing(dealer.state.waiting[1:])
        if not dealer.state.waiting:
            for stake in dealer.stakes:
                dealer.settle(stake, stake.cents if self.wins(dealer, stake) else -stake.cents)
            dealer.finish("All shown", "Red wins")
            if dealer.left < 10:
                dealer.shuffle()

    def dealt(self, dealer, player, card):
        dealer.say(f"You hold the {card}", to=player)

    def wins(self, dealer, stake):
        return dealer.cards(f"card of {stake.purse}")[0].red

    def advise(self, view, peek, chance):
        return Advice(Move("show" if view.state.waiting else "deal"), "There is no choice.")


class TellsEverybody(OwnCard):
    def dealt(self, dealer, player, card):
        dealer.say(f"{player} holds a card worth {card.rank}")


class KeepsItInTheState(OwnCard):
    def dealt(self, dealer, player, card):
        dealer.state = Showing(dealer.state.waiting, f"{dealer.state.note} {card}")


class FollowsTheFirstBet(OwnCard):
    def step(self, dealer, move):
        self.first = next((stake for stake in dealer.stakes if stake.purse != CLERK), None)
        super().step(dealer, move)

    def wins(self, dealer, stake):
        return super().wins(dealer, self.first or stake)


class PaysAStranger(OwnCard):
    def dealt(self, dealer, player, card):
        dealer.place(Stake("red", 1_00, purse="nobody"))


class SetsAGuestsMoney(OwnCard):
    def dealt(self, dealer, player, card):
        if player not in (POT, CLERK):
            dealer.fund(player, 1_000_000_00)


def test_it_conforms():
    assert check_game(OwnCard, moves=120) is None


@pytest.mark.parametrize(
    ("game", "why"),
    [
        (TellsEverybody, "another's face-down card"),
        (KeepsItInTheState, "another's face-down card"),
        (FollowsTheFirstBet, "order in which the bets were made"),
        (PaysAStranger, "nobody has a purse called 'nobody'"),
        (SetsAGuestsMoney, "cannot set the money of 'Second'"),
    ],
)
def test_the_check_notices(game, why):
    with pytest.raises(AssertionError, match=why):
        check_game(game, moves=120)


def test_each_player_sees_their_own_card_and_the_computer_takes_its_turn():
    table = TableState.new(catalog_of(OwnCard).find("own-card"), HouseRules(), "1", ["AH", "2S", "3D"])
    host, steps = TableHost.open(table).join("Ann", 100_00).play(Move("deal").by("Ann"))
    cards = {
        player: [str(event.card) for event in told(steps, player) if type(event) is Dealt]
        for player in (POT, "Ann")
    }
    assert cards == {POT: ["AH", "None", "None"], "Ann": ["None", "None", "3D"]}
    assert [it.headline for it in told(steps, "Ann") if type(it) is Said] == ["You hold the 3D"]
    assert host.snapshot("Ann").view.seen == (parse_card("3D"),)
    with pytest.raises(Refusal, match="It is the host's turn"):
        host.play(Move("show").by("Ann"))

    host, steps = host.play(Move("show"))
    assert ([step.move.actor for step in steps], host.table.options.turn) == ([POT, CLERK], "Ann")
    said = {it: [event.headline for event in told(steps, it) if type(event) is Said] for it in (POT, "Ann")}
    assert said == {
        POT: ["You show a card", "The Clerk shows a card"],
        "Ann": ["The host shows a card", "The Clerk shows a card"],
    }
    assert [len([it for it in told(steps, player) if type(it) is Revealed]) for player in (POT, "Ann")] == [
        1,
        2,
    ]
