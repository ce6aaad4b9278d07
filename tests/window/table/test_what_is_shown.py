"""The table and the croupier show what happened, and nothing that is over."""

import pygame
import pytest

from games.faro.decks import last_turn
from support import play, practice
from tuxedo.kit import POT, Move, Refusal


def drawn(driver, monkeypatch, method):
    """The first argument of each call of a canvas's method, in a picture made afresh."""
    calls, draw = [], getattr(driver.app.canvas, method)
    with monkeypatch.context() as patch:
        patch.setattr(driver.app.canvas, method, lambda *a, **k: calls.append(a[0]) or draw(*a, **k))
        driver.resize((driver.window.size[0] + 1, 450))
    return calls


def test_a_new_deck_begins_on_a_clean_table(sit, monkeypatch):
    driver = sit("faro", seed=3, speed=5)
    driver.press("enter " * 24 + "esc k q j t a")
    driver.play("enter")
    scene, view = driver.screen.scene, driver.table.stage.view
    assert [pile for pile in view.piles if scene.place(pile, 0, 1)] == ["soda"]
    assert drawn(driver, monkeypatch, "badge") == ["C"]
    assert play(driver.session, "look").splitlines()[0] == f"Soda {view.seen[0]}"
    driver.play("enter")
    assert all(scene.place(pile, 0, 1) for pile in ("loser", "winner"))


def test_an_opening_tie_is_slashed_and_a_run_of_ties_is_counted(sit, monkeypatch):
    driver = sit("punto-banco", "7S 7H KS KH " * 3, speed=5)
    before = len(drawn(driver, monkeypatch, "shape"))
    driver.play("p enter")
    assert len(drawn(driver, monkeypatch, "shape")) == before + 1
    driver.play("enter enter")
    assert "3" in drawn(driver, monkeypatch, "text")


def test_a_shoes_last_round_is_charted_before_the_roads_clear(sit, monkeypatch):
    driver, rounds = sit("punto-banco"), 0
    while not rounds or driver.session.host.table.view.seen:
        told, rounds = play(driver.session, "bet player 1", "deal"), rounds + 1
    driver.reload()
    assert len(driver.session.host.table.view.state.last_shoe) == rounds
    assert "The shoe ended: " in told
    assert sum(text in tuple("PBT") for text in drawn(driver, monkeypatch, "text")) > 60
    driver.play("enter")
    # One bead, and the three that label the tallies.
    assert sum(text in tuple("PBT") for text in drawn(driver, monkeypatch, "text")) == 4


def test_each_loss_is_told_under_its_own_cause():
    session = last_turn("5 9 K", "saloon")
    told = play(session, "call 9 5 500", "bet K 100", "bet 5 1", "bet 9 2", "deal")
    assert "you lose $100 on King (in hock)" in told
    assert "on 3 bets you lose $499" in told


@pytest.mark.parametrize(("rank", "words"), [("3", "A split of Threes."), ("6", "A split of Sixes.")])
def test_a_split_cannot_be_read_as_a_count(rank, words):
    assert words in play(practice("faro", f"AS {rank}S {rank}H"), "deal")


def test_a_win_and_a_loss_on_one_spot_are_both_shown(sit, monkeypatch):
    driver = sit("tabletop", "AS 5S 9H")
    play(driver.session, "seat", "seat", "begin", "bet 9 2", "next", "bet 9 2 copper")
    driver.reload()
    driver.play("enter")
    badges = drawn(driver, monkeypatch, "badge")
    assert [badge for badge in badges if badge in ("+2", "-2", "push")][:2] == ["+2", "-2"]
    assert "push" not in badges


@pytest.mark.parametrize("verb", ["cheat", "joker"])
def test_with_no_joker_out_the_refusal_says_so(sit, verb):
    session = practice("tabletop", "AS", jokers=True)
    play(session, "seat", "begin", "bet 9 1")
    with pytest.raises(Refusal, match="while a joker is out"):
        play(session, verb)
    assert [offer.verb for offer in session.host.table.options.offers if offer.key == "X"] == ["cheat"]


@pytest.mark.parametrize("look", [{}, {"mono": True}, {"mono": True, "high_contrast": True}])
@pytest.mark.parametrize("table", ["keno", "keno-lounge"])
def test_a_catch_is_much_the_brightest_thing_on_the_keno_board(sit, table, look):
    driver = sit(table, "1 2 3 40", **look)
    driver.table.play(Move("pick", "1 2 3 76 77 78 79 80"))
    driver.play("enter")
    state, surface = driver.session.host.table.view.state, driver.window.get_surface()
    light = {
        int(spot.target.name): sum(pygame.transform.average_color(surface, spot.pixels)[:3])
        for spot in driver.hotspots.drawn
        if spot.target.role == "control" and spot.target.name.isdigit()
    }
    catches = set(state.of(POT).marks) & set(state.drawn)
    assert len(light) == 80
    assert min(light[it] for it in catches) > 1.5 * max(light[it] for it in light.keys() - catches)


def test_the_shoes_label_leaves_out_the_burn(sit, monkeypatch):
    driver = sit("big-table")
    for _ in range(2):
        assert f"{len(driver.session.host.table.position.shoe.undealt)} cards" in drawn(
            driver, monkeypatch, "text"
        )
        driver.play("f")


def test_a_ticket_for_several_draws_shows_one_draw_at_a_time(sit):
    driver, trays = sit("keno-lounge", speed=4), []
    driver.play("q d d")
    driver.press("enter")
    while driver.table.stage.playing:
        driver.app.tick(0.05)
        tray, past = driver.screen.scene._draws()
        trays.append((len(past), len(tray)))
    assert {(0, 1), (1, 20), (1, 1), (2, 19), (3, 20)} <= set(trays)
    assert max(balls for _, balls in trays) == 20
