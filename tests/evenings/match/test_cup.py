"""The Cup from first match to last. No test depends on what a particular code draws."""

from contextlib import closing, contextmanager
from functools import cache

import pytest

from evenings.match.matches import as_guided, best, played_out, worst
from evenings.playing import course, evening, moves
from support import CATALOG, saved
from tuxedo.evenings import judging, nightly, programme, review
from tuxedo.evenings.attempt import begin_run
from tuxedo.evenings.cup import draw
from tuxedo.evenings.cup.cups import Cups, open_grade
from tuxedo.evenings.match.favours import FAVOURS, Pick, pick_named, picks
from tuxedo.kit import Refusal
from tuxedo.session.session import Session
from tuxedo.storage.settings import Preferences


@cache
def winning_code():
    """The first that best play lifts. It is found with no save, by the keys that a Cup deals from."""
    for code in (f"1-{number:05}" for number in range(100)):
        matches, held = draw.matches_of(code, CATALOG), frozenset()
        for number in range(5):
            run = played_out(begin_run(draw.match_with(matches, number, held), f"cup/{code}/{number}"))
            if not run.now.won:
                break
            held = run.now.favours
        else:
            return code
    raise AssertionError("Best play lifts none of a hundred Cups.")


@pytest.fixture
def cups(save):
    @contextmanager
    def opened(path=save):
        with closing(saved(path)) as session:
            yield Cups(session)

    return opened


def finish(attempt, choose=best):
    while not attempt.status.over:
        attempt.play(*choose(attempt.run.moment))
    return attempt.conclude(review.review(attempt.run))


def play_cup(cups, choose=best):
    cups.enter(winning_code())
    awards = []
    while not cups.standing.over:
        awards.append(finish(cups.play(), choose))
    return awards


@pytest.mark.slow
def test_lifting_it_opens_a_grade_and_a_known_code_earns_nothing_twice(cups):
    with cups() as it:
        with pytest.raises(Refusal, match="Grade 2 opens when you lift the Cup at grade 1"):
            it.enter("2")
        books, awards = it.session.books, play_cup(it)
        assert [(each.stars, each.rooms) for each in awards] == [(3, ())] * 4 + [(3, ("Grade 2",))]
        assert [bool(each.share) for each in awards] == [False] * 4 + [True]
        assert awards[-1].share[0] == "The Tuxedo Cup, grade 1: lifted"
        assert awards[-1].share[2] == f"Accuracy 100%. Your turn: tuxedo --cup {winning_code()}"
        assert it.session.books == books
    with cups() as it:
        first = it.session.progress.now
        assert (open_grade(it.record), list(it.record.rivals.values())) == (2, [(1, 0)] * 5)
        assert "cup" in first.trophies and not first.in_play and not first.results
        it.session.progress.change(trophies=())
        again = play_cup(it)
        assert {(each.stars, each.rooms) for each in again} == {(0, ())}
        assert "unscored" in again[-1].share[2] and not it.session.progress.now.trophies
        assert it.record.model_copy(update={"latest": None}) == first.cups.model_copy(update={"latest": None})
        assert it.enter().grade == 2


def test_a_grade_that_was_open_already_is_not_announced(cups):
    with cups() as it:
        it.session.progress.change(cups=it.record.model_copy(update={"best_grade": 3}))
        assert play_cup(it)[-1].rooms == () and it.record.best_grade == 3


@pytest.mark.slow
def test_a_kill_after_any_move_changes_nothing_and_a_friend_gets_the_same_cards(cups, tmp_path):
    told = []
    with cups(tmp_path / "friend.toml") as friend:
        friend.enter(winning_code().lower().replace("-", ""))
        while not friend.standing.over:
            attempt = friend.play()
            while not attempt.status.over:
                for move in best(attempt.run.moment):
                    told.append((move, attempt.play(move).after))
            attempt.conclude(review.review(attempt.run))
        record = friend.record
    with cups() as it:
        it.enter(winning_code())
    for move, snapshot in told:
        with cups() as it:
            if (attempt := it.play()).status.over:  # It was killed between the last round and the review.
                finish(attempt)
        with cups() as it:
            assert it.enter().code == winning_code()
            assert it.play().play(move).after == snapshot
    with cups() as it:
        finish(it.play())
        assert it.record == record


def test_favours_that_are_not_spent_go_on_to_the_next_match(cups):
    def hoarding(moment):
        plays = [play for play in judging.appraise(moment).plays if not play.spends]
        move = max(plays, key=lambda play: play.worth).move if plays else moves("deal")[0]
        return [move, *moves("deal")] if move.verb == "bet" else [move]

    with cups() as it:
        it.enter(winning_code())
        while not it.standing.over:
            attempt = it.play()
            assert attempt.match_moment.favours == set(it.standing.favours)
            finish(attempt, hoarding)
            assert 0 < len(it.standing.favours) <= 3
            assert attempt.match_moment.favours == set(it.standing.favours)


