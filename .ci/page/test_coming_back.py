"""Getting in, and getting back to the same seat and bets."""

import json
import re

from playwright.sync_api import expect


def holds(guest, name, dollars):
    expect(guest.page.locator(".purse > span:not(.token)")).to_have_text(f"{name}{dollars}")


class Wire:
    """A phone's connection, which can lose what goes either way."""

    def __init__(self, phone):
        self.losing, self.lost, self.sockets = "", [], []
        phone.page.route_web_socket("**/socket", self._join)

    def _join(self, page):
        room = page.connect_to_server()
        self.sockets.append(page)
        self.losing = ""
        page.on_message(lambda it: self.lost.append(json.loads(it)) if self.losing == "up" else room.send(it))
        room.on_message(lambda it: self.lost.append(json.loads(it)) if self.losing else page.send(it))


def test_the_short_code_and_a_name_that_looks_like_markup(host, phone, axe):
    room = host("faro")
    ann, name = phone().open(room.url), "<b>Ann</b>"
    ann.page.get_by_label("The code").fill("000000")
    ann.tap("Go in")
    expect(ann.page.get_by_role("alert")).to_contain_text("not this room's code")
    axe(ann)
    ann.page.get_by_label("The code").fill(room.code.lower())
    ann.tap("Go in")
    ann.give_name(name)
    bob = phone().open(room.link)
    bob.page.get_by_label("Your name").fill(name)
    bob.tap("Take a seat")
    expect(bob.page.get_by_role("alert")).to_contain_text("is taken")
    bob.give_name("שרה")
    expect(bob.page.locator(".person > bdi")).to_have_text(name)
    assert bob.page.url == room.url


def test_a_reload_a_second_scan_and_the_seats_link_return_but_a_second_tab_may_be_another(host, phone):
    room = host("faro")
    ann = phone().join(room.link, "Ann")
    ann.tap("King")
    holds(ann, "Ann", "$975")
    holds(ann.open(room.link), "Ann", "$975")
    ann.page.reload()
    ann.tap("King", "Menu")
    holds(ann, "Ann", "$950")
    holds(phone().open(ann.page.get_by_label("The link to your seat").input_value()), "Ann", "$950")

    again = phone(beside=ann)
    ann.page.close()
    holds(again.open(room.link), "Ann", "$950")
    bob = phone(beside=again).open(room.link)
    expect(bob.button("Carry on as Ann")).to_be_visible()
    bob.give_name("Bob")
    for tab, name, dollars in ((again, "Ann", "$950"), (bob, "Bob", "$1,000")):
        tab.page.reload()
        holds(tab, name, dollars)


def test_a_bet_is_made_once_whichever_way_the_connection_went_silent(host, phone):
    room, ann = host("faro"), phone()
    wire = Wire(ann)
    ann.join(room.link, "Ann").settled("King").wait_for()
    for losing, dollars in (("up", "$975"), ("down", "$950")):
        wire.losing = losing
        ann.tap("King")
        holds(ann, "Ann", dollars)
    ann.tap("$1", "Ace")
    holds(ann, "Ann", "$949")
    assert len(wire.sockets) >= 3 and {"line", "reply"} <= {it["type"] for it in wire.lost}


def test_a_bet_that_was_lost_never_lands_in_the_next_round(host, phone):
    room, ann = host("faro"), phone()
    wire = Wire(ann)
    ann.join(room.link, "Ann").settled("King").wait_for()
    wire.losing = "up"
    ann.page.clock.pause_at(ann.page.evaluate("Date.now() / 1000 + 1"))
    ann.tap("King")
    room.type(room.host_link, "", ["deal"])
    ann.page.clock.resume()
    ann.page.reload()
    expect(ann.page.locator(".status")).to_contain_text("dealt before that arrived")
    holds(ann, "Ann", "$1,000")


def test_everybody_comes_back_by_themselves_after_the_host_is_killed(host, phone):
    room = host("faro")
    ann, bob = phone().join(room.link, "Ann"), phone().join(room.link, "Bob")
    ann.tap("King")
    holds(ann, "Ann", "$975")
    room.kill()
    expect(ann.page.locator(".status")).to_contain_text("Reconnecting")
    expect(ann.button("King")).to_be_disabled()
    room.start()
    bob.tap("King")
    expect(ann.button("King")).to_have_accessible_name(re.compile(r"yours \$25, Bob \$25$"))
    ann.tap("Clear")
    holds(ann, "Ann", "$1,000")
