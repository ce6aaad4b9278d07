"""An evening's table: the game's own scene, drawn smaller, under the standing and beside the company."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial

from tuxedo.evenings import guide, review
from tuxedo.evenings.attempt import Attempt
from tuxedo.kit import Occasion
from tuxedo.kit.cents import DOLLAR
from tuxedo.kit.refusal import listed
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.evening import company, standing
from tuxedo.window.evening.meter import Meter
from tuxedo.window.geometry import FELT, WIDTH, Box
from tuxedo.window.input.actions import Action, KeyBar
from tuxedo.window.input.keys import Key
from tuxedo.window.play.background import WORKER
from tuxedo.window.play.modes import Modes
from tuxedo.window.play.results import Result
from tuxedo.window.screens.dialogs import Notice, Question
from tuxedo.window.screens.forms import Entry, Menu
from tuxedo.window.screens.screen import Screen
from tuxedo.window.sound.speaker import Speaker
from tuxedo.window.table import renderer
from tuxedo.window.table.screen import TableScreen

_NOT_TONIGHT = {Action.CASHIER: "An evening has no cashier", Action.PEEK: "An evening has no peekaboo"}
_NO_ADVICE = "These say nothing of the target. F2 gives a hint that does."
_HINT = "A hint gives the best move, and why. This attempt will then earn no stars."


class EveningTable(TableScreen):
    own_purse = "IN HAND"

    def __init__(
        self,
        attempt: Attempt,
        modes: Modes,
        speaker: Speaker,
        show: Callable[[Screen], None],
        go_on: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        """`go_on` is called when the player has seen the course's last round."""
        self.attempt, self._go_on, self._leave = attempt, go_on, leave
        super().__init__(attempt.session, modes, speaker, show, attempt)
        self.meter, self._guided = Meter(), attempt.is_guided
        self._guide = ""
        self._guidance: Future[str] | None = None
        self._hint: Future[review.Hint] | None = None
        self._shown: object = None
        self._catch_up()
        chip, limit = attempt.evening.chip // DOLLAR, attempt.evening.limit // DOLLAR
        smaller = [chip * count for count in (1, 2, 4, 10) if chip * count < limit]
        self.controller.box.chips, self.stage.dollars = (*smaller, limit - limit % chip), chip
        self.controller.box.step, self.controller.odds.advice = chip, _NO_ADVICE
        self._course = attempt.run.moment.course
        if not (self.stage.options.prompt or self.stage.view.stakes):
            self._introduce()

    def _catch_up(self) -> bool:
        """The attempt is ahead of the table during playback, so what is shown of it is kept apart."""
        attempt = self.attempt
        if self._shown == (attempt.run, attempt.unscored):
            return False
        self._shown = attempt.run, attempt.unscored
        self.status, self.regulars = attempt.status, attempt.regulars
        if self._guided:
            self._guidance = WORKER.submit(guide.sentence, attempt.run)
        if self.controller.snapshot.over:
            self.regulars = tuple(regular._replace(stake=None) for regular in self.regulars)
            onward = "The review" if self.status.over else f"On to {self.status.courses[0].name}"
            if self.status.won:
                self._celebrate()
            self.controller.end_with(onward, self._go_on)
        return True

    def _celebrate(self) -> None:
        reached = Result("", (), (), self.controller.snapshot.net, Occasion("The target is reached", 2))
        self.effects.ceremony.begin(reached, (FELT.cx, FELT.cy), "")
        self.sound("fanfare")

    def _introduce(self) -> None:
        course = self.status.courses[0]
        only = f" Only {listed(course.spots)} may be backed." if course.spots else ""
        self.stage.say(course.name, f"{course.listing.table.blurb}{only} F5 has the rules, and F7 the odds.")

    def _draw_among_chips(self, felt: WindowCanvas, spots: Mapping[str, Box]) -> None:
        course = self._course
        for name, box in spots.items():
            if not course.allows(name):
                felt.panel(box, "rail", None, min(box.h, box.w) / 2 if box.w > box.h else 8, opacity=0.7)
        company.draw_chips(felt, self.regulars, spots)

    def update(self, seconds: float) -> bool:
        changed, still = super().update(seconds), not self.stage.playing
        changed |= still and self._catch_up()
        if self._guidance and self._guidance.done():
            self._guide, self._guidance, changed = self._guidance.result(), None, True
        if self._hint and self._hint.done():
            self._tell_hint()
        pace = 0 if self._modes.settings.reduced_motion else self._modes.pace
        if still:
            self.meter.follow(self.attempt.run.moment)
        return self.meter.update(seconds, pace) or changed

    def prepare(self, canvas: WindowCanvas) -> None:
        super().prepare(canvas)
        if not self.stage.playing:
            self._catch_up()

    @property
    def _top(self) -> float:
        return (standing.GUIDE if self._guided else standing.STRIP).bottom

    def felt(self, canvas: WindowCanvas) -> WindowCanvas:
        zoom = (FELT.bottom - self._top) / FELT.h
        return canvas.inner((company.COLUMN_X - WIDTH * zoom) / 2, self._top - FELT.y * zoom, zoom)

    def draw(self, canvas: WindowCanvas) -> None:
        felt, table, meter = self.felt(canvas), self.controller, self.meter
        renderer.draw_backdrop(canvas, felt, table, self.scene, self.title)
        shown = self.status, meter.needle, meter.chance
        canvas.still(standing.STRIP, shown, partial(standing.draw, canvas, self.status, meter))
        if self._guided:
            standing.draw_guide(canvas, self._guide)
        column = Box(company.COLUMN_X, self._top, WIDTH - company.COLUMN_X, FELT.bottom - self._top)
        plates = partial(company.draw_plates, canvas, self.regulars, self.stage.options, column)
        canvas.still(column, self.regulars, plates)
        renderer.draw(canvas, felt, table, self.scene, self.effects, partial(self._draw_among_chips, felt))

    @property
    def title(self) -> str:
        return self.status.name

    def aloud(self, drawn: list[str]) -> list[str]:
        told = [*standing.in_words(self.status, self.meter), *company.remarks(self.regulars), self._guide]
        return [*super().aloud(drawn), *told]

    def asides(self) -> list[str]:
        return [*standing.terms_in_words(self.status), *company.in_words(self.regulars, self.stage.options)]

    def key_bar(self) -> KeyBar:
        keys = super().key_bar() | {Action.DEMO: "Hint"}
        return {action: label for action, label in keys.items() if action not in _NOT_TONIGHT}

    def intercept(self, action: Action) -> bool:
        if action in _NOT_TONIGHT:
            self._modes.flash(_NOT_TONIGHT[action])
        elif action is Action.DEMO and self.controller.snapshot.over:
            self._modes.flash("There is nothing to choose just now")
        elif action is Action.DEMO and self.attempt.unscored:
            self._take_hint()
        elif action is Action.DEMO:
            self._show(Question("Take a hint?", _HINT, "Show me", self._take_hint))
        return action in (*_NOT_TONIGHT, Action.DEMO)

    def press(self, key: Key) -> bool:
        if super().press(key):
            return True
        if key.name != Action.BACK.key:
            return False
        if self.status.over:
            self._go_on()
            return True
        waits = self.attempt.waits and self._session.store
        give_up = Question("Give up?", "This attempt will end here, with no stars.", "Give up", self._give_up)
        entries = [
            Entry("Play on", "Esc", lambda: None),
            Entry("Leave it waiting" if waits else "Leave", "L", self._leave),
        ]
        if self.attempt.waits:
            entries.append(Entry("Give it up", "G", partial(self._show, give_up)))
        self._show(Menu(self.status.name, entries))
        return True

    def _give_up(self) -> None:
        with self._session.telling_refusals():
            self.attempt.give_up()
            self._leave()

    def _take_hint(self) -> None:
        self.controller.playback.finish()
        with self._session.telling_refusals():
            self._hint = WORKER.submit(review.hint, self.attempt.take_hint())

    def _tell_hint(self) -> None:
        future, self._hint = self._hint, None
        with self._session.telling_refusals():
            if future:
                self._show(Notice([future.result().why], "Best: " + future.result().words))
