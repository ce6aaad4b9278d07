"""A deck at the brace table: the dealer's secret choice, the turns, and the player's two remedies."""

from dataclasses import replace

from tuxedo.kit import Chance, money
from tuxedo_faro import rules, sleights
from tuxedo_faro.brace.state import PURSE, BraceDealer, Method, State, Trick
from tuxedo_faro.sleights import Turn

NEW_PURSE = 2_000_00
SNOW_FEE = 5_00
FALSE_ACCUSATION = 100_00
LARGE_BET = 50_00
"""The least that a two-card box thinks worth the risk."""
MOST_PASSES = 3
JACK = 11

_METHODS: tuple[Method, ...] = ("square", "square", "square", "stacked", "two-card", "tell")


def choose_method(chance: Chance) -> Method:
    return chance.choice(_METHODS)


def open_deck(dealer: BraceDealer, method: Method) -> None:
    """Show the soda of a deck that is already shuffled."""
    dealer.sweep()
    rules.show_soda(dealer)
    planted = sleights.stack_deck(dealer) if method == "stacked" else {}
    dealer.state = State(method=method, tricks=tuple(Trick(turn, kind) for turn, kind in planted.items()))


def next_deck(dealer: BraceDealer) -> None:
    dealer.shuffle()
    open_deck(dealer, choose_method(dealer.chance))


def deal_turn(dealer: BraceDealer) -> None:
    state, held = dealer.state, _holding(dealer)
    taken = rules.take_sleepers(dealer)
    tricks = state.tricks + _work_the_box(dealer)
    dealer.sweep("loser", "winner")
    loser, winner = dealer.deal("loser"), dealer.deal("winner")
    last = dealer.left < 2
    if dealer.left == 1:
        dealer.deal("hock")
    taken += rules.end_turn(dealer, loser, winner, last)
    dealer.state = replace(
        state,
        phase="last-word" if last else "play",
        tricks=tricks,
        gains=(*state.gains, _holding(dealer) - held),
        losses=state.losses + taken,
    )


def snow(dealer: BraceDealer) -> None:
    dealer.fund(PURSE, dealer.purses[PURSE] - SNOW_FEE)
    dealer.say("Snowed out", f"For {money(SNOW_FEE)} the cards are scattered and gathered.")
    dealer.shuffle()
    rules.show_soda(dealer)
    dealer.state = replace(dealer.state, snowed=True, tricks=())


def accuse(dealer: BraceDealer) -> None:
    state = dealer.state
    if state.crooked:
        for stake in dealer.stakes:
            dealer.lift(stake)
        dealer.fund(PURSE, dealer.purses[PURSE] + 2 * state.losses)
        paid = f"The house pays {money(2 * state.losses)}, twice what this deck took from you"
        dealer.finish("Caught in the act", paid if state.losses else "This deck took nothing from you")
    else:
        for stake in dealer.stakes:
            dealer.settle(stake, -stake.cents, "forfeited")
        fine = min(FALSE_ACCUSATION, dealer.purses[PURSE])
        dealer.fund(PURSE, dealer.purses[PURSE] - fine)
        dealer.finish("The game was square", f"The insult costs you {money(fine)}")
    dealer.state = replace(state, phase="review", accused=True)


def let_it_go(dealer: BraceDealer) -> None:
    dealer.state = replace(dealer.state, phase="review")


def refill(dealer: BraceDealer) -> None:
    dealer.fund(PURSE, NEW_PURSE)
    dealer.say("A fresh purse", f"You are staked to {money(NEW_PURSE)} again.")


def _holding(dealer: BraceDealer) -> int:
    return dealer.purses[PURSE] + sum(stake.cents for stake in dealer.stakes)


def _work_the_box(dealer: BraceDealer) -> tuple[Trick, ...]:
    number = len(dealer.state.gains) + 1
    if dealer.state.method == "two-card" and (turn := _two_as_one(dealer)):
        return (Trick(number, "passed", str(turn.hidden), sleights.force(dealer, turn)),)
    if dealer.state.method == "tell" and _court_card_pays_high(dealer):
        return (Trick(number, "swapped", cost=sleights.force(dealer, sleights.swapped(dealer))),)
    return ()


def _two_as_one(dealer: BraceDealer) -> Turn | None:
    square = sleights.square(dealer)
    turning = [
        turn
        for turn in sleights.with_a_card_hidden(dealer)
        for stake in dealer.stakes
        if stake.cents >= LARGE_BET
        and sleights.gain(dealer, square, [stake]) > 0 > sleights.gain(dealer, turn, [stake])
    ]
    if turning and len(dealer.state.tricks) < MOST_PASSES and dealer.chance.below(2):
        return min(turning, key=lambda turn: sleights.gain(dealer, turn, dealer.stakes))
    return None


def _court_card_pays_high(dealer: BraceDealer) -> bool:
    turn = sleights.square(dealer)
    on_high = [stake for stake in dealer.stakes if stake.spot == "high"]
    return max(turn.loser.rank, turn.winner.rank) >= JACK and sleights.gain(dealer, turn, on_high) > 0
