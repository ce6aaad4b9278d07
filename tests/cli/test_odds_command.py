"""`tuxedo odds`, as a person or a script calls it."""

import pytest

from terminal import tuxedo
from tuxedo.kit import DECK


def shoe_less(cards):
    """Six decks but for so many of the last cards, the high clubs."""
    return " ".join(map(str, (DECK * 6)[:-cards]))


def bets(*words):
    return tuxedo("odds", *words, "--json").last["bets"]


def test_each_spot_is_listed_for_both_choices_on_five():
    listed = bets("baccarat", "--seen", shoe_less(9))
    spots = [(spot, five) for spot in ("left", "cheval", "right") for five in ("hit", "stand")]
    assert [(bet["spot"], bet["five"]) for bet in listed] == spots
    assert all(bet["exact"] and 0 < bet["win"] + bet["lose"] <= 1 for bet in listed)


def test_unequal_colours_part_couleur_from_inverse_and_stay_exact():
    listed = {bet["spot"]: bet for bet in bets("rouge-et-noir", "--seen", "AS,AS,ac")}
    noir, couleur, inverse, rouge = (bet["expected"] for bet in listed.values())
    assert couleur != inverse
    assert noir == rouge == pytest.approx((couleur + inverse) / 2)
    assert all(bet["exact"] for bet in listed.values())


def test_a_house_rule_changes_the_figures():
    assert bets("faro", "--rule", "split=all")[0]["expected"] == pytest.approx(-0.030012005)


def test_with_no_table_every_bet_is_ranked_best_first():
    ranked = bets()
    figures = [round(bet["expected"], 12) for bet in ranked]
    assert figures == sorted(figures, reverse=True)
    tables = {bet["table"] for bet in ranked}
    assert {"baccarat", "rouge-et-noir", "saloon", "keno", "acey-ducey"} <= tables
    assert not {"brace", "den", "tabletop"} & tables


def test_the_ranking_in_words_puts_equal_bets_on_one_line():
    lines = [" ".join(line.split()) for line in tuxedo("odds").out.splitlines()]
    assert "rouge-et-noir Noir; Couleur; Inverse; Rouge -1.0946% 44.52% 46.71% 0.9464" in lines
    assert "faro Two; Three; ... King (12 bets) -2.0208% 47.98% 52.02% 0.9845" in lines


@pytest.mark.parametrize(
    ("table", "seen", "reason"),
    [
        ("baccarat", shoe_less(8), "A round needs 9 cards in the shoe, and that leaves 8."),
        ("rouge-et-noir", shoe_less(7), "A round needs 71 points in the shoe, and that leaves 64."),
        ("punto-banco", "joker", "A baccarat shoe holds no joker."),
        ("rouge-et-noir", "joker", "A rouge et noir shoe holds no joker."),
        ("chemin-de-fer", "AS " * 7, "The shoe holds 6 of AS, not 7."),
    ],
    ids=["few cards", "few points", "joker at baccarat", "joker at rouge et noir", "too many of a card"],
)
def test_an_impossible_shoe_is_refused_with_the_reason(table, seen, reason):
    done = tuxedo("odds", table, "--seen", seen)
    assert done == (2, "", reason + "\n")


def test_every_bet_in_the_house_has_a_standard_deviation():
    ranked = {(bet["table"], bet["spot"]): bet for bet in bets()}
    assert all(bet["deviation"] > 0 for bet in ranked.values())
    published = {"player": 0.9512, "banker": 0.9274, "tie": 2.6409}
    assert {spot: round(ranked["punto-banco", spot]["deviation"], 4) for spot in published} == published


def test_seen_ranks_need_no_suits():
    assert bets("faro", "--seen", "4 4,t 10 4S") == bets("faro", "--seen", "4C 4H TD 10C 4S")
    done = tuxedo("odds", "rouge-et-noir", "--seen", "5H a")
    reason = "Suits change the odds at Rouge et noir, so give 'a' one, as in AS or AH.\n"
    assert done == (2, "", reason)
