"""Whether a table read from a save is one that play could have reached."""

from tuxedo.kit import Stake
from tuxedo_baccarat.banco import staking
from tuxedo_baccarat.banco.play import BANKERS_CHOICES, hand_draws
from tuxedo_baccarat.banco.regulars import TEMPERAMENTS
from tuxedo_baccarat.banco.state import (
    BANK,
    DOLLAR,
    HAND,
    LEAST_BANK,
    MOST_BANK,
    PLAYER,
    RESHUFFLE_AT,
    SEATS,
    BancoDealer,
    State,
)
from tuxedo_baccarat.rules import NATURAL, OPTION, total, value

_LARGEST = 2**53


def check(dealer: BancoDealer) -> None:
    _check_company(dealer.state)
    _check_money(dealer)
    if dealer.state.asking:
        _check_choice(dealer)
    elif dealer.left <= RESHUFFLE_AT:
        raise ValueError("its shoe is too short for a round")


def _check_company(state: State) -> None:
    everyone = [*(regular.who for regular in state.regulars), *state.waiting]
    if len(state.regulars) != SEATS - 1 or sorted(everyone) != sorted(TEMPERAMENTS):
        raise ValueError("its regulars are not this table's")
    if state.banker not in range(SEATS) or state.first_call not in {None, *range(SEATS)} - {state.banker}:
        raise ValueError("it names a seat that cannot be")
    if len(state.last.gains) != SEATS or not {state.last.holder, state.last.banker} <= {"", *everyone}:
        raise ValueError("its last round was not played here")
    for seat in range(1, SEATS):
        if not (0 if seat == state.banker else LEAST_BANK) <= state.purse(seat) < _LARGEST:
            raise ValueError("a regular's purse holds an impossible sum")


def _check_money(dealer: BancoDealer) -> None:
    state, own = dealer.state, staking.own_stake(dealer.stakes)
    is_up = LEAST_BANK <= state.put_up <= min(state.bank, MOST_BANK) and state.bank < _LARGEST
    to_come = state.banker == PLAYER and state.bank == state.put_up == 0 and not state.asking
    if not (is_up or to_come) or state.wins < 0 or bool(state.wins) != (state.bank > state.put_up):
        raise ValueError("its bank is not one that the table takes")
    if state.banker == PLAYER:
        stake, allowed = Stake(BANK, state.bank), True
    elif own == state.in_play:
        stake, allowed = Stake(HAND, own), staking.may_call_banco(state)
    else:
        stake, allowed = (
            Stake(HAND, own),
            own <= min(staking.uncovered(state), MOST_BANK) and not own % DOLLAR,
        )
    if not allowed or dealer.stakes != ((stake,) if stake.cents else ()):
        raise ValueError("its stakes do not fit its bank")


def _check_choice(dealer: BancoDealer) -> None:
    state, hand, bank = dealer.state, dealer.cards(HAND), dealer.cards(BANK)
    holder = staking.cover(state, staking.own_stake(dealer.stakes)).holder
    if state.asking == HAND:
        fits = holder == PLAYER and len(hand) == 2 and total(hand) == OPTION and dealer.left >= 2
    else:  # The hand's face-up third card comes first.
        fits = (
            state.banker == PLAYER
            and len(hand) == 3
            and (total(bank), value(hand[0].rank)) in BANKERS_CHOICES
            and hand_draws(state.temperament(holder).draws, total(hand[1:])) > 0
            and dealer.left >= 1
        )
    if not fits or len(bank) != 2 or total(bank) >= NATURAL:
        raise ValueError("its hands do not fit the choice that it waits for")
