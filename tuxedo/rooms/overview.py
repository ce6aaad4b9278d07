"""What everybody in a room may know about it, as plain data."""

from typing import Literal, NamedTuple

Phase = Literal["open", "gathering", "playing", "podium"]
"""A room with no tournament is always `open`. A tournament goes through the other three."""


class Player(NamedTuple):
    name: str
    colour: int
    """Which chips are theirs. It counts from 0, and stays theirs for as long as they are in the room.

    In a game that is led it is their seat's, as the game's own chips are.
    """
    cents: int
    """Their money that is not staked. While bets are secret, it includes what is."""
    staked: int
    net: int
    """What their bets have won, less what they have lost."""
    place: int
    """By money, from 1; equals share a place. It is 0 for somebody who only watches a tournament."""
    ready: bool
    connected: bool
    seated: bool
    """False while they wait for a seat, or for a game to start."""
    regular: bool
    """One of the house's own characters, or one whom a game's leader plays, who has no `place`."""


class Overview(NamedTuple):
    phase: Phase
    stamp: int
    """Changes whenever cards are dealt. A move names the stamp that it was meant for."""
    played: int
    """How many rounds are finished."""
    rounds: int
    """How many the tournament has, or 0."""
    players: tuple[Player, ...]
    """In the order in which they came."""
    turn: str | None
    """The one player whom everybody is waiting for, if there is one."""
    secret: bool
    """Bets are hidden until the cards come."""
    clock: int
    """The seconds that the host allows for betting, or 0 for no limit."""
    regulars: bool
    """The house's characters will fill a tournament's empty seats."""
    led: bool
    """The host runs this game, as a game master does."""
    unit: str
    """What the purses count, if not dollars."""
    private: bool = False
    """A seat is shown things that the others may not see, so it cannot be on the shared screen."""

    @property
    def standings(self) -> list[Player]:
        return sorted((player for player in self.players if player.place), key=lambda player: player.place)
