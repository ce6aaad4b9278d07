"""Rounds played through a game's real rules, with the least stake down: slow, but it works for any game."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tuxedo.analysis.bet import Bet
from tuxedo.engine import coach
from tuxedo.engine.host import TableHost
from tuxedo.engine.table_state import TableState
from tuxedo.kit import POT, Card, Chance, Move, Refusal, Settled
from tuxedo.kit.abreast import Array
from tuxedo.kit.events import Shuffled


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
        self._bet, self._host, self._chance = bet, TableHost.open(bet.new_table(key)), Chance(f"{key}/player")
        self._shoe = self._limit = 0
        self._filler = ""
        """The spot of a dollar that was staked only to have the cards dealt."""
        self._offered_at: TableState | None = None
        """The table as it was when this round's bet could be made."""
        if bet.purchase:
            self._host, _ = self._host.play(bet.purchase)

    def round(self) -> PlayedRound:
        gain, decided, seen, shoe = 0, False, self._host.table.view.seen, self._shoe
        self._offered_at = self._host.table if self._bet.prices else None
        self._host, steps = self._host.play_round(self._next_move)
        for step in steps:
            if step.before is self._offered_at:
                seen, shoe = step.before.view.seen, self._shoe
            for event in step.events:
                if type(event) is Shuffled:
                    self._shoe += 1
                elif type(event) is Settled and event.stake.purse == POT and event.stake.spot != self._filler:
                    gain, decided = gain + event.gain, True
        return PlayedRound(gain, (self._limit or self._bet.limit) * decided, seen, shoe)

    def _next_move(self, host: TableHost) -> Move:
        if self._offered_at is None and host.table.open_spots():
            self._offered_at = host.table
            if bet := self._own_bet(host.table):
                return bet
        return host.completed(self._other_move(host.table))

    def _own_bet(self, table: TableState) -> Move | None:
        stake = self._bet.stake
        spot = next((it for it in table.open_spots() if it.name == stake.spot and not it.warning), None)
        if spot is None or any((it.spot, it.purse) == (stake.spot, POT) for it in table.view.stakes):
            return None
        self._limit = spot.limit
        return Move.bet(stake.spot, 1, stake.copper)

    def _other_move(self, table: TableState) -> Move:
        advice, first = coach.next_move(table, "demo", self._chance).move, table.options.offers[0]
        if advice.verb not in ("bet", "remove"):
            return advice
        if first.needs_bet and not table.view.stakes:
            others = [spot.name for spot in table.open_spots() if spot.name != self._bet.stake.spot]
            if not others:
                raise Refusal(f"{table.view.table.name} deals no round while {self._bet.label} is closed.")
            self._filler = others[0]
            return Move.bet(self._filler, 1)
        return Move(first.verb)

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
