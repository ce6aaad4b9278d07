"""Snowing out, accusing, and a purse that runs dry."""

import pytest

from games.faro.crooked.sitting import after, brace, dealt_out, verbs
from tuxedo.engine.seat import Seat
from tuxedo.kit import Chance, Move
from tuxedo_faro.brace.review import review
from tuxedo_faro.brace.state import PURSE

LOSE_30_WIN_20 = ("bet 5 30", "bet 9 20", "deal")


def purse(seat):
    return seat.view.purses[PURSE] / 100


def holding(seat, dollars):
    return Seat.at(seat.game, seat.position._replace(purses={PURSE: dollars * 100}), seat.key, seat.used)


def test_snowing_out_costs_five_dollars_once_and_only_before_the_deck():
    snowed = after(brace("square"), "snow")
    assert purse(snowed) == 1995
    assert "snow" not in verbs(snowed) + verbs(after(brace("square"), "deal"))
    assert "snow" not in verbs(holding(brace("square"), 4))


def test_snowing_out_undoes_a_stacked_deck():
    decks = [after(brace("stacked", seed=seed), "snow").position.shoe.undealt for seed in range(100)]
    splits = sum(deck[at].rank == deck[at + 1].rank for deck in decks for at in range(0, 14, 2))
    assert splits / len(decks) == pytest.approx(7 / 17, abs=0.2)
    accused = after(brace("stacked"), "snow", "accuse")
    assert (purse(accused), review(accused.view).title) == (1895, "A stacked deck, undone")


@pytest.mark.parametrize("method", ["two-card", "tell"])
def test_snowing_out_does_nothing_to_a_crooked_box(method):
    assert review(after(brace(method), "snow", "accuse").view).verdict == "You caught the dealer."


def test_a_true_accusation_returns_the_decks_losses_twice_over_and_the_bets():
    seat = after(brace("tell", "AS 5S 9S"), *LOSE_30_WIN_20, "bet K 100", "accuse")
    assert (purse(seat), seat.view.stakes, seat.view.state.phase) == (1990 + 60, (), "review")


def test_a_false_accusation_costs_a_hundred_dollars_and_the_bets():
    seat = after(brace("square", "AS 5S 9S"), *LOSE_30_WIN_20, "bet K 40", "accuse")
    assert (purse(seat), seat.view.stakes, seat.view.state.phase) == (1990 - 140, (), "review")


def test_the_dealer_may_still_be_accused_when_the_cards_run_out():
    seat = dealt_out(brace("stacked"))
    assert verbs(seat) == ["review", "accuse"]
    assert review(after(seat, "review").view).verdict == "The dealer got away with it."


def test_the_review_rests_until_the_next_deck_which_forgets_the_last():
    seat = after(brace("tell", "AS 5S 9S"), *LOSE_30_WIN_20, "accuse")
    assert (seat.enter(), verbs(seat)) == ([Move("next")], ["next"])
    state = after(seat, "next").view.state
    assert (state.phase, state.losses, state.gains, state.accused) == ("play", 0, (), False)


def test_a_broke_purse_is_refilled_and_a_fine_never_overdraws_it():
    assert "refill" not in verbs(brace("square"))
    seat = after(holding(brace("square"), 40), "accuse", "next")
    assert purse(seat) == 0
    assert seat.game.advise(seat.view, None, Chance("")).move == Move("refill")
    assert purse(after(seat, "refill")) == 2000
