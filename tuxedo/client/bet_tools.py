"""Double and Undo, as moves that any table takes."""

from tuxedo.client import repeats
from tuxedo.client.snapshot import AnyView, Snapshot, Update
from tuxedo.kit import Move, Refusal
from tuxedo.kit.cents import DOLLAR
from tuxedo.kit.events import Lifted, Placed

CLEAR = Move("remove", "all")
_MOST_UNDONE = 100


def doubling(table: Snapshot) -> list[Move]:
    """Each bet as much again, as far as its limit allows."""
    if table.options.locked:
        raise Refusal(table.options.locked)
    limits = {spot.name: spot.limit for spot in table.open_spots()}
    mine = [stake for stake in table.view.stakes if stake.purse == table.options.purse]
    room = {stake: min(stake.cents, limits.get(stake.spot, 0) - stake.cents) // DOLLAR for stake in mine}
    moves = [Move.bet(stake.spot, dollars, stake.copper) for stake, dollars in room.items() if dollars > 0]
    if not moves:
        raise Refusal("No bet that is down can be raised." if mine else "There is no bet down to double.")
    return moves


class Undo:
    """The table as it was before each change of bets, back to the last move of any other kind."""

    def __init__(self) -> None:
        self._earlier: list[Snapshot] = []
        self._now: AnyView | None = None

    def note(self, update: Update) -> None:
        before, events, after = update
        changed = any(isinstance(event, Placed | Lifted) for event in events)
        only_bets = changed and not update.ends_round and _same_but_for_bets(before, after)
        earlier, down = self._earlier if self.is_possible(before) else [], set(after.view.own_stakes)
        if not only_bets:
            earlier = []
        elif earlier and set(earlier[-1].view.own_stakes) == down:
            earlier = earlier[:-1]
        elif set(before.view.own_stakes) != down:
            earlier = [*earlier[-_MOST_UNDONE:], before]
        self._earlier, self._now = earlier, _own_part(after.view)

    def is_possible(self, table: Snapshot) -> bool:
        return bool(self._earlier) and _own_part(table.view) == self._now

    def moves(self, table: Snapshot) -> list[Move]:
        if not self.is_possible(table):
            raise Refusal("There is no change of bets to undo.")
        was = self._earlier[-1]
        kept = [stake for stake in table.view.own_stakes if stake in was.view.stakes]
        removals = [Move("remove", stake.spot) for stake in table.view.own_stakes if stake not in kept]
        return [*removals, *repeats.moves(was.slips, table.options, kept)]


def _own_part(view: AnyView) -> AnyView:
    """What other people bet meanwhile, or where they sit, does not stand in the way of an undo."""
    return view._replace(stakes=view.own_stakes, players=())


def _same_but_for_bets(before: Snapshot, after: Snapshot) -> bool:
    then, now = (
        (it.view.seen, it.view.piles, it.view.state, it.options.purse, it.options.locked)
        for it in (before, after)
    )
    return then == now
