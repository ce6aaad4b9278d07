"""Double and Undo, as moves that any table takes."""

from tuxedo.engine import repeats
from tuxedo.engine.seat import Played, Seat
from tuxedo.kit import Move, Refusal
from tuxedo.kit.cents import DOLLAR
from tuxedo.kit.events import Lifted, Placed

CLEAR = Move("remove", "all")
_MOST_UNDONE = 100


def doubling(seat: Seat) -> list[Move]:
    """Each bet as much again, as far as its limit allows."""
    if seat.options.locked:
        raise Refusal(seat.options.locked)
    limits = {spot.name: spot.limit for spot in seat.open_spots()}
    mine = [stake for stake in seat.view.stakes if stake.purse == seat.options.purse]
    room = {stake: min(stake.cents, limits.get(stake.spot, 0) - stake.cents) // DOLLAR for stake in mine}
    moves = [Move.bet(stake.spot, dollars, stake.copper) for stake, dollars in room.items() if dollars > 0]
    if not moves:
        raise Refusal("No bet that is down can be raised." if mine else "There is no bet down to double.")
    return moves


class Undo:
    """The table as it was before each change of bets, back to the last move of any other kind."""

    def __init__(self) -> None:
        self._earlier: list[Seat] = []
        self._now: Seat | None = None

    def note(self, played: Played, after: Seat) -> None:
        before, changed = played.before, any(isinstance(event, Placed | Lifted) for event in played.events)
        only_bets = changed and not played.ends_round and _same_but_for_bets(before, after)
        earlier = self._earlier if before is self._now else []
        if not only_bets:
            earlier = []
        elif earlier and set(earlier[-1].view.stakes) == set(after.view.stakes):
            earlier = earlier[:-1]
        elif set(before.view.stakes) != set(after.view.stakes):
            earlier = [*earlier[-_MOST_UNDONE:], before]
        self._earlier, self._now = earlier, after

    def is_possible(self, seat: Seat) -> bool:
        return bool(self._earlier) and seat is self._now

    def moves(self, seat: Seat) -> list[Move]:
        if not self.is_possible(seat):
            raise Refusal("There is no change of bets to undo.")
        was = self._earlier[-1]
        kept = [stake for stake in seat.view.stakes if stake in was.view.stakes]
        removals = [Move("remove", stake.spot) for stake in seat.view.stakes if stake not in kept]
        return [*removals, *repeats.moves(was.slips, seat.options, kept)]


def _same_but_for_bets(before: Seat, after: Seat) -> bool:
    then, now = (
        (it.view.seen, it.view.piles, it.view.state, it.options.purse, it.options.locked)
        for it in (before, after)
    )
    return then == now
