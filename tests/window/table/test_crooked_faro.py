"""The den and the game master's table in the window, by keys alone and by mouse alone."""

import pygame
import pytest

from games.faro.crooked.sitting import after, den, with_state
from games.faro.decks import ending_in
from support import play
from tuxedo.client.snapshot import ENTER
from tuxedo.kit import Move
from tuxedo.window.drawing import typeset
from tuxedo.window.play.buttons import buttons
from tuxedo.window.speech.transcript import transcribe
from tuxedo_faro.brace.scene import room, signs
from tuxedo_faro.sleights.record import NAMES
from tuxedo_faro.tabletop.scene import desk

RIGHT = pygame.BUTTON_RIGHT


def picture(driver):
    driver.rest()
    labels = [(spot.target, spot.label, spot.pixels) for spot in driver.hotspots.drawn]
    return pygame.image.tobytes(driver.window.get_surface(), "RGB"), labels, driver.table.words()


def state(driver):
    return driver.session.host.table.position.state


def click(driver, *hotspots, **how):
    for hotspot in hotspots:
        driver.click(hotspot, **how)
        driver.rest()


@pytest.fixture
def at_den(sit):
    def at_den(seat):
        driver = sit("den", speed=5)
        driver.session._table = seat
        driver.reload()
        driver.rest()
        return driver

    return at_den


@pytest.fixture
def in_game(sit):
    def in_game(**rules):
        driver = sit("tabletop", speed=5, rules={"tabletop": rules})
        play(driver.session, "seat", "seat", "seat", "begin")
        driver.reload()
        driver.rest()
        return driver

    return in_game


def robbed(*methods):
    return after(den(*methods, deal="AS 2S QS 3S KS 4S JS"), *["bet high 10", "deal"] * 3)


def test_a_lesson_holds_the_keys_until_it_is_closed(sit):
    driver = sit("den", speed=5)
    driver.play("k h")
    assert (state(driver).page, driver.session.host.table.view.stakes) == ("lesson", ())
    driver.play("enter k")
    assert (state(driver).page, len(driver.session.host.table.view.seen)) == ("", 1)
    assert len(driver.session.host.table.view.stakes) == 1


@pytest.mark.parametrize("by_mouse", [False, True])
def test_two_methods_are_named_in_one_accusation(at_den, by_mouse):
    driver = at_den(robbed("needle", "cappers"))
    if by_mouse:
        click(driver, "accuse", "sand", "needle", "cappers", "button:Accuse")
    else:
        driver.play("x 7 7 3 4 enter")
    assert (state(driver).charges, state(driver).bounty) == (("needle", "cappers"), 400_00)


def test_an_accusation_needs_a_name_and_can_be_thought_better_of(at_den):
    driver = at_den(robbed("needle"))
    driver.play("x enter 3 esc enter")
    assert (state(driver).accused, len(state(driver).gains)) == (False, 4)


def test_every_turn_can_be_heard_with_what_was_seen_on_it(at_den):
    labels = [spot.label for spot in at_den(robbed("needle")).hotspots.drawn]
    assert any(label.startswith("Turn 1. Queen lost, Two won. You lost $10. Seen: rivet") for label in labels)


@pytest.mark.parametrize(("keys", "mod"), [("w", pygame.KMOD_SHIFT), ("tab " * 6 + "enter", 0)])
def test_an_order_whose_letter_the_den_uses_is_called_with_shift_or_by_tab(at_den, keys, mod):
    driver = at_den(after(den("square", deal=ending_in("5 9 K"), known=1), *["deal"] * 24))
    driver.play("w")
    driver.press(keys, mod)
    assert state(driver).bought == ("tabs",)
    assert [stake.pick for stake in driver.session.host.table.view.stakes] == ["K 9"]


def test_the_results_show_what_the_dealer_did_only_when_it_is_revealed(in_game):
    def ended(entry):
        driver = in_game()
        play(driver.session, f"prepare {entry}", "end")
        driver.reload()
        return driver, picture(driver), transcribe(driver.screen).lines

    (_, *square), (driver, *rigged) = ended("square"), ended("needle")
    assert rigged == square
    driver.play("w h")
    assert "needle-tell box" in " ".join(transcribe(driver.screen).lines)


