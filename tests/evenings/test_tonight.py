"""A date gives the same evening for ever. A failure here is a broken promise, never a figure to update."""

from datetime import date
from hashlib import sha256

import pytest

from evenings.playing import CATALOG
from tools.benchmark.par import one_date_of_each_kind
from tuxedo.evenings import files, judging, tonight
from tuxedo.evenings.run import Run

VECTORS = [
    ("2026-12-25", (425, 700, 25, 175), [("punto-banco", 8)], "KD 7H 10D JS 8H"),
    ("2027-01-31", (225, 350, 25, 100), [("acey-ducey", 5), ("chemin-de-fer", 2)], "2S 5C AD 4C 9C"),
    (
        "2028-02-29",
        (600, 900, 25, 125),
        [("acey-ducey", 4), ("chemin-de-fer", 4), ("punto-banco", 4)],
        "9S 2H QD JC KH",
    ),
    (
        "2099-12-31",
        (1150, 1850, 50, 350),
        [("acey-ducey", 2), ("rouge-et-noir", 2), ("punto-banco", 2)],
        "10S 2H JS 5S 4D",
    ),
]


@pytest.mark.parametrize(("night", "sums", "courses", "cards"), VECTORS)
def test_a_date_has_these_figures_and_cards_whatever_is_installed(with_war, night, sums, courses, cards):
    evening = tonight.evening_of(date.fromisoformat(night), with_war)
    document, shoe = (
        files.to_document(evening),
        Run.begin(evening, str(evening.seed)).host.table.position.shoe,
    )
    assert tuple(document[key] for key in ("purse", "target", "chip", "limit")) == sums
    assert [(course["table"], course["rounds"]) for course in document["courses"]] == courses
    assert " ".join(map(str, shoe.undealt[:5])) == cards


def test_the_list_of_figures_is_never_changed():
    assert sha256(tonight.NIGHTS.read_text(encoding="utf-8").encode()).hexdigest()[:16] == "b160dead21eb657b"


@pytest.mark.slow
def test_every_set_of_figures_is_a_fair_fight_with_cards_of_its_own():
    evenings = [tonight.evening_of(night, CATALOG) for night in one_date_of_each_kind()]
    assert [it.id for it in evenings if not 0.35 <= judging.par(it) <= 0.85] == []
    assert len({it.seed for it in evenings}) == len(evenings) == 59


def test_the_ends_of_the_calendar_have_evenings():
    assert [tonight.evening_of(night, CATALOG).id for night in (date.min, date.max)] == [
        "0001-01-01",
        "9999-12-31",
    ]
