"""Rounds dealt fast: thousands of shoes shuffled in numpy, and dealt together by the game's `Abreast`."""

from pkgutil import resolve_name

import numpy as np

from tuxedo.analysis.bet import Bet
from tuxedo.engine.faults import guarded
from tuxedo.kit.abreast import Abreast, Array, Rounds
from tuxedo.lab.shuffling import Shuffler


def abreast_of(bet: Bet) -> Abreast | None:
    """A subclass may have changed the rules, so only a game's own declaration counts."""
    game = bet.listing.game
    if not vars(type(game)).get("abreast"):
        return None
    with guarded(game):
        abreast: Abreast = resolve_name(game.abreast)(bet.new_table("lab").view, bet.stake, bet.limit)
        return abreast


class RoundsAbreast:
    """The rounds that some sessions meet, shoe after shoe."""

    def __init__(self, bet: Bet, abreast: Abreast, seed: int, sessions: range) -> None:
        self._game, self._abreast = bet.listing.game, abreast
        with guarded(self._game):
            self._shuffler = Shuffler(abreast.pack(), seed)
        self._first, self._playing = sessions.start, np.arange(len(sessions))
        self._waiting: Array = np.zeros((2, len(sessions), 0), np.int32)
        """Gains and limits that are dealt and not yet taken, with a row for each session."""
        self._counts: Array = np.zeros(len(sessions), int)
        self._shoes: Array = np.zeros(len(sessions), int)
        self._rounds_in_a_shoe = 0

    def take(self, playing: Array, most: int) -> Array:
        """Gains and limits for one to `most` rounds, by round and then by each session still `playing`."""
        if len(playing) < len(self._playing):
            kept = self._playing.searchsorted(playing)
            self._playing, self._waiting = playing, self._waiting[:, kept]
            self._counts, self._shoes = self._counts[kept], self._shoes[kept]
        while not (ready := min(int(self._counts.min()), most)):
            with guarded(self._game):
                self._deal(most)
        taken, self._waiting = self._waiting[..., :ready], self._waiting[..., ready:]
        self._counts = self._counts - ready
        return taken.transpose(0, 2, 1)

    def _deal(self, most: int) -> None:
        """A shoe for each session that runs short; several, if the sessions are few or the shoes small."""
        short = self._counts <= self._rounds_in_a_shoe
        wanted = most // (self._rounds_in_a_shoe or most)
        each = max(min(wanted, self._shuffler.at_once // int(short.sum())), 1)
        numbers = self._shoes[short, None] + np.arange(each)
        shoes = self._shuffler.shoes(self._first + self._playing[short, None], numbers)
        rounds = self._abreast.deal(shoes)
        if not rounds.counts.any():
            raise ValueError("its shoes hold no rounds")
        self._rounds_in_a_shoe = max(int(rounds.counts.mean()), 1)
        self._shoes = self._shoes + each * short

        counts = self._counts.copy()
        counts[short] += rounds.counts.reshape(-1, each).sum(axis=1)
        width, left = int(counts.max()), int(self._counts.max())
        waiting = np.zeros((2, len(counts), width), np.int32)
        waiting[..., :left] = self._waiting[..., :left]
        places, real = _first(counts, width) & ~_first(self._counts, width), in_play(rounds)
        for target, dealt in zip(waiting, (rounds.gains, rounds.limits), strict=True):
            target[places] = np.broadcast_to(dealt, real.shape)[real]
        self._waiting, self._counts = waiting, counts


def in_play(rounds: Rounds) -> Array:
    """Which of the columns are real rounds."""
    return _first(rounds.counts, rounds.gains.shape[1])


def _first(counts: Array, columns: int) -> Array:
    """A mask of the first so many columns of each row."""
    mask: Array = np.arange(columns, dtype=np.int32) < counts.astype(np.int32)[:, None]
    return mask
