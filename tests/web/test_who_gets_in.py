import base64
import json
import logging
import secrets
import subprocess
import sys

import aiohttp
import pytest

from on_the_wire import PLAYER_WINS, served
from support import play, saved
from terminal import files
from tuxedo.rooms import door

PROXY = "https://cards.example.org/"


def test_nothing_that_could_listen_is_loaded_until_a_room_opens():
    code = (
        "import sys; from tuxedo.cli import main; main(['text', 'faro']);"
        "print(sorted({'aiohttp', 'ifaddr', 'segno', 'tuxedo.web'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", code], input="", capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1] == "[]"


async def test_every_secret_has_128_bits_and_none_comes_from_the_seed():
    found = []
    for _ in range(2):
        async with served(seed=1) as room:
            ann, now = await room.guest("Ann"), room.room.door
            found += [now.link, now.host, now.screen, ann.secret]
    assert len(set(found)) == 8
    assert {len(base64.urlsafe_b64decode(secret + "==")) for secret in found} == {16}


async def test_a_secret_is_compared_with_every_other_in_constant_time(monkeypatch):
    async with served() as room:
        ann, bob = await room.guests("Ann", "Bob")
        compared, compare, now = [], secrets.compare_digest, room.room.door
        monkeypatch.setattr(door.secrets, "compare_digest", lambda a, b: compared.append(b) or compare(a, b))
        await room.knock(now.host)
        assert compared == [it.encode() for it in (now.host, now.screen, ann.secret, bob.secret)]
        await room.knock("x" * 22)
        assert compared[-2:] == [now.link.encode(), now.code.encode()]


async def test_each_link_gives_its_own_role_and_no_more_links_than_that_needs():
    async with served() as room:
        entered = await room.guest("Ann"), await room.screen(), await room.host()
        assert [(it.welcome["role"], it.welcome["name"], sorted(it.welcome["links"])) for it in entered] == [
            ("guest", "Ann", ["seat_link"]),
            ("screen", "", ["code", "link"]),
            ("host", "", ["code", "link", "screen_link"]),
        ]
        assert entered[0].welcome["links"]["seat_link"] == f"{room.url}#{room.room.door.seats['Ann']}"


async def test_a_wrong_secret_learns_nothing():
    async with served() as room:
        await room.guest("Ann")
        link = room.room.door.link
        for secret in ("", link[:-1], link + "x", link.swapcase(), "é" * 22, "x" * 5000):
            client = await room.knock(secret, "Ann")
            assert await client.sent_away() == "secret"
            assert len(client.heard) == 1 and "Ann" not in client.heard[0]


async def test_no_secret_is_logged_or_printed(caplog, capsys):
    caplog.set_level(logging.DEBUG)
    async with served() as room:
        secret = room.room.door.host
        await (await room.host()).does("links")
        await room.knock(secret + "x")
        for request in (f"GET /%23{secret} HTTP/1.1\r\nHost: x", f"GET /{secret} HTTP/9", f"{secret}\x00"):
            reader, writer = await room.stream()
            writer.write(f"{request}\r\n\r\n".encode())
            assert (await reader.readline()).split()[1].startswith(b"4")
    assert secret not in caplog.text + "".join(capsys.readouterr())


async def test_the_short_code_seats_a_guest_however_it_is_typed():
    async with served() as room:
        code = room.room.door.code
        assert (await room.enter(f"{code[:3]}-{code[3:]} ".lower(), "Ann")).welcome["role"] == "guest"


async def test_after_20_wrong_codes_one_may_be_tried_every_ten_seconds_and_links_still_work():
    async with served() as room:

        async def tried(code):
            return (client := await room.knock(code, "Bob")).welcome or await client.sent_away()

        assert [await tried("ZZZZZZ") for _ in range(21)] == ["secret"] * 20 + ["wait"]
        assert await tried(room.room.door.code) == "wait"  # Or the answer would still tell right from wrong.
        await room.come_back(await room.guest("Ann"))
        await room.wait(9)
        assert await tried("ZZZZZZ") == "wait"
        await room.wait(1.1)
        assert [await tried("ZZZZZZ") for _ in range(2)] == ["secret", "wait"]
        await room.wait(10)
        assert (await tried(room.room.door.code))["name"] == "Bob"


