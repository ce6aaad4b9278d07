"""What a room waits for: its clock, a guest who may be reloading, and the window."""

import json

from on_the_wire import PLAYER_WINS, FakeScreen, pass_time, served, until
from tuxedo.kit import parse_card
from tuxedo.web import table_publisher
from tuxedo.web.live import GRACE_SECONDS

ANN_MAY_DRAW = "2S KH 3D 7C 4S"
"""At chemin de fer: 5 against 7, and then a 4."""


async def dealing(room, client, screen):
    """Say ready, which deals, without waiting for the answer."""
    client.n += 1
    await client.post({"type": "line", "n": client.n, "stamp": client.stamp, "line": "ready"})
    await until(lambda: screen.holds)


async def test_the_clock_starts_at_the_first_bet_and_later_bets_do_not_wind_it():
    async with served(deal=PLAYER_WINS) as room:
        (ann, bob), host = await room.guests("Ann", "Bob"), await room.host()
        await host.does("clock 10")
        await room.wait(20)
        assert (ann.state["room"]["seconds_left"], room.table.stamp) == (None, 0)
        await ann.does("bet player 10")
        await room.wait(6)
        await bob.does("bet banker 10")
        await room.wait(3.5)
        assert (bob.players["Bob"]["staked"], room.table.played) == (10_00, 0)
        await room.wait(0.5)
        assert [it.state["you"]["cents"] for it in (ann, bob)] == [1010_00, 990_00]
        assert ann.state["room"]["seconds_left"] is None


async def test_a_clock_that_was_stopped_or_overtaken_deals_nothing():
    async with served() as room:
        ann, host = await room.guest("Ann"), await room.host()
        await host.does("clock 10")
        await ann.does("bet player 10")
        await room.wait(8)
        await ann.does("ready", "bet player 10")
        assert ann.state["room"]["seconds_left"] == 10
        await room.wait(8)
        await host.does("clock off")
        await room.wait(12)
        assert room.table.played == 1


async def test_where_bets_are_made_in_turn_each_turn_has_the_clock():
    async with served(rounds=2) as room:
        (ann, _), host = await room.guests("Ann", "Bob"), await room.host()
        await host.does("clock 5", "start")
        turns = []
        for _ in range(3):
            await room.wait(5)
            turns.append((ann.state["room"]["played"], ann.state["room"]["turn"]))
        assert turns == [(0, "Bob"), (1, "Bob"), (1, "Ann")]


async def test_the_cards_come_once_a_guest_who_has_gone_has_had_their_grace():
    async with served(deal=PLAYER_WINS) as room:
        ann, bob = await room.guests("Ann", "Bob")
        await ann.does("bet player 10", "ready")
        await room.wait(GRACE_SECONDS - 1)
        await room.drop(bob)
        await room.wait(GRACE_SECONDS - 0.5)
        assert (ann.players["Bob"]["connected"], room.table.played) == (False, 0)
        await room.wait(0.5)
        assert ann.state["you"]["cents"] == 1010_00


async def test_a_reload_within_the_grace_keeps_a_guests_choice_and_a_longer_absence_does_not():
    async with served("chemin-de-fer", deal=ANN_MAY_DRAW) as room:
        ann, bob = await room.guests("Ann", "Bob")
        await ann.does("bet win 10", "ready")
        await bob.does("ready")
        await room.drop(ann)
        await room.wait(GRACE_SECONDS - 1)
        ann = await room.come_back(ann)
        await room.wait(2 * GRACE_SECONDS)
        assert bob.state["room"]["turn"] == "Ann"
        await room.drop(ann)
        await room.wait(GRACE_SECONDS)
        assert bob.players["Ann"]["cents"] == 1010_00


async def test_somebody_who_keeps_coming_and_going_prolongs_nobody_elses_grace():
    async with served() as room:
        ann, bob = await room.guests("Ann", "Bob")
        await ann.does("bet player 10", "ready")
        await room.drop(bob)
        for _ in range(4):
            await room.wait(GRACE_SECONDS / 4)
            await room.come_back(ann)
        assert room.table.played == 1


async def test_a_guest_who_quits_is_not_waited_for_at_all():
    async with served() as room:
        ann, bob = await room.guests("Ann", "Bob")
        await ann.does("bet player 10", "ready")
        assert (await bob("quit"))["leaving"]
        await room.drop(bob)
        assert room.table.played == 1


