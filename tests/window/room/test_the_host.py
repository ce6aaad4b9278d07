"""The host's controls and seat, and the ways into and out of a room."""

import os
import socket
import subprocess
import sys
from random import Random

import pygame
import pytest

from tuxedo import cli
from tuxedo.rooms.room_file import last_on_file
from tuxedo.storage.paths import Paths
from tuxedo.web import addresses
from tuxedo.web.addresses import private_address
from tuxedo.web.hosting import USE_A_PHONE
from tuxedo.window.app import App
from tuxedo.window.room.controls import Leaving
from tuxedo.window.screens.lobby import Lobby
from tuxedo.window.speech.transcript import transcribe

CONTROLS = {
    "clock": ("c 2", ["Betting clock", "10 seconds"], lambda room: room.table.clock == 10),
    "table": ("t 5", ["Change the table", "Banco"], lambda room: room.table.host.table.game.id == "banco"),
    "rounds": (
        "r 1",
        ["Tournament or open play", "A tournament of 3 rounds"],
        lambda room: room.table.tournament,
    ),
    "top up": (
        "u down enter 2",
        ["Top up a purse", "Bob 5", "$500"],
        lambda room: room.table.holding("Bob 5") == 1500_00,
    ),
    "kick": ("k enter y", ["Put a guest out", "Ann", "Put out"], lambda room: "Ann" not in room.door.seats),
    "lock": ("l", ["Lock the room"], lambda room: room.door.locked),
    "deal": ("d", ["Deal now"], lambda room: room.table.stamp == 1),
    "seat": ("p enter", ["Take a seat", "Done"], lambda room: "Croupier" in room.door.seats),
}


def click(driver, *hotspots):
    for hotspot in hotspots:
        driver.wait(1, step=1)  # Or it would be taken for the second half of a double click.
        driver.click(hotspot)


def seated(driver):
    driver.press("f2 p enter")
    driver.until(lambda: not driver.screen.stage.audience)
    driver.wait(1, step=1)
    return driver


def press(driver, keys):
    for key in keys.split():
        driver.press(key)
        driver.catch_up()
        driver.wait(1, step=1)


@pytest.mark.parametrize("by_mouse", [False, True])
@pytest.mark.parametrize("control", CONTROLS)
def test_each_control_works_by_keys_alone_and_by_mouse_alone(host, control, by_mouse):
    driver, (keys, buttons, is_done) = host(guests=["Ann", "Bob 5"]), CONTROLS[control]
    assert not is_done(driver.room)
    click(driver, "button:Controls", *buttons) if by_mouse else driver.press(f"f2 {keys}")
    driver.watch()
    assert is_done(driver.room)
    assert driver.top is driver.screen
    assert driver.screen.stage.view.table == driver.room.table.host.table.view.table


def test_a_tournament_goes_from_gathering_to_the_podium_and_round_again(host):
    driver = host(rounds=1)
    press(driver, "f2 g enter")
    assert len(driver.screen.controller.now.standings) == 6
    assert "Round 1 of 1" in transcribe(driver.screen).lines
    driver.command("deal")
    driver.watch()
    driver.wait(4)
    assert driver.screen.controller.finale[0] == "Another game"
    driver.click("Another game")
    driver.catch_up()
    assert driver.room.table.phase == "playing"


def test_a_refused_control_says_why(host):
    driver = host(guests=[], rounds=3)
    driver.wait(1)
    press(driver, "enter")
    assert "Nobody has joined yet" in driver.top.message


def test_the_hosts_link_is_copied_or_opened_and_never_drawn(host, monkeypatch):
    driver, given = host("tabletop"), []
    monkeypatch.setattr(pygame.scrap, "put_text", given.append)
    monkeypatch.setattr("webbrowser.open", given.append)
    for key in ("f2", "h", "c", "f2", "h", "b", "y"):
        driver.press(key)
        assert driver.room.door.host not in repr(transcribe(driver.top)) + driver.app.modes.flashed
    driver.until(lambda: len(given) == 2)
    assert given == [driver.hosting.invitation.host_link] * 2


