import re

import pygame
import pytest

CARD = re.compile(r"\w+ of (?:spades|hearts|diamonds|clubs)")
DEAL = "2S 3H 2D KH 9C 4D"


@pytest.mark.parametrize(
    ("table", "bet", "speed"),
    [("punto-banco", "b", 2), ("baccarat", "a", 3), ("punto-banco", "p", 4), ("rouge-et-noir", "r", 4)],
)
def test_each_card_is_said_in_the_frame_that_shows_it_and_the_result_after_the_last(
    blind, ear, table, bet, speed
):
    driver = blind(table, DEAL, speed=speed).driver
    driver.press(f"{bet} enter")
    heard = ear.take()
    while driver.table.stage.playing:
        driver.app.tick(0.3)
        heard += " " + ear.take()
        assert sorted(CARD.findall(heard.lower())) == sorted(it.said for it in driver.table.stage.view.seen)
        assert ("you" in heard) == (driver.table.playback.result is not None)
    assert len(CARD.findall(heard)) == len(driver.session.host.table.view.seen) > 4


def test_no_request_gives_away_a_card_that_is_being_squeezed(blind, ear):
    driver = blind("punto-banco", "2S 3H 2D 6H", speed=3).driver
    driver.press("b enter")
    while not driver.table.playback.squeeze:
        driver.app.tick(0.3)
    assert ear.take().endswith("Squeeze it: hold Space, or press any other key.")
    driver.press("t p b u o h", pygame.KMOD_LCTRL)
    driver.settle()
    heard = ear.take()
    assert "Banker: three of hearts and a card face down." in heard
    assert "Pot $4,975. You are even. Bets down: $25 on Banker. 413 cards are unseen" in heard
    assert re.findall("six of hearts|worth|wins", heard) == []
    driver.press("x")
    assert ear.take().startswith("Six of hearts. Banker wins.")


def test_the_deal_waits_for_the_voice_and_a_bet_never_does(sit, blind):
    def frames(driver):
        driver.press("r")
        assert not driver.table.stage.playing
        driver.press("enter")
        count = 0
        while driver.table.stage.playing:
            driver.app.tick(0.2)
            count += 1
        return count

    assert frames(blind("rouge-et-noir", speed=3).driver) > 1.5 * frames(sit("rouge-et-noir"))


def test_a_key_cuts_in_and_what_follows_by_itself_waits_its_turn(blind, ear):
    driver = blind("rouge-et-noir", speed=4).driver
    driver.press("r enter")
    driver.rest()
    cuts = [interrupt for _, interrupt in ear.utterances]
    assert cuts[:2] == [True, True]
    assert len(cuts) > 6
    assert not any(cuts[2:])
    driver.post(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_LCTRL)
    assert ear.utterances[-1] == ("", True)


def test_a_round_says_only_its_bet_its_cards_its_result_and_the_pot(blind):
    player = blind("punto-banco", "9S KH KS 2H " * 2)
    assert [player.press(key) for key in ("5", "0", "p", "p")] == [
        "5.",
        "50.",
        "$50 on Player.",
        "$100 on Player.",
    ]
    assert player.press("enter").endswith("Deal, Enter. It bets $100 on Player.")
    assert player.press("enter") == (
        "$100 on Player. Player: nine of spades. King of spades. Banker: king of hearts. Two of hearts. "
        "Player wins. Player 9, Banker 2, on a natural: you win $100 on Player. Pot $5,200."
    )


def test_a_refusal_is_said_each_time(blind):
    player = blind("baccarat")
    assert player.press("enter") == player.press("enter") == "Sorry. Place a bet first."


def test_the_focus_says_a_spot_with_its_key_its_bet_and_its_odds(blind):
    player = blind("punto-banco")
    assert player.press("p f7").endswith("The best bet is Banker: it loses $1.06 in $100.")
    assert player.press("tab").startswith("Player, key P. $25 on Player. Player is worth minus 1.24%")


def test_a_scenes_own_controls_are_said_as_they_appear_and_change(blind):
    player = blind("keno")
    assert [player.press(key) for key in "1213"][2:] == ["1.", "13, marked. Mark 6 more."]
    player = blind("faro")
    player.driver.press("enter " * 23)
    player.listen()
    assert "6 loses, king wins, P." in player.press("enter")
    assert player.press("p") == "$25 on the call 6 king."


def test_a_clock_waits_for_the_voice_and_is_held_by_a_request(sit, ear):
    driver = sit("farobank", speech=True)
    driver.wait(12, 1)
    assert len(driver.session.host.table.view.seen) == 1
    driver.press("b", pygame.KMOD_LCTRL)
    driver.wait(40, 2)
    assert len(driver.session.host.table.view.seen) == 1
    driver.play("k")
    driver.wait(12, 1)
    assert "Turn 1" in ear.take()


def test_the_demo_at_full_speed_is_silent_and_then_gives_the_pot(blind, ear):
    player = blind("punto-banco")
    player.driver.press("f2")
    player.driver.wait(3)
    assert ear.take() == "Demo on, from the end of this round."
    assert player.driver.table.demo.rounds > 2
    assert re.search(r"Pot \$[\d,]+\. Your turn\.", player.press("f2"))


def test_a_key_that_is_also_a_rank_is_said_as_a_letter(blind):
    assert "Jack, J. Queen, Q. King, K. High, H. Low, L." in blind("saloon").ask("H")


def test_other_players_bets_are_not_told_as_the_player_s(blind):
    player = blind("banco", "2S 9H 3D KC")
    assert "No bets are down" in player.ask("b")
    assert player.press("a").startswith("$25 on the hand.")
    assert "Bets down: $25 on the hand." in player.ask("b")
    heard = player.press("enter")
    assert "you lose $25 on the hand." in heard
    assert re.findall("on the bank|Taken back|you win", heard) == []


def test_fast_forward_tells_only_where_it_stopped(blind):
    player = blind("banco", "9S 2H KD 3C " * 6)
    assert "says, " in player.press("p")
    player.press("g")
    heard = player.press("f")
    for _ in range(6):
        player.driver.wait(0.1, 0.1)
        heard += player.listen()
    assert ("5 rounds went by" in heard, "The shoe is yours" in heard, "beats" in heard) == (
        True,
        True,
        False,
    )
