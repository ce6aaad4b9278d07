"""Over seeded random play, what the review and the guide say is true of the real rules."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from evenings.match.matches import BANKER_WINS, DRAGON, PLAYER_WINS, TIE, after, as_guided, match, with_deal
from evenings.playing import moves
from tuxedo.evenings import guide, judging, review
from tuxedo.evenings.attempt import begin_run
from tuxedo.evenings.match import reasons
from tuxedo.evenings.match.favours import FAVOURS
from tuxedo.evenings.match.showdown import Showdown, lead_table
from tuxedo.kit import Chance, Move, Refusal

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
            strayed = run.after(chance.choice(STRAY))[0]
            run = run if strayed.staked() else strayed  # The next bet would add to one that is down.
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


@pytest.mark.slow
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
                "When behind": run.now.lead < 0,
                "When level": run.now.lead == 0,
                "match your rival": spot == answer.spot and min(old.values()) <= 0 < min(leads.values()),
                "every ending": min(old.values()) <= 0 < min(leads.values()),
                "oppose": spot != answer.spot and old[spot] <= 0 < leads[spot],
                "outbid": spot == answer.spot and better.cents > answer.cents and leads[spot] > 0,
                "losing less": spot == answer.spot and better.cents < answer.cents and leads[other] > 0,
                "only being ahead": often > was,
                "no more than you need to": better.cents < worse.cents,
                "a favour": bool(favours),
            }.items():
                if words in rule:
                    assert holds, (rival, worse.words, better.words, rule)
                    given[words] += 1
            for row in lead_table(run.now, worse, better):
                names = {"Player wins": "player", "Banker loses": "player", "A stand-off": "tie"}
                ending = names.get(row.ending, "banker")
                assert row[2:] == (old[ending], leads[ending])
                alike = [it for it in chances if (old[it], leads[it]) == row[2:]]
                assert chances[ending] - 1e-3 < row.chance < sum(map(chances.get, alike)) + 1e-3
    assert given.keys() >= {"match your rival", "oppose", "no more than you need to"}


def test_no_table_of_leads_is_given_for_a_bet_that_a_die_has_yet_to_choose():
    now = after(match("heir", 2)).now
    appraisal = judging.appraise(now)
    worst = min(appraisal.plays, key=lambda play: play.worth)
    assert lead_table(now, worst, appraisal.best) == ()
    assert "every roll" in reasons.reason(now, worst, appraisal.best)


def test_a_favour_is_to_be_kept_only_if_spending_it_does_no_harm_in_itself():
    def why(run, favour):
        appraisal = judging.appraise(run.now)
        spend = next(play for play in appraisal.plays if play.move.verb == favour)
        return reasons.reason(run.now, spend, appraisal.best)

    assert "worth more later" in why(after(match("professor", 4, "high-limit")), "high-limit")
    assert "more harm than good" in why(after(match("professor", 4, "last-word")), "last-word")


@pytest.mark.parametrize("terms", [MATCHES[0], MATCHES[1], MATCHES[4]], ids=str)
def test_the_review_never_faults_the_guides_advice(terms):
    for key in "12345":
        run = after(match(*terms, limit=75), key=key)
        while not run.moment.over:
            run = run.following(as_guided(run))
        assert review.review(run).score.cost == 0


def followed(now, play):
    """The bets that best play goes on to, once a favour is spent before the deal."""
    verb = play.move.verb
    spent = replace(now, favours=now.favours - {verb}, spent=now.spent | {verb})
    return [it for it in judging.appraise(spent).plays if it.worth > play.worth - 1e-9]


def check_reasons(now):
    """Hold the reason against each worse play to the solver's figures. Gives the reasons."""
    appraisal = judging.appraise(now)
    better, given = appraisal.best, []
    for worse in (it for it in appraisal.plays if it.worth < better.worth - 1e-9):
        given.append(why := reasons.reason(now, worse, better))
        if better.cents and worse.cents:
            check_bets(now, why, Showdown.of(now, worse), Showdown.of(now, better), better.worth)
        if "worth more later" in why:
            assert now.round + 1 < now.evening.rounds or now.evening.is_in_a_cup
        if "moment for it" in why:
            favour = better.move.verb
            slides = {} if favour == "quick-hand" else now.slides
            without = replace(now, favours=now.favours - {favour}, slides=slides)
            assert judging.chance(without) < better.worth - 1e-13, why
            if favour == "high-limit":
                assert all(it.spends or it.cents > now.evening.limit for it in followed(now, better))
            if favour == "last-word":
                assert now.match.rival not in ("curate", "duchess", "colonel", "commodore")
    return given


def check_bets(now, why, worse, better, worth):
    if not now.favours & {"misdeal", "quick-hand"}:
        assert (better.weights * better.chances).sum() == pytest.approx(worth)
        assert "rescue" not in why
    same_spot = better.bet.spot == worse.bet.spot
    figures = [float(it) for it in re.findall(r"([\d.]+)%", why)]
    for words, holds in {
        "Ahead, match": now.lead > 0 and better.leading > 1 - 1e-9 > worse.leading,
        "every ending": better.leading > 1 - 1e-9 > worse.leading,
        "When behind": now.lead < 0 and better.leading > worse.leading,
        "When level": now.lead == 0 and better.leading > worse.leading,
        "other side": worse.bet.spot == worse.answers[0].spot and better.bet.spot != better.answers[0].spot,
        "Stake enough": same_spot and better.bet.chips > worse.bet.chips,
        "no more than": same_spot and better.bet.chips < worse.bet.chips,
        "Choose your s": not same_spot,
        "the die": now.match.rival in ("heir", "aviatrix") and not now.rival_bet,
        "last round": now.round + 1 == now.evening.rounds and better.leading > worse.leading,
        "and the other": figures == sorted(figures, reverse=True),
        "The gap is not": now.match.rival != "curate",
        "against each of yours": not now.rival_bet,
    }.items():
        assert words not in why or holds, why


@pytest.mark.parametrize("terms", MATCHES, ids=str)
def test_every_reason_is_true_of_its_position(terms):
    runs = [run for key in "123" for run in random_runs(match(*terms, limit=75), key)]
    assert [why for run in runs if judging.appraise(run.now).plays for why in check_reasons(run.now)]


def test_the_guides_first_bet_comes_with_its_reason():
    said = guide.sentence(after(match("curate", 1)))
    assert "Put $25 on Player. Against $25 on Banker, that leaves you $50 ahead if Player wins." in said
