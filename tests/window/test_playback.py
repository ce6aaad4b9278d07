"""Playback decides nothing and gives nothing away."""

import pygame
import pytest

from tuxedo.house.seat import cardcount
from tuxedo.window.table.flourishes import cue_for

A_FIVE = "KS KH 5S 7H 4D"


def heard(puppet, monkeypatch):
    cues = []
    monkeypatch.setattr(puppet.app.speaker, "play", cues.append)
    return cues


def test_a_move_is_saved_before_its_first_card_slides(launch, save):
    puppet = launch("rouge-et-noir")
    puppet.press("n enter")
    assert puppet.table.stage.view.seen == ()
    assert f'seen = "{puppet.house.seat.view.seen[0]} ' in save.read_text()


def test_the_pot_the_count_and_the_words_wait_for_the_last_card(sit):
    puppet = sit("punto-banco", "KS 9H 7S KH")
    puppet.play("b")
    puppet.press("enter")
    table, counts = puppet.table, []
    while len(table.stage.view.seen) < 4:
        assert table.shown_money() == (4975_00, 0)
        assert (table.words().headline, table.stage.results, table.stage.view.state.beads) == (
            "No more bets",
            (),
            "",
        )
        counts.append(cardcount(table.stage.view))
        puppet.app.tick(0.1)
    assert list(dict.fromkeys(counts)) == ["WWWWWWWWWWWWW", "WWWWWWWWWWWWV", "WWWWWWVWWWWWV"]
    puppet.rest()
    assert table.shown_money() == (5023_75, 23_75)
    assert table.words().sentence == "Player 7, Banker 9, on a natural: you win $23.75 on Banker."


def test_keno_balls_come_one_at_a_time(sit):
    puppet = sit("keno")
    puppet.press("q enter")
    landed = set()
    while puppet.table.stage.playing:
        landed.add(len(puppet.table.stage.drawn))
        puppet.app.tick(0.13)
    assert landed == set(range(21))


def test_each_speed_is_quicker_than_the_last_and_the_fifth_is_instant(sit):
    frames = []
    for speed in range(1, 6):
        puppet = sit("faro", speed=speed)
        puppet.press("enter")
        frames.append(0)
        while puppet.table.stage.playing:
            puppet.app.tick(0.05)
            frames[-1] += 1
    assert frames == sorted(set(frames), reverse=True)
    assert frames[-1] == 0


def test_a_key_or_a_click_during_playback_only_finishes_it(sit):
    puppet = sit("faro")
    puppet.press("enter k")
    assert (puppet.table.stage.playing, puppet.house.seat.view.stakes) == (False, ())
    king = puppet.centre_of("spot:K")
    puppet.press("enter")
    puppet.post(pygame.MOUSEBUTTONDOWN, pos=king, button=1)
    assert (puppet.table.stage.playing, puppet.house.seat.view.stakes) == (False, ())


def test_at_instant_speed_two_keys_in_one_frame_both_count(sit):
    puppet = sit("acey-ducey", speed=5)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
    puppet.press("b")
    assert puppet.house.seat.staked() == 25_00


def test_mode_keys_act_during_playback_and_leave_it_running(sit):
    puppet = sit("faro")
    puppet.press("enter f3 down")
    puppet.click("key:f4")
    settings = puppet.app.settings
    assert (settings.cardcount, settings.speed, settings.card_colour, puppet.table.stage.playing) == (
        True,
        2,
        1,
        True,
    )


@pytest.mark.parametrize("speed", [3, 5])
def test_hammering_enter_never_stands_on_an_unseen_five(sit, speed):
    puppet = sit("chemin-de-fer", A_FIVE, speed=speed)
    puppet.press("w")
    for _ in range(20):
        puppet.press("enter")
        puppet.app.tick(0.2)
    assert puppet.house.seat.options.prompt == "Player has five"
    puppet.wait(0.5)
    puppet.play("enter")
    assert puppet.house.books.pot == 4975_00


def test_a_celebration_is_in_proportion_to_the_win():
    results = [(-100_00, 100_00), (100_00, 100_00), (500_00, 500_00), (8_80, 1_20), (2_198_80, 1_20)]
    assert [cue_for(*result) for result in results] == ["lose", "win", "big_win", "big_win", "jackpot"]


def test_cards_chips_and_wins_are_heard(sit, monkeypatch):
    puppet = sit("punto-banco", "KS 9H 7S KH")
    cues = heard(puppet, monkeypatch)
    puppet.play("b enter")
    assert cues == ["chip", "card", "card", "card", "card", "flip", "win"]


def test_the_clock_beeps_three_times_and_deals(sit, monkeypatch):
    puppet = sit("farobank")
    cues = heard(puppet, monkeypatch)
    puppet.wait(9.75)
    assert (cues, len(puppet.house.seat.view.seen)) == (["beep"] * 3, 1)
    puppet.wait(0.25)
    assert len(puppet.house.seat.view.seen) == 3


@pytest.mark.parametrize("keys", ["5", "5 enter", "c", "tab", "f10", "f5", ""])
def test_the_clock_stops_for_a_bet_a_menu_or_a_window_out_of_focus(sit, keys):
    puppet = sit("farobank")
    puppet.press(keys)
    if not keys:
        puppet.post(pygame.WINDOWFOCUSLOST)
    puppet.wait(30, 5)
    assert len(puppet.house.seat.view.seen) == 1


def test_an_idle_table_draws_nothing(sit, monkeypatch):
    puppet = sit("saloon", odds=True)
    puppet.play("k enter")
    drawn = []
    monkeypatch.setattr(puppet.table, "draw", drawn.append)
    puppet.wait(20)
    assert drawn == []
