"""The review and the hint, and the reasons that they give."""

import pytest

from evenings.playing import after, always_pass, course, evening, played_out
from tuxedo.evenings import judging, reasons, review
from tuxedo.kit import Chance, Move

ACEY, PUNTO = course("acey-ducey", 8), course("punto-banco", 8)
WIDE, NARROW = "AS KS 5S", "5S 7S 9S"


@pytest.mark.parametrize(
    ("it", "deal", "lines", "better", "reason"),
    [
        (evening(200, 300, 50, ACEY), WIDE, ["deal", "pass"], "$50 on Between", "cards are on your side"),
        (
            evening(200, 300, 50, ACEY),
            WIDE,
            ["deal", "bet between 25", "deal"],
            "$50 on Between",
            "Too timid",
        ),
        (evening(200, 300, 100, ACEY), NARROW, ["deal", "bet between 50", "deal"], "pass", "time to wait"),
        (evening(400, 500, 400, PUNTO), "", ["bet player 400", "deal"], "", "can only be lost"),
        (
            evening(500, 1000, 500, PUNTO),
            "",
            ["bet tie 500", "deal"],
            "$500 on Player",
            "On Tie the stake should be",
        ),
        (
            evening(100, 200, 100, PUNTO),
            "",
            ["bet tie 25", "deal"],
            "$100 on Player",
            "no long shot is needed",
        ),
        (evening(500, 1000, 500, PUNTO), "", ["bet banker 500", "deal"], "$500 on Player", "pays $475"),
        (evening(100, 200, 100, PUNTO | {"rounds": 1}), "", ["pass"], "$100 on Player", "certain loss"),
        (evening(100, 200, 100, PUNTO | {"rounds": 1}), "", ["bet player 25", "deal"], "", "out of reach"),
        (
            evening(100, 275, 25, PUNTO | {"rounds": 2}),
            "",
            ["bet player 25", "deal"],
            "$25 on Tie",
            "long shot is right",
        ),
        (
            evening(21, 40, 15, course("keno", 1), ACEY, chip=5),
            "",
            ["pick quick", "deal"],
            "pass",
            "Keep the purse",
        ),
        (evening(22, 40, 15, course("keno", 1), ACEY, chip=5), "", ["pass"], "a ticket", "is spare"),
        (
            evening(100, 200, 100, PUNTO | {"rounds": 1}, ACEY),
            "",
            ["bet banker 100", "deal"],
            "pass",
            "Later rounds need",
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
            "comes back has wasted a round",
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


def test_the_review_accounts_for_every_round_and_names_the_three_dearest_choices():
    run = played_out(after(evening(200, 300, 50, ACEY)), choose=always_pass)
    result, costs = review.review(run), sorted(map(judging.cost, run.decisions), reverse=True)
    assert [point.round for point in result.points] == list(range(9))
    assert (result.points[0].chance, result.points[-1].chance) == pytest.approx((result.score.par, 0))
    assert sum(point.cost for point in result.points) == pytest.approx(result.score.cost)
    assert [lesson.cost for lesson in result.lessons] == costs[:3]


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
            assert reasons.reason(decision.moment, judging.play_made(decision), best).endswith(".")
    assert len(run.decisions) >= 2


def test_a_hint_gives_a_move_that_can_be_made_now():
    run = after(evening(2, 10, 2, course("keno", 1), chip=1))
    while not run.moment.over:
        run = run.after(review.hint(run.moment).move)[0]
    assert [move.verb for move in run.moves] == ["pick", "deal"]
