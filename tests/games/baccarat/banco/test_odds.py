"""The odds against every ordering of small shoes, played through the real rules."""

from collections import Counter, defaultdict
from itertools import permutations, product
from statistics import fmean
from types import SimpleNamespace

import pytest

from games.baccarat.banco.arranging import (
    AVIATRIX,
    COMMODORE,
    HEIR,
    PROFESSOR,
    SEATED,
    WIDOW,
    after,
    gain,
    table,
)
from tuxedo.engine import coach
from tuxedo.kit import DECK, POT, Move, parse_card
from tuxedo_baccarat.banco import chances, expectation, staking
from tuxedo_baccarat.banco.regulars import DrawingHabits
from tuxedo_baccarat.banco.state import banker as banker_at

SHOES = ("KS KS KS 3S 4S 5S 9S", "AS 2S 2S 3S 3S 4S 4S")


def small(shoe, *lines, **start):
    left = Counter(map(parse_card, shoe.split()))
    return after(table(seen=list((Counter(DECK * 6) - left).elements()), **start), *lines)[0]


def until_asked(at, verb, coin):
    """Make a move, and the regulars' until the person is asked or the round is paid."""
    at, events = at.after(Move(verb))
    while at.options.mid_round and at.options.turn != POT:
        at, events = at.after(coach.next_move(at, "demo", coin, at.options.turn).move)
    return at, events


def endings(start, monkeypatch):
    """For every ordering and toss of a coin: the choice met, if any, and the gain from each answer to it."""
    shoe, found = start.position.shoe, []
    monkeypatch.setattr(type(start.game), "expected", lambda *_: 0.0)
    monkeypatch.setattr("tuxedo.kit.Dealer.shuffle", lambda _: None)
    for heads in (1, 0) if HEIR in (banker_at(start.view), staking.cover(start.view).holder) else (1,):
        coin = SimpleNamespace(below=lambda _, heads=heads: heads)
        for order in set(permutations(shoe.undealt)):
            position = start.position._replace(shoe=shoe._replace(undealt=order))
            seat, events = until_asked(start._replace(position=position), "deal", coin)
            asked = seat if seat.options.mid_round else None
            gains = {it: gain(until_asked(seat, it, coin)[1] if asked else events) for it in ("hit", "stand")}
            found.append((asked, {verb: cents / start.staked() for verb, cents in gains.items()}))
    return found


def figures(gains):
    return pytest.approx(
        (fmean(gains), fmean(it > 0 for it in gains), fmean(it < 0 for it in gains)), abs=1e-12
    )


def odds(seat):
    return {bet.label: (bet.expected, bet.win, bet.lose) for bet in seat.game.odds(seat.view).bets}


def check_choices(found):
    """Wherever the player sees the same cards, the odds are the mean of all that may lie behind them."""
    alike = defaultdict(list)
    for asked, gains in found:
        if asked:
            alike[asked.view.seen[-3:]].append((asked, gains))
    assert alike
    for group in alike.values():
        assert odds(group[0][0]) == {
            verb.title(): figures([gains[verb] for _, gains in group]) for verb in ("hit", "stand")
        }


@pytest.mark.parametrize(("shoe", "banker"), list(product(SHOES, (AVIATRIX, WIDOW, HEIR))))
def test_playing_the_hand(shoe, banker, monkeypatch):
    start = small(shoe, "banco", banker=banker)
    found = endings(start, monkeypatch)
    assert odds(start) == {
        f"You play, {verb} on 5": figures([gains[verb] for _, gains in found]) for verb in ("hit", "stand")
    }
    check_choices(found)


@pytest.mark.parametrize(
    ("shoe", "banker", "holder"), [(SHOES[0], PROFESSOR, "Heir"), (SHOES[1], HEIR, "Aviatrix")]
)
@pytest.mark.slow
def test_staking_behind_a_regular(shoe, banker, holder, monkeypatch):
    start = small(shoe, "bet hand 1", banker=banker)
    assert odds(start)[f"The {holder} plays"] == figures(
        [gains["hit"] for _, gains in endings(start, monkeypatch)]
    )


@pytest.mark.parametrize("shoe", SHOES)
@pytest.mark.parametrize("caller", [{}, {"first_call": COMMODORE}])
@pytest.mark.slow
def test_holding_the_bank(shoe, caller, monkeypatch):
    start = small(shoe, "bank 100", banker=POT, **caller)
    found = endings(start, monkeypatch)
    ways = [
        [gains[three if asked and "3 against" in asked.options.prompt else four] for asked, gains in found]
        for three, four in product(("hit", "stand"), repeat=2)
    ]
    assert odds(start)["Deal"] == figures(max(ways, key=fmean))
    check_choices(found)


def test_the_fresh_shoe_figures_are_the_exact_ones_and_all_are_against_the_player():
    for draws, kept in expectation.FRESH_SHOE.items():
        assert chances.before_the_deal([96] + [24] * 9, draws) == pytest.approx(kept, abs=1e-9)
        assert max(expectation.per_dollar(side, *kept) for side in ("hand", "bank")) < -0.0075
    assert expectation.per_dollar("hand", *expectation.FRESH_SHOE[DrawingHabits()]) == pytest.approx(
        -0.012374149, abs=1e-9
    )


@pytest.mark.parametrize("banker", SEATED)
def test_the_ledger_expects_what_the_odds_say_of_a_fresh_shoe(banker):
    seat, _ = after(table(banker=banker), "banco" if banker else "bank 200")
    best = max(bet.expected for bet in seat.game.odds(seat.view).bets if bet.win)
    assert seat.game.expected(seat.view) == pytest.approx(200_00 * best, abs=1e-3)
