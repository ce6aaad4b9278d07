"""Each crooked method does what it claims, and a square deck shows no such bias."""

from collections import Counter

import pytest

from games.faro.crooked.sitting import after, brace, dealt_out
from tuxedo_faro.brace import play
from tuxedo_faro.brace.review import review
from tuxedo_faro.brace.state import PURSE


def turns(seat):
    cards = seat.position.shoe.undealt
    return list(zip(cards[::2], cards[1::2], strict=False))


@pytest.mark.parametrize(
    ("method", "early_splits", "higher_loses"), [("square", 7 / 17, 0.5), ("stacked", 4.15, 0.75)]
)
def test_a_stacked_deck_bunches_splits_and_makes_the_higher_card_lose(method, early_splits, higher_loses):
    decks = [turns(brace(method, seed=seed)) for seed in range(300)]
    splits = sum(loser.rank == winner.rank for deck in decks for loser, winner in deck[:7])
    leads = [
        loser.rank > winner.rank for deck in decks for loser, winner in deck if loser.rank != winner.rank
    ]
    assert splits / len(decks) == pytest.approx(early_splits, abs=0.12)
    assert sum(leads) / len(leads) == pytest.approx(higher_loses, abs=0.02)


def test_half_of_all_decks_are_square():
    review = after(brace("square"), "accuse")
    chosen = Counter(
        after(review._replace(key=str(key)), "next").position.state.method for key in range(1200)
    )
    assert chosen == pytest.approx({"square": 600, "stacked": 200, "two-card": 200, "sand": 200}, abs=45)


def test_a_square_dealer_deals_the_cards_as_they_lie_whatever_is_bet():
    seat = brace("square")
    done = dealt_out(seat, "remove all", "bet high 50")
    assert done.view.seen[1:] == seat.position.shoe.undealt


def test_a_two_card_box_now_and_then_turns_a_large_winner_into_a_loser():
    seats = [after(brace("two-card", "AS 5S 9S 2S", seed), "bet 9 50", "deal") for seed in range(60)]
    results = Counter((" ".join(map(str, seat.view.seen[1:])), seat.view.state.gains) for seat in seats)
    assert set(results) == {("5S 9S", (50_00,)), ("9S 2S", (-50_00,))}
    assert min(results.values()) > 18


@pytest.mark.parametrize("bet", ["bet 9 49", "bet 5 500", "bet K 500"])
def test_a_two_card_box_leaves_small_losing_and_riding_bets_alone(bet):
    seats = [after(brace("two-card", "AS 5S 9S 2S", seed), bet, "deal") for seed in range(12)]
    assert not any(seat.position.shoe.burned for seat in seats)


def test_a_short_deck_ends_when_it_cannot_give_a_turn_and_the_casekeeper_shows_it():
    endings = set()
    for seed in range(25):
        seat = brace("two-card", seed=seed)
        for _ in range(seed % 5 * 2):
            seat = after(seat, "remove all", "bet high 50", "deal")
        seat = dealt_out(seat, "remove all")
        missing = seat.position.shoe.burned
        assert set(seat.view.unseen()) == set(missing)
        tabs = seat.game.describe(seat.view)[0].split()[1:]
        assert sum(len(tab.split(":")[1]) for tab in tabs) == 52 - len(missing)
        endings.add((len(missing), len(seat.view.state.gains), seat.game.describe(seat.view)[0].count("h")))
    assert endings == {(0, 25, 1), (1, 25, 0), (2, 24, 1), (3, 24, 0)}


@pytest.mark.parametrize(
    ("cards", "bet", "dealt"),
    [
        ("5S QS", "high 10", "QS 5S"),
        ("JS KS", "high 10", "KS JS"),
        ("QS 5S", "low 10", "5S QS"),
        ("QS 5S", "high 10", "QS 5S"),
        ("5S 10S", "high 10", "5S 10S"),
        ("5S QS", "Q 500", "5S QS"),
    ],
)
def test_a_tell_box_swaps_a_court_card_against_a_bet_on_high(cards, bet, dealt):
    seat = after(brace("sand", f"AS {cards}"), f"bet {bet}", "deal")
    assert " ".join(map(str, seat.view.seen[1:])) == dealt


def test_the_review_tells_each_turn_and_what_was_done_to_it():
    seat = after(brace("sand", "AS 2S 3S 5S QS"), "bet high 10", "deal", "bet high 20", "deal", "accuse")
    told = review(seat.view)
    assert told.title == "Sand-tell box"
    assert [(row.turn, str(row.loser), row.gain, row.note) for row in told.rows] == [
        (1, "2S", 10_00, ""),
        (2, "QS", -20_00, "Swapped, on feeling the rough card: cost you $40"),
    ]


def test_the_review_of_a_stacked_deck_marks_the_planted_turns():
    rows = review(after(dealt_out(brace("stacked")), "review").view).rows
    leads = [(trick.kind, row.loser.rank - row.winner.rank) for row in rows for trick in row.tricks]
    assert [lead for kind, lead in leads if kind == "split"] == [0] * 4
    assert min(lead for kind, lead in leads if kind == "ordered") > 0


def test_the_gains_of_the_turns_add_up_to_the_purse():
    seat = dealt_out(brace("two-card"), "remove all", "bet odd 60", "bet A-2 5")
    assert sum(seat.view.state.gains) == seat.view.purses[PURSE] - play.NEW_PURSE
