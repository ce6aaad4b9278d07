"""Reloads, restarts, commands that come twice or late, a full disk, and faults of Tuxedo's own."""

import asyncio

import pytest

from file_steps import fails, steps
from on_the_wire import PLAYER_WINS, served
from terminal import files
from tuxedo.rooms.room_file import room_on_file
from tuxedo.storage.paths import Paths
from tuxedo.text.room_commands import GuestCommands
from tuxedo.web import page_state
from tuxedo.web.messages import Hello, Line
from tuxedo.web.visitor import Outbox


async def test_a_reload_comes_back_to_the_same_seat_and_bets():
    async with served("saloon") as room:
        ann, _ = await room.guests("Ann", "Bob")
        await ann.does("bet K 10 copper", "ready")
        await room.drop(ann)
        again = await room.come_back(ann)
        assert (again.state, again.welcome["last"]) == (ann.state, 2)


async def test_a_move_is_on_the_disk_before_anybody_hears_of_it(save, monkeypatch):
    async with served(save=save) as room:
        ann, _ = await room.guests("Ann", "Bob")
        on_file = []

        def watched(real):
            return lambda *given: (
                on_file.append(room_on_file(Paths(save)).play.wallets["Ann"]),
                real(*given),
            )

        for name in ("send", "show", "tell"):
            monkeypatch.setattr(Outbox, name, watched(getattr(Outbox, name)))
        await ann.does("bet player 10")
        assert set(on_file) == {990_00}


async def test_a_room_opens_again_with_the_same_links_seats_money_and_cards(save):
    async with served("faro", save=save, seed=None) as first:
        (ann, bob), host = await first.guests("Ann", "Bob"), await first.host()
        await ann.does("bet K 10")
        await host.does("deal")
        await first.quiet()
        await bob.does("bet 7 5", "ready")
        await first.catch_up()
    assert await ann.sent_away() == "paused"
    async with served("faro", save=save, seed=None) as second:
        again = [await second.come_back(it) for it in (ann, bob)]
        await second.catch_up()
        assert [it.state for it in again] == [ann.state, bob.state]
        assert second.room.door == first.room.door
        assert second.table.host.table.position.shoe == first.table.host.table.position.shoe


async def test_a_command_that_is_sent_twice_acts_once_even_across_a_restart(save):
    bet = {"type": "line", "n": 1, "stamp": 0, "line": "bet player 10"}
    async with served(save=save) as room:
        ann = await room.guest("Ann")
        await ann.post(bet)
        assert (await ann.ask(bet))["ok"] and (await ann.answer())["repeated"]
        assert (await (await room.come_back(ann)).ask(bet))["repeated"]
    async with served(save=save) as room:
        assert (await (await room.come_back(ann)).ask(bet))["repeated"]
        assert (await (await room.enter(ann.secret)).ask(bet))["ok"]  # Another device has its own count.
        assert room.table.host.table.staked("Ann") == 20_00


async def test_the_hosts_commands_act_once_too():
    async with served() as room:
        _, host = await room.guest("Ann"), await room.host()
        assert [(await host("topup Ann 5", n=1))["ok"] for _ in range(2)] == [True, False]
        assert room.table.holding("Ann") == 1005_00


@pytest.mark.parametrize("line", ["bet player 10", "ten on player", "again", "ready", "", "pass"])
async def test_a_move_for_a_round_that_has_been_dealt_is_refused(line):
    async with served() as room:
        ann = await room.guest("Ann")
        await ann.does("bet player 10", "ready")
        assert "dealt before that arrived" in (await ann(line, stamp=0))["error"]
        assert (room.table.stamp, room.table.host.table.staked("Ann")) == (1, 0)


async def test_somebody_who_comes_in_as_the_cards_are_dealt_is_welcomed_to_the_round_after():
    async with served(deal=PLAYER_WINS) as room:
        await (await room.guest("Ann")).does("bet player 10")
        live, door, outbox = room.live, room.room.door, Outbox()
        host = await live.enter(Hello(type="hello", secret=door.host, device="h" * 16), Outbox())
        await room.quiet()
        hello = Hello(type="hello", secret=door.link, device="b" * 16, name="Bob", text=True)

        async def deal():
            await live.obey(host, Line(type="line", n=1, stamp=0, line="deal"))

        await asyncio.gather(live.enter(hello, outbox), deal())
        [welcome, *_], _ = await outbox.take()
        assert '"stamp":1' in welcome and '"cents":101000' in welcome


