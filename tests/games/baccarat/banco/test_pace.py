"""Getting to the next decision, one round at a time, among regulars who have something to say."""

from contextlib import closing

import pygame
import pytest

from games.baccarat.banco.arranging import BANK_WINS, HAND_WINS, HEIR, PROFESSOR, WIDOW, after, table
from support import play, practice, shown
from tools.driver import Driver
from tuxedo.client.aloud import recital
from tuxedo.kit import POT, Refusal
from tuxedo.window.drawing import typeset
from tuxedo.window.speech.transcript import transcribe
from tuxedo_baccarat.banco import remarks
from tuxedo_baccarat.banco.regulars import TEMPERAMENTS
from tuxedo_baccarat.banco.scene import seats


def passed(seed):
    """The first bank has lost, and the player has passed the shoe on."""
    session = practice("banco", HAND_WINS, seed)
    play(session, "pass", "pass")
    return session


@pytest.mark.parametrize("seed", range(1, 6))
def test_fast_forward_is_the_same_as_passing_until_the_player_is_needed(seed):
    quick, slow = passed(seed), passed(seed)
    told, rounds = play(quick, "forward"), 0
    while not rounds or (slow.snapshot.view.state.shoe and not slow.snapshot.options.notable):
        play(slow, "pass")
        rounds += 1
    assert (quick.host.table, quick.books.pot) == (slow.host.table, 5000_00)
    assert f"{rounds} rounds went by" in told


def test_it_stops_for_a_bank_that_has_won_three_times_and_can_then_go_on():
    session = practice("banco")
    session._table = table(BANK_WINS * 3 + HAND_WINS * 2, HEIR, 50)
    assert "3 rounds went by" in play(session, "forward")
    assert session.snapshot.view.state.wins == 3
    assert "2 rounds went by" in play(session, "fast forward")


@pytest.mark.parametrize(("where", "line"), [("banco", "bet hand 10"), ("banco", "pass"), ("faro", "deal")])
def test_it_never_plays_a_bet_or_gives_the_shoe_away(where, line):
    session = practice(where, HAND_WINS)
    play(session, line)
    before = session.host.table
    with pytest.raises(Refusal, match="fast forward only"):
        play(session, "forward")
    assert session.host.table == before


@pytest.fixture
def driver():
    with closing(Driver.practising("banco", HAND_WINS * 6, (800, 450))) as opened:
        opened.play("p g")
        yield opened
        assert not opened.session.notices


@pytest.mark.parametrize("by_mouse", [False, True])
def test_one_key_or_click_brings_the_shoe_round_and_another_costs_nothing(driver, by_mouse):
    where = driver.centre_of("Forward")
    for _ in range(2):
        if by_mouse:
            driver.post(pygame.MOUSEBUTTONDOWN, pos=where, button=pygame.BUTTON_LEFT)
        else:
            driver.press("f")
        driver.wait(3, 0.3)
        assert (driver.table.snapshot.options.prompt, driver.session.books.pot) == (
            "The shoe is yours",
            5000_00,
        )


def test_a_key_stops_it_and_does_nothing_else(driver):
    driver.press("f b")
    driver.wait(3)
    view = driver.table.snapshot.view
    assert (view.state.shoe, view.own_stakes, driver.table.words().headline) == (2, (), "One round went by")


def test_a_round_that_is_over_leaves_the_felt_for_the_panel_beside_it(driver):
    assert driver.screen.scene.place("hand", 0, 2) is None
    assert "Last round: hand won" in " ".join(transcribe(driver.screen).lines)


def test_no_move_has_two_buttons(driver):
    for keys in ("a", "enter f", "1 0 0 enter"):
        driver.play(keys)
        driver.wait(3, 0.6)
        controls = transcribe(driver.screen).controls
        keyed = [it.key for target, it in controls.items() if target.role == "button" and it.key]
        assert len(set(keyed)) == len(keyed) > 1


def test_a_regular_who_takes_the_players_money_says_so_to_the_eye_and_the_ear():
    seat, _ = after(table(BANK_WINS + HAND_WINS, POT), "bank 500", "deal", "deal")
    winner = seat.view.state.last.holder
    assert "$975" in remarks.remarks(seat.view)[winner]
    assert any(line.startswith(f"T{winner[1:]} says") for line in shown(seat).description)
    assert "$975" in recital(shown(seat))[-1]


def test_one_who_takes_a_bank_or_sits_down_speaks_of_that():
    took, _ = after(table(BANK_WINS, PROFESSOR, 100), "banco", "deal")
    assert remarks.remarks(took.view)[PROFESSOR] == "I take my $195. The sums say stop."
    broke, _ = after(table(HAND_WINS, HEIR, 200, purses={HEIR: 0}), "banco", "deal")
    assert remarks.remarks(broke.view)["the Colonel"] == remarks.VOICES["the Colonel"].arrives


def test_the_last_round_is_dropped_once_the_player_bets_on_the_next():
    seat, _ = after(table(BANK_WINS, WIDOW, 100), "pass")
    assert (WIDOW in remarks.remarks(seat.view), remarks.remarks(after(seat, "bet hand 5")[0].view)) == (
        True,
        {},
    )


def test_every_regular_has_a_voice_that_fits_its_bubble(driver, monkeypatch):
    cut, fitted = [], typeset.fitted

    def watched(text, *rest):
        cut.extend({text} - {fitted(text, *rest)[0]})
        return fitted(text, *rest)

    monkeypatch.setattr(typeset, "fitted", watched)
    for regular in TEMPERAMENTS:
        wins, loses, *others = remarks.VOICES[regular]
        for line in (*wins, *loses, *others):
            seats.draw_remark(driver.app.canvas, 1, line.format("$88,888"))
    assert cut == []
