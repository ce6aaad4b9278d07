"""A table in the window: it turns input into moves for the house, and plays the answers back."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tuxedo.engine.books import ShortOfMoney
from tuxedo.engine.seat import Played
from tuxedo.kit import Card, Move, Offer, Refusal
from tuxedo.kit.events import Lifted, Placed, Settled
from tuxedo.storage.store import SaveError
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.input.keys import Key
from tuxedo.window.play import prompts
from tuxedo.window.play.autoplay import Clock, Demo
from tuxedo.window.play.bet_box import BetBox
from tuxedo.window.play.playback import Beat, Playback
from tuxedo.window.play.prompts import Words
from tuxedo.window.play.stage import Stage
from tuxedo.window.screens.cashier import Cashier
from tuxedo.window.screens.forms import Form, Menu
from tuxedo.window.screens.screen import Screen
from tuxedo.window.table import keyboard
from tuxedo.window.table.effects import Flourishes, cue_for
from tuxedo.window.table.odds_panel import OddsDisplay
from tuxedo.window.table.renderer import Picture

if TYPE_CHECKING:
    from tuxedo.window.app import App

_ENTER_REST = 0.45
"""How long Enter must be left alone before it answers a new question."""


class TableScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._session = session = app.session
        self._seat = seat = session.seat
        self.stage = Stage(seat.view, seat.options, self.play, self.take_offer, self._say)
        self.box = BetBox(self.stage, self._refuse)
        self.playback = Playback(self.stage, self._on_beat, self._on_rest)
        self.flourishes, self.odds = Flourishes(session.books.pot), OddsDisplay()
        self.demo, self.clock = Demo(), Clock()
        self.picture = Picture(self, seat.game)
        self.peek: Card | None = None
        self._said: Words | None = None
        self._enter_rests = self._mistyping = 0.0
        self._show_seat()
        if seat.view.table.id not in app.settings.visited:
            self._said = None if seat.options.prompt and seat.view.stakes else prompts.welcome(seat)
            app.change(visited=[*app.settings.visited, seat.view.table.id])

    # What is shown

    def draw(self, canvas: WindowCanvas) -> None:
        self.picture.draw(canvas)

    def words(self) -> Words:
        if self.stage.playing:
            return self._said or Words("No more bets" if self.stage.view.stakes else "")
        return self._said or prompts.waiting(self._seat)

    def shown_money(self) -> tuple[int, int]:
        """The pot and the net, as far as the playback has come."""
        books = self._session.books
        return self.flourishes.pot if self.app.at_table else books.pot, books.net - self.playback.net_to_come

    # Time

    def update(self, seconds: float) -> bool:
        app, stage = self.app, self.stage
        pace, changed = app.modes.pace, stage.playing
        self._enter_rests -= seconds
        self._mistyping -= seconds
        self.playback.update(seconds, pace)
        if not stage.playing:
            if self._seat is not self._session.seat:  # The house rules were changed in the settings.
                self._show_seat()
                changed = True
            changed |= self.demo.follow(app.modes.demo, stage.options.mid_round)
            changed |= self._run_demo(seconds) if self.demo.active else self._run_clock(seconds)
        pot = self._session.books.pot - self.playback.pot_to_come
        changed |= self.flourishes.update(seconds, 0 if app.settings.reduced_motion else pace, pot)
        if app.settings.odds:
            changed |= self.odds.update(None if stage.playing else self._seat)
        if not stage.playing and stage.view.table.decks:
            app.canvas.prepare_card(self.picture.scene.card_width)
        return changed

    def _run_demo(self, seconds: float) -> bool:
        peekaboo = self.app.modes.peekaboo
        peek, self.peek = self.peek, self._seat.top_card() if peekaboo else None
        if not self.demo.is_due(seconds, self.app.modes.pace):
            return peek != self.peek

        def move() -> Played:
            advice = self._session.advice(peekaboo)
            played = self._session.play(advice.move, demo=True)
            self.demo.reason = advice.reason
            self.demo.moved(played)
            return played

        self.box.clear()
        self._attempt(move)
        return True

    def _run_clock(self, seconds: float) -> bool:
        self.peek = None
        offer = next((offer for offer in self._seat.open_offers() if offer.timer), None)
        placing = self.box.busy or self.picture.scene.busy or self.app.hotspots.focus
        if offer is None or placing or not self.app.has_focus:
            return False
        changed, beep = self.clock.run(offer, seconds)
        if beep:
            self.app.speaker.play("beep")
        if not self.clock.left(offer):
            self.play(Move(offer.verb))
        return changed

    # Input

    def interrupt(self) -> bool:
        was_playing = self.stage.playing
        self.playback.finish()
        return was_playing

    def step_aside(self) -> None:
        """Something is opening over the table, and it must not show what the table has yet to."""
        self.playback.finish()
        self._enter_rests = self._mistyping = 0.0

    def press(self, key: Key) -> bool:
        return keyboard.press(self, key)

    # Moves

    def enter(self) -> None:
        first = self.stage.options.offers[0]
        if self._enter_rests > 0:
            self._enter_rests = _ENTER_REST
        elif first.blanks:
            self.take_offer(first.verb)
        elif self.box.confirm() and not self.picture.scene.take_offer(first):
            self.box.clear()
            self._attempt(self._session.enter)

    def take_offer(self, verb: str) -> None:
        offer = next((offer for offer in self.stage.options.offers if offer.verb == verb), Offer(verb, verb))
        if offer.closed or not offer.blanks:
            self.play(Move(verb))
        elif self.box.confirm() and not self.picture.scene.take_offer(offer):
            self.app.open(Form(self.app, offer, self._submit))

    def open_menu(self, offers: Sequence[Offer]) -> None:
        self.app.open(Menu(self.app, offers, self.take_offer))

    def repeat_bets(self) -> None:
        self._attempt(self._session.repeat_bets)

    def mistyped(self, name: str) -> None:
        """A letter that means nothing here is likely part of a word, and no more of it may act."""
        if not self.is_mistyping:
            self._refuse(Refusal(f"The key {name} does nothing here, and an amount is typed in digits."))
        self._mistyping = self._enter_rests = _ENTER_REST

    @property
    def is_mistyping(self) -> bool:
        return self._mistyping > 0

    def start_over(self) -> None:
        """Drop whatever the player had begun."""
        self.box.clear()
        self.app.hotspots.put_focus_away()
        self._said = None

    def take_back(self, spot: str) -> None:
        self.play(Move("remove", spot))

    def play(self, move: Move) -> bool:
        if self.demo.active:
            self.app.flash(keyboard.DEMO_IS_PLAYING)
            return False
        return self._attempt(partial(self._session.play, move))

    def _submit(self, move: Move) -> str:
        """A form's move; gives the reason if it is refused."""
        return "" if self.play(move) else self.words().sentence

    def _attempt(self, make: Callable[[], Played]) -> bool:
        self.playback.finish()
        self.clock.reset()
        self.app.dirty = True
        try:
            if self._session.refresh():  # The player has not yet seen the table that this move would meet.
                self.app.resit()
                return False
            played = make()
        except Refusal as refusal:
            self._refuse(refusal)
            return False
        # The demo's next bet leaves the last result up to be read.
        if not (self.demo.active and all(isinstance(event, Placed | Lifted) for event in played.events)):
            self._said = None
            self.flourishes.calm()
        if not all(isinstance(event, Placed | Lifted) for event in played.events):
            self.peek = None
        self._seat = self._session.seat
        self.playback.start(played)
        if not self.app.modes.pace:  # At once, or a quick next key would be spent on finishing it.
            self.playback.finish()
        return True

    def _refuse(self, refusal: Refusal) -> None:
        if isinstance(refusal, SaveError):  # Too long for the desk, and too grave to miss.
            self._session.notices.append(str(refusal))
            refusal = Refusal("That move could not be saved, so it was not made.")
        self._said = Words("The demo stops" if self.demo.active else "Sorry", str(refusal), "lose")
        self.app.speaker.play("refuse")
        if self.demo.active:
            self.demo.stop()
            self.app.modes.stop_demo()
        if isinstance(refusal, ShortOfMoney):
            self.app.open(Cashier(self.app, str(refusal)))

    def _say(self, headline: str, sentence: str) -> None:
        self._said = Words(headline, sentence)

    # Playback's calls

    def _on_beat(self, beat: Beat, skipping: bool) -> None:
        event, cue = beat.events[0], prompts.cue(beat.events[0])
        settled = [event for event in beat.events if type(event) is Settled]
        gain = sum(bet.gain for bet in settled)
        if beat.remark:
            self._said = Words(beat.remark.headline, beat.remark.sentence, "win" if gain > 0 else "gold")
        if settled:
            cue = cue_for(gain, sum(bet.stake.cents for bet in settled))
            if gain > 0:
                best = max(settled, key=lambda bet: bet.gain).stake.spot
                self.flourishes.celebrate(gain, cue, self.picture.chips_at(best), self.stage.options.unit)
        elif isinstance(event, Placed | Lifted) and event.stake.spot in self.picture.scene.spots():
            self.flourishes.toss(event.stake, onto_table=type(event) is Placed)
        if cue and (settled or not skipping):
            self.app.speaker.play(cue)

    def _on_rest(self) -> None:
        before, options = self.stage.options, self._seat.options
        asks = options.mid_round or (options.locked and options.offers[0].verb != before.offers[0].verb)
        if asks and (options.prompt, options.offers) != (before.prompt, before.offers):
            self._enter_rests = _ENTER_REST
        if self._said and options.prompt and options.prompt != before.prompt:
            self._said = prompts.followed_by_prompt(self._said, self._seat)
        self._show_seat()

    def _show_seat(self) -> None:
        self._seat = seat = self._session.seat
        self.stage.view, self.stage.options, self.stage.described = (
            seat.view,
            seat.options,
            seat.description(),
        )
