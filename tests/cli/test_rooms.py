"""`tuxedo host`, `tuxedo join` and `tuxedo results`, on loopback."""

import csv
import io
import json
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from on_the_wire import LOOPBACK, PLAYER_WINS
from support import CATALOG, TUXEDO
from terminal import files, script, tuxedo
from tuxedo.engine.catalog import Catalog
from tuxedo.rooms.plan import Plan, tables_for_a_room
from tuxedo.rooms.room import Room
from tuxedo.storage.paths import Paths
from tuxedo.web import limits
from tuxedo.web.addresses import where_to_listen
from tuxedo.web.hosting import Hosting

TABLES = [listing.table.id for listing in tables_for_a_room(CATALOG) if not listing.game.led]
SECRET = "Zq3v9-Xk_2mPa7LwR5tYb8"


@pytest.fixture
def hosted(save):
    with ExitStack() as stack:

        def opened(table="punto-banco", deal="", catalog=CATALOG):
            room = Room.open(catalog, Plan(table=table, seed=1, deal=tuple(deal.split())), Paths(save))
            return stack.enter_context(Hosting(room, where_to_listen(LOOPBACK))).invitation

        yield opened


@pytest.fixture
def deaf_port():
    """One that is ours, so that nothing else can be there, and that takes no connection."""
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        yield own.getsockname()[1]


def join(link, *lines, name="Ann"):
    return tuxedo("join", link, "--name", name, "--json", typed=lines)


def host(*words):
    return tuxedo("host", "--no-window", "--listen", LOOPBACK, *words)


def is_one_line(done, status):
    return (done.status, done.out, len(done.err.splitlines())) == (status, "", 1)


@pytest.mark.parametrize("table", [*TABLES, "war"])
def test_join_prints_one_object_on_opening_and_one_for_each_line(table, hosted, install):
    usual = script("nonsense").last.keys() - {"error"}
    install(Path(__file__).parents[2] / "docs" / "example", {"war": "tuxedo_war:War"})
    invitation = hosted(table, catalog=Catalog())
    bets = [
        "bet player 5",
        "bet left 5",
        "bet win 5",
        "bet red 5",
        "bet K 5",
        "bet ante 5",
        "pick quick",
        "banco",
    ]
    lines = [*bets, "ready", "bet between 5", "ready", "stand", "", "players", "\ufffd", "x" * 3000, "help"]
    done = join(invitation.link, *lines)
    assert (done.status, done.err, len(done.replies)) == (0, "", len(lines) + 1)
    opening, *replies = done.replies
    assert (opening["table"], opening["pot_cents"] + opening["staked_cents"]) == (table, 1000_00)
    assert opening.pop("seat_link").startswith(f"{invitation.url}#")
    for reply in opening, *replies:
        assert reply.keys() == usual | {"players", "room"} | (set() if reply["ok"] else {"error"})
        assert reply["players"][0].keys() == {"name", "cents", "ready", "connected", "seated", "place"}
        assert reply["room"].keys() == {"phase", "round", "rounds", "turn"}
    assert done.last["room"]["round"] >= 1


def test_what_others_did_comes_with_the_next_reply_and_the_money_is_the_guests_own(hosted):
    invitation = hosted(deal=PLAYER_WINS)
    join(invitation.link, "bet banker 40", name="Bob")

    class Typing(io.StringIO):
        def readline(self, size):
            if (line := super().readline(size)) == "pot\n":
                assert join(invitation.host_link, "deal").last["ok"]
            return line

    _, bet, after = tuxedo(
        "join", invitation.link, "--name", "Ann", "--json", typed=Typing("bet player 10\npot\n")
    ).replies
    assert (bet["pot_cents"], bet["staked_cents"]) == (990_00, 10_00)
    assert [(it["purse"], it["cents"]) for it in bet["stakes"]] == [("Bob", 40_00), ("Ann", 10_00)]
    assert "you win $10" in " ".join(after["text"][:-1]) and after["pot_cents"] == 1010_00


