"""A match by its real rules: the order of betting, the rivals' habits, the favours and the end."""

import re
from collections import Counter
from functools import reduce
from itertools import pairwise

import pytest

from evenings.match.matches import BANKER_WINS, PLAYER_WINS, TIE, after, match, played_out, worst
from evenings.playing import moves
from tuxedo.evenings import judging, review
from tuxedo.evenings.match.deals import table_of
from tuxedo.evenings.match.habits import Bets
from tuxedo.evenings.match.solver import solution_of
from tuxedo.kit import Refusal
from tuxedo.kit.events import Said
from tuxedo.kit.reducer import replay

ONE_CHIP = "bet banker 25", "deal"


def open_verbs(run):
    return [offer.verb for offer in run.snapshot().open_offers()]


def refusal(run, *lines):
    with pytest.raises(Refusal) as caught:
        run.following(moves(*lines))
    return str(caught.value)


def test_the_player_bets_first_in_odd_rounds_and_sees_the_rivals_bet_in_even_ones():
    run, seen = after(match("curate", 4)), []
    for _ in range(4):
        seen.append(run.now.rival_bet and run.now.rival_bet[:2])
        run = run.following(moves(*ONE_CHIP))
    assert seen == [None, ("banker", 25_00)] * 2
    assert (run.now.over, run.now.lead, run.now.won) == (True, 0, False)
    assert refusal(run, "deal") == "The match is over."


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("pass", "not a move in a match"),
        ("deal", "no passing"),
        ("bet banker 150", "$125"),
        ("bet banker 30", "steps of $25"),
        ("bet tie 25", "only on player or banker"),
        ("peek", "do not hold"),
        ("end", "not a move"),
        ("keep", "not a move"),
    ],
)
def test_what_is_refused(line, why):
    assert why in refusal(after(match("curate", 4)), line)


def test_it_ends_when_either_purse_is_under_a_chip():
    broke = after(match("curate", 4, purse=110), "bet player 100", "deal", deal=BANKER_WINS).now
    assert (broke.stage, broke.round, broke.purse) == ("lost", 1, 10_00)
    ruined = after(match("duchess", 4, purse=110), *ONE_CHIP, deal=PLAYER_WINS).now
    assert (ruined.stage, ruined.round, ruined.rival_purse) == ("won", 1, 10_00)


@pytest.mark.parametrize(
    ("rival", "finished", "own", "seen", "bets"),
    [
        ("curate", 0, 5, "player 3", "banker 1"),
        ("duchess", 0, 12, "player 1", "banker 5"),
        ("duchess", 1, 3, "", "banker 3"),
        ("colonel", 1, 12, "", "banker 2"),
        ("colonel", 1, 10, "", "banker 4"),
        ("colonel", 1, 8, "", "banker 5"),
        ("professor", 0, 13, "player 3", "player 3"),
        ("professor", 0, 12, "banker 3", "player 1"),
        ("professor", 0, 10, "player 3", "banker 3"),
        ("professor", 1, 16, "", "banker 3"),
        ("professor", 1, 13, "", "banker 1"),
        ("professor", 1, 11, "", "banker 2"),
        ("widow", 3, 8, "", "player 1"),
        ("widow", 4, 12, "player 1", "player 1"),
        ("widow", 4, 11, "player 1", "banker 5"),
        ("widow", 5, 11, "", "player 5"),
        ("commodore", 1, 10, "", "banker 1"),
        ("commodore", 1, 9, "", "banker 5"),
        ("heir", 0, 12, "player 1", "banker 5, player 5, banker 1"),
        ("aviatrix", 0, 11, "player 1", "banker 2, banker 5"),
        ("aviatrix", 0, 12, "player 1", "player 2, player 5"),
        ("aviatrix", 1, 11, "", "player 2, player 5"),
        ("aviatrix", 1, 12, "", "banker 2, banker 5"),
    ],
)
def test_a_habit_does_what_its_sentence_says(rival, finished, own, seen, bets):
    """Sums are in chips, and the player has 12."""
    evening = match(rival, 6)
    table = table_of(evening.courses[0])
    bet = Bets(table.spots.index(seen.split()[0]), int(seen.split()[1])) if seen else None
    answers = solution_of(evening).model.answers(finished, table.openings[0], 300_00, own * 25_00, bet)
    assert ", ".join(f"{table.spots[spot]} {chips}" for _, (spot, chips) in answers) == bets
    assert {chance for chance, _ in answers} == {1 / len(answers)}


