"""Where a room would listen. The interfaces here are made up, and nothing is bound to them."""

import asyncio
import errno
import socket
from ipaddress import IPv4Address

import pytest

from on_the_wire import served
from support import CATALOG
from tuxedo.kit import Refusal
from tuxedo.rooms.plan import Plan
from tuxedo.rooms.room import Room
from tuxedo.storage.paths import Paths
from tuxedo.web import addresses
from tuxedo.web.addresses import Interface, Listen, guests_url, own_urls, where_to_listen
from tuxedo.web.server import serving


@pytest.fixture
def machine(monkeypatch):
    def has(**found):
        made_up = [Interface(name, IPv4Address(it)) for name, it in ({"lo": "127.0.0.1"} | found).items()]
        monkeypatch.setattr(addresses, "interfaces", lambda: made_up)

    return has


async def opens(listen):
    async with serving(Room(CATALOG, Plan(), Paths.chosen()), listen) as live:
        return live.room.port


@pytest.mark.parametrize(
    ("found", "chosen"),
    [
        ({"wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"eth0": "203.0.113.5", "wlan0": "10.1.2.3"}, "10.1.2.3"),
        ({"eth0": "10.1.2.3", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"docker0": "172.17.0.1", "virbr0": "192.168.122.1", "en0": "172.20.10.2"}, "172.20.10.2"),
        ({"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1", "Wi-Fi 6": "10.0.0.7"}, "10.0.0.7"),
    ],
)
def test_by_default_it_is_the_address_on_the_private_network(machine, found, chosen):
    machine(**found)
    assert where_to_listen(None) == (chosen, list(range(1987, 1997)))
    assert where_to_listen(":2000") == (chosen, [2000])


@pytest.mark.parametrize(
    "found",
    [{}, {"eth0": "203.0.113.5"}, {"eth0": "172.32.0.1"}, {"eth0": "169.254.3.4"}, {"tun0": "10.8.0.2"}],
)
def test_with_no_private_network_there_is_advice_and_never_a_public_address(machine, found):
    machine(**found)
    with pytest.raises(Refusal, match=r"not on a home or school network.*hotspot"):
        where_to_listen(None)


@pytest.mark.parametrize(
    ("asked", "last", "listen"),
    [
        ("203.0.113.5:80", 0, ("203.0.113.5", [80])),
        ("localhost:2000", 1999, ("127.0.0.1", [2000])),
        ("[::1]:2000", 0, ("::1", [2000])),
        ("127.0.0.1:0", 0, ("127.0.0.1", [0])),
        ("127.0.0.1:0", 4321, ("127.0.0.1", [4321, 0])),
        ("127.0.0.1", 1990, ("127.0.0.1", [1990, *range(1987, 1997)])),
    ],
)
def test_listen_is_obeyed_and_the_last_port_is_tried_first(machine, asked, last, listen):
    machine()
    assert where_to_listen(asked, last) == listen


@pytest.mark.parametrize(
    "asked",
    [
        *(
            "",
            " ",
            ":",
            "1987",
            "127.0.0.1:",
            "127.0.0.1:65536",
            "127.0.0.1:-1",
            "127.0.0.1:x",
            "::1",
            "[::]:1",
        ),
        *(
            "127.0.0.1:80/",
            "http://127.0.0.1:80",
            "@127.0.0.1:80",
            "example.org:80",
            "127.0.0.256:80",
            "[::1",
        ),
    ],
)
def test_a_wrong_listen_never_falls_back_on_the_default(machine, asked):
    machine(wlan0="192.168.1.20")
    with pytest.raises(Refusal, match="--listen"):
        where_to_listen(asked)


def test_on_every_address_the_guests_link_has_the_private_one(machine):
    machine(eth0="203.0.113.5", wlan0="192.168.1.20")
    hosts = ["192.168.1.20", "203.0.113.5", "127.0.0.1", "localhost"]
    assert own_urls("0.0.0.0", 1987) == [f"http://{host}:1987/" for host in hosts]


@pytest.mark.parametrize(
    ("asked", "url"),
    [
        ("https://Cards.Example.org", "https://cards.example.org/"),
        ("http://example.org:8080/Cards//", "http://example.org:8080/Cards/"),
    ],
)
def test_a_url_ends_in_one_slash(asked, url):
    assert guests_url(asked) == url


@pytest.mark.parametrize(
    "asked",
    [
        *(
            "",
            "example.org",
            "ftp://example.org",
            "https://",
            "https://example.org:x",
            "https://me@example.org",
        ),
        *("https://example.org/?a", "https://example.org/#a", "https://a b.org", "https://a;script-src*.org"),
    ],
)
def test_a_wrong_url_is_refused(asked):
    with pytest.raises(Refusal, match="--url takes an address such as"):
        guests_url(asked)


async def test_a_port_in_use_is_passed_over_or_else_explained():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert await opens(Listen("127.0.0.1", [port, 0])) != port
        with pytest.raises(Refusal, match=rf"Port {port} is in use.*--listen 127.0.0.1:\d+"):
            await opens(Listen("127.0.0.1", [port]))


async def test_a_room_that_opens_again_on_another_port_says_that_its_links_have_changed(save):
    async with served(save=save) as first:
        pass
    with socket.create_server(("127.0.0.1", first.room.port)):
        async with served(save=save) as second:
            assert "guests need the new links" in second.room.notices[-1]


@pytest.mark.parametrize(
    ("code", "advice"), [(errno.EACCES, "above 1024"), (errno.EADDRNOTAVAIL, "not one of this computer's")]
)
async def test_any_other_failure_to_listen_gets_advice(code, advice, monkeypatch):
    async def refuse(*arguments, **options):
        raise OSError(code, "no")

    monkeypatch.setattr(asyncio.get_running_loop(), "create_server", refuse)
    with pytest.raises(Refusal, match=advice):
        await opens(Listen("127.0.0.1", [0]))
