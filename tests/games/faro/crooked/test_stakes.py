"""Money, Fate Chips and high stakes."""

import pytest

from games.faro.crooked.sitting import checks, phase, tabletop, verbs
from support import play
from tuxedo_faro.tabletop.house_rules import TABLETOP
from tuxedo_faro.tabletop.results import sheet, sheets
from tuxedo_faro.tabletop.state import Character, HouseTerms

JOKER = "Next joker drawn for initiative counts as the two of clubs"
DEUCE = "Next deuce drawn for initiative counts as a joker"
BANDS = [
    (0, 0, "Loses all Fate Chips", (JOKER, "Loses 1 XP")),
    (1, 1, "Loses all Fate Chips", (JOKER,)),
    (2, 3, "Loses 2 Fate Chips", (JOKER,)),
    (4, 5, "Loses 2 Fate Chips", ()),
    (6, 9, "Loses 1 Fate Chip", ()),
    (10, 10, "No Fate Chips gained or lost", ()),
    (11, 14, "Gains 1 Fate Chip", ()),
    (15, 17, "Gains 2 Fate Chips", ()),
    (18, 19, "Gains 2 Fate Chips", (DEUCE,)),
    (20, 60, "Gains 2 Fate Chips", (DEUCE, "Draws an Adventure Card")),
]


@pytest.mark.parametrize("scale", [10, 20, 50])
@pytest.mark.parametrize(("least", "most", "outcome", "also"), BANDS)
def test_every_band_of_the_result_table_at_each_scale(scale, least, most, outcome, also):
    rules = TABLETOP.model_copy(update={"scale": scale})
    every_half_check = range(least * scale * 10, (most + 1) * scale * 10, 50)
    results = {
        sheet(Character("Gambler", "d8"), cents, rules, HouseTerms())[-2:] for cents in every_half_check
    }
    assert results == {(outcome, also)}


@pytest.mark.parametrize("scale", [10, 20, 50])
def test_high_stakes_start_everyone_alike(scale):
    assert checks(tabletop(scale=scale)) == [scale] * 3


def test_for_money_checks_stand_for_dollars():
    session = tabletop("AS 5S 5H", ["d8 120 Gambler", "d4 Marshal"], stakes="money")
    play(session, "bet 5 25", "deal", "bet K 10", "end")
    assert checks(session) == [107.5, 50]
    assert [result.outcome for result in sheets(session.host.table.view)] == ["Loses $12.50", "Breaks even"]


def test_fate_chips_lost_go_to_the_tally_and_doubling_cashes_out():
    session = tabletop("AS 5S 9S", ["d8 3 Gambler", "d4 4 Marshal"], stakes="fate-chips")
    told = play(session, "bet 9 3", "next", "bet 5 2", "deal")
    state = session.host.table.view.state
    assert "Gambler cashes out with 6 checks" in told
    assert (state.tally, state.current.name, state.characters[0].status) == (2_00, "Marshal", "cashed-out")
    assert [result.outcome for result in sheets(session.host.table.view)] == [
        "Gains 3 Fate Chips",
        "Loses 2 Fate Chips",
    ]


def test_cashing_out_takes_riding_bets_along():
    session = tabletop("AS 5S 9S 2S 9H", ["d8 4 Gambler"], stakes="fate-chips")
    play(session, "bet 9 3", "bet K 1", "deal", "bet 9 1", "deal")
    assert (checks(session), phase(session), "more" in verbs(session.host.table)) == ([8], "results", False)


def test_only_fate_chips_cash_out():
    session = tabletop("AS 5S 9S")
    play(session, "bet 9 10", "deal")
    assert (checks(session)[0], session.host.table.view.state.current.status) == (20, "playing")


def test_a_broke_character_is_passed_over_and_the_game_ends_when_all_are():
    session = tabletop("AS 5S 9S 2S 3S", ["d8 Gambler", "d4 Marshal"])
    play(session, "bet 5 10", "deal")
    assert (session.host.table.options.purse, "next" in verbs(session.host.table)) == ("Marshal", False)
    play(session, "bet 2 10", "deal")
    assert phase(session) == "results"
    play(session, "new", "")
    assert (phase(session), checks(session)) == ("betting", [10, 10])


def test_a_deck_ends_on_the_results_and_another_keeps_the_checks():
    session = tabletop("AS 5S 9S")
    play(session, "bet 9 2")
    while phase(session) != "results":
        told = play(session, "")
    assert "Gambler (d8) began with 10 checks and ends with 12 checks.\n  Gains 1 Fate Chip." in told
    play(session, "more")
    assert (checks(session), len(session.host.table.view.seen)) == ([12, 10, 10], 1)


def test_the_stakes_cannot_change_until_a_new_game():
    session = tabletop()
    session.change_rule("scale", 50)
    play(session, "end")
    assert session.host.table.view.rules.scale == 10
    play(session, "new", "begin")
    assert checks(session) == [50] * 3
