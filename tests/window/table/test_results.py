"""Results on the felt, ceremonies in proportion, the buttons for bets, and the summary on leaving."""

import pygame
import pytest

from support import play, practice
from tuxedo.engine.catalog import Catalog
from tuxedo.kit import Feat, Occasion, Refusal, Settled, Stake
from tuxedo.kit.events import Finished
from tuxedo.window.play.buttons import bet_buttons, buttons
from tuxedo.window.play.results import Result

NATURAL = Occasion("A natural")


def stakes(session):
    return {stake.spot: stake.cents // 100 for stake in session.host.table.view.stakes}


@pytest.mark.parametrize(
    ("bets", "occasion", "rank"),
    [
        ([(100, 100)], None, 0),
        ([(100, 100)], NATURAL, 1),
        ([(500, 500)], None, 1),
        ([(100, 800)], None, 2),
        ([(500, 4000)], NATURAL, 3),
        ([(100, -100)], NATURAL, 0),
        ([(100, 0)], NATURAL, 0),
        ([(25, 200), (500, -500)], Occasion("A turn called", 3), 0),
    ],
)
def test_a_ceremony_is_in_proportion_and_never_for_a_net_loss(bets, occasion, rank):
    settled = [
        Settled(Stake(str(at), staked * 100), gain * 100, "") for at, (staked, gain) in enumerate(bets)
    ]
    ceremony = Result.of(Finished("Done", "", occasion=occasion), settled).ceremony
    assert (ceremony.rank if ceremony else 0) == rank


def test_a_win_on_one_bet_in_a_losing_round_is_neither_lit_nor_sounded(sit, monkeypatch):
    driver, cues = sit("punto-banco", "KS 9H 7S KH"), []
    driver.play("b 1 0 0 enter p")
    monkeypatch.setattr(driver.app.speaker, "play", cues.append)
    driver.press("enter x")
    assert (cues[-1], driver.screen.effects.ceremony.is_on) == ("lose", False)
    assert driver.table.playback.result[:4] == ("Banker wins", ("banker",), ("player",), -76_25)


@pytest.mark.parametrize(
    ("settings", "moves"), [({}, True), ({"reduced_motion": True}, False), ({"speed": 5}, False)]
)
def test_with_nothing_moving_the_plaque_still_names_the_moment(sit, settings, moves):
    driver = sit("keno", "1 2 3 4 5 6 7 8", **settings)
    driver.play("0 1 0 2 0 3 0 4 0 5 0 6 0 7 0 8")
    driver.press("enter tab")
    driver.app.tick(0.1)
    assert (driver.screen.effects.ceremony.is_on, driver.table.playback.result.ceremony.rank) == (moves, 3)


@pytest.mark.parametrize("table", [it.table.id for it in Catalog().listings() if it.table.decks])
def test_the_plaque_covers_no_card(sit, table):
    driver, boxes = sit(table), set()
    for _ in range(40):
        driver.session.play(driver.session.advice(peekaboo=False).move)
        driver.reload()
        scene = driver.screen.scene
        for pile, cards in driver.table.stage.view.piles.items():
            places = (scene.place(pile, index, len(cards)) for index in range(len(cards)))
            boxes |= {place.box for place in places if place}
    assert boxes
    assert [box for box in boxes if pygame.FRect(*box).colliderect(*scene.plaque)] == []


def test_the_next_move_ends_a_ceremony_at_once(sit):
    driver = sit("keno", "1 2 3 4 5 6 7 8")
    driver.play("0 1 0 2 0 3 0 4 0 5 0 6 0 7 0 8")
    driver.press("enter tab enter")
    assert (driver.screen.effects.ceremony.is_on, driver.table.stage.playing) == (False, True)


def test_keno_slows_when_a_prize_is_one_ball_away(sit):
    driver = sit("keno", "1 2 3 4 " + " ".join(map(str, range(20, 36))))
    driver.play("0 1 0 2 0 3 0 4 0 5 0 6 0 7 0 8")
    driver.press("enter")
    seconds = {}
    while len(driver.table.stage.drawn) < 6:
        seconds[len(driver.table.stage.drawn)] = driver.table.playback.beat.seconds
        driver.app.tick(0.1)
    assert seconds[0] == seconds[3] < seconds[4] / 2


@pytest.mark.parametrize("by_mouse", [False, True])
def test_rebet_double_undo_and_clear(sit, by_mouse):
    driver = sit("rouge-et-noir")
    driver.play("n 4 0 0 enter r enter")
    steps = [
        ("space", "Rebet", {"noir": 25, "rouge": 400}),
        ("d", "Double", {"noir": 50, "rouge": 500}),
        ("z", "Clear", {}),
        ("u", "Undo", {"noir": 50, "rouge": 500}),
        ("u", "Undo", {"noir": 25, "rouge": 400}),
        ("u", "Undo", {}),
    ]
    for key, label, down in steps:
        driver.click(f"button:{label}") if by_mouse else driver.play(key)
        assert stakes(driver.session) == down
        assert buttons(driver.table)[-1].key == f"Enter: ${sum(down.values()) or 425}"
    assert [button.off for button in bet_buttons(driver.table)] == [False, True, True, True]


def test_they_work_in_text_and_undo_never_reaches_past_a_deal():
    session = practice("faro", "2C 5S 9H")
    play(session, "bet K 10 copper", "bet Q 5", "double", "clear", "undo", "undo")
    assert set(session.host.table.view.stakes) == {Stake("K", 10_00, copper=True), Stake("Q", 5_00)}
    with pytest.raises(Refusal, match="no change of bets to undo"):
        play(session, "bet J 5", "deal", "undo")


def test_the_main_button_names_the_price_of_a_ticket(sit):
    driver = sit("keno")
    driver.play("q")
    assert buttons(driver.table)[-1].key == "Enter: $1.20"


def test_leaving_tells_this_visits_result_and_its_best_moment():
    session = practice("punto-banco", "KS 9H 7S KH " * 2)
    told = play(session, "buy 100", "bet banker 100", "deal", "bet player 200", "deal", "quit")
    assert "You lost $105 tonight.\nYour best moment: A natural nine, at Punto banco, for $95." in told


def test_a_trophy_is_announced_in_the_top_rail_and_covers_nothing_on_the_felt(sit):
    driver = sit("punto-banco", "KS 9H 7S KH")
    driver.play("b enter")
    surface = driver.window.get_surface()
    parts = surface.subsurface((0, 0, 800, 37)), surface.subsurface((0, 37, 800, 413))
    before = [pygame.image.tobytes(part, "RGB") for part in parts]
    driver.screen.effects.award(Feat("first", "A natural", "Win with a nine on two cards."))
    driver.wait(0.25)
    assert [pygame.image.tobytes(it, "RGB") == was for it, was in zip(parts, before, strict=True)] == [
        False,
        True,
    ]
