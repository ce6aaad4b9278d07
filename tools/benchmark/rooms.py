"""How soon a full room sees a bet, and the host's memory over a long evening. Reads /proc, so Linux only."""

import asyncio
import json
import time
from collections.abc import Callable, Container, Sequence
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from aiohttp import ClientSession

from tools.benchmark import bare_room, guests
from tools.benchmark.guests import Guest, Server
from tools.benchmark.measure import Measure
from tools.benchmark.resources import megabytes
from tuxedo.rooms.shared_table import MOST_GUESTS

_NAMES = [f"Guest {number}" for number in range(1, MOST_GUESTS + 1)]
_TABLE, _BET = "saloon", "bet high 5"
"""The table with the most spots, and a bet that nearly every turn decides."""
_TIMED_ROUNDS, _ROUNDS = 15, 1000
_SECONDS_TO_SETTLE = 0.4

Message = dict[str, Any]


def measures() -> list[Measure]:
    return [*speed(), memory()]


def speed() -> list[Measure]:
    with (
        TemporaryDirectory() as folder,
        guests.room(Path(folder), _TABLE) as room,
        guests.bare_room(Path(folder)) as bare,
    ):
        ours, least, deals, sizes = asyncio.run(_take_turns(room, bare))
    figure, baseline = (quantiles(waits, n=20)[-1] for waits in (ours, least))
    return [
        Measure(
            f"From a bet until all {MOST_GUESTS} guests see it, 95th percentile",
            f"{figure * 1000:.1f} ms, {figure / baseline:.1f}x",
            f"{baseline * 1000:.1f} ms, a bare server sending {mean(sizes) / 1000:.1f} KB to each",
            "10x",
            figure <= 10 * baseline,
        ),
        Measure(
            "From the deal until they all have its result, median",
            f"{median(deals) * 1000:.0f} ms",
            "",
            "under 250 ms",
            median(deals) < 0.25,
        ),
    ]


def memory() -> Measure:
    with TemporaryDirectory() as folder, guests.room(Path(folder), _TABLE, "--purse", "1000000") as room:
        early, peak = asyncio.run(_evening(room))
    return Measure(
        f"The host's peak memory over {_ROUNDS:,} rounds",
        f"{peak:.0f} MB",
        f"{early:.0f} MB, after a tenth of them",
        "under 250 MB",
        peak < 250,
    )


async def _take_turns(room: Server, bare: Server) -> tuple[list[float], list[float], list[float], list[int]]:
    """Each round's bets come at the same moments of one second, in the room and at the bare server."""
    chance, ours, least, deals, sizes = Random(1), [], [], [], []
    async with ClientSession() as session:
        party = [await Guest.join(session, room.links["link"], name) for name in _NAMES]
        stand_ins = [await Guest.join(session, bare.links["link"], name) for name in _NAMES]
        for _ in range(_TIMED_ROUNDS):
            moments, stamp = [chance.random() for _ in party], await party[0].stamp()
            for line in _BET, "clear":  # A bet that rode would be taken for the next one.
                await asyncio.gather(*(guest.ask(guest.line(line, stamp)) for guest in party))
            await asyncio.sleep(_SECONDS_TO_SETTLE)
            ours += await _waits(party, moments, [it.line(_BET, stamp) for it in party], _have_bet)
            sizes.append(round(mean(len(state.text) for guest in party for state in guest.states)))
            moves = [bare_room.move(name, sizes[-1], to_all=True) for name in _NAMES]
            least += await _waits(stand_ins, moments, moves, lambda state: [state["by"]])
            deals.append(await _deal(party, stamp))
    return ours, least, deals, sizes


async def _waits(
    party: Sequence[Guest],
    moments: Sequence[float],
    messages: Sequence[Message],
    shows: Callable[[Message], Container[str]],
) -> list[float]:
    """For each guest's tap, the seconds until the last of them had a state that `shows` it."""

    async def tap(guest: Guest, moment: float, message: Message) -> float:
        await asyncio.sleep(moment)
        began = time.perf_counter()
        await guest.ask(message)
        return began

    for guest in party:
        guest.states.clear()
    taps = await asyncio.gather(*map(tap, party, moments, messages))
    await asyncio.sleep(_SECONDS_TO_SETTLE)
    shown = {text: shows(json.loads(text)) for text in {it.text for guest in party for it in guest.states}}
    return [
        max(next(at for at, text in guest.states if name in shown[text]) for guest in party) - began
        for name, began in zip(_NAMES, taps, strict=True)
    ]


def _have_bet(state: Message) -> set[str]:
    return {stake["purse"] for stake in state.get("room", {}).get("stakes", ())}


async def _deal(party: Sequence[Guest], stamp: int) -> float:
    await asyncio.gather(*(guest.ask(guest.line("ready", stamp)) for guest in party[1:]))
    await asyncio.sleep(_SECONDS_TO_SETTLE)
    began = time.perf_counter()
    await party[0].ask(party[0].line("ready", stamp))
    await asyncio.gather(*(guest.stamp() for guest in party))
    return max(next(at for at, text in it.states if at > began and '"news"' in text) for it in party) - began


async def _evening(room: Server) -> tuple[float, float]:
    """A quarter of the guests bet in each round, and the host deals. Gives the early and the last peak."""
    async with ClientSession() as session:
        party = [await Guest.join(session, room.links["link"], name) for name in _NAMES]
        host, early = await Guest.join(session, room.links["host_link"]), 0.0
        for number in range(1, _ROUNDS + 1):
            stamp = await host.stamp()
            await asyncio.gather(*(guest.ask(guest.line(_BET, stamp)) for guest in party[number % 4 :: 4]))
            await host.ask(host.line("deal", stamp))
            for guest in (*party, host):
                guest.states.clear()
            if number == _ROUNDS // 10:
                early = megabytes("VmHWM", room.process)
    return early, megabytes("VmHWM", room.process)
