"""A deck at a crooked table: the dealer's secret choice, and the turns."""

from dataclasses import replace

from tuxedo.kit import Chance, Message, money
from tuxedo_faro import rules
from tuxedo_faro.brace.state import DEN, PURSE, BraceDealer, BraceState, DealerChoice
from tuxedo_faro.sleights import decks, methods, people
from tuxedo_faro.sleights.context import CheatContext, CheatSettings, dealt_turns
from tuxedo_faro.sleights.record import NAMES, MethodName, Sign

NEW_PURSE = 2_000_00
SNOW_FEE = 5_00

AT_BRACE: tuple[DealerChoice, ...] = ("square", "square", "square", "stacked", "two-card", "sand")
_BRACE_SETTINGS = CheatSettings(watched=("high",))
DealerPlan = tuple[DealerChoice, MethodName | None]


def start(dealer: BraceDealer) -> None:
    dealer.fund(PURSE, NEW_PURSE)
    arranged = dealer.state.method
    _advance_lesson(dealer)
    open_deck(dealer, *((arranged, None) if arranged else _choose(dealer)))


def next_deck(dealer: BraceDealer) -> None:
    last = dealt_turns(dealer.seen)
    dealer.shuffle()
    _advance_lesson(dealer)
    open_deck(dealer, *_choose(dealer), twins=tuple(turn.loser.rank for turn in last if turn.is_split))


def den_plans(state: BraceState, chance: Chance) -> list[DealerPlan]:
    """Six decks, of which the dealer takes one. No method is in more than half, so no guess pays."""

    def with_another(name: MethodName) -> DealerPlan:
        others = [other for other in state.met if methods.go_together(name, other)]
        return name, chance.choice(others) if state.most_methods > 1 else None

    square: DealerPlan = "square", None
    *older, newest = state.met
    if state.mastered < state.known:
        old = (chance.choice(older), None) if older else square
        return [(newest, None), (newest, None), with_another(newest), old, square, square]
    one, two, three, four = chance.shuffled(state.met)[:4]
    return [(one, None), (two, None), with_another(three), with_another(four), square, square]


def open_deck(
    dealer: BraceDealer, method: DealerChoice, second: MethodName | None = None, twins: tuple[int, ...] = ()
) -> None:
    """Show the soda of a deck that is already shuffled. `twins` are the ranks that split in the last."""
    dealer.sweep()
    rules.show_soda(dealer)
    was = dealer.state
    key = f"{dealer.chance.below(2**62):x}" if dealer.table.id == DEN else ""
    signs = (decks.twins_sign(twins),) * ("woven" in was.met)
    progress = BraceState(record=was.record, known=was.known, mastered=was.mastered, page=was.page)
    dealer.state = replace(progress, method=method, second=second, key=key, signs=signs)
    context = cheat_context(dealer)
    methods.open_deck(context)
    dealer.state = replace(dealer.state, tricks=tuple(context.tricks), signs=tuple(context.signs))


def cheat_context(dealer: BraceDealer) -> CheatContext:
    state = dealer.state
    settings = CheatSettings(signs_shown=state.met) if dealer.table.id == DEN else _BRACE_SETTINGS
    return CheatContext(dealer, state.crooked, settings, state.key, list(state.tricks), list(state.signs))


def deal_turn(dealer: BraceDealer) -> None:
    state, context = dealer.state, cheat_context(dealer)
    settled = rules.take_sleepers(dealer)
    methods.work_turn(context)
    settled += rules.deal_and_settle(dealer, people.strangers_in_words(context.signs, context.turn_number))
    dealer.state = replace(
        state,
        phase="play" if dealer.left else "last-word",
        tricks=tuple(context.tricks),
        signs=tuple(context.signs),
        gains=(*state.gains, sum(bet.gain for bet in settled)),
        losses=state.losses + rules.taken(settled),
    )
    note_use_of_box(dealer)


def note_use_of_box(dealer: BraceDealer) -> None:
    """A player who has found what is in the box can tell whether it has been worked."""
    state = dealer.state
    worked = any(methods.method_of(trick) == state.box_found for trick in state.played)
    if worked and "used" not in state.latest_signs:
        dealer.state = replace(state, signs=(*state.signs, Sign(len(state.gains), "used")))


def snow(dealer: BraceDealer) -> None:
    state = dealer.state
    dealer.fund(PURSE, dealer.purses[PURSE] - SNOW_FEE)
    dealer.say(
        "The cards are reshuffled",
        Message("You pay {} to have them scattered and gathered up.", money(SNOW_FEE)),
    )
    dealer.shuffle()
    rules.show_soda(dealer)
    signs = tuple(sign for sign in state.signs if sign.kind not in ("pairs", "weave"))
    dealer.state = replace(state, snowed=True, tricks=(), signs=signs)


def refill(dealer: BraceDealer) -> None:
    dealer.fund(PURSE, NEW_PURSE, refill=True)
    dealer.say("A fresh purse", Message("Your purse is filled up to {} again.", money(NEW_PURSE)))


def _choose(dealer: BraceDealer) -> DealerPlan:
    if dealer.table.id == DEN:
        return dealer.chance.choice(den_plans(dealer.state, dealer.chance))
    return dealer.chance.choice(AT_BRACE), None


def _advance_lesson(dealer: BraceDealer) -> None:
    """The den brings in another method once the newest has been caught."""
    state = dealer.state
    if dealer.table.id == DEN and state.mastered == state.known < len(NAMES):
        dealer.state = replace(state, known=state.known + 1, page="lesson")
