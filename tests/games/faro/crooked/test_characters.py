"""Seating, names, whose turn it is, and what each skill allows."""

import pytest

from games.faro.crooked.sitting import checks, phase, tabletop, verbs
from support import play, practice, saved
from tuxedo.kit import DECK, Refusal

NAMES = ['Doc  "Q" =1+1', "محمد عبد الله", "李小龍", "👨‍👩‍👧‍👦 🤠", "007", "a.b, [c] \\ 'd' #e"]
SKILLS = ["none", "d4", "d6", "d8", "d10", "d12"]
SEVENS_DEAD = "7S 7H 2S 7D 3S 7C 4S"


def allowed(session, line):
    try:
        play(session, line)
    except Refusal:
        return False
    return True


@pytest.mark.parametrize(
    ("line", "least"),
    [
        ("bet 5 1", "none"),
        ("bet 5 1 copper", "none"),
        ("bet 5-6 1", "d4"),
        ("bet high 1", "d4"),
        ("count", "d6"),
        ("odds", "d6"),
        ("snow", "d6"),
        ("cheat", "d8"),
        ("inspect", "d8"),
        ("snake", "d8"),
        ("stake high 5 a watch", "d4"),
    ],
)
def test_each_skill_allows_its_own_and_all_below(line, least):
    houses = {skill: tabletop(cast=[f"{skill} Gambler"]) for skill in SKILLS}
    for session in houses.values():
        play(session, "bet K 1")
    assert [skill for skill, session in houses.items() if allowed(session, line)] == SKILLS[
        SKILLS.index(least) :
    ]


def test_calling_the_turn_takes_a_d4():
    session = tabletop(" ".join(map(str, DECK)), ["none Greenhorn", "d4 Marshal"])
    while len(session.host.table.view.seen) < 49 or phase(session) != "betting":
        play(session, "")
    assert not allowed(session, "call J Q 1")
    play(session, "next", "call J Q 1", "deal")
    assert checks(session) == [10, 14]


def test_the_tabs_show_only_on_the_turn_of_one_who_may_keep_them():
    session = tabletop(cast=["d6 Drifter", "d4 Marshal"])
    assert ["Tabs" in play(session, line) for line in ("look", "next", "look", "next")] == [
        True,
        False,
        False,
        True,
    ]


def test_anyone_may_see_the_houses_casekeeper():
    assert "Casekeeper  A:s  5:0  9:+" in play(tabletop("AS 5S 9S", ["none Greenhorn"]), "deal")


def test_the_turn_goes_round_and_returns_to_the_first_after_a_deal():
    session, turns = tabletop("AS 5S 9S"), []
    for line in ("next", "next", "next", "turn green", "deal"):
        play(session, line)
        turns.append(session.host.table.options.purse)
    assert turns == ["Marshal", "Greenhorn", "Gambler", "Greenhorn", "Gambler"]


def test_any_character_may_snatch_a_sleeper_before_the_house_takes_it():
    session = tabletop(SEVENS_DEAD)
    play(session, "deal", "deal", "deal", "bet 7 2")
    assert not allowed(session, "snatch Gambler")
    play(session, "snatch Greenhorn", "bet 7 3", "deal")
    assert (checks(session), session.host.table.view.state.tally) == ([5, 10, 12], 3_00)


@pytest.mark.parametrize("cards", ["JS KS", "KS JS"])
def test_the_hangmans_turn_stops_play_for_the_game_master(cards):
    session = tabletop(f"AS {cards}")
    assert "play stops for the game master" in play(session, "deal")
    assert not allowed(session, "bet 5 1")
    play(session, "")
    assert (phase(session), len(session.host.table.view.seen)) == ("betting", 3)


def test_the_hangman_stops_even_the_last_turn():
    session = tabletop(" ".join(map(str, (*DECK[:-2], DECK[-1]))))
    while len(session.host.table.view.seen) < 52:
        play(session, "")
    assert phase(session) == "stopped"
    play(session, "")
    assert phase(session) == "results"


def test_a_character_who_leaves_takes_their_bets():
    session = tabletop()
    play(session, "bet 5 4", "leave")
    assert (checks(session), session.host.table.options.purse) == ([10, 10, 10], "Marshal")


def test_one_to_six_sit_down_each_with_a_colour_of_their_own():
    session = practice("tabletop")
    assert "begin" not in verbs(session.host.table)
    play(session, *["seat"] * 6, "unseat Drifter", "seat d12 Stranger")
    assert [character.colour for character in session.host.table.view.state.characters] == [0, 2, 3, 4, 5, 1]
    assert "seat" not in verbs(session.host.table)


def test_names_in_any_script_are_shown_and_saved_as_typed(save):
    session = saved(save, "tabletop")
    play(session, *(f"seat d8 {name}" for name in NAMES), "begin", f"turn {NAMES[3]}", "bet 5 1")
    session.close()
    session = saved(save, "tabletop")
    assert list(session.host.table.view.purses) == NAMES
    assert session.host.table.view.stakes[0].purse == NAMES[3]
    told = play(session, "end")
    session.close()
    assert all(f"{name} (d8) began" in told for name in NAMES)


@pytest.mark.parametrize(
    "line",
    [
        "d7 Kid",
        "d8 " + "x" * 25,
        "d8 a\x1b[2Jb",
        "d8 a\tb",
        "d8 \u200d",
        "d8 \udc80",
        "d8 GAMBLER",
        "d8 0 Kid",
    ],
)
def test_a_character_who_cannot_be_seated_is_refused(line):
    session = practice("tabletop", stakes="money")
    play(session, "seat d8 Gambler")
    assert not allowed(session, f"seat {line}")
    assert list(session.host.table.view.purses) == ["Gambler"]
