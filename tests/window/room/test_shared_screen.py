"""What a room's audience sees and hears, and that the guests are never ahead of it or long behind it."""

import re
from pathlib import Path

import pygame
import pytest

from support import CATALOG
from tools.room_tour import CROWD
from tuxedo.kit import Stake
from tuxedo.rooms.plan import tables_for_a_room
from tuxedo.web.hosting import CANNOT_CONNECT
from tuxedo.window.geometry import Box
from tuxedo.window.room import crowd, invitation, roster
from tuxedo.window.room.controller import LONGEST_DEAL
from tuxedo.window.speech.transcript import transcribe

BANKER_NINE = "2S 9S 3S KS"
EXAMPLE = Path(__file__).parents[3] / "docs" / "example"


def on_screen(driver):
    lines, controls = transcribe(driver.top)
    return " ".join([*lines, *(" ".join(control.in_full) for control in controls.values())])


def ann_has_bet(host, **settings):
    """The deal has just begun."""
    driver = host(guests=["Ann"], **settings)
    driver.say("Ann", "bet banker 100", "ready")
    assert driver.screen.stage.playing
    return driver


def seconds_until_answered(driver):
    seconds = 0
    while driver.screen.stage.playing:
        assert not driver.replies[-1].done()
        driver.app.tick(0.25)
        seconds += 0.25
    driver.until(driver.replies[-1].done)
    return seconds


def play_a_round(driver, look):
    for name in driver.guests:
        spots = driver.room.table.snapshot(name).open_spots()
        keno = driver.room.plan.table.startswith("keno")
        driver.say(
            name, *["pick quick", "ready"] * keno, *(f"bet {it.name} 1" for it in spots[:1] if not keno)
        )
    look()
    if not driver.screen.stage.playing:
        driver.command("deal")
    while driver.screen.stage.playing:
        look()
        driver.wait(2, step=0.5)
    driver.watch()
    look()


@pytest.mark.parametrize("table", [*(it.table.id for it in tables_for_a_room(CATALOG)), "war"])
def test_every_table_plays_and_never_speaks_to_one_person_or_shows_a_secret(host, install, table):
    if table == "war":
        install(EXAMPLE, {"war": "tuxedo_war:War"})
    driver, seen = host(table, speed=4), []
    driver.command("start")
    driver.watch()
    for _ in range(2):
        play_a_round(driver, lambda: seen.append(on_screen(driver)))
    assert driver.room.table.played or table == "banco"
    assert driver.screen.stage.view == driver.room.table.snapshot(" ").view
    words = " ".join(seen).replace("your bets", "")  # A croupier says that to everybody.
    assert re.findall(r"(?i).{0,30}\b(?:you|yours?|pot|key \w|cashier)\b.{0,30}", words) == []
    assert driver.room.door.host not in words
    assert driver.room.door.code in words


@pytest.mark.parametrize("large", [True, False])
def test_the_qr_code_is_the_guests_link_square_for_square(host, large):
    driver = host()
    if not large:
        driver.press("f2 q")
    surface, rows = driver.window.get_surface(), invitation.qr_modules(driver.hosting.invitation.link)
    white = pygame.mask.from_threshold(surface, "white", (1, 1, 1, 255))
    paper = max(white.get_bounding_rects(), key=lambda rect: rect.w * rect.h)
    step = paper.w // len(rows)
    code = pygame.Rect(0, 0, step * len(rows), step * len(rows))
    code.center = paper.center
    drawn = [
        [not white.get_at((x, y)) for x in range(code.x, code.right)] for y in range(code.y, code.bottom)
    ]
    assert step >= (5 if large else 2)
    assert drawn == [[bool(dark) for dark in row for _ in range(step)] for row in rows for _ in range(step)]
    assert not any(map(any, rows[:4]))


def test_a_guest_hears_nothing_until_the_screen_has_shown_the_result(host):
    driver = ann_has_bet(host, deal=BANKER_NINE)
    assert "$1,095" not in on_screen(driver)
    assert seconds_until_answered(driver) > 2
    assert "$1,095" in on_screen(driver)
    assert driver.screen.controller.gains == {"Ann": 95_00}


def test_the_phones_follow_the_cards_that_the_screen_has_turned(host, monkeypatch):
    driver, mirrored = host(guests=["Ann"], deal=BANKER_NINE), []
    monkeypatch.setattr(driver.hosting, "showing", lambda piles, *numbers: mirrored.append(piles))
    driver.say("Ann", "bet banker 100", "ready")
    while driver.screen.stage.playing:
        driver.app.tick(0.1)
        assert (
            not mirrored or not driver.screen.stage.playing or mirrored[-1] == driver.screen.stage.view.piles
        )
    assert any(piles.get("banker") == (None, None) for piles in mirrored)
    assert all(mirrored[-1]["banker"])


