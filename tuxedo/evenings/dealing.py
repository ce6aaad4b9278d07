"""Deals rounds at any game's table by its real rules, with or without a bet of the player's."""

from collections.abc import Sequence
from typing import NamedTuple

from tuxedo.engine import coach
from tuxedo.engine.faults import GameFault
from tuxedo.engine.seat import Seat
from tuxedo.kit import POT, Chance, Move, Settled, Stake
from tuxedo.kit.events import Dealt, Drawn, Event, Finished, Lifted, Placed, Revealed

_LONGEST_ROUND = 100


class Deal(NamedTuple):
    """Some moves, and the table as they left it."""

    seat: Seat
    events: list[Event]
    moves: tuple[Move, ...]
    """Those that moved the round on: no bet, and no marking of a ticket."""

    @property
    def finished(self) -> bool:
        return any(type(event) is Finished for event in self.events)

    @property
    def placed(self) -> list[Stake]:
        return [event.stake for event in self.events if type(event) is Placed]

    def gain(self, purse: str = POT) -> int:
        return sum(it.gain for it in self.events if type(it) is Settled and it.stake.purse == purse)


def step(seat: Seat, move: Move, aside: str) -> Deal:
    """One move. If it deals nothing, any luck that it needs comes from `aside`, so that no card changes."""
    after, events = seat.after(move)
    if any(isinstance(event, Dealt | Revealed | Drawn | Settled | Finished) for event in events):
        return Deal(after, events, (move,))
    if after.used != seat.used:
        after, events = seat._replace(key=f"{seat.key}/{aside}").after(move)
    return Deal(after._replace(key=seat.key, used=seat.used), events, ())


def deal_out(seat: Seat, moves: Sequence[Move] = ()) -> Deal:
    """Finish the round with these moves and then the house's own, which stake a dollar where they must."""
    deal, script = Deal(seat, [], ()), list(moves)
    for _ in range(_LONGEST_ROUND):
        seat, events, made = step(deal.seat, script.pop(0) if script else _house_move(deal.seat), "house")
        deal = Deal(seat, deal.events + events, deal.moves + made)
        if deal.finished:
            return deal
    raise GameFault(seat.game, ValueError("its round never finishes"))


def without_money(events: Sequence[Event]) -> list[Event]:
    return [event for event in events if not isinstance(event, Placed | Lifted | Settled)]


def with_stakes(seat: Seat, *stakes: Stake) -> Seat:
    """The table with only these stakes on it."""
    purses = {**seat.position.purses, **{stake.purse: 0 for stake in stakes if stake.purse != POT}}
    position = seat.position._replace(stakes=stakes, purses=purses)
    return Seat.at(seat.game, position, seat.key, seat.used)._replace(decided=seat.decided)


def ticket(seat: Seat) -> Stake | None:
    """The stake that a round itself takes, at a table where the player places none."""
    if any(not spot.closed for spot in seat.options.spots):
        return None
    deal = deal_out(seat)
    return None if any(offer.needs_bet for offer in seat.options.offers) else next(iter(deal.placed), None)


def _house_move(seat: Seat) -> Move:
    first = seat.options.offers[0]
    if first.needs_bet and not seat.view.stakes and (spots := seat.open_spots()):
        return Move.bet(spots[0].name, 1)
    if first.closed or seat.options.locked:
        return coach.next_move(seat, "demo", Chance("house")).move
    return seat.with_defaults(Move(first.verb))
