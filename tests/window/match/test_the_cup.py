"""The Cup and a match in the window, by keyboard, by mouse and by ear."""

import re
import subprocess
import sys

import pygame
import pytest

from tools.driver import Driver
from tools.tour import step_in_the_cup, win_the_final
from tuxedo.evenings.cup.cups import Cups
from tuxedo.evenings.match import preview
from tuxedo.evenings.review import hint
from tuxedo.window.evening.meter import change_in_words
from tuxedo.window.evening.review_page import ReviewPage
from tuxedo.window.match.code_dialog import CodeDialog
from tuxedo.window.match.cup_page import CupPage
from tuxedo.window.match.lifting import LiftingPage
from tuxedo.window.match.table import MatchTable
from tuxedo.window.screens.dialogs import Notice
from tuxedo.window.screens.lobby import Lobby

PLAYER_WINS, BANKER_WINS = "9S 2H KD 3C", "2H 9S 3C KD"


@pytest.fixture
def match(tmp_path, opened):
    """A short match against the Curate, who stakes one chip on Banker. The cards are the first round's."""

    def match(deal, favours=(), rounds=2, table="punto-banco", rival="curate", purse=300, **settings):
        path = tmp_path / "match.toml"
        path.write_text(
            f'name = "A match"\nrival = "{rival}"\npurse = {purse}\nchip = 25\nlimit = 125\n'
            f"favours = {list(favours)}\n"
            f'[[courses]]\ntable = "{table}"\nrounds = {rounds}\n'
            + 'spots = ["player", "banker"]\nrules = { no_commission = true }\n'
            * (table == "punto-banco")
        )
        opened.append(Driver.at_evening(str(path), (800, 450), deal=deal, **{"speed": 5} | settings))
        opened[-1].rest()
        return opened[-1]

    return match


@pytest.fixture
def lobby(launch):
    """With a Cup drawn and not begun, so that its cards are always the same."""
    driver = launch(sound=False, speed=5)
    Cups(driver.session).enter("1-TESTS")
    return driver


def step_by_mouse(driver):
    top = driver.top
    if isinstance(top, CupPage):
        driver.click(*[f"button:{name}" for name in top.offered()[:1]] or ["button:To the table"])
    elif isinstance(top, MatchTable) and top.attempt.match_moment.betting and not top.stage.view.own_stakes:
        spot, dollars = top.controller.box.spots[0].name, top.controller.box.chips[0]
        driver.click(f"chip:{dollars}", f"spot:{spot}")
    else:  # The main button is the one furthest to the right, or in a menu the first.
        buttons = [spot for spot in driver.hotspots.drawn if spot.target.role == "button"]
        main = (
            buttons[0]
            if top.is_dialog
            else max(buttons, key=lambda it: (it.pixels.bottom > 380, it.pixels.x))
        )
        driver.click(":".join(main.target))
    driver.rest()


@pytest.mark.parametrize("step", [step_in_the_cup, step_by_mouse])
@pytest.mark.slow
def test_a_cup_is_played_from_the_lobby_to_its_end_and_never_touches_the_pot(lobby, step):
    driver = lobby
    books = driver.session.books
    driver.play("p") if step is step_in_the_cup else driver.click("button:The Cup")
    driver.rest()
    reviews = set()
    for _ in range(300):
        if isinstance(driver.top, CupPage) and driver.top.standing.over:
            break
        reviews |= {driver.top} if isinstance(driver.top, ReviewPage) else set()
        step(driver)
    standing, record = driver.top.standing, driver.session.progress.now.cups
    assert standing.over
    assert len(reviews) == len(standing.played) == sum(map(sum, record.rivals.values()))
    assert driver.session.books == books


