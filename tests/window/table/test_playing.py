"""Every game by the keyboard alone and by the mouse alone."""

import pygame
import pytest

from tuxedo.kit import Stake

ROUNDS = {
    "baccarat": ("9S 2S 3S KS KH KD", "1 0 0 enter l enter", "chip:100 spot:left button:Deal", 5100_00),
    "chemin-de-fer": (
        "KS KH 5S 7H 4D",
        "1 0 0 enter w enter h",
        "chip:100 spot:win button:Deal button:Hit",
        5100_00,
    ),
    "punto-banco": ("KS 9H 7S KH", "1 0 0 enter b enter", "chip:100 spot:banker button:Deal", 5095_00),
    "big-table": (
        "9S 8S KS KH KD KC 6S 3S 4S",
        "e enter 5 enter s b enter",
        "chip:25 spot:eight button:Deal chip:5 spot:seven spot:banker button:Deal",
        5175_00,
    ),
    "rouge-et-noir": (
        "KS QS JS AS KH QH JH AH",
        "2 5 enter r enter",
        "chip:25 spot:rouge button:Deal",
        4987_50,
    ),
    "faro": ("2C 7S 4S", "5 enter c 7 enter", "chip:5 chip:copper spot:7 button:Deal", 5005_00),
    "saloon": ("2C 9S 4S", "5 enter l enter", "chip:5 chip:copper spot:high button:Deal", 5005_00),
    "keno": (
        " ".join(map(str, range(1, 21))),
        "1 enter 0 2 3 space 1 0 1 1 1 2 7 9 8 0 enter",
        " ".join(f"control:{number}" for number in (1, 2, 3, 10, 11, 12, 79, 80)) + " button:Draw",
        5098_80,
    ),
    "keno-lounge": (
        " ".join(map(str, range(1, 21))),
        "0 2 8 0 backspace 1 1 t t enter",
        "control:2 control:80 control:80 control:11 times-5 button:Draw",
        5069_00,
    ),
    "acey-ducey": (
        "AS KH 7D",
        "enter 5 0 0 enter b enter",
        "button:Deal chip:500 spot:between button:Deal",
        5500_00,
    ),
}


def stakes(driver):
    return driver.session.host.table.view.stakes


@pytest.mark.parametrize("table", ROUNDS)
def test_the_keyboard_alone_plays_a_round(sit, table):
    deal, keys, _, pot = ROUNDS[table]
    driver = sit(table, deal)
    driver.play(keys)
    assert driver.session.books.pot == driver.screen.money()[0] == pot


@pytest.mark.parametrize("table", ROUNDS)
def test_the_mouse_alone_plays_a_round(sit, table):
    deal, _, clicks, pot = ROUNDS[table]
    driver = sit(table, deal)
    for hotspot in clicks.split():
        driver.click(hotspot)
        driver.rest()
    assert driver.session.books.pot == pot


@pytest.mark.parametrize("size", [(800, 450), (1000, 1000), (1900, 500), (3840, 2160)])
def test_a_click_lands_on_the_card_that_is_drawn_there(sit, size):
    driver = sit("faro", size=size)
    scale = min(size[0] / 1600, size[1] / 900)
    # The seven, at the bend of the horseshoe, is at (962, 416) on the stage.
    x, y = size[0] / 2 + (962 - 800) * scale, size[1] / 2 + (416 - 450) * scale
    blank_corner = driver.window.get_surface().get_at((round(x + 41 * scale), round(y - 60 * scale)))
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    assert min(blank_corner[:3]) > 200
    assert stakes(driver) == (Stake("7", 25_00),)


def test_quick_clicks_on_a_spot_all_count(sit):
    driver = sit("rouge-et-noir")
    driver.click("spot:noir", "spot:noir", "spot:noir")
    assert stakes(driver) == (Stake("noir", 75_00),)


def test_a_right_click_and_delete_take_bets_back(sit):
    driver = sit("rouge-et-noir")
    driver.play("n r c")
    driver.click("spot:noir", button=pygame.BUTTON_RIGHT)
    driver.play("delete")
    assert stakes(driver) == (Stake("rouge", 25_00),)