def test_a_seat_link_needs_no_name_and_a_person_reads_plain_lines(hosted):
    seat_link = join(hosted().link, "bet player 10").replies[0]["seat_link"]
    done = tuxedo("join", seat_link, typed=["bet nowhere 1", "quit", "never read"])
    assert (done.status, done.err) == (0, "")
    assert "You have $990" in done.out and done.out.endswith("Good night.\n")


def test_a_guest_who_is_put_out_gets_an_object_for_the_line_and_exit_1(hosted):
    invitation = hosted()

    class Typing(io.StringIO):
        def readline(self, size):
            join(invitation.host_link, "kick Ann")
            return super().readline(size)

    done = tuxedo("join", invitation.link, "--name", "Ann", "--json", typed=Typing("look\nlook\n"))
    assert (done.status, [reply["ok"] for reply in done.replies]) == (1, [True, False])
    assert "put you out" in done.err


@pytest.mark.parametrize(
    "link",
    [
        *("", SECRET, f"#{SECRET}", "http://127.0.0.1:PORT/", f"http://127.0.0.1:PORT/{SECRET}"),
        *(
            f"127.0.0.1:PORT/#{SECRET}",
            f"ftp://127.0.0.1:PORT/#{SECRET}",
            f"http://127.0.0.1:99999/#{SECRET}",
        ),
        *(f"http://[::1/#{SECRET}", f"http:///#{SECRET}", f"http://a:{SECRET}@127.0.0.1:PORT/#x"),
    ],
)
def test_a_wrong_link_is_explained_and_not_repeated(link, deaf_port):
    done = join(link.replace("PORT", str(deaf_port)))
    assert is_one_line(done, 2) and "A room's link looks like" in done.err and SECRET not in done.err


@pytest.mark.parametrize(
    "words",
    [
        ["LINK"],
        ["join", "Ann", "LINK"],
        ["text", "LINK"],
        ["host", "--no-window", "--listen", "LINK"],
        ["host", "--no-window", "--listen", LOOPBACK, "LINK"],
        ["host", "--no-window", "--listen", LOOPBACK, "--url", "LINK"],
    ],
)
def test_a_link_in_the_wrong_place_is_not_repeated(words, deaf_port):
    done = tuxedo(*(word.replace("LINK", f"http://127.0.0.1:{deaf_port}/#{SECRET}") for word in words))
    assert is_one_line(done, 2) and SECRET[:4].lower() not in done.err.lower()


def test_a_room_that_cannot_be_reached_exits_1(deaf_port):
    done = join(f"http://127.0.0.1:{deaf_port}/#{SECRET}")
    assert is_one_line(done, 1) and "same network" in done.err and SECRET not in done.err


def test_each_way_of_being_turned_away_has_its_own_words(hosted, monkeypatch):
    invitation = hosted()
    link, secret = invitation.link, invitation.link.partition("#")[2]
    join(link)
    tried = [
        (join(link, name=""), 2, "name"),
        (join(link, name="ann"), 2, "looks too much like 'Ann'"),
        (join(link, name="A\udcffn"), 2, "not text"),
        (join(f"{link}x"), 2, "does not open this room"),
        (join(link.replace("/#", "/elsewhere/#")), 1, "not as a room"),
        (join(link.replace("http:", "https:")), 1, "127.0.0.1"),
        (join(invitation.host_link, "lock") and join(link, name="Bob"), 1, "locked"),
    ]
    monkeypatch.setattr(limits, "CONNECTIONS", 0)
    for done, status, words in [*tried, (join(link), 1, "cannot take another connection")]:
        assert is_one_line(done, status) and words in done.err and secret not in done.err


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["--listen", ""], "--listen takes"),
        (["--listen", "127.0.0.1:x"], "--listen takes"),
        (["--url", ""], "--url takes"),
        (["--url", "example.org"], "--url takes"),
        *(
            (["--purse", purse], "purse is $1 to $1,000,000")
            for purse in ("", "0", "1.50", "1000001", "lots")
        ),
        (["--rounds", "0"], "--rounds"),
        (["roulette"], "roulette"),
        ([""], "table"),
        (["brace"], "seats only one person"),
        (["tabletop", "--rounds", "3"], "cannot be a tournament"),
        (["faro", "--rule", "colour=red"], "colour"),
        (["faro", "--deal", "ZZ"], "ZZ"),
        (["--evening", "no such evening"], "no such evening"),
    ],
)
def test_a_wrong_call_to_host_is_explained_and_touches_no_file(words, told, save, monkeypatch):
    monkeypatch.setattr(Hosting, "__enter__", lambda _: pytest.fail("The room opened."))
    done = host(*words)
    assert is_one_line(done, 2) and told in done.err
    assert list(save.parent.iterdir()) == []


