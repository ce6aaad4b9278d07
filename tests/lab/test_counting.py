"""Effects of removal, and what a count is worth."""

import re

import pytest

import tuxedo
from support import CATALOG
from tuxedo import Refusal, lab
from tuxedo.engine import coach, house_rules
from tuxedo.engine.table_state import TableState
from tuxedo.kit import RANKS, parse_card

JACOBSON = (0, 0, 0, -1, -1, -1, -1, 2, 2, 0, 0, 0, 0)


def worth(table, spot, *seen):
    listing = CATALOG.find(table)
    seat = TableState.new(
        listing, house_rules.preset(listing.table), "odds", seen=list(map(parse_card, seen))
    )
    return next(bet.expected for bet in coach.odds_at(seat).bets if bet.spot == spot)


@pytest.mark.parametrize(("table", "spot"), [("big-table", "seven"), ("chemin-de-fer", "lose")])
def test_removal_is_the_difference_between_two_odds(table, spot):
    found, fresh = lab.removal(table, spot), worth(table, spot)
    assert found.expected == pytest.approx(fresh, abs=1e-13)
    assert found.removal == pytest.approx(
        {it: worth(table, spot, f"{it}S") - fresh for it in RANKS}, abs=1e-13
    )


def test_the_tags_for_seven_are_the_published_ones():
    found = lab.removal("big-table", "seven")
    assert (found.tags, round(found.trigger)) == (JACOBSON, 4)


def test_at_faro_the_card_removed_is_the_soda():
    found = lab.removal("faro", "K copper")
    assert found.expected + found.removal["K"] == pytest.approx(-0.015006, abs=1e-6)
    assert found.expected + found.removal["2"] == pytest.approx(-0.020208, abs=1e-6)
    assert found.tags == (*[-1] * 12, 12)


def test_a_bet_that_no_rank_changes_gets_no_tags():
    found = lab.removal("farobank", "high")
    assert (set(found.removal.values()), set(found.tags), found.trigger) == ({0}, {0}, None)


def test_where_cards_come_before_the_bet_the_worth_is_that_of_a_round():
    found = lab.removal("acey-ducey", "between")
    gaps = range(7, 12)  # With a full deck, the widths worth a bet.
    assert found.expected == pytest.approx(sum((12 - gap) * (8 * gap / 50 - 1) for gap in gaps) / 66)
    assert found.removal["A"] == pytest.approx(found.removal["K"])


@pytest.mark.slow
def test_the_published_count_of_seven():
    count = lab.count("big-table", "seven", JACOBSON, 4, 150_000, seed=1)
    assert abs(count.units_per_shoe - 0.597) < 2 * count.error < 0.1
    assert count.share == pytest.approx(0.092, abs=0.001)
    assert count.edge_interval[0] < 0.080 < count.edge_interval[1]


def test_a_count_that_always_bets_finds_the_house_edge_and_one_that_never_does_finds_none():
    always, never = (lab.count("punto-banco", "tie", [0] * 13, trigger, 3000, seed=1) for trigger in (0, 0.5))
    assert (always.share, always.bets) == (1, always.rounds)
    assert always.edge_interval[0] < -0.143596 < always.edge_interval[1]
    assert always.units_per_shoe == pytest.approx(always.edge * always.bets / 3000)
    assert (never.share, never.edge, never.units_per_shoe, never.error) == (0, None, 0, None)


@pytest.mark.slow
def test_a_game_with_no_quick_way_is_counted_through_its_rules(war):
    count = lab.count("war", "ante", [1, -1] * 6 + [0], 0, 30, seed=1)
    assert 0.3 < count.share < 0.7
    assert 90 < count.rounds / count.shoes < 117
    assert lab.removal("war", "ante").expected == pytest.approx(tuxedo.sit("war").odds().bets[0].expected)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"tags": JACOBSON[:12]}, "A count needs thirteen tags, ace first, and that is 12."),
        ({"tags": "1,2,3"}, "Tags are thirteen numbers"),
        ({"tags": [*JACOBSON[:12], "x"]}, "A tag is a number"),
        ({"trigger": float("nan")}, "The trigger is a number"),
        ({"shoes": 0}, "Shoes must be a whole number"),
        ({"table": "keno", "spot": "ticket"}, "Keno has no cards"),
    ],
)
def test_a_nonsensical_count_gets_one_clear_sentence(changes, reason):
    with pytest.raises(Refusal, match=re.escape(reason)):
        lab.count(**{"table": "big-table", "spot": "seven", "tags": JACOBSON, "trigger": 4} | changes)
