"""How soon a full class's moves are answered, and the host's memory. Reads /proc, so Linux only."""

import asyncio
import json
import time
from pathlib import Path
from random import Random
from statistics import mean, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from aiohttp import ClientSession, TCPConnector

from tools.benchmark import bare_room, guests
from tools.benchmark.guests import Guest, Server
from tools.benchmark.measure import Measure
from tools.benchmark.resources import megabytes
from tuxedo.rooms.classroom import MOST_PUPILS

_EVENING = Path(__file__).parents[2] / "docs" / "lesson" / "your-choice.toml"
_NAMES = [f"Pupil {number}" for number in range(1, MOST_PUPILS + 1)]
_SECONDS_TO_THINK = 2, 5
"""Before each bet and each deal."""


class _Move(NamedTuple):
    pause: float
    size: int
    """Of the state that answered it."""
    wait: float


def measures() -> list[Measure]:
    with (
        TemporaryDirectory() as folder,
        guests.room(Path(folder), "--evening", str(_EVENING)) as room,
        guests.bare_room(Path(folder)) as bare,
    ):
        played, refusal = asyncio.run(_lesson(room))
        peak, least = megabytes("VmHWM", room.process), asyncio.run(_same_moves(bare, played))
    moves = [move for own in played for move in own]
    figure, baseline = (quantiles(waits, n=20)[-1] for waits in ([it.wait for it in moves], least))
    return [
        Measure(
            f"The answer to a move in a class of {MOST_PUPILS}, 95th percentile of {len(moves):,}",
            f"{figure * 1000:.1f} ms, {figure / baseline:.1f}x",
            f"{baseline * 1000:.1f} ms, a bare server sending {mean(it.size for it in moves) / 1000:.1f} KB",
            "10x",
            figure <= 10 * baseline,
        ),
        Measure("The host's peak memory for that class", f"{peak:.0f} MB", "", "under 400 MB", peak < 400),
        Measure("One guest more", refusal, "", "refused", "full" in refusal),
    ]


async def _lesson(room: Server) -> tuple[list[list[_Move]], str]:
    """Everybody plays to the end, while the host and a shared screen watch."""
    async with ClientSession(connector=TCPConnector(limit=0)) as session:
        pupils = [await Guest.join(session, room.links["link"], name) for name in _NAMES]
        try:
            refusal = (await Guest.join(session, room.links["link"], "One more")).name
        except RuntimeError as error:
            refusal = str(error).partition(": ")[2]
        host, _ = [await Guest.join(session, room.links[key]) for key in ("host_link", "screen_link")]
        await host.ask(host.line("start", 0))
        return await asyncio.gather(*map(_play, pupils)), refusal


async def _play(pupil: Guest) -> list[_Move]:
    chance, moves = Random(pupil.name), list[_Move]()
    while True:
        you = next(own for it in reversed(pupil.states) if (own := json.loads(it.text).get("you")))
        if you["evening"]["over"]:
            return moves
        dollars = min(chance.choice((10, 30, 50)), you["cents"] // 100)
        line = pupil.line("deal" if you["stakes"] else f"bet player {dollars}", you["stamp"])
        pause = chance.uniform(*_SECONDS_TO_THINK)
        wait = await _timed(pupil, pause, line)
        moves.append(_Move(pause, len(pupil.states[-1].text), wait))


async def _same_moves(bare: Server, played: list[list[_Move]]) -> list[float]:
    async def repeat(guest: Guest, moves: list[_Move]) -> list[float]:
        return [await _timed(guest, it.pause, bare_room.move(guest.name, it.size, False)) for it in moves]

    async with ClientSession(connector=TCPConnector(limit=0)) as session:
        stand_ins = [await Guest.join(session, bare.links["link"], name) for name in _NAMES]
        return [wait for waits in await asyncio.gather(*map(repeat, stand_ins, played)) for wait in waits]


async def _timed(guest: Guest, pause: float, message: dict[str, object]) -> float:
    await asyncio.sleep(pause)
    began = time.perf_counter()
    await guest.ask(message)
    return time.perf_counter() - began
