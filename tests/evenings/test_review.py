"""The review and the hint, and the reasons that they give."""

import re

import pytest

from evenings.playing import after, always_pass, course, evening, played_out
from tuxedo.evenings import judging, lessons, reasons, review
from tuxedo.kit import Chance, Move

ACEY, PUNTO = course("acey-ducey", 8), course("punto-banco", 8)
WIDE, NARROW = "AS KS 5S", "5S 7S 9S"


@pytest.mark.parametrize(
    ("it", "deal", "lines", "better", "reason"),
    [
        (evening(200, 300, 50, ACEY), WIDE, ["deal", "pass"], "$50 on Between", "odds are on your side"),
        (
            evening(200, 300, 50, ACEY),
            WIDE,
            ["deal", "bet between 25", "deal"],
            "$50 on Between",
            "Bet big when",
        ),
        (evening(200, 300, 100, ACEY), NARROW, ["deal", "bet between 50", "deal"], "pass", "time to wait"),
        (evening(400, 500, 400, PUNTO), "", ["bet player 400", "deal"], "", "can only be lost"),
        (
            evening(500, 1000, 500, PUNTO),
            "",
            ["bet tie 500", "deal"],
            "$500 on Player",
            "long shots alone",
        ),
        (
            evening(100, 200, 100, PUNTO),
            "",
            ["bet tie 25", "deal"],
            "$100 on Player",
            "Leave long shots",
        ),
        (evening(500, 1000, 500, PUNTO), "", ["bet banker 500", "deal"], "$500 on Player", "pays $475"),
        (evening(100, 200, 100, PUNTO | {"rounds": 1}), "", ["pass"], "$100 on Player", "certain loss"),
        (evening(100, 200, 100, PUNTO | {"rounds": 1}), "", ["bet player 25", "deal"], "", "out of reach"),
        (
            evening(100, 275, 25, PUNTO | {"rounds": 2}),
            "",
            ["bet player 25", "deal"],
            "$25 on Tie",
            "Take a long shot",
        ),
        (
            evening(21, 40, 15, course("keno", 1), ACEY, chip=5),
            "",
            ["pick quick", "deal"],
            "pass",
            "Keep your money",
        ),
        (evening(22, 40, 15, course("keno", 1), ACEY, chip=5), "", ["pass"], "a ticket", "is spare"),
        (
            evening(100, 250, 100, PUNTO | {"rounds": 1}, ACEY),
            "",
            ["bet banker 50", "deal"],
            "pass",
            "hurt much more",
        ),
        (
            evening(100, 200, 100, course("chemin-de-fer", 1)),
            "2S KS 3H 4S",
            ["bet lose 100", "deal", "hit"],
            "stand",
            "Stand wins",
        ),
        (
            evening(100, 200, 100, course("stuss", 1)),
            "5S",
            ["bet 5 100", "deal"],
            "$100 on Ace",
            "likeliest to be decided",
        ),
    ],
)
def test_a_dear_choice_gets_the_better_move_and_a_reason_that_fits(it, deal, lines, better, reason):
    lesson = review.review(after(it, *lines, deal=deal)).lessons[0]
    assert better in lesson.better
    assert reason in lesson.reason


def test_a_rank_that_can_split_is_blamed_on_the_count():
    run = after(evening(100, 300, 200, course("stuss", 1, skip=22), course("punto-banco", 2)), key="3")
    plays = judging.appraise(run.moment).plays[1:]
    by_edge = sorted(
        (play for play in plays if play.cents == 100_00), key=lambda it: reasons.Terms.of(it.choice).edge
    )
    assert "Count the cards" in reasons._other_bet(run.moment, by_edge[0].choice, by_edge[-1].choice, 100_00)


def test_the_review_accounts_for_every_round_and_gives_each_rule_once():
    run = played_out(after(evening(200, 300, 50, ACEY)), choose=always_pass)
    result, costs = review.review(run), sorted(map(judging.cost, run.decisions), reverse=True)
    assert [point.round for point in result.points] == list(range(9))
    assert (result.points[0].chance, result.points[-1].chance) == pytest.approx((result.score.par, 0))
    assert sum(point.cost for point in result.points) == pytest.approx(result.score.cost)
    assert result.lessons[0].cost == costs[0]
    assert len({lesson.rule for lesson in result.lessons}) == len(result.lessons)
    named = sorted(number for it in result.lessons for number in (it.round, *it.also))
    assert named == [point.round for point in result.points if point.cost >= 0.0005]


def test_a_colour_that_made_no_difference_is_not_corrected():
    it = evening(1150, 1600, 400, course("rouge-et-noir", 2), course("acey-ducey", 7), chip=50)
    for colour in ("rouge", "noir"):
        (lesson,) = review.review(after(it, f"bet {colour} 50", "deal")).lessons
        assert lesson.better.endswith(f" on {colour.title()}")
    assert review.review(after(it, "pass")).lessons[0].better.endswith("on any spot")


def test_a_stake_that_is_a_little_too_large_gets_a_rule():
    it = evening(250, 600, 300, ACEY, chip=50)
    (lesson,) = review.review(after(it, "deal", "bet between 100", "deal", deal="3S 10S 5S")).lessons
    assert (lesson.better, "brings it within one" in lesson.rule) == ("$50 on Between", True)


def test_a_bet_that_only_the_count_condemns_is_blamed_on_the_count():
    it = evening(200, 250, 50, course("acey-ducey", 8, skip=8))
    middle = " ".join(f"{rank}{suit}" for suit in "SHDC" for rank in (5, 9, 7, 6, 10, 8))
    (lesson,) = review.review(after(it, "deal", "bet between 50", "deal", deal=f"{middle} 3S QS")).lessons
    assert (lesson.better, lesson.rule) == ("pass", "Count the cards that are left before you bet.")
    assert "64% of the time, but from these cards, 31%" in lesson.reason


def test_a_faultless_review_shows_the_choice_where_the_obvious_play_was_wrong():
    result = review.review(played_out(after(evening(100, 200, 100, PUNTO | {"rounds": 1}))))
    assert (result.lessons, result.well_played[3:5]) == ((), ("pass", "$100 on Player"))


@pytest.mark.parametrize("seed", range(8))
def test_any_play_can_be_explained_and_any_hint_can_be_followed(with_war, seed):
    tables = "acey-ducey", "baccarat", "chemin-de-fer", "punto-banco", "keno", "war"
    courses = course("saloon", 2, skip=23), *(course(table, 2) for table in tables)
    chance, it = Chance(f"review {seed}"), evening(60, 90, 10, *courses, chip=5, catalog=with_war)
    run = played_out(after(it, key=str(seed)), choose=lambda appraisal: chance.choice(appraisal.plays))
    for decision in run.decisions:
        hint, best = review.hint(decision.moment), judging.appraise(decision.moment).best
        assert hint.move in (best.move, Move("pick", "quick")) and hint.why.endswith(".")
        if judging.cost(decision):
            lesson = lessons.lesson_of(decision)
            assert lesson.reason.endswith(".") and not re.search(r"[\d$]", lesson.rule)
    assert len(run.decisions) >= 2


def test_a_hint_gives_a_move_that_can_be_made_now():
    run = after(evening(2, 10, 2, course("keno", 1), chip=1))
    while not run.moment.over:
        run = run.after(review.hint(run.moment).move)[0]
    assert [move.verb for move in run.moves] == ["pick", "deal"]
