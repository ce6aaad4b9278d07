"""Each figure in the table of limits in docs/rooms.md."""

import json
import re
import socket
import sys
from pathlib import Path

import pytest

from on_the_wire import FakeScreen, pass_time, served, until
from tuxedo.rooms.shared_table import MOST_GUESTS
from tuxedo.web import limits, listener
from tuxedo.web.visitor import Outbox

PING = {"type": "ping"}


def line(number, words="pot", stamp=0):
    return {"type": "line", "n": number, "stamp": stamp, "line": words}


def frame(message):
    """A client's WebSocket frame, with a mask that changes nothing."""
    data = json.dumps(message).encode()
    size = bytes([0x80 | len(data)]) if len(data) < 126 else b"\xfe" + len(data).to_bytes(2)
    return b"\x81" + size + bytes(4) + data


async def deaf_guest(room, name):
    """One who never reads again once the connection is open, and whose own buffer is small."""
    own = socket.socket()
    own.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    own.connect(("127.0.0.1", room.room.port))
    reader, writer = await room.stream(sock=own)
    writer.write(
        f"GET /socket HTTP/1.1\r\nHost: 127.0.0.1:{room.room.port}\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
    )
    await reader.readuntil(b"\r\n\r\n")
    writer.transport.pause_reading()
    writer.write(frame({"type": "hello", "secret": room.room.door.link, "device": "d" * 16, "name": name}))
    await until(lambda: name in room.present)
    return writer


async def clog(room, name):
    """Fill the way to a guest who does not read, as a long evening would."""
    [outbox] = [it.outbox for it in room.live.publisher._visitors if it.name == name]
    outbox.show("filler", json.dumps("x" * 1_000_000))
    await room.quiet()
    return outbox


@pytest.fixture
def transports(monkeypatch):
    """The room's end of each connection. Their buffers are small, so that they soon fill."""
    made, arrive = [], listener._Arrival.connection_made

    def noted(arrival, transport):
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
        made.append(transport)
        arrive(arrival, transport)

    monkeypatch.setattr(listener._Arrival, "connection_made", noted)
    return made


def is_open(transport):
    return transport.get_extra_info("socket").fileno() != -1


def test_the_manual_states_the_figures():
    manual = (Path(__file__).parents[2] / "docs" / "rooms.md").read_text(encoding="utf-8")
    table = manual[manual.index("| Limit | Figure |") :].partition("\n\n")[0]
    stated = {int(figure.replace(",", "")) for figure in re.findall(r"\d[\d,]*", table)}
    figures = {value for name, value in vars(limits).items() if name.isupper()}
    rates = limits.messages().burst, limits.messages().per_second, limits.wrong_codes().burst
    assert {MOST_GUESTS, *figures, *rates} <= stated


async def test_the_41st_guest_is_told_that_the_room_is_full():
    async with served() as room:
        for number in range(MOST_GUESTS - 1):
            room.room.admit(f"Guest {number}", "a device")
        last = await room.guest("Ann")
        late = await room.knock(room.room.door.link, "Bob")
        assert (await late.sent_away(), late.bye["error"]) == (
            "room",
            "The room is full: it takes 40 guests.",
        )
        assert len((await room.come_back(last)).players) == 40


async def test_connections_past_the_limit_are_told_so_even_if_all_come_at_once(monkeypatch, transports):
    monkeypatch.setattr(limits, "CONNECTIONS", 5)
    async with served() as room:
        ann = await room.guest("Ann")
        burst = [socket.create_connection(("127.0.0.1", room.room.port)) for _ in range(10)]
        statuses = []
        for reader, writer in [await room.stream(sock=each) for each in burst]:
            writer.write(f"GET /none HTTP/1.1\r\nHost: 127.0.0.1:{room.room.port}\r\n\r\n".encode())
            statuses.append(int((await reader.readline()).split()[1]))
        assert sorted(statuses) == [404] * 4 + [503] * 6
        await ann.does("bet player 5")
        await room.wait(limits.SECONDS_TO_FETCH)
        await until(lambda: sum(map(is_open, transports)) == 1)
        await room.guest("Bob")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
async def test_the_system_is_asked_for_enough_open_files():
    import resource

    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, before[1]))
    try:
        async with served():
            assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] > limits.CONNECTIONS
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\nHost"])
async def test_a_connection_that_asks_for_nothing_is_ended(sent, transports):
    async with served() as room:
        (await room.stream())[1].write(sent)
        await until(lambda: transports)
        await room.wait(limits.SECONDS_TO_FETCH - 1)
        assert is_open(transports[0])
        await room.wait(1)
        assert transports[0].is_closing()


