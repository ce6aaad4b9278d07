"""Rouge et noir in the window: the pace of a row, and its room."""

import pytest

from tuxedo.kit import parse_card
from tuxedo_rouge_et_noir.rules import TARGET
from tuxedo_rouge_et_noir.scene import players_card


@pytest.mark.parametrize(
    ("noir", "rouge", "times"),
    [
        ("KS QS", "", 1),
        ("KS QS AS", "", 1.5),
        ("KS QS JS 5S", "KH QH", 1),
        ("KS QS JS 5S", "KH QH 4H", 1.5),
        ("KS QS JS 5S", "KH QH 5H", 3),
        ("KS QS JS AS", "KH QH AH", 3),
    ],
)
def test_a_card_is_slowest_when_it_may_turn_the_coup(sit, noir, rouge, times):
    driver = sit("rouge-et-noir")
    stage = driver.table.stage
    piles = {"noir": noir, "rouge": rouge}
    stage.view = stage.view._replace(
        piles={row: tuple(map(parse_card, cards.split())) for row, cards in piles.items()}
    )
    assert driver.screen.scene.suspense("rouge" if rouge else "noir") == times


def test_the_longest_row_stops_short_of_the_shoe(sit):
    scene = sit("rouge-et-noir").screen.scene
    assert scene.place("noir", 27, 28).box.right < scene.shoe.box.x


def test_the_card_has_a_line_for_every_coup_of_a_shoe():
    points_in_a_shoe = 24 * (sum(range(1, 10)) + 4 * 10)
    assert points_in_a_shoe // (2 * TARGET) <= players_card.BLOCKS * players_card.LINES
