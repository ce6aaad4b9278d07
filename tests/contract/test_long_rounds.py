"""A stranger's dice game, in which bets are made and decided in the middle of a round."""

from dataclasses import dataclass

import pytest

from contract.strangers import catalog_of
from evenings.playing import after, course, evening
from support import play
from tuxedo.kit import Advice, Choice, Game, Move, Odds, Offer, Options, Outcome, Refusal, Spot, Table, Worth
from tuxedo.session.session import Session
from tuxedo.storage.settings import Preferences


@dataclass(frozen=True)
class Rolls:
    made: int = 0


class ThreeRolls(Game):
    """Every roll is a 4. `field` loses at the next one, and `line` wins at the third."""

    contract = 2
    id = "dice"
    name = "Dice"
    tables = (Table("dice", "Dice", "Three rolls.", decks=0),)
    state = Rolls

    def options(self, view):
        spots = Spot("line", "Line"), Spot("field", "Field")
        return Options(spots, (Offer("roll", "Roll"),), mid_round=view.state.made > 0)

    def step(self, dealer, move):
        dealer.draw(4)
        dealer.state = Rolls((dealer.state.made + 1) % 3)
        for stake in dealer.stakes:
            if stake.spot == "field" or not dealer.state.made:
                dealer.settle(stake, stake.cents if stake.spot == "line" else -stake.cents)
        if not dealer.state.made:
            dealer.finish("The third roll", "The line wins")

    def advise(self, view, peek, chance):
        return Advice(Move("roll"), "It rolls.")

    def odds(self, view):
        # As at craps, the line is worth something else once the round has begun.
        return Odds(
            (Worth("line", "Line", -0.5 if view.state.made else -0.01), Worth("field", "Field", -0.1))
        )

    def prospects(self, view):
        bets = [Choice(spot, (Outcome(0.5, 1), Outcome(0.5, -1)), spot) for spot in ("line", "field")]
        return [Outcome(1, choices=tuple(bets))]


@pytest.fixture
def session():
    session = Session(catalog_of(ThreeRolls), Preferences(None), seed=1)
    session.sit("dice")
    return session


@pytest.mark.parametrize(("spoken", "die"), [("off", "Drawn 4"), ("on", "Drawn: 4.")])
def test_a_die_and_a_bet_that_are_decided_before_the_end_are_told(session, spoken, die):
    assert die in play(session, f"spoken {spoken}", "roll")
    told = play(session, "bet field 10", "roll")
    assert die in told and "you lose $10 on Field" in told


def test_each_bet_is_booked_once_at_what_it_was_worth_when_it_was_made(session):
    play(session, "bet line 100", "bet field 10", "roll", "bet field 20", "roll", "roll")
    rounds = [(entry.gain, entry.expected) for entry in session.rounds()]
    assert rounds == [
        (-10_00, pytest.approx(-2_00)),
        (-20_00, pytest.approx(-2_00)),
        (100_00, pytest.approx(0)),
    ]
    assert "you lose $10 on Field" in next(session.rounds()).sentence


@pytest.mark.parametrize("line", ["bet field 25", "bet line 25", "remove all"])
def test_an_evening_refuses_a_change_of_bet_once_the_round_has_begun(line):
    it = evening(100, 300, 50, course("dice", 2), catalog=catalog_of(ThreeRolls))
    with pytest.raises(Refusal, match="one bet a round"):
        after(it, "bet line 25", "roll", line)


def test_an_evening_pays_a_bet_that_takes_several_moves():
    it = evening(100, 300, 50, course("dice", 2), catalog=catalog_of(ThreeRolls))
    run = after(it, "bet line 25", "roll", "roll", "roll")
    assert (run.moment.round, run.moment.purse) == (1, 125_00)
