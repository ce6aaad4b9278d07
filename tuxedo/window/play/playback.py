"""Plays a move back, beat by beat. The move is already saved: nothing here decides anything."""

from collections import deque
from collections.abc import Callable
from typing import Protocol

from tuxedo.client.snapshot import Update
from tuxedo.kit.events import Dealt, Drawn, Event, Moved, Said, Settled
from tuxedo.kit.reducer import gain_of, purse_change
from tuxedo.window.play import beats
from tuxedo.window.play.beats import Beat
from tuxedo.window.play.results import Result
from tuxedo.window.play.squeeze import Squeeze
from tuxedo.window.play.stage import SceneInput, Stage

_LINGERING = 1.6


class Listener(Protocol):
    """One who tells the beats aloud. A card has been shown only when its beat has landed."""

    def began(self, beat: Beat) -> None: ...
    def landed(self, beat: Beat, skipping: bool) -> None: ...
    def holds(self, more_to_come: bool) -> bool:
        """Whether the playback should wait, between beats, for the telling to catch up."""


class Playback:
    def __init__(
        self, stage: Stage, on_beat: Callable[[Beat, bool], None], on_end: Callable[[], None]
    ) -> None:
        """`on_beat` is told of each beat as it begins, and whether it is being skipped."""
        self._stage, self._on_beat, self._on_end = stage, on_beat, on_end
        self._scene, self._may_squeeze = SceneInput(stage), False
        self._beats: deque[Beat] = deque()
        self.listener: Listener | None = None
        self.beat: Beat | None = None
        self.progress = 0.0
        self.squeeze: Squeeze | None = None
        """While there is one, the beat in hand waits for it."""
        self.result: Result | None = None
        """Of the round that the last move ended, from the moment that it is settled."""
        self.squeezes_itself = False
        """Whether a squeeze begins at once, where it would wait for the player."""
        self.pot_to_come = self.net_to_come = 0
        """What the house has booked and the screen has yet to show."""

    def start(self, update: Update, scene: SceneInput, may_squeeze: bool) -> None:
        stage = self._stage
        stage.view, stage.options = update.before.view, update.before.options
        stage.playing, stage.drawn, stage.results, stage.decided, stage.said = True, (), (), (), ()
        stage.sides = tuple(event.sides for event in update.events if type(event) is Drawn)
        self._scene, self._may_squeeze, self.result = scene, may_squeeze, None
        self._beats = deque(beats.beats(update, scene.deals_face_down))
        self.pot_to_come, self.net_to_come = self._money_in(update.events)
        self._next(skipping=False)

    @property
    def seconds_to_come(self) -> float:
        """At a steady pace, not counting any suspense."""
        in_hand = self.beat.seconds * (1 - self.progress) if self.beat else 0
        return in_hand + sum(beat.seconds for beat in self._beats)

    def update(self, seconds: float, pace: float) -> None:
        if not pace:
            self.finish()
        elif self.squeeze:
            self.squeeze.update(seconds, pace)
            if self.squeeze.done:
                self.squeeze, self.progress = None, 0.5
        elif self.beat:
            self.progress += seconds / (self.beat.seconds * pace)
            if self.progress >= 1:
                self._next(skipping=False)
            elif type(number := self.beat.first) is Drawn:
                self._stage.drawing = number.number, self.progress
        elif self._stage.playing:
            self._next(skipping=False)

    def finish(self) -> None:
        if self._stage.playing:
            self._next(skipping=True)

    def _next(self, skipping: bool) -> None:
        """Land the beat in hand, and go on to the next that takes time."""
        while True:
            if self.beat:
                self._land(self.beat)
                if self.listener:
                    self.listener.landed(self.beat, skipping)
            self.beat, self.progress, self.squeeze = None, 0.0, None
            if not skipping and self._is_held():
                return
            if not self._beats:
                self._stage.playing = False
                self._on_end()
                return
            self.beat = self._beats.popleft()
            self._begin(self.beat)
            self._on_beat(self.beat, skipping)
            if self.listener:
                self.listener.began(self.beat)
            if self.beat.seconds and not skipping:
                self._slow_down(self.beat)
                return

    def _is_held(self) -> bool:
        """Never before a beat that takes no time, so that placing a bet stays immediate."""
        if self.listener is None or (self._beats and not self._beats[0].seconds):
            return False
        return self.listener.holds(more_to_come=bool(self._beats))

    def _begin(self, beat: Beat) -> None:
        stage, first = self._stage, beat.first
        if type(first) is Dealt and self.result:  # The next round has begun, as with a new deck's first card.
            stage.results, stage.decided, self.result = (), (), self.result._replace(won=(), lost=())
        stage.results += tuple(beat.settled)
        stage.decided += tuple(event for event in beat.events if type(event) is Settled)
        stage.said += tuple(event for event in beat.events if type(event) is Said)
        if beat.ending:
            self.result = Result.of(beat.ending, stage.results)
        pile = first.pile if type(first) is Dealt else first.target if type(first) is Moved else None
        if pile is not None and pile not in stage.pile_names:
            stage.pile_names.append(pile)

    def _slow_down(self, beat: Beat) -> None:
        first = beat.first
        if isinstance(first, Dealt | Drawn):
            suspense = self._scene.suspense(first.pile if type(first) is Dealt else "")
            self.beat = beat._replace(seconds=beat.seconds * max(suspense, 0.1))
        elif beat.ending and self._scene.clears_results:
            self.beat = beat._replace(seconds=beat.seconds * _LINGERING)
        elif beat.turn and beat.turn.decides and self._may_squeeze and self._scene.squeezes(beat.turn.pile):
            self.squeeze = Squeeze(self.squeezes_itself)

    def _land(self, beat: Beat) -> None:
        stage = self._stage
        stage.view, stage.drawing = beats.after(stage.view, beat), None
        stage.drawn += tuple(event.number for event in beat.events if type(event) is Drawn)
        pot, net = self._money_in(beat.events)
        self.pot_to_come, self.net_to_come = self.pot_to_come - pot, self.net_to_come - net

    def _money_in(self, events: list[Event]) -> tuple[int, int]:
        """What these events do to the viewer's money in hand, and to their net."""
        viewer = self._stage.view.viewer
        return sum(purse_change(event, viewer) for event in events), gain_of(events, viewer)
