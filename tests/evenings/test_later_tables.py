"""The big table and the keno lounge as courses."""

import pytest

from evenings.playing import after, course, evening, moves
from tuxedo.evenings import judging
from tuxedo.kit import Move, Refusal


def test_one_round_at_the_big_table_is_won_by_the_likeliest_bet_that_pays_enough():
    assert judging.par(evening(100, 200, 100, course("big-table", 1))) == pytest.approx(0.446247, abs=1e-6)
    assert judging.par(evening(25, 1025, 25, course("big-table", 1))) == pytest.approx(0.022534, abs=1e-6)


def test_a_side_bet_keeps_its_own_limit():
    night = evening(500, 5000, 500, course("big-table", 2))
    plays = judging.appraise(after(night).moment).plays
    assert max(play.cents for play in plays if play.choice and play.choice.spot == "seven") == 100_00
    with pytest.raises(Refusal, match=r"\$1 to \$100"):
        after(night, "bet seven 125")


def test_a_course_runs_through_the_cut_card_and_the_next_burn():
    night = evening(1000, 4000, 25, course("big-table", 30, skip=65))
    betting, passing = after(night, *["bet banker 25", "deal"] * 25), after(night, *["pass"] * 25)
    assert betting.host.table.view.seen == passing.host.table.view.seen
    assert len(betting.host.table.view.state.beads) < 25
    assert judging.score(betting).cost >= 0


def test_the_lounge_offers_every_ticket_and_the_hint_marks_the_best():
    night = evening(12, 36, 12, course("keno-lounge", 1), chip=1)
    run = after(night)
    appraisal = judging.appraise(run.moment)
    assert (len(appraisal.plays), appraisal.chance) == (41, pytest.approx(0.25))
    assert appraisal.best.move == Move("pick", "quick 1 x10")
    assert judging.score(run.following([appraisal.best.move, Move("deal")])).cost == 0
    assert judging.score(run.following(moves("pick 1 2", "deal"))).cost == pytest.approx(0.25)


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        (["draws 2"], "just one bet a round"),
        (["pick 1 2 x5", "deal"], r"limit this evening is \$5"),
        (["pick 1 2 3", "deal"], "only on ticket-2"),
    ],
)
def test_a_ticket_outside_the_evenings_rules_is_refused(lines, rule):
    with pytest.raises(Refusal, match=rule):
        after(evening(50, 100, 5, course("keno-lounge", 5, spots=["ticket-2"]), chip=1), *lines)
