"""Who stakes what against a bank. It follows from the state and the player's stake, so it is never stored."""

from collections.abc import Iterable
from typing import NamedTuple

from tuxedo.kit import Stake
from tuxedo_baccarat.banco.state import DOLLAR, HAND, PLAYER, SEATS, State

_PURSE_SHARE = 4
"""Short of a banco, a regular stakes no more than this part of a purse."""


class Cover(NamedTuple):
    """The stakes against a bank."""

    stakes: dict[int, int]
    """Cents by seat, in the order that they were made."""
    banco: bool = False

    @property
    def total(self) -> int:
        return sum(self.stakes.values())

    @property
    def holder(self) -> int:
        """Who plays the hand: the largest stake, and of equals the first."""
        return max(self.stakes, key=self.stakes.__getitem__)


def own_stake(stakes: Iterable[Stake]) -> int:
    """What the player has against the bank."""
    return sum(stake.cents for stake in stakes if stake.spot == HAND)


def cover(state: State, own: int = 0) -> Cover:
    """The stakes if the player's is `own`. To stake the whole bank is to call banco."""
    if own and own == state.in_play:
        return Cover({PLAYER: own}, banco=True)
    if (caller := banco_caller(state)) is not None:
        return Cover({caller: state.in_play}, banco=True)
    stakes, left = {}, state.in_play
    for seat in _from_the_right(state):
        if cents := min(own if seat == PLAYER else _usual_stake(state, seat), left):
            stakes[seat] = cents
            left -= cents
    return Cover(stakes)


def banco_caller(state: State) -> int | None:
    """The regular who calls banco, if the player does not."""
    bank = state.in_play
    for seat in _by_right_of_call(state) if bank else ():
        if seat != PLAYER and state.purse(seat) >= bank:
            just_lost = seat == state.first_call
            if state.temperament(seat).calls_banco(bank // DOLLAR, state.wins, just_lost):
                return seat
    return None


def may_call_banco(state: State) -> bool:
    order, caller = _by_right_of_call(state), banco_caller(state)
    return PLAYER in order and (caller is None or order.index(PLAYER) < order.index(caller))


def uncovered(state: State) -> int:
    """What is left of a regular's bank when the player's turn comes."""
    if banco_caller(state) is not None:
        return 0
    order = _from_the_right(state)
    return max(0, state.in_play - sum(_usual_stake(state, seat) for seat in order[: order.index(PLAYER)]))


def least_to_hold(state: State) -> int:
    """A stake from which the player is sure to play the hand. It may be more than is uncovered."""
    rivals = cover(state)
    order = _from_the_right(state)
    loses_ties = order.index(rivals.holder) < order.index(PLAYER)
    return rivals.stakes[rivals.holder] + DOLLAR * loses_ties


def _usual_stake(state: State, seat: int) -> int:
    dollars = -(-state.in_play // DOLLAR * state.temperament(seat).share // 100)
    return min(dollars, state.purse(seat) // DOLLAR // _PURSE_SHARE) * DOLLAR


def _from_the_right(state: State) -> list[int]:
    return [(state.banker + step) % SEATS for step in range(1, SEATS)]


def _by_right_of_call(state: State) -> list[int]:
    return sorted(_from_the_right(state), key=lambda seat: seat != state.first_call)
