"""What the table offers at each turn, and how the demo plays it."""

from tuxedo.kit import Advice, Blank, Card, Move, Offer, Options, Spot, money
from tuxedo_baccarat.banco import staking
from tuxedo_baccarat.banco.state import BANK, DOLLAR, HAND, MOST_BANK, PLAYER, BancoView, State, capital
from tuxedo_baccarat.rules import HIT, STAND, total, value

BANKS = (50, 100, 250, 500)
"""Those that the window has buttons for, and the odds list."""
_DEMO_STAKE = 100 * DOLLAR
_DEMO_WINS = 3

_AMOUNT = Blank("amount", "100", hint="$50 to $500, in whole dollars.")
_DEAL = Offer("deal", "Deal")
_NO_CHOICE = tuple(
    offer._replace(key="", closed="You choose only on a 5, or as banker with 3 against a 9 or 5 against a 4.")
    for offer in (HIT, STAND)
)
_NOT_AGAINST_YOURSELF = "You hold the shoe, and the banker cannot stake against the bank."
_NOT_YOUR_SHOE = "Only the shoe's holder puts up a bank, and the shoe passes to the right."


def options(view: BancoView) -> Options:
    state = view.state
    if state.asking:
        locked = "Stakes stand once the cards are out: hit or stand."
        spots = Spot(HAND, "the hand", closed=locked), Spot(BANK, "the bank", closed=locked)
        return Options(spots, (STAND, HIT), f"You have {holding(view)}", locked, mid_round=True)
    return _with_the_shoe(state) if state.banker == PLAYER else _against_the_bank(view)


def holding(view: BancoView) -> str:
    """What the player must choose on: `5`, or `3 against a 9`."""
    own = total(view.cards(view.state.asking))
    return f"{own} against a {value(view.cards(HAND)[0].rank)}" if view.state.asking == BANK else str(own)


def _with_the_shoe(state: State) -> Options:
    how = "A bank is put up whole, as in: bank 100."
    bank, give_up = (
        Offer("bank", "Put up a bank", "B", blanks=(_AMOUNT,), aliases=("put up",)),
        Offer("pass", "Pass the shoe", "P"),
    )
    if state.wins:
        how = "A bank that has won plays on for all of it, or is taken whole: deal or pass."
        take, play_on = (
            give_up._replace(label="Take it", aliases=("take the bank", "take the money")),
            _DEAL._replace(label="Play on", key="O"),
        )
        offers, prompt = (take, play_on, bank._replace(closed=how)), f"Take {money(state.bank)}, or play on?"
    elif state.bank:
        offers, prompt = (_DEAL, give_up, bank), f"Your bank is {money(state.bank)}"
    else:
        offers, prompt = (bank, give_up, _DEAL._replace(closed="Put up a bank first.")), "The shoe is yours"
    spots = (
        Spot(HAND, "the hand", closed=_NOT_AGAINST_YOURSELF),
        Spot(BANK, "the bank", closed=how, held="To take the bank back, pass the shoe."),
    )
    banco = Offer("banco", "Banco!", closed=_NOT_AGAINST_YOURSELF)
    return Options(spots, (*offers, banco, *_NO_CHOICE), prompt)


def _against_the_bank(view: BancoView) -> Options:
    state, own = view.state, staking.own_stake(view.stakes)
    room, caller = staking.uncovered(state), staking.banco_caller(state)
    no_stake = "" if room else "Stakes go round from the banker's right, and the bank is already covered."
    no_banco = ""
    if caller is not None:
        called = f"{capital(state.name(caller))} has called banco"
        no_stake = f"{called}, which comes before smaller stakes."
        if not staking.may_call_banco(state):
            why = (
                "having just lost one" if caller == state.first_call else "sitting nearer the banker's right"
            )
            no_banco = f"{called} and has first call, {why}."
    if own == state.in_play:
        no_stake = no_banco = "You have called banco, and stakes cannot pass the bank."
    why_limit = "No more of the bank is uncovered." if room <= MOST_BANK else "Only a banco may be more."
    spots = (
        Spot(
            HAND,
            "the hand",
            "A",
            min(room, MOST_BANK),
            no_stake,
            held="",
            why_limit=why_limit,
            aliases=("against the bank",),
        ),
        Spot(BANK, "the bank", closed=_NOT_YOUR_SHOE),
    )
    sit_out = Offer("pass", "Watch" if no_banco else "Sit out", "P")
    if own:
        first, last = _DEAL, sit_out._replace(closed="Take your stake back before you sit out.")
    else:
        first, last = sit_out, _DEAL._replace(closed="You have no stake in this round: pass to watch it.")
    bank = Offer("bank", "Put up a bank", closed=_NOT_YOUR_SHOE, blanks=(_AMOUNT,))
    offers = first, Offer("banco", "Banco!", "B", no_banco, aliases=("call banco",)), last, bank, *_NO_CHOICE
    return Options(spots, offers, f"{capital(state.name(state.banker))} banks {money(state.in_play)}")


def advise(view: BancoView, peek: Card | None) -> Advice:
    state = view.state
    if state.asking:
        return _advise_on_card(total(view.cards(state.asking)), peek)
    if state.banker == PLAYER and not state.bank:
        return Advice(Move("bank", str(_DEMO_STAKE // DOLLAR)), "The shoe has come round to it.")
    if state.banker == PLAYER and state.wins >= _DEMO_WINS:
        return Advice(Move("pass"), "Three wins are enough for it.")
    if view.stakes:
        return Advice(
            Move("deal"), "It plays on." if state.wins and state.banker == PLAYER else "The money is down."
        )
    if state.in_play <= _DEMO_STAKE and staking.may_call_banco(state):
        return Advice(Move("banco"), "The whole bank is within its usual stake.")
    if room := staking.uncovered(state):
        return Advice(Move.bet(HAND, min(room, _DEMO_STAKE) // DOLLAR), "It stakes what it can, up to $100.")
    return Advice(Move("pass"), "There is no room for its stake.")


def _advise_on_card(own: int, peek: Card | None) -> Advice:
    if peek is None:
        return Advice(Move("hit"), "Given the choice, it always draws.")
    if (after := (own + value(peek.rank)) % 10) > own:
        return Advice(Move("hit"), f"The next card makes {after}.")
    return Advice(Move("stand"), "The next card would not help it.")
