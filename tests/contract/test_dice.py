"""The guide's game of dice, and a second one written from the guide alone."""

import re
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from contract.strangers import Roulette, catalog_of
from tools.driver import Driver
from tuxedo.art import dice
from tuxedo.art.palette import Look
from tuxedo.conformance import check_game
from tuxedo.kit import Advice, Game, Move, Odds, Offer, Options, Spot, Table, Worth
from tuxedo.session.session import Session
from tuxedo.session.start_options import StartOptions
from tuxedo.storage.settings import Preferences
from tuxedo.text.commands import Commands
from tuxedo.web import page_state, sprites
from tuxedo.window.drawing.canvas import Canvas

GUIDE = (Path(__file__).parents[2] / "docs" / "writing-a-game.md").read_text(encoding="utf-8")
example = {"__name__": __name__}
exec(re.search(r"## Games without cards.*?```python\n(.*?)```", GUIDE, re.DOTALL)[1], example)
Sevens = example["Sevens"]


class Giant(Game):
    """Three ordinary dice against one of twenty sides. A tie returns the bet."""

    contract = 3
    id = "giant"
    name = "Giant"
    tables = (Table("giant", "Giant", "Will three small dice beat the large one?", decks=0),)

    def options(self, view):
        return Options((Spot("small", "Small dice", "S"),), (Offer("deal", "Roll", needs_bet=True),))

    def step(self, dealer, move):
        lead = sum(dealer.roll() for _ in range(3)) - dealer.roll(20)
        for stake in dealer.stakes:
            dealer.settle(stake, stake.cents * ((lead > 0) - (lead < 0)))
        dealer.finish(f"A lead of {lead}", "The higher total wins")

    def advise(self, view, peek, chance):
        return Advice(Move("deal") if view.stakes else Move.bet("small"), "There is only one bet.")

    def odds(self, view):
        return Odds((Worth("small", "Small dice", 0.0),))


def seated(game, **settings):
    preferences = Preferences(None, {"sound": False} | settings)
    return Session(catalog_of(game), preferences, None, 1, StartOptions(game.id))


@pytest.mark.parametrize("game", [Sevens, Giant])
def test_it_keeps_the_contract(game):
    assert check_game(game, moves=100) is None


def test_every_face_comes_up_about_as_often():
    session = seated(Sevens)
    session.open()
    rounds = [session.play(Move.bet("low", 1), Move("deal")).events for _ in range(300)]
    faces = Counter(event.number for events in rounds for event in events if hasattr(event, "sides"))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(70 < times < 130 for times in faces.values())


@pytest.mark.parametrize(("spoken", "said"), [(False, r"Rolled \d \d"), (True, r"Rolled: \d and \d\.")])
def test_text_says_that_dice_are_rolled(spoken, said):
    session = seated(Sevens, spoken=spoken)
    session.open()
    Commands(session).run("bet 10 on low")
    assert re.fullmatch(said, Commands(session).run("roll")[0])


@pytest.mark.parametrize(
    ("game", "spot", "sides"),
    [(Sevens, "low", [6, 6]), (Giant, "small", [6, 6, 6, 20]), (Roulette, "tip", [0])],
)
def test_the_plain_table_shows_dice_as_dice_and_balls_as_balls(monkeypatch, game, spot, sides):
    with closing(Driver(seated(game), (800, 450))) as driver:
        driver.click(f"spot:{spot}")
        driver.press("enter")
        driver.wait(0.5, 0.1)
        driver.rest()
        shown = []
        monkeypatch.setattr(Canvas, "die", lambda _, n, x, y, size, sides, tilt: shown.append((n, sides)))
        monkeypatch.setattr(Canvas, "ball", lambda _, n, x, y, size: shown.append((n, 0)))
        driver.app.dirty = True
        driver.app.tick(0)
        assert shown == list(zip(driver.table.stage.drawn, sides, strict=True))


def test_a_face_has_as_many_pips_as_its_number():
    assert [dice.face(number, 6, Look()).count("<circle") for number in range(1, 7)] == [1, 2, 3, 4, 5, 6]


def test_the_page_is_told_each_dies_sides_and_has_its_face():
    session = seated(Giant)
    session.open()
    news = page_state.news(session.play(Move.bet("small", 1), Move("deal")))
    (beats,) = [it["beats"] for it in news if it["kind"] == "deal"]
    assert [beat["sides"] for beat in beats] == [6, 6, 6, 20]
    sheet = sprites.sheet()
    assert all(f'id="die-{face}"' in sheet for face in (1, 2, 3, 4, 5, 6, "bare"))
