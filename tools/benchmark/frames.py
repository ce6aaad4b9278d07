"""The cost of a frame at 1080p in each game's busiest moments, beside that of a felt and 40 cards.

Our frames include taking input and making the move. Neither side includes the flip, which is the display
server's work and is given apart.
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame

from tools.benchmark.measure import Measure, in_a_new_process
from tools.driver import FRAME, Driver
from tools.room_driver import RoomDriver
from tools.room_tour import CROWD
from tuxedo.art.palette import Look
from tuxedo.evenings.match.favours import FAVOURS
from tuxedo.kit import DECK, Move
from tuxedo.rooms.plan import Plan
from tuxedo.window.app import favour_frames
from tuxedo.window.art import cards, felt

_SIZE = (1920, 1080)
_TAKES = 3
_CARD_WIDTH = 160
_ALL_EIGHT = " ".join(map(str, range(1, 21)))


class Scene(NamedTuple):
    name: str
    driver: Driver
    bets: list[Move]
    rounds: int


def measures() -> list[Measure]:
    takes: dict[str, list[list[float]]] = {}
    floors, flips = [], list[float]()
    for _ in range(_TAKES):
        for scene in _scenes():
            scene.driver.wait(1, FRAME)
            favour_frames()
            takes.setdefault(scene.name, []).append(_played(scene, flips))
            floors.append(_baseline(scene.driver.window))
            scene.driver.close()
    # Every take draws the same frames, so a frame's median leaves out what the machine was doing besides.
    slowest = {
        name: quantiles(map(median, zip(*runs, strict=True)), n=100)[-1] for name, runs in takes.items()
    }
    floor = median(floors)
    baseline = f"{floor * 1000:.2f} ms, a felt and 40 cards; the flip adds {median(flips) * 1000:.1f} ms"
    return [
        *(
            Measure(
                f"99th percentile frame at 1080p: {name}",
                f"{slow * 1000:.1f} ms, {slow / floor:.1f}x",
                baseline,
                "4x or less",
                slow <= 4 * floor,
            )
            for name, slow in slowest.items()
        ),
        _while_reckoning(),
        *_in_the_cup(),
        *_in_a_room(floor),
    ]


def _scenes() -> Iterator[Scene]:
    def sit(table: str, deal: str = "", **settings: object) -> Driver:
        driver = Driver.practising(table, deal, _SIZE, 1, cardcount=True, **settings)
        driver.session.buy(30_000_00)
        return driver

    def on_every_spot(driver: Driver) -> list[Move]:
        return [
            Move.bet(spot.name, 137) for spot in driver.session.host.table.options.spots if not spot.closed
        ]

    driver = sit("punto-banco", squeeze=False)
    for _ in range(60):
        driver.session.play(Move.bet("player", 1), Move("deal"))
    yield Scene("punto banco, full roads", driver, on_every_spot(driver), 8)
    yield Scene("the squeeze", sit("baccarat"), [Move.bet("cheval")], 3)
    driver = sit("rouge-et-noir", "AS AH AD AC " * 6 + "2S 2H 2D 2C " * 6)
    yield Scene("rouge et noir, longest rows", driver, on_every_spot(driver), 3)
    driver = sit("saloon")
    yield Scene("saloon, every spot bet", driver, on_every_spot(driver), 12)
    ticket = [Move("pick", "1 2 3 4 5 6 7 8")]
    yield Scene("the largest ceremony, at keno", sit("keno", f"{_ALL_EIGHT} " * 3), ticket, 3)


def _played(scene: Scene, flips: list[float]) -> list[float]:
    """Every frame that draws anything, from the key that deals until all is still."""
    frames, driver = [], scene.driver
    for _ in range(scene.rounds):
        for bet in scene.bets:
            driver.table.play(bet)
            driver.wait(0.1, FRAME)
        driver.wait(0.6, FRAME)  # Or Enter might be taken for the second half of a double press.
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
        pull = 0.0
        while True:
            if squeeze := driver.table.playback.squeeze:  # From a corner, which costs the most to draw.
                squeeze.drag((1 - pull, 1 - 0.8 * pull))
            pull = pull + 0.008 if squeeze else 0.0
            frames.append(_seconds(partial(driver.app.advance, FRAME)))
            flips.append(_seconds(driver.window.flip))
            if not (driver.table.stage.playing or driver.screen.effects.moving):
                break
    return frames


def _baseline(window: pygame.Window) -> float:
    surface, cloth = window.get_surface(), felt.lay(pygame.Surface(_SIZE, depth=32), "#17613f", Look())
    faces = [cards.face(card, _CARD_WIDTH, Look()) for card in DECK[:40]]

    def draw() -> None:
        surface.blit(cloth, (0, 0))
        for index, face in enumerate(faces):
            surface.blit(face, (40 + index % 10 * 180, 40 + index // 10 * 250))

    return median(_seconds(draw) for _ in range(300))


def _while_reckoning() -> Measure:
    """The window must keep its pace while numpy loads and the heaviest odds are worked out."""
    frames = []
    for table in ("baccarat", "rouge-et-noir"):
        driver = Driver.practising(table, size=_SIZE)
        driver.wait(1, FRAME)
        favour_frames()
        driver.press("f7")
        while not driver.table.odds.current:
            driver.app.dirty = True
            frames.append(_seconds(partial(driver.app.tick, FRAME)))
            time.sleep(max(0.0, FRAME - frames[-1]))
        driver.close()
    figure = f"{max(frames) * 1000:.1f} ms, of {len(frames)} frames"
    return Measure("Longest frame while odds are reckoned", figure, "", "under 16.7 ms", max(frames) < FRAME)


def _in_the_cup() -> list[Measure]:
    """The window must keep its pace while a Cup is first solved, and while a match's moves are judged."""
    takes = [in_a_new_process(_a_first_match) for _ in range(_TAKES)]
    longest = (median(map(max, frames)) for frames in zip(*takes, strict=True))
    return [
        Measure(f"Longest frame {when}", f"{seconds * 1000:.1f} ms", "", "under 16.7 ms", seconds < FRAME)
        for when, seconds in zip(("while a Cup is drawn and solved", "in a match"), longest, strict=True)
    ]