@pytest.mark.slow
def test_a_cup_that_was_left_waits_with_the_same_bet_from_the_rival(lobby, launch):
    lobby.play("p 1 p enter")
    before = lobby.top.attempt.run
    driver = launch(sound=False, speed=5)
    driver.play("p")
    driver.play("enter")
    after = driver.top.attempt.run
    assert (after.key, after.moves, after.regulars) == (before.key, before.moves, before.regulars)
    assert len(after.moves) > 2


@pytest.mark.slow
def test_enter_takes_no_favour_and_escape_goes_back_to_the_lobby(lobby):
    driver = lobby
    driver.play("p enter enter")
    assert driver.top.attempt.match_moment.stage == "picking"
    driver.play("esc")
    assert isinstance(driver.top, Lobby)


@pytest.mark.parametrize("by_mouse", [False, True])
@pytest.mark.slow
def test_a_friends_code_takes_the_place_of_a_cup_that_is_not_yet_begun(lobby, by_mouse):
    driver = lobby
    driver.play("p r e")
    if by_mouse:
        for name in (*"1K7M2Q", "button:Begin"):
            driver.click(name)
            driver.wait(1)
    else:
        driver.post(pygame.TEXTINPUT, text="1-k7m2q")
        driver.press("enter")
    assert driver.top.standing.code == "1-K7M2Q"
    assert driver.session.progress.now.cups.codes == ("1-K7M2Q",)


@pytest.mark.slow
def test_a_bad_code_and_a_closed_grade_are_refused_and_the_cup_stays(lobby):
    driver = lobby
    driver.play("p r 3")
    record = driver.session.progress.now.cups
    assert isinstance(driver.top, Notice)
    assert "Grade 3 opens" in driver.top.message
    driver.play("enter e enter")
    assert isinstance(driver.top, CodeDialog)
    assert driver.session.progress.now.cups == record


def test_a_high_limit_puts_larger_chips_in_the_tray_for_one_round(match):
    driver = match(BANKER_WINS, ["high-limit"], rounds=4)
    assert driver.table.box.chips == (25, 50, 75, 100, 125)
    driver.click("button:High limit")
    driver.rest()
    driver.click("chip:250", "spot:banker")
    driver.play("enter")
    assert driver.top.attempt.match_moment.purse == 550_00
    assert (driver.table.box.chips[-1], driver.table.stage.dollars) == (125, 125)


@pytest.mark.parametrize(("deal", "stage"), [(PLAYER_WINS, "betting"), (BANKER_WINS, "result")])
def test_a_quick_hand_is_asked_about_only_where_it_could_gain(match, deal, stage):
    driver = match(deal, ["quick-hand"], rounds=4)
    driver.play("p enter")
    assert driver.top.attempt.match_moment.stage == stage


def test_the_preview_is_the_lead_after_each_ending_once_the_rival_has_bet(match):
    driver = match(PLAYER_WINS)
    driver.play("p enter")  # $50 ahead, and facing $25 on Banker.
    rows = preview.of_stake(driver.top.attempt.match_moment, 75_00, ["player", "banker"]).rows
    assert {row.ending: row.cents for row in rows} == {
        "Player wins": (150_00, 0),
        "Banker wins": (-50_00, 100_00),
        "Player loses, Banker returned": (-25_00, 50_00),
        "A stand-off": (50_00, 50_00),
    }
    assert sum(row.chance for row in rows) == pytest.approx(1)


def test_a_winning_bet_that_loses_the_match_gets_no_ceremony(match):
    driver = match(BANKER_WINS, rounds=1, speed=3)
    driver.press("b enter")
    while not driver.table.finale:
        driver.app.tick(0.5)
    now = driver.top.attempt.match_moment
    assert (now.purse, now.won, driver.top.effects.ceremony.is_on) == (325_00, False, False)


