"""The example game gets all that the house offers, with no change to the host."""

import csv
import json
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from support import play, replies, run, saved
from terminal import tuxedo
from tools.driver import Driver
from tuxedo.conformance import check_game
from tuxedo.engine.catalog import Catalog, instructions
from tuxedo.session.session import Session
from tuxedo.session.start_options import StartOptions
from tuxedo.storage.paths import Paths
from tuxedo.storage.settings import Preferences
from tuxedo.storage.store import Store
from tuxedo.window.table.scene import Scene

EXAMPLE = Path(__file__).parents[2] / "docs" / "example"
TIE = "8S 8H 2C 3C 4C"


@pytest.fixture(autouse=True)
def catalog(install):
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    install(EXAMPLE, project["entry-points"]["tuxedo.games"])
    return Catalog()


def seated(save, catalog, cards=""):
    """A house on a save file, with a seeded shoe."""
    opening = StartOptions("war", cards.split())
    session = Session(catalog, Preferences(None), Store(Paths(save)), seed=1, start=opening)
    session.open()
    return session


def test_it_is_last_in_the_lobby_with_its_instructions(catalog):
    [(game, table)] = catalog.families()[-1]
    assert (table.id, game.scene) == ("war", "")
    assert "**Go to war**" in instructions(game)


@pytest.mark.slow
def test_it_conforms(catalog):
    assert check_game(type(catalog.find("war").game)) is None


@pytest.mark.parametrize(
    ("cards", "choice", "dollars"),
    [
        ("AS KH", [], 25),
        ("2S AH", [], -25),
        (TIE, ["surrender"], -12.50),
        (f"{TIE} KS QH", ["war"], 25),
        (f"{TIE} KS KH", ["war"], 25),
        (f"{TIE} QS KH", ["war"], -50),
    ],
)
def test_it_plays_in_text_mode(cards, choice, dollars):
    done = tuxedo("text", "war", "--json", "--deal", cards, typed=["bet ante 25", "deal", *choice])
    last = done.last
    assert (last["pot_cents"] / 100 - 5_000, last["staked_cents"]) == (dollars, 0)


def test_it_shares_the_pot_and_has_a_house_bank_and_a_demo(catalog, save):
    with closing(seated(save, catalog)) as session:
        assert "The demo played 7 rounds" in play(session, "table keno", "buy 100", "table war", "demo 7")
        pot, bank = session.books.pot, session.books.banks["war"]
    with closing(saved(save, "faro", catalog)) as session:
        assert session.books.pot == pot == 5_100_00 - bank


@pytest.mark.slow
def test_it_resumes_in_the_middle_of_a_round_with_its_cardcount(catalog, save):
    with closing(seated(save, catalog, TIE)) as session:
        play(session, "bet ante 25", "deal")
    (resumed,) = replies(run("text", "--json"))
    assert (resumed["table"], resumed["moves"]) == ("war", ["surrender", "war"])
    assert (resumed["staked_cents"], resumed["count"]) == (25_00, "OOOOOOOMOOOOO")


def test_its_odds_are_the_known_house_edge_of_six_deck_war():
    (ante,) = json.loads(tuxedo("odds", "war", "--json").out)["bets"]
    assert ante["expected"] == pytest.approx(-0.0288, abs=5e-5)


@pytest.mark.parametrize("player", ["demo", "coach"])
@pytest.mark.slow
def test_it_simulates_to_its_exact_figure(player):
    done = run("simulate", "war", "--rounds", 500, "--seed", 1, "--player", player, "--json")
    result = json.loads(done.stdout)
    assert result["interval"][0] < result["exact"] < result["interval"][1]
    assert result["exact"] == pytest.approx(-0.027, abs=0.002)


def test_its_rounds_are_in_the_ledger(catalog, save):
    with closing(seated(save, catalog, TIE)) as session:
        play(session, "bet ante 100", "deal", "surrender")
    (row,) = csv.DictReader(tuxedo("ledger", "--csv").out.splitlines())
    assert (row["game"], row["gain"], row["expected"][:5]) == ("war", "-50.00", "-2.87")


def test_it_is_sixth_in_the_lobby_and_plays_on_the_plain_table():
    with closing(Driver.practising(deal=f"{TIE} AS KH")) as driver:
        driver.play("6 f3 f7 1 0 enter a enter w")
        assert type(driver.screen.scene) is Scene
        assert (driver.table.words().headline, driver.session.books.pot) == ("The war is won", 5010_00)
