"""Baccarat, chemin de fer and punto banco. A shoe is written in dealing order."""

import pytest

from support import play, practice
from watching import count, gain, near_the_end, pile, refusal, said, stakes, suited, unseen, verbs

RANK_WORTH = dict(enumerate(["K", "A", "2", "3", "4", "5", "6", "7", "8", "9"]))
HOUSE_DRAWS_UP_TO = {None: 5, 0: 3, 1: 3, 2: 4, 3: 4, 4: 5, 5: 5, 6: 6, 7: 6, 8: 2, 9: 3}
"""By the third card of the hand that it answers; `None` if that hand stood."""


def dealt(table, spot, *totals, then=""):
    """$100 on a spot, and two-card hands with these totals, the house's last."""
    session = practice(table, suited(f"{'Q ' * len(totals)} {' '.join(map(RANK_WORTH.get, totals))} {then}"))
    play(session, f"bet {spot} 100", "deal")
    return session


def sizes(session):
    return [len(cards) for cards in session.host.table.view.piles.values()]


@pytest.mark.parametrize(("table", "decks"), [("baccarat", 6), ("chemin-de-fer", 6), ("punto-banco", 8)])
def test_the_shoe_holds_six_decks_and_at_punto_banco_eight(table, decks):
    assert len(practice(table).host.table.position.shoe.undealt) == 52 * decks


@pytest.mark.parametrize(
    ("first", "second", "total"), [("A", "5", 6), ("10", "7", 7), ("J", "6", 6), ("Q", "8", 8), ("9", "8", 7)]
)
def test_ace_counts_1_tens_and_courts_0_and_a_hand_is_its_sum_modulo_10(first, second, total):
    session = practice("chemin-de-fer", suited(f"{first} K {second} 7"))
    play(session, "bet win 10")
    assert said(session)[1].startswith(f"Player {total}, House 7")


@pytest.mark.parametrize("table", ["baccarat", "chemin-de-fer", "punto-banco"])
def test_a_round_needs_a_bet(table):
    assert "Place a bet first" in refusal(practice(table), "deal")


@pytest.mark.parametrize(
    ("table", "spots", "standing"),
    [
        ("baccarat", ["left", "cheval", "right"], ["right"]),
        ("chemin-de-fer", ["win", "lose"], ["lose"]),
        ("punto-banco", ["player", "banker", "tie"], ["player", "banker", "tie"]),
    ],
)
def test_a_bet_on_another_spot_replaces_the_standing_one_except_at_punto_banco(table, spots, standing):
    session = practice(table)
    play(session, *(f"bet {spot} 10" for spot in spots))
    assert (list(stakes(session)), gain(session)) == (standing, 0)
    assert {spot.name for spot in session.host.table.options.spots} == set(spots)


def test_cards_go_round_twice_and_only_the_house_s_stay_face_down():
    session = practice("baccarat", suited("2 A 4 3 6 K"))
    play(session, "bet left 10", "deal")
    assert [pile(session, hand) for hand in ("left", "right", "house")] == ["2 3", "A 6", "? ?"]
    play(session, "stand")
    assert pile(session, "house").startswith("4 K")


def test_face_down_cards_count_as_unseen():
    assert count(dealt("chemin-de-fer", "win", 5, 7)) == "OOOONOOOOOONO"


@pytest.mark.parametrize("natural", [8, 9])
@pytest.mark.parametrize("holder", [0, 1, 2], ids=["left", "right", "house"])
@pytest.mark.parametrize("others", [2, 5])
def test_a_natural_in_any_hand_makes_every_hand_stand(natural, holder, others):
    session = dealt("baccarat", "right", *(natural if hand == holder else others for hand in range(3)))
    assert (sizes(session), stakes(session), gain(session)) == ([2, 2, 2], {}, [0, 100_00, -100_00][holder])
    assert "?" not in pile(session, "house")


def test_three_cards_that_make_9_are_no_natural():
    session = dealt("baccarat", "left", 2, 2, 2, then="7 7 7")
    assert (sizes(session), gain(session)) == ([3, 3, 3], 0)


@pytest.mark.parametrize(("total", "cards"), [(0, 3), (1, 3), (2, 3), (3, 3), (4, 3), (6, 2), (7, 2)])
def test_the_player_draws_on_0_to_4_and_stands_on_6_and_7(total, cards):
    assert sizes(dealt("baccarat", "left", total, total, 7)) == [cards, cards, 2]
    assert sizes(dealt("chemin-de-fer", "win", total, 7)) == [cards, 2]
    assert sizes(dealt("punto-banco", "player", total, 7)) == [cards, 2]


def test_left_draws_before_right():
    session = dealt("baccarat", "right", 1, 1, 7, then="3 4")
    assert (pile(session, "left"), pile(session, "right")) == ("Q A 3", "Q A 4")


@pytest.mark.parametrize(("line", "cards", "dollars"), [("hit", 3, 100), ("stand", 2, -100), ("", 2, -100)])
def test_on_5_the_player_chooses_and_enter_stands(line, cards, dollars):
    session = dealt("chemin-de-fer", "win", 5, 7, then="4")
    assert verbs(session) == {"hit", "stand"}
    play(session, line)
    assert (sizes(session), gain(session)) == ([cards, 2], dollars * 100)


def test_the_player_chooses_for_left_and_then_right_even_for_a_hand_with_no_bet():
    session = dealt("baccarat", "right", 5, 5, 7, then="4")
    assert session.host.table.options.prompt == "Left has five"
    play(session, "stand")
    assert session.host.table.options.prompt == "Right has five"
    play(session, "hit")
    assert (sizes(session), gain(session)) == ([2, 3, 2], 100_00)