async def test_a_guest_moves_only_their_own_money():
    async with served() as room:
        ann, bob = await room.guests("Ann", "Bob")
        await bob.does("bet banker 50")
        for line in (
            "remove banker",
            "remove all",
            "Bob bets 5 on player",
            "bet player 5 Bob",
            "undo",
            "pass",
        ):
            await ann(line)
        for field in ("actor", "name", "purse", "role"):
            assert not (await ann("bet player 5", **{field: "Bob"}))["ok"]
        assert (room.table.host.money_of("Bob"), room.table.host.table.staked("Bob")) == (950_00, 50_00)


@pytest.mark.parametrize("who", ["guest", "screen"])
async def test_only_the_host_has_the_hosts_commands(who):
    async with served() as room:
        ann, _ = await room.guests("Ann", "Bob")
        client = ann if who == "guest" else await room.screen()
        before = room.room.checkpoint()
        lines = (
            "start, kick Bob, lock, unlock, close, topup Ann 5, table keno, clock 1, rounds 2, regulars on"
        )
        for line in [*lines.split(", "), "results", "KICK bob", "look then lock", "buy 5", "save", "ledger"]:
            assert not (await client(line))["ok"], line
        assert not room.room.has_changed_since(before)


async def test_a_room_never_touches_the_pot_or_its_files(save):
    session = saved(save, "faro")
    play(session, "bet K 10", "deal")  # It stays open, with the pot's lock held.
    before = files(save.parent)
    async with served(save=save, deal=PLAYER_WINS) as room:
        ann, host = await room.guest("Ann"), await room.host()
        await ann.does("bet player 100", "ready", "spoken on")
        await host.does("topup Ann 500", "table faro", "close")
    after = files(save.parent)
    session.close()
    assert after.pop(f"{save.name}.room") and after == before


async def test_a_guest_writes_no_file_even_where_the_host_can(save):
    async with served("tabletop") as room:
        ann = await room.guest("Ann")
        for offer in room.table.host.table.options.offers:
            await ann(offer.verb)
    assert files(save.parent) == {}


async def test_only_the_pages_own_files_are_served(save):
    async with served(save=save) as room:
        paths = [
            "../server.py",
            "..%2fserver.py",
            "%2e%2e/server.py",
            "..\\server.py",
            f"/{save.as_posix()}.room",
        ]
        for path in (*paths, f"{save.name}.room", "page/index.html", "__init__.py"):
            reader, writer = await room.stream()
            writer.write(f"GET /{path} HTTP/1.1\r\nHost: 127.0.0.1:{room.room.port}\r\n\r\n".encode())
            assert (await reader.readline()).split()[1] in (b"400", b"404"), path
        async with room.session.post(room.url) as response:
            assert response.status == 405


@pytest.mark.parametrize(
    ("headers", "is_let_in"),
    [
        ({}, True),
        ({"Origin": "http://127.0.0.1:PORT"}, True),
        ({"Host": "LOCALHOST:PORT", "Origin": "http://localhost:PORT"}, True),
        ({"Host": "cards.example.org", "Origin": "https://cards.example.org"}, True),
        ({"Origin": "https://cards.example.org"}, True),
        ({"Host": "other.example:PORT"}, False),
        ({"Host": "other.example:PORT", "Origin": "http://other.example:PORT"}, False),
        ({"Host": "other.example", "X-Forwarded-Host": "cards.example.org"}, False),
        ({"Host": "127.0.0.1"}, False),
        ({"Origin": "http://127.0.0.1"}, False),
        ({"Origin": "http://cards.example.org"}, False),
        ({"Origin": "https://cards.example.org.other.example"}, False),
        ({"Origin": "null"}, False),
        ({"Origin": ""}, False),
    ],
)
async def test_host_and_origin_must_be_the_rooms_own(headers, is_let_in):
    async with served(url=PROXY) as room:
        headers = {name: value.replace("PORT", str(room.room.port)) for name, value in headers.items()}
        async with room.session.get(room.url, headers=headers) as response:
            assert response.status == (200 if is_let_in else 403)
        try:
            await (await room.session.ws_connect(f"{room.url}socket", headers=headers)).close()
        except aiohttp.WSServerHandshakeError as refused:
            assert (refused.status, is_let_in) == (403, False)
        else:
            assert is_let_in


async def test_behind_a_proxy_the_links_have_its_address():
    async with served(url=PROXY) as room:
        assert (await room.guest("Ann")).welcome["links"]["seat_link"].startswith(f"{PROXY}#")


