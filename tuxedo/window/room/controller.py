"""Runs a room's table in the window: plays its frames back, and sends the moves of the host's own seat."""

from collections.abc import Callable
from functools import partial
from math import ceil

from tuxedo.client.snapshot import ENTER, REBET, Snapshot, Update
from tuxedo.kit import AUDIENCE, Move, Occasion, Offer, Refusal, Settled, listed
from tuxedo.kit.events import Finished, Lifted, Placed, Said, Shuffled
from tuxedo.rooms.overview import Overview
from tuxedo.session.session import Session
from tuxedo.web.publisher import Frame
from tuxedo.window.input.actions import Action
from tuxedo.window.input.hotspots import Hotspots
from tuxedo.window.play.beats import Beat
from tuxedo.window.play.controller import TableController, TableOutput
from tuxedo.window.play.modes import Modes
from tuxedo.window.play.prompts import Words
from tuxedo.window.play.results import Result
from tuxedo.window.room.link import RoomLink
from tuxedo.window.room.roster import title_of

LONGEST_DEAL = 14.0
"""In seconds. The guests wait for the deal, so a longer one is hurried, whatever the speed or the voice."""
_TO_READ = 5.0
_NAMED = 3
_LAST_SECONDS = 3
_WHOLE_MOVES = {Action.DOUBLE: "double", Action.UNDO: "undo"}
"""Each is several moves, which the room makes all or none of."""


class RoomSeat:
    """The controller's connection. A move is only sent: what comes of it arrives as a frame."""

    def __init__(self, link: RoomLink) -> None:
        assert isinstance(link.frame, Frame)
        self.link, self.snapshot = link, link.frame.update.after
        self.answered: Callable[[str], None] = lambda refusal: None

    def play(self, *moves: Move) -> Update:
        for move in moves:
            line = "" if move == ENTER else "rebet" if move == REBET else move.line
            self.link.send(line, self.answered, from_seat=True)
        return Update(self.snapshot, [], self.snapshot)

    def completed(self, move: Move) -> Move:
        return move

    def refresh(self) -> bool:
        return False


