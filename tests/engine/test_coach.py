"""The advice that comes with the odds, and the coach who follows it."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from support import play, practice
from tuxedo.engine import coach
from tuxedo.engine.figures import percent
from tuxedo.kit import Chance, Move


def on_five(table, spot, deal):
    session = practice(table, deal)
    play(session, f"bet {spot} 100", "deal")
    return session.host.table


@pytest.mark.parametrize(
    ("table", "move"),
    [
        ("baccarat", Move.bet("cheval")),
        ("chemin-de-fer", Move.bet("lose")),
        ("punto-banco", Move.bet("banker")),
        ("acey-ducey", Move("deal")),
        ("keno", Move("pick", "quick")),
    ],
)
def test_the_coach_opens_with_the_best_bet(table, move):
    assert coach.next_move(practice(table).host.table, "coach", Chance("")).move == move


@pytest.mark.parametrize(("spot", "verb"), [("win", "hit"), ("lose", "stand")])
def test_on_five_the_advice_names_the_choice_and_what_it_saves(spot, verb):
    seat = on_five("chemin-de-fer", spot, "2S KS 3S 4H")
    hit, stand = (odds := coach.odds_at(seat)).bets
    assert (hit.label, stand.label) == ("Hit", "Stand")
    saving = abs(hit.expected - stand.expected) * 100
    assert odds.advice == f"{verb.title()}: it saves ${saving:.2f} on this bet."
    assert coach.next_move(seat, "coach", Chance("")).move == Move(verb)


def test_the_houses_hidden_cards_do_not_sway_the_odds():
    one, other = (on_five("chemin-de-fer", "win", deal) for deal in ("2S KS 3S QH", "2S 3D 3S 4H"))
    assert coach.odds_at(one) == coach.odds_at(other)


def test_a_choice_for_a_hand_without_the_bet_makes_no_difference():
    seat = on_five("baccarat", "left", "KS 2S KD 7H 3S 4D")
    assert coach.odds_at(seat).advice == "Hit or stand: it makes no difference to this bet."


@pytest.mark.parametrize(
    ("table", "advice"),
    [
        ("punto-banco", "The best bet is Banker: it loses $1.06 in $100."),
        ("chemin-de-fer", "The best bet is Lose, stand on 5: it gains $1.52 in $100."),
        ("rouge-et-noir", "No bet beats Noir: it loses $1.09 in $100."),
        ("farobank", "No bet beats High: the house has no edge on it."),
    ],
)
def test_advice_before_a_bet(table, advice):
    assert coach.odds_at(practice(table).host.table).advice == advice


@pytest.mark.parametrize(("figure", "text"), [(0.0123, "+1.23%"), (-0.5, "-50.00%"), (-1e-9, "0.00%")])
def test_a_percentage_is_signed_unless_it_rounds_to_nothing(figure, text):
    assert percent(figure) == text


def test_threads_may_ask_for_odds_at_once():
    seats = []
    for seed, table in enumerate(["baccarat", "rouge-et-noir"] * 2):
        session = practice(table, seed=seed)
        play(session, "demo 2")
        seats.append(session.host.table)
    with ThreadPoolExecutor(len(seats)) as pool:
        together = list(pool.map(coach.odds_at, seats))
    assert together == [coach.odds_at(seat) for seat in seats]
