"""No notation reaches the window's voice. test_screens.py hears every screen."""

import pytest

from notation import notation_in
from support import CATALOG


def spoken(ear):
    return [words for words, _ in ear.utterances]


@pytest.mark.slow
@pytest.mark.parametrize("table", [listing.table.id for listing in CATALOG.listings()])
def test_in_play_at_any_table(sit, ear, table):
    driver = sit(table, speech=True, speed=5, odds=True)
    for _ in range(12):
        driver.table.play(driver.session.advice(peekaboo=False).move)
        driver.app.tick(0)
    assert len(spoken(ear)) > 6
    assert notation_in(spoken(ear), keys=True) == []


def test_a_bet_on_several_ranks_is_said_in_words_wherever_it_comes_up(blind):
    player = blind("saloon", "AS QH 2D")
    player.driver.click("spot:Q-K")
    assert "$25 on queen-king." in player.listen() + player.ask("B")
    assert "you lose $25 on queen-king." in player.press("enter")
    assert "you lose $25 on queen-king." in player.press("f8") + player.press("right")


def test_a_key_is_said_as_it_is_written_and_a_refusal_keeps_its_ranks(blind):
    player = blind("saloon")
    player.driver.table.stage.say("Press K to go on", "")
    player.driver.app.tick(0)
    assert player.press("f3").count("Press K to go on.") == 1
    player.driver.click("spot:Q-K", button=3)
    assert "There is no bet on queen-king to take back." in player.listen()
