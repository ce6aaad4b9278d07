"""Runs a table: turns what the player does into moves, plays them back, and holds what is to be shown."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from tuxedo.client import bet_tools, fast_forward
from tuxedo.client.snapshot import ENTER, REBET, Connection, ShortOfMoney, Snapshot, Update
from tuxedo.kit import Card, Move, Offer, Refusal, sentences
from tuxedo.kit.events import Lifted, Placed
from tuxedo.session.session import Session
from tuxedo.storage.store import SaveError
from tuxedo.window.input.actions import Action
from tuxedo.window.input.hotspots import Hotspots
from tuxedo.window.play import prompts
from tuxedo.window.play.autoplay import Clock, Demo, FastForward
from tuxedo.window.play.beats import Beat, cue_for
from tuxedo.window.play.bet_box import BetBox
from tuxedo.window.play.live_odds import LiveOdds
from tuxedo.window.play.modes import Modes
from tuxedo.window.play.playback import Playback
from tuxedo.window.play.prompts import Words
from tuxedo.window.play.stage import SceneInput, Stage
from tuxedo.window.sound import Cue

DEMO_IS_PLAYING = f"The demo is playing: {Action.DEMO.cap} takes over"
_ENTER_REST = 0.45
"""How long a key must be left alone before it answers a new question, or takes on a new meaning."""


class TableOutput(Protocol):
    """What the controller asks of the window."""

    def sound(self, cue: Cue) -> None: ...
    def begin_move(self) -> None: ...
    def begin_beat(self, beat: Beat) -> None: ...
    def ask_for_blanks(self, offer: Offer) -> None: ...
    def ask_to_confirm(self, offer: Offer, go_ahead: Callable[[], object]) -> None: ...
    def ask_which(self, offers: Sequence[Offer]) -> None: ...
    def offer_cashier(self, why: str) -> None: ...
    def close(self) -> None: ...


class TableController:
    def __init__(
        self,
        session: Session,
        modes: Modes,
        hotspots: Hotspots,
        output: TableOutput,
        connection: Connection | None = None,
    ) -> None:
        """It plays on the session's pot, unless it is given another `connection`."""
        self._session, self.modes, self.hotspots, self._output = session, modes, hotspots, output
        self._connection = connection or session
        self.snapshot = snapshot = self._connection.snapshot
        """The table as the last move left it. The stage trails it during playback."""
        self.game = session.catalog.game_at(snapshot.view)
        self.stage = Stage(snapshot.view, snapshot.options, self.play, self.take_offer, self._say)
        self.scene = SceneInput(self.stage)
        self.box = BetBox(self.stage, snapshot.game.reversal, self._refuse)
        self.playback = Playback(self.stage, self._on_beat, self._on_rest)
        self.demo, self.clock, self.odds = Demo(), Clock(), LiveOdds(self.game)
        self.forward, self.stage.fast_forward = FastForward(), self._start_forward
        self.undo = bet_tools.Undo()
        self.peek: Card | None = None
        self.why_no_count = ""
        """Set where a cardcount would mean nothing."""
        self.finale: tuple[str, Callable[[], None]] | None = None
        """When no more can be played here: the main button's label, and what it then does."""
        self._said: Words | None = None
        self._enter_rests = self._mistyping = 0.0
        self._last_key = ("", "")
        self._key_rests = 0.0
        self._only_bets = False
        """Whether the last move did no more than place or lift bets."""
        self._show_table()
        if not connection and snapshot.view.table.id not in session.settings.visited:
            self._said = None if snapshot.options.prompt and snapshot.stakes else prompts.welcome(snapshot)
            session.change_settings(visited=[*session.settings.visited, snapshot.view.table.id])

    # What is shown

    def words(self) -> Words:
        if self.playback.squeeze:
            return Words("Squeeze it", "Hold Space, or drag a corner or an edge. Any other key turns it.")
        if self.stage.playing:
            return self._said or Words("No more bets" if self.stage.view.own_stakes else "")
        if self.finale:
            return self._said or Words(self.finale[0], "Press Enter.")
        return self._said or prompts.waiting(self.snapshot)

    def money(self) -> tuple[int, int]:
        """The pot and the net, as far as the playback has come."""
        latest = self._latest()
        return latest.cents - self.playback.pot_to_come, latest.net - self.playback.net_to_come

    def _latest(self) -> Snapshot:
        """The cashier and the settings change a table without a move. A table that is over stays on show."""
        return self.snapshot if self.snapshot.over else self._connection.snapshot

    def offers(self) -> tuple[Offer, list[Offer]]:
        """The one on the main button, and the others that are open."""
        first, *rest = self.scene.offers() or self.stage.options.offers
        return first, [offer for offer in rest if not offer.closed]

    def follow_pointer(self) -> None:
        stage, pointed = self.stage, self.hotspots.focus or self.hotspots.hover
        stage.pointed = pointed.name if pointed and pointed.role == "spot" else ""
        stage.odds_shown = self.modes.settings.odds
        stage.odds_remark = self.odds.sentence(stage.pointed) if stage.odds_shown else ""

    # Time

    def update(self, seconds: float, attended: bool = True) -> bool:
        """Let time pass, and say whether anything changed. A table's clock runs only while `attended`."""
        stage, changed = self.stage, self.stage.playing
        self._let_keys_rest(seconds)
        self.playback.update(seconds, self.modes.pace)
        if self.modes.settings.reduced_motion:
            stage.drawing = None
        if not stage.playing:
            if self.snapshot is not (latest := self._latest()):
                self.snapshot = latest
                self._show_table()
                changed = True
            wants_demo = self.modes.demo and self._connection is self._session
            changed |= self.demo.follow(wants_demo, stage.options.mid_round)
            changed |= stage.hurrying and self._run_forward(seconds)
            changed |= self._run_demo(seconds) if self.demo.active else self._run_clock(seconds * attended)
        if self.modes.settings.odds:
            changed |= self.odds.update(None if stage.playing else self.snapshot)
        return changed

    def _let_keys_rest(self, seconds: float) -> None:
        self._enter_rests -= seconds
        self._mistyping -= seconds
        self._key_rests -= seconds

    def _run_demo(self, seconds: float) -> bool:
        peek, self.peek = self.peek, self._session.peek() if self.modes.peekaboo else None
        if not self.demo.is_due(seconds, self.modes.pace):
            return peek != self.peek

        def move() -> Update:
            before = self._session.snapshot
            advice, events = self._session.play_demo(self.modes.peekaboo)
            update = Update(before, events, self._session.snapshot)
            self.demo.reason = advice.reason
            self.demo.moved(update)
            return update

        self.box.clear()
        self._attempt(move)
        return True

    def _start_forward(self) -> None:
        if fast_forward.is_possible(self.snapshot):
            self.forward, self.stage.hurrying = FastForward(), True
            self._go_forward()
        else:
            self._attempt(lambda: self._connection.play(fast_forward.move(self.snapshot)))  # It says why not.

    def _run_forward(self, seconds: float) -> bool:
        if self.demo.active:
            return self.stop_forward()
        if due := self.forward.is_due(seconds, self.modes.pace):
            self._go_forward()
        return due

    def _go_forward(self) -> None:
        if not (fast_forward.is_possible(self.snapshot) and self.play(fast_forward.move(self.snapshot))):
            self.stage.hurrying = False  # The croupier is left saying why.
            return
        self.playback.finish()
        self.forward.moved()
        if not fast_forward.goes_on(self.snapshot):
            self.stop_forward()

    def stop_forward(self) -> bool:
        """Gives whether it was running."""
        was_running, self.stage.hurrying = self.stage.hurrying, False
        if was_running:
            self._say(fast_forward.summary(self.forward.rounds), sentences(self.snapshot.options.prompt))
        return was_running

    def _run_clock(self, seconds: float) -> bool:
        self.peek = None
        offer = self._timed_offer()
        if offer is None or self.clock.held or self.box.busy or self.scene.busy or self.hotspots.focus:
            return False
        changed, beep = self.clock.run(offer, seconds)
        if beep:
            self._output.sound("beep")
        if not self.clock.left(offer):
            self.play(Move(offer.verb))
        return changed

    def _timed_offer(self) -> Offer | None:
        return next((offer for offer in self.snapshot.open_offers() if offer.timer), None)

    def hold_clock(self) -> bool:
        """Stop the clock until the next move; `False` at a table that has none."""
        offer = self._timed_offer()
        if offer:
            self.clock.held = True
            self._say("The clock is paused", f"Take your time. {offer.label} with Enter when you are ready.")
        return offer is not None

    def end_with(self, label: str, go_on: Callable[[], None]) -> None:
        """No more can be played here. Like a new question, this is not answered by a hammered Enter."""
        self.finale = label, go_on
        self._rest_enter()

    def _rest_enter(self) -> None:
        self._enter_rests = _ENTER_REST

    def welcome_enter(self) -> None:
        """Take the next Enter however soon it comes, since it can do no harm."""
        self._enter_rests = 0.0

    def reword(self, sentence: str) -> None:
        """Give what the croupier has just said another sentence, under the same headline."""
        self._said = self._said and self._said._replace(sentence=sentence)

    def step_aside(self) -> None:
        """Something is opening over the table, and it must not show what the table has yet to."""
        self.playback.finish()
        self.stop_forward()
        self._enter_rests = self._mistyping = 0.0

    # What the player does

    def act(self, action: Action | Offer) -> bool:
        """Do what a key or a button stands for; `False` if it means nothing here now."""
        mine = [stake.spot for stake in self.stage.view.stakes if stake.purse == self.stage.options.purse]
        if isinstance(action, Offer):
            self.take_offer(action.verb)
        elif action is Action.ENTER:
            self._enter()
        elif action is Action.REBET and (self.snapshot.can_rebet or not self._timed_offer()):
            self._attempt(partial(self._connection.play, REBET))
        elif action is Action.DOUBLE and self.box.spots:
            self._attempt(lambda: self._connection.play(*bet_tools.doubling(self.snapshot)))
        elif action is Action.UNDO and self.box.spots:
            self._attempt(lambda: self._connection.play(*self.undo.moves(self.snapshot)))
        elif action is Action.CLEAR and self.box.spots and mine:
            self.play(bet_tools.CLEAR)
        elif action is Action.MORE and len(others := self.offers()[1]) > 1:
            self._output.ask_which(others)
        elif action is Action.TAKE_BACK and mine:
            self.take_back(self.stage.pointed if self.stage.pointed in mine else mine[-1])
        else:
            return False
        return True

    def choose_spot(self, spot: str) -> None:
        """A spot that shares an offer's name is bet through that offer."""
        if any(offer.verb == spot for offer in self.stage.options.offers):
            self.take_offer(spot)
        else:
            self.box.lay(spot)

    def take_offer(self, verb: str) -> None:
        offer = next((offer for offer in self.stage.options.offers if offer.verb == verb), Offer(verb, verb))
        if offer.deliberate and offer.confirmed and not (offer.closed or offer.blanks or self.demo.active):
            self._output.ask_to_confirm(offer, partial(self.play, Move(verb)))
        elif offer.closed or not offer.blanks:
            self.play(Move(verb))
        elif self.box.confirm() and not self.scene.take_offer(offer):
            self._output.ask_for_blanks(offer)

    def take_back(self, spot: str) -> None:
        self.play(Move("remove", spot))

    def play(self, move: Move) -> bool:
        if self.demo.active:
            self.modes.flash(DEMO_IS_PLAYING)
            return False
        return self._attempt(partial(self._connection.play, move))

    def submit(self, move: Move) -> str:
        """A form's move; gives the reason if it is refused."""
        return "" if self.play(move) else self.words().sentence

    def mistyped(self, name: str) -> None:
        """A letter that means nothing here is likely part of a word, and no more of it may act."""
        if not (self.is_mistyping or self.hold_clock()):
            self._refuse(Refusal(f"The key {name} does nothing here, and an amount is typed in digits."))
        self._mistyping = self._enter_rests = _ENTER_REST

    def is_slip(self, key: str, meaning: str) -> bool:
        """Whether a key is being tapped on and on, though what it does has just changed."""
        slips = self._key_rests > 0 and self._last_key[0] == key and self._last_key[1] != meaning
        self._key_rests = _ENTER_REST
        if slips:
            self._say("Take a moment", f"{key} now means {meaning}. Press it again if that is what you want.")
        else:
            self._last_key = key, meaning
        return slips

    @property
    def is_mistyping(self) -> bool:
        return self._mistyping > 0

    def start_over(self) -> None:
        """Drop whatever the player had begun."""
        self.box.clear()
        self.hotspots.put_focus_away()
        self._said = None

    def _enter(self) -> None:
        first = self.stage.options.offers[0]
        if self._enter_rests > 0:
            self._enter_rests = _ENTER_REST
        elif self.finale:
            self.finale[1]()
        elif first.blanks and not first.deliberate:
            self.take_offer(first.verb)
        elif self.box.confirm() and not self.scene.take_offer(first):
            self.box.clear()
            self._attempt(partial(self._connection.play, ENTER))

    # Making a move and playing it back

    def _attempt(self, make: Callable[[], Update]) -> bool:
        self.playback.finish()
        self.clock.reset()
        try:
            if self._connection.refresh():  # The player has not yet seen the table that this move would meet.
                self._output.close()
                return False
            update = make()
        except Refusal as refusal:
            self._refuse(refusal)
            return False
        self._only_bets = all(isinstance(event, Placed | Lifted) for event in update.events)
        # The demo's next bet leaves the last result up to be read.
        if not (self.demo.active and self._only_bets):
            self._said = self.peek = None
            self._output.begin_move()
        self.snapshot = update.after
        self.undo.note(update)
        self.playback.start(update, self.scene, self._may_squeeze())
        if not self.modes.pace:  # At once, or a quick next key would be spent on finishing it.
            self.playback.finish()
        self.scene.moved()
        return True

    def _may_squeeze(self) -> bool:
        settings = self.modes.settings
        return settings.squeeze and self.modes.pace >= 1 and not (settings.reduced_motion or self.demo.active)

    def _refuse(self, refusal: Refusal) -> None:
        if isinstance(refusal, SaveError):  # Too long for the croupier's line, and too grave to miss.
            self._session.tell(str(refusal))
            refusal = Refusal("That move could not be saved, so it was not made.")
        self._said = Words("The demo stops" if self.demo.active else "Sorry", str(refusal), "lose")
        self._output.sound("refuse")
        if self.demo.active:
            self.demo.stop()
            self.modes.demo = self.modes.peekaboo = False
        if isinstance(refusal, ShortOfMoney):
            self._output.offer_cashier(str(refusal))

    def _say(self, headline: str, sentence: str) -> None:
        self._said = Words(headline, sentence)

    def _on_beat(self, beat: Beat, skipping: bool) -> None:
        result = self.playback.result
        if beat.said:
            won = beat.ending and result and (result.gain or 0) > 0
            self._said = Words(beat.said.headline, beat.said.sentence, "win" if won else "gold")
        if (cue := cue_for(beat, result, self.stage.results)) and (beat.settled or not skipping):
            self._output.sound(cue)
        self._output.begin_beat(beat)

    def _on_rest(self) -> None:
        before, options = self.stage.options, self.snapshot.options
        first = options.offers[0]
        asks = options.mid_round or ((options.locked or first.blanks) and first.verb != before.offers[0].verb)
        if self._only_bets:  # The player has read the question, and is answering it.
            self.welcome_enter()
        elif asks and (options.prompt, options.offers) != (before.prompt, before.offers):
            self._enter_rests = _ENTER_REST
        if self._said and options.prompt and options.prompt != before.prompt:
            self._said = prompts.followed_by_prompt(self._said, self.snapshot)
        self._show_table()

    def _show_table(self) -> None:
        self.stage.view, self.stage.options = self.snapshot.view, self.snapshot.options
        self.stage.described = self.snapshot.description
