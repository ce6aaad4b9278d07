"""Nothing that a player is shown betrays a hidden cheat."""

import subprocess
import sys

import pytest

from games.faro.crooked.sitting import after, brace, tabletop, with_state
from tuxedo.kit import Move


def face(seat):
    return seat.view, seat.options, seat.game.describe(seat.view), seat.game.odds(seat.view)


def outwardly(seat, line):
    verb, _, text = line.partition(" ")
    seat, events = seat.after(Move(verb, text))
    return face(seat), events


@pytest.mark.parametrize("method", ["stacked", "two-card", "tell"])
def test_a_crooked_deck_opens_like_a_square_one(method):
    assert face(brace(method)) == face(brace("square"))


@pytest.mark.parametrize(("method", "bet"), [("two-card", "bet Q 100"), ("tell", "bet high 100")])
def test_a_trick_looks_like_a_square_turn_of_the_same_cards(method, bet):
    tried = (after(brace(method, "AS 5S QS 2S", seed), bet) for seed in range(20))
    crooked = next(seat for seat in tried if after(seat, "deal").position.state.tricks)
    square = after(brace("square", " ".join(map(str, after(crooked, "deal").view.seen))), bet)
    assert outwardly(crooked, "deal") == outwardly(square, "deal")


def test_the_method_stays_hidden_through_the_last_word():
    seat = with_state(brace("stacked"), phase="last-word")
    assert (seat.view.state.method, seat.view.state.tricks) == (None, ())


def test_the_dealers_successful_roll_leaves_no_trace():
    seat = tabletop().seat
    assert outwardly(seat, "rig 6 6") == outwardly(seat, "rig 20 1")
    assert face(after(seat, "rig 20 1")) == face(seat)


def test_the_dealers_trick_looks_like_a_square_turn():
    crooked = after(tabletop("AS 5S 9S 2S").seat, "rig 6 6", "bet 2 1 copper")
    square = after(tabletop("AS 9S 2S").seat, "bet 2 1 copper")
    assert outwardly(crooked, "deal") == outwardly(square, "deal")


def test_a_stacked_deck_is_brought_out_like_a_square_one():
    seat = tabletop().seat
    assert outwardly(seat, "deck stacked") == outwardly(seat, "deck square")


def test_the_honest_tables_load_none_of_the_cheating():
    script = "import sys, tuxedo_faro; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {f"tuxedo_faro.{name}" for name in ("brace", "tabletop", "sleights")} & set(loaded.split())
