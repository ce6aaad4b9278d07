"""The window keeps the save's promises."""

import errno

import pygame
import pytest

from tuxedo.house import disk
from tuxedo.house.store import BeyondRepair


def test_it_reopens_on_the_same_move(launch):
    puppet = launch("saloon")
    puppet.press("k h enter")
    before = puppet.house.seat.position, puppet.house.books.pot
    puppet = launch("saloon")
    assert (puppet.house.seat.position, puppet.table.shown_money()[0]) == before


def test_a_restored_save_is_told_on_screen_with_where_the_damaged_file_is(launch, save):
    launch("faro").play("k")
    save.write_text("format = 1\npot = 49")
    puppet = launch("faro")
    assert "cut short" in puppet.app.top.message
    assert f"{save}.damaged-1" in puppet.app.top.message
    puppet.press("enter")
    assert (puppet.app.at_table, puppet.house.books.pot) == (True, 4975_00)


def test_with_no_good_copy_leaving_touches_nothing(launch, save, monkeypatch):
    save.write_text("pot = 12,5")
    puppet = launch()
    assert "line 1" in puppet.app.top.message
    puppet.press("f9 f10 f3 enter")
    monkeypatch.setattr(pygame.display, "quit", lambda: None)
    with pytest.raises(BeyondRepair):
        puppet.app.run()
    assert [(path.name, path.read_text()) for path in save.parent.iterdir()] == [(save.name, "pot = 12,5")]


def test_with_no_good_copy_a_new_pot_keeps_the_damaged_file(launch, save):
    save.write_text("pot = 12,5")
    puppet = launch("keno")
    puppet.click("button:New pot", "button:Carry on")
    assert (puppet.app.at_table, puppet.house.books.pot) == (True, 5000_00)
    assert save.with_name(f"{save.name}.damaged-1").read_text() == "pot = 12,5"


def test_an_edit_is_noticed_while_the_player_sits_idle(launch, save):
    puppet = launch("faro")
    puppet.play("k")
    save.write_text(save.read_text().replace("pot = 4975.00", 'pot = "$7,000"'))
    puppet.wait(1.5)
    assert "+$2,025 is booked as money bought" in puppet.app.top.message
    puppet.play("enter")
    assert (puppet.table.shown_money(), puppet.house.seat.staked()) == ((7000_00, 0), 25_00)


def test_a_deletion_is_honoured_and_the_move_that_met_it_is_not_made(launch, save):
    puppet = launch("faro")
    puppet.play("k")
    save.unlink()
    puppet.press("q")
    assert "deleted" in puppet.app.top.message
    assert (puppet.house.books.pot, puppet.table.stage.view.stakes) == (5000_00, ())


def test_a_move_that_cannot_be_saved_is_not_shown(launch, save, monkeypatch):
    puppet = launch("faro")
    before = save.read_bytes()

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(disk, "write", full)
    puppet.press("enter")
    assert "no space left" in puppet.app.top.message
    assert (len(puppet.table.stage.view.seen), save.read_bytes()) == (1, before)


def test_closing_the_window_in_the_middle_of_a_deal_keeps_the_whole_move(launch):
    puppet = launch("rouge-et-noir")
    puppet.press("n enter")
    puppet.post(pygame.QUIT)
    books = puppet.house.books
    assert not puppet.app.running
    assert launch().house.books == books
