"""Each built-in system, on runs of wins and losses worked out from its definition."""

from math import inf

import pytest

from tuxedo.analysis.systems import SYSTEMS, Standing


def asks(name, results, bankroll=100, goal=inf, pays=1, advantage=0):
    """The units asked for before the first result, and after each."""
    memory, asked = {}, []
    for result in " " + results:
        bankroll += {" ": 0, "W": pays, "L": -1}[result] * (asked or [0])[-1]
        last = (asked or [0])[-1], result == "W", result == "L"
        asked.append(SYSTEMS[name](Standing(bankroll, goal, memory, *last, pays, advantage)))
    return asked


@pytest.mark.parametrize(
    ("name", "results", "units"),
    [
        ("flat", "WLL", [1, 1, 1, 1]),
        ("martingale", "LLLWWL", [1, 2, 4, 8, 1, 1, 2]),
        ("paroli", "WWWWLWWL", [1, 2, 4, 1, 2, 1, 2, 4, 1]),
        ("dalembert", "WLLLWWWW", [1, 1, 2, 3, 4, 3, 2, 1, 1]),
        ("fibonacci", "LLLLLWWWLLW", [1, 1, 2, 3, 5, 8, 3, 1, 1, 1, 2, 1]),
        ("labouchere", "WWLWWW", [5, 5, 5, 6, 6, 3, 5]),
        ("labouchere", "LLWWLL", [5, 6, 7, 7, 7, 10, 13]),
        ("oscar", "WLLLWLWW", [1, 1, 1, 1, 1, 2, 2, 3, 1]),
        ("oscar", "LWW", [1, 1, 1, 1]),
    ],
)
def test_a_progression(name, results, units):
    assert asks(name, results) == units


def test_bold_asks_for_what_one_win_needs():
    assert asks("bold", "LL", goal=120) == [20, 40, 80]
    assert asks("bold", "L", goal=120, pays=8) == [3, 3]
    assert asks("bold", "", goal=119, pays=0.95) == [20]
    assert asks("bold", "")[0] > 10**8


def test_kelly_stakes_its_advantage_and_nothing_without_one():
    assert asks("kelly", "WL", advantage=0.1) == pytest.approx([10, 11, 9.9])
    assert asks("kelly", "WL", advantage=-0.1) == [0, 0, 0]


def test_a_labouchere_line_that_fills_its_page_is_begun_again():
    assert asks("labouchere", "L" * 60)[-2:] == [64, 5]
