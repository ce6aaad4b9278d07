"""The plain data that a table's host sends to one player, and the connection that it comes through."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from tuxedo.client.repeats import Slips
from tuxedo.kit import Move, Offer, Options, Refusal, Reversal, Section, Spot, Stake, View, listed
from tuxedo.kit.events import Event, Finished, Lifted, Placed, Settled

AnyView = View[Any, Any]

ENTER = Move("")
"""Asks the host for the table's first offer, after the last bets again if that needs any."""
REBET = Move("", "rebet")
"""Asks the host to put back the bets last decided."""


class ShortOfMoney(Refusal):
    """The pot cannot cover a bet, so a client may offer the cashier."""


class GameInfo(NamedTuple):
    """The attributes of a `Game` that a client shows."""

    id: str
    name: str
    felt: str
    first_bet: str
    reversal: Reversal


class Snapshot(NamedTuple):
    """A table as one player has it between moves."""

    game: GameInfo
    view: AnyView
    options: Options
    description: tuple[str, ...]
    """The game's own lines about the table."""
    recital: tuple[str, ...]
    """The same, for reading aloud."""
    cents: int
    """The player's money that is not staked."""
    net: int
    """What play has gained the player so far."""
    slips: Slips
    """The player's bets that are down, as they were made."""
    can_rebet: bool
    enter_stakes: tuple[Stake, ...]
    """What Enter would stake before any card is seen, so that it can be named beforehand."""
    over: bool = False
    """No more can be played at this table."""
    notes: tuple[Section, ...] = ()
    """In a room, those of the game's notes that everybody may read."""
    secrets: tuple[Section, ...] = ()
    """Those that the shared screen may not."""

    @property
    def stakes(self) -> tuple[Stake, ...]:
        """The stakes that this player answers for."""
        return tuple([stake for stake in self.view.stakes if manages(self.view, self.options, stake.purse)])

    @property
    def purses(self) -> Mapping[str, int]:
        """The table's own purses that this player answers for."""
        return {
            name: held for name, held in self.view.purses.items() if manages(self.view, self.options, name)
        }

    def staked(self) -> int:
        """The player's own money on the table."""
        return sum(stake.cents for stake in self.view.stakes if stake.purse == self.view.viewer)

    def why_not(self, offer: Offer) -> str:
        return why_not(offer, self.view, self.options)

    def open_offers(self) -> list[Offer]:
        return open_offers(self.view, self.options)

    def open_spots(self) -> list[Spot]:
        return open_spots(self.options)


class Update(NamedTuple):
    """What one player is told of a move, and of any that the computer's players made in answer."""

    before: Snapshot
    events: list[Event]
    after: Snapshot

    @property
    def ends_round(self) -> bool:
        return Finished in map(type, self.events)


class Connection(Protocol):
    """One player's way to a table: on the floor, or in an evening."""

    @property
    def snapshot(self) -> Snapshot: ...

    def play(self, *moves: Move) -> Update:
        """Make all of these moves, or raise `Refusal` and make none."""

    def completed(self, move: Move) -> Move:
        """A typed move with the blanks that it leaves out filled in, unless it will do as it is."""

    def refresh(self) -> bool:
        """Honour a change to the files, and say whether it moved the table."""


def manages(view: AnyView, options: Options, purse: str) -> bool:
    """A player answers for their own money. One who bets for others, like a game master, answers for all."""
    return options.purse != view.viewer or view.owns(purse)


def is_anothers_bet(view: AnyView, options: Options, event: Event) -> bool:
    """Whether an event only moves money that the viewer does not answer for."""
    return isinstance(event, Placed | Lifted | Settled) and not manages(view, options, event.stake.purse)


def why_not(offer: Offer, view: AnyView, options: Options) -> str:
    """Why an offer would be refused now; empty if it is open."""
    if offer.needs_bet and not offer.closed and not view.stakes:
        others = [other.verb for other in options.offers if not other.closed and not other.needs_bet]
        return f"Place a bet first{', or ' + listed(others) if others else ''}."
    return offer.closed


def open_offers(view: AnyView, options: Options) -> list[Offer]:
    return [offer for offer in options.offers if not why_not(offer, view, options)]


def open_spots(options: Options) -> list[Spot]:
    return [] if options.locked else [spot for spot in options.spots if not spot.closed]


def closed(options: Options, why: str) -> Options:
    """The same options, with every bet and move refused for this reason."""
    return options._replace(offers=tuple([it._replace(closed=why) for it in options.offers]), locked=why)
