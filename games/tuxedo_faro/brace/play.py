"""A deck at a crooked table: the dealer's secret choice, and the turns."""

from dataclasses import replace

from tuxedo.kit import Chance, money
from tuxedo_faro import rules
from tuxedo_faro.brace.state import DEN, PURSE, TWO_AT_ONCE, BraceDealer, Choice, State
from tuxedo_faro.sleights import decks, handling, methods
from tuxedo_faro.sleights.bench import Bench, Terms
from tuxedo_faro.sleights.record import NAMES, Name, Sign

NEW_PURSE = 2_000_00
SNOW_FEE = 5_00

AT_BRACE: tuple[Choice, ...] = ("square", "square", "square", "stacked", "two-card", "tell")
Plan = tuple[Choice, Name | None]


def start(dealer: BraceDealer) -> None:
    dealer.fund(PURSE, NEW_PURSE)
    arranged = dealer.state.method
    _move_up(dealer)
    open_deck(dealer, *((arranged, None) if arranged else _choose(dealer)))


def next_deck(dealer: BraceDealer) -> None:
    last = handling.turns(dealer.seen, len(dealer.state.gains))
    dealer.shuffle()
    _move_up(dealer)
    open_deck(dealer, *_choose(dealer), twins=tuple(turn.loser.rank for turn in last if turn.is_split))


def den_plans(state: State, chance: Chance) -> list[Plan]:
    """Six decks, of which the dealer takes one. No method is in more than half, so no guess pays."""

    def with_another(name: Name) -> Plan:
        others = [other for other in state.met if methods.go_together(name, other)]
        return name, chance.choice(others) if state.known >= TWO_AT_ONCE else None

    square: Plan = "square", None
    *older, newest = state.met
    if state.mastered < state.known:
        old = (chance.choice(older), None) if older else square
        return [(newest, None), (newest, None), with_another(newest), old, square, square]
    one, two, three, four = chance.shuffled(state.met)[:4]
    return [(one, None), (two, None), with_another(three), with_another(four), square, square]


def open_deck(
    dealer: BraceDealer, method: Choice, second: Name | None = None, twins: tuple[int, ...] = ()
) -> None:
    """Show the soda of a deck that is already shuffled. `twins` are the ranks that split in the last."""
    dealer.sweep()
    rules.show_soda(dealer)
    was = dealer.state
    key = f"{dealer.chance.below(2**62):x}" if dealer.table.id == DEN else ""
    signs = (decks.twins_sign(twins),) * ("woven" in was.met)
    dealer.state = State(
        method=method,
        second=second,
        key=key,
        signs=signs,
        record=was.record,
        known=was.known,
        mastered=was.mastered,
        page=was.page,
    )
    bench = bench_at(dealer)
    methods.open_deck(bench)
    dealer.state = replace(dealer.state, tricks=tuple(bench.tricks), signs=tuple(bench.signs))


def bench_at(dealer: BraceDealer) -> Bench:
    state = dealer.state
    terms = Terms(on_show=state.met) if dealer.table.id == DEN else Terms(watched=("high",))
    return Bench(dealer, state.crooked, terms, state.key, list(state.tricks), list(state.signs))


def deal_turn(dealer: BraceDealer) -> None:
    state, bench = dealer.state, bench_at(dealer)
    settled = rules.take_sleepers(dealer)
    methods.work_turn(bench)
    dealer.sweep("loser", "winner")
    loser, winner = dealer.deal("loser"), dealer.deal("winner")
    last = dealer.left < 2
    if dealer.left == 1:
        dealer.deal("hock")
    settled += rules.end_turn(dealer, loser, winner, last)
    dealer.state = replace(
        state,
        phase="last-word" if last else "play",
        tricks=tuple(bench.tricks),
        signs=tuple(bench.signs),
        gains=(*state.gains, sum(bet.gain for bet in settled)),
        losses=state.losses + rules.taken(settled),
    )
    watch_the_gaff(dealer)


def watch_the_gaff(dealer: BraceDealer) -> None:
    """A player who has found what is in the box can tell whether it has been worked."""
    state = dealer.state
    found = {sign.detail for sign in state.signs if sign.kind == "found"}
    worked = any(methods.method_of(trick) in found for trick in state.played)
    if worked and not any(sign.kind == "used" for sign in state.signs):
        dealer.state = replace(state, signs=(*state.signs, Sign(len(state.gains), "used")))


def snow(dealer: BraceDealer) -> None:
    state = dealer.state
    dealer.fund(PURSE, dealer.purses[PURSE] - SNOW_FEE)
    dealer.say("Snowed out", f"For {money(SNOW_FEE)} the cards are scattered and gathered.")
    dealer.shuffle()
    rules.show_soda(dealer)
    signs = tuple(sign for sign in state.signs if sign.kind not in ("pairs", "weave"))
    dealer.state = replace(state, snowed=True, tricks=(), signs=signs)


def refill(dealer: BraceDealer) -> None:
    dealer.fund(PURSE, NEW_PURSE, refill=True)
    dealer.say("A fresh purse", f"You are staked to {money(NEW_PURSE)} again.")


def _choose(dealer: BraceDealer) -> Plan:
    if dealer.table.id == DEN:
        return dealer.chance.choice(den_plans(dealer.state, dealer.chance))
    return dealer.chance.choice(AT_BRACE), None


def _move_up(dealer: BraceDealer) -> None:
    """The den brings in another method once the newest has been caught."""
    state = dealer.state
    if dealer.table.id == DEN and state.mastered == state.known < len(NAMES):
        dealer.state = replace(state, known=state.known + 1, page="lesson")
