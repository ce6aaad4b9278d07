"""Evenings in the window: the way in, the table, the review and the way on."""

from contextlib import closing
from pathlib import Path

import pygame
import pytest

from tools.driver import Driver
from tools.tour import begin, finish_the_season, play_best
from tuxedo.evenings import season
from tuxedo.kit import Move
from tuxedo.window.evening.review_page import ReviewPage
from tuxedo.window.evening.season_page import SeasonPage
from tuxedo.window.evening.table import EveningTable

EXAMPLE = Path(__file__).parents[3] / "docs" / "example"


@pytest.fixture
def one_round(tmp_path):
    """An evening of one bet to double $100, on these cards."""
    opened = []

    def one_round(table, deal="", rounds=1, **settings):
        path = tmp_path / "evening.toml"
        figures = "purse = 100\ntarget = 200\nchip = 25\nlimit = 100"
        path.write_text(
            f'name = "All or nothing"\n{figures}\n[[courses]]\ntable = "{table}"\nrounds = {rounds}\n'
        )
        opened.append(Driver.at_evening(str(path), (800, 450), deal=deal, **settings))
        opened[-1].rest()
        return opened[-1]

    yield one_round
    for driver in opened:
        driver.close()


@pytest.mark.parametrize("by_mouse", [False, True])
@pytest.mark.slow
def test_the_lobby_leads_through_an_evening_to_its_review_and_the_season(launch, by_mouse):
    driver = launch(sound=False, speed=5)

    def do(key, hotspot):
        driver.click(hotspot) if by_mouse else driver.press(key)
        driver.rest()

    do("s", "button:The season")
    do("enter", "table:first-night")
    while isinstance(driver.top, EveningTable):
        if driver.table.finale:
            do("enter", "button:The review")
        elif driver.table.stage.options.locked:
            do("enter", "button:Deal")
        else:
            do("b", "spot:between")
            do("enter", "button:Deal")
    assert len(driver.top.review.points) > 1
    do("s", "button:The season")
    assert isinstance(driver.top, SeasonPage)
    assert (driver.session.books.pot, driver.session.books.tables) == (5000_00, {})
    assert "first-night" in driver.session.progress.now.results


@pytest.mark.slow
@pytest.mark.parametrize("name", season.ids())
def test_every_evening_of_the_season_plays_to_three_stars_in_the_window(sit, name):
    driver = sit(speed=5)
    begin(driver, name)
    play_best(driver)
    assert (type(driver.top), driver.session.notices) == (ReviewPage, [])
    assert driver.top.review.score.stars == 3


def test_the_example_plugin_can_be_a_course(install, one_round):
    install(EXAMPLE, {"war": "tuxedo_war:War"})
    driver = one_round("war", "AS 2H")
    driver.play("1 0 0 enter a enter enter")
    assert driver.top.review.won


def test_the_meter_gives_nothing_away_while_cards_come_and_then_moves_to_the_exact_chance(one_round):
    driver = one_round("punto-banco", "9S 2H KS 5H", squeeze=False)
    meter = driver.screen.meter
    par = meter.chance
    driver.play("1 0 0 enter p")
    driver.press("enter")
    while not driver.table.stage.results:
        driver.settle()
        assert (meter.chance, driver.screen.status.purse) == (par, 100_00)
        driver.app.tick(0.2)
    driver.rest()
    assert meter.reading == (1, "100%", f"up {100 - round(100 * par)}")


def test_a_hint_asks_first_and_costs_the_stars(one_round):
    driver = one_round("punto-banco")
    driver.play("f2 enter")
    assert not driver.screen.status.unscored
    driver.play("f2 y")
    assert "Player" in driver.top.message
    driver.play("enter")
    assert "no stars" in driver.screen.status.unscored


@pytest.mark.parametrize("key", ["+", "f6"])
def test_there_is_no_cashier_and_no_peekaboo(one_round, key):
    driver = one_round("punto-banco")
    driver.press(key)
    assert (driver.navigator.at_table, driver.app.modes.flashed[:17]) == (True, "An evening has no")


def test_a_hammered_enter_does_not_skip_the_last_round(one_round):
    driver = one_round("punto-banco", speed=5)
    driver.press("p enter enter enter enter")
    assert driver.table.finale[0] == "The review"