def test_a_match_can_be_followed_by_ear(match, ear):
    driver = match(PLAYER_WINS, ["last-word"], speech=True)

    def heard(keys="", mod=0):
        driver.press(keys, mod)
        driver.rest()
        driver.rest()
        return ear.take()

    opening = heard()
    assert "The Curate's habit: One chip on Banker" in opening
    assert "Last word, W" in opening
    heard("p")
    result = heard("enter")
    assert all(it in result for it in ("The Curate loses $25", "$50 ahead", "The Curate bets $25 on Banker"))
    assert "With $25 on Banker: Player wins, $50 ahead" in heard("t", pygame.KMOD_LCTRL)
    assert hint(driver.top.attempt.run.moment).words == "$25 on Banker"
    heard("p")
    heard("enter")
    review = heard("enter")
    assert "Better: $25 on Banker" in review
    assert "Ahead, match your rival" in review


def test_the_cups_page_leaves_the_solver_for_the_background_to_load():
    code = "import sys, tuxedo.window.match.cup_page; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.slow
def test_the_draw_is_laid_out_no_more_than_a_match_in_a_frame(lobby):
    lobby.press("p")
    lobby.settle()
    shown = [0]
    for _ in range(24):
        lobby.app.tick(1 / 60)
        shown.append(sum(spot.target.role == "control" for spot in lobby.hotspots.drawn))
    assert (sorted(set(shown)), len(lobby.top.offered())) == ([0, 1, 2, 3, 4, 5], 3)


@pytest.mark.parametrize("keys", ["f5 esc", "r esc", "tab"])
@pytest.mark.slow
def test_the_pointers_highlight_does_not_outlast_another_page_or_the_keyboard(lobby, keys):
    lobby.play("p tab")
    lobby.hover("The final")
    lobby.play(keys)
    assert lobby.hotspots.hover is None
    assert lobby.hotspots.focused.target.name == lobby.top.offered()[keys == "tab"]


@pytest.mark.parametrize("table", ["punto-banco", "rouge-et-noir", "acey-ducey"])
def test_the_rules_at_a_match_tell_of_no_bet_or_pass_that_it_forbids(match, table):
    rules = match("", table=table).top.instructions()
    assert rules.count("\n# ") == 1
    assert not re.search(r"several|\$500|\bpass(es)?\b|repeating|F3", rules)


def test_the_box_and_the_tray_hold_no_more_than_the_purse(match):
    driver = match(BANKER_WINS, rounds=6, purse=200)
    driver.play("1 2 5 enter p enter")
    assert (driver.table.box.chips, driver.table.stage.dollars) == ((25, 50, 75), 75)
    driver.play("1 0 0 enter")
    assert (driver.table.stage.dollars, "$25 to $75" in driver.table.words().sentence) == (75, True)


def test_a_match_shows_and_tells_no_count(match, ear):
    driver = match("", cardcount=True, speech=True)
    with_count = pygame.image.tobytes(driver.window.get_surface(), "RGB")
    driver.press("u", pygame.KMOD_LCTRL)
    driver.rest()
    assert "fresh shoe" in ear.take()
    driver.play("f3")
    assert driver.session.settings.cardcount
    driver.session.change_settings(cardcount=False)
    driver.rest()
    assert pygame.image.tobytes(driver.window.get_surface(), "RGB") == with_count


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        (0.524, 0.566, "up 5"),
        (0.526, 0.514, "down 2"),
        (0.496, 0.504, ""),
        (0.9, 0.999, "up"),
        (0.9, 1, "up 10"),
    ],
)
def test_the_meters_change_is_that_of_its_rounded_figures(before, after, words):
    assert change_in_words(before, after) == words


def test_the_meters_change_goes_with_the_next_move(match):
    driver = match(BANKER_WINS, rounds=4)
    driver.play("p enter")
    assert driver.top.meter.reading.change.startswith("down ")
    driver.press("p")
    assert driver.top.meter.reading.change == ""


def test_at_acey_ducey_a_quick_enter_deals_after_a_bet_and_after_a_result(match):
    driver = match("2S KS 5H", table="acey-ducey", rounds=4)
    driver.press("enter b enter enter")
    now = driver.top.attempt.match_moment
    assert (now.round, now.purse, now.betting) == (1, 325_00, True)


