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
from tools.puppet import FRAME, Puppet
from tuxedo.kit import DECK, Move
from tuxedo.window.art import cards, felt
from tuxedo.window.art.palette import Look
from tuxedo.window.tuning import favour_frames

_SIZE = (1920, 1080)
_TAKES = 3
_CARD_WIDTH = 160
_ALL_EIGHT = " ".join(map(str, range(1, 21)))


def measures() -> list[Measure]:
    takes: dict[str, list[list[float]]] = {}
    floors, flips = [], list[float]()
    for _ in range(_TAKES):
        for name, puppet, bets, rounds in _scenes():
            puppet.wait(1, FRAME)
            favour_frames()
            takes.setdefault(name, []).append(_played(puppet, bets, rounds, flips))
            floors.append(_baseline(puppet.window))
            puppet.close()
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


def _scenes() -> Iterator[tuple[str, Puppet, list[Move], int]]:
    def sit(table: str, deal: str = "") -> Puppet:
        puppet = Puppet.practising(table, deal, _SIZE, cardcount=True)
        puppet.house.buy("30000")
        return puppet

    def on_every_spot(puppet: Puppet) -> list[Move]:
        return [Move.bet(spot.name, 137) for spot in puppet.house.seat.options.spots]

    puppet = sit("punto-banco")
    for _ in range(60):
        puppet.house.play(Move.bet("player", 1), Move("deal"))
    yield "punto banco, full roads", puppet, on_every_spot(puppet), 8
    puppet = sit("rouge-et-noir", "AS AH AD AC " * 6 + "2S 2H 2D 2C " * 6)
    yield "rouge et noir, longest rows", puppet, on_every_spot(puppet), 3
    puppet = sit("saloon")
    yield "saloon, every spot bet", puppet, on_every_spot(puppet), 12
    yield "keno jackpot", sit("keno", f"{_ALL_EIGHT} " * 3), [Move("pick", "1 2 3 4 5 6 7 8")], 3


def _played(puppet: Puppet, bets: list[Move], rounds: int, flips: list[float]) -> list[float]:
    """Every frame that draws anything, from the key that deals until all is still."""
    frames = []
    for _ in range(rounds):
        for bet in bets:
            puppet.table.play(bet)
            puppet.wait(0.1, FRAME)
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
        while True:
            frames.append(_seconds(partial(puppet.app.advance, FRAME)))
            flips.append(_seconds(puppet.window.flip))
            if not (puppet.table.stage.playing or puppet.table.flourishes.moving):
                break
    return frames


def _baseline(window: pygame.Window) -> float:
    surface, cloth = window.get_surface(), felt.felt(_SIZE, "#17613f", Look())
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
        puppet = Puppet.practising(table, size=_SIZE)
        puppet.wait(1, FRAME)
        favour_frames()
        puppet.press("f7")
        while not puppet.table.odds.current:
            puppet.app.dirty = True
            frames.append(_seconds(partial(puppet.app.tick, FRAME)))
            time.sleep(max(0.0, FRAME - frames[-1]))
        puppet.close()
    figure = f"{max(frames) * 1000:.1f} ms, of {len(frames)} frames"
    return Measure("Longest frame while odds are reckoned", figure, "", "under 16.7 ms", max(frames) < FRAME)


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
