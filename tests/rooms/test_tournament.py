import pytest

from in_a_room import HOST, Party
from tuxedo.kit import AUDIENCE, Refusal
from tuxedo.rooms import croupier

PLAYER_WINS = "9S 2H KD 3C "
SEVEN = ["Ann", "Bob", "Cyd", "Dee", "Eve", "Fay", "Gus"]


def test_nobody_bets_before_the_host_starts_it():
    with pytest.raises(Refusal, match="has not begun"):
        Party(rounds=2)("Ann", "bet player 5")


def test_a_few_bet_in_turn_and_the_first_bet_moves_round():
    party = Party(rounds=2, deal=PLAYER_WINS * 2)
    party(HOST, "start")
    with pytest.raises(Refusal, match="Ann's turn to bet"):
        party("Bob", "bet player 5")
    party("Ann", "bet player 100", "ready")
    assert party.state("Bob")["stakes"][0]["purse"] == "Ann"
    with pytest.raises(Refusal, match="Bob's turn to bet"):
        party("Ann", "clear")
    party("Bob", "bet banker 50", "ready")
    assert party.table.to_bet == "Bob"
    party("Bob", "bet player 300", "ready")
    assert "Bob wins the tournament" in party("Ann", "pass")
    assert [(it.name, it.cents, it.place) for it in party.table.overview().standings] == [
        ("Bob", 1250_00, 1),
        ("Ann", 1100_00, 2),
    ]


def test_leaving_and_coming_back_does_not_win_the_last_bet():
    party = Party(guests=["Ann", "Bob", "Cyd"], rounds=2)
    party(HOST, "start")
    party.away("Ann")
    croupier.settle(party.table)
    party.table.present |= {"Ann"}
    party("Bob", "bet player 5", "ready")
    assert party.table.to_bet == "Cyd"


def test_more_than_six_bet_at_once_and_in_secret():
    party = Party(guests=SEVEN, rounds=1, deal=PLAYER_WINS)
    party(HOST, "start")
    party.table.steps = ()
    party("Gus", "bet player 123", "ready")
    for other in ("Ann", HOST):
        assert party.state(other)["stakes"] == []
        assert {player["cents"] for player in party.state(other)["players"]} == {1000_00}
        assert "123" not in party(other, "look", "players", "odds")
    assert party.table.told("Ann") == party.table.told(AUDIENCE) == []
    assert party.cents("Gus") == 877_00
    party(HOST, "deal")
    assert party.table.overview().standings[0].name == "Gus"


def test_regulars_fill_the_empty_seats_and_bet():
    party = Party(guests=["Ann"], rounds=3)
    party(HOST, "regulars on", "start")
    party("Ann", "ready")
    assert len(party.state("Ann")["players"]) == 6
    assert len(party.state("Ann")["stakes"]) == 5  # In the second round, Ann bets last.


def test_a_late_guest_plays_in_the_next_game_which_takes_one_tap():
    party = Party(rounds=1, deal=PLAYER_WINS)
    party(HOST, "start")
    party.join("Cyd")
    with pytest.raises(Refusal, match="began without you"):
        party("Cyd", "bet player 5")
    party("Ann", "bet player 100", "ready")
    party("Bob", "ready")
    party.everybody("ready")
    assert party.table.phase == "playing"
    assert [(it.name, it.cents) for it in party.table.overview().standings] == [
        (name, 1000_00) for name in ("Ann", "Bob", "Cyd")
    ]


def test_a_bet_that_still_rides_at_the_end_comes_back():
    party = Party("faro", ["Ann"], rounds=1, deal="2S 3S 4S")
    party(HOST, "start")
    party("Ann", "bet K 100", "ready")
    assert (party.table.phase, party.cents("Ann")) == ("podium", 1000_00)


@pytest.mark.parametrize("line", ["topup Ann 5", "table keno", "start", "rounds 5"])
def test_the_host_cannot_tilt_a_game_in_play(line):
    party = Party(rounds=2)
    party(HOST, "start")
    with pytest.raises(Refusal, match="tournament"):
        party(HOST, line)
