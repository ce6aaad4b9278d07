"""Every table is played for a round, by touch."""

import re

import pytest
from playwright.sync_api import expect

from tools.phones import DESKTOP, ON_ITS_SIDE

BETS = {
    "Baccarat": ("Left", "À cheval"),
    "Chemin de fer": ("Win", "Lose"),
    "Punto banco": ("Banker", "Tie"),
    "Big table": ("Seven", "Player"),
    "Rouge et noir": ("Noir", "Couleur"),
    "Faro": ("King", "Ace"),
    "Stuss": ("Queen", "Seven"),
    "Farobank": ("High", "Two"),
    "Keno": ("Quick pick", "Quick pick"),
    "Keno lounge": ("7", "Quick pick"),
}
UNLIKE_THE_REST = ("Big table", "Keno lounge")
"""axe-core takes seconds, and the other tests give it a table of every other kind."""


def purse(guest):
    return guest.page.locator(".purse b")


def hand(guest, label):
    return guest.page.get_by_role("img", name=re.compile(f"^{label}:"))


def everybody(guests, label):
    for guest in guests:
        guest.tap(label)


@pytest.mark.parametrize("names", [list(BETS)[:5], list(BETS)[5:]], ids=["cards", "faro-and-keno"])
def test_the_host_takes_two_guests_from_table_to_table(host, phone, axe, names):
    room = host("banco", "--seed", "3")
    guests = phone().join(room.link, "Ann"), phone(ON_ITS_SIDE).join(room.link, "Bob")
    desk = phone(DESKTOP).open(room.host_link)
    for name in names:
        desk.tap("Change the table")
        desk.page.get_by_label(name, exact=True).check()
        desk.tap("Go there")
        for guest, bet in zip(guests, BETS[name], strict=True):
            expect(guest.page.get_by_role("heading", level=1)).to_have_text(name)
            guest.tap(bet)
        if name in UNLIKE_THE_REST:
            axe(guests[0])
        everybody(guests, "Ready")
        for guest in guests:
            expect(guest.page.locator(".croupier.result")).to_contain_text(re.compile("you|your|ride"))
            assert guest.page.evaluate("() => document.documentElement.scrollHeight <= innerHeight")


def test_a_combination_a_copper_and_the_tools(host, phone, axe):
    room = host("saloon", "--deal", "2S KH QD")
    ann, bob = phone().join(room.link, "Ann"), phone(DESKTOP).join(room.link, "Bob")
    ann.tap("$5", "Copper", "King", "Copper", "Combinations", "J-Q", "Double")
    expect(purse(ann)).to_have_text("$980")
    axe(ann)
    ann.tap("Undo")
    expect(bob.button("King")).to_have_accessible_name("King, 4 left, Ann $5 on King coppered")
    expect(bob.button("King").locator(".tag")).to_have_text("A")
    bob.tap("Big Figure", "Clear", "King")
    everybody([ann, bob], "Ready")
    expect(ann.page.locator(".headline")).to_have_text("King loses, Queen wins+$10")
    expect(bob.page.locator(".headline .lost")).to_have_text("−$25")
    expect(bob.page.locator(".headline .won")).to_have_count(0)
    bob.tap("Again")
    expect(bob.button("King")).to_have_accessible_name("King, 3 left, yours $25")
    axe(bob)


def test_the_last_turn_is_called_from_the_layout(host, phone, axe):
    deck = [rank + suit for rank in "456789TJQKA23" for suit in "SHDC"]
    last = ["AC", "2C", "3C"]
    room = host("saloon", "--deal", " ".join([*(card for card in deck if card not in last), *last]))
    room.type(room.link, "Dealer", ["ready"] * 24)
    ann = phone().join(room.link, "Ann")
    ann.tap("The call")
    ann.page.get_by_label("A 2").check()
    ann.page.get_by_role("textbox", name="Amount").fill("9999")
    ann.tap("Call")
    expect(ann.page.get_by_role("alert")).to_contain_text("$500")
    axe(ann)
    ann.page.get_by_role("textbox", name="Amount").fill("10")
    ann.tap("Call", "Ready")
    expect(ann.page.locator(".headline .won")).to_have_text("+$40")
    expect(hand(ann, "Hock")).to_have_accessible_name("Hock: 3 of clubs")


def test_a_ticket_is_marked_by_keyboard_and_is_never_bought_half_changed(host, phone):
    room = host("keno", "--deal", "1 2 3 4 5 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75")
    ann, bob = phone().join(room.link, "Ann"), phone().join(room.link, "Bob")
    ann.settled("1").focus()
    for key in ["Space", "ArrowRight"] * 8:
        ann.page.keyboard.press(key)
    ann.tap("Ready")
    expect(purse(ann)).to_have_text("$998.80")
    ann.tap("8")
    expect(purse(ann)).to_have_text("$1,000")
    expect(ann.button("Ready")).to_be_disabled()
    ann.tap("40", "Ready")
    bob.tap("Ready")
    expect(ann.page.locator(".headline .won")).to_have_text("+$8.80")


def test_acey_ducey_deals_the_pair_before_any_bet(host, phone, axe):
    ann = phone().join(host("acey-ducey", "--deal", "2S KH 7D").link, "Ann")
    ann.tap("Ready", "Between")
    expect(hand(ann, "The pair")).to_have_accessible_name("The pair: 2 of spades, king of hearts")
    axe(ann)
    ann.tap("Ready")
    expect(purse(ann)).to_have_text("$1,025")


def test_bancos_hidden_cards_are_on_their_holders_phone_alone(host, phone, axe):
    room = host("banco", "--deal", "2S KH 3D 7C 4H")
    ann, bob = phone().join(room.link, "Ann"), phone().join(room.link, "Bob")
    screen = phone(DESKTOP).open(room.screen_link)
    ann.tap("Banco!")
    everybody([ann, bob], "Ready")
    expect(hand(ann, "The hand")).to_have_accessible_name("The hand: 2 of spades, 3 of diamonds; total 5")
    for other in (bob, screen):
        expect(other.page.locator(".status")).to_have_text("It is Ann's turn.")
        expect(hand(other, "The hand")).to_have_accessible_name(
            "The hand: a card face down, a card face down"
        )
    axe(ann, screen)
    ann.tap("Hit")
    expect(hand(bob, "The hand")).to_have_accessible_name(re.compile("4 of hearts; total 9; won"))


def test_the_example_plugin_plays_with_no_javascript_of_its_own(host, phone, axe):
    room = host("war", "--deal", "7S 7H 2C 2D 2H KS 3D")
    ann, bob = phone().join(room.link, "Ann"), phone().join(room.link, "Bob")
    everybody([ann, bob], "Ante")
    everybody([ann, bob], "Ready")
    ann.tap("Go to war")
    axe(ann)
    bob.tap("Surrender")
    expect(purse(ann)).to_have_text("$1,025")
    expect(purse(bob)).to_have_text("$987.50")


def test_the_game_master_has_the_games_own_moves(host, phone, axe):
    room = host("tabletop", "--deal", "2S QD KH")
    ann, master = phone().join(room.link, "Ann"), phone(DESKTOP).open(room.host_link)
    master.tap("Begin")
    ann.tap("King", "Ready")
    expect(master.button("King")).to_have_accessible_name(re.compile("1 check"))
    axe(ann, master)
    master.tap("Deal")
    expect(purse(ann)).to_have_text("11 checks")
