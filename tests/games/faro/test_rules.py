"""Faro: turns, coppers, splits, the casekeeper and the croupier."""

import pytest

from games.faro.decks import faro, last_turn, outcome
from support import play
from tuxedo.kit import RANKS, Move
from tuxedo_faro.casekeeper import paper_tabs, tabs
from watching import NEW_POT, count, gain, pile, refusal, said, stakes, unseen


def test_the_soda_shows_before_betting_opens_and_decides_nothing():
    session = faro("K 2 3")
    assert (pile(session, "soda"), count(session)) == ("K", "4444444444443")
    play(session, "bet K 10", "deal")
    assert stakes(session) == {"K": 10}


def test_a_turn_shows_the_losing_card_and_then_the_winning_card_and_needs_no_bet():
    session = faro("7 2 3", turns=1)
    assert (pile(session, "loser"), pile(session, "winner")) == ("2", "3")


def test_a_deck_is_25_turns_and_then_a_new_one_shows_its_soda():
    session = faro(turns=24)
    assert unseen(session) == 3
    play(session, "deal")
    assert (unseen(session), len(pile(session, "soda").split())) == (51, 1)


@pytest.mark.parametrize("rank", RANKS)
def test_a_rank_wins_on_the_winning_card_and_loses_on_the_losing_and_coppered_the_reverse(rank):
    other, another = [name for name in "345" if name != rank][:2]
    turns = [f"{other} {rank}", f"{rank} {other}", f"{other} {another}"]
    assert [outcome(f"{rank} 10", turn) for turn in turns] == [10, -10, "rides"]
    assert [outcome(f"{rank} 10 copper", turn) for turn in turns] == [-10, 10, "rides"]


@pytest.mark.parametrize("suit", "SHDC")
def test_suits_do_not_matter(suit):
    assert outcome("K 10", f"2 K{suit}") == 10


@pytest.mark.parametrize(
    ("loser", "winner", "dollars", "riding"),
    [
        ("4", "K", 130, {"A": 40}),
        ("K", "4", -130, {"A": 40}),
        ("A", "4", -70, {"K": 100}),
        ("K", "A", -60, {"4": -30}),
    ],
)
def test_the_1987_manual_s_worked_examples(loser, winner, dollars, riding):
    session = faro(f"7 {loser} {winner}")
    play(session, "bet A 40", "bet 4 30 copper", "bet K 100", "deal")
    assert (gain(session) / 100, stakes(session)) == (dollars, riding)


def test_a_riding_bet_can_be_changed_or_taken_back_between_any_two_turns():
    session = faro("7 2 3 4 5")
    play(session, "bet K 10", "deal", "bet K 5", "deal")
    assert stakes(session) == {"K": 15}
    play(session, "remove K")
    assert session.books.pot == NEW_POT


@pytest.mark.parametrize(("coppered", "standing"), [(30, {"9": 70}), (100, {}), (130, {"9": -30})])
def test_a_bet_against_a_standing_one_nets_off(coppered, standing):
    session = faro()
    play(session, "bet 9 100", f"bet 9 {coppered} copper")
    assert (stakes(session), gain(session)) == (standing, 0)


@pytest.mark.parametrize("bet", ["9 5", "9 5 copper"])
@pytest.mark.parametrize(
    ("table", "dollars"), [("faro", -2.50), ("stuss", -5), ("farobank", -2.50), ("saloon", -2.50)]
)
def test_a_split_takes_half_and_at_stuss_all_coppered_or_not(bet, table, dollars):
    assert outcome(bet, "9 9", table) == dollars


@pytest.mark.parametrize(("table", "dollars"), [("faro", 0), ("stuss", 0), ("farobank", 0), ("saloon", -15)])
def test_bets_left_in_hock_are_returned_and_at_the_saloon_forfeited(table, dollars):
    session = last_turn("5 9 K", table)
    play(session, "bet K 15", "deal")
    assert (gain(session) / 100, stakes(session)) == (dollars, {})


def test_a_side_bet_that_rides_the_last_turn_is_in_hock_too():
    session = last_turn("5 9 K", "saloon")
    play(session, "bet odd 15", "deal")
    assert (gain(session), stakes(session)) == (-15_00, {})


@pytest.mark.parametrize("table", ["faro", "stuss", "farobank"])
def test_a_bet_on_a_dead_rank_is_refused(table):
    assert "Seven is dead" in refusal(faro("7 7 7 7 2", table, turns=2), "bet 7 10")


