"""Who has what against the bank. The seats decide it, and never the order in which the bets were made."""

from collections.abc import Mapping
from typing import NamedTuple

from tuxedo_baccarat.banco.regulars import TEMPERAMENTS
from tuxedo_baccarat.banco.state import DOLLAR, HAND, BancoTable, BancoView, banker, to_the_right

MOST_STAKE = 500 * DOLLAR
"""For a person, short of a banco."""
_PURSE_SHARE = 4
"""Short of a banco, a regular stakes no more than this part of a purse."""


class Cover(NamedTuple):
    """The stakes that the bank accepts."""

    stakes: dict[str, int]
    """Cents by player, from the banker's right."""
    banco: bool = False

    @property
    def total(self) -> int:
        return sum(self.stakes.values())

    @property
    def holder(self) -> str:
        """Who plays the hand: the largest stake, and of equals the first."""
        return max(self.stakes, key=self.stakes.__getitem__)


def staked(table: BancoTable) -> dict[str, int]:
    """What each player has down against the bank."""
    return {stake.purse: stake.cents for stake in table.stakes if stake.spot == HAND}


def means(table: BancoTable, regular: str) -> int:
    """A regular's purse, with any stake against the bank back in it."""
    return table.purses[regular] + staked(table).get(regular, 0)


def cover(table: BancoTable, supposing: Mapping[str, int] | None = None) -> Cover:
    """How much of each stake counts, by default of those that are down. The whole bank is a banco."""
    offered, left = staked(table) if supposing is None else supposing, table.state.in_play
    for player in _by_right_of_call(table) if left else ():
        if offered.get(player) == left:
            return Cover({player: left}, banco=True)
    stakes = {}
    for player in to_the_right(table, table.state.shoe):
        if cents := min(offered.get(player, 0), left):
            stakes[player] = cents
            left -= cents
    return Cover(stakes)


def wishes(table: BancoTable) -> dict[str, int]:
    """What each regular would stake if there were room."""
    state, dollars, down, wished = table.state, table.state.in_play // DOLLAR, staked(table), {}
    for regular, purse in table.purses.items():
        temperament, held = TEMPERAMENTS[regular], (purse + down.get(regular, 0)) // DOLLAR
        calls = held >= dollars and temperament.calls_banco(dollars, state.wins, regular == state.first_call)
        usual = min(-(-dollars * temperament.share // 100), held // _PURSE_SHARE)
        wished[regular] = (dollars if calls else usual) * DOLLAR
    return wished


def coming_cover(table: BancoTable, supposing: Mapping[str, int] | None = None) -> Cover:
    """The cover once the regulars have staked, `supposing` that some players' stakes were these."""
    return cover(table, {**staked(table), **wishes(table), **(supposing or {})})


def banco_caller(view: BancoView) -> str | None:
    """Who calls banco, if the viewer does not."""
    rivals = coming_cover(view, {view.viewer: 0})
    return rivals.holder if rivals.banco else None


def may_call_banco(view: BancoView) -> bool:
    order, caller = _by_right_of_call(view), banco_caller(view)
    return view.viewer in order and (caller is None or order.index(view.viewer) < order.index(caller))


def room(view: BancoView) -> int:
    """The most that the viewer may stake short of a banco.

    It leaves other people's stakes out of account, so that nobody gains by being quick.
    """
    order, wished = to_the_right(view, view.state.shoe), wishes(view)
    left = view.state.in_play - sum(wished.get(player, 0) for player in order[: order.index(view.viewer)])
    if left < 0 or banco_caller(view) is not None:
        return 0
    return left if view.viewer in TEMPERAMENTS else min(left, MOST_STAKE)


def least_to_hold(view: BancoView) -> int:
    """A stake from which the viewer is sure to play the hand. It is 0 if there is no room for one."""
    rivals, order = coming_cover(view, {view.viewer: 0}), to_the_right(view, view.state.shoe)
    loses_ties = order.index(rivals.holder) < order.index(view.viewer)
    least = rivals.stakes[rivals.holder] + DOLLAR * loses_ties
    return least if least <= room(view) else 0


def shoe_waits_for_regular(table: BancoTable) -> bool:
    """Whether a regular has yet to put up a bank, or to take one that has won enough."""
    state, temperament = table.state, TEMPERAMENTS.get(banker(table))
    return temperament is not None and (not state.bank or state.wins >= temperament.holds)


def next_to_stake(table: BancoTable) -> str | None:
    """The first regular who has a stake to make, or to change because a person has come before it."""
    down, coming = staked(table), coming_cover(table).stakes
    return next((regular for regular in table.purses if down.get(regular) != coming.get(regular)), None)


def _by_right_of_call(table: BancoTable) -> list[str]:
    return sorted(to_the_right(table, table.state.shoe), key=lambda player: player != table.state.first_call)