def test_the_croupier_tells_a_rolled_bet_once(match):
    driver = match(PLAYER_WINS, rounds=6, rival="heir")
    driver.play("b enter")
    said = driver.table.words().sentence
    assert (said.count("rolls a"), said.count("bets")) == (1, 1)


def test_the_rivals_every_bet_and_result_is_in_the_croupiers_line_and_spoken(match, ear):
    driver = match(PLAYER_WINS, ["last-word", "high-limit"], rounds=6, speech=True)
    for keys in ("w", "h"):
        driver.play(keys)
        assert driver.table.words().sentence.count("The Curate bets $25 on Banker") == 1
    assert "The Curate bets $25 on Banker" in ear.take()
    driver.play("b enter")
    assert driver.table.words().sentence == (
        "You lose $25 on Banker. The Curate loses $25 on Banker. The Curate now bets $25 on Banker."
    )
    heard = ear.take()
    assert "The Curate loses $25 on Banker in round 1" in heard
    assert "The Curate bets $25 on Banker" in heard


@pytest.mark.parametrize(
    ("rival", "favours"), [("professor", []), ("widow", []), ("aviatrix", ["low-limit"]), ("colonel", [])]
)
def test_the_answer_that_is_previewed_is_the_one_that_comes(match, rival, favours):
    driver = match(PLAYER_WINS, favours, rival=rival, rounds=4)
    driver.play("o" * len(favours))
    answers, rows = preview.of_stake(driver.top.attempt.match_moment, 75_00, ["player", "banker"])
    driver.play("7 5 enter b enter")
    assert driver.top.attempt.regulars[0].last_stake[:2] == answers[1][:2]
    assert (rows[0].ending, rows[0].cents[1]) == ("Player wins", driver.top.attempt.match_moment.lead)


@pytest.mark.parametrize("rival", ["heir", "champion"])
def test_no_answer_is_previewed_for_a_die_or_for_perfect_play(match, rival):
    answers, rows = preview.of_stake(
        match("", rival=rival).top.attempt.match_moment, 75_00, ["player", "banker"]
    )
    assert (answers, rows[0].cents) == ((), (375_00, 225_00))


def test_two_lessons_from_one_round_have_buttons_of_their_own(match):
    driver = match(BANKER_WINS, ["high-limit"], rounds=4, rival="professor")
    driver.play("h 1 2 5 enter p enter")
    while not isinstance(driver.top, ReviewPage):
        step_in_the_cup(driver)
    assert [lesson.round for lesson in driver.top.review.lessons] == [1, 1]
    assert len({spot.target for spot in driver.hotspots.drawn}) == len(driver.hotspots.drawn)


@pytest.mark.parametrize("still", [False, True])
@pytest.mark.slow
def test_the_final_leads_to_lifting_the_cup_which_a_hammered_enter_does_not_skip(still):
    driver = Driver.practising(size=(800, 450), reduced_motion=still)
    win_the_final(driver)
    driver.press("enter enter")
    assert isinstance(driver.top, LiftingPage)
    assert driver.top.update(0.1) is not still
    driver.rest()
    driver.press("enter")
    driver.rest()
    assert isinstance(driver.top, ReviewPage)
    assert Cups(driver.session).standing.lifted
    driver.close()


def test_the_preview_follows_an_amount_as_it_is_typed(match):
    driver = match("")
    for keys, stake in (("1", "$25"), ("0 0", "$100"), ("0", "$25")):
        driver.press(keys)
        assert any(
            line.startswith(f"With {stake} on Player, answered by $25") for line in driver.top.asides()
        )


def test_a_lead_that_has_been_kept_may_be_claimed_with_enter(match):
    driver = match(PLAYER_WINS, rounds=6)
    driver.play("p enter b enter enter")
    assert (driver.top.status.won, driver.table.words().headline) == (True, "You win the match")
