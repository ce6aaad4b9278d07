"""The lobby in text: the five games first, and the ways to an evening and back."""

import re

import pytest

from support import CATALOG
from terminal import tuxedo


def numbered(out):
    return re.findall(r"^ +(\d+)  (\S+)", out, re.MULTILINE)


def test_it_opens_with_the_five_games_and_tables_lists_them_all_under_the_same_numbers():
    opening, _, listing = tuxedo("text", "--practice", typed=["tables"]).out.partition("New here?")
    assert [name for _, name in numbered(opening)] == [
        "baccarat",
        "rouge-et-noir",
        "faro",
        "keno",
        "acey-ducey",
    ]
    assert "one pot" in opening
    assert "Catch a cheat in the den: type den." in opening
    assert numbered(listing) == [(str(at), it.table.id) for at, it in enumerate(CATALOG.listings(), 1)]
    assert set(numbered(opening)) < set(numbered(listing))


def test_a_newcomer_is_playing_and_told_why_within_two_lines():
    out = tuxedo("text", typed=["evening", ""]).out
    assert "New here? Type evening" in out
    assert "you win the evening if it reaches $300" in out
    assert "cards in 100 would fall between" in out


def test_an_evening_waits_while_the_player_goes_by_the_lobby_to_a_table():
    out = tuxedo("text", typed=["evening", "", "lobby", "faro", "bet k 10", "evening", "look"]).out
    first, again = out.split("Type lobby to go back.")[1:]
    assert re.search(r"Pair \w+ \w+", first)[0] in again
    assert tuxedo("text", "--json").last["staked_cents"] == 10_00


def test_an_empty_line_after_the_lobby_repeats_no_bet():
    typed = ["punto-banco", "bet player 10", "", "tonight", "lobby", ""]
    assert "Choose a table first." in tuxedo("text", typed=typed).out
    assert len(tuxedo("ledger", "--csv").out.splitlines()) == 2


def test_an_evening_that_does_not_exist_leaves_the_player_at_the_table():
    out = tuxedo("text", "faro", "--practice", typed=["evening gala", "bet k 10"]).out
    assert "There is no evening or file" in out
    assert "Pot $4,990.00" in out


@pytest.mark.slow
def test_the_cup_is_entered_from_the_lobby():
    out = tuxedo("text", typed=["cup", "help"]).out
    assert "The Cup will wait for you" in out
    assert "go to the games, and leave this waiting" in out


def test_a_script_stays_where_its_flags_put_it():
    assert not tuxedo("text", "--json", "--practice", typed=["evening"]).last["ok"]
