"""The end of an evening: ending it early, the review that is kept, the result to copy and the finale."""

from pathlib import Path

import pytest

from evenings.playing import always_pass, concluded, course, evening, moves, named
from tuxedo.client.snapshot import ENTER
from tuxedo.evenings import judging, review, season, tonight
from tuxedo.kit import Refusal
from tuxedo.kit.messages import aloud
from tuxedo.storage import toml_reader
from tuxedo.storage.progress import BestResult

FAR = evening(100, 175, 25, course("acey-ducey", 3))


def test_an_evening_can_be_ended_only_once_it_is_out_of_reach_and_stays_ended(house):
    with house() as it:
        attempt = it.begin(FAR)
        with pytest.raises(Refusal, match="can still reach"):
            attempt.play(*moves("end"))
        attempt.play(*moves("deal", "pass"))
        before = judging.score(attempt.run)
        assert (before.chance, attempt.snapshot.options.offers[0].verb) == (0, "end")
        attempt.play(ENTER)
    with house() as it:
        attempt = it.begin(FAR)
        assert (attempt.status.over, attempt.status.won, judging.score(attempt.run)) == (True, False, before)


def test_a_bet_that_is_down_is_dealt_to_and_not_ended(house):
    with house() as it:
        attempt = it.begin(FAR)
        attempt.play(*moves("deal", "pass", "deal", "bet between 25"))
        assert judging.chance(attempt.run.moment) == 0
        attempt.play(ENTER)
        assert (attempt.status.round, attempt.status.over) == (2, False)


@pytest.mark.parametrize("name", ["first-night", "today"])
def test_a_review_opens_again_as_it_was_and_changes_nothing(house, save, name):
    with house() as it:
        attempt = it.begin(named(name))
        awards, first = concluded(attempt, choose=always_pass), review.review(attempt.run)
    written = Path(f"{save}.evenings").read_bytes()
    with house() as it:
        past = it.reopen(attempt.evening.id)
        again = review.review(past.run)
        assert (again.points, again.lessons[0][1:]) == (first.points, first.lessons[0][1:])
        assert past.conclude(again).share == awards.share
    assert Path(f"{save}.evenings").read_bytes() == written


def test_a_second_try_at_known_cards_keeps_the_scored_review(house):
    with house() as it:
        concluded(it.begin(named("today")))
        concluded(it.begin(named("today")), choose=always_pass)
        assert review.review(it.reopen(named("today").id).run).score.stars == 3


def test_a_review_whose_moves_were_spoilt_is_refused(house):
    with house() as it:
        concluded(it.begin(FAR))
        progress = it.session.progress
        progress.change(reviews={"test": progress.now.reviews["test"].model_copy(update={"moves": "deal"})})
        with pytest.raises(Refusal, match="cannot be opened"):
            it.reopen("test")


def test_only_the_latest_reviews_are_kept_and_they_give_way_when_the_file_is_full(house, monkeypatch, save):
    with house() as it:
        concluded(it.begin(named("first-night")))
        progress = it.session.progress
        kept = progress.now.reviews
        progress.change(reviews=kept | {f"file-{at}": kept["first-night"] for at in range(15)})
        concluded(it.begin(FAR))
        assert list(it.reviews()) == ["test", *(f"file-{at}" for at in range(14, 0, -1)), "first-night"]
        monkeypatch.setattr(toml_reader, "SIZE_LIMIT", Path(f"{save}.evenings").stat().st_size)
        it.begin(FAR).play(*moves("deal"))
        assert "test" in progress.now.in_play and 10 < len(it.reviews()) < 16


def test_the_picture_is_the_same_whenever_the_mistakes_came_and_however_long_the_evening_lasted():
    def line(*costs):
        points = tuple(review.Point(at, 0.5, 0, cost) for at, cost in enumerate((0, *costs)))
        result = review.Review(judging.Score(0.5, 0, sum(costs)), False, "", "", points, (), 0, 0)
        return tonight.lines_to_copy(named("today").night, result, 6, 1)[1]

    assert line(0.1, 0.01) == line(0, 0, 0.01, 0, 0, 0.1) == "Accuracy 78%, 1 of 3 stars [####+-]"
    assert aloud(tonight.worded(line(0.01, 0.01))).endswith("with 2 small slips and no costly mistakes")


@pytest.mark.parametrize(
    ("others", "headline"), [(1, "You have finished the season"), (3, "A perfect season")]
)
def test_the_finale_comes_once(house, others, headline):
    with house() as it:
        it.session.progress.change(results=dict.fromkeys(season.ids()[1:], BestResult(stars=others)))
        assert it.finale() == ("", "")
        assert concluded(it.begin(named("first-night"))).finale[0] == headline
        assert (concluded(it.begin(named("first-night"))).finale, it.finale()[0]) == ((), headline)
