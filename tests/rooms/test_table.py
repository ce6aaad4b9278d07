"""When a room deals, and what each guest may do meanwhile."""

import pytest

from in_a_room import HOST, Party
from tuxedo.kit import Refusal
from tuxedo.rooms import croupier, seating

PLAYER_WINS = "9S 2H KD 3C"
"""At punto banco: a natural 9 against 5."""


def test_the_cards_come_when_all_who_are_connected_are_ready():
    party = Party(guests=["Ann", "Bob", "Cyd"], deal=PLAYER_WINS)
    party.away("Cyd")
    party("Ann", "bet player 100", "ready")
    assert party.table.played == 0
    assert "you lose $40 on Banker" in party("Bob", "bet banker 40", "ready")
    assert [party.cents(name) for name in ("Ann", "Bob", "Cyd")] == [1100_00, 960_00, 1000_00]
    assert not party.table.ready


def test_changing_a_bet_or_saying_wait_takes_readiness_back():
    party = Party()
    party("Ann", "bet player 10", "ready", "ready", "bet player 10")
    assert not party.table.ready
    party("Ann", "ready", "wait")
    party("Bob", "ready")
    assert party.table.played == 0


def test_a_guest_cannot_deal_for_the_others():
    party = Party()
    party("Ann", "10 on player then deal")
    assert (party.table.played, party.table.ready) == (0, {"Ann"})


def test_sitting_out_takes_the_bet_back():
    party = Party(deal=PLAYER_WINS)
    party("Ann", "bet banker 10", "pass")
    party("Bob", "bet banker 10", "ready")
    assert (party.cents("Ann"), party.cents("Bob")) == (1000_00, 990_00)


def test_the_host_deals_without_waiting():
    party = Party(deal=PLAYER_WINS)
    party("Ann", "bet player 10")
    party(HOST, "deal")
    assert party.cents("Ann") == 1010_00


def test_with_no_bet_down_nothing_is_dealt():
    party = Party(guests=["Ann"])
    assert "Nobody has bet" in party("Ann", "ready")
    assert (party.table.played, party.state("Ann")["piles"]) == (0, {})


def test_a_guest_with_no_money_holds_nobody_up_and_can_be_topped_up():
    party = Party(deal=f"{PLAYER_WINS} {PLAYER_WINS}", purse=100_00)
    party("Ann", "bet banker 100", "ready")
    party("Bob", "ready", "bet player 5", "ready")
    assert party.table.played == 2
    with pytest.raises(Refusal, match=r"You have \$0"):
        party("Ann", "bet player 1")
    party(HOST, "topup ann 250")
    assert (party.cents("Ann"), party.state("Ann")["net_cents"]) == (250_00, -100_00)


def test_an_absent_guests_choice_is_made_as_the_demo_would():
    party = Party("chemin-de-fer", deal="2S KH 3D 7C 4S")
    party("Ann", "bet win 10", "ready")
    party("Bob", "ready")
    assert party.table.overview().turn == "Ann"
    with pytest.raises(Refusal, match="Ann's turn"):
        party("Bob", "stand")
    party.away("Ann")
    croupier.settle(party.table)
    assert party.cents("Ann") == 1010_00  # It hits, and makes 9.


def test_a_move_that_was_meant_for_a_round_now_dealt_is_refused():
    party = Party()
    party.commands["Bob"].seat.meant_for = party.table.stamp
    party("Ann", "bet player 10")
    party(HOST, "deal")
    with pytest.raises(Refusal, match="dealt before that arrived"):
        party("Bob", "bet player 10")


def test_only_a_guest_who_says_ready_pays_for_a_keno_ticket():
    party = Party("keno", ["Ann", "Bob", "Cyd"])
    party.everybody("pick quick")
    party("Bob", "pass")
    party("Ann", "ready")
    party(HOST, "deal")
    assert [party.table.accounts[name].rounds for name in ("Ann", "Bob", "Cyd")] == [1, 0, 0]


def test_somebody_who_comes_in_mid_round_gets_a_seat_after_it():
    party = Party("acey-ducey", ["Ann"], deal="2S KH 7D")
    party("Ann", "ready")
    party.join("Bob")
    with pytest.raises(Refusal, match="as soon as this round is over"):
        party("Bob", "bet between 5")
    party("Ann", "bet between 5", "ready")
    assert party.table.host.people == ("Ann", "Bob")


def test_at_banco_a_seventh_guest_gets_a_turn():
    party = Party("banco", ["Ann", "Bob", "Cyd", "Dee", "Eve", "Fay", "Gus"])
    assert "Gus" not in party.table.host.people
    party.table.played = seating.ROUNDS_IN_A_SEAT - 1
    while "Gus" not in party.table.host.people:
        if party.table.overview().turn is None:
            party(
                next(it for it in party.table.host.people if not party.table.host.table.staked(it)), "banco"
            )
        party(HOST, "deal")
    assert party.table.played == seating.ROUNDS_IN_A_SEAT


def test_changing_the_table_hands_back_the_bets():
    party = Party("faro")
    party("Ann", "bet K 10")
    party(HOST, "table rouge et noir")
    assert (party.state("Ann")["table"], party.cents("Ann")) == ("rouge-et-noir", 1000_00)


@pytest.mark.parametrize(
    "line", ["start", "kick Bob", "lock", "close", "topup Ann 5", "table keno", "clock 1"]
)
def test_a_guest_cannot_use_the_hosts_commands(line):
    with pytest.raises(Refusal, match="Only the room's host"):
        Party()("Ann", line)


def test_the_hosts_link_has_no_seat():
    with pytest.raises(Refusal, match="no seat"):
        Party()(HOST, "bet player 5")


@pytest.mark.parametrize(
    "name",
    ["Ann", "ann", " A n n ", "ANN.", "\N{CYRILLIC CAPITAL LETTER A}nn", "Ａｎｎ", "Ann\ufe0f", "Zoe\u0308"],
)
def test_names_that_look_alike_are_refused(name):
    with pytest.raises(Refusal, match="choose another"):
        Party(guests=["Ann", "Zoë"]).join(name)


@pytest.mark.parametrize("name", ["BiII", "Bi11", "Bi||", "Jarnie", "The Colonel", "You"])
def test_names_that_would_mislead_are_refused(name):
    with pytest.raises(Refusal, match="looks too much like"):
        Party(guests=["Bill", "Jamie"]).join(name)


@pytest.mark.parametrize("name", ["", " ", "...", "\u3164", "A\u202eB", "A\x1b[2J", "x" * 25])
def test_names_that_cannot_be_shown_are_refused(name):
    with pytest.raises(Refusal, match="name"):
        Party().join(name)


def test_names_that_differ_are_all_let_in():
    names = ["Zoe", "Zoë", "Ann", "Anna", "李", "林", "かな", "がな", "राम", "रीमा", "=1+2", "<b>x</b>"]
    assert list(Party(guests=names).table.accounts) == names


@pytest.mark.parametrize("line", ["clear", "pass"])
def test_a_keno_ticket_can_be_taken_back_until_the_draw(line):
    party = Party("keno")
    party("Ann", "pick quick", "ready", line)
    assert party.cents("Ann") == 1000_00


def test_the_games_own_word_for_dealing_says_ready():
    party = Party("keno")
    party("Ann", "pick quick", "draw")
    assert party.table.ready == {"Ann"}