@pytest.mark.parametrize(("pair", "cents"), [("2S 9S", 25_00), ("2S 10S", 125_00)])
def test_the_commodore_fires_when_the_bet_wins_more_often_than_not(pair, cents):
    run = after(match("commodore", 2, "last-word", "acey"), "deal", "last-word", deal=pair)
    assert run.now.rival_bet.cents == cents


def test_the_die_is_fair_and_nothing_shows_it_or_the_cards_before_the_deal():
    runs = [after(match("heir", 2, "peek"), "bet banker 25", key=f"secret-{it}") for it in range(90)]
    assert len({repr(run.snapshot()) for run in runs}) == 1
    assert "secret-" not in repr(runs[0].snapshot())
    assert len({(judging.appraise(run.moment), run.now.certain) for run in runs[:5]}) == 1
    rolls = Counter(run.following(moves("deal")).regulars[0].last_stake[:2] for run in runs)
    assert len(rolls) == 3 and min(rolls.values()) >= 18


def test_the_die_that_is_shown_is_the_one_that_chose_the_bet():
    faces = [("banker", 125_00)] * 2 + [("player", 125_00)] * 2 + [("banker", 25_00)] * 2
    rolls = set()
    for key in range(30):
        first, events = after(match("heir", 4), "bet banker 25", key=str(key)).after(*moves("deal"))
        (said,) = [event.headline for event in events if type(event) is Said]
        roll = int(re.fullmatch(r"The Heir rolls a (\d) and answers", said)[1])
        assert first.regulars[0].last_stake[:2] == faces[roll - 1]
        assert first.now.rival_bet[:2] == faces[first.now.rival_roll - 1]
        assert f"rolls a {first.now.rival_roll} and bets" in first.snapshot().options.prompt
        rolls.add(roll)
    assert rolls == {1, 2, 3, 4, 5, 6}
    assert "roll" not in after(match("curate", 2), *ONE_CHIP).snapshot().options.prompt


@pytest.mark.parametrize(("at", "lines"), [("punto", ONE_CHIP), ("acey", ("deal", "bet between 25", "deal"))])
def test_a_misdeals_events_leave_only_the_new_cards_on_the_table(at, lines):
    before = after(match("champion", 4, "misdeal", at), *lines)
    run, events = before.after(*moves("misdeal"))
    assert reduce(replay, events, before.snapshot().view).piles == run.snapshot().view.piles


def test_last_word():
    run = after(match("professor", 4, "last-word"), "last-word")
    assert (run.now.rival_bet[:2], run.now.favours) == (("banker", 25_00), set())
    assert "do not hold" in refusal(run, "last-word")
    assert "already bet second" in refusal(after(match("professor", 4, "last-word"), *ONE_CHIP), "last-word")


def test_high_limit_lasts_one_round_and_is_not_the_rivals():
    run = after(match("duchess", 4, "high-limit"), "high-limit", deal=BANKER_WINS)
    assert "$250" in refusal(run, "bet banker 275")
    run = run.following(moves("bet banker 250", "deal"))
    assert (run.now.purse, run.now.rival_purse) == (550_00, 425_00)
    assert "$125" in refusal(run, "bet banker 150")


def test_low_limit_cuts_a_bet_that_is_to_come_or_is_down():
    evening = match("duchess", 4, "low-limit")
    run = after(evening, "low-limit", *ONE_CHIP, deal=BANKER_WINS)
    assert (run.now.rival_purse, run.now.rival_bet.cents) == (325_00, 125_00)
    run = after(evening, *ONE_CHIP, "low-limit", deal=TIE)
    assert (run.now.rival_purse, run.now.rival_bet.cents) == (300_00, 25_00)
    assert "only one chip" in refusal(after(match("curate", 4, "low-limit"), *ONE_CHIP), "low-limit")


def test_a_peek_shows_the_next_card_for_one_round():
    run = after(match("curate", 2, "peek", "acey"), deal="2S 9S 5H")
    assert "time to bet" in refusal(run, "peek")
    run = run.following(moves("deal", "peek"))
    assert str(run.now.peeked) == "5H"
    assert run.following(moves("bet between 25", "deal")).now.peeked is None
    assert "allows no peek" in refusal(after(match("curate", 1, "peek", "rouge acey")), "peek")


