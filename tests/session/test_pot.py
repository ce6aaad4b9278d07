"""The pot, the cashier, and what is true of a bet at every table."""

import pytest

from support import CATALOG, play, practice
from tuxedo.client.snapshot import ShortOfMoney
from tuxedo.engine.figures import Figure, bank_lines
from watching import NEW_POT, count, gain, refusal, stakes, suited, with_pot

TABLES = {
    "baccarat": ["baccarat", "chemin-de-fer", "punto-banco", "big-table"],
    "rouge-et-noir": ["rouge-et-noir"],
    "faro": ["faro", "stuss", "farobank", "saloon"],
    "keno": ["keno", "keno-lounge"],
    "acey-ducey": ["acey-ducey"],
}
EVERY_TABLE = [table for tables in TABLES.values() for table in tables]


def test_five_games_have_these_tables_in_this_order():
    games = [game for game in CATALOG.games() if game.id in TABLES]
    assert [(game.id, [table.id for table in game.tables]) for game in games] == list(TABLES.items())


def test_a_new_pot_holds_5000_dollars_that_count_as_bought():
    books = practice("faro").books
    assert (books.pot, books.bought, books.net) == (5_000_00, 5_000_00, 0)


@pytest.mark.parametrize("dollars", [1, 30_000])
def test_the_cashier_sells_1_to_30000_dollars_and_the_net_stays_even(dollars):
    session = practice("faro")
    play(session, f"buy {dollars}")
    assert (session.books.pot, session.books.bought, session.books.net) == (NEW_POT + dollars * 100,) * 2 + (
        0,
    )


@pytest.mark.parametrize("amount", ["0", "30001", "-5", "2.5", "ten"])
def test_the_cashier_refuses_any_other_amount_and_names_the_limits(amount):
    assert "$1 to $30,000" in refusal(practice("faro"), f"buy {amount}")


def test_the_cashier_is_open_in_the_middle_of_a_round():
    session = practice("chemin-de-fer", suited("K K 5 7"))
    play(session, "bet win 10", "deal", "buy 10")
    assert (session.books.pot, session.host.table.options.mid_round) == (NEW_POT, True)


@pytest.mark.parametrize(("amount", "dollars"), [("1", 1), ("500", 500), ("$100", 100), ("100.00", 100)])
def test_a_bet_is_1_to_500_dollars_and_leaves_the_pot_at_once(amount, dollars):
    session = practice("rouge-et-noir")
    play(session, f"BET Noir {amount}")
    assert (stakes(session), session.books.pot) == ({"noir": dollars}, NEW_POT - dollars * 100)


@pytest.mark.parametrize("amount", ["0", "501", "-5", "2.5", "ten", "1e2"])
def test_any_other_bet_is_refused_with_the_limits_named(amount):
    assert "$1 to $500, in whole dollars" in refusal(practice("rouge-et-noir"), f"bet noir {amount}")


def test_a_bet_that_the_pot_cannot_cover_is_refused_with_the_pot_named():
    assert "$99.50" in refusal(with_pot(practice("faro"), 99_50), "bet K 100")


def test_a_short_pot_is_told_apart_so_that_the_cashier_can_be_offered():
    with pytest.raises(ShortOfMoney, match="buy more chips"):
        play(with_pot(practice("faro"), 0), "bet K 1")


def test_the_last_dollar_may_be_bet_and_lost():
    session = with_pot(practice("faro", suited("7 K 4")), 1_00)
    play(session, "bet K 1", "deal")
    assert (session.books.pot, stakes(session)) == (0, {})


@pytest.mark.parametrize(
    ("table", "first", "second", "standing", "pot"),
    [
        ("faro", "K 100", "K 150 copper", {"K": -50}, 50_00),
        ("chemin-de-fer", "win 100", "lose 100", {"lose": 100}, 0),
    ],
)
def test_the_pot_need_cover_only_the_net_cost_of_a_bet(table, first, second, standing, pot):
    session = with_pot(practice(table), 100_00)
    play(session, f"bet {first}", f"bet {second}")
    assert (stakes(session), session.books.pot) == (standing, pot)


