"""Playback decides nothing and gives nothing away."""

import pygame
import pytest

from tuxedo.engine.figures import cardcount

A_FIVE = "KS KH 5S 7H 4D"


def heard(driver, monkeypatch):
    cues = []
    monkeypatch.setattr(driver.app.speaker, "play", cues.append)
    return cues


def test_a_move_is_saved_before_its_first_card_slides(launch, save):
    driver = launch("rouge-et-noir")
    driver.press("n enter")
    assert driver.table.stage.view.seen == ()
    assert f'seen = "{driver.session.host.table.view.seen[0]} ' in save.read_text()


def test_the_pot_the_count_and_the_words_wait_for_the_last_card(sit):
    driver = sit("punto-banco", "KS 9H 7S KH", squeeze=False)
    driver.play("b")
    driver.press("enter")
    table, counts = driver.table, []
    while len(table.stage.view.seen) < 4:
        assert driver.screen.money() == (4975_00, 0)
        assert (table.words().headline, table.stage.results, table.stage.view.state.beads) == (
            "No more bets",
            (),
            "",
        )
        counts.append(cardcount(table.stage.view))
        driver.app.tick(0.1)
    assert list(dict.fromkeys(counts)) == ["WWWWWWWWWWWWW", "WWWWWWWWWWWWV", "WWWWWWVWWWWWV", "WWWWWWVWVWWWV"]
    driver.rest()
    assert driver.screen.money() == (5023_75, 23_75)
    assert table.words().sentence == "Player 7, Banker 9, on a natural: you win $23.75 on Banker."


def test_keno_balls_come_one_at_a_time(sit):
    driver = sit("keno")
    driver.press("q enter")
    landed = set()
    while driver.table.stage.playing:
        landed.add(len(driver.table.stage.drawn))
        driver.app.tick(0.13)
    assert landed == set(range(21))


def test_each_speed_is_quicker_than_the_last_and_the_fifth_is_instant(sit):
    frames = []
    for speed in range(1, 6):
        driver = sit("faro", speed=speed)
        driver.press("enter")
        frames.append(0)
        while driver.table.stage.playing:
            driver.app.tick(0.05)
            frames[-1] += 1
    assert frames == sorted(set(frames), reverse=True)
    assert frames[-1] == 0


def test_a_key_or_a_click_during_playback_only_finishes_it(sit):
    driver = sit("faro")
    driver.press("enter k")
    assert (driver.table.stage.playing, driver.session.host.table.view.stakes) == (False, ())
    king = driver.centre_of("spot:K")
    driver.press("enter")
    driver.post(pygame.MOUSEBUTTONDOWN, pos=king, button=1)
    assert (driver.table.stage.playing, driver.session.host.table.view.stakes) == (False, ())


def test_at_instant_speed_two_keys_in_one_frame_both_count(sit):
    driver = sit("acey-ducey", speed=5)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
    driver.press("b")
    assert driver.session.host.table.staked() == 25_00


def test_mode_keys_act_during_playback_and_leave_it_running(sit):
    driver = sit("faro")
    driver.press("enter f3 down")
    driver.press("f4")
    driver.click("key:f7")
    settings = driver.session.settings
    assert (settings.cardcount, settings.speed, settings.card_colour, driver.table.stage.playing) == (
        True,
        2,
        1,
        True,
    )


@pytest.mark.parametrize("speed", [3, 5])
def test_hammering_enter_never_stands_on_an_unseen_five(sit, speed):
    driver = sit("chemin-de-fer", A_FIVE, speed=speed)
    driver.press("w")
    for _ in range(20):
        driver.press("enter")
        driver.app.tick(0.2)
    assert driver.session.host.table.options.prompt == "Player has five"
    driver.wait(0.5)
    driver.play("enter")
    assert driver.session.books.pot == 4975_00


def test_cards_chips_and_wins_are_heard(sit, monkeypatch):
    driver = sit("punto-banco", "KS 9H 7S KH")
    cues = heard(driver, monkeypatch)
    driver.play("b enter")
    assert cues == ["chip", "card", "card", "card", "card", "flip", "flip", "flip", "flip", "big_win"]


def test_the_clock_beeps_three_times_and_deals(sit, monkeypatch):
    driver = sit("farobank")
    cues = heard(driver, monkeypatch)
    driver.wait(9.75)
    assert (cues, len(driver.session.host.table.view.seen)) == (["beep"] * 3, 1)
    driver.wait(0.25)
    assert len(driver.session.host.table.view.seen) == 3


@pytest.mark.parametrize("keys", ["5", "5 enter", "c", "tab", "f10", "f5", ""])
def test_the_clock_stops_for_a_bet_a_menu_or_a_window_out_of_focus(sit, keys):
    driver = sit("farobank")
    driver.press(keys)
    if not keys:
        driver.post(pygame.WINDOWFOCUSLOST)
    driver.wait(30, 5)
    assert len(driver.session.host.table.view.seen) == 1


def test_an_idle_table_draws_nothing(sit, monkeypatch):
    driver = sit("saloon", odds=True)
    driver.play("k enter")
    drawn = []
    monkeypatch.setattr(driver.screen, "draw", drawn.append)
    driver.wait(20)
    assert drawn == []
