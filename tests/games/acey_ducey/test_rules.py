"""Acey-ducey."""

import pytest

from support import play, practice
from tuxedo.kit import RANKS
from watching import NEW_POT, gain, near_the_end, pile, refusal, said, stakes, suited, unseen, verbs


def showing(ranks):
    session = practice("acey-ducey", suited(ranks))
    play(session, "deal")
    return session


def test_two_cards_of_one_deck_are_dealt_face_up_for_free():
    session = showing("4 J")
    assert (pile(session, "pair"), unseen(session), session.books.pot) == ("4 J", 50, NEW_POT)


def test_the_pair_is_dealt_again_while_no_rank_lies_between():
    session = showing("5 5 7 6 A 2 Q K 8 10")
    assert (pile(session, "pair"), unseen(session)) == ("8 10", 42)


@pytest.mark.parametrize(
    ("pair", "winners"),
    [("4 8", "5 6 7"), ("8 4", "5 6 7"), ("A 3", "2"), ("K A", "2 3 4 5 6 7 8 9 10 J Q")],
)
def test_only_a_rank_strictly_between_wins_and_ace_is_low(pair, winners):
    for third in RANKS:
        session = showing(f"{pair} {third}")
        play(session, "bet between 10", "deal")
        assert gain(session) == (10_00 if third in winners.split() else -10_00), third


@pytest.mark.parametrize(
    ("third", "words"),
    [
        ("6", ("Between", "Six lies between Four and Eight: you win $10 on Between.")),
        ("8", ("On the post", "Eight is not between Four and Eight: you lose $10 on Between.")),
        ("K", ("Outside", "King is not between Four and Eight: you lose $10 on Between.")),
    ],
)
def test_the_croupier_says_where_the_third_card_fell(third, words):
    session = showing(f"8 4 {third}")
    play(session, "bet between 10")
    assert said(session) == words


def test_bets_open_only_once_the_pair_shows():
    assert "Deal the two cards first" in refusal(practice("acey-ducey"), "bet between 10")


def test_the_third_card_needs_a_bet_which_can_be_taken_back_until_then():
    session = showing("4 J")
    play(session, "bet between 10", "remove between")
    assert (verbs(session), refusal(session, "deal")) == ({"pass"}, "Place a bet first, or pass.")


def test_a_pass_is_free_draws_no_card_and_returns_a_bet_already_down():
    session = showing("4 J")
    play(session, "bet between 10", "pass")
    assert (session.books.pot, stakes(session), unseen(session), verbs(session)) == (
        NEW_POT,
        {},
        50,
        {"deal"},
    )


def test_enter_deals_the_pair_for_free_and_then_repeats_the_bet():
    session = showing("A K 7 2 Q 7")
    play(session, "bet between 10", "", "")
    assert (pile(session, "pair"), stakes(session)) == ("2 Q", {})
    play(session, "")
    assert gain(session) == 20_00


@pytest.mark.parametrize(
    ("used", "lines"), [("A K 7", ["deal", "bet between 1", "deal"]), ("A K", ["deal", "pass"])]
)
@pytest.mark.parametrize(("rest", "counted"), [("2 3 4 5 6 8 9", 7), ("2 3 4 5 6 8", 52)])
def test_the_deck_is_reshuffled_when_a_round_or_a_pass_leaves_6_cards(used, lines, rest, counted):
    session = near_the_end("acey-ducey", f"{used} {rest}")
    play(session, *lines)
    assert unseen(session) == counted


def test_the_deck_is_reshuffled_when_a_discarded_pair_leaves_6_cards():
    short, enough = (near_the_end("acey-ducey", f"5 5 A K 2 3 4 6 {more}") for more in ("", "7"))
    play(short, "deal")
    play(enough, "deal")
    assert unseen(short) > 40
    assert (pile(enough, "pair"), unseen(enough)) == ("A K", 5)


@pytest.mark.parametrize(("pair", "verb"), [("A 9", "bet"), ("A 8", "pass")])
def test_the_demo_passes_unless_the_odds_favour_it(pair, verb):
    assert showing(pair).advice(False).move.verb == verb


def test_the_demo_passes_on_an_even_chance():
    session = near_the_end("acey-ducey", "4 8 5 6 7 J Q K")
    play(session, "deal")
    assert session.advice(False).move.verb == "pass"


@pytest.mark.parametrize(("cards", "dollars"), [("A K K", 0), ("4 6 5", 100)])
def test_peekaboo_bets_only_on_a_winner(cards, dollars):
    session = practice("acey-ducey", suited(cards))
    play(session, "demo 1 peekaboo")
    assert gain(session) == dollars * 100
