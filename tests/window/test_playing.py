"""Every game by the keyboard alone and by the mouse alone."""

import pygame
import pytest

from tuxedo.kit import DECK, Stake

ALL_BUT_THREE = " ".join(str(card) for card in DECK if str(card) not in ("5S", "9H", "KD")) + " 5S 9H KD"
ROUNDS = {
    "baccarat": ("9S 2S 3S KS KH KD", "1 0 0 enter l enter", "chip:100 spot:left button:Deal", 5100_00),
    "chemin-de-fer": (
        "KS KH 5S 7H 4D",
        "1 0 0 enter w enter h",
        "chip:100 spot:win button:Deal button:Hit",
        5100_00,
    ),
    "punto-banco": ("KS 9H 7S KH", "1 0 0 enter b enter", "chip:100 spot:banker button:Deal", 5095_00),
    "rouge-et-noir": (
        "KS QS JS AS KH QH JH AH",
        "2 5 enter r enter",
        "chip:25 spot:rouge button:Deal",
        4987_50,
    ),
    "faro": ("2C 7S 4S", "5 enter c 7 enter", "chip:5 copper spot:7 button:Deal", 5005_00),
    "saloon": ("2C 9S 4S", "5 enter l enter", "chip:5 copper spot:high button:Deal", 5005_00),
    "keno": (
        " ".join(map(str, range(1, 21))),
        "1 enter 0 2 3 space 1 0 1 1 1 2 7 9 8 0 enter",
        " ".join(f"number:{number}" for number in (1, 2, 3, 10, 11, 12, 79, 80)) + " button:Draw",
        5098_80,
    ),
    "acey-ducey": (
        "AS KH 7D",
        "enter 5 0 0 enter b enter",
        "button:Deal chip:500 spot:between button:Deal",
        5500_00,
    ),
}


def stakes(puppet):
    return puppet.house.seat.view.stakes


@pytest.mark.parametrize("table", ROUNDS)
def test_the_keyboard_alone_plays_a_round(sit, table):
    deal, keys, _, pot = ROUNDS[table]
    puppet = sit(table, deal)
    puppet.play(keys)
    assert puppet.house.books.pot == puppet.table.shown_money()[0] == pot


@pytest.mark.parametrize("table", ROUNDS)
def test_the_mouse_alone_plays_a_round(sit, table):
    deal, _, clicks, pot = ROUNDS[table]
    puppet = sit(table, deal)
    for hotspot in clicks.split():
        puppet.click(hotspot)
        puppet.rest()
    assert puppet.house.books.pot == pot


@pytest.mark.parametrize("size", [(800, 450), (1000, 1000), (1900, 500), (3840, 2160)])
def test_a_click_lands_on_the_card_that_is_drawn_there(sit, size):
    puppet = sit("faro", size=size)
    scale = min(size[0] / 1600, size[1] / 900)
    # The seven, at the bend of the horseshoe, is at (1026, 416) on the stage.
    x, y = size[0] / 2 + (1026 - 800) * scale, size[1] / 2 + (416 - 450) * scale
    blank_corner = puppet.window.get_surface().get_at((round(x + 44 * scale), round(y - 64 * scale)))
    puppet.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    assert min(blank_corner[:3]) > 200
    assert stakes(puppet) == (Stake("7", 25_00),)


def test_quick_clicks_on_a_spot_all_count(sit):
    puppet = sit("rouge-et-noir")
    puppet.click("spot:noir", "spot:noir", "spot:noir")
    assert stakes(puppet) == (Stake("noir", 75_00),)


def test_a_right_click_and_delete_take_bets_back(sit):
    puppet = sit("rouge-et-noir")
    puppet.play("n r c")
    puppet.click("spot:noir", button=pygame.BUTTON_RIGHT)
    puppet.play("delete")
    assert stakes(puppet) == (Stake("rouge", 25_00),)


def test_the_focus_reaches_every_combination_and_enter_bets_there(sit):
    puppet = sit("saloon")
    spots, visited = {f"spot:{spot.name}" for spot in puppet.house.seat.options.spots}, set()
    for _ in spots:
        puppet.press("tab")
        visited.add(puppet.app.hotspots.focus)
    last = puppet.app.hotspots.focus.removeprefix("spot:")
    puppet.play("enter")
    assert visited == spots
    assert stakes(puppet) == (Stake(last, 25_00),)
    puppet.play("enter")
    assert len(puppet.house.seat.view.seen) == 3


@pytest.mark.parametrize("by_mouse", [False, True])
def test_the_turn_is_called_by_picking_cards_in_order(sit, by_mouse):
    puppet = sit("faro", ALL_BUT_THREE, speed=5)
    puppet.press("enter " * 24)
    if by_mouse:
        puppet.click("spot:call", "call:0", "call:1")
    else:
        puppet.press("v 5 9")
    assert stakes(puppet) == (Stake("call", 25_00, pick="5 9"),)
    puppet.play("enter")
    assert puppet.house.books.pot == 5100_00


