"""The better of the skill die and a d6, each rolled again on its top face."""

from collections import Counter
from fractions import Fraction

import pytest

from tuxedo.kit import Chance, Refusal
from tuxedo_faro.tabletop import dice
from tuxedo_faro.tabletop.dice import Contest, Roll

ROLLS = 8000
CHI_SQUARED_999 = 36.1
"""For at most 14 degrees of freedom."""


def at_least(total, sides):
    aces, rest = divmod(total - 1, sides)
    return Fraction(1, sides) ** aces * Fraction(sides - rest, sides)


def better_at_least(total, sides):
    return 1 - (1 - at_least(total, sides)) * (1 - at_least(total, 6))


def test_the_exact_chance_of_meeting_four():
    chances = [better_at_least(4, sides) for sides in (4, 6, 8, 10, 12)]
    assert chances == [Fraction(5, 8), Fraction(3, 4), Fraction(13, 16), Fraction(17, 20), Fraction(7, 8)]


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12])
def test_rolls_follow_their_exact_distribution(sides):
    chance = Chance(f"d{sides}")
    rolls = [dice.roll(chance, "", sides) for _ in range(ROLLS)]
    counted = Counter(min(roll.total, 15) for roll in rolls)
    exact = {
        total: better_at_least(total, sides) - better_at_least(total + 1, sides) for total in range(1, 15)
    }
    exact[15] = better_at_least(15, sides)
    assert set(counted) == {total for total, share in exact.items() if share}
    misfit = sum((counted[total] - ROLLS * exact[total]) ** 2 / (ROLLS * exact[total]) for total in counted)
    assert misfit < CHI_SQUARED_999
    assert all(map(dice.possible, rolls))


@pytest.mark.parametrize(
    ("total", "outcome"), [(5, "failure"), (6, "success"), (9, "success"), (10, "raise")]
)
def test_meeting_the_target_succeeds_and_a_raise_beats_it_by_four(total, outcome):
    assert Contest(Roll("", 8, typed=total), Roll("", 8, typed=6)).outcome == outcome


def test_a_roll_is_told_die_by_die():
    assert str(Roll("", 8, (8, 3), (5,), modifier=-2)) == "9 (d8 8+3, wild die 5, -2)"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("", ([0, 0], 0)),
        ("roll roll +0", ([0, 0], 0)),
        ("-2", ([0, 0], -2)),
        ("9", ([9, 0], 0)),
        ("9 +1", ([9, 0], 1)),
        ("Roll 5 2", ([0, 5], 2)),
    ],
)
def test_the_game_master_may_type_real_rolls_and_a_modifier(typed, read):
    assert dice.read(typed.split(), 2) == read


@pytest.mark.parametrize("typed", ["0", "100", "x", "1 2 3 4", "+", "+2 9", "1 2 +100", "٣"])
def test_anything_else_is_refused(typed):
    with pytest.raises(Refusal):
        dice.read(typed.split(), 2)
