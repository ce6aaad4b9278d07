"""Rouge et noir: the record of a shoe's coups, and how each is marked as it ends."""

import pytest

from games.rouge_et_noir.test_rules import table
from support import play, practice
from tuxedo.kit import Move, Occasion
from tuxedo.kit.events import Finished
from tuxedo_rouge_et_noir import coups
from tuxedo_rouge_et_noir.rules import ROWS, total


def test_the_record_is_of_every_coup_since_the_shuffle():
    session, dealt, shoes = practice("rouge-et-noir"), [], 0
    while shoes < 2:
        play(session, "bet noir 1", "deal")
        view = session.host.table.view
        dealt.append((*(total(view.cards(row)) for row in ROWS), view.cards("noir")[0].red))
        if not view.seen:
            dealt, shoes = [], shoes + 1
        assert list(coups.of(view.seen)) == dealt


def test_a_coup_is_not_recorded_until_its_last_card():
    session = table(33, 35)
    play(session, "bet noir 1", "deal")
    assert coups.of(session.host.table.view.seen[:-1]) == ()


@pytest.mark.parametrize(("noir", "rouge", "mark"), [(33, 35, "NC"), (35, 33, "RI"), (33, 33, "=33")])
def test_text_tells_the_record_and_that_it_predicts_nothing(noir, rouge, mark):
    session = table(noir, rouge)
    play(session, "bet noir 1", "deal")
    assert list(session.snapshot.description) == [
        f"This shoe's winners: {mark}. The pattern predicts nothing."
    ]


@pytest.mark.parametrize(
    ("noir", "rouge", "marked"),
    [
        (33, 35, (("noir",), ("rouge",), None)),
        (35, 33, (("rouge",), ("noir",), None)),
        (33, 33, ((), (), None)),
        (31, 31, ((), (), Occasion("Un après", 2, grave=True))),
    ],
)
def test_the_lower_row_is_lit_and_a_refait_at_31_is_grave(noir, rouge, marked):
    session = table(noir, rouge)
    play(session, "bet noir 10")
    (end,) = (event for event in session.host.table.after(Move("deal"))[1] if type(event) is Finished)
    assert (end.won, end.lost, end.occasion) == marked
