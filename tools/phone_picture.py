"""Takes the pictures of phones in a room: `python -m tools.phone_picture`."""

import base64
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from playwright.sync_api import Browser

from tools.phones import HostedRoom, Phone, chromium

_PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
_NAMES = ("North", "East", "West")
_FRAME = """<style>
body { display: flex; gap: 28px; margin: 0; padding: 28px; background: radial-gradient(#2a2416, #0c0e11); }
img { width: 360px; padding: 18px 7px; border: 2px solid #41464e; border-radius: 30px; background: #0c0e11; }
</style>"""
_Round = Sequence[Sequence[str]]
"""What each guest taps before Ready."""
_SCENES: Sequence[tuple[Sequence[str], _Round, _Round]] = (
    (
        ("saloon", "--deal", "4H 5D QS"),
        (("Queen", "Copper", "Nine", "Copper"), ("Three",), ("Jack", "Six")),
        (("$100", "King"), ("High",), ()),
    ),
    (
        ("punto-banco", "--deal", "KS QH 6D 8C"),
        (("$100", "Banker"), ("Player",), ("Tie",)),
        ((), ("Player",), ("$5", "Tie")),
    ),
    (
        ("keno", "--deal", "7 12 33 41 58 3 19 50 5 21 70 53 63 15 55 6 11 48 80 26"),
        (("7", "12", "28", "33", "41", "58", "62", "77"), ("Quick pick",), ("Quick pick",)),
        ((), (), ()),
    ),
    (
        ("rouge-et-noir", "--rounds", "1", "--deal", "KS QD 9C 2H JH 8S 7D KC"),
        (("$500", "Noir"), ("$100", "Noir"), ("Rouge",)),
        ((), (), ()),
    ),
)


def _screens(browser: Browser) -> Iterator[bytes]:
    for arguments, first_round, next_bets in _SCENES:
        with (
            tempfile.TemporaryDirectory() as folder,
            HostedRoom(Path(folder), *arguments, "--seed", "1") as room,
        ):
            guests = [Phone.new(browser, device_scale_factor=2).join(room.link, name) for name in _NAMES]
            if "--rounds" in arguments:
                room.type(room.host_link, "", ["start"])
            for guest, taps in zip(guests, first_round, strict=True):
                guest.tap(*taps, "Ready")
            for guest, taps in zip(guests, next_bets, strict=True):
                guest.page.locator(".croupier.result").wait_for()
                guest.tap(*taps)
            guests[0].page.wait_for_timeout(1000)
            yield guests[0].page.screenshot()
            for guest in guests:
                guest.page.context.close()


def _tabletop(browser: Browser) -> Iterator[bytes]:
    arguments = "tabletop", "--seed", "3", "--deal", "AS 6S 2D 5H 9C", "--rule", "dealer_die=d4"
    with tempfile.TemporaryDirectory() as folder, HostedRoom(Path(folder), *arguments) as room:
        master = Phone.new(browser, device_scale_factor=2).open(room.host_link)
        gambler = Phone.new(browser, device_scale_factor=2).join(room.link, "The Gambler")
        opening = ["skill d12 Gambler", "seat d4 The Drifter", "pause off", "begin", "prepare needle", "deal"]
        room.type(room.host_link, "", [*opening, "Drifter bets 1 on queen"])
        gambler.tap("Five", "Five", "Ready", "In secret", "Cheat")
        gambler.page.wait_for_timeout(1000)
        yield master.page.screenshot()
        yield gambler.page.screenshot()
        master.tap("Deal")
        gambler.settled("Off the layout").wait_for()
        gambler.tap("Five")
        yield gambler.page.screenshot()


def main() -> None:
    with chromium() as browser:
        for name, screens in (("room-phones", _screens), ("game-master", _tabletop)):
            encoded = [base64.b64encode(it).decode() for it in screens(browser)]
            images = [f'<img src="data:image/png;base64,{it}">' for it in encoded]
            page = browser.new_page(viewport={"width": 28 + 406 * len(images), "height": 736})
            page.set_content("<!DOCTYPE html>" + _FRAME + "".join(images))
            page.screenshot(path=_PICTURES / f"{name}.png")


if __name__ == "__main__":
    main()
