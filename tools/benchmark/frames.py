"""The cost of a frame at 1080p in each game's busiest moments, beside that of a felt and 40 cards.

Our frames include taking input and making the move. Neither side includes the flip, which is the display
server's work and is given apart.
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median, quantiles

import pygame

from tools.benchmark.measure import Measure
from tools.driver import FRAME, Driver
from tuxedo.kit import DECK, Move
from tuxedo.window.app import favour_frames
from tuxedo.window.art import cards, felt
from tuxedo.window.art.palette import Look

_SIZE = (1920, 1080)
_TAKES = 3
_CARD_WIDTH = 160
_ALL_EIGHT = " ".join(map(str, range(1, 21)))


def measures() -> list[Measure]:
    takes: dict[str, list[list[float]]] = {}
    floors, flips = [], list[float]()
    for _ in range(_TAKES):
        for name, driver, bets, rounds in _scenes():
            driver.wait(1, FRAME)
            favour_frames()
            takes.setdefault(name, []).append(_played(driver, bets, rounds, flips))
            floors.append(_baseline(driver.window))
            driver.close()
    # Every take draws the same frames, so a frame's median leaves out what the machine was doing besides.
    costs = {name: map(median, zip(*runs, strict=True)) for name, runs in takes.items()}
    slow, name = max((quantiles(frames, n=100)[-1], name) for name, frames in costs.items())
    ratio = slow / median(floors)
    return [
        Measure(
            "Busiest animation at 1080p, 99th percentile frame",
            f"{slow * 1000:.1f} ms, {ratio:.1f}x ({name}); the flip adds {median(flips) * 1000:.1f} ms",
            f"{slow / ratio * 1000:.2f} ms, a felt and 40 cards",
            "4x or less",
            ratio <= 4,
        ),
        _while_reckoning(),
    ]


def _scenes() -> Iterator[tuple[str, Driver, list[Move], int]]:
    def sit(table: str, deal: str = "") -> Driver:
        driver = Driver.practising(table, deal, _SIZE, cardcount=True)
        driver.session.buy(30_000_00)
        return driver

    def on_every_spot(driver: Driver) -> list[Move]:
        return [Move.bet(spot.name, 137) for spot in driver.session.seat.options.spots]

    driver = sit("punto-banco")
    for _ in range(60):
        driver.session.play(Move.bet("player", 1), Move("deal"))
    yield "punto banco, full roads", driver, on_every_spot(driver), 8
    driver = sit("rouge-et-noir", "AS AH AD AC " * 6 + "2S 2H 2D 2C " * 6)
    yield "rouge et noir, longest rows", driver, on_every_spot(driver), 3
    driver = sit("saloon")
    yield "saloon, every spot bet", driver, on_every_spot(driver), 12
    yield "keno jackpot", sit("keno", f"{_ALL_EIGHT} " * 3), [Move("pick", "1 2 3 4 5 6 7 8")], 3


def _played(driver: Driver, bets: list[Move], rounds: int, flips: list[float]) -> list[float]:
    """Every frame that draws anything, from the key that deals until all is still."""
    frames = []
    for _ in range(rounds):
        for bet in bets:
            driver.table.play(bet)
            driver.wait(0.1, FRAME)
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
        while True:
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


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
