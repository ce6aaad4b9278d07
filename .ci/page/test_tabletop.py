"""A whole crooked deck at the game master's table, with four players and a shared screen."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

DEAL = "AS 5S 9S QS KS 6S 10S"
SECRETS = {
    "Ann's rolls": r"(Ann rolls|You roll) \d+ \(d12",
    "Cy's rolls": r"(Cy rolls|You roll) \d+ \((real|\d+ on real)",
    "a quick hand": r"A quick hand|\"moves_chip\"|spare move",
    "the dealer's tricks": r"(?i)needle|rigged",
    "the tabs": r"Tabs  |\d left|\"count\": \[",
}


def listened_to(device):
    """All that the room sends to a page, and so all that the page could show, except the game's rules."""
    heard = []

    def note(frame):
        message = json.loads(frame)
        heard.append(json.dumps({key: message[key] for key in message.keys() - {"rules"}}))

    device.page.on("websocket", lambda socket: socket.on("framereceived", note))
    return heard


def drag(player, source, target):
    """With a finger, which would scroll the page if the chip did not hold it."""
    touch = player.page.context.new_cdp_session(player.page)
    boxes = [player.settled(label).bounding_box() for label in (source, target)]
    start, end = ({"x": it["x"] + it["width"] / 2, "y": it["y"] + it["height"] / 2} for it in boxes)
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def purse(player):
    return player.page.locator(".purse b")


def test_no_secret_reaches_the_shared_screen_or_the_wrong_phone(host, phone, axe):
    room = host("tabletop", "--seed", "3", "--deal", DEAL, "--rule", "dealer_die=d4", "--rule", "scale=50")
    # Animating six pages would take most of the time.
    devices = {
        name: phone(reduced_motion="reduce") for name in ("master", "Ann", "Bob", "Cy", "Di", "screen")
    }
    heard = {name: listened_to(device) for name, device in devices.items()}
    master, ann, bob, cy, di, screen = devices.values()
    links = {"master": room.host_link, "screen": room.screen_link}
    for name, device in devices.items():  # They all load at once.
        device.page.goto(links.get(name, room.link), wait_until="commit")
    for name in ("Ann", "Bob", "Cy", "Di"):
        devices[name].give_name(name)
    opening = ["skill d12 Ann", "skill d8 Cy", "skill d6 Di", "pause off", "begin", "prepare needle"]
    room.type(room.host_link, "", [*opening, "Cy bets 1 on 5", "Cy bets 1 on 6"])

    bob.tap("Queen", "Ready")
    di.tap("Ace")
    ann.tap("Five", "In secret", "Cheat")
    expect(ann.page.locator("dialog")).to_contain_text("may move a check")
    expect(master.page.locator(".leading")).to_contain_text("Ann rolls")
    room.type(room.host_link, "", ["Cy cheats 50 1"])
    master.tap("Deal")
    ann.settled("Off the layout").wait_for()
    axe(ann, master)
    drag(ann, "Five", "Nine")
    for label in ("Five", "Nine"):
        cy.settled(label).press("Enter")
    expect(purse(ann)).to_have_text("51 checks")
    expect(purse(cy)).to_have_text("50 checks")

    # A page takes over a second to show a turn, but catches up when they come faster. `resume` is for stops.
    cheated = ["Cy bets 1 on high", "Cy cheats 90 1", "deal", "pay", "resume"]
    square = ["deal", "pay", "resume"]
    room.type(room.host_link, "", [*cheated, "Bob bets 1 on jack", *square * 7] * 3)
    for player in (bob, screen):
        expect(player.page.locator(".sheets")).to_contain_text("The reckoning")
    bob.tap("Menu", "The story so far")
    expect(bob.page.locator("dialog")).to_contain_text("Turn 25.")
    for player in (master, ann, cy, di):
        player.page.locator(".sheets").wait_for()

    told = {name: " ".join(messages) for name, messages in heard.items()}
    assert {name: {it for it in SECRETS if re.search(SECRETS[it], told[name])} for name in told} == {
        "master": set(SECRETS),
        "Ann": {"Ann's rolls", "a quick hand", "the tabs"},
        "Bob": set(),
        "Cy": {"Cy's rolls", "a quick hand", "the tabs"},
        "Di": {"the tabs"},
        "screen": set(),
    }

    master.tap("Reveal the secrets")
    expect(screen.page.locator(".sheets")).to_contain_text("Needle-tell box: used on")
    with master.page.expect_download() as saved:
        master.tap("Save as a page")
    assert "Needle-tell box: used on" in Path(saved.value.path()).read_text(encoding="utf-8")