class RoomController(TableController):
    def __init__(
        self, session: Session, modes: Modes, hotspots: Hotspots, output: TableOutput, seat: RoomSeat
    ) -> None:
        super().__init__(session, modes, hotspots, output, seat)
        assert isinstance(seat.link.frame, Frame)
        self._seat, self._link, self.frame = seat, seat.link, seat.link.frame
        seat.answered = self._answered
        self.stage.audience = self.snapshot.view.viewer == AUDIENCE
        self.playback.squeezes_itself = True
        self.why_no_count = "The shared screen shows no cardcount"
        self.now = self.frame.overview
        """The room as it is shown. During a deal it is as it was before."""
        self.gains: dict[str, int] = {}
        """What the last deal brought each player who has not bet since."""
        self.best: tuple[Result, Settled] | None = None
        """The largest win of the round that has just ended, as its winner would have it told."""
        self.seconds_left: float | None = None
        self.in_sight = True
        self.on_bets: Callable[[list[Placed | Lifted]], None] = lambda events: None
        self._deal_left = 0.0
        self._news: Words | None = None
        self._news_lasts: float | None = None
        """In seconds. A result has no limit until the betting begins again."""
        self._mirrored: object = None

    # What is shown

    def words(self) -> Words:
        return self.news() if self.finale or self.playback.squeeze else super().words()

    def news(self) -> Words:
        """What the whole room is told, which leaves out what the host's own seat is asked."""
        return self._news or Words(self._invitation())

    @property
    def has_news(self) -> bool:
        return self._news is not None

    def awaited(self) -> str:
        now = self.now
        here = [it for it in now.players if it.connected and it.seated and not (now.led and it.regular)]
        late = [title_of(it) for it in here if (it.name == now.turn if now.turn else not it.ready)]
        if self.stage.playing or now.phase not in ("open", "playing") or not here:
            return ""
        if now.led and self.stage.options.prompt:
            return self.stage.options.prompt
        if len(late) > _NAMED:
            return f"{len(here) - len(late)} of {len(here)} are ready"
        return f"Waiting for {listed(late, 'and')}" if late else "Everybody is ready"

    def _invitation(self) -> str:
        now = self.now
        if now.led and self.stage.options.prompt and not self.stage.playing:
            return self.stage.view.table.name
        if now.phase in ("gathering", "podium"):
            return "The tournament is over" if now.phase == "podium" else "The tournament begins soon"
        if self.stage.playing:
            return "No more bets"
        if now.turn and self.stage.options.turn is not None:
            return "A choice to make"
        return "Bets are secret until the cards come" if now.secret else "Bets, please"

    def follow_pointer(self) -> None:
        super().follow_pointer()
        self.stage.odds_shown, self.stage.odds_remark = False, ""

    # Time

    def update(self, seconds: float, attended: bool = True) -> bool:
        stage, changed = self.stage, self.stage.playing
        self._let_keys_rest(seconds)
        # A frame is taken only after the last has been drawn, so that no phone is ahead of this screen.
        while not stage.playing and (frame := self._link.take()):
            assert isinstance(frame, Frame)
            changed = True
            if _setting(frame.update.after) != _setting(self.snapshot):
                self._output.close()
                return True
            self.receive(frame)
            if frame.held:
                break
        if stage.playing:
            self._play_on(seconds)
        return self._run_down(seconds) or changed

    def receive(self, frame: Frame) -> None:
        before, self.frame, update = self.frame, frame, frame.update
        self.snapshot = self._seat.snapshot = update.after
        self.seconds_left = frame.seconds_left
        bets = [event for event in update.events if isinstance(event, Placed | Lifted)]
        if frame.held:
            self._tell(None, None)
            self._deal_left, self.gains = LONGEST_DEAL, {}
            self._only_bets = False
            self.box.clear()
            self._output.begin_move()
            self.playback.start(update, self.scene, self._may_squeeze())
        else:
            self._show_at_once(frame, bets, is_new_round=frame.overview.stamp != before.overview.stamp)
        if frame.held or any(bet.stake.purse == update.after.view.viewer for bet in bets):
            self.undo.note(update)
            self.scene.moved()

    def _show_at_once(self, frame: Frame, bets: list[Placed | Lifted], is_new_round: bool) -> None:
        """Bets and arrivals come thick and fast, so they take no time, and leave the last words up."""
        self.now = frame.overview
        self._show_table()
        if bets or is_new_round:
            self.stage.results, self.stage.decided, self.playback.result = (), (), None
            bettors = {bet.stake.purse for bet in bets}
            self.gains = {
                it: gain for it, gain in self.gains.items() if it not in bettors and not is_new_round
            }
            self._news_lasts = self._news_lasts or _TO_READ / 2
        if bets:
            self.on_bets(bets)
        for event in frame.update.events:
            if type(event) is Said:
                self._tell(Words(*event), _TO_READ)
            elif type(event) is Shuffled:
                self._output.sound("shuffle")

    def _play_on(self, seconds: float) -> None:
        stage, playback = self.stage, self.playback
        self._deal_left -= seconds
        affordable = max(self._deal_left, 0) / max(playback.seconds_to_come, 0.1)
        playback.update(seconds, min(self.modes.pace, affordable) * self.in_sight)
        if self.modes.settings.reduced_motion:
            stage.drawing = None
        # What the last frame drew, and so never a card that is still on its way.
        if stage.playing and self._mirrored != (shown := (stage.view.piles, stage.drawn)):
            self._mirrored = shown
            self._link.hosting.showing(*shown, stage.sides)

    def _run_down(self, seconds: float) -> bool:
        """The betting clock, and the time that the croupier's words stay up."""
        changed = False
        if (left := self.seconds_left) is not None:
            self.seconds_left = max(left - seconds, 0)
            changed = ceil(left) != ceil(self.seconds_left)
            if changed and 0 < self.seconds_left <= _LAST_SECONDS:
                self._output.sound("beep")
        if self._news_lasts is not None:
            self._news_lasts -= seconds
            if self._news_lasts <= 0:
                self._said = None if self._said is self._news else self._said
                self._news, self._news_lasts, changed = None, None, True
        return changed

    def _on_beat(self, beat: Beat, skipping: bool) -> None:
        self.best = _largest_win(beat.ending, self.stage.decided) if beat.ending else None
        super()._on_beat(beat, skipping)
        self._news = self._said if beat.said else self._news
        gains = [event.gain for event in beat.events if type(event) is Settled]
        if gains and not beat.settled:
            self._output.sound("win" if sum(gains) > 0 else "rake")

    def _on_rest(self) -> None:
        self.now, self._mirrored = self.frame.overview, None
        for event in self.frame.update.events:
            if type(event) is Settled:
                self.gains[event.stake.purse] = self.gains.get(event.stake.purse, 0) + event.gain
        super()._on_rest()
        self._rest_enter()

    def step_aside(self) -> None:
        """The deal goes on behind whatever opens."""

    # What the host does

    def say_for_a_while(self, headline: str, sentence: str) -> None:
        self._tell(Words(headline, sentence), 2 * _TO_READ)

    def _tell(self, news: Words | None, seconds: float | None) -> None:
        self._said = self._news = news
        self._news_lasts = seconds

    def hold_clock(self) -> bool:
        return False

    def act(self, action: Action | Offer) -> bool:
        if isinstance(action, Action) and action in _WHOLE_MOVES and self.box.spots:
            return self._attempt(partial(self._seat.play, Move(_WHOLE_MOVES[action])))
        return super().act(action)

    def _attempt(self, make: Callable[[], Update]) -> bool:
        if self.stage.audience:
            return False
        if self.stage.playing:
            self._refuse(Refusal("The cards are out, so nothing was done."))
            return False
        make()
        self._said = None
        self.scene.moved()
        return True

    def _answered(self, refusal: str) -> None:
        if refusal:
            self._refuse(Refusal(refusal))


def _setting(table: Snapshot) -> object:
    """What a scene is made for."""
    return table.view.table.id, table.view.rules, table.view.viewer


def _largest_win(ending: Finished, decided: tuple[Settled, ...]) -> tuple[Result, Settled] | None:
    by_purse: dict[str, list[Settled]] = {}
    for bet in decided:
        by_purse.setdefault(bet.stake.purse, []).append(bet)
    if not by_purse:
        return None
    bets = max(by_purse.values(), key=lambda bets: sum(bet.gain for bet in bets))
    result, best = Result.of(ending, bets), max(bets, key=lambda bet: bet.gain)
    if result.ceremony and result.ceremony.grave:
        return result._replace(gain=None), best
    if result.ceremony:
        result = result._replace(ceremony=Occasion(f"{best.stake.purse} wins", result.ceremony.rank))
    return result, best


def progress(now: Overview) -> str:
    if now.phase == "playing":
        return f"Round {now.played + 1} of {now.rounds}"
    return f"{now.rounds} round{'s' * (now.rounds != 1)}" if now.rounds else ""