@pytest.mark.parametrize("by_mouse", [False, True])
def test_space_puts_back_the_bets_just_decided(sit, by_mouse):
    puppet = sit("faro", "2C KS QS")
    puppet.play("c k q enter")
    if by_mouse:
        puppet.click("button:Again")
    else:
        puppet.press("space")
    assert set(stakes(puppet)) == {Stake("K", 25_00, copper=True), Stake("Q", 25_00)}


@pytest.mark.parametrize("typed", ["0", "5 0 1", "2 . 5", "- 5"])
def test_a_bad_amount_gets_one_sentence_and_changes_nothing(sit, typed):
    puppet = sit("baccarat")
    puppet.play(f"{typed} enter")
    assert (
        puppet.table.words().sentence
        == f"A bet is $1 to $500, in whole dollars, not '{typed.replace(' ', '')}'."
    )
    puppet.play(f"{typed} l")
    assert (stakes(puppet), puppet.table.stage.dollars) == ((), 25)


@pytest.mark.parametrize("table", ["baccarat", "rouge-et-noir", "punto-banco"])
def test_an_amount_typed_as_a_word_deals_nothing(sit, table):
    puppet = sit(table)
    puppet.press("t e n enter")
    assert "an amount is typed in digits" in puppet.table.words().sentence
    assert (puppet.house.seat.view.seen, {stake.spot for stake in stakes(puppet)} - {"tie"}) == ((), set())


def test_enter_never_throws_away_the_result_sheets(sit):
    puppet = sit("tabletop", speed=5)
    puppet.play("enter enter " + "enter " * 35)
    assert puppet.house.seat.view.state.phase == "results"
    puppet.play("n")
    assert puppet.house.seat.view.state.phase == "seating"


@pytest.mark.parametrize(("typed", "said"), [("1 2 1 2", "12 is there twice"), ("8 1", "from 1 to 80")])
def test_a_bad_keno_number_is_refused(sit, typed, said):
    puppet = sit("keno")
    puppet.play(typed)
    assert said in puppet.table.words().sentence


def test_a_half_marked_ticket_is_not_drawn(sit):
    puppet = sit("keno")
    puppet.play("q 4 4 enter")
    puppet.click("button:Draw")
    assert (puppet.house.books.pot, puppet.table.words().headline) == (5000_00, "Mark 7 more")


def test_the_cashier_is_offered_when_the_pot_cannot_cover_a_bet(sit):
    puppet = sit("faro")
    puppet.play("5 0 0 enter a k q j t " + "".join(f"5 0 0 enter {rank} " for rank in "234567"))
    assert type(puppet.app.top).__name__ == "Cashier"
    puppet.play("2 5 0 enter")
    assert (puppet.house.books.pot, puppet.house.books.net, puppet.app.at_table) == (250_00, 0, True)


def test_switching_games_loses_nothing(sit):
    puppet = sit("chemin-de-fer", "KS KH 5S 7H")
    puppet.play("w enter")
    before = puppet.house.seat.position
    puppet.play("f9 4 q enter f9")
    puppet.click("table:chemin-de-fer")
    assert puppet.house.seat.position == before
    assert puppet.table.words().headline == "Player has five"


def test_the_lobby_opens_each_game_by_its_number(sit):
    puppet, reached = sit(), []
    for number in "12345":
        puppet.play(f"{number} f9")
        reached.append(puppet.house.books.table)
    assert reached == ["baccarat", "rouge-et-noir", "faro", "keno", "acey-ducey"]


def test_the_arrows_reach_every_table_in_the_lobby(sit):
    puppet = sit()
    puppet.play("right right up up up up up")
    reached = set()
    for _ in puppet.house.catalog.listings():
        puppet.press("down")
        reached.add(puppet.app.hotspots.focus)
    assert reached == {f"table:{listing.table.id}" for listing in puppet.house.catalog.listings()}


def test_a_character_is_named_as_typed_and_the_key_that_opened_the_form_is_not(sit):
    puppet = sit("tabletop")
    puppet.post(pygame.KEYDOWN, key=pygame.K_s, mod=0)
    puppet.post(pygame.TEXTINPUT, text="s")
    puppet.post(pygame.KEYUP, key=pygame.K_s, mod=0)
    puppet.post(pygame.TEXTINPUT, text="Доктор 王")
    puppet.press("enter")
    assert list(puppet.house.seat.view.purses) == ["Доктор 王"]


def test_escape_clears_then_closes_then_leaves(sit):
    puppet = sit("baccarat")
    puppet.play("4 2 esc")
    assert (puppet.table.box.typed, puppet.app.at_table) == ("", True)
    puppet.play("f5 esc")
    assert puppet.app.at_table
    puppet.play("esc")
    assert (type(puppet.app.top).__name__, puppet.app.running) == ("Farewell", True)
    puppet.press("enter")
    assert not puppet.app.running
