"""Each game's quick way and its real rules are dealt the same shoes, and must agree on every round."""

import numpy as np
import pytest

import tuxedo
from support import CATALOG
from tuxedo import lab
from tuxedo.analysis.bet import bets_at, find_bet
from tuxedo.lab import counting
from tuxedo.lab.by_the_rules import OneBetPlayer
from tuxedo.lab.shoes import abreast_of, in_play
from tuxedo.lab.shuffling import Shuffler
from tuxedo_keno import rules as keno

FARO = [
    *((table, "K", {}) for table in ("faro", "stuss", "farobank", "saloon")),
    *(("saloon", spot, {}) for spot in ("7 copper", "low", "odd", "red", "Q-K", "J-Q-K", "grand square")),
    ("saloon", "6-7-8 copper", {"both_covered": "returned", "split": "all"}),
    ("faro", "A", {"case_limit": 5, "hock": "forfeited"}),
]
OTHERS = [
    (listing.table.id, bet.stake.spot, {})
    for listing in CATALOG.listings()
    for bet in bets_at(listing)
    if listing.game.id != "faro"
]
SWITCHED = [("punto-banco", "banker", {rule: True}) for rule in ("burn", "cut_card", "no_commission")]
SHOES = {"faro": 8, "keno": 100, "acey-ducey": 100}


def dealt(table, spot, rules, shoes=None):
    bet = find_bet(CATALOG.find(table), spot, rules)
    abreast, count = abreast_of(bet), shoes or SHOES.get(bet.listing.game.id, 5)
    return bet, abreast, Shuffler(abreast.pack(), len(table + spot)).shoes(np.zeros(1), np.arange(count))


def test_every_table_that_the_lab_takes_has_a_quick_way():
    taken = {listing.table.id: bets_at(listing) for listing in CATALOG.listings() if bets_at(listing)}
    assert all(abreast_of(bets[0]) for bets in taken.values())
    assert taken.keys() == {table for table, _, _ in FARO + OTHERS}


@pytest.mark.parametrize(("table", "spot", "rules"), FARO + OTHERS + SWITCHED, ids=str)
def test_the_same_shoes_give_the_same_rounds(table, spot, rules, arrange, monkeypatch):
    bet, abreast, shoes = dealt(table, spot, rules)
    rounds = abreast.deal(shoes)
    real = in_play(rounds)
    quick = [np.broadcast_to(it, real.shape)[real].tolist() for it in (rounds.gains, rounds.limits)]

    filled = keno.filled  # A quick pick marks the numbers that the quick way supposes.
    monkeypatch.setattr(
        keno, "filled", lambda *how: filled(*how) if how[1] == keno.BALLS else tuple(range(1, how[1] + 1))
    )
    arrange(shoes)
    follower = OneBetPlayer(bet, "any")
    played = [follower.round() for _ in range(rounds.counts.sum())]
    assert [[it.gain for it in played], [it.limit for it in played]] == quick
    assert len(set(quick[0])) > 1
    if bet.listing.table.decks:
        assert np.bincount([it.shoe for it in played]).tolist() == rounds.counts.tolist()


@pytest.mark.parametrize(
    ("table", "spot"),
    [
        ("big-table", "seven"),
        ("baccarat", "cheval"),
        ("rouge-et-noir", "inverse"),
        ("saloon", "Q-K"),
        ("acey-ducey", "between"),
    ],
)
def test_the_same_shoes_give_the_same_count(table, spot, arrange):
    bet, abreast, shoes = dealt(table, spot, {}, 10)
    plan = counting.checked_count(bet, [3, -1, 0.5, -2, 1, 0, 0, -1, 2, -0.5, -1, 1, -2], 1, 10, 1)
    quick = np.transpose(counting.counted_abreast(plan, abreast, shoes)).tolist()
    for shoe, expected in zip(shoes, quick, strict=True):
        arrange(shoe[None])
        assert list(counting.counted_by_the_rules(plan, "any")) == expected
    assert 0 < sum(bets for _, bets, _ in quick) < sum(rounds for rounds, _, _ in quick)


def test_a_session_ends_with_the_money_that_a_player_at_the_table_would_have(arrange):
    """A martingale on Banker, by hand, with its real stakes and commission, through reshuffles."""
    runs = lab.systems(
        "punto-banco", "banker", "martingale", unit=7, bankroll=5000, rounds=260, sessions=20, seed=3
    )
    pack = dealt("punto-banco", "banker", {})[1].pack()
    for session in (0, 7, 19):
        arrange(Shuffler(pack, 3).shoes(np.array([session]), np.arange(5)))
        table, units = tuxedo.sit("punto-banco"), 1
        for _ in range(260):
            if (before := table.pot_cents) < 7_00:
                break
            table.bet("banker", min(7 * units, 500, before // 100))
            table.play("deal")
            units = 1 if table.pot_cents > before else 2 * units if table.pot_cents < before else units
        assert table.pot_cents == runs["martingale"].final_cents[session]
