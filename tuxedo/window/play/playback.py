"""Plays a move back, beat by beat. The move is already saved: nothing here decides anything."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tuxedo.engine.announcements import Announcement, announce
from tuxedo.engine.books import pot_change
from tuxedo.engine.seat import Played
from tuxedo.kit import POT
from tuxedo.kit.events import Dealt, Drawn, Event, Finished, Moved, Revealed, Said, Settled, Shuffled, Swept
from tuxedo.kit.reducer import replay
from tuxedo.window.play.stage import Stage

_SECONDS: dict[type, float] = {
    Dealt: 0.34,
    Moved: 0.34,
    Revealed: 0.6,
    Swept: 0.22,
    Shuffled: 0.9,
    Drawn: 0.24,
    Settled: 0.95,
}
_TO_READ = 1.1


class Beat(NamedTuple):
    events: list[Event]
    """One event; or the bets that are settled together, with the round's end."""
    seconds: float
    said: Announcement | None = None

    @property
    def settled(self) -> list[Settled]:
        return [event for event in self.events if type(event) is Settled]

    @property
    def gain(self) -> int:
        return sum(bet.gain for bet in self.settled)


class Playback:
    def __init__(
        self, stage: Stage, on_beat: Callable[[Beat, bool], None], on_end: Callable[[], None]
    ) -> None:
        """`on_beat` is told of each beat as it begins, and whether it is being skipped."""
        self._stage, self._on_beat, self._on_end = stage, on_beat, on_end
        self._beats: deque[Beat] = deque()
        self.beat: Beat | None = None
        self.progress, self._round_over = 0.0, False
        self.pot_to_come = self.net_to_come = 0
        """What the house has booked and the screen has yet to show."""

    def start(self, played: Played) -> None:
        stage = self._stage
        stage.view, stage.options = played.before.view, played.before.options
        stage.playing, stage.drawn, stage.results = True, (), ()
        self._beats, self._round_over = deque(_beats(played)), False
        self.pot_to_come = sum(map(pot_change, played.events))
        self.net_to_come = sum(map(_net_change, played.events))
        self._next(skipping=False)

    def update(self, seconds: float, pace: float) -> None:
        if not pace:
            self.finish()
        elif self.beat:
            self.progress += seconds / (self.beat.seconds * pace)
            if self.progress >= 1:
                self._next(skipping=False)
            elif type(number := self.beat.events[0]) is Drawn:
                self._stage.drawing = number.number, self.progress

    def finish(self) -> None:
        if self._stage.playing:
            self._next(skipping=True)

    def _next(self, skipping: bool) -> None:
        """Land the beat in hand, and go on to the next that takes time."""
        while True:
            if self.beat:
                self._land(self.beat)
            self.beat, self.progress = self._beats.popleft() if self._beats else None, 0.0
            if self.beat is None:
                self._stage.playing = False
                self._on_end()
                return
            self._stage.results += tuple(self.beat.settled)
            first, names = self.beat.events[0], self._stage.pile_names
            pile = first.pile if type(first) is Dealt else first.target if type(first) is Moved else None
            if pile is not None and pile not in names:
                names.append(pile)
            if (
                type(first) is Dealt and self._round_over
            ):  # The next has begun, as with a new deck's first card.
                self._stage.results, self._round_over = (), False
            self._round_over |= type(self.beat.events[-1]) is Finished
            self._on_beat(self.beat, skipping)
            if self.beat.seconds and not skipping:
                return

    def _land(self, beat: Beat) -> None:
        stage = self._stage
        stage.drawing = None
        for event in beat.events:
            stage.view = replay(stage.view, event)
            self.pot_to_come -= pot_change(event)
            self.net_to_come -= _net_change(event)
            if type(event) is Drawn:
                stage.drawn += (event.number,)


def _net_change(event: Event) -> int:
    return event.gain if type(event) is Settled and event.stake.purse == POT else 0


def _beats(played: Played) -> Iterator[Beat]:
    stream, group = {it.at: it for it in announce(played)}, list[Event]()
    for index, event in enumerate(played.events):
        later = played.events[index + 1 :]
        group.append(event)
        if type(event) is Settled and later and isinstance(later[0], Settled | Finished):
            continue
        seconds, said = _SECONDS.get(type(group[0]), 0.0), None
        if isinstance(event, Said | Finished):
            said = stream[index]
            # Words need time only if something is about to move them on.
            if any(type(other) in _SECONDS or isinstance(other, Said | Finished) for other in later):
                seconds = _TO_READ + seconds / 2
        yield Beat(group, seconds, said)
        group = []
