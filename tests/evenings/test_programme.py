"""Attempts, and the progress that is kept of them."""

from dataclasses import replace

import pytest

from evenings.playing import always_pass, concluded, course, evening, finish, moves, named
from support import practice
from tuxedo.client.snapshot import ENTER
from tuxedo.evenings import review, season
from tuxedo.evenings.programme import Programme
from tuxedo.kit import Refusal
from tuxedo.storage import disk
from tuxedo.storage.store import SaveError

SHUFFLED = evening(500, 2000, 100, course("chemin-de-fer", 8), course("faro", 3))
SEEDED = evening(500, 600, 100, course("punto-banco", 3), seed=7)


@pytest.fixture
def record(save):
    return save.with_name(f"{save.name}.evenings")


@pytest.mark.slow
def test_every_move_is_there_after_a_kill_and_the_next_card_is_the_same(house):
    long, expected = replace(SHUFFLED, seed=1), None
    while not (expected and expected.moment.over):
        with house() as it:
            attempt = it.begin(long)
            if expected:
                assert attempt.run.host.table.position == expected.host.table.position
                assert (attempt.snapshot.cents, attempt.regulars) == (
                    expected.snapshot().cents,
                    expected.regulars,
                )
            spots = attempt.snapshot.open_spots()
            if spots and not attempt.snapshot.staked():
                attempt.play(*moves(*[f"bet {spots[0].name} 25"] * 2))
            else:
                attempt.play(ENTER)
            expected = attempt.run


def test_the_pot_and_its_history_are_untouched(house, save):
    with house() as it:
        before = save.read_bytes()
        concluded(it.begin(named("first-night")))
        assert (save.read_bytes(), list(it.session.rounds())) == (before, [])


def test_another_evening_leaves_the_first_waiting(house):
    with house() as it:
        first = it.begin(SHUFFLED)
        first.play(*moves("pass"))
        it.begin(named("first-night"))
        assert it.begin(SHUFFLED).run.host.table.position == first.run.host.table.position
        assert it.suggested().in_play


def test_giving_up_earns_nothing_and_the_next_attempt_is_shuffled_anew(house):
    with house() as it:
        first = it.begin(SHUFFLED)
        first.give_up()
        second = it.begin(SHUFFLED)
        assert (
            second.run.host.table.position.shoe != first.run.host.table.position.shoe,
            second.unscored,
        ) == (True, "")


def test_known_cards_count_only_once(house):
    with house() as it:
        it.begin(SEEDED).give_up()
        again = it.begin(SEEDED)
        assert "first attempt" in again.status.unscored
        assert concluded(again).stars == 0


def test_the_guided_evening_can_be_bettered_on_new_cards(house):
    with house() as it:
        assert concluded(it.begin(named("first-night")), choose=always_pass).stars == 0
        assert concluded(it.begin(named("first-night"))).stars == 3
        concluded(it.begin(named("first-night")), choose=always_pass)
        assert it.stars == 3


def test_a_hint_costs_the_stars_even_after_a_restart(house):
    with house() as it:
        it.begin(named("first-night")).take_hint()
    with house() as it:
        assert concluded(it.begin(named("first-night"))).stars == it.stars == 0
        assert not any(trophy.held for trophy in it.trophies())


def test_an_evening_killed_before_its_review_is_still_scored_once(house):
    with house() as it:
        finish(it.begin(named("first-night")))
    with house() as it:
        attempt = it.begin(named("first-night"))
        assert attempt.status.over
        assert concluded(attempt) == concluded(attempt) == (3, ("The Card Room",), (), ())
        assert [feat.name for feat in it.session.take_trophies()][:2] == ["Carriages", "Black tie"]
        assert not it.begin(named("first-night")).status.over


def test_a_retry_goes_back_to_the_choice_and_is_never_scored(house):
    with house() as it:
        attempt = finish(it.begin(named("first-night")), choose=always_pass)
        result = review.review(attempt.run)
        attempt.conclude(result)
        retry = attempt.retry(result.lessons[0])
        assert retry.snapshot.view == result.lessons[0].moment.view
        assert concluded(retry).stars == it.stars == 0


def test_a_room_is_closed_until_its_stars_are_won_except_in_practice(house):
    last = named(season.ids()[-1])
    with house() as it, pytest.raises(Refusal, match="opens at 18 stars, and you have 0"):
        it.begin(last)
    session = practice("keno")
    assert concluded(Programme(session).begin(last)).stars == 3
    assert session.take_trophies() == []


def test_progress_outlives_a_pot_deleted_in_mid_evening(house, save):
    with house() as it:
        concluded(it.begin(named("first-night")))
        attempt = it.begin(SHUFFLED)
        save.unlink()
        attempt.play(*moves("pass"))
    for path in (save, save.with_name(f"{save.name}.good")):
        path.unlink()
    with house() as it:
        assert (it.stars, it.begin(SHUFFLED).status.round) == (3, 1)


@pytest.mark.parametrize(
    "damage", [b"", b"\x00\xff junk", b"format = 1\ntrophies = 3\n", b"format = 1\n[x]\n"]
)
def test_a_damaged_record_is_kept_aside_and_its_good_copy_restored(house, record, damage):
    with house() as it:
        concluded(it.begin(named("first-night")))
    record.write_bytes(damage)
    with house() as it:
        assert it.stars == 3
        assert "last good copy" in it.session.take_notices()[0]
    assert record.with_name(f"{record.name}.damaged-1").read_bytes() == damage


def test_a_record_from_a_newer_tuxedo_is_left_alone(house, record):
    record.write_text("format = 99\n")
    with house() as it, pytest.raises(SaveError, match="newer"):
        it.begin(SHUFFLED)
    assert record.read_text() == "format = 99\n"


def test_impossible_saved_moves_begin_the_attempt_again(house, record):
    with house() as it:
        it.begin(SHUFFLED).play(*moves("pass"))
    record.write_text(record.read_text().replace('"pass"', '"cheat"'))
    with house() as it:
        assert it.begin(SHUFFLED).status.round == 0
        assert "could not be restored" in it.session.take_notices()[0]


def test_a_move_that_cannot_be_saved_is_not_made(house, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    with house() as it:
        attempt = it.begin(SHUFFLED)
        monkeypatch.setattr(disk, "write", full)
        with pytest.raises(SaveError, match="no space"):
            attempt.play(*moves("pass"))
        assert attempt.status.round == 0


def test_an_idea_that_could_not_be_read_back_never_costs_the_record(house):
    with house() as it:
        concluded(it.begin(named("first-night")))
        with pytest.raises(SaveError, match="dots"):
            it.begin(evening(100, 200, 50, course("keno", 1), idea="." * 200))
    with house() as it:
        assert (it.stars, it.session.notices) == (3, [])
