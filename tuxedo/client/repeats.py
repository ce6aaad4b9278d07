"""Remembers the bets as the player made them, so that Enter repeats those and not a game's raises."""

from collections.abc import Sequence
from typing import NamedTuple

from tuxedo.kit import Move, Options, Stake
from tuxedo.kit.cents import DOLLAR
from tuxedo.kit.events import Dealt, Drawn, Finished, Lifted, Placed, Recorded, Settled


class Slip(NamedTuple):
    """One bet as the player made it."""

    stakes: tuple[Stake, ...]
    offer: Move | None = None
    """The move that placed them, if it was not `bet`."""

    def touches(self, stakes: Sequence[Stake]) -> bool:
        for mine in self.stakes:
            for other in stakes:
                if mine.purse == other.purse and mine.spot == other.spot:
                    return True
        return False


Slips = tuple[Slip, ...]


def plain_slips(stakes: Sequence[Stake]) -> Slips:
    return tuple([Slip((stake,)) for stake in stakes])


def after_move(
    slips: Slips, move: Move, before: Options, events: Sequence[Recorded], stakes: Sequence[Stake]
) -> Slips:
    """The slips once a move has left these `stakes`. What a game stakes within a round changes none."""
    kinds = set(map(type, events))
    if Placed not in kinds and Lifted not in kinds:
        return slips
    if move.verb == "bet" and not slips:  # The simulator's usual bet.
        return plain_slips(stakes)
    placed = [event.stake for event in events if type(event) is Placed]
    lifted = [event.stake for event in events if type(event) is Lifted]
    by_hand = move.verb in ("bet", "remove")
    in_round = before.locked or before.mid_round
    if by_hand or not (placed and (in_round or kinds & {Dealt, Drawn, Settled, Finished})):
        slips = tuple([slip for slip in slips if not slip.touches(lifted)])
        if placed and not by_hand:
            slips += (Slip(tuple(placed), move),)
    elif in_round or slips:
        return slips
    else:
        stakes = placed  # One move was the bet and the round, like a lottery ticket.
    noted = {(stake.spot, stake.purse) for slip in slips for stake in slip.stakes}
    return slips + plain_slips([stake for stake in stakes if (stake.spot, stake.purse) not in noted])


def split_decided(
    slips: Slips, events: Sequence[Recorded], after: Options, stakes: Sequence[Stake]
) -> tuple[Slips, Slips]:
    """The slips that still stand, and those just decided. All stand until their round is over."""
    if after.mid_round and Finished not in map(type, events):
        return slips, ()
    if not stakes:
        return (), slips
    standing = tuple([slip for slip in slips if slip.touches(stakes)])
    return standing, () if standing == slips else tuple([slip for slip in slips if slip not in standing])


def moves(decided: Slips, options: Options, stakes: Sequence[Stake]) -> list[Move]:
    """What puts back the bets last decided, wherever the spot is still free and would take them."""
    spots = {spot.name: spot for spot in options.spots if not spot.closed and not spot.warning}
    verbs = {offer.verb for offer in options.offers if not offer.closed}
    again = []
    for slip in decided:
        stake = slip.stakes[0]
        if stake.purse != options.purse or slip.touches(stakes):
            continue
        if slip.offer and slip.offer.verb in verbs:
            again.append(slip.offer)
        elif not slip.offer and (spot := spots.get(stake.spot)):
            again.append(Move.bet(spot.name, min(stake.cents, spot.limit) // DOLLAR, stake.copper))
    return again
