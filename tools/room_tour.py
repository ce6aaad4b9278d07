"""The tour's walk through a room, with names in several scripts and as many guests as it takes."""

from collections.abc import Callable, Iterator
from pathlib import Path

from tools.driver import Driver
from tools.room_driver import ClassDriver, RoomDriver
from tuxedo.engine.catalog import Catalog
from tuxedo.rooms.plan import Plan, for_a_class

Host = Callable[[Plan], RoomDriver]
Stops = Iterator[tuple[str, Driver]]
URL = "http://192.168.1.20:1987/"
"""What the pictures show. The room itself listens on loopback."""
FRIENDS = ("North", "East", "Café", "The Lady by the Fountain", "الغرب", "דרום", "さくら")
"""Nicknames in several scripts, one of them as long as a name may be."""
CROWD = (*FRIENDS, *(f"Guest {number}" for number in range(len(FRIENDS) + 1, 41)))
LESSON = Path(__file__).parents[1] / "docs" / "lesson"


def rooms(host: Host) -> Stops:
    driver = host(Plan(table="saloon", seed=3, deal=("2D", "7H", "KS", "9D", "QC")))
    yield "room-empty", driver
    driver.wait(46, step=23)
    yield "room-advice", driver
    driver.join(*FRIENDS[:5])
    yield "room-gathering", driver
    bets = ("K 100,9 25", "7 50,high 25", "Q 25,K 25", "7 200 copper,4 50", "K 50 copper,J 75")
    for name, slips in zip(FRIENDS, bets, strict=False):
        driver.say(name, *(f"bet {slip}" for slip in slips.split(",")), "ready")
    driver.watch()
    driver.wait(3)
    yield "room", driver
    for keys, name in (("f2", "controls"), ("u", "guests"), ("esc esc", "leaving")):
        driver.press(keys)
        yield f"room-{name}", driver
    driver.press("esc f2 p enter")
    driver.until(lambda: not driver.screen.stage.audience)
    driver.wait(1)
    driver.press("q")
    driver.catch_up()
    yield "room-seated", driver
    yield from _crowd(host)
    yield from _tournament(host)
    yield from a_class(host)


def _crowd(host: Host) -> Stops:
    driver = host(Plan(table="punto-banco", seed=3))
    driver.join(*CROWD)
    yield "room-forty", driver
    for number, name in enumerate(CROWD):
        driver.send(name, f"bet {('banker', 'player', 'banker', 'tie')[number % 4]} {5 + 10 * number}")
    driver.command("clock 30")
    driver.wait(1)
    yield "room-forty-betting", driver
    driver.command("deal")
    driver.watch()
    yield "room-forty-paid", driver
    driver.command("table keno")
    for name in CROWD[:12]:
        driver.send(name, "pick quick", "ready")
    driver.command("deal")
    driver.watch()
    yield "room-keno", driver
    driver.command("table banco")
    yield "room-banco", driver


def _tournament(host: Host) -> Stops:
    driver = host(Plan(table="rouge-et-noir", rounds=1, seed=3))
    driver.join(*FRIENDS[2:5])
    driver.command("regulars on", "start")
    driver.say(FRIENDS[2], "bet rouge 200", "ready")
    driver.wait(1)
    yield "room-tournament", driver
    driver.command("deal")
    driver.watch()
    driver.wait(6)
    yield "room-podium", driver


def a_class(host: Host) -> Stops:
    first, second = (for_a_class(str(LESSON / it), Catalog()) for it in ("your-choice.toml", "bold.toml"))
    driver = host(Plan(evening=first, next_evenings=(second,), seed=3))
    assert isinstance(driver, ClassDriver)
    students = [name for name in CROWD[:26] if name != FRIENDS[3]]  # So long a name would be cut short.
    driver.join(*students)
    yield "class-gathering", driver
    driver.press("enter")
    driver.catch_up()
    stakes = (100, 100, 50, 200, 30, 100, 300, 20, 60)
    bets = {name: f"player {stakes[at % len(stakes)]}" for at, name in enumerate(students)}
    for _ in range(2):
        driver.play_round(bets)
    yield "class-progress", driver
    for _ in range(6):
        driver.play_round(bets)
    driver.command("lesson")
    yield "class-lesson", driver
    driver.command("names on")
    yield "class-lesson-named", driver
    driver.press("f2")
    yield "class-controls", driver
    driver.press("esc")
    driver.join(*(f"Guest {number}" for number in range(27, 202)))
    driver.command("progress")
    yield "class-full", driver
