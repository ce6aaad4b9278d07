"""The connection behind `tuxedo join`, when it is lost."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from on_the_wire import PLAYER_WINS, served, until
from tuxedo.web import client as client_module
from tuxedo.web import limits
from tuxedo.web.client import Gone, RoomClient, ShutOut
from tuxedo.web.visitor import Outbox


@asynccontextmanager
async def joined(room):
    heard = []
    client = RoomClient(f"{room.url}#{room.room.door.link}", "Ann", False, heard.extend)
    try:
        await client.open()
        yield client, heard
    finally:
        await client.close()


async def cut(room, client, heard):
    """As a change of network would. The client does not try again until time passes."""
    client._socket._response.connection.transport.abort()
    await until(lambda: "Ann" not in room.present and heard and "lost" in heard[-1])


async def as_time_passes(work):
    task = asyncio.ensure_future(work)
    await until(task.done, 0.002)
    return task.result()


@pytest.fixture(autouse=True)
def endless_patience(monkeypatch):
    monkeypatch.setattr(client_module, "PATIENCE_SECONDS", 10**6)
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 10**6)
    monkeypatch.setattr(limits, "SECONDS_TO_SAY_HELLO", 10**6)
    monkeypatch.setattr(limits, "SECONDS_TO_FETCH", 10**6)


async def test_it_comes_back_by_itself_to_a_locked_room():
    async with served() as room, joined(room) as (ann, heard):
        await ann.send("bet player 10")
        await (await room.host()).does("lock")
        await cut(room, ann, heard)
        await until(lambda: "You are back" in heard[-1], 0.002)
        assert (await ann.send("bet player 5"))["state"]["staked_cents"] == 15_00


async def test_a_command_whose_answer_is_lost_is_made_once(monkeypatch):
    async with served() as room, joined(room) as (ann, _):
        send = Outbox.send

        def losing(outbox, message):
            return outbox.finish() if "leaving" in message else send(outbox, message)

        monkeypatch.setattr(Outbox, "send", losing)
        reply = await as_time_passes(ann.send("bet player 10"))
        assert reply["ok"] and reply["repeated"] and reply["state"]["staked_cents"] == 10_00


async def test_a_command_waits_for_a_host_that_is_starting_again(save):
    first = served(save=save)
    async with joined(await first.__aenter__()) as (ann, heard):
        await ann.send("bet player 10")
        await first.__aexit__(None, None, None)
        waiting = asyncio.create_task(ann.send("bet player 5"))
        async with served(save=save):
            assert (await as_time_passes(waiting))["state"]["staked_cents"] == 15_00
            assert "You are back" in heard[-1]


async def test_a_bet_typed_while_away_does_not_land_in_a_round_that_was_never_announced():
    async with served(deal=PLAYER_WINS * 2) as room, joined(room) as (ann, heard):
        host = await room.host()
        await ann.send("bet player 10")
        await cut(room, ann, heard)
        await host.does("deal")
        refused = await as_time_passes(ann.send("bet player 5"))
        assert "dealt before that arrived" in refused["error"] and refused["state"]["pot_cents"] == 1010_00

        assert (await ann.send("bet player 5"))["ok"]
        await host.does("deal")
        await until(lambda: "you win $5" in " ".join(heard))
        await cut(room, ann, heard)
        assert (await as_time_passes(ann.send("bet player 5")))["ok"]


async def test_a_script_that_goes_too_fast_is_slowed_and_loses_nothing(monkeypatch):
    monkeypatch.setattr(limits, "messages", lambda: limits.Allowance(2, 10))
    async with served() as room, joined(room) as (ann, _):
        replies = [await as_time_passes(ann.send("bet player 1")) for _ in range(5)]
        assert [reply["state"]["staked_cents"] for reply in replies] == [100, 200, 300, 400, 500]


@pytest.mark.parametrize(("is_away", "told"), [(False, "put you out"), (True, "does not open this room")])
async def test_a_guest_who_is_put_out_is_told_and_does_not_join_afresh(is_away, told):
    async with served() as room, joined(room) as (ann, heard):
        if is_away:
            await cut(room, ann, heard)
        await (await room.host()).does("kick Ann")
        with pytest.raises(ShutOut, match=told):
            await as_time_passes(ann.send("look"))
        assert told in heard[-1] and not room.room.door.seats


async def test_it_gives_up_on_a_command_in_the_end(monkeypatch):
    async with served() as room, joined(room) as (ann, heard):
        monkeypatch.setattr(limits, "CONNECTIONS", 0)
        monkeypatch.setattr(client_module, "PATIENCE_SECONDS", 1)
        await cut(room, ann, heard)
        with pytest.raises(Gone, match="No room answers"):
            await as_time_passes(ann.send("look"))