def test_the_shared_screen_is_the_same_pixel_for_pixel_whatever_is_typed_behind_it(in_game):
    def watched(typed):
        driver = in_game()
        driver.play("d")
        frames = [picture(driver)]
        driver.post(pygame.TEXTINPUT, text=typed)
        frames.append(picture(driver))
        driver.play("enter")
        frames.append(picture(driver))
        driver.play("f3 f7")
        return [*frames, picture(driver)], state(driver).secrets

    (square, nothing), (rigged, secrets) = watched(""), watched("2 needle 9")
    assert (nothing.methods, secrets.methods, secrets.stacked) == ((), ("needle", "casekeeper"), True)
    assert rigged == square
    assert square[0] == square[1] != square[2]


def test_a_right_click_rigs_the_game_and_looks_like_a_left_one(in_game):
    def watched(**how):
        driver = in_game()
        click(driver, "button:Game master", "button:Behind the screen")
        click(driver, "mirror", **how)
        before = picture(driver)
        click(driver, "button:Done")
        return (before, picture(driver)), state(driver).secrets.methods

    (square, nothing), (rigged, methods) = watched(), watched(button=RIGHT)
    assert (nothing, methods, rigged == square) == ((), ("mirror",), True)


@pytest.mark.slow
@pytest.mark.parametrize("by_mouse", [False, True])
def test_every_tool_is_at_the_desk(in_game, by_mouse, monkeypatch):
    driver, made = in_game(), []
    making = driver.session.play
    monkeypatch.setattr(driver.session, "play", lambda move: made.append(move.verb) or making(move))
    verbs = [*(verb for verb in desk.VERBS if verb not in ("end", "reveal")), "end", "reveal"]
    for verb in verbs:
        if driver.session.host.table.view.state.phase == "stopped":  # The dealer's roll has failed.
            driver.play("enter")
            assert (made.pop(), driver.table.snapshot.view.state.phase != "stopped") == (ENTER.verb, True)
        offer = next(offer for offer in driver.session.host.table.options.offers if offer.verb == verb)
        if by_mouse:
            click(
                driver, "button:Game master", f"button:{offer.label}", *["button:Done"] * bool(offer.blanks)
            )
        else:
            driver.play(f"w {desk.VERBS[verb].lower()} {'enter' * bool(offer.blanks)}")
        assert driver.table.words().headline != "Sorry", verb
    assert made == verbs


def test_any_number_may_be_typed_over_a_choice_of_amounts(in_game):
    driver = in_game()
    driver.play("w g")
    driver.post(pygame.TEXTINPUT, text="37")
    driver.play("enter")
    assert driver.session.host.table.view.purses["The Gambler"] == 47_00


def test_undo_puts_the_picture_back(in_game):
    driver = in_game()
    driver.play("k")
    before = driver.table.stage.view
    driver.play("enter u")
    assert driver.table.stage.view == before


@pytest.mark.slow
def test_each_further_bet_has_a_place_of_its_own_to_click(in_game):
    driver = in_game(further_bets="diagonal-corner-upper", stakes="money")
    driver.table.play(Move("give", "100"))
    spots = [spot.name for spot in driver.session.host.table.options.spots]
    for name in spots:
        driver.click(f"spot:{name}")
    assert (
        {stake.spot for stake in driver.session.host.table.view.stakes}
        == set(spots)
        > {"2-K", "A-3", "upper"}
    )


def test_a_call_takes_no_key_that_means_something_else_and_names_its_caller(sit):
    driver = sit("tabletop", speed=5)
    play(driver.session, "seat d8 Doc", "seat d6 Kid", "begin")
    while "call" not in [offer.verb for offer in driver.session.host.table.open_offers()]:
        play(driver.session, "resume" if state(driver).phase == "stopped" else "deal")
    driver.reload()
    driver.rest()
    scene = driver.screen.scene
    assert {offer.key for offer in scene.offers()} & set("FGIPSW") <= set(scene.reserved_keys())
    assert any(line.startswith("Doc: call for") for line in transcribe(driver.screen).lines)
    driver.play("w")
    assert (driver.screen.scene._desk.is_open, driver.session.host.table.view.stakes) == (True, ())


def test_the_enter_that_dealt_every_turn_does_not_give_up_the_catch(sit):
    driver = sit("brace", speed=5)
    while state(driver).phase == "play":
        play(driver.session, "deal")
    driver.reload()
    driver.play("enter")
    assert (state(driver).phase, driver.table.words().headline) == ("last-word", "Was he honest?")
    driver.play("enter")
    assert state(driver).phase == "review"


def test_undo_names_the_step_and_no_secret(sit):
    told = play(sit("tabletop").session, "seat d8 Doc", "begin", "prepare needle", "undo")
    assert "before the last 'prepare'." in told
    assert "needle" not in told