async def test_a_socket_that_says_no_hello_is_told_so():
    async with served() as room:
        silent = await room.connect()
        await room.wait(limits.SECONDS_TO_SAY_HELLO)
        assert (await silent.sent_away(), silent.bye["error"]) == ("message", "No hello came in time.")


async def test_a_fifth_connection_to_one_seat_replaces_the_oldest():
    async with served() as room:
        first = await room.guest("Ann")
        others = [await room.enter(first.secret) for _ in range(3)]
        await first.does("pot")
        others.append(await room.enter(first.secret))
        assert await first.sent_away() == "replaced"
        assert all([(await other("pot"))["ok"] for other in others])


async def test_a_message_may_have_8192_bytes():
    async with served() as room:
        ann = await room.guest("Ann")
        assert (await ann.ask(json.dumps(PING).ljust(8192)))["type"] == "pong"
        for too_long in json.dumps(PING).ljust(8193), "é" * 4097:
            assert (await ann.ask(too_long))["error"] == "A message may have 8,192 bytes at most."
        await ann.does("bet player 5")


async def test_a_far_larger_message_ends_its_connection_unread():
    async with served() as room:
        ann, bob = await room.guests("Ann", "Bob")
        await ann.post(" " * 70_000)
        await until(lambda: room.present == {"Bob"})
        await bob.does("bet player 5")


async def test_200_messages_may_come_at_once_and_then_100_a_second():
    async def pongs(client, count):
        for _ in range(count):
            answers.append(await client.ask(PING))
        return sum(it["type"] == "pong" for it in answers[-count:])

    async with served() as room:
        answers, (ann, bob) = [], await room.guests("Ann", "Bob")
        await pass_time(1)
        assert await pongs(ann, 210) == 200
        assert answers[-1]["busy"] and "too fast" in answers[-1]["error"]
        assert (await ann("bet player 5"))["busy"] and (await bob("bet player 5"))["ok"]
        await pass_time(0.5)
        assert await pongs(ann, 60) == 50
        assert not room.table.host.table.staked("Ann")


async def test_20_commands_may_wait_for_an_answer():
    async with served() as room:
        ann, screen = await room.guest("Ann"), FakeScreen(room)
        await ann.does("bet player 5")
        await ann.post(line(2, "ready"))
        await until(lambda: screen.holds)
        for number in range(3, 23):
            await ann.post(line(number))
        assert ((refused := await ann.answer())["n"], refused["busy"]) == (22, True)
        room.live.publisher.shown()
        assert [(await ann.answer())["n"] for _ in range(20)] == list(range(2, 22))


async def test_a_guest_who_never_reads_delays_nobody_and_costs_bounded_memory(transports, monkeypatch):
    monkeypatch.setattr(limits, "messages", lambda: limits.Allowance(10**6, 1))
    async with served() as room:
        await deaf_guest(room, "Dee")
        ann = await room.guest("Ann")
        outbox = await clog(room, "Dee")
        waiting, host = transports[0].get_write_buffer_size(), await room.host()
        for _ in range(35):
            await ann.does("bet tie 1")
            await host.does("deal")
            await room.heard_out()
        assert transports[0].get_write_buffer_size() <= waiting
        assert len(outbox._news) == 30 and len(outbox._parts) <= 4

        await room.wait(2 * limits.HEARTBEAT_SECONDS + 4)
        await until(lambda: not is_open(transports[0]), 0.001)
        assert room.present == {"Ann"}


async def test_a_guest_who_asks_and_never_reads_is_dropped(transports):
    async with served() as room:
        writer = await deaf_guest(room, "Dee")
        await clog(room, "Dee")
        sent = 0
        while room.present:
            writer.write(frame(line(sent := sent + 1)))
            await room.quiet()
        assert sent > limits.REPLIES_WAITING
        await until(lambda: not is_open(transports[0]), 0.001)


async def test_a_slow_reader_gets_the_latest_state_and_then_its_replies():
    outbox = Outbox()
    for number in range(1000):
        outbox.show("room", str(number))
        outbox.tell(number)
    outbox.send({"type": "reply"})
    messages, is_last = await outbox.take()
    state = {"type": "state", "room": 999, "news": list(range(970, 1000))}
    assert (list(map(json.loads, messages)), is_last) == ([state, {"type": "reply"}], False)
