"""What a dollar is worth on either side, and the fresh-shoe figures that the ledger goes by."""

from itertools import product

from tuxedo_baccarat.banco import staking
from tuxedo_baccarat.banco.banking import COMMISSION
from tuxedo_baccarat.banco.regulars import ALWAYS, COIN, NEVER, DrawingHabits, habits_of
from tuxedo_baccarat.banco.state import BANK, HAND, BancoView, banker

FRESH_SHOE = {
    DrawingHabits(NEVER, NEVER, NEVER): (0.446098041, 0.461598714),
    DrawingHabits(NEVER, NEVER, ALWAYS): (0.446228324, 0.461705154),
    DrawingHabits(NEVER, ALWAYS, NEVER): (0.446333290, 0.461599110),
    DrawingHabits(NEVER, ALWAYS, ALWAYS): (0.446463573, 0.461705551),
    DrawingHabits(ALWAYS, NEVER, NEVER): (0.446285642, 0.458278397),
    DrawingHabits(ALWAYS, NEVER, ALWAYS): (0.446364638, 0.458384838),
    DrawingHabits(ALWAYS, ALWAYS, NEVER): (0.446199574, 0.458546279),
    DrawingHabits(ALWAYS, ALWAYS, ALWAYS): (0.446278570, 0.458652719),
}
"""The chances that the hand and the bank win, kept so that no deal waits for the odds. A test compares."""


def per_dollar(side: str, hand: float, bank: float) -> float:
    """Given each side's chance of winning."""
    return hand - bank if side == HAND else bank * (1 - COMMISSION / 100) - hand


def ways_to_bank(five: float) -> list[DrawingHabits]:
    return [DrawingHabits(five, three, four) for three, four in product((ALWAYS, NEVER), repeat=2)]


def expected(view: BancoView) -> float:
    cover = staking.coming_cover(view)
    if not (view.own_stakes and cover.stakes):
        return 0.0
    fives = (ALWAYS, NEVER) if cover.holder == view.viewer else (habits_of(cover.holder).five,)
    if view.viewer == banker(view):
        return cover.total * max(_fresh(BANK, draws) for draws in ways_to_bank(*fives))
    best = max(_fresh(HAND, habits_of(banker(view))._replace(five=five)) for five in fives)
    return cover.stakes.get(view.viewer, 0) * best


def _fresh(side: str, draws: DrawingHabits) -> float:
    """A tossed coin is worth the mean of its two sides."""
    if COIN not in draws:
        return per_dollar(side, *FRESH_SHOE[draws])
    tossed = DrawingHabits._fields[draws.index(COIN)]
    return sum(_fresh(side, draws._replace(**{tossed: habit})) for habit in (NEVER, ALWAYS)) / 2
