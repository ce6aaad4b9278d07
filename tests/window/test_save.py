"""The window keeps the save's promises."""

import errno

import pygame
import pytest

from tuxedo.storage import disk
from tuxedo.storage.store import BeyondRepair


def test_it_reopens_on_the_same_move(launch):
    driver = launch("saloon")
    driver.press("k h enter")
    before = driver.session.host.table.position, driver.session.books.pot
    driver = launch("saloon")
    assert (driver.session.host.table.position, driver.screen.money()[0]) == before


def test_a_restored_save_is_told_on_screen_with_where_the_damaged_file_is(launch, save):
    launch("faro").play("k")
    save.write_text("format = 1\npot = 49")
    driver = launch("faro")
    assert "cut short" in driver.top.message
    assert f"{save}.damaged-1" in driver.top.message
    driver.press("enter")
    assert (driver.navigator.at_table, driver.session.books.pot) == (True, 4975_00)


def test_with_no_good_copy_leaving_touches_nothing(launch, save, monkeypatch):
    save.write_text("pot = 12,5")
    driver = launch()
    assert "line 1" in driver.top.message
    driver.press("f9 f10 f3 enter")
    monkeypatch.setattr(pygame.display, "quit", lambda: None)
    with pytest.raises(BeyondRepair):
        driver.app.run()
    assert [(path.name, path.read_text()) for path in save.parent.iterdir()] == [(save.name, "pot = 12,5")]


def test_with_no_good_copy_a_new_pot_keeps_the_damaged_file(launch, save):
    save.write_text("pot = 12,5")
    driver = launch("keno")
    driver.click("button:New pot", "button:Carry on")
    assert (driver.navigator.at_table, driver.session.books.pot) == (True, 5000_00)
    assert save.with_name(f"{save.name}.damaged-1").read_text() == "pot = 12,5"


def test_an_edit_is_noticed_while_the_player_sits_idle(launch, save):
    driver = launch("faro")
    driver.play("k")
    save.write_text(save.read_text().replace("pot = 4975.00", 'pot = "$7,000"'))
    driver.wait(1.5)
    assert "+$2,025 is booked as money bought" in driver.top.message
    driver.play("enter")
    assert (driver.screen.money(), driver.session.host.table.staked()) == ((7000_00, 0), 25_00)


def test_a_deletion_is_honoured_and_the_move_that_met_it_is_not_made(launch, save):
    driver = launch("faro")
    driver.play("k")
    save.unlink()
    driver.press("q")
    assert "deleted" in driver.top.message
    assert (driver.session.books.pot, driver.table.stage.view.stakes) == (5000_00, ())


def test_a_move_that_cannot_be_saved_is_not_shown(launch, save, monkeypatch):
    driver = launch("faro")
    before = save.read_bytes()

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(disk, "write", full)
    driver.press("enter")
    assert "no space left" in driver.top.message
    assert (len(driver.table.stage.view.seen), save.read_bytes()) == (1, before)


def test_closing_the_window_in_the_middle_of_a_deal_keeps_the_whole_move(launch):
    driver = launch("rouge-et-noir")
    driver.press("n enter")
    driver.post(pygame.QUIT)
    books = driver.session.books
    assert not driver.navigator.running
    assert launch().session.books == books