async def test_no_guest_hears_of_a_deal_until_the_window_has_shown_it():
    async with served(deal=PLAYER_WINS) as room:
        ann, text = await room.guest("Ann"), await room.enter(room.room.door.host, text=True)
        screen = FakeScreen(room)
        await ann.does("bet player 10")
        await room.catch_up()
        ann.heard.clear(), text.heard.clear()
        await dealing(room, ann, screen)
        assert screen.frames[-1].update.ends_round

        room.live.publisher.mirror({"player": (parse_card("9S"), None)}, ())
        late = await room.connect()
        await late.post(ann.hello | {"name": "Bob", "text": True})
        await text.post({"type": "line", "n": 1, "stamp": 0, "line": "look"})
        await pass_time(4)
        await room.heard_out()
        assert {tuple(json.loads(it)) for it in ann.heard} == {("type", "dealing")}
        assert ann.state["dealing"]["piles"] == {"player": ["9S", None]}
        assert (text.heard, late.heard, text.stamp) == ([], [], 0)

        room.live.publisher.shown()
        assert (await ann.answer())["ok"] and (await text.answer())["ok"]
        assert (ann.state["you"]["cents"], ann.state["dealing"]) == (1010_00, None)
        assert (await late.answer())["stamp"] == 1
        assert [frame.update.ends_round for frame in screen.frames].count(True) == 1


async def test_the_hidden_cards_of_a_host_who_has_a_seat_are_not_passed_on_from_the_window():
    async with served("banco", deal="2S 2H 3D 3C") as room:
        (ann, bob), host = await room.guests("Ann", "Bob"), await room.host()
        screen = FakeScreen(room, viewer="Ann")
        while not any(any(cards) for it in screen.frames for cards in it.update.after.view.piles.values()):
            room.live.publisher.shown()
            await room.quiet()
            await ann("banco")
            host.n += 1
            await host.post({"type": "line", "n": host.n, "stamp": host.stamp, "line": "deal"})
            await until(lambda: screen.holds)
        room.live.publisher.mirror(screen.frames[-1].update.after.view.piles, ())
        await room.heard_out()
        assert list(bob.state["dealing"]["piles"].values()) == [[None, None]] * 2


async def test_a_bet_that_is_sent_while_the_window_deals_never_lands_in_the_next_round():
    async with served() as room:
        (ann, bob), screen = await room.guests("Ann", "Bob"), FakeScreen(room)
        await ann.does("bet player 10")
        await bob.does("ready")
        await dealing(room, ann, screen)
        await bob.post({"type": "line", "n": 2, "stamp": bob.stamp, "line": "bet tie 5"})
        room.live.publisher.shown()
        assert "dealt before that arrived" in (await bob.answer())["error"]


async def test_a_window_that_never_finishes_is_waited_for_no_more(monkeypatch):
    monkeypatch.setattr(table_publisher, "_LONGEST_SHOWING", 3)
    async with served() as room:
        ann, screen = await room.guest("Ann"), FakeScreen(room)
        await ann.does("bet player 10")
        await dealing(room, ann, screen)
        await pass_time(3)
        assert (await ann.answer())["ok"]


async def test_a_room_can_stop_while_the_window_deals_and_the_deal_stands(save):
    async with served(save=save, deal=PLAYER_WINS) as room:
        ann, screen = await room.guest("Ann"), FakeScreen(room)
        await ann.does("bet player 10")
        await dealing(room, ann, screen)
    assert await ann.sent_away() == "paused"
    async with served(save=save, deal=PLAYER_WINS) as room:
        assert (await room.come_back(ann)).state["you"]["cents"] == 1010_00


async def test_a_guest_learns_what_anothers_bet_has_closed_even_if_the_room_is_never_quiet():
    async with served("banco") as room:
        guests = await room.guests("Ann", "Bob", "Cyd")
        await room.catch_up()
        bettors = [it for it in guests if any(not spot.get("closed") for spot in it.state["you"]["spots"])]
        bettor, watcher = [it for it in bettors if not it.state["you"]["locked"]][:2]
        before, spot = watcher.state["you"], bettor.state["you"]["spots"][0]["name"]
        for _ in range(8):
            await bettor.does(f"bet {spot} 1")
            await pass_time(0.06)
        await room.quiet()
        assert watcher.state["you"] != before
