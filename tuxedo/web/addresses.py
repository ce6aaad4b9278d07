"""Where a room listens, and the address that guests use."""

import re
from collections.abc import Iterable, Sequence
from ipaddress import IPv4Address, IPv4Network, ip_address
from typing import NamedTuple
from urllib.parse import SplitResult, urlsplit

import ifaddr

from tuxedo.kit import Refusal, quoted

USUAL_PORT = 1987
_PORTS_TRIED = 10
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
"""The likeliest to be a home's or a school's comes first."""
_NOT_TO_PHONES = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "tun", "utun", "tap", "wg", "zt"),
    *("virtualbox", "vmware", "hyper-v", "wireguard", "openvpn"),
)
"""How the names of the adapters of virtual machines and tunnels begin."""


class Interface(NamedTuple):
    name: str
    address: IPv4Address


class Listen(NamedTuple):
    address: str
    ports: Sequence[int]
    """To try in order. 0 is any that is free."""


def interfaces() -> list[Interface]:
    """This machine's, found without sending a packet."""
    adapters = ifaddr.get_adapters()
    return [Interface(it.nice_name, IPv4Address(ip.ip)) for it in adapters for ip in it.ips if ip.is_IPv4]


def private_address(found: Iterable[Interface]) -> str:
    """The address that phones on the same network are likeliest to reach. It is never a public one."""
    ranked = [
        (it.name.lower().startswith(_NOT_TO_PHONES), rank, it.address)
        for it in found
        for rank, network in enumerate(_PRIVATE)
        if it.address in network
    ]
    if not ranked or min(ranked)[0]:
        raise Refusal(
            "This computer is not on a home or school network, so phones could not reach it. Connect it to "
            "the guests' Wi-Fi or to a phone's hotspot. To try a room on this computer alone, "
            f"add --listen 127.0.0.1:{USUAL_PORT}."
        )
    return str(min(ranked)[2])


def where_to_listen(asked: str | None, last_port: int = 0) -> Listen:
    """From `--listen`. A room that opens again takes its last port, so that its links still work."""
    address, port = ("", None) if asked is None else _parts(asked)
    usual = range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED)
    ports = [port] if port else [*[last_port] * bool(last_port), *(usual if port is None else [0])]
    return Listen(address or private_address(interfaces()), ports)


def guests_url(asked: str) -> str:
    """From `--url`, ending in a slash."""
    parts = _split(asked)
    if not parts or parts.scheme not in ("http", "https") or parts.query or parts.fragment:
        raise Refusal(f"--url takes an address such as https://cards.example.org, not {quoted(asked)}.")
    return parts._replace(netloc=parts.netloc.lower(), path=parts.path.rstrip("/") + "/").geturl()


def own_urls(address: str, port: int) -> list[str]:
    """The ways to reach a room that listens there, with the one for guests first."""
    hosts = [address]
    if ip_address(address).is_unspecified:
        found = interfaces()
        hosts = sorted((str(it.address) for it in found), key=lambda host: ip_address(host).is_loopback)
        hosts.sort(key=lambda host: host != _private_if_any(found))
    if any(ip_address(host).is_loopback for host in hosts):
        hosts.append("localhost")
    return [f"http://{f'[{host}]' if ':' in host else host}:{port}/" for host in hosts]


def host_of(url: str) -> str:
    """As a browser's `Host` header has it: in lower case, and without the scheme's usual port."""
    parts = urlsplit(url)
    return parts.netloc.lower().removesuffix(":443" if parts.scheme == "https" else ":80")


def origin_of(url: str) -> str:
    return f"{urlsplit(url).scheme}://{host_of(url)}"


def _private_if_any(found: Sequence[Interface]) -> str:
    try:
        return private_address(found)
    except Refusal:
        return ""


def _parts(asked: str) -> tuple[str, int | None]:
    """Either may be left out: `:2000`, or `192.168.1.20`."""
    try:
        parts = urlsplit(f"//{asked}")
        address = "127.0.0.1" if parts.hostname == "localhost" else parts.hostname
        if parts.netloc != asked or "@" in asked or asked.endswith(":") or not asked:
            raise ValueError(asked)
        if address and ip_address(address) == ip_address("::"):
            raise Refusal("To listen on all of this computer's addresses, give --listen 0.0.0.0.")
        return str(ip_address(address)) if address else "", parts.port
    except ValueError:
        example = f"192.168.1.20:{USUAL_PORT}"
        raise Refusal(
            f"--listen takes an address and a port, such as {example}, not {quoted(asked)}."
        ) from None


def _split(url: str) -> SplitResult | None:
    try:
        parts = urlsplit(url)
        _ = parts.port  # It is checked only when it is read.
    except ValueError:
        return None
    # The name goes into the page's security policy, where other characters have meanings of their own.
    is_plain = parts.hostname and re.fullmatch(r"[\w.:\[\]-]+", parts.netloc, re.ASCII)
    return parts if is_plain and url.isascii() and url.isprintable() and " " not in url else None
