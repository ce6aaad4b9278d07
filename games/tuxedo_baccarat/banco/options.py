"""Whose turn it is, and what the table offers to each player.

Watching a round can bring the shoe, and dealing one can win the bank. So no key that does either means
anything that costs in the position that follows: there the first offer is `deliberate`, and has its own key.
"""

from tuxedo.kit import Blank, Offer, Options, Spot, money
from tuxedo_baccarat.banco import dealing, staking
from tuxedo_baccarat.banco.regulars import ALWAYS, COIN, TEMPERAMENTS
from tuxedo_baccarat.banco.state import BANK, HAND, BancoView, banker, does, is_only_person, owned
from tuxedo_baccarat.rules import HIT, STAND, total

BANKS = (50, 100, 250, 500)
"""Those that the window has buttons for, and the odds list."""

_AMOUNT = Blank("amount", "100", hint="$50 to $500, in whole dollars.")
_DEAL = Offer("deal", "Deal")
_BANK = Offer("bank", "Put up a bank", "B", blanks=(_AMOUNT,), deliberate=True, aliases=("put up",))
_PASS_SHOE = Offer("pass", "Pass the shoe", "G")
_TAKE = Offer("pass", "Take it", "T", aliases=("take the bank", "take the money"))
_WHEN_TO_CHOOSE = (
    "You choose whether to draw only on a 5, or as banker with 3 when the hand has drawn a 9, "
    "or with 5 when it has drawn a 4."
)
_NO_CHOICE = tuple(offer._replace(key="", closed=_WHEN_TO_CHOOSE) for offer in (HIT, STAND))
_NOT_AGAINST_YOURSELF = "You are the banker, so you cannot bet against the bank."
_NOT_YOUR_SHOE = "You can put up a bank only when the shoe, the box of cards, comes round to you."
_HAND_SPOT, _BANK_SPOT = Spot(HAND, "the hand", aliases=("against the bank",)), Spot(BANK, "the bank")
_SPOTS = _HAND_SPOT, _BANK_SPOT


def options(view: BancoView) -> Options:
    turn, mid_round = _turn(view), bool(view.state.asking)
    if view.viewer not in view.players:
        why = "At banco only those who have a seat may stake."
        return Options(_SPOTS, (_DEAL._replace(closed=why),), locked=why, mid_round=mid_round, turn=turn)
    if turn not in (None, view.viewer):
        return Options(_SPOTS, (STAND, HIT) if mid_round else (_DEAL,), mid_round=mid_round, turn=turn)
    offered = _hit_or_stand if mid_round else _with_the_shoe if view.viewer == banker(view) else _against_it
    return offered(view)._replace(turn=turn)


def holding(view: BancoView) -> str:
    """What the player who is asked must answer on: `5`, or `3 against a 9`."""
    own, third = total(view.cards(view.state.asking)), dealing.third_card(view)
    return str(own) if third is None else f"{own} against {'an' if third == 8 else 'a'} {third}"


def _turn(view: BancoView) -> str | None:
    """`None` once there is a bank and the regulars have staked: the people then bet in any order."""
    if view.state.asking:
        return dealing.asked_player(view)
    if not view.state.bank or staking.shoe_waits_for_regular(view):
        return banker(view)
    return staking.next_to_stake(view)


def _hit_or_stand(view: BancoView) -> Options:
    locked, offers = "Bets cannot change once the cards are dealt. Take a card (hit) or stand.", (STAND, HIT)
    if (draws := dealing.asked_draws(view)) != COIN:
        legal, other = (HIT, STAND) if draws == ALWAYS else (STAND, HIT)
        offers = legal, other._replace(closed=f"With {holding(view)} you must {legal.verb}.")
    spots = tuple(spot._replace(closed=locked) for spot in _SPOTS)
    return Options(spots, offers, f"You have {holding(view)}", locked, mid_round=True)


def _with_the_shoe(view: BancoView) -> Options:
    state, how = view.state, "Put up the whole bank at once, as in: bank 100."
    deal = _DEAL._replace(closed="" if staking.staked(view) else "Nobody has bet against the bank.")
    if state.wins:
        how = "Once your bank has won, you must risk all of it again (deal) or take all of it (pass)."
        take = _TAKE._replace(deliberate=True, confirmed=False)
        offers = take, deal._replace(label="Play on", key="O"), _BANK._replace(closed=how)
        prompt = f"Take {money(state.bank)}, or play on?"
    elif state.bank:
        offers, prompt = (deal, _PASS_SHOE, _BANK), f"Your bank is {money(state.bank)}"
    else:
        offers = _BANK, _PASS_SHOE, _DEAL._replace(closed="Put up a bank first.")
        prompt = "The shoe is yours"
    bank = _BANK_SPOT._replace(closed=how, held="To take the bank back, pass the shoe.")
    hand = _HAND_SPOT._replace(closed=_NOT_AGAINST_YOURSELF)
    banco = Offer("banco", "Banco!", closed=_NOT_AGAINST_YOURSELF)
    return Options((hand, bank), (*offers, banco, *_NO_CHOICE), prompt)


def _against_it(view: BancoView) -> Options:
    state, own, room = view.state, staking.staked(view).get(view.viewer), staking.room(view)
    no_stake = "" if room else "The players before you have already bet as much as the bank holds."
    no_banco = ""
    if (caller := staking.banco_caller(view)) is not None:
        called = does(caller, "have called banco")
        no_stake = called + ", a bet of the whole bank, so nobody else can bet."
        if not staking.may_call_banco(view):
            just_lost = caller == state.first_call
            why = "having just lost a banco" if just_lost else "sitting nearer the banker's right"
            no_banco = called + f" and comes before you, {why}."
    if own == state.in_play:
        no_stake = no_banco = "You have called banco, so you are already betting as much as the bank holds."
    why = (
        "The bank cannot match any more than that."
        if room < staking.MOST_STAKE
        else "To bet more, call banco."
    )
    hand = _HAND_SPOT._replace(key="A", limit=room, closed=no_stake, held="", why_limit=why)
    deal = _DEAL if banker(view) in TEMPERAMENTS else _DEAL._replace(label="Ready")
    sit_out = Offer(
        "pass", "Watch" if no_banco else "Sit out", "P", waits=True, idle=is_only_person(view, view.viewer)
    )
    if own:
        first, last = deal, sit_out._replace(closed="Take your bet back before you sit out.")
    else:
        first, last = sit_out, deal._replace(closed="You have no bet in this round. To watch it, pass.")
    bank = Offer("bank", "Put up a bank", closed=_NOT_YOUR_SHOE, blanks=(_AMOUNT,))
    offers = first, Offer("banco", "Banco!", "B", no_banco, aliases=("call banco",)), last, bank, *_NO_CHOICE
    prompt = owned(banker(view), f"bank is {money(state.in_play)}")
    notable = state.wins >= dealing.LONG_RUN and staking.may_call_banco(view)
    return Options((hand, _BANK_SPOT._replace(closed=_NOT_YOUR_SHOE)), offers, prompt, notable=notable)