@pytest.mark.parametrize("keys", ["f2", "f5", "esc", "f10", "enter enter space b"])
def test_nothing_that_the_host_opens_or_presses_stops_or_skips_the_deal(host, keys):
    driver = ann_has_bet(host, deal=BANKER_NINE)
    driver.press(keys)
    assert 2 < seconds_until_answered(driver) < 8


def test_a_minimised_window_holds_nobody_up(host):
    driver = ann_has_bet(host)
    driver.post(pygame.WINDOWMINIMIZED)
    assert seconds_until_answered(driver) == 0


def test_the_longest_deal_at_the_slowest_speed_is_hurried_even_aloud(host):
    driver = host("keno-lounge", ["Ann"], speed=1, speech=True)
    driver.say("Ann", "pick quick", "draws 20", "ready")
    assert LONGEST_DEAL / 2 < seconds_until_answered(driver) <= LONGEST_DEAL + 0.5


def test_bancos_hidden_cards_stay_hidden(host):
    driver = host("banco", "ABCDEF", deal="2S 3S 2H 3H")
    banker = driver.room.table.host.table.options.turn
    driver.say(banker, "bank 100")
    driver.say("A" if banker != "A" else "B", "banco")
    driver.command("deal")
    driver.watch()
    holder = driver.room.table.host.table.options.turn
    secret = {*driver.room.table.snapshot(holder).view.seen} - {*driver.screen.stage.view.seen}
    assert secret
    assert None in driver.screen.stage.view.piles["hand"]


def test_secret_bets_reach_the_felt_only_with_the_cards(host):
    driver = host(guests="ABCDEFG", rounds=2)
    driver.command("start")
    driver.say("A", "bet tie 77")
    assert not re.search(r"\$(77|923)", on_screen(driver))
    driver.command("deal")
    assert driver.screen.stage.view.stakes == (Stake("tie", 77_00, purse="A"),)


def test_advice_comes_only_if_nobody_has_joined(host):
    driver = host(guests=[])
    driver.wait(44, step=22)
    assert CANNOT_CONNECT not in on_screen(driver)
    driver.wait(2, step=2)
    assert CANNOT_CONNECT in on_screen(driver)
    driver.join("Ann")
    driver.wait(1)
    assert CANNOT_CONNECT not in on_screen(driver)


def test_the_clock_counts_down_from_the_first_bet(host):
    driver = host()
    driver.press("f2 c 5")
    driver.say("Ann", "bet tie 5")
    driver.wait(10, step=5)
    assert "20 s" in on_screen(driver)


def test_every_guest_of_forty_is_on_some_page_of_the_standings(host):
    driver, seen = host(guests=CROWD), ""
    driver.press("f2 q")
    for _ in range(3):
        seen += on_screen(driver)
        driver.wait(7, step=7)
    assert [name for name in CROWD if name.split()[-1] not in seen] == []
    assert (
        len({token.initials for token in roster.tokens(driver.screen.controller.now.players).values()}) == 40
    )


@pytest.mark.parametrize("box", [Box(0, 0, 320, 112), Box(0, 0, 100, 140), Box(0, 0, 26, 26)])
@pytest.mark.parametrize("count", [1, 2, 5, 17, 40])
def test_a_heap_accounts_for_every_bet_and_keeps_the_largest_in_view(box, count):
    stakes = [Stake("K", 100 * (number + 1), purse=str(number)) for number in range(count)]
    _, places, more = crowd.heap(stakes, box, (box.cx, box.cy))
    points = [*places.values(), *([more[1]] if more else [])]
    assert len(places) + (more[0] if more else 0) == count
    assert str(count - 1) in places
    assert len(set(points)) == len(points)
    assert all(box.inset(-10).contains(point) for point in points)


def test_speech_tells_the_way_in_the_arrivals_the_deal_and_who_won(host, ear):
    driver = host(guests=[], deal=BANKER_NINE, speech=True)
    spelt = re.search(r"and type ([^.]+)", ear.take())[1]
    assert "".join(word[0] for word in spelt.split()) == driver.room.door.code
    driver.join("Ann")
    driver.wait(1)
    assert "Ann joins" in ear.take()
    driver.say("Ann", "bet banker 100")
    driver.press("b", pygame.KMOD_CTRL)
    assert "Ann: $100 on Banker" in ear.take()
    driver.say("Ann", "ready")
    driver.watch()
    driver.wait(1)
    driver.press("p t h", pygame.KMOD_CTRL)
    heard = ear.take()
    assert re.search("nine of spades.*Banker wins.*Ann wins \\$95.*Ann, \\$1,095", heard, re.IGNORECASE)
    assert re.findall(r"(?i).{0,30}\b(?:you|your|squeeze)\b.{0,30}", heard) == []
    assert driver.room.door.host not in heard
