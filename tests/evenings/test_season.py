"""The season's evenings meet their conditions."""

import re

import pytest

from evenings import habits, ignoring
from evenings.playing import CATALOG, always_pass, course, evening, moves, next_moves, played_out
from tuxedo.engine.prospects import expected_gain
from tuxedo.evenings import guide, judging, season
from tuxedo.evenings.run import Run

FIRST, *LATER = EVENINGS = [season.evening(name, CATALOG) for name in season.ids()]


def always_the_limit(appraisal):
    """On the bet with the best price."""
    bets = [play for play in appraisal.plays if play.choice] or appraisal.plays
    return max(bets, key=lambda it: (expected_gain(it.choice.outcomes) if it.choice else 0, it.cents))


def test_fifteen_evenings_with_ideas_of_their_own_fill_five_rooms():
    assert [len(room.evening_ids) for room in season.rooms()] == [3] * 5
    assert len({it.idea for it in EVENINGS} - {""}) == len({it.name for it in EVENINGS}) == 15
    assert {path.stem for path in season.FOLDER.glob("[!_]*.toml")} == set(season.ids())


def test_every_game_appears():
    games = {course.listing.game.id for it in LATER for course in it.courses}
    assert games == {game.id for game in CATALOG.games() if not game.joins}


def test_no_room_asks_for_more_than_half_the_stars_before_it():
    assert [room.stars_needed <= 9 * index / 2 for index, room in enumerate(season.rooms())] == [True] * 5


def test_the_habits_are_reckoned_as_in_the_known_example():
    it = evening(1000, 1600, 200, course("acey-ducey", 6), course("punto-banco", 6))
    between_and_banker = 0, 2
    chances = [
        habits.habit_chances(it, lambda need, pays, cents=cents: cents, choosy=True)[between_and_banker]
        for cents in (200_00, 100_00)
    ]
    assert chances == pytest.approx([0.20, 0.01], abs=0.005)


@pytest.mark.slow
@pytest.mark.parametrize("it", LATER, ids=lambda it: it.id)
def test_an_evening_is_a_fair_fight_that_lasts_and_that_no_habit_wins(it):
    par = judging.par(it)
    assert 0.35 <= par <= 0.85
    assert habits.rounds_of_best_play(it) >= 5
    assert habits.best_habit(it) < par - 0.10
    assert it.seed is None


@pytest.mark.parametrize("it", EVENINGS, ids=lambda it: it.id)
def test_ignoring_an_evenings_idea_usually_costs_a_star(it):
    assert ignoring.loses_a_star(it, ignoring.IGNORING[it.id]) > 0.5


def test_a_player_who_ignores_nothing_loses_no_star():
    assert ignoring.loses_a_star(season.evening("grand-tour", CATALOG), ignoring.Player()) == pytest.approx(0)


@pytest.mark.slow
@pytest.mark.parametrize("habit", [always_pass, always_the_limit])
def test_a_mindless_habit_averages_under_one_star(habit):
    runs = [Run.begin(it, f"habit {key}") for it in LATER for key in range(2)]
    for at, run in enumerate(runs):
        while not run.moment.over and judging.score(run).stars:  # Stars that are lost never come back.
            runs[at] = run = run.following(next_moves(run, habit))
    assert sum(judging.score(run).stars for run in runs) < len(runs)


def obeying(run, sentence):
    stake = re.search(r"Put \$(\d+) on", sentence)
    passes = re.search("Pass[: ]", sentence)
    if "End the evening" in sentence:
        return run.following(moves("end"))
    return run.following(moves("pass" if passes else f"bet between {stake[1]}" if stake else "deal"))


@pytest.mark.parametrize("cards", range(12))
def test_whatever_the_cards_obeying_the_guide_costs_nothing(cards):
    run = Run.begin(FIRST, f"guided {cards}")
    while not run.moment.over:
        run = obeying(run, guide.sentence(run))
    assert judging.score(run).cost == pytest.approx(0, abs=1e-9)


def test_the_guide_leads_a_newcomer_to_the_target_and_three_stars():
    run, said = Run.begin(FIRST, str(FIRST.seed)), []
    while not run.moment.over:
        said.append(guide.sentence(run))
        run = obeying(run, said[-1])
    assert (run.moment.won, judging.score(run).stars) == (True, 3)
    assert {bool(decision.stake) for decision in run.decisions} == {True, False}
    assert "review" in guide.sentence(run)
    assert not re.search(r"(?i)\b(press|type|click|key|enter)\b|[{}]", " ".join(said))


def test_passing_through_the_guided_evening_earns_nothing():
    assert judging.score(played_out(Run.begin(FIRST, str(FIRST.seed)), choose=always_pass)).stars == 0
