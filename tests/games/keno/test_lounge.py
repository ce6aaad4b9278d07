"""The keno lounge."""

import pytest

from support import play, practice
from tuxedo.engine.feats import feats_in
from tuxedo.kit import POT, Move
from watching import gain, refusal, said, verbs, with_pot

PRIZES = {
    1: [3.6],
    2: [15],
    3: [1.2, 52],
    4: [1.2, 5, 140],
    5: [2, 28, 600],
    6: [1.2, 6, 106, 2000],
    7: [2.4, 24, 440, 10_000],
    8: [10, 100, 2200, 25_000],
    9: [4, 60, 380, 5600, 25_000],
    10: [2.4, 24, 180, 1300, 5000, 25_000],
}
"""Each ticket's prizes, up to that for catching every mark."""


def catching(size, *catches):
    """A ticket of so many marks, and draws that will catch this many of them."""
    numbers = [number for caught in catches for number in (*range(1, caught + 1), *range(61 + caught, 81))]
    session = practice("keno-lounge", " ".join(map(str, numbers)))
    play(session, f"pick {' '.join(map(str, range(1, size + 1)))}")
    return session


@pytest.mark.parametrize("size", PRIZES)
def test_the_paytable(size):
    for caught, prize in enumerate([0] * (size + 1 - len(PRIZES[size])) + PRIZES[size]):
        session = catching(size, caught)
        assert said(session)[0] == f"{caught} of {size} caught"
        assert gain(session) == round(prize * 100) - 1_20


@pytest.mark.parametrize("times", [1, 2, 5, 10])
def test_price_and_prizes_are_in_proportion(times):
    session = catching(2, 2)
    play(session, f"times {times}", "deal")
    assert gain(session) == times * (15_00 - 1_20)


def test_a_ticket_for_several_draws_is_one_round_that_pays_for_each():
    session = catching(3, 3, 0, 2, 3)
    told = play(session, "times 2", "draws 3", "deal")
    assert "Draw 3 of 3: 2 of 3 caught. You catch 1 2. A prize of $2.40." in told
    [entry] = session.rounds()
    assert (entry.staked, entry.gain) == (7_20, 104_00 + 2_40 - 7_20)
    assert entry.expected == pytest.approx(-0.259981 * 7_20, abs=1e-3)


def test_the_draws_are_the_same_however_they_are_bought():
    together, singly = practice("keno-lounge"), practice("keno-lounge")
    play(together, "pick 5 6", "draws 20", "deal")
    play(singly, "pick 5 6", *["deal"] * 20)
    assert (together.host.table.view.state.past, gain(together)) == (
        singly.host.table.view.state.past,
        gain(singly),
    )


def test_the_pot_must_cover_every_draw_even_of_a_ticket_that_wins_at_once():
    session = catching(1, 1)
    play(session, "draws 2")
    assert "$2.40" in refusal(with_pot(session, 2_39), "deal")


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("pick 1 2 3 4 5 6 7 8 9 10 11", "1 to 10 numbers, not 11"),
        ("pick quick 0", "1 to 10 numbers, not 0"),
        ("pick quick 3 4", "1 to 10 numbers"),
        ("pick x2", "1 to 10 numbers, not 0"),
        ("pick 4 4 x2", "must all differ"),
        ("pick 81", "1 to 80"),
        ("pick 4 x3", "1, 2, 5 or 10 times"),
        ("times 3", "1, 2, 5 or 10 times"),
        ("times", "1, 2, 5 or 10 times"),
        ("times ²", "1, 2, 5 or 10 times"),
        ("draws 0", "1 to 20 draws"),
        ("draws 21", "1 to 20 draws"),
        ("draws 2 3", "1 to 20 draws"),
        ("bet ticket-3 5", "takes no bets"),
        ("deal", "Mark 1 to 10 numbers first"),
    ],
)
def test_a_ticket_outside_the_rules_is_refused_with_the_rule(line, rule):
    assert rule in refusal(practice("keno-lounge"), line)


def test_a_quick_pick_keeps_the_size_of_the_ticket_unless_it_is_given_one():
    session, sizes = practice("keno-lounge"), []
    for line in ("pick", "pick quick 3 x5", "pick quick"):
        play(session, line)
        sizes.append(
            (len(session.host.table.view.state.of(POT).marks), session.host.table.view.state.of(POT).times)
        )
    assert sizes == [(8, 1), (3, 5), (3, 5)]


def test_the_board_keeps_the_last_five_draws():
    told = play(catching(1, *range(7)), "draws 7", "deal").split("latest first:\n")[1].splitlines()
    assert [sum(int(word) < 60 for word in line.split()) for line in told[:5]] == [6, 5, 4, 3, 2]
    assert told[5].startswith("Pot")


def test_the_1987_table_has_none_of_this_until_it_is_switched_on():
    assert verbs(practice("keno")) == {"pick"}
    assert "exactly 8" in refusal(practice("keno"), "pick quick 3")
    session = practice("keno", "7", any_marks=True)
    play(session, "pick 7", "deal")
    assert gain(session) == 2_40


def test_a_rule_that_is_switched_off_no_longer_shapes_the_ticket():
    session = catching(3, 0)
    play(session, "times 10", "draws 20")
    for rule in ("any_marks", "multiples", "many_draws"):
        session.change_rule(rule, False)
    assert "Mark eight numbers" in refusal(session, "deal")
    play(session, "pick 1 2 3 4 5 6 7 8", "deal")
    assert gain(session) == -1_20


@pytest.mark.parametrize(
    ("size", "caught", "feats"),
    [(5, 5, []), (10, 5, []), (10, 6, ["six"]), (6, 6, ["six"]), (7, 7, ["six", "seven"])],
)
def test_a_trophy_is_for_the_catch_and_not_the_money(size, caught, feats):
    session = catching(size, caught)
    play(session, "times 10")
    update = session.play(Move("deal"))
    assert [
        feat.id for feat in feats_in(session.host.table.game, update.before.view, update.events).values()
    ] == feats
