"""Dated evenings: the streak, the clock, and keeping their cards unseen until they are scored."""

from datetime import timedelta
from functools import cache
from itertools import permutations

import pytest

from evenings.playing import CATALOG, concluded, moves, named, played_out
from support import practice
from tuxedo.evenings import nightly, programme, review
from tuxedo.evenings.programme import Programme
from tuxedo.evenings.run import Run
from tuxedo.session.session import Session, StartOptions
from tuxedo.storage.progress import Progress
from tuxedo.storage.settings import Preferences


@cache
def any_review():
    return review.review(played_out(Run.begin(named("first-night"), "1")))


def play(it, night):
    """Sit the evening out. The streak does not depend on the review, so one serves for all."""
    attempt = it.begin(named(night))
    while not attempt.status.over:
        make_a_move(attempt)
    return attempt.conclude(any_review())


def make_a_move(attempt):
    attempt.play(*moves("pass" if attempt.run.moment.betting else "deal"))


def has_the_real_cards(attempt):
    real = Run.begin(attempt.evening, str(attempt.evening.seed))
    return attempt.run.host.table.position.shoe == real.host.table.position.shoe


def test_the_streak_counts_first_attempts_on_their_own_days(house, set_day):
    with house() as it:
        play(it, set_day(0))
        share = play(it, set_day(1)).share
        assert (share[0], share[2]) == ("Tuxedo, the evening of 2026-12-21", "Streak: 2 nights")
        assert play(it, "today").share == ()
        assert it.tonight()[1:] == (2, 2, share)
        missed = set_day(2)
        assert it.tonight().streak == 2
        set_day(3)
        play(it, missed)
        assert it.tonight().streak == 0
        play(it, "today")
        assert it.tonight()[1:3] == (1, 2)


@pytest.mark.parametrize("order", [("today", "2026-12-22"), ("2026-12-22", "today")])
def test_an_evening_left_over_midnight_counts_whichever_is_finished_first(house, set_day, order):
    with house() as it:
        play(it, set_day(0))
        play(it, set_day(1))
        make_a_move(it.begin(named(set_day(2))))
        assert it.waiting() == []
    set_day(3)
    with house() as it:
        assert [evening.id for evening in it.waiting()] == ["2026-12-22"]
        shares = [play(it, night).share for night in order]
        assert (it.tonight()[1:3], it.waiting()) == ((4, 4), [])
        assert shares[-1][2] == it.tonight().share[2] == "Streak: 4 nights"


def test_nights_played_on_a_wrong_clock_do_not_touch_the_streak(house, set_day):
    with house() as it:
        for day in (0, 365, 366, 367, -365, 1):
            play(it, set_day(day))
        assert it.tonight()[1:3] == (2, 2)
        set_day(3)
        assert it.tonight()[1:3] == (0, 2)


def test_the_order_of_the_nights_never_matters(set_day):
    today = set_day(0)
    for days in permutations((-5, -2, -1, 0, 1)):
        progress = Progress()
        for day in days:
            progress = progress.model_copy(update=nightly.with_night(progress, today + timedelta(day)))
        assert (nightly.streak(progress), nightly.best_streak(progress)) == (3, 3)


def test_the_nights_kept_are_bounded_and_the_best_streak_outlives_them(set_day):
    progress = Progress()
    for day in (*range(7), *range(10, 430, 2)):
        progress = progress.model_copy(update=nightly.with_night(progress, set_day(day)))
    assert (len(progress.nights), nightly.streak(progress), nightly.best_streak(progress)) == (200, 1, 7)


@pytest.mark.parametrize(("opened", "played", "streak"), [(-1, 0, 1), (0, 1, 0)])
def test_an_evening_belongs_to_the_day_of_its_first_move(house, set_day, opened, played, streak):
    night = set_day(0)
    with house() as it:
        set_day(opened)
        it.begin(named(night))
        set_day(played)
        play(it, night)
        assert it.tonight().streak == streak


@pytest.mark.parametrize("day", [-1, 0, 1])
@pytest.mark.parametrize("how", ["--practice", "--seed", "--deal"])
def test_practice_deals_a_date_other_cards_and_says_so(set_day, day, how):
    evening = named(set_day(0) + timedelta(day))
    start = StartOptions(deal=["AS"] * (how == "--deal"), evening=evening.id)
    session = Session(CATALOG, Preferences(None), None, evening.seed if how == "--seed" else None, start)
    session.open()
    attempt = Programme(session).opening()
    real = Run.begin(evening, str(evening.seed), start.deal)
    assert attempt.run.host.table.position.shoe != real.host.table.position.shoe
    assert "other cards" in session.take_notices()[0]
    assert play(Programme(session), evening.id) == (0, (), (), ())


def test_a_seed_repeats_the_practice_cards():
    first, second = (Programme(practice("keno", seed=5)).begin(named("2026-12-25")) for _ in range(2))
    assert first.run.host.table.position == second.run.host.table.position


def test_a_date_played_early_shows_other_cards_and_keeps_its_scored_attempt(house, set_day):
    tomorrow = set_day(0) + timedelta(1)
    with house() as it:
        early = it.begin(named(tomorrow))
        assert not has_the_real_cards(early)
        assert "has not come yet" in it.session.take_notices()[0]
        assert (concluded(early), it.session.progress.now) == ((0, (), (), ()), Progress())
        set_day(1)
        attempt = it.begin(named(tomorrow))
        assert has_the_real_cards(attempt)
        assert (concluded(attempt).stars, it.tonight().streak) == (3, 1)


def test_opening_other_evenings_never_makes_seen_cards_count_again(house, set_day, monkeypatch):
    monkeypatch.setattr(programme, "_MOST_RESULTS", 2)
    with house() as it:
        play(it, set_day(0))
        it.begin(named(set_day(1))).give_up()
        for day in range(1, 4):
            it.begin(named(f"2020-01-0{day}"))
        assert all(it.begin(named(night)).unscored for night in ("2026-12-20", "today"))
