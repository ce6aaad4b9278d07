"""Faro: calling the turn."""

from itertools import permutations

import pytest

from games.faro.decks import faro, last_turn
from support import play
from tuxedo.kit import POT, Move
from tuxedo.kit.events import Finished
from tuxedo.kit.reducer import gain_of
from watching import NEW_POT, gain, refusal, stakes


def called(session, call):
    """The dollars that a $10 call gains, with the table left as it was for the next."""
    seat, placed = session.host.table.after(Move("call", f"{call} 10"))
    return gain_of(placed + seat.after(Move("deal"))[1], POT) / 100


def test_the_call_waits_until_three_cards_are_left():
    assert "only when three cards are left" in refusal(faro(turns=23), "call 2 3 10")


def test_the_last_three_ranks_are_announced_without_their_order():
    assert last_turn("K 5 9").host.table.options.prompt == "Three left: Five, Nine, King"


@pytest.mark.parametrize("table", ["faro", "stuss", "farobank", "saloon"])
def test_three_different_ranks_pay_4_to_1_for_the_loser_and_winner_in_order(table):
    session = last_turn("10 5 K", table)
    gains = {call: called(session, call) for call in map(" ".join, permutations(["5", "10", "K"], 2))}
    assert gains == dict.fromkeys(gains, -10) | {"10 5": 40}


@pytest.mark.parametrize(("table", "prize"), [("faro", 10), ("stuss", 10), ("farobank", 20), ("saloon", 10)])
@pytest.mark.parametrize("order", ["5 9 5", "5 5 9"])
def test_a_cat_hop_pays_1_to_1_and_at_farobank_2_to_1(table, prize, order):
    session = last_turn(order, table)
    gains = {call: called(session, call) for call in ("5 9", "9 5", "5 5")}
    assert gains == dict.fromkeys(gains, -10) | {order[:3]: prize}


@pytest.mark.parametrize("table", ["faro", "stuss", "saloon"])
def test_three_of_a_kind_cannot_be_called(table):
    session = last_turn("QS QH QC", table)
    assert all("cannot be called" in refusal(session, f"call {call} 10") for call in ("Q Q", "black red"))


def test_at_farobank_three_of_a_kind_is_called_by_its_colours_at_2_to_1():
    session = last_turn("QS QH QC", "farobank")
    assert [called(session, call) for call in ("black red", "red black", "black black")] == [20, -10, -10]
    assert all("can only be called as" in refusal(session, f"call {call} 10") for call in ("red red", "Q Q"))


@pytest.mark.parametrize("call", ["9 9", "5 K", "black red"])
def test_a_call_that_the_three_cards_cannot_make_is_refused(call):
    assert "can only be called as" in refusal(last_turn("5 9 5", "farobank"), f"call {call} 10")


def test_a_call_is_1_to_500_dollars():
    session = last_turn("5 9 K", "saloon")
    assert all("$1 to $500" in refusal(session, f"call 5 9 {amount}") for amount in ("0", "501", "2.5"))
    play(session, "call 5 9 500", "deal")
    assert gain(session) == 2_000_00


def test_a_new_call_replaces_the_standing_one():
    session = last_turn("5 9 K")
    play(session, "call 5 9 100", "call 9 k 10")
    assert (stakes(session), session.books.pot) == ({"call": 10}, NEW_POT - 10_00)
    play(session, "deal")
    assert gain(session) == -10_00


def test_a_call_can_be_taken_back():
    session = last_turn("5 9 K")
    play(session, "call 9 5 100", "remove call", "deal")
    assert session.books.pot == NEW_POT


def test_other_bets_are_live_on_the_called_turn():
    session = last_turn("5 9 K")
    play(session, "call 5 9 10", "bet 9 7", "bet 5 2", "bet K 20", "deal")
    assert session.books.pot == NEW_POT + (40 + 7 - 2) * 100


@pytest.mark.parametrize(
    ("three", "orders", "terms"),
    [
        ("5 9 K", "5 9, 5 K, 9 5, 9 K, K 5, K 9", "A call pays 4 to 1, with 1 chance in 6"),
        ("5S 5H KD", "5 5, 5 K, K 5", "A cat-hop pays 2 to 1, with 1 chance in 3"),
        ("5S 5H 5D", "red red, red black, black red", "A call by colours pays 2 to 1, with 1 chance in 3"),
    ],
)
def test_text_names_the_orders_with_their_price_and_chance(three, orders, terms):
    told = last_turn(three, "farobank").snapshot.description[-1]
    assert told == f"The turn can come, loser first, as {orders}. {terms}."


@pytest.mark.parametrize(
    ("three", "call", "rank"), [("5 9 K", "5 9", 3), ("5S KD 5H", "5 K", 2), ("5 9 K", "9 5", None)]
)
def test_only_a_right_call_is_an_occasion(three, call, rank):
    session = last_turn(three)
    play(session, f"call {call} 10")
    (end,) = (event for event in session.host.table.after(Move("deal"))[1] if type(event) is Finished)
    assert (end.won, end.lost, end.occasion and end.occasion.rank) == (("winner",), ("loser",), rank)