def test_a_dear_choice_can_be_tried_again_and_leads_back_to_the_first_review(one_round):
    driver = one_round("punto-banco", "9S 2H KS 5H")
    driver.play("p enter enter")
    first = driver.top.review
    assert (first.won, first.lessons[0].better) == (False, "$100 on Player")
    driver.play("1")
    driver.play("1 0 0 enter p enter enter")
    assert driver.top.review.won
    driver.play("f")
    assert driver.top.review.score == first.score


def test_an_evening_that_is_left_waits_and_f9_still_picks_a_game(launch):
    driver = launch(sound=False)
    begin(driver, "first-night")
    driver.play("enter b")
    seat = driver.table.snapshot
    driver.play("f9 3")
    assert (driver.session.books.table, driver.table.money()) == ("faro", (5000_00, 0))
    driver = launch(sound=False)
    driver.play("s enter")
    assert driver.table.snapshot == seat


def test_tonights_result_can_be_copied_from_its_review_then_and_later(launch, monkeypatch):
    driver, copied = launch(sound=False, speed=5), []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    driver.play("t")
    play_best(driver)
    first = driver.top.review
    driver.play("c")
    driver = launch(sound=False)
    driver.play("t c")
    assert (driver.top.review.score, len(copied), copied[0]) == (first.score, 2, copied[1])
    assert "3 of 3 stars [###" in copied[0]


@pytest.mark.parametrize("by_mouse", [False, True])
def test_an_evening_that_cannot_be_won_offers_to_end_and_its_review_is_kept(sit, tmp_path, by_mouse):
    driver, path = sit(speed=5), tmp_path / "evening.toml"
    figures = "purse = 100\ntarget = 175\nchip = 25\nlimit = 25"
    path.write_text(f'name = "Far"\n{figures}\n[[courses]]\ntable = "chemin-de-fer"\nrounds = 3\n')
    begin(driver, str(path))

    def do(key, hotspot):
        driver.click(hotspot) if by_mouse else driver.press(key)
        driver.rest()

    assert driver.table.offers()[0].verb == "deal"
    do("p", "button:Pass")
    assert "out of reach" in " ".join(driver.table.words()[:2])
    do("enter", "button:End it now")
    do("enter", "button:The review")
    first = driver.top.review
    assert (first.won, len(first.points)) == (False, 2)
    do("s", "button:The season")
    do("v", "button:Your reviews")
    do("enter", "button:1. Far")
    assert driver.top.review.score == first.score


def test_the_regulars_show_one_round_at_a_time(one_round):
    driver = one_round("punto-banco", "9S 2H KS 5H", rounds=3, squeeze=False)

    def shown():
        return {(bool(it.stake), bool(it.last_stake)) for it in driver.screen.regulars} - {(False, False)}

    assert shown() == {(True, False)}
    driver.play("p enter")
    assert shown() == {(False, True)}
    driver.play("p")
    assert shown() == {(False, True)}
    driver.press("enter")
    assert shown() == {(True, False)}


def test_the_last_star_of_the_season_leads_to_its_finale(sit):
    driver = sit(speed=5)
    finish_the_season(driver)
    driver.play("enter")
    assert driver.top.occasion.headline == "You have finished the season"
    driver.play("enter")
    assert isinstance(driver.top, SeasonPage)
    driver.play("f")
    assert "of 45 stars" in driver.top.occasion.terms


def test_a_trophy_is_shown_on_the_felt_once_the_round_has_been(save):
    with closing(Driver.saving(save, "punto-banco", (800, 450), sound=False, speed=5)) as driver:
        driver.session.buy(30_000_00)
        while not driver.session.progress.now.trophies:
            driver.table.play(Move.bet("tie", 1))
            driver.table.play(Move("deal"))
        driver.app.tick(0.1)
        assert [trophy.name for trophy in driver.screen.effects._trophies] == ["Égalité"]


def test_enter_never_repeats_a_bet_and_an_amount_is_held_to_whole_chips(one_round):
    driver = one_round("punto-banco", rounds=3, speed=5)
    driver.play("p enter enter")
    assert (driver.screen.status.round, driver.table.words().sentence[:17]) == (1, "Place a bet first")
    driver.play("7 enter")
    assert f"in steps of ${driver.screen.status.chip // 100}" in driver.table.words().sentence


def test_the_odds_give_no_advice_that_ignores_the_target(one_round):
    driver = one_round("punto-banco", odds=True)
    assert "take no account of your target" in driver.table.odds.latest.odds.advice
