"""Every habit that ignores the evidence loses, and the coach gains.

A deck's luck is far larger than the house's edge, so it is taken out in two ways. Each of the dealer's six
equally likely plans is played equally often. And each turn is relieved of half the difference between its two
cards as they lay untouched and the same two reversed, which is worth nothing to a player who cannot see them.
That is not quite so just after a two-card box has looked ahead, so a test of its own leaves that luck in.
"""

from statistics import mean

import pytest

from games.faro.crooked.sitting import after, brace, den, holding, purse
from support import practice
from tuxedo.engine import coach
from tuxedo.kit import Chance, Move
from tuxedo_faro import rules
from tuxedo_faro.brace import coach as brace_coach
from tuxedo_faro.brace import play
from tuxedo_faro.brace.state import BraceState
from tuxedo_faro.sleights.record import NAMES

RICH = 1_000_000
EVERY_TURN, EARLY, LATE = range(1, 26), range(1, 8), range(8, 25)
BETTING = {
    "nothing": ([], EVERY_TURN),
    "$100 on odd": (["odd 100"], EVERY_TURN),
    "$1 on high": (["high 1"], EVERY_TURN),
    "the limit on high": (["high 500"], range(1, 25)),
    "low, under the two-card box's notice, once the splits are past": (["low 49"], LATE),
    "the limit on low, late": (["low 500"], LATE),
    "black, early": (["black 250"], EARLY),
    "one rank": (["7 100"], EVERY_TURN),
    "low ranks, and high ones coppered": (["A 250", "A-2-3 500", "K 250 copper", "J-Q-K 500 copper"], LATE),
    "a dollar on high, to make a tell box pay the coppers": (["high 1", "J-Q-K 500 copper"], range(1, 25)),
    "the last turn only": (["red 500"], [25]),
}
ACCUSING_AFTER = (0, 1, 7, 16, 25)


def luck(seat):
    """The dollars that the order of the next two cards is worth, before anyone has touched them."""
    first, second = seat.position.shoe.undealt[:2]
    turn = len(seat.view.state.gains) + 1
    if any((trick.turn, trick.kind) == (turn, "ordered") for trick in seat.position.state.tricks):
        first, second = second, first
    gains = [
        sum(rules.gain(stake, *cards, seat.view.seen, seat.view.rules) or 0 for stake in seat.view.stakes)
        for cards in ((first, second), (second, first))
    ]
    return (gains[0] - gains[1]) / 200


def results(seat, bets, turns, charges):
    """One deck's gain, less its luck, for each way of ending it."""
    seat, lucky, gains = holding(seat, RICH), 0.0, {}
    while True:
        dealt, over = len(seat.view.state.gains), seat.view.state.phase != "play"
        seat = seat if over else after(seat, "remove all")
        when = 25 if over else dealt
        endings = [f"accuse {charge}" for charge in charges] * (when in ACCUSING_AFTER) + ["review"] * over
        gains |= {(when, line): purse(after(seat, line.strip())) - RICH - lucky for line in endings}
        if over:
            return gains
        live = [
            bet for bet in bets if dealt + 1 in turns and not rules.is_sleeper(bet.split()[0], seat.view.seen)
        ]
        seat = after(seat, *(f"bet {bet}" for bet in live))
        lucky += luck(seat)
        seat = after(seat, "deal")


def assert_each_loses(decks, bets):
    averages = {ending: mean(deck[ending] for deck in decks) for ending in decks[0]}
    if not bets:
        assert averages.pop((25, "review")) == 0  # Sitting still is the one habit that costs nothing.
    assert {ending: gain for ending, gain in averages.items() if gain >= 0} == {}


@pytest.mark.slow
@pytest.mark.parametrize("habit", BETTING)
def test_every_blind_habit_loses_at_brace(habit):
    bets, turns = BETTING[habit]
    plans = enumerate(play.AT_BRACE * 3)
    assert_each_loses([results(brace(method, seed=seed), bets, turns, [""]) for seed, method in plans], bets)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("habit", "known", "mastered"),
    [(habit, known, known - 1) for habit, known in zip(BETTING, (1, *range(1, 10), 6), strict=True)]
    + [(habit, 9, 9) for habit in list(BETTING)[3:6]],
)
def test_every_blind_habit_loses_at_the_den(habit, known, mastered):
    (bets, turns), state, met = BETTING[habit], BraceState(known=known, mastered=mastered), NAMES[:known]
    charges = [*met, *(f"{met[-1]} {other}" for other in met[:3] if known >= 6)]
    plans = enumerate(plan for lot in "ab" for plan in play.den_plans(state, Chance(lot)))
    decks = [results(den(*plan, seed=seed, known=known), bets, turns, charges) for seed, plan in plans]
    assert_each_loses(decks, bets)


@pytest.mark.slow
@pytest.mark.parametrize("dollars", [49, 250])
def test_nor_can_a_blind_habit_live_on_the_card_that_a_two_card_box_has_looked_at(dollars):
    """If the box leaves a win on High alone, the next loser is more often a high card."""
    spots = ["low {}", "A-2 {}", "A-2-3 {}", "Q-K {} copper", "J-Q-K {} copper"]

    def gain(seed):
        seat = holding(brace("two-card", seed=seed), RICH)
        for _ in range(5):
            seat = after(seat, "bet high 50", "deal", "remove all")
            seat = after(seat, *(f"bet {spot.format(dollars)}" for spot in spots), "deal", "remove all")
        return purse(after(seat, "accuse")) - RICH

    # Of six decks, three are square and cost the fine, and the other two pay the bounty at most.
    assert mean(map(gain, range(100))) + 2 * 200 - 3 * 300 < 0


@pytest.mark.parametrize(("known", "caught"), [*((known, False) for known in range(1, 10)), (9, True)])
def test_no_method_is_in_more_than_half_of_the_dens_decks(known, caught):
    plans = play.den_plans(BraceState(known=known, mastered=known - (not caught)), Chance(str(known)))
    assert max(sum(name in plan for plan in plans) for name in NAMES) <= len(plans) / 2


def average_gain(table, decks, choose):
    """With all its luck left in."""
    seat = holding(practice(table).host.table, RICH)
    while decks:
        seat, _ = seat.after(choose(seat))
        decks -= seat.view.state.phase == "review" and not seat.view.state.page
    record = seat.view.state.record
    return (purse(seat) - RICH) / (record.right + record.wrong + record.moot), seat.view.state


@pytest.mark.slow
def test_keeping_a_hundred_on_odd_and_always_accusing_no_longer_pays():
    def habit(seat):
        if seat.view.state.phase != "play":
            return Move("next" if seat.view.state.phase == "review" else "accuse")
        return Move("deal") if seat.view.stakes else Move.bet("odd")

    assert average_gain("brace", 100, habit)[0] < 0


@pytest.mark.slow
@pytest.mark.parametrize(("table", "decks", "least"), [("brace", 150, 40), ("den", 70, 80)])
def test_the_coach_gains_from_the_view_alone(table, decks, least):
    gain, state = average_gain(table, decks, lambda seat: brace_coach.advise(seat.view).move)
    assert gain > least
    assert state.record.right > 9 * state.record.wrong
    assert state.mastered == (9 if table == "den" else 0)


@pytest.mark.parametrize("seat", [brace("two-card"), den("casekeeper")], ids=["brace", "den"])
def test_the_houses_coach_is_that_player(seat):
    while seat.view.state.phase != "review":
        move = coach.next_move(seat, "coach", Chance("")).move
        assert move == brace_coach.advise(seat.view).move
        seat, _ = seat.after(move)
    assert seat.view.state.bounty > 0
