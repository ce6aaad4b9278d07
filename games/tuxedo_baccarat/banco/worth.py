"""What a dollar is worth on either side, and the fresh-shoe figures that the ledger goes by."""

from itertools import product

from tuxedo_baccarat.banco import staking
from tuxedo_baccarat.banco.regulars import ALWAYS, COIN, NEVER, Draws
from tuxedo_baccarat.banco.state import BANK, COMMISSION, HAND, PLAYER, BancoView

FRESH_SHOE = {
    Draws(NEVER, NEVER, NEVER): (0.446098041, 0.461598714),
    Draws(NEVER, NEVER, ALWAYS): (0.446228324, 0.461705154),
    Draws(NEVER, ALWAYS, NEVER): (0.446333290, 0.461599110),
    Draws(NEVER, ALWAYS, ALWAYS): (0.446463573, 0.461705551),
    Draws(ALWAYS, NEVER, NEVER): (0.446285642, 0.458278397),
    Draws(ALWAYS, NEVER, ALWAYS): (0.446364638, 0.458384838),
    Draws(ALWAYS, ALWAYS, NEVER): (0.446199574, 0.458546279),
    Draws(ALWAYS, ALWAYS, ALWAYS): (0.446278570, 0.458652719),
}
"""The chances that the hand and the bank win, kept so that no deal waits for the odds. A test compares."""


def per_dollar(side: str, hand: float, bank: float) -> float:
    """Given each side's chance of winning."""
    return hand - bank if side == HAND else bank * (1 - COMMISSION / 100) - hand


def meeting(five: float, banker: Draws) -> Draws:
    """The three choices of a round: the holder's on 5, and the banker's two."""
    return banker._replace(five=five)


def ways_to_bank(five: float) -> list[Draws]:
    return [Draws(five, three, four) for three, four in product((ALWAYS, NEVER), repeat=2)]


def expected(view: BancoView) -> float:
    state, own = view.state, staking.own_stake(view.stakes)
    if not view.stakes:
        return 0.0
    cover = staking.cover(state, own)
    fives = (ALWAYS, NEVER) if cover.holder == PLAYER else (state.temperament(cover.holder).draws.five,)
    if state.banker == PLAYER:
        return cover.total * max(_fresh(BANK, draws) for draws in ways_to_bank(*fives))
    return own * max(_fresh(HAND, meeting(five, state.temperament(state.banker).draws)) for five in fives)


def _fresh(side: str, draws: Draws) -> float:
    """A tossed coin is worth the mean of its two sides."""
    if COIN not in draws:
        return per_dollar(side, *FRESH_SHOE[draws])
    tossed = Draws._fields[draws.index(COIN)]
    return sum(_fresh(side, draws._replace(**{tossed: habit})) for habit in (NEVER, ALWAYS)) / 2
