"""A real host is killed again and again in mid-play. Set TUXEDO_KILLS=200, and add `-s`, for a long run."""

import asyncio
import json
import os
import random
import shutil
import subprocess
from contextlib import contextmanager, suppress

import aiohttp
import pytest

from in_a_room import HOST, Party
from on_the_wire import LOOPBACK, Client
from support import TUXEDO
from tuxedo.rooms.plan import MOST_PURSE
from tuxedo.rooms.room_file import room_on_file
from tuxedo.rooms.saved_play import saved_table
from tuxedo.storage.paths import Paths

KILLS = int(os.environ.get("TUXEDO_KILLS", 2))
NAMES = ["Ann", "Bob", "Cyd", "Dee", "Eve"]
LINES = {
    HOST: ["deal", "topup Ann 7", "topup Bob 11"],
    **{name: ["bet player 1", "bet banker 2", "bet tie 3"] for name in NAMES},
}


class Player:
    """Sends one command after another, and after a kill sends again the one that was never answered."""

    def __init__(self, name):
        self.name, self.secret, self.rng = name, None, random.Random(name)
        self.sent, self.unanswered, self.made, self.repeated = 0, None, [], 0

    async def connect(self, session, links):
        self.secret = self.secret or links["host_link" if self.name == HOST else "link"].partition("#")[2]
        hello = {"type": "hello", "secret": self.secret, "device": self.name.ljust(16), "name": self.name}
        self.client = Client(await session.ws_connect(f"{links['url']}socket"), hello)
        assert (await self.client.ask(hello))["type"] == "welcome"
        self.secret = self.secret if self.name == HOST else self.client.secret

    async def send(self):
        """Whether it was answered."""
        if not self.unanswered:
            self.sent += 1
            line = self.rng.choice(LINES[self.name])
            self.unanswered = {"type": "line", "n": self.sent, "stamp": self.client.stamp, "line": line}
        with suppress(ConnectionError):
            if reply := await self.client.ask(self.unanswered):
                self.made += [self.unanswered] * (reply["ok"] or "repeated" in reply)
                self.repeated, self.unanswered = self.repeated + ("repeated" in reply), None
        return self.unanswered is None


@contextmanager
def a_host():
    words = ["host", "punto-banco", "--purse", "1000000", "--no-window", "--json", "--listen", LOOPBACK]
    with subprocess.Popen([*TUXEDO, *words], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            yield process, json.loads(process.stdout.readline())
        finally:
            process.kill()
        assert b"Traceback" not in process.stderr.read()


async def one_life(players, process, links, answers, seconds):
    """It is killed so long after so many answers. With none, it only finishes what is unanswered."""
    left = iter(range(answers, 0, -1))

    async def play(player):
        while (answers or player.unanswered) and await player.send():
            if next(left, 0) == 1:
                asyncio.get_running_loop().call_later(seconds, process.kill)

    async with aiohttp.ClientSession() as session:
        for player in players:
            await player.connect(session, links)
        await asyncio.gather(*map(play, players))


@pytest.mark.slow
def test_no_answered_move_is_lost_and_none_is_made_twice(save, tmp_path):
    start = Party("punto-banco", (), save=save, seed=None, purse=MOST_PURSE).room
    start.save(), start.release()
    shutil.copy(f"{save}.room", tmp_path / "replay.room")
    rng, players, in_flight = random.Random(1), [Player(name) for name in (*NAMES, HOST)], 0
    for life in range(KILLS + 1):
        with a_host() as (process, links):
            answers = rng.randrange(10, 50) if life < KILLS else 0
            asyncio.run(one_life(players, process, links, answers, rng.random() / 50))
        in_flight += sum(bool(player.unanswered) for player in players)

    # From the same shoe, each move that was answered is made once, in the round that it was meant for.
    replay = Party("punto-banco", NAMES, save=tmp_path / "replay", seed=None, purse=MOST_PURSE)
    made = [
        (it["stamp"], it["line"] == "deal", player.name, it["line"])
        for player in players
        for it in player.made
    ]
    for _, _, name, line in sorted(made):
        replay(name, line)
    replay.room.release()
    kept, expected = room_on_file(Paths(save)).play, saved_table(replay.table)
    assert (kept.wallets, kept.accounts, kept.stamp) == (expected.wallets, expected.accounts, expected.stamp)
    assert all(kept.record.get(key) == expected.record.get(key) for key in ("undealt", "seen", "chance_used"))
    assert in_flight >= KILLS and len(made) >= 5 * KILLS
    repeated = sum(player.repeated for player in players)
    print(
        f"{KILLS} kills, {len(made)} moves and {kept.played} rounds. "
        f"Of {in_flight} commands in flight at a kill, {repeated} had been made already."
    )
