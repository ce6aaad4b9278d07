"""What each event does to the visible part of a table. Play and playback both go through here."""

from collections.abc import Iterable, Mapping

from tuxedo.kit.bets import Stake
from tuxedo.kit.cards import Card
from tuxedo.kit.events import (
    Dealt,
    Event,
    Funded,
    Lifted,
    Moved,
    Placed,
    Revealed,
    Seated,
    Settled,
    Shuffled,
    Swept,
)
from tuxedo.kit.table import Piles, Rules, State, View


class Reducer:
    """A working copy of the cards shown, the stakes and the purses."""

    __slots__ = ("piles", "purses", "seen", "stakes")

    def __init__(
        self, seen: tuple[Card, ...], piles: Piles, stakes: tuple[Stake, ...], purses: Mapping[str, int]
    ) -> None:
        self.seen, self.piles, self.stakes, self.purses = seen, dict(piles), stakes, purses

    def apply(self, event: Event) -> None:
        # Not `match`, which is three times slower: this is the simulator's inner loop.
        piles = self.piles
        if type(event) is Dealt:
            piles[event.pile] = (*piles.get(event.pile, ()), event.card)
            if event.card:
                self.seen += (event.card,)
        elif type(event) is Settled:
            self._release(event.stake, event.gain)
        elif type(event) is Placed:
            self._place(event.stake)
        elif type(event) is Swept:
            self.piles = {pile: cards for pile, cards in piles.items() if pile not in event.piles}
        elif type(event) is Revealed:
            turned = iter(event.cards)
            piles[event.pile] = tuple([card or next(turned) for card in piles[event.pile]])
            self.seen += event.cards
        elif type(event) is Lifted:
            self._release(event.stake, 0)
        elif type(event) is Shuffled:
            self.seen = ()
        elif type(event) is Moved:
            left = list(piles[event.source])
            piles[event.target] = (*piles.get(event.target, ()), left.pop(event.position))
            piles[event.source] = tuple(left)
            if not left:
                del piles[event.source]
        elif type(event) is Funded:
            funded = {**self.purses, event.purse: event.cents}
            self.purses = {name: held for name, held in funded.items() if held is not None}

    def standing(self, stake: Stake) -> Stake | None:
        """What this stake's purse already has on its spot."""
        for other in self.stakes:
            if other.spot == stake.spot and other.purse == stake.purse:
                return other
        return None

    def _place(self, stake: Stake) -> None:
        if standing := self.standing(stake):
            raised = standing._replace(cents=standing.cents + stake.cents)
            self.stakes = tuple([raised if other == standing else other for other in self.stakes])
        else:
            self.stakes += (stake,)
        self._credit(stake.purse, -stake.cents)

    def _release(self, stake: Stake, gain: int) -> None:
        self.stakes = tuple([other for other in self.stakes if other != stake])
        self._credit(stake.purse, stake.cents + gain)

    def _credit(self, purse: str, cents: int) -> None:
        # A player's own money is out of a game's reach: the house books it from the events.
        if purse in self.purses:
            self.purses = {**self.purses, purse: self.purses[purse] + cents}


def purse_change(event: Event, purse: str) -> int:
    """The cents that an event takes from a purse, or returns to it."""
    match event:
        case Placed(stake) if stake.purse == purse:
            return -stake.cents
        case Lifted(stake) if stake.purse == purse:
            return stake.cents
        case Settled(stake, gain) if stake.purse == purse:
            return stake.cents + gain
    return 0


def gain_of(events: Iterable[object], purse: str) -> int:
    """The cents that a purse's bets won in these events, less those that they lost."""
    return sum([it.gain for it in events if type(it) is Settled and it.stake.purse == purse])


def replay(view: View[Rules, State], event: Event) -> View[Rules, State]:
    """The view one event later. The game's state has no events: it changes only when the move ends."""
    if type(event) is Seated:
        return view._replace(players=event.players)
    table = Reducer(view.seen, view.piles, view.stakes, view.purses)
    table.apply(event)
    return view._replace(seen=table.seen, piles=table.piles, stakes=table.stakes, purses=table.purses)
