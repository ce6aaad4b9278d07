"""Rounds played through a game's real rules, with the least stake down: slow, but it works for any game."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tuxedo.analysis.bet import Bet
from tuxedo.analysis.simulate import MOVES_IN_A_ROUND
from tuxedo.engine import coach
from tuxedo.engine.seat import Seat
from tuxedo.kit import POT, Card, Chance, Move, Refusal, Settled
from tuxedo.kit.abreast import Array
from tuxedo.kit.events import Finished, Shuffled


class PlayedRound(NamedTuple):
    gain: int
    """In cents."""
    limit: int
    """The most that could have been staked, in cents; 0 if no bet was decided."""
    seen: tuple[Card, ...]
    """The cards that were out when the bet could be made."""
    shoe: int
    """How many reshuffles there had been by then."""


class OneBetPlayer:
    """Sits at a table of its own and makes the same bet whenever it can. Other choices are the demo's."""

    def __init__(self, bet: Bet, key: str) -> None:
        self._bet, self._seat, self._chance = bet, bet.seat(key), Chance(f"{key}/player")
        self._shoe = self._limit = 0
        self._filler = ""
        """The spot of a dollar that was staked only to have the cards dealt."""
        if bet.purchase:
            self._seat, _ = self._seat.after(bet.purchase)

    def round(self) -> PlayedRound:
        bet, gain, decided, offered = self._bet, 0, False, bool(self._bet.prices)
        seen, shoe = self._seat.view.seen, self._shoe
        for _ in range(MOVES_IN_A_ROUND):
            seat = self._seat
            move = None
            if not offered and seat.open_spots():
                offered, seen, shoe = True, seat.view.seen, self._shoe
                move = self._own_bet(seat)
            self._seat, events = seat.after(move or self._other_move(seat))
            for event in events:
                if type(event) is Shuffled:
                    self._shoe += 1
                elif type(event) is Settled and event.stake.purse == POT and event.stake.spot != self._filler:
                    gain, decided = gain + event.gain, True
            if any(type(event) is Finished for event in events):
                return PlayedRound(gain, (self._limit or bet.limit) * decided, seen, shoe)
        raise Refusal(f"A round of {bet.listing.table.name} never finishes with a bet on {bet.label}.")

    def _own_bet(self, seat: Seat) -> Move | None:
        stake = self._bet.stake
        spot = next(
            (spot for spot in seat.open_spots() if spot.name == stake.spot and not spot.warning), None
        )
        if spot is None or any((it.spot, it.purse) == (stake.spot, POT) for it in seat.view.stakes):
            return None
        self._limit = spot.limit
        return Move.bet(stake.spot, 1, stake.copper)

    def _other_move(self, seat: Seat) -> Move:
        advice, first = coach.next_move(seat, "demo", self._chance).move, seat.options.offers[0]
        if advice.verb not in ("bet", "remove"):
            return advice
        if first.needs_bet and not seat.view.stakes:
            others = [spot.name for spot in seat.open_spots() if spot.name != self._bet.stake.spot]
            if not others:
                raise Refusal(f"{seat.view.table.name} deals no round while {self._bet.label} is closed.")
            self._filler = others[0]
            return Move.bet(self._filler, 1)
        return seat.with_defaults(Move(first.verb))

    def first_shoe(self) -> Iterator[PlayedRound]:
        table = self._bet.listing.table
        for _ in range(52 * table.decks + 1):
            if (played := self.round()).shoe:
                return
            yield played
            if self._shoe:
                return
        raise Refusal(f"{table.name} never comes to the end of a shoe, so there is nothing to count.")


class RoundsByTheRules:
    """Does the job of `RoundsAbreast` for a game that has no `abreast`, with a table for each session."""

    def __init__(self, bet: Bet, seed: int, sessions: range) -> None:
        self._players = [OneBetPlayer(bet, f"{seed}/{session}") for session in sessions]

    def take(self, playing: Array, most: int) -> Array:
        rounds = [[self._players[at].round()[:2] for at in playing] for _ in range(min(most, 8))]
        return np.array(rounds).transpose(2, 0, 1)
