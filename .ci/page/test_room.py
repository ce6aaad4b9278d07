"""The host's controls, a tournament, the shared screens, and what holds on every page."""

import re
import subprocess
import time

import zxingcpp
from playwright.sync_api import expect

from tools.phones import DESKTOP

NATURAL = "9S 2H KD 3C"
"""Player wins, 9 to 5."""
PHOTOGRAPH = ["import", "-silent", "-window", "root", "ppm:-"]
# Notes when each card, and then the result, is first on the page.
WATCH = """() => {
  window.seen = [];
  new MutationObserver(() => {
    const cards = document.querySelectorAll(".hands .card").length;
    const now = document.querySelector(".croupier.result") ? "result" : cards;
    const purse = document.querySelector(".purse b")?.textContent;
    if (now && seen.at(-1)?.[0] !== now) seen.push([now, Date.now(), purse]);
  }).observe(document.body, {subtree: true, childList: true, attributes: true});
}"""


def scanned(picture):
    """What the QR codes in a picture say."""
    grey = subprocess.run(["convert", "-", "-depth", "8", "pgm:-"], input=picture, capture_output=True).stdout
    _, size, _, pixels = grey.split(b"\n", 3)
    wide, high = map(int, size.split())
    return [code.text for code in zxingcpp.read_barcodes(memoryview(pixels).cast("B", (high, wide)))]


def check_that_the_purse_waited_for_the_cards(guest):
    expect(guest.page.locator(".headline")).to_have_text("Player wins+$25")
    *cards, result = guest.page.evaluate("seen")
    assert cards[0][0] < 4 and {purse for _, _, purse in cards} == {"$975"}
    assert result[::2] == ["result", "$1,025"]


def test_the_shared_page_has_a_code_that_scans_and_deals_before_the_phones(host, phone, axe):
    room = host("punto-banco", "--deal", NATURAL)
    screen = phone(DESKTOP).open(room.screen_link)
    expect(screen.page.locator(".invitation")).to_contain_text(room.code)
    (link,) = scanned(screen.page.screenshot())
    ann = phone(reduced_motion="reduce").join(link, "Ann")
    ann.tap("Player")
    expect(screen.page.get_by_role("img", name="Player, 1 to 1, Ann $25")).to_be_visible()
    assert scanned(screen.page.screenshot()) == [room.link]
    axe(screen)
    for each in (screen, ann):
        each.page.evaluate(WATCH)
    ann.tap("Ready")
    check_that_the_purse_waited_for_the_cards(ann)
    assert screen.page.evaluate("seen")[-1][1] <= ann.page.evaluate("seen")[-1][1]
    expect(ann.page.locator("#voice")).to_contain_text("you win $25 on Player")


def test_the_window_has_a_code_that_scans_and_the_phones_follow_its_deal(host, phone):
    room = host("punto-banco", "--deal", NATURAL, window=True)
    deadline = time.monotonic() + 60
    while not (links := scanned(subprocess.check_output(PHOTOGRAPH))) and time.monotonic() < deadline:
        time.sleep(0.5)  # The links are printed before the first frame is drawn.
    assert links == [room.link]
    ann, bob, cat = (phone().join(links[0], name) for name in ("Ann", "Bob", "Cat"))
    ann.tap("Player")
    bob.tap("Banker", "Ready")
    cat.tap("Sit out")
    ann.page.evaluate(WATCH)
    ann.tap("Ready")
    check_that_the_purse_waited_for_the_cards(ann)
    expect(bob.page.locator(".purse b")).to_have_text("$975")


def test_a_tournament_from_the_hosts_page_to_its_podium_and_its_results(host, phone, axe):
    room = host("punto-banco", "--rounds", "1", "--deal", NATURAL)
    ann, bob = phone().join(room.link, "Ann"), phone().join(room.link, "Bob")
    desk = phone().open(room.host_link)
    desk.tap("Set a clock")
    desk.page.get_by_label("Seconds").fill("600")
    desk.tap("Set the clock", "Start the tournament")
    expect(ann.page.locator(".title")).to_contain_text("Round 1 of 1")
    expect(ann.page.get_by_role("timer")).to_contain_text(re.compile(r"(600|5\d\d) seconds left"))
    expect(bob.page.locator(".status p")).to_have_text("It is Ann's turn.")
    axe(desk)
    ann.tap("Banker", "Ready")
    bob.tap("Player", "Ready")
    podium = ann.page.get_by_role("list", name="The podium").get_by_role("listitem")
    expect(podium).to_contain_text(["Bob1$1,025", "Ann2$975"])
    axe(ann)
    with desk.page.expect_download() as download:
        desk.tap("Download results")
    assert download.value.path().read_text("utf-8-sig").splitlines()[1].startswith("Bob,1,1025")
    for guest in (ann, bob):
        guest.tap("Another game")
    expect(bob.page.locator(".purse b")).to_have_text("$1,000")


def test_the_host_tops_up_puts_out_locks_and_closes(host, phone, axe):
    room = host("faro")
    ann, bob = phone().join(room.link, "Ann"), phone().join(room.link, "Bob")
    desk = phone().open(room.host_link)
    desk.tap("Top up Ann", "Top up", "Put out Bob", "Put out", "Lock the room")
    expect(ann.page.locator(".purse b")).to_have_text("$1,500")
    expect(bob.page.get_by_role("alert")).to_have_text("The host has put you out of the room.")
    desk.settled("Unlock the room").wait_for()
    expect(bob.open(room.link).page.get_by_role("alert")).to_contain_text("locked")
    desk.tap("Close the room")
    desk.page.locator("dialog[open]").wait_for()
    desk.tap("Close the room")
    expect(ann.page.get_by_role("alert")).to_have_text("The host has closed the room.")
    axe(ann)


def test_the_page_is_light_stays_at_home_and_has_its_rules_and_odds(host, phone, axe):
    room, ann, fetched = host("saloon"), phone(), []
    ann.page.on("response", lambda response: fetched.append(response))
    ann.join(room.link, "Ann").tap("Menu", "Rules")
    expect(ann.page.get_by_role("dialog")).to_contain_text("soda")
    axe(ann)
    ann.tap("Close", "Menu", "Odds")
    expect(ann.page.get_by_role("dialog")).to_contain_text("%")
    axe(ann)
    assert not ann.page.evaluate("isSecureContext")
    assert all(it.url.startswith(room.url) and it.ok for it in fetched)
    assert {it.url.removeprefix(room.url) for it in fetched} >= {"jost.ttf", "cinzel.ttf", "art.svg"}
    assert sum(len(it.body()) for it in fetched) < 600_000


def test_a_tap_that_began_before_a_change_does_nothing(host, phone):
    room = host("punto-banco", "--deal", NATURAL)
    ann, bob = phone().join(room.link, "Ann"), phone().join(room.link, "Bob")
    bob.tap("Player", "Ready")
    ann.settled("Tie").hover()
    ann.page.mouse.down()
    room.type(room.host_link, "", ["deal"])
    expect(ann.page.locator(".headline")).to_have_text("Player wins")
    ann.settled("Tie").wait_for()
    ann.page.mouse.up()
    expect(ann.page.locator(".status")).to_contain_text("nothing was done")
    ann.tap("$5", "Banker")
    expect(ann.page.locator(".purse b")).to_have_text("$995")