def test_the_focus_reaches_every_combination_and_enter_bets_there(sit):
    driver = sit("saloon")
    spots, visited = {("spot", spot.name) for spot in driver.session.host.table.options.spots}, set()
    for _ in spots:
        driver.press("tab")
        visited.add(driver.hotspots.focus)
    last = driver.hotspots.focus.name
    driver.play("enter")
    assert visited == spots
    assert stakes(driver) == (Stake(last, 25_00),)
    driver.play("enter")
    assert len(driver.session.host.table.view.seen) == 3


@pytest.mark.parametrize("by_mouse", [False, True])
def test_space_puts_back_the_bets_just_decided(sit, by_mouse):
    driver = sit("faro", "2C KS QS")
    driver.play("c k q enter")
    if by_mouse:
        driver.click("button:Rebet")
    else:
        driver.press("space")
    assert set(stakes(driver)) == {Stake("K", 25_00, copper=True), Stake("Q", 25_00)}


@pytest.mark.parametrize("typed", ["0", "5 0 1", "2 . 5", "- 5"])
def test_a_bad_amount_gets_one_sentence_and_changes_nothing(sit, typed):
    driver = sit("baccarat")
    driver.play(f"{typed} enter")
    assert (
        driver.table.words().sentence
        == f"A bet is $1 to $500, in whole dollars, not '{typed.replace(' ', '')}'."
    )
    driver.play(f"{typed} l")
    assert (stakes(driver), driver.table.stage.dollars) == ((), 25)


@pytest.mark.parametrize("table", ["baccarat", "rouge-et-noir", "punto-banco"])
def test_an_amount_typed_as_a_word_deals_nothing(sit, table):
    driver = sit(table)
    driver.press("t e n enter")
    assert "an amount is typed in digits" in driver.table.words().sentence
    assert (driver.session.host.table.view.seen, {stake.spot for stake in stakes(driver)} - {"tie"}) == (
        (),
        set(),
    )


def test_enter_never_throws_away_the_result_sheets(sit):
    driver = sit("tabletop", speed=5)
    driver.play("enter enter " + "enter " * 35)
    driver.click("button:No call")
    driver.play("enter " * 10)
    assert driver.session.host.table.view.state.phase == "results"
    driver.play("n y")
    assert driver.session.host.table.view.state.phase == "seating"


@pytest.mark.parametrize(("typed", "said"), [("1 2 1 2", "12 is there twice"), ("8 1", "from 1 to 80")])
def test_a_bad_keno_number_is_refused(sit, typed, said):
    driver = sit("keno")
    driver.play(typed)
    assert said in driver.table.words().sentence


def test_a_half_marked_ticket_is_not_drawn(sit):
    driver = sit("keno")
    driver.play("q 4 4 enter")
    driver.click("button:Draw")
    assert (driver.session.books.pot, driver.table.words().headline) == (5000_00, "Mark 7 more")


def test_the_cashier_is_offered_when_the_pot_cannot_cover_a_bet(sit):
    driver = sit("faro")
    driver.play("5 0 0 enter a k q j t " + "".join(f"5 0 0 enter {rank} " for rank in "234567"))
    assert type(driver.top).__name__ == "Cashier"
    driver.play("2 5 0 enter")
    assert (driver.session.books.pot, driver.session.books.net, driver.navigator.at_table) == (
        250_00,
        0,
        True,
    )


def test_switching_games_loses_nothing(sit):
    driver = sit("chemin-de-fer", "KS KH 5S 7H")
    driver.play("w enter")
    before = driver.session.host.table.position
    driver.play("f9 4 q enter f9 b")
    driver.click("table:chemin-de-fer")
    assert driver.session.host.table.position == before
    assert driver.table.words().headline == "Player has five"


def test_the_lobby_opens_each_game_by_its_number(sit):
    driver, reached = sit(), []
    for number in "12345":
        driver.play(f"{number} f9")
        reached.append(driver.session.books.table)
    assert reached == ["baccarat", "rouge-et-noir", "faro", "keno", "acey-ducey"]


def test_a_character_is_named_as_typed_and_the_key_that_opened_the_form_is_not(sit):
    driver = sit("tabletop")
    driver.post(pygame.KEYDOWN, key=pygame.K_s, mod=0)
    driver.post(pygame.TEXTINPUT, text="s")
    driver.post(pygame.KEYUP, key=pygame.K_s, mod=0)
    driver.post(pygame.TEXTINPUT, text="Доктор 王")
    driver.press("enter")
    assert list(driver.session.host.table.view.purses) == ["Доктор 王"]