async def test_the_page_may_load_nothing_from_elsewhere_and_run_nothing_inline():
    async with served() as room, room.session.get(room.url) as response:
        rules = dict(rule.split(" ", 1) for rule in response.headers["Content-Security-Policy"].split("; "))
        own = {"'self'", "'none'", f"ws://127.0.0.1:{room.room.port}", f"ws://localhost:{room.room.port}"}
        assert set(" ".join(rules.values()).split()) <= own
        assert {rules[it] for it in ("default-src", "base-uri", "form-action", "frame-ancestors")} == {
            "'none'"
        }
        assert response.headers["X-Content-Type-Options"] == "nosniff"
        assert response.headers["Referrer-Policy"] == "no-referrer"


async def test_names_stay_text():
    names = ["<b>x</b>", '","type":"bye', "{} {0} %s", "\\u0041\\", "李"]
    async with served(deal=PLAYER_WINS) as room:
        ann, text = await room.guest("Ann"), await room.guest("Bob", text=True)
        for guest in await room.guests(*names):
            await guest.does("bet player 5")
        await (await room.host()).does("deal")
        await room.quiet()
        assert list(ann.players) == ["Ann", "Bob", *names]
        told = "\n".join((await text("players"))["text"])
        assert all(name in told for name in names)
        assert {json.loads(it)["type"] for it in ann.heard} == {"welcome", "state"}


@pytest.mark.parametrize("name", ["ANN", "\N{CYRILLIC CAPITAL LETTER A}nn", "", "A\x1b[2J", "x" * 5000])
async def test_a_name_that_looks_like_another_or_cannot_be_shown_is_turned_away(name):
    async with served() as room:
        await room.guest("Ann")
        client = await room.knock(room.room.door.link, name)
        assert await client.sent_away() == "name"
        assert "name" in client.bye["error"] and client.bye["error"].isprintable()
        assert list(room.room.door.seats) == ["Ann"]


async def test_a_name_alone_takes_nobodys_seat_but_the_device_that_first_gave_it_does():
    async with served() as room:
        ann = await room.guest("Ann")
        await room.drop(ann)
        assert await (await room.knock(room.room.door.link, "Ann")).sent_away() == "name"
        assert (await room.enter(**ann.hello)).secret == ann.secret


async def test_a_seat_link_works_from_any_device_with_no_name():
    async with served() as room:
        ann = await room.guest("Ann")
        await ann.does("bet player 10")
        tablet = await room.enter(ann.secret, "Somebody else")
        await room.guest("Bob")
        await tablet.does("bet player 5", "ready")
        await room.quiet()
        assert list(ann.players) == ["Ann", "Bob"]
        assert ann.state["you"] == tablet.state["you"] and ann.state["you"]["cents"] == 985_00


async def test_a_guest_who_is_put_out_stays_out_even_if_another_takes_the_name():
    async with served() as room:
        (ann, bob), host = await room.guests("Ann", "Bob"), await room.host()
        await ann.does("bet player 10")
        await host.does("kick ann")
        assert await ann.sent_away() == "kicked"
        await room.quiet()
        assert (list(bob.players), bob.state["room"]["stakes"]) == (["Bob"], [])
        assert (await room.guest("Ann")).secret != ann.secret
        assert await (await room.knock(ann.secret)).sent_away() == "secret"


async def test_a_locked_room_takes_nobody_new_and_lets_its_guests_come_back():
    async with served() as room:
        ann, host = await room.guest("Ann"), await room.host()
        await host.does("lock")
        for secret in room.room.door.link, room.room.door.code:
            assert await (await room.knock(secret, "Bob")).sent_away() == "room"
        assert (await room.come_back(ann)).state["room"]["locked"]
        await host.does("unlock")
        assert list((await room.guest("Bob")).players) == ["Ann", "Bob"]


async def test_closing_answers_the_host_and_then_sends_everybody_away(save):
    async with served(save=save) as room:
        ann, host = await room.guest("Ann"), await room.host()
        await host.post({"type": "line", "n": 1, "stamp": 0, "line": "close"})
        await room.live.over.wait()
    assert (await host.answer())["text"][-1] == "The room is closed."
    assert [await ann.sent_away(), await host.sent_away()] == ["closed", "closed"]
    async with served(save=save) as room:
        assert await (await room.knock(ann.secret)).sent_away() == "secret"


async def test_a_closed_room_takes_no_more_moves_or_guests():
    async with served() as room:
        ann, host = await room.guest("Ann"), await room.host()
        await host.does("close")
        assert not (await ann("bet player 5"))["ok"]
        assert await (await room.knock(ann.secret)).sent_away() == "room"
