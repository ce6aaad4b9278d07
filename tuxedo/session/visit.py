"""This visit, as it is summed up on leaving."""

from collections.abc import Sequence
from typing import NamedTuple

from tuxedo.engine.books import Books
from tuxedo.engine.figures import Figure, Labelled, change
from tuxedo.kit import POT, Message, money
from tuxedo.kit.events import Event, Finished, Lifted, Placed, Settled


class Visit(NamedTuple):
    arrival: int
    bets: int = 0
    decided: int = 0
    """The cents that were won, lost or returned."""
    gain: int = 0
    best_gain: int = 0
    best_moment: str = ""
    """The player's own best round, in a sentence; empty if none gained anything."""

    def after(self, events: Sequence[Event], table: str, demo: bool) -> "Visit":
        # A stake that a game lifts and lays again, as a bank that is only partly covered, is no new bet.
        lifted = {event.stake.spot for event in events if type(event) is Lifted and event.stake.purse == POT}
        laid = [event.stake for event in events if type(event) is Placed]
        placed = sum(stake.purse == POT and stake.spot not in lifted for stake in laid)
        settled = [event for event in events if type(event) is Settled and event.stake.purse == POT]
        gain, decided = sum(bet.gain for bet in settled), sum(bet.stake.cents for bet in settled)
        visit = self._replace(bets=self.bets + placed, decided=self.decided + decided, gain=self.gain + gain)
        ending = next((event for event in events if type(event) is Finished), None)
        if demo or not ending or gain <= self.best_gain:
            return visit
        what = ending.occasion.name if ending.occasion else ending.headline
        return visit._replace(
            best_gain=gain, best_moment=Message("{}, at {}, for {}.", what, table, money(gain))
        )

    @property
    def outcome(self) -> Figure:
        if not self.gain:
            return Figure("You broke even tonight." if self.decided else "Your pot was not played tonight.")
        return Figure(f"You {'won' if self.gain > 0 else 'lost'} {money(abs(self.gain))} tonight.", self.gain)

    def lines(self, books: Books) -> Labelled:
        sums = {"Money played": self.decided, "Pot on arrival": self.arrival, "Pot now": books.pot}
        sums |= {"Still riding": books.staked} if books.staked else {}
        return [
            ("Bets placed", Figure(f"{self.bets:,}")),
            *((label, Figure(money(cents, exact=True))) for label, cents in sums.items()),
            ("Net, over all visits", change(books.net, exact=True)),
        ]
