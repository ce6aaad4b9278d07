"""Keno."""

import pytest

from support import play, practice
from tuxedo.kit import POT, Move
from tuxedo.kit.events import Drawn
from watching import gain, refusal, said, with_pot

TICKET = "pick 1 2 3 4 5 6 7 8"


def catching(*catches):
    """A marked ticket, and draws that will catch this many of its numbers."""
    numbers = [number for caught in catches for number in (*range(1, caught + 1), *range(61 + caught, 81))]
    session = practice("keno", " ".join(map(str, numbers)))
    play(session, TICKET)
    return session


@pytest.mark.parametrize(("caught", "prize"), list(enumerate([0, 0, 0, 0, 0, 10, 100, 2_200, 25_000])))
def test_the_paytable_with_the_price_spent_whatever_happens(caught, prize):
    session = catching(caught)
    assert said(session)[0] == f"{caught} of 8 caught"
    assert gain(session) == prize * 100 - 1_20


def test_marking_a_ticket_is_free():
    assert catching(0).books.pot == 5_000_00


@pytest.mark.parametrize(
    ("last", "reason"),
    [
        ("7", "must all differ"),
        ("07", "must all differ"),
        ("0", "1 to 80"),
        ("81", "1 to 80"),
        ("eight", "1 to 80"),
        ("", "exactly 8"),
        ("8 9", "exactly 8"),
    ],
)
def test_a_ticket_marks_8_different_numbers_from_1_to_80(last, reason):
    assert reason in refusal(catching(0), f"pick 1 2 3 4 5 6 7 {last}")


def test_a_quick_pick_marks_8_different_numbers():
    session = practice("keno")
    play(session, "pick quick")
    assert len(set(session.host.table.view.state.of(POT).marks) & set(range(1, 81))) == 8


def test_a_draw_needs_a_marked_ticket():
    assert "Mark eight numbers" in refusal(practice("keno"), "deal")


def test_keno_takes_no_other_bet():
    assert "$1.20" in refusal(practice("keno"), "bet ticket 10")


def test_the_house_draws_20_different_numbers_from_all_80():
    session = practice("keno")
    play(session, TICKET)
    draws = [[it.number for it in session.play(Move("deal")).events if type(it) is Drawn] for _ in range(40)]
    assert {(len(draw), len(set(draw))) for draw in draws} == {(20, 20)}
    assert set().union(*draws) == set(range(1, 81))


def test_the_marks_stay_for_the_next_ticket():
    session = catching(5, 6)
    play(session, "", "")
    assert gain(session) == 110_00 - 2 * 1_20


def test_the_pot_must_cover_the_price_even_of_a_winning_ticket():
    assert "$1.19" in refusal(with_pot(catching(8), 1_19), "deal")


def test_new_marks_do_not_change_the_next_draw():
    houses = practice("keno"), practice("keno")
    play(houses[0], TICKET, "deal")
    play(houses[1], "pick quick", "pick quick", "deal")
    assert houses[0].host.table.view.state.drawn == houses[1].host.table.view.state.drawn


@pytest.mark.parametrize("mode", ["", "peekaboo"])
def test_the_demo_plays_one_ticket_and_peekaboo_has_nothing_to_look_at(mode):
    session = practice("keno")
    play(session, f"demo 1 {mode}")
    assert gain(session) == -1_20