def test_one_who_holds_three_favours_gives_one_up_or_takes_none():
    held, offered = frozenset(list(FAVOURS)[:3]), ("last-word", "peek")
    assert {len(pick.applied_to(held)) for pick in picks(held, offered)} == {3}
    assert pick_named("Peek for high limit", held, offered) == Pick("peek", "high-limit")
    assert pick_named("none", held, offered).applied_to(held) == held
    with pytest.raises(Refusal, match="give one up"):
        pick_named("peek", held, offered)
    with pytest.raises(Refusal, match="Say which to take: peek"):
        pick_named("last-word", frozenset({"last-word"}), offered)


def test_a_pick_is_priced_only_once_it_is_made_and_is_graded(cups):
    with cups() as it:
        it.enter(winning_code())
        attempt = it.play()
        assert "%" not in repr(attempt.snapshot.options)
        (said, *_) = attempt.play(*worst(attempt.run.moment)).events
        assert "your chance of the Cup" in repr(said) and "would have made it" in repr(said)
        assert review.review(attempt.run).lessons[0].made.startswith("take ")


def test_the_first_match_is_guided_and_the_review_faults_none_of_it(cups):
    with cups() as it:
        it.enter(winning_code())
        attempt = it.play()
        assert attempt.is_guided
        finish(attempt, lambda _: as_guided(attempt.run))
        assert review.review(attempt.run).score.cost == 0
        assert it.standing.over or not it.play().is_guided


def test_a_loss_ends_it_and_a_retry_cannot_mend_that(cups):
    with cups() as it:
        it.enter(winning_code())
        while not it.standing.over:
            awards = finish(attempt := it.play(), worst)
        assert "(L)" in awards.share[1] and it.record.best_grade == 0
        before = it.session.progress.now
        assert finish(attempt.retry(review.review(attempt.run).lessons[0])).stars == 0
        assert it.session.progress.now == before
        with pytest.raises(Refusal, match="No Cup is in play"):
            it.play()


def test_a_hint_is_remembered_through_a_kill_and_the_rest_of_the_cup(cups):
    with cups() as it:
        it.enter(winning_code())
        it.play().take_hint()
    with cups() as it:
        assert {each.stars for each in play_cup(it)} == {0} and it.standing.lifted
        assert (it.record.best_grade, it.record.rivals, it.session.progress.now.trophies) == (0, {}, ())


@pytest.mark.parametrize("end", [lambda it: it.give_up(), lambda it: finish(it, worst)])
def test_a_hint_does_not_keep_a_loss_off_the_record(cups, end):
    with cups() as it:
        it.enter(winning_code())
        while not it.standing.over:
            (attempt := it.play()).take_hint()
            end(attempt)
        assert (it.record.rivals, it.record.results) == ({attempt.evening.match.rival: (0, 1)}, ())


def test_one_that_is_begun_must_be_finished_or_given_up_and_then_is_known(cups):
    with cups() as it:
        it.enter(winning_code())
        (attempt := it.play()).play(*best(attempt.run.moment))
        with pytest.raises(Refusal, match="still in play"):
            it.enter("1-ZZZZZ")
        attempt.give_up()
        assert (list(it.record.rivals.values()), it.record.results) == ([(0, 1)], ())
        assert "played this code before" in it.enter(winning_code()).unscored


def test_practice_does_not_show_a_codes_real_cards(cups):
    session = Session(CATALOG, Preferences(None))
    session.open()
    with cups() as it:
        shoes = set()
        for each in (it, Cups(session)):
            each.enter(winning_code())
            shoes.add(tuple(each.play().run.host.table.position.shoe.undealt))
        assert len(shoes) == 2


def test_its_match_is_not_one_of_the_evenings(cups, monkeypatch):
    monkeypatch.setattr(programme, "_MOST_IN_PLAY", 1)
    with cups() as it:
        it.enter(winning_code())
        (attempt := it.play()).play(*best(attempt.run.moment))
        evenings = programme.Programme(it.session)
        assert not (evenings.waiting() or evenings.suggested().in_play)
        assert not nightly.reminders(it.session.progress.now)
        evenings.begin(evening(100, 200, 100, course("acey-ducey", 2)))
        assert it.session.progress.now.in_play.keys() == {"cup", "test"}
        with pytest.raises(Refusal, match="play it with --cup"):
            programme.find("cup", CATALOG)