@pytest.mark.parametrize("step", range(6))
async def test_a_full_disk_refuses_the_move_and_changes_nothing(save, step, capsys):
    async with served(save=save, deal=PLAYER_WINS) as room:
        (ann, bob), host = await room.guests("Ann", "Bob"), await room.host()
        await ann.does("bet player 10")
        await bob.does("ready")
        await room.catch_up()
        before, on_disk, heard = room.room.checkpoint(), files(save.parent), len(bob.heard)
        for client, line in (ann, "bet player 5"), (ann, "ready"), (host, "kick Bob"), (host, "close"):
            with steps(save.parent, disk := fails(step % 5, step % 5 if step < 5 else None)):
                refused = await client(line)
            assert disk.spoiled and "could not save" in refused["error"] and save.name not in refused["error"]
            assert (await client("pardon"))["text"] == [refused["error"]]
        with steps(save.parent, fails(0)):
            assert await (await room.knock(room.room.door.link, "Cyd")).sent_away() == "wait"
            assert not (await host("look"))["leaving"]
        await room.catch_up()
        assert not room.room.has_changed_since(before) and not room.live.over.is_set()
        assert (files(save.parent), len(bob.heard)) == (on_disk, heard)
        assert "no space left" in capsys.readouterr().err
        assert (await ann("ready", n=2))["ok"]  # A move that was refused may be sent again.
        assert ann.state["you"]["cents"] == 1010_00


async def test_on_a_full_disk_a_guest_can_still_come_back_and_the_clock_tries_again(save):
    async with served(save=save) as room:
        ann, host = await room.guest("Ann"), await room.host()
        await host.does("clock 5")
        await ann.does("bet player 10")
        with steps(save.parent, fails(0)):
            await room.come_back(ann)
            await room.wait(5)
        assert room.table.played == 0
        await room.wait(5)
        assert room.table.played == 1


async def test_a_fault_in_a_command_undoes_it_and_the_room_goes_on(monkeypatch, capsys):
    async with served() as room:
        ann = await room.guest("Ann")
        with monkeypatch.context() as patch:
            patch.setattr(GuestCommands, "_told", lambda *given: 1 / 0)
            assert "nothing was changed" in (await ann("bet player 10"))["error"]
        await ann.does("bet player 5")
        assert ann.state["you"]["cents"] == 995_00
    assert "ZeroDivisionError" in (err := capsys.readouterr().err) and ann.secret not in err


async def test_a_fault_in_one_guests_view_ends_only_their_connection(monkeypatch, capsys):
    async with served(deal=PLAYER_WINS) as room:
        (ann, bob), news = await room.guests("Ann", "Bob"), page_state.news
        await ann.does("bet player 10")
        await bob.does("ready")
        monkeypatch.setattr(
            page_state, "news", lambda it: 1 / 0 if it.after.view.viewer == "Bob" else news(it)
        )
        await ann.does("ready")
        assert (ann.state["you"]["cents"], await bob.sent_away()) == (1010_00, "room")
    assert "ZeroDivisionError" in capsys.readouterr().err


async def test_in_a_class_too_a_move_acts_once_in_its_own_round_and_only_if_it_is_saved(save):
    evening = {"name": "Double it", "purse": 100, "target": 400, "chip": 50, "limit": 100}
    evening["courses"] = [{"table": "punto-banco", "rounds": 3, "spots": ["player"]}]
    plan = {"table": "", "save": save, "evening": evening}
    async with served(**plan) as room:
        ann, bob = await room.guest("Ann", text=True), await room.guest("Bob")
        await (await room.host()).does("start")
        await room.catch_up()
        heard = len(bob.heard)
        await ann.does("bet player 50")
        assert (await ann("bet player 50", n=1))["repeated"]
        with steps(save.parent, fails(0)):
            assert "could not save" in (await ann("deal"))["error"]
        dealt = (await ann.does("deal"))["state"]
        assert dealt["evening"]["round"] == ann.stamp == 1
        assert "dealt before that arrived" in (await ann("bet player 50", stamp=0))["error"]
        await room.catch_up()
        assert len(bob.heard) == heard
    async with served(**plan) as room:
        assert (await room.come_back(ann)).welcome["state"] == dealt