def test_a_port_in_use_leaves_the_last_room_as_it_was(save):
    last = Room.open(CATALOG, Plan(table="faro"), Paths(save))
    last.admit("Ann", "a device"), last.save(), last.release()
    before = files(save.parent)
    with socket.create_server(("127.0.0.1", 0)) as other:
        done = tuxedo("host", "keno", "--no-window", "--listen", f"127.0.0.1:{other.getsockname()[1]}")
    assert is_one_line(done, 2) and "is in use" in done.err
    assert files(save.parent) == before


def test_the_terminal_has_the_links_and_advice_for_a_phone_that_cannot_connect(monkeypatch):
    monkeypatch.setattr(Hosting, "wait", lambda _: None)
    done = host("faro")
    assert done.status == 0 and done.out.count("http://127.0.0.1:") == 4
    assert all(words in done.out for words in ("firewall", "guest Wi-Fi", "the same command opens it again"))


@pytest.mark.slow
def test_a_whole_evening_with_a_real_host(save):
    words = ["host", "punto-banco", "--purse", "200", "--no-window", "--json", "--listen", LOOPBACK]
    with subprocess.Popen([*TUXEDO, *words], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            opened = json.loads(process.stdout.readline())
            assert opened.keys() == {"link", "host_link", "screen_link", "url", "code"}
            played = join(f"{opened['url']}#{opened['code']}", "bet player 10", "ready", name="=Ann").last
            assert "Another Tuxedo has a room open" in host("faro").err
            assert "=Ann" in tuxedo("results").out
            assert join(opened["host_link"], "close").last["text"][-1] == "The room is closed."
            assert (process.communicate(timeout=60), process.returncode) == ((b"", b""), 0)
        finally:
            process.kill()
    [row] = csv.DictReader(io.StringIO(tuxedo("results", "--csv").out))
    purse, net = (f"{played[key] / 100:.2f}" for key in ("pot_cents", "net_cents"))
    assert row == {"name": "'=Ann", "place": "1", "purse": purse, "net": net, "rounds": "1"}
    assert list(files(save.parent)) == [f"{save.name}.room"]


def test_results_says_why_there_are_none(save):
    assert is_one_line(done := tuxedo("results"), 2) and "No room has been opened" in done.err
    room = Room.open(CATALOG, Plan(table="faro"), Paths(save))
    room.save(), room.release()
    assert "Nobody has played yet" in tuxedo("results").out
    assert tuxedo("results", "--csv").out.split() == ["name,place,purse,net,rounds"]
    assert is_one_line(done := tuxedo("results", "--earlier", "1"), 2) and "earlier" in done.err
    assert is_one_line(done := tuxedo("results", "--choices"), 2) and "Only a class" in done.err
    Paths(save).beside("room").write_text("{")
    assert is_one_line(done := tuxedo("results"), 1) and "damaged" in done.err


def test_results_never_writes_over_a_file(save):
    room = Room.open(CATALOG, Plan(table="faro"), Paths(save))
    room.admit("[bold]Zoë", "a device"), room.save(), room.release()
    assert "[bold]Zoë" in tuxedo("results").out
    before = files(save.parent)
    assert tuxedo("results", "--csv", f"{save}.room").status and files(save.parent) == before
    assert tuxedo("results", "--csv", sheet := save.parent / "night.csv").status == 0
    assert "[bold]Zoë,1,1000.00" in sheet.read_text(encoding="utf-8-sig")
