"""The example game gets all that the house offers, with no change to the host."""

import csv
import json
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from support import play, replies, run, saved
from tools.puppet import Puppet
from tuxedo.conformance import check_game
from tuxedo.house.catalog import Catalog, instructions
from tuxedo.house.house import House
from tuxedo.house.opening import Opening
from tuxedo.house.paths import Paths
from tuxedo.house.settings import Preferences
from tuxedo.house.store import Store
from tuxedo.window.scene import Scene

EXAMPLE = Path(__file__).parents[2] / "docs" / "example"
TIE = "8S 8H 2C 3C 4C"


@pytest.fixture(autouse=True)
def catalog(install):
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    install(EXAMPLE, project["entry-points"]["tuxedo.games"])
    return Catalog()


def seated(save, catalog, cards=""):
    """A house on a save file, with a seeded shoe."""
    opening = Opening("war", cards.split())
    house = House(catalog, Preferences(None, []), [], Store(Paths(save)), seed=1, opening=opening)
    house.open()
    return house


def test_it_is_listed_last_with_its_instructions(catalog):
    game, table = catalog.listings()[-1]
    assert (table.id, game.scene) == ("war", "")
    assert "**Go to war**" in instructions(game)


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
    done = run("text", "war", "--json", "--deal", cards, typed="\n".join(["bet ante 25", "deal", *choice]))
    last = replies(done)[-1]
    assert (last["pot_cents"] / 100 - 5_000, last["staked_cents"]) == (dollars, 0)


def test_it_shares_the_pot_and_has_a_house_bank_and_a_demo(catalog, save):
    with closing(seated(save, catalog)) as house:
        assert "The demo played 7 rounds" in play(house, "table keno", "buy 100", "table war", "demo 7")
        pot, bank = house.books.pot, house.books.banks["war"]
    with closing(saved(save, "faro", catalog)) as house:
        assert house.books.pot == pot == 5_100_00 - bank


def test_it_resumes_in_the_middle_of_a_round_with_its_cardcount(catalog, save):
    with closing(seated(save, catalog, TIE)) as house:
        play(house, "bet ante 25", "deal")
    (resumed,) = replies(run("text", "--json"))
    assert (resumed["table"], resumed["moves"]) == ("war", ["surrender", "war"])
    assert (resumed["staked_cents"], resumed["count"]) == (25_00, "OOOOOOOMOOOOO")


def test_its_odds_are_the_known_house_edge_of_six_deck_war():
    (ante,) = json.loads(run("odds", "war", "--json").stdout)["bets"]
    assert ante["expected"] == pytest.approx(-0.0288, abs=5e-5)


@pytest.mark.parametrize("player", ["demo", "coach"])
def test_it_simulates_to_its_exact_figure(player):
    done = run("simulate", "war", "--rounds", 500, "--seed", 1, "--player", player, "--json")
    result = json.loads(done.stdout)
    assert result["interval"][0] < result["exact"] < result["interval"][1]
    assert result["exact"] == pytest.approx(-0.027, abs=0.002)


def test_its_rounds_are_in_the_ledger(catalog, save):
    with closing(seated(save, catalog, TIE)) as house:
        play(house, "bet ante 100", "deal", "surrender")
    (row,) = csv.DictReader(run("ledger", "--csv").stdout.splitlines())
    assert (row["game"], row["gain"], row["expected"][:5]) == ("war", "-50.00", "-2.87")


def test_it_is_sixth_in_the_lobby_and_plays_on_the_plain_table():
    with closing(Puppet.practising(deal=f"{TIE} AS KH")) as puppet:
        puppet.play("6 f3 f7 1 0 enter a enter w")
        assert type(puppet.table.picture.scene) is Scene
        assert (puppet.table.words().headline, puppet.house.books.pot) == ("The war is won", 5010_00)
