"""A round's result as the felt tells it, and how much of a ceremony it deserves."""

from collections.abc import Sequence
from typing import NamedTuple

from tuxedo.kit import POT, Occasion, Settled
from tuxedo.kit.events import Finished

_LARGE, _HUGE = 400_00, 1_500_00


class Result(NamedTuple):
    headline: str
    won: tuple[str, ...]
    lost: tuple[str, ...]
    gain: int | None
    """The player's, on the whole round; `None` with no bet decided, or where several share the table."""
    ceremony: Occasion | None

    @staticmethod
    def of(ending: Finished, settled: Sequence[Settled]) -> "Result":
        mine = own_bets(settled)
        gain = sum(bet.gain for bet in mine) if mine else None
        return Result(ending.headline, ending.won, ending.lost, gain, _ceremony(ending, mine or settled))


def own_bets(settled: Sequence[Settled]) -> list[Settled]:
    """The pot's; or at a table with purses of its own, all of them if they are one purse's."""
    purses = {bet.stake.purse for bet in settled}
    return [bet for bet in settled if bet.stake.purse == POT or len(purses) == 1]


def size_of_win(settled: Sequence[Settled]) -> int:
    """0 for none or an ordinary one, and otherwise as an occasion's rank."""
    gain, staked = sum(bet.gain for bet in settled), sum(bet.stake.cents for bet in settled)
    if gain >= _HUGE and gain >= 4 * staked:
        return 3
    return 2 if gain >= _LARGE and gain >= 4 * staked else int(gain >= _LARGE or 0 < 4 * staked <= gain)


def _ceremony(ending: Finished, settled: Sequence[Settled]) -> Occasion | None:
    occasion, gain = ending.occasion, sum(bet.gain for bet in settled)
    if occasion and occasion.grave:
        return occasion
    if gain <= 0:
        return None
    rank = max(size_of_win(settled), min(occasion.rank, 3) if occasion else 0)
    return Occasion(occasion.name if occasion else ending.headline, rank) if rank else None
