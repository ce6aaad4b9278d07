"""A game written for contract 1, with a scene of its own, loads and plays."""

from contextlib import closing
from importlib import import_module
from pathlib import Path

import pygame
import pytest

from terminal import tuxedo
from tools.driver import Driver
from tuxedo.conformance import check_game
from tuxedo.kit import Stake


@pytest.fixture(autouse=True)
def cut(install):
    install(Path(__file__).parent / "1.0" / "plugin", {"cut": "tuxedo_cut:Cut"})


@pytest.mark.slow
def test_it_conforms():
    assert check_game(import_module("tuxedo_cut").Cut, moves=100) is None


def test_its_bets_are_typed_as_they_were():
    typed = ["bet heart-spade 10 copper", "bet black 5", "name H 2", "remove named", "name D 1", "deal"]
    replies = tuxedo("text", "cut", "--json", "--deal", "9D", typed=typed).replies
    assert [reply["pot_cents"] for reply in replies[1:]] == [
        4990_00,
        4985_00,
        4983_00,
        4985_00,
        4984_00,
        5008_00,
    ]
    assert [(stake["spot"], stake["copper"]) for stake in replies[2]["stakes"]] == [
        ("spade-heart", True),
        ("red", True),
    ]


def test_its_demo_makes_the_same_moves():
    reply = tuxedo("text", "cut", "--json", "--seed", 3, "--rule", "aces=count", typed=["demo 200"]).last
    assert (reply["pot_cents"], reply["count"]) == (5180_00, "1121331322212")


def test_its_scene_draws_and_takes_keys_and_clicks():
    with closing(Driver.practising("cut", "9D", (800, 450), odds=True)) as driver:
        driver.play("f x s")  # X is the key for a reverse bet, where a game names none.
        driver.click("button:Red for five", "mark", "mark")
        assert driver.table.words()[:2] == ("Marked", "That makes 2.")
        driver.click("mark", button=pygame.BUTTON_RIGHT)
        driver.click("button:Name it")
        driver.play("right right enter")
        assert set(driver.session.host.table.view.stakes) == {
            Stake("red", 10_00),
            Stake("spade-heart", 25_00, copper=True),
            Stake("named", 1_00, pick="D"),
        }
        driver.play("f7 enter")
        assert (driver.navigator.at_table, driver.session.books.pot) == (True, 5038_00)
        assert driver.centre_of("mark")
