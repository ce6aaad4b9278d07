"""The big road and the three roads derived from it."""

import pytest

from tuxedo_baccarat import roads

SHOE = "BBPTBBBPPBTPPP"  # Streaks of 2, 1, 3, 2, 1 and 3.


def test_a_tie_does_not_break_a_streak():
    assert roads.streaks("BTBPTTP") == [2, 2]


def test_a_tie_is_marked_on_the_entry_before_it_or_on_the_first():
    assert roads.ties("TBTPPTT") == {0: 2, 2: 2}


@pytest.mark.parametrize(("k", "road"), [(1, "bbrbrbbbr"), (2, "rbbbbbrb"), (3, "rrrrr")])
def test_a_derived_road_compares_each_entry_with_the_column_k_before(k, road):
    assert roads.derived(SHOE, k) == road


def test_a_long_streak_turns_right_at_the_bottom():
    assert roads.cells("B" * 8)[4:] == [(0, 4), (0, 5), (1, 5), (2, 5)]


def test_a_streak_turns_early_above_another_streaks_tail():
    assert roads.cells("B" * 8 + "P" * 7)[-4:] == [(1, 3), (1, 4), (2, 4), (3, 4)]


def test_no_two_entries_share_a_cell():
    shoe = "".join(side * length for side, length in zip("BP" * 5, range(14, 4, -1), strict=True))
    assert len(set(roads.cells(shoe))) == len(shoe)


@pytest.mark.parametrize("k", roads.DERIVED)
def test_the_marks_asked_for_are_those_that_the_next_result_adds_and_always_differ(k):
    marks = {side: roads.asked(SHOE, side, k) for side in "BP"}
    assert sorted(marks.values()) == [roads.BLUE, roads.RED]
    for side, mark in marks.items():
        assert roads.derived(SHOE + side, k) == roads.derived(SHOE, k) + mark


def test_a_road_that_has_not_begun_is_asked_in_vain():
    assert [roads.asked("BP", "P", k) for k in roads.DERIVED] == [roads.BLUE, "", ""]


def test_a_round_is_borne_by_its_own_entry_and_a_tie_by_the_one_before():
    assert [roads.entry_of("TBTPP", index) for index in range(5)] == [0, 0, 0, 1, 2]
