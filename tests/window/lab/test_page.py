"""The lab's page, by keyboard and by mouse."""

import threading

import pygame
import pytest

from tuxedo import lab
from tuxedo.analysis.systems import SYSTEMS
from tuxedo.window.drawing import typeset
from tuxedo.window.lab import work
from tuxedo.window.lab.page import LabPage
from tuxedo.window.play.background import WORKER


@pytest.fixture(autouse=True)
def few_sessions(monkeypatch):
    monkeypatch.setattr(work, "SESSIONS", 1000)


def finish(driver):
    while not driver.top.finished:
        driver.rest()
    return driver.top


def labels(driver):
    return [spot.label for spot in driver.hotspots.drawn if spot.focusable]


def test_the_keyboard_runs_the_experiment_that_python_would(sit):
    driver = sit("punto-banco")
    driver.press("f9 l down right right down right down left down left left down left 1 4")
    page = finish(driver)
    runs = lab.systems(
        "punto-banco",
        "banker",
        "martingale,dalembert",
        unit=25,
        bankroll=500,
        rounds=50,
        sessions=1000,
        seed=1,
    )
    assert page.sentence == lab.summary(runs)
    assert {"Bet: Banker", "Goal: none", "flat system: off", "dalembert system: on", page.sentence} <= set(
        labels(driver)
    )
    assert driver.session.books.pot == 5000_00
    driver.press("esc 3")
    assert driver.table.snapshot.view.table.id == "faro"


def test_each_figure_has_its_margin_beside_the_exact_edge(sit):
    driver = sit("punto-banco")
    driver.press("f9 l 1" + " down" * 6 + " right right")
    said = " ".join(finish(driver).aloud([]))
    asked = {"goal": 1200, "stop_loss": 200, "sessions": 1000, "seed": 1}
    run = lab.systems("punto-banco", "player", "martingale", **asked)["martingale"]
    low, high = run.intervals["mean_net_cents"]
    assert "Stop-loss: $200" in labels(driver)
    assert f"${abs(run.mean_net_cents) / 100:.2f}, give or take ${(high - low) / 200:.2f}" in said
    assert f"Hit the stop-loss {run.stopped:.1%}, give or take 3.1%" in said
    assert f"Mean rounds {run.mean_rounds:.1f}" in said
    assert (said.count("give or take"), "loses 1.235%" in said) == (6, True)


@pytest.mark.slow
def test_the_mouse_reaches_it_and_new_cards_change_the_result(sit):
    driver = sit()
    for name in ("The lab", "Next Table", "paroli", "bold"):
        driver.click(name)
        driver.wait(1)
    before = finish(driver).picture
    assert [fan.system for fan in before.fans] == ["martingale", "paroli", "bold"]
    assert driver.top.choices.bet.title == "Win at Chemin de fer"
    driver.click("New cards")
    assert finish(driver).picture.fans[0].samples != before.fans[0].samples


@pytest.mark.parametrize(
    ("settings", "spreads"), [({}, True), ({"speed": 5}, False), ({"reduced_motion": True}, False)]
)
def test_the_bankrolls_spread_at_the_players_speed(sit, settings, spreads):
    driver = sit(**settings)
    driver.press("l")
    while not (driver.top.picture and driver.top.picture.complete):
        driver.settle()
    pictures = set()
    for _ in range(3):
        driver.app.tick(0.3)
        pictures.add(pygame.image.tobytes(driver.window.get_surface(), "RGB"))
    assert (len(pictures), driver.top.finished) == ((3, False) if spreads else (1, True))
    assert not finish(driver).update(1)


def test_no_frame_waits_for_the_work_and_a_closed_page_leaves_none(sit, monkeypatch):
    stretches, pictures = [], work.pictures

    def watched(*experiment):
        for picture in pictures(*experiment):
            stretches.append(threading.current_thread())
            yield picture

    monkeypatch.setattr(work, "pictures", watched)
    driver, busy = sit(), threading.Event()
    WORKER.submit(busy.wait)
    try:
        driver.press("l 3 right")
        assert (type(driver.top), driver.top.sentence) == (LabPage, "The sessions are being played.")
        driver.press("esc")
    finally:
        busy.set()
    driver.rest()
    assert len(stretches) == 1 and threading.main_thread() not in stretches


def test_each_chart_stops_when_its_sessions_do(sit):
    driver = sit("punto-banco")
    driver.press("f9 l 2 8")
    flat, bold = finish(driver).picture.fans
    assert (flat.rounds[-1], flat.playing[-1] > 0.9) == (100, True)
    assert (bold.rounds[-1] < 10, bold.playing[0], bold.playing[-1] < 0.01) == (True, 1, True)


def test_with_no_system_it_asks_for_one(sit):
    driver = sit()
    driver.press("l 1 2")
    assert (finish(driver).picture, driver.top.sentence[:15]) == (None, "Choose a system")


@pytest.mark.slow
def test_every_table_runs_and_no_words_are_cut_short(sit, monkeypatch):
    cut, fitted = set(), typeset.fitted

    def watched(text, *rest):
        result = fitted(text, *rest)
        cut.update([text] * (result[0] != text))
        return result

    monkeypatch.setattr(work, "SESSIONS", 100)
    driver = sit(speed=5, high_contrast=True)
    driver.press("l 6 down down down right right down down down left up up up up up up")
    monkeypatch.setattr(typeset, "fitted", watched)
    for bets in driver.top.choices.tables:
        driver.press("down left up")
        assert finish(driver).choices.bet == bets[-1]
        assert "ended ahead" in driver.top.sentence
        driver.press("right")
    driver.press("tab " * len(labels(driver)))
    assert cut == set()


@pytest.mark.parametrize("back", ["f5", "esc"])
@pytest.mark.slow
def test_f5_explains_the_lab_and_comes_back_to_the_same_experiment(sit, back):
    driver = sit("keno")
    driver.press("f9 l 3")
    page = finish(driver)
    driver.press("f5")
    said = " ".join(driver.top.aloud([]))
    driver.press("right")
    said += " ".join(driver.top.aloud([]))
    assert [word for word in ("The lab", "ruin", *SYSTEMS) if word not in said] == []
    assert "Keno" not in said
    driver.press(back)
    assert (driver.top, page.choices.systems) == (page, ["flat", "martingale", "paroli"])
