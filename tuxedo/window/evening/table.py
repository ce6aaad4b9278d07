"""An evening's table: the game's own scene, drawn smaller, under the standing and beside the company."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import ClassVar

from tuxedo.evenings import guide, preview, review
from tuxedo.evenings.attempt import Attempt
from tuxedo.evenings.company import on_show
from tuxedo.evenings.policy import END
from tuxedo.kit import POT, Occasion, Refusal, sentences
from tuxedo.kit.cents import DOLLAR
from tuxedo.kit.refusal import listed
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.evening import company, panels, standing
from tuxedo.window.evening.meter import Meter
from tuxedo.window.evening.panels import Ahead
from tuxedo.window.geometry import FELT, WIDTH, Box, Point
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

_GUIDE_HEIGHT = 64


class EveningTable(TableScreen):
    own_purse = "IN HAND"
    _STRIP, _PURSE = standing.STRIP, standing.PURSE
    _NO_ADVICE = "These odds take no account of your target. A hint (F2) does."
    _BARRED: ClassVar = {
        Action.CASHIER: "An evening has no cashier",
        Action.PEEK: "An evening has no peekaboo",
    }
    _has_column = True
    """Whether anything stands to the right of the felt."""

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
        self._in_cup = attempt.evening.is_in_a_cup
        super().__init__(attempt.session, modes, speaker, show, attempt)
        self.meter, self._guided = Meter(), attempt.is_guided
        self._guide = ""
        self._guidance: Future[str] | None = None
        self._hint: Future[review.Hint] | None = None
        self._shown: object = None
        self._previewing: Future[tuple[preview.Preview, ...]] | None = None
        self._bets: tuple[preview.Preview, ...] = ()
        self._now, self._has_offered_to_end = attempt.run.moment, False
        self._catch_up()
        chip = attempt.evening.chip // DOLLAR
        self.stage.dollars = self.controller.box.step = chip
        self.controller.odds.advice = self._NO_ADVICE
        self._course = attempt.run.moment.course
        if not (self.stage.options.prompt or self.stage.view.stakes):
            self._introduce()

    def _catch_up(self) -> bool:
        """The attempt is ahead of the table during playback, so what is shown of it is kept apart."""
        attempt = self.attempt
        if self._shown == (attempt.run, attempt.unscored):
            return False
        self._shown = attempt.run, attempt.unscored
        box, chip, now = self.controller.box, attempt.evening.chip, attempt.run.moment
        self._now, self._run, self.status = now, attempt.run, attempt.status
        self.regulars = on_show(attempt.regulars, now, is_over=self.controller.snapshot.over)
        box.most = max(chip, min(now.limit, now.purse) // chip * chip)
        box.chips = _tray(chip // DOLLAR, box.most // DOLLAR)
        self.stage.dollars = min(self.stage.dollars, box.chips[-1])
        if self._guided:
            self._guidance = WORKER.submit(guide.sentence, attempt.run)
        if self.controller.snapshot.over:
            if self.status.over:
                self._mark_the_end()
            self.controller.end_with(*self._way_on())
        elif not attempt.evening.match:
            self._previewing = WORKER.submit(preview.bets_at, now)
        return True

    def _way_on(self) -> tuple[str, Callable[[], None]]:
        """The main button, once the course is over."""
        if self.status.over:
            return "The review", self._go_on
        table = self.status.courses[0].name
        return "New cards" if table == self.stage.view.table.name else f"On to {table}", self._go_on

    def _mark_the_end(self) -> None:
        if self.status.won:
            self._celebrate("The target is reached", max(self.controller.snapshot.net, 0))
        elif self._now.ended:
            self.stage.say(
                "The evening is over", "The review shows what was luck, and what you could have changed."
            )

    def _celebrate(self, words: str, cents: int) -> None:
        self.effects.ceremony.begin(Result("", (), (), cents, Occasion(words, 2)), (FELT.cx, FELT.cy), "")
        self.sound("fanfare")

    def _introduce(self) -> None:
        course = self.status.courses[0]
        only = f" You may bet only on {listed(course.spots)}." if course.spots else ""
        dealt = "Most of the cards are already dealt. F3 shows how many of each rank are left."
        about = dealt if course.skip and len(self.stage.view.seen) > sum(self.stage.view.counts()) else ""
        usual = f"{course.listing.table.blurb}{only} F5 has the rules, and F7 the odds."
        self.stage.say(course.name, about + only if about else usual)

    def update(self, seconds: float) -> bool:
        changed, still = super().update(seconds), not self.stage.playing
        changed |= still and self._catch_up()
        if self._guidance and self._guidance.done():
            self._guide, self._guidance, changed = self._guidance.result(), None, True
        if self._previewing and self._previewing.done():
            with suppress(Refusal):  # A stranger's game has failed to say; the review tells why.
                self._bets = self._previewing.result()
            self._previewing, changed = None, True
        changed |= still and self._offer_to_end()
        if self._hint and self._hint.done():
            self._tell_hint()
        if still:
            self.meter.follow(self.attempt.run.moment)
        return self.meter.update(seconds, self._pace) or changed

    def _offer_to_end(self) -> bool:
        """Tell of the offer after the round's result. It comes only once the meter has its figure."""
        options, table = self.stage.options, self.controller
        if self._has_offered_to_end or self.attempt.evening.match or options.offers[0].verb != END:
            return False
        self._has_offered_to_end = True
        if not table.words().headline.startswith(options.prompt):
            table.reword(sentences(table.words().sentence * bool(table.playback.result), options.prompt))
        return True

    def begin_move(self) -> None:
        super().begin_move()
        self.meter.forget_change()
        self._has_offered_to_end = False
        if (
            len(self.attempt.run.decisions) > len(self._run.decisions)
            or self.attempt.run.moment.options.mid_round
        ):
            self.regulars = on_show(self._run.regulars, self._now, dealing=True)

    def prepare(self, canvas: WindowCanvas) -> None:
        super().prepare(canvas)
        self.stage.homes = {POT: self._on_the_felt(self._PURSE)}
        if not self.stage.playing:
            self._catch_up()

    @property
    def _top(self) -> float:
        return self._STRIP.bottom + _GUIDE_HEIGHT * self._guided

    @property
    def _felt_place(self) -> tuple[float, float, float]:
        """The corner of the scene's stage, and its zoom."""
        zoom, room = (FELT.bottom - self._top) / FELT.h, company.COLUMN_X if self._has_column else WIDTH
        return (room - WIDTH * zoom) / 2, self._top - FELT.y * zoom, zoom

    def felt(self, canvas: WindowCanvas) -> WindowCanvas:
        return canvas.inner(*self._felt_place)

    def _on_the_felt(self, point: Point) -> Point:
        """A point of the window, as the scene measures it."""
        x, y, zoom = self._felt_place
        return (point[0] - x) / zoom, (point[1] - y) / zoom

    def draw(self, canvas: WindowCanvas) -> None:
        felt, table, top = self.felt(canvas), self.controller, self._top
        renderer.draw_backdrop(canvas, felt, table, self.scene, self.title)
        if self._guided:
            standing.draw_guide(canvas, self._guide, Box(0, self._STRIP.bottom, WIDTH, _GUIDE_HEIGHT))
        self._draw_surroundings(
            canvas, Box(company.COLUMN_X, top, WIDTH - company.COLUMN_X, FELT.bottom - top)
        )
        renderer.draw(canvas, felt, table, self.scene, self.effects, partial(self._draw_among_chips, felt))

    def _draw_surroundings(self, canvas: WindowCanvas, column: Box) -> None:
        shown = self.status, self.meter.reading
        canvas.still(standing.STRIP, shown, partial(standing.draw, canvas, *shown))
        plates = partial(company.draw_plates, canvas, self.regulars, self.stage.options, column)
        canvas.still(column, self.regulars, plates)

    def _draw_among_chips(self, felt: WindowCanvas, spots: Mapping[str, Box]) -> None:
        self._shade_closed_spots(felt, spots)
        company.draw_chips(felt, self.regulars, spots)
        box, aside = self.scene.spare, self.scene.aside
        if box is None or not spots or (self.stage.odds_shown and aside):
            return
        if self._now.stake and aside:  # The table's own notes help with the choice of how to play on.
            box = box._replace(y=aside.bottom + 8, h=box.bottom - aside.bottom - 8)
        if ahead := self._ahead():
            felt.still(box, ahead, partial(panels.draw_preview, felt, box, ahead))
        elif box.h > 0:
            felt.still(box, self._now, partial(panels.draw_purses, felt, box, self._run.openings))

    def _ahead(self) -> Ahead | None:
        """For the bet that is down, or else the amount in the box. `None` when there is no bet to choose."""
        now, stage = self._now, self.stage
        if now.stake or (self.controller.snapshot.over and not stage.playing):
            return None
        down = [*stage.view.own_stakes, *(it.stake for it in stage.results if stage.playing)]
        cents = down[0].cents if down else self.controller.box.cents_in_mind
        return Ahead(now, min(cents, now.purse), self._bets)

    def _shade_closed_spots(self, felt: WindowCanvas, spots: Mapping[str, Box]) -> None:
        for name, box in spots.items():
            if not self._course.allows(name):
                felt.panel(box, "rail", None, min(box.h, box.w) / 2 if box.w > box.h else 8, opacity=0.7)

    @property
    def title(self) -> str:
        return self.status.name

    def instructions(self) -> str:
        stakes = self.attempt.evening.stakes_in_words
        return (
            f"# This evening\n\nEach round you make **one bet** of {stakes}, or pass. This replaces "
            f"the game's usual limits, and its usual number of bets.\n\n{super().instructions()}"
        )

    def aloud(self, drawn: list[str]) -> list[str]:
        return [*super().aloud(drawn), *self._standing_in_words(), self._guide]

    def _standing_in_words(self) -> list[str]:
        return [*standing.in_words(self.status, self.meter), *company.remarks(self.regulars)]

    def asides(self) -> list[str]:
        ahead = self._ahead() if self.scene.spare and self.scene.spots() else None
        return [
            *standing.terms_in_words(self.status),
            *(ahead.in_words() if ahead else ()),
            *company.in_words(self.regulars, self.stage.options),
        ]

    def key_bar(self) -> KeyBar:
        keys = super().key_bar() | {Action.DEMO: "Hint"}
        return {action: label for action, label in keys.items() if action not in self._BARRED}

    def intercept(self, action: Action) -> bool:
        if action in self._BARRED:
            self._modes.flash(self._BARRED[action])
        elif action is Action.DEMO and self.controller.snapshot.over:
            self._modes.flash("There is nothing to choose just now")
        elif action is Action.DEMO and self.attempt.unscored:
            self._take_hint()
        elif action is Action.DEMO:
            cost = (
                "Wins in this Cup will then not count."
                if self._in_cup
                else "This attempt will then earn no stars."
            )
            self._show(
                Question(
                    "Take a hint?", f"A hint gives the best move, and why. {cost}", "Show me", self._take_hint
                )
            )
        return action in (*self._BARRED, Action.DEMO)

    def press(self, key: Key) -> bool:
        if super().press(key):
            return True
        if key.name != Action.BACK.key:
            return False
        if self.status.over:
            self._way_on()[1]()
            return True
        waits = self.attempt.waits and self._session.store
        cost = "The Cup will end here." if self._in_cup else "This attempt will end here, with no stars."
        give_up = Question("Give up?", cost, "Give up", self._give_up)
        entries = [
            Entry("Play on", "Esc", lambda: None),
            Entry("Leave, and finish later" if waits else "Leave", "L", self._leave),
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


def _tray(chip: int, limit: int) -> tuple[int, ...]:
    """The dollars of the chips to pick from: every stake if there are few, and otherwise a spread."""
    counts = range(1, 6) if limit < 7 * chip else (1, 2, 4, 10) if limit > 10 * chip else (1, 2, 3, 5, 7)
    return (*(chip * count for count in counts if chip * (count + 1) <= limit), limit)