def moods_drawn(driver, monkeypatch):
    drawn = {}
    monkeypatch.setattr(room, "seat", lambda canvas, who, mood, *where: drawn.update({who: mood}))
    transcribe(driver.screen)
    return drawn


def test_the_strangers_faces_tell_how_each_has_just_fared(at_den, monkeypatch):
    seats = (after(den("square", seed=seed), "deal") for seed in range(20))
    driver = at_den(next(it for it in seats if it.view.state.latest_signs.get("luck") == "-+"))
    moods, words = moods_drawn(driver, monkeypatch), " ".join(transcribe(driver.screen).lines)
    assert (moods["drover"], moods["singer"]) == ("sore", "pleased")
    assert ("The Drover loses" in words, "The Singer wins" in words) == (True, True)


def test_the_picture_shows_the_signs_and_nothing_of_what_is_behind_them(at_den):
    crooked = with_state(robbed("needle", "cappers"))
    innocent = with_state(crooked, method="square", second=None, tricks=())
    assert picture(at_den(crooked)) == picture(at_den(innocent))


@pytest.mark.parametrize(
    ("methods", "move", "dealer", "singer"),
    [
        (("needle",), "accuse needle", "caught", "angry"),
        (("cappers",), "accuse cappers", "caught", "caught"),
        (("needle",), "accuse cappers", "sly", "calm"),
        (("square",), "accuse needle", "angry", "angry"),
        (("square",), "review", "calm", "calm"),
    ],
)
def test_a_deck_ends_in_a_scene(at_den, monkeypatch, methods, move, dealer, singer):
    moods = moods_drawn(at_den(after(robbed(*methods), move)), monkeypatch)
    assert (moods["dealer"], moods["singer"]) == (dealer, singer)


def test_the_turns_are_one_key_or_one_click_behind_the_scene(at_den):
    driver = at_den(after(robbed("needle"), "accuse needle"))

    def shows_turns():
        return "Queen lost, Two won" in " ".join(transcribe(driver.screen).lines)

    shown = [shows_turns()]
    driver.play("t")
    shown.append(shows_turns())
    click(driver, "button:Back")
    assert [*shown, shows_turns()] == [False, True, False]


@pytest.mark.slow
def test_every_lesson_and_every_catch_fits_the_smallest_window(at_den, monkeypatch):
    driver, cut, fitted = at_den(den("square")), [], typeset.fitted

    def watched(text, *rest):
        cut.extend({text} - {fitted(text, *rest)[0]})
        return fitted(text, *rest)

    monkeypatch.setattr(typeset, "fitted", watched)
    driver.resize((800, 450))
    for known, name in enumerate(NAMES, 1):
        seat = after(den(name, known=known), *["remove all", "bet high 50", "deal"] * 14)
        for shown, keys in ((with_state(seat, page="lesson"), ""), (seat, f"x {known} enter t")):
            driver.session._table = shown
            driver.reload()
            driver.rest()
            driver.play(keys)
        assert state(driver).charges == (name,)
    assert cut == []


def test_no_button_lies_on_a_spot_of_the_layout(at_den):
    drawn = at_den(robbed("needle")).hotspots.drawn
    spots = [pygame.Rect(it.pixels) for it in drawn if it.target.role == "spot"]
    others = [pygame.Rect(it.pixels) for it in drawn if it.target.role != "spot"]
    assert spots[0].unionall(spots).collidelistall(others) == []


def test_the_rivet_is_out_before_the_court_card_shows(sit, monkeypatch):
    driver = sit("den")
    driver.session._table = after(den("needle", deal="2C KD 5H"), "bet high 5")
    driver.reload()
    seen_at, draw_mark = [], signs.draw_mark

    def watched(canvas, mark, x, y, *rest):
        if mark == "rivet" and y < signs.BOX.bottom:
            seen_at.append(len(driver.table.stage.view.seen))
        draw_mark(canvas, mark, x, y, *rest)

    monkeypatch.setattr(signs, "draw_mark", watched)
    driver.press("enter")
    driver.wait(0.5)
    assert set(seen_at) == {1}


def test_the_accuse_button_shows_no_stake_as_if_it_were_a_price(at_den):
    driver = at_den(after(den("mirror"), "bet high 25"))
    assert buttons(driver.table)[-1][:2] == ("Deal", "Enter: $25")
    driver.press("x")
    assert buttons(driver.table)[-1][:2] == ("Accuse", "Enter")
