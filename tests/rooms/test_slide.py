"""The lesson's plot, as both shared screens are given it."""

import random
from itertools import combinations, pairwise

import pytest

from tuxedo.rooms.lesson import ClassOverview, Lesson, Pupil
from tuxedo.rooms.slide import DOT_SIZE, LABEL_SIZE, slide


def plot_of(par, costs_and_wins, name=""):
    pupils = tuple(
        Pupil(name, 8, 0, won, cost, won - par + cost, True, won, True, False, 0)
        for cost, won in costs_and_wins
    )
    lesson = Lesson(len(pupils), sum(it.won for it in pupils), 0, 0, 0, "", None)
    return slide(ClassOverview("lesson", "", "", "", 8, 1, 2, par, False, False, pupils, lesson)).plot


def test_a_dot_lies_where_the_axes_say():
    plot = plot_of(0.75, [(0.0, True), (0.0, True), (0.2, False)])
    assert [it.label for it in plot.across] == ["0", "5", "10", "15", "20"]
    assert [it.label for it in plot.up] == ["-100", "-50", "0", "+50"]
    assert list(plot.dots) == [
        (0, pytest.approx(125 / 150), 2, True),
        (1, pytest.approx(45 / 150), 1, False),
    ]
    assert not plot.labels


@pytest.mark.parametrize("dearest", [0, 0.004, 0.3, 2.5])
def test_every_student_is_counted_and_no_dot_hides_another_or_leaves_the_plot(dearest):
    chance = random.Random(1)
    plot = plot_of(0.4, [(dearest * chance.random(), chance.random() < 0.4) for _ in range(200)])
    assert sum(dot.pupils for dot in plot.dots) == 200
    assert all(0 <= dot.x <= 1 and 0 <= dot.y <= 1 for dot in plot.dots)
    assert all(b.x - a.x > 0.08 for a, b in pairwise(plot.dots) if a.won == b.won)


@pytest.mark.parametrize("pupils", [1, 8, 25, 200])
def test_names_cover_no_dot_no_other_name_and_no_axis(pupils):
    chance = random.Random(pupils)
    plot = plot_of(0.6, [(chance.random() ** 2, chance.random() < 0.6) for _ in range(pupils)], "North")
    assert len(plot.labels) >= min(len(plot.dots), 8)
    assert all(LABEL_SIZE[0] / 2 - 0.051 < label.x < 1 for label in plot.labels)
    things = [*((it, LABEL_SIZE) for it in plot.labels), *((it, DOT_SIZE) for it in plot.dots)]
    for (a, size), (b, other) in combinations(things, 2):
        if size == LABEL_SIZE:
            assert any(abs(a[axis] - b[axis]) >= (size[axis] + other[axis]) / 2 for axis in (0, 1))
