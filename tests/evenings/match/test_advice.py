"""Over seeded random play, what the review and the guide say is true of the real rules."""

from collections import Counter
from contextlib import suppress

import pytest

from evenings.match.matches import BANKER_WINS, DRAGON, PLAYER_WINS, TIE, after, as_guided, match, with_deal
from evenings.playing import moves
from tuxedo.evenings import guide, judging, review
from tuxedo.evenings.attempt import begin_run
from tuxedo.evenings.match import reasons
from tuxedo.evenings.match.favours import FAVOURS
from tuxedo.evenings.plays import Play
from tuxedo.kit import Chance, Choice, Move, Refusal

MATCHES = [
    ("professor", 3, "last-word high-limit quick-hand", "punto"),
    ("heir", 3, "low-limit peek misdeal", "punto"),
    ("champion", 3, "", "punto"),
    ("duchess", 3, "high-limit", "with-tie"),
    ("aviatrix", 3, "last-word misdeal quick-hand", "rouge"),
    ("commodore", 3, "peek low-limit misdeal", "acey"),
    ("widow", 2, "peek quick-hand last-word", "acey punto"),
]
STRAY = moves(*FAVOURS, "keep", "pass", "remove all", "take peek", "deal x", "bet banker 0", "bet noir 50")
STRAY += moves("bet player 25", "bet between 25", "quick-hand x", "hit")


def random_runs(evening, key):
    """Every point of one match. Stray moves are tried too, and may only be refused."""
    run, chance = begin_run(evening, key), Chance(f"player/{key}")
    while not run.moment.over:
        yield run
        with suppress(Refusal):
            run = run.after(chance.choice(STRAY))[0]
        if not run.moment.over:
            plays = judging.appraise(run.moment).plays
            run = run.following(with_deal(chance.choice(plays).move) if plays else [Move("deal")])
    yield run


@pytest.mark.parametrize("terms", MATCHES, ids=str)
def test_random_play_can_always_be_shown_judged_and_replayed(terms, faults):
    evening = match(*terms, limit=75)
    for key in "123456":
        for run in random_runs(evening, key):
            assert run.snapshot() and guide.sentence(run)
            assert run.moment.over or review.hint(run.moment).why
        result = review.review(run)
        assert (result.points[0].chance, result.points[-1].chance) == (
            pytest.approx(result.score.par),
            result.won,
        )
        assert all(lesson.reason and lesson.cost > 0 for lesson in result.lessons)
        assert begin_run(evening, key).following(run.moves).snapshot() == run.snapshot()
    assert not faults


def really(run, play):
    """The rival's answer to a first bet at punto banco, and the lead after each ending."""
    leads = {}
    for name, deal in {"player": PLAYER_WINS, "banker": BANKER_WINS, "tie": TIE, "dragon": DRAGON}.items():
        dealt = begin_run(run.evening, run.key, deal.split()).following([*run.moves, *with_deal(play.move)])
        leads[name] = dealt.now.lead
    return dealt.now.rival_bet if dealt.now.stage == "result" else dealt.regulars[0].last_stake, leads


def test_the_rule_and_the_table_of_who_leads_are_true_of_the_bets():
    given, chances = Counter(), {"player": 0.446, "banker": 0.436, "tie": 0.095, "dragon": 0.023}
    for rival, rounds, favours, purse in [
        ("duchess", 1, "", 325),
        ("duchess", 3, "", 275),
        ("curate", 1, "", 275),
        ("curate", 2, "", 325),
        ("colonel", 3, "", 300),
        ("professor", 3, "", 350),
        ("duchess", 1, "quick-hand", 250),
    ]:
        run = after(match(rival, rounds, favours, purse=purse, rival_purse=300))
        appraisal = judging.appraise(run.moment)
        better, (answer, leads) = appraisal.best, really(run, appraisal.best)
        spot = better.choice.spot
        for worse in (play for play in appraisal.plays if play.worth < better.worth - 1e-9):
            rule, (_, old) = reasons.reason(run.now, worse, better), really(run, worse)
            often, was = (sum(chances[it] for it in each if each[it] > 0) for each in (leads, old))
            other = "player" if spot == "banker" else "banker"
            for words, holds in {
                "Ahead": run.now.lead > 0,
                "Behind": run.now.lead < 0,
                "Level": run.now.lead == 0,
                "match your rival": spot == answer.spot and min(old.values()) <= 0 < min(leads.values()),
                "every ending": min(old.values()) <= 0 < min(leads.values()),
                "oppose": spot != answer.spot and old[spot] <= 0 < leads[spot],
                "outbid": spot == answer.spot and better.cents > answer.cents and leads[spot] > 0,
                "losing less": spot == answer.spot and better.cents < answer.cents and leads[other] > 0,
                "Count the endings": often > was,
                "about as often": abs(often - was) < 0.05 and rounds > 1,
                "no more than the job needs": better.cents < worse.cents,
                "a favour": bool(favours),
            }.items():
                if words in rule:
                    assert holds, (rival, worse.words, better.words, rule)
                    given[words] += 1
            for row in reasons.lead_table(run.now, worse, better):
                names = {"Player wins": "player", "Banker loses": "player", "A stand-off": "tie"}
                ending = names.get(row.ending, "banker")
                assert row[2:] == (old[ending], leads[ending])
                alike = [it for it in chances if (old[it], leads[it]) == row[2:]]
                assert chances[ending] - 1e-3 < row.chance < sum(map(chances.get, alike)) + 1e-3
    assert given.keys() >= {"match your rival", "oppose", "no more than the job needs"}


def test_no_table_of_leads_is_given_for_a_bet_that_a_die_has_yet_to_choose():
    now = after(match("heir", 2)).now
    appraisal = judging.appraise(now)
    worst = min(appraisal.plays, key=lambda play: play.worth)
    assert reasons.lead_table(now, worst, appraisal.best) == ()
    assert "weigh every roll" in reasons.reason(now, worst, appraisal.best)


def test_a_favour_is_not_to_be_kept_for_later_when_there_is_no_later():
    run = after(match("duchess", 2, "misdeal"), "bet banker 25", "deal", "keep", deal=TIE)
    keep, spend = (Play(0, Choice("", (), verb=verb), spends=verb != "keep") for verb in ("keep", "misdeal"))
    assert "later round" in reasons.reason(run.openings[0], spend, keep)
    assert "later" not in reasons.reason(run.now, spend, keep)


@pytest.mark.parametrize("terms", [MATCHES[0], MATCHES[1], MATCHES[4]], ids=str)
def test_the_review_never_faults_the_guides_advice(terms):
    for key in "12345":
        run = after(match(*terms, limit=75), key=key)
        while not run.moment.over:
            run = run.following(as_guided(run))
        assert review.review(run).score.cost == 0
