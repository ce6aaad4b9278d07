"""Snowing out, accusing, and a purse that runs dry."""

import pytest

from games.faro.crooked.sitting import after, brace, dealt_out, holding, purse, verbs
from support import shown
from tuxedo.client.snapshot import ENTER
from tuxedo.engine.host import TableHost
from tuxedo.kit import Chance, Move
from tuxedo_faro.brace.review import review
from tuxedo_faro.brace.state import JudgingRecord

LOSE_30_WIN_20 = ("bet 5 30", "bet 9 20", "deal")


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
    assert (purse(accused), review(accused.view).title) == (1695, "Stacked deck, undone")


@pytest.mark.parametrize("method", ["two-card", "sand"])
def test_a_box_that_was_never_used_pays_nothing_and_snowing_out_leaves_it_crooked(method):
    seat = after(brace(method), "snow", "bet K 100", "accuse")
    assert (purse(seat), seat.view.state.record) == (1995, JudgingRecord(moot=1))
    assert (
        review(seat.view).verdict == "You were right, but he had not cheated you yet, so you get no reward."
    )


def test_a_true_accusation_pays_the_bounty_and_returns_half_of_what_was_stolen_but_no_honest_loss():
    seat = after(
        brace("sand", "AS 5S 9S 2S QS"), *LOSE_30_WIN_20, "bet high 10", "deal", "bet K 100", "accuse"
    )
    assert (purse(seat), seat.view.stakes, seat.view.state.record) == (
        1990 - 10 + 10 + 200,
        (),
        JudgingRecord(right=1),
    )


def test_a_false_accusation_costs_the_fine_and_the_bets():
    seat = after(brace("square", "AS 5S 9S"), *LOSE_30_WIN_20, "bet K 40", "accuse")
    assert (purse(seat), seat.view.stakes, seat.view.state.record) == (1990 - 340, (), JudgingRecord(wrong=1))


def test_a_purse_that_could_not_pay_the_fine_wins_in_proportion():
    seat = after(brace("sand", "AS 2S QS"), "bet high 1", "deal")
    assert [after(holding(seat, dollars), "accuse").view.state.bounty for dollars in (0, 30)] == [0, 20_00]


@pytest.mark.parametrize(("word", "bounty"), [("review", 0), ("accuse", 200)])
def test_the_house_takes_back_what_its_own_cheating_paid(word, bounty):
    # The box swaps the turn to beat $1 on High, and so hands the Queen's copper $100.
    seat = after(brace("sand", "AS 2S QS"), "bet high 1", "bet Q 100 copper", "deal")
    assert purse(seat) == 2099
    assert purse(after(dealt_out(seat), word)) == 1901 + bounty


def test_the_dealer_may_still_be_accused_when_the_cards_run_out():
    seat = dealt_out(brace("stacked"))
    assert verbs(seat) == ["review", "accuse"]
    assert review(after(seat, "review").view).verdict == "The dealer got away with it."


def test_the_turns_and_the_record_are_in_view():
    seat = after(brace("square", "AS 5S 5H QS 2S"), "deal", "bet high 10", "deal")
    assert "The turns, loser then winner: 5 5, Q 2 (lost)." in shown(seat).description
    seat = after(dealt_out(seat), "review", "next")
    assert "Decks judged: 1 right, 0 wrong." in shown(seat).description


def test_the_review_rests_until_the_next_deck_which_forgets_the_last():
    seat = after(brace("sand", "AS 5S 9S"), *LOSE_30_WIN_20, "accuse")
    assert (TableHost(seat).meant_by(ENTER), verbs(seat)) == ([Move("next")], ["next"])
    state = after(seat, "next").view.state
    assert (state.phase, state.losses, state.gains, state.accused) == ("play", 0, (), False)


def test_a_broke_purse_is_refilled_and_a_fine_never_overdraws_it():
    assert "refill" not in verbs(brace("square"))
    seat = after(holding(brace("square"), 40), "accuse", "next")
    assert purse(seat) == 0
    assert seat.game.advise(seat.view, None, Chance("")).move == Move("refill")
    assert purse(after(seat, "refill")) == 2000