def test_a_misdeal_deals_the_same_bets_again_whatever_was_done_before():
    evening = match("duchess", 4, "misdeal")
    assert "seen a result" in refusal(after(evening), "misdeal")
    lost = after(evening, "bet player 50", "deal", deal=BANKER_WINS)
    assert (lost.now.purse, open_verbs(lost)) == (250_00, ["keep", "misdeal"])
    assert "result stands" in refusal(lost, "bet player 25")
    again = lost.following(moves("misdeal")).now
    assert (again.purse, again.rival_purse) in [(250_00, 425_00), (350_00, 175_00), (300_00, 300_00)]
    assert (again.round, again.favours) == (1, set()) and again.view.piles != lost.now.view.piles
    assert after(evening, *ONE_CHIP, "misdeal", deal=BANKER_WINS).now.view.piles == again.view.piles


@pytest.mark.slow
def test_a_quick_hand_moves_the_bet_but_one_time_in_three_loses_the_match():
    evening, lines = match("curate", 4, "quick-hand"), ("bet player 50", "deal")
    assert "Name the spot" in refusal(after(evening, *lines, deal=BANKER_WINS), "quick-hand tie")
    ends = [after(evening, *lines, "quick-hand", deal=BANKER_WINS, key=str(it)).now for it in range(180)]
    counts = Counter((it.stage, it.purse, it.rival_purse) for it in ends)
    assert counts.keys() == {("betting", 350_00, 325_00), ("lost", 250_00, 325_00)}
    assert 42 <= counts["lost", 250_00, 325_00] <= 78


@pytest.mark.parametrize(
    ("purse", "favours", "certain"),
    [
        (475, "", True),
        (450, "", True),
        (300, "", None),
        (175, "", None),
        (150, "", False),
        (150, "high-limit", None),
        (150, "misdeal", False),
    ],
)
def test_the_offer_to_end_comes_only_when_the_match_is_won_or_lost(purse, favours, certain):
    """In the one round that is left the lead can move by $150 at most, or by $175 with a high limit."""
    run = after(match("curate", 2, favours, purse=purse, rival_purse=300), *ONE_CHIP, deal=TIE)
    run = run.following(moves("keep")) if run.now.stage == "result" else run
    if purse == 450:  # He is on Banker, so $125 on Player could still leave it level.
        assert min(play.worth for play in judging.appraise(run.moment).plays) < 1
    assert (run.now.certain, "end" in open_verbs(run)) == (certain, certain is not None)
    if certain is not None:
        ended = run.following(moves("end"))
        assert (ended.now.over, ended.now.won, ended.now.rival_purse) == (True, certain, 300_00)
        assert review.review(ended).points[-1].chance == certain


def test_a_sure_win_is_offered_once_a_bet_has_kept_it():
    run = after(match("curate", 6), "bet player 25", "deal", deal=PLAYER_WINS)
    assert (run.now.sure, run.now.certain) == (True, None)
    assert run.following(moves("bet banker 25", "deal")).now.certain


def test_the_offer_to_end_follows_what_a_peek_shows():
    """Two chips behind in the last round: only a winning card can help."""
    run = after(match("curate", 1, "peek", "acey", rival_purse=350), "deal", deal="2S 9S KH")
    assert (run.now.certain, run.following(moves("peek")).now.certain) == (None, False)


def test_a_match_carries_its_purses_and_its_order_of_betting_to_the_next_table():
    run = after(match("duchess", 1, "", "punto rouge"), "bet player 50", "deal", deal=BANKER_WINS)
    assert [run.snapshot(it).view.table.id for it in (True, False)] == ["punto-banco", "rouge-et-noir"]
    assert (run.now.purse, run.now.rival_purse, run.now.rival_bet[:2]) == (250_00, 425_00, ("noir", 125_00))
    assert "Noir" in run.regulars[0].habit


def test_a_retry_goes_back_to_the_same_place_and_the_same_cards():
    run = played_out(after(match("aviatrix", 2, "high-limit peek misdeal", "punto acey")), worst)
    lessons = review.review(run).lessons
    assert lessons
    for lesson in lessons:
        again = run.back_at(lesson.moment)
        assert judging.appraise(again.moment) == judging.appraise(lesson.moment)
        assert again.following(run.moves[lesson.moment.moves :]).snapshot() == run.snapshot()


def test_the_rival_neither_repeats_a_line_nor_crows_over_a_setback():
    spoken = 0
    for key in range(8):
        runs = [after(match("colonel", 6), key=str(key))]
        while not runs[-1].now.over:
            runs.append(runs[-1].following(moves("bet player 25", "deal")))
        for before, run in pairwise(runs[:-1]):
            if line := run.regulars[0].line:
                assert line != before.regulars[0].line
                assert (line in run.rival.words["ahead"]) == (run.now.lead < before.now.lead)
                spoken += 1
    assert spoken > 10
