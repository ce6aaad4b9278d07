"""Rouge et noir. A shoe is written as Noir's row and then Rouge's."""

import pytest

from support import play, practice
from watching import gain, near_the_end, pile, refusal, said, stakes, suited, unseen

SPOTS = ("rouge", "noir", "couleur", "inverse")


def table(noir, rouge, opening="KS"):
    """A shoe whose rows will make these totals."""
    return practice("rouge-et-noir", suited(f"{opening} Q J {last_card(noir)} 10 Q J {last_card(rouge)}"))


def last_card(total):
    return "A" if total == 31 else total - 30


def gains(noir, rouge, opening="KS", dollars=10):
    """What a bet gains on each spot, in dollars."""
    houses = {spot: table(noir, rouge, opening) for spot in SPOTS}
    for spot, session in houses.items():
        play(session, f"bet {spot} {dollars}", "deal")
    return {spot: gain(session) / 100 for spot, session in houses.items()}


def test_the_shoe_holds_six_decks():
    assert len(practice("rouge-et-noir").host.table.position.shoe.undealt) == 312


def test_a_round_needs_a_bet():
    assert "Place a bet first" in refusal(practice("rouge-et-noir"), "deal")


def test_several_bets_may_stand():
    session = practice("rouge-et-noir")
    play(session, *(f"bet {spot} 10" for spot in SPOTS))
    assert stakes(session) == dict.fromkeys(SPOTS, 10)


def test_noir_s_row_and_then_rouge_s_is_dealt_to_31_with_aces_1_and_courts_10():
    session = practice("rouge-et-noir", suited("K Q 9 A A J 10 K 10 5"))
    play(session, "bet noir 10", "deal")
    assert (pile(session, "noir"), pile(session, "rouge")) == ("K Q 9 A A", "J 10 K 10")


@pytest.mark.parametrize(
    ("noir", "rouge", "opening", "winners", "call"),
    [
        (35, 32, "KH", {"rouge", "couleur"}, "Rouge gagne et la couleur"),
        (40, 31, "KC", {"rouge", "inverse"}, "Rouge gagne, la couleur perd"),
        (31, 32, "KS", {"noir", "couleur"}, "Rouge perd, la couleur gagne"),
        (39, 40, "KD", {"noir", "inverse"}, "Rouge perd et la couleur"),
    ],
)
def test_the_lower_row_wins_and_couleur_if_the_opening_card_has_its_colour(
    noir, rouge, opening, winners, call
):
    assert gains(noir, rouge, opening) == {spot: 10 if spot in winners else -10 for spot in SPOTS}
    session = table(noir, rouge, opening)
    play(session, "bet noir 1")
    assert said(session)[0] == call


@pytest.mark.parametrize("total", range(32, 41))
def test_a_refait_above_31_returns_every_bet(total):
    assert gains(total, total) == dict.fromkeys(SPOTS, 0)


def test_a_refait_at_31_takes_half_of_each_bet_to_the_cent():
    assert gains(31, 31, dollars=25) == dict.fromkeys(SPOTS, -12.50)


@pytest.mark.parametrize(
    ("total", "words"),
    [
        (31, ("Un après", "Refait at 31: the house takes $12.50 of your $25 on Rouge.")),
        (32, ("Après", "Refait at 32: your $25 on Rouge comes back.")),
    ],
)
def test_the_croupier_explains_a_refait_and_the_bet_leaves_the_table(total, words):
    session = table(total, total)
    play(session, "bet rouge 25")
    assert (said(session), stakes(session)) == (words, {})


@pytest.mark.parametrize(("rest", "counted"), [("10 " * 7 + "A", 8), ("10 " * 7, 312), ("2 3 " * 14, 312)])
def test_the_shoe_is_reshuffled_when_its_cards_add_up_to_less_than_71(rest, counted):
    session = near_the_end("rouge-et-noir", "K " * 8 + rest)
    play(session, "bet noir 1", "deal")
    assert unseen(session) == counted


def test_71_points_finish_the_longest_round():
    session = near_the_end("rouge-et-noir", "K " * 7 + "A")
    play(session, "bet rouge 1", "deal")
    assert (gain(session), unseen(session)) == (1_00, 312)


def test_enter_repeats_all_the_previous_bets():
    session = practice("rouge-et-noir", suited("K Q J A K Q J 2 " + "KS Q J A K Q J 2"))
    play(session, "bet noir 10", "bet couleur 5", "", "")
    assert gain(session) == 30_00


def test_the_demo_picks_among_the_spots():
    session = practice("rouge-et-noir")
    assert {session.advice(False).move.words[0] for _ in range(40)} == set(SPOTS)


def test_a_refait_at_31_on_every_spot_is_told_as_the_house_taking_half():
    session = practice("rouge-et-noir", "KS QS JS AS KH QH JH AH")
    told = play(session, *(f"bet {spot} 25" for spot in ("rouge", "noir", "couleur", "inverse")), "deal")
    assert "Refait at 31: on 4 bets the house takes $50 of your $100." in told
