"""What a Cup's codes stand for, and how well each way of playing does in it."""

from hashlib import sha256
from statistics import mean

import pytest

from tools.benchmark import cup, ways
from tuxedo.engine.catalog import Catalog
from tuxedo.evenings import files
from tuxedo.evenings.cup.draw import GRADES, match_with, matches_of
from tuxedo.evenings.match.deals import table_of
from tuxedo.evenings.match.favours import Held
from tuxedo.evenings.match.solver import solution_of, terms_of

PINNED = {
    "1-K7M2Q": [
        "colonel $300, 4 of punto-banco: high-limit low-limit peek",
        "aviatrix $300, 4 of rouge-et-noir: low-limit peek quick-hand",
        "heir $300, 6 of punto-banco: last-word low-limit peek",
        "professor $300, 5 of acey-ducey: last-word high-limit low-limit",
        "champion $300, 6 of punto-banco: last-word low-limit quick-hand",
    ],
    "2-00000": [
        "colonel $300, 4 of punto-banco: high-limit low-limit",
        "aviatrix $300, 6 of punto-banco: high-limit quick-hand",
        "heir $300, 4 of rouge-et-noir: last-word quick-hand",
        "commodore $325, 5 of acey-ducey: last-word peek",
        "champion $325, 6 of punto-banco: last-word high-limit",
    ],
    "3-ZZZZZ": [
        "duchess $325, 4 of punto-banco: last-word peek",
        "aviatrix $325, 4 of rouge-et-noir: last-word high-limit",
        "professor $325, 5 of punto-banco: high-limit low-limit",
        "commodore $325, 5 of acey-ducey: low-limit peek",
        "champion $325, 5 of rouge-et-noir: last-word quick-hand",
    ],
    "4-8TRW1": [
        "colonel $350, 4 of punto-banco: last-word high-limit",
        "professor $350, 4 of acey-ducey: last-word peek",
        "aviatrix $350, 5 of rouge-et-noir: last-word high-limit",
        "widow $350, 5 of punto-banco: low-limit peek",
        "champion $350, 5 of punto-banco: high-limit low-limit",
    ],
    "5-CHAMP": [
        "duchess $350, 4 of punto-banco: low-limit",
        "commodore $350, 4 of acey-ducey: last-word",
        "widow $350, 5 of punto-banco: peek",
        "professor $375, 5 of rouge-et-noir: high-limit",
        "champion $375, 5 of rouge-et-noir: last-word",
    ],
}
HABITS = [
    [ways.as_the_professor],
    *([ways.steady(spot, chips) for spot in ("usual", "other")] for chips in ("one", "limit")),
]


def described(match):
    terms = match.match
    offer = " ".join(terms.offered)
    return f"{terms.rival} ${terms.rival_purse // 100}, {match.rounds} of {match.tables[0]}: {offer}"


@pytest.mark.parametrize("code", PINNED)
def test_a_code_stands_for_the_same_draw_for_ever(code):
    draw = matches_of(code, Catalog())
    assert [described(match) for match in draw] == PINNED[code]
    assert {(match.purse, match.chip, match.limit) for match in draw} == {(30000, 2500, 12500)}


def with_every_pairing(draws):
    """A few of the draws, in which every rival is met at every table where any draw has them."""

    def pairings(draw):
        return {(match.match.rival, match.tables) for match in draw}

    unmet, chosen = set().union(*map(pairings, draws)), []
    while unmet:
        chosen.append(max(draws, key=lambda draw: len(pairings(draw) & unmet)))
        unmet -= pairings(chosen[-1])
    return sorted(chosen, key=draws.index)


@pytest.mark.slow
def test_the_first_grade_is_as_it_was_when_its_balance_was_measured():
    """Solving all 50 draws is slow. Their balance can move only if the draws or a match's figures do.

    If this fails, see that `python -m tools.benchmark --only cup` still holds, and then pin the new figures.
    """
    draws = cup.draws(1)
    listing = repr([[described(match) for match in draw] for draw in draws])
    assert sha256(listing.encode()).hexdigest()[:16] == "3e5fa6c8f66ecc78"
    pars, with_each_favour = [], 0.0
    for draw in with_every_pairing(draws):
        pars.append(cup.par(draw))
        assert max(ways.chance_of_the_cup(draw, *sides) for sides in HABITS) < 0.05
        for number, match in enumerate(draw):
            solved = solution_of(match_with(draw, number, Held()))
            with_each_favour += sum(solved.par(Held([favour])) for favour in match.match.offered)
    assert (mean(pars), with_each_favour) == pytest.approx((0.462966829, 37.893169116), abs=1e-8)
    assert 0.3 <= mean(pars) <= 0.55


@pytest.mark.parametrize("grade", range(1, GRADES + 1))
def test_every_draw_is_varied_and_offers_something_that_its_table_allows(grade):
    for draw in cup.draws(grade):
        assert len({match.match.rival for match in draw}) == 5
        assert {match.tables[0] for match in draw} == {"punto-banco", "rouge-et-noir", "acey-ducey"}
        assert (draw[0].tables, draw[-1].match.rival) == (("punto-banco",), "champion")
        for match in draw:
            table = table_of(match.courses[0])
            allowed = {"peek": table.openings[0].allows_peek, "quick-hand": len(table.spots) > 1}
            assert any(allowed.get(favour, True) for favour in match.match.offered)


@pytest.mark.slow
def test_best_play_followed_forwards_lifts_the_cup_as_often_as_par_says():
    draw = matches_of("1-K7M2Q", Catalog())
    assert cup.best_play(draw)[0] == pytest.approx(cup.par(draw), abs=1e-9)


@pytest.mark.parametrize(("rival", "chance"), [("curate", 0.779), ("duchess", 0.756), ("professor", 0.604)])
def test_the_professors_habit_wins_a_match_as_often_as_a_separate_calculation_found(rival, chance):
    course = {"table": "punto-banco", "rounds": 6, "spots": ["player", "banker"]}
    document = {"name": "A match", "rival": rival, "purse": 300, "chip": 25, "limit": 125}
    document["courses"] = [course | {"rules": {"no_commission": True}}]
    terms = terms_of(files.from_document(document, "match", Catalog()))
    assert ways.chance_of_a_match(terms, ways.as_the_professor) == pytest.approx(chance, abs=0.0005)