def test_the_host_bets_with_the_usual_keys_and_enter_is_ready(host):
    driver = seated(host(guests=["Ann"], deal="2S 9S 3S KS"))
    press(driver, "5 0 b d u")
    driver.say("Ann", "bet player 10", "ready")
    assert driver.room.table.host.table.staked("Croupier") == 50_00
    press(driver, "enter")
    driver.watch()
    assert driver.screen.controller.gains == {"Croupier": 47_50, "Ann": -10_00}
    press(driver, "f2 p")
    assert driver.screen.stage.audience


def test_a_seats_refusal_is_told_in_the_bar_and_not_to_the_room(host):
    driver = seated(host())
    press(driver, "5 0 0 b p t")
    assert driver.table.words().headline == "Sorry"
    assert driver.screen.controller.news().headline != "Sorry"


def test_a_bet_that_meets_the_deal_is_not_made_in_the_next_round(host):
    driver = seated(host(guests=["Ann"]))
    driver.say("Ann", "bet tie 5")
    driver.command("deal")
    driver.press("b")
    driver.watch()
    assert driver.room.table.host.table.staked("Croupier") == 0


def test_another_guests_move_leaves_a_half_marked_ticket_alone(host):
    driver = seated(host("keno", ["Ann"]))
    driver.press("1 1 2 2")
    driver.say("Ann", "pick quick", "ready")
    assert driver.screen.scene.unfinished().endswith("11, 22")


@pytest.mark.parametrize("table", ["banco", "tabletop"])
def test_no_seat_is_offered_where_it_would_have_secrets(host, table):
    driver = host(table)
    driver.press("f2 p")
    assert driver.top.message == USE_A_PHONE
    with pytest.raises(Exception, match="scan the code"):
        driver.hosting.sit("Zoe").result(5)


@pytest.mark.parametrize(("rounds", "line"), [(0, "table banco"), (3, "start"), (0, "kick Croupier")])
def test_a_seat_stands_up_before_the_screen_is_sent_a_secret(host, rounds, line):
    driver, frames = seated(host(rounds=rounds)), []
    driver.join(*"CDEFG")
    show = driver.hosting.show
    driver.hosting.show = lambda frame: (frames.append(frame), show(frame))
    driver.command(line)
    driver.watch()
    assert driver.screen.stage.audience
    assert {frame.update.after.view.viewer for frame in frames if frame.overview.private} <= {" "}
    assert (driver.table.words().sentence == USE_A_PHONE) == ("kick" not in line)


# In and out


@pytest.fixture
def lobby(launch, monkeypatch):
    monkeypatch.setattr(addresses, "private_address", lambda found: "127.0.0.1")
    monkeypatch.setattr(addresses, "USUAL_PORT", 0)  # Any that is free.
    return launch()


def wait_for(driver, happened):
    for _ in range(5000):
        driver.settle()
        if happened():
            return
        pygame.time.wait(2)
    raise TimeoutError


def open_a_room(driver, keys):
    driver.press("h")
    driver.settle()
    driver.press(keys)
    wait_for(driver, lambda: driver.navigator.table)
    return driver.navigator.room.hosted.link.invitation


def test_the_lobby_opens_a_room_keeps_it_goes_on_with_it_and_closes_it(lobby, save):
    first = open_a_room(lobby, "right right down right enter")
    assert (lobby.table.stage.view.table.id, lobby.table.now.rounds) == ("punto-banco", 3)
    lobby.press("esc k")
    assert isinstance(lobby.top, Lobby)
    assert open_a_room(lobby, "g") == first
    lobby.press("esc k")
    assert open_a_room(lobby, "tab right right down right enter").code != first.code
    lobby.press("esc c")
    wait_for(lobby, lambda: isinstance(lobby.top, Lobby))
    assert last_on_file(Paths(save)).closed
    assert lobby.session.books.pot == 5000_00


def test_the_pot_cannot_be_reached_from_a_room(lobby):
    open_a_room(lobby, "enter")
    for keys in ("+", "f8", "f6", "f7", "f2 f8", "f5 +", "f5 f8", "f10 f8"):
        lobby.press(keys)
        assert not {"Cashier", "LedgerPage"} & {type(screen).__name__ for screen in lobby.navigator.screens}
        assert "Cashier" not in [spot.label for spot in lobby.hotspots.drawn]
        while not lobby.navigator.at_root:
            lobby.press("esc")
    assert not (lobby.app.modes.demo or lobby.app.modes.peekaboo)