@pytest.mark.parametrize("line", ["bet win 10", "bet lose 10", "remove win", "remove all", "deal"])
def test_no_bet_is_placed_or_taken_back_once_the_cards_are_out(line):
    assert "stand" in refusal(dealt("chemin-de-fer", "win", 5, 7), line)


def test_at_punto_banco_player_always_draws_on_5():
    assert sizes(dealt("punto-banco", "banker", 5, 7)) == [3, 2]


@pytest.mark.parametrize(("table", "spot"), [("chemin-de-fer", "win"), ("punto-banco", "tie")])
@pytest.mark.parametrize("third", HOUSE_DRAWS_UP_TO)
def test_the_house_follows_its_drawing_table(table, spot, third):
    player, then = (6, "") if third is None else (3, RANK_WORTH[third])
    draws_on = [total for total in range(8) if sizes(dealt(table, spot, player, total, then=then))[1] == 3]
    assert draws_on == list(range(HOUSE_DRAWS_UP_TO[third] + 1))


@pytest.mark.parametrize("spot", ["left", "right", "cheval"])
@pytest.mark.parametrize("third", HOUSE_DRAWS_UP_TO)
def test_the_house_answers_the_hand_with_the_bet_and_against_cheval_right(spot, third):
    answered = (6, "") if third is None else (3, RANK_WORTH[third])
    other = (3, "6" if third == 8 else "8")
    (left, first), (right, second) = (answered, other) if spot == "left" else (other, answered)
    rounds = [dealt("baccarat", spot, left, right, total, then=f"{first} {second}") for total in range(8)]
    draws_on = [total for total, session in enumerate(rounds) if sizes(session)[2] == 3]
    assert draws_on == list(range(HOUSE_DRAWS_UP_TO[third] + 1))


@pytest.mark.parametrize(
    ("table", "spot", "ahead", "level", "behind"),
    [
        ("chemin-de-fer", "win", 100, 0, -100),
        ("chemin-de-fer", "lose", -100, 0, 100),
        ("punto-banco", "player", 100, 0, -100),
        ("punto-banco", "banker", -100, 0, 95),
        ("punto-banco", "tie", -100, 800, -100),
    ],
)
def test_what_each_spot_pays_when_the_player_s_hand_wins_ties_and_loses(table, spot, ahead, level, behind):
    gains = [gain(dealt(table, spot, *totals)) / 100 for totals in [(7, 6), (7, 7), (6, 7)]]
    assert gains == [ahead, level, behind]


@pytest.mark.parametrize("left", [7, 8, 9])
@pytest.mark.parametrize("right", [7, 8, 9])
def test_cheval_wins_if_both_hands_win_loses_if_both_lose_and_is_otherwise_returned(left, right):
    cheval = {(9, 9): 100, (7, 7): -100}.get((left, right), 0)
    gains = [gain(dealt("baccarat", spot, left, right, 8)) / 100 for spot in ("left", "right", "cheval")]
    assert gains == [100 * (left - 8), 100 * (right - 8), cheval]


def test_a_dollar_on_banker_wins_95_cents():
    session = practice("punto-banco", suited("K K 6 7"))
    play(session, "bet banker 1")
    assert said(session) == ("Banker wins", "Player 6, Banker 7: you win $0.95 on Banker.")


def test_enter_repeats_the_previous_bet_only_when_none_is_down():
    session = practice("chemin-de-fer", suited("9 7 K K " * 3))
    play(session, "bet win 10", "", "")
    assert gain(session) == 20_00
    play(session, "bet lose 3", "")
    assert gain(session) == 17_00


@pytest.mark.parametrize(
    ("table", "spot", "natural", "limit", "full"),
    [
        ("baccarat", "left", "9 9 9 K K K", 8, 312),
        ("chemin-de-fer", "win", "9 9 K K", 6, 312),
        ("punto-banco", "tie", "9 9 K K", 6, 416),
    ],
)
def test_the_shoe_is_reshuffled_as_a_round_leaves_6_cards_or_at_baccarat_8(table, spot, natural, limit, full):
    for remaining, counted in [(limit + 1, limit + 1), (limit, full)]:
        session = near_the_end(table, natural + " 2" * remaining)
        play(session, f"bet {spot} 1", "deal")
        assert unseen(session) == counted


def test_the_last_nine_cards_finish_the_longest_round():
    session = near_the_end("baccarat", "K " * 9)
    play(session, "bet cheval 1", "deal")
    assert (sizes(session), unseen(session)) == ([3, 3, 3], 312)


def test_the_demo_picks_among_the_spots():
    session = practice("baccarat")
    assert {session.advice(False).move.words[0] for _ in range(40)} == {"left", "right", "cheval"}


def test_the_demo_hits_on_5_whatever_comes_next():
    assert dealt("chemin-de-fer", "win", 5, 7, then="5").advice(False).move.verb == "hit"


@pytest.mark.parametrize(
    ("table", "spot", "totals", "hits_for"),
    [
        ("chemin-de-fer", "win", (5, 7), [1, 2, 3, 4]),
        ("chemin-de-fer", "lose", (5, 7), [5, 6, 7, 8, 9]),
        ("baccarat", "cheval", (7, 5, 7), [1, 2, 3, 4]),
        ("baccarat", "left", (7, 5, 7), []),
    ],
)
def test_peekaboo_hits_only_when_the_card_helps_its_bet(table, spot, totals, hits_for):
    rounds = {value: dealt(table, spot, *totals, then=rank) for value, rank in RANK_WORTH.items()}
    assert [value for value, session in rounds.items() if session.advice(True).move.verb == "hit"] == hits_for
