from tuxedo.conformance import check_game
from tuxedo_war import War


def test_war_keeps_the_contract():
    assert check_game(War) is None