def test_with_no_network_the_window_says_so_and_can_try_again(lobby, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(addresses, "private_address", private_address)
        lobby.press("h enter")
        wait_for(lobby, lambda: getattr(lobby.top, "trouble", ""))
    assert "not on a home or school network" in lobby.top.trouble
    lobby.wait(1)
    lobby.press("enter")
    wait_for(lobby, lambda: lobby.navigator.table)
    assert lobby.table.stage.audience


def test_closing_the_window_asks_first_and_a_second_time_keeps_the_room(host, save):
    driver = host(save=save)
    for seconds in (0, 1):
        assert driver.navigator.running
        driver.wait(seconds)
        driver.post(pygame.WINDOWCLOSE)
        driver.post(pygame.QUIT)
        assert seconds or isinstance(driver.top, Leaving)
    assert not driver.navigator.running
    assert list(last_on_file(Paths(save)).door.seats) == ["Ann", "Bob"]
    assert not driver.room.closed


def test_leaving_in_the_middle_of_a_deal_does_not_hang(host):
    driver = host(guests=["Ann"])
    driver.say("Ann", "bet tie 5", "ready")
    driver.navigator.leave()
    driver.until(lambda: driver.hosting.has_stopped)
    assert driver.room.table.played == 1


def tuxedo(*words, **options):
    command = [sys.executable, "-m", "tuxedo", *words]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options
    )


@pytest.mark.slow
@pytest.mark.parametrize("display", [True, False])
def test_the_command_prints_its_links_and_never_touches_the_pot(save, monkeypatch, display):
    if not display:
        for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
            monkeypatch.delenv(name, raising=False)
    with tuxedo("host", "saloon", "--listen", "127.0.0.1:0") as room:
        host_link = next(line for line in room.stdout if "Your own controls" in line).split()[-1]
        tuxedo("join", host_link).communicate("close\n", timeout=20)
        complaints = room.communicate(timeout=20)[1]
    assert (room.returncode, "There is no display" in complaints) == (0, not display)
    assert all(".room" in path.name for path in save.parent.iterdir())


def test_a_port_in_use_is_told_in_the_window_and_then_in_the_terminal(monkeypatch, capsys):
    told = []

    def run(app):
        while not getattr(app.navigator.top, "trouble", ""):
            app.tick(0)
        told.append(app.navigator.top.trouble)
        app.navigator.back()
        assert not app.navigator.running
        app._window.destroy()

    monkeypatch.setattr(App, "run", run)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert cli.main(["host", "--listen", f"127.0.0.1:{taken.getsockname()[1]}"]) == 2
    assert "is in use" in told[0]
    assert told[0] in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.parametrize("table", ["saloon", "keno-lounge", "baccarat"])
def test_a_host_who_presses_anything_breaks_nothing(host, monkeypatch, table):
    monkeypatch.setattr("webbrowser.open", lambda link: None)
    monkeypatch.setattr(pygame.scrap, "put_text", lambda link: None)
    monkeypatch.setattr(Leaving, "answer", lambda dialog, press: dialog.close())
    driver, luck = seated(host(table, speed=4)), Random(table)
    keys = [*"abcdklpqrtuy1259", "f2", "f2", "f2", "enter", "enter", "esc", "tab", "space", "f5", "f12"]
    for _ in range(int(os.environ.get("MONKEY_STEPS", 50))):
        if luck.random() < 0.3 and driver.hotspots.drawn:
            box = luck.choice(driver.hotspots.drawn).pixels
            driver.post(pygame.MOUSEBUTTONDOWN, pos=(box.cx, box.cy), button=pygame.BUTTON_LEFT)
            driver.post(pygame.MOUSEBUTTONUP, pos=(box.cx, box.cy), button=pygame.BUTTON_LEFT)
        else:
            driver.press(luck.choice(keys))
        driver.send(
            luck.choice(["Ann", "Bob"]), luck.choice(["bet K 5", "bet left 5", "pick quick", "ready"])
        )
        driver.catch_up()
        driver.app.tick(1)
    driver.watch()
    assert driver.screen.stage.view == driver.room.table.snapshot(driver.screen.stage.view.viewer).view