def test_a_further_bet_on_a_spot_merges_with_the_first():
    session = practice("rouge-et-noir")
    play(session, "bet noir 30", "bet noir 12")
    assert stakes(session) == {"noir": 42}


def test_a_merged_bet_stops_at_the_limit_and_the_rest_stays_in_the_pot():
    session = with_pot(practice("rouge-et-noir"), 510_00)
    play(session, "bet noir 400", "bet noir 400")
    assert (stakes(session), session.books.pot) == ({"noir": 500}, 10_00)


def test_bets_can_be_taken_back_one_at_a_time_or_all_together():
    session = practice("rouge-et-noir")
    play(session, "bet noir 1", "bet rouge 2", "bet couleur 3", "remove rouge")
    assert stakes(session) == {"noir": 1, "couleur": 3}
    assert "no bet on Rouge" in refusal(session, "remove rouge")
    play(session, "remove all")
    assert (stakes(session), session.books.pot) == ({}, NEW_POT)


def test_each_game_has_one_house_bank_which_may_go_negative():
    session = practice("stuss", suited("7 4 K"))
    play(session, "bet K 100", "deal", "table keno", "pick 1 2 3 4 5 6 7 8")
    assert session.books.banks == {"faro": -100_00}
    assert ("Farobank", Figure("-$100.00")) in bank_lines(CATALOG, session.books.banks)


def test_pot_stakes_and_house_banks_always_add_up_to_the_money_bought():
    session = practice("faro")
    play(session, "buy 30000")
    for table in EVERY_TABLE:
        play(session, f"table {table}", "demo 20")
        assert gain(session) == -sum(session.books.banks.values()) == session.books.net
    assert set(session.books.banks) == set(TABLES)


def test_the_summary_gives_the_bets_placed_and_the_pot_on_arrival_and_now():
    session = practice("faro", suited("7 4 K"))
    play(session, "bet K 100", "bet 4 30", "deal")
    summary = {label: figure.text for label, figure in session.visit.lines(session.books)}
    assert (summary["Bets placed"], summary["Pot on arrival"]) == ("2", "$5,000.00")
    assert summary["Pot now"] == "$5,070.00"


def test_each_table_keeps_its_own_shoe_and_its_riding_bets():
    session = practice("faro", suited("7 2 3 4 K"))
    play(session, "bet K 100", "deal")
    left = count(session)
    play(session, "table stuss", "deal", "deal")
    assert stakes(session) == {}
    play(session, "table faro")
    assert (stakes(session), count(session)) == ({"K": 100}, left)
    play(session, "deal")
    assert gain(session) == 100_00


@pytest.mark.parametrize(
    ("table", "characters"),
    [("acey-ducey", "4" * 13), ("baccarat", "O" * 13), ("punto-banco", "W" * 13), ("keno", None)],
)
def test_the_cardcount_has_one_character_for_each_rank(table, characters):
    assert count(practice(table)) == characters


@pytest.mark.parametrize(
    "table", [table for table in EVERY_TABLE if table not in (*TABLES["keno"], "acey-ducey")]
)
@pytest.mark.parametrize("peekaboo", [False, True])
def test_the_demo_bets_100_dollars(table, peekaboo):
    session = practice(table)
    session.play(session.advice(peekaboo).move)
    assert [abs(dollars) for dollars in stakes(session).values()] == [100]


@pytest.mark.parametrize(("table", "pot"), [("baccarat", 99_99), ("faro", 99_99), ("keno", 1_19)])
def test_the_demo_stops_when_the_pot_cannot_cover_its_bet(table, pot):
    session = with_pot(practice(table), pot)
    if table == "keno":
        play(session, "pick quick")
    assert "buy more chips" in refusal(session, "demo 5")