@pytest.mark.parametrize("copper", ["", "copper"])
def test_a_sleeper_is_accepted_with_a_warning_and_taken_at_the_next_turn(copper):
    session = faro("7 7 7 7 2 3 4", "saloon", turns=2)
    assert "sleeper" in play(session, f"bet 7 10 {copper}")
    assert gain(session) == 0
    assert "(a sleeper)" in said(session)[1]
    assert (gain(session), stakes(session)) == (-10_00, {})


def test_a_sleeper_can_be_taken_back_before_the_turn():
    session = faro("7 7 7 7 2", "saloon", turns=2)
    play(session, "bet 7 10", "remove 7", "deal")
    assert session.books.pot == NEW_POT


@pytest.mark.parametrize(
    ("table", "limit"), [("faro", 500), ("stuss", 500), ("farobank", 500), ("saloon", 250)]
)
def test_the_limit_on_a_rank_with_one_card_left_is_halved_at_the_saloon(table, limit):
    session = faro("7 7 7", table, turns=1)
    assert f"$1 to ${limit}" in refusal(session, f"bet 7 {limit + 1}")
    play(session, f"bet 7 {limit}", "bet 7 10")
    assert (stakes(session), gain(session)) == ({"7": limit}, 0)


def test_the_case_limit_spares_a_rank_with_two_cards_left_and_combinations():
    session = faro("7 7 7 8 8", "saloon", turns=2)
    play(session, "bet 8 500", "bet 7-8 500")
    assert stakes(session) == {"8": 500, "7-8": 500}


def test_space_puts_back_the_bets_just_decided():
    session = faro("7 4 K")
    play(session, "bet A 40", "bet 4 30 copper", "bet K 100", "deal", "again")
    assert stakes(session) == {"A": 40, "4": -30, "K": 100}
    assert "no earlier bet" in refusal(session, "again")


def test_space_never_lays_a_sleeper():
    session = faro("7 7 7 2 7", "saloon", turns=1)
    play(session, "bet 7 10", "bet 2 10", "deal", "again")
    assert stakes(session) == {"2": 10}


def test_enter_deals_without_repeating_a_bet_since_a_turn_needs_none():
    session = faro("7 4 K 4 K")
    play(session, "bet K 10", "", "")
    assert (gain(session), stakes(session), unseen(session)) == (10_00, {}, 47)


def test_the_tabs_mark_the_soda_0_for_a_loser_and_plus_for_a_winner():
    seen = faro("7 7 K K 7 2 7", turns=3).host.table.view.seen
    assert paper_tabs(tabs(seen)) == "Tabs  2:0  7:s0++  K:+0"


def test_text_mode_shows_the_tabs_and_a_new_deck_clears_them():
    session = last_turn("5 9 K")
    assert paper_tabs(tabs(session.host.table.view.seen)) in play(session, "look")
    play(session, "deal")
    assert f"Tabs  {RANKS[session.host.table.view.seen[0].rank - 1]}:s\n" in play(session, "look")


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("7 4 Q", ("Four loses, Queen wins", "Turn 1: you win $10 on Queen.")),
        ("7 Q Q", ("A split of Queens", "Turn 1: the house takes $5 of your $10 on Queen (a split).")),
        ("7 J K", ("Jack loses, King wins", "Turn 1, the Hangman's Turn: one bet rides.")),
        ("7 K J", ("King loses, Jack wins", "Turn 1, the Hangman's Turn: one bet rides.")),
        ("7 7 7", ("A split of Sevens", "Turn 1, cases on the Seven: one bet rides.")),
    ],
)
def test_the_croupier_calls_the_turn_the_split_the_hangman_and_the_case(cards, words):
    session = faro(cards)
    play(session, "bet Q 10")
    assert said(session) == words


def test_the_croupier_calls_the_case_on_the_third_card_only():
    session = faro("2 9 3 9 4 9 5 9 6")
    assert ["cases on the Nine" in said(session)[1] for _ in range(4)] == [False, False, True, False]


def test_the_demo_keeps_one_bet_down_through_a_whole_deck():
    session, down = faro(table="saloon"), []
    while len(down) < 26:
        move = session.advice(False).move
        if move.verb == "deal":
            down.append(len(stakes(session)))
        assert "sleeper" not in play(session, " ".join(move))
    assert set(down) == {1}


def test_peekaboo_coppers_the_top_card():
    assert faro("7 9 K").advice(True).move == Move("bet", "9 100 copper")


def test_peekaboo_takes_back_a_bet_that_is_about_to_lose():
    session = faro("7 9 K")
    play(session, "bet 9 500", "demo 1 peekaboo")
    assert gain(session) == 100_00