def _a_first_match() -> tuple[list[float], list[float]]:
    """The frames from the lobby until favours are on offer, and those from the first bet to the last deal."""
    driver = Driver.practising(size=_SIZE, squeeze=False)
    driver.wait(1, FRAME)
    favour_frames()

    def pressing(key: int, busy: Callable[[], bool]) -> Iterator[float]:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
        end = time.perf_counter() + 0.6  # Or Enter might be taken for the second half of a double press.
        while time.perf_counter() < end or busy():
            yield (seconds := _seconds(partial(driver.app.tick, FRAME)))
            time.sleep(max(0.0, FRAME - seconds))

    def unsolved() -> bool:
        return not any(spot.target.name in FAVOURS for spot in driver.hotspots.drawn)

    opening, playing = list(pressing(pygame.K_p, unsolved)), list[float]()
    driver.play("1")
    while driver.table.stage.options.offers[0].verb == "deal" and not driver.table.stage.options.locked:
        for key in (pygame.K_b, pygame.K_RETURN):
            playing += pressing(key, lambda: driver.table.stage.playing)
    driver.close()
    return opening, playing


def _in_a_room(floor: float) -> list[Measure]:
    """In real time, since the room's own thread, which saves every bet, competes with the window's."""
    measures = []
    for table in ("saloon", "punto-banco"):
        slow = median(quantiles(_forty_guests(table), n=100)[-1] for _ in range(_TAKES))
        name = f"99th percentile frame at 1080p: a room of 40 at {table}"
        measures.append(
            Measure(name, f"{slow * 1000:.1f} ms, {slow / floor:.1f}x", "", "under 16.7 ms", slow < FRAME)
        )
    return measures


def _forty_guests(table: str) -> list[float]:
    """Every frame of two rounds, in which each guest makes two bets and says ready within four seconds."""
    frames: list[float] = []

    def frame() -> None:
        frames.append(_seconds(partial(driver.app.advance, FRAME)))
        time.sleep(max(0.0, FRAME - frames[-1]))

    with TemporaryDirectory() as folder:
        driver = RoomDriver(Plan(table=table, seed=1), _SIZE, save=Path(folder, "save.toml"))
        driver.join(*CROWD)
        driver.wait(3, FRAME)
        driver.press("enter")
        favour_frames()
        pick = Random(1).choice
        for _ in range(2):
            spots = [spot.name for spot in driver.screen.stage.options.spots if not spot.closed]
            bets = [(name, f"bet {pick(spots)} {pick((5, 10, 25))}") for name in CROWD * 2]
            for name, line in (*bets, *((name, "ready") for name in CROWD)):
                driver.send(name, line)
                frame()
                frame()
            while not driver.replies[-1].done() or driver.screen.effects.moving:
                frame()
        driver.close()
    return frames


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
