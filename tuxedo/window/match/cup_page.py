"""The Cup between its matches: the whole draw, and the favours on offer or how it ended."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from pkgutil import resolve_name

from tuxedo.art.palette import Ink
from tuxedo.engine.figures import likelihood
from tuxedo.evenings import judging
from tuxedo.evenings.attempt import Attempt
from tuxedo.evenings.cup.cups import Cups, Standing
from tuxedo.evenings.cup.draw import GRADES, grade_in_words, spelt
from tuxedo.evenings.match import words
from tuxedo.evenings.match.favours import FAVOURS, Pick, in_order, picks
from tuxedo.evenings.match.rivals import Rival
from tuxedo.kit import Capital, Move, joined, sentences
from tuxedo.kit.events import Said
from tuxedo.window.drawing import emblems
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.evening import clipboard
from tuxedo.window.geometry import WIDTH, Box
from tuxedo.window.input.hotspots import Press, Target
from tuxedo.window.input.keys import Key
from tuxedo.window.match import bill, rules
from tuxedo.window.match.bill import Billing
from tuxedo.window.play.background import WORKER
from tuxedo.window.screens import frame
from tuxedo.window.screens.dialogs import Question
from tuxedo.window.screens.forms import Entry, Menu, draw_footer
from tuxedo.window.screens.screen import Screen

_DRAW, _HABIT, _BELOW = Box(24, 128, 1552, 388), Box(24, 522, 1552, 60), Box(24, 586, 1552, 204)
_GAP = 14
_PART_SECONDS = 0.06
"""The five matches and the offer are laid out one by one, since no frame has time to render them all."""


class CupPage(Screen):
    def __init__(
        self,
        cups: Cups,
        standing: Standing,
        show: Callable[[Screen], None],
        play: Callable[[Attempt, Said | None], None],
        enter: Callable[[], None],
        show_record: Callable[[], None],
    ) -> None:
        """`play` is given what was said of the favour just taken. `enter` begins a new Cup."""
        super().__init__()
        self._cups, self.standing, self._show = cups, standing, show
        self._play, self._enter, self._show_record = play, enter, show_record
        self._solving: Future[tuple[Billing, ...]] | None = WORKER.submit(
            bill.of_cup, standing.code, cups.session.catalog
        )
        self._bill: tuple[Billing, ...] = ()
        self._parts_shown = 0.0
        self.attempt: Attempt | None = None
        self._picks: list[Pick] = []
        self._par, self._note = 0.0, ""

    def update(self, seconds: float) -> bool:
        if self._solving and self._solving.done():
            self._take_up(self._solving)
            return True
        if not self._bill or self._parts_shown > len(self._bill) + 1:
            return False
        self._parts_shown += seconds / _PART_SECONDS
        return True

    def _take_up(self, solving: Future[tuple[Billing, ...]]) -> None:
        self._solving = None
        with self._cups.session.telling_refusals():
            self._bill = solving.result()
            self.attempt = None if self.standing.over else self._cups.play()
        if self.attempt:  # Importing the table's scene now spares its first frame.
            WORKER.submit(resolve_name, self.attempt.match_moment.game.scene)
        if self.attempt and (now := self.attempt.match_moment).stage == "picking":
            self._picks, self._par = picks(now.favours, now.match.offered), judging.chance(now)
        # An Enter that was meant for the review must not take a favour, or leave a finished Cup unread.
        if not (self.offered() or self.standing.over):
            self.hotspots.focus = Target("button", self._buttons()[-1].label)

    # What the player does

    def press(self, key: Key) -> bool:
        presses: dict[str, Press] = {button.cap: button.press for button in self._buttons()}
        presses |= {str(at): partial(self._choose, name) for at, name in enumerate(self.offered(), 1)}
        if press := presses.get(key.name):
            press()
        return press is not None

    def offered(self) -> list[str]:
        return in_order({pick.taken for pick in self._picks} - {""})

    def _buttons(self) -> list[Entry]:
        record, attempt = Entry("Your record", "R", self._show_record), self.attempt
        if self.standing.over:
            return [record, Entry("Copy result", "C", self._copy), Entry("A new Cup", "N", self._enter)]
        if attempt is None:
            return [record]
        question = Question("Give up the Cup?", "It counts as a lost match.", "Give up", self._give_up)
        buttons = [
            *[Entry("Give it up", "G", partial(self._show, question))] * (not attempt.status.over),
            record,
        ]
        if not self._picks:
            return [*buttons, Entry("Back to the match", "B", partial(self._play, attempt, None))]
        label = "Take none" if self.offered() else "To the table"
        return [
            *buttons,
            *[Entry(label, "T", partial(self._take, pick)) for pick in self._picks if not pick.taken],
        ]

    def _choose(self, favour: str) -> None:
        swaps = [pick for pick in self._picks if pick.taken == favour]
        if not swaps[1:]:
            self._take(swaps[0])
            return
        entries = [
            Entry(f"Give up {FAVOURS[pick.given_up].name}", str(number), partial(self._take, pick))
            for number, pick in enumerate(swaps, 1)
        ]
        self._show(Menu(f"For {FAVOURS[favour].name}", entries))

    def _take(self, pick: Pick) -> None:
        from tuxedo.evenings.match.policy import (
            TAKE,
        )  # It loads the solver, which this page must not wait for.

        assert self.attempt
        with self._cups.session.telling_refusals():
            events = self.attempt.play(Move(TAKE, pick.text)).events
            self._play(self.attempt, next(event for event in events if type(event) is Said))

    def _give_up(self) -> None:
        assert self.attempt
        with self._cups.session.telling_refusals():
            self.attempt.give_up()
            self.standing, self.attempt, self._picks = self._cups.standing or self.standing, None, []

    def _copy(self) -> None:
        self._note = clipboard.copy(self.standing.lines_to_copy())

    # Words

    def instructions(self) -> str:
        return rules.OF_A_MATCH

    @property
    def _title(self) -> str:
        return f"The Cup, grade {self.standing.grade} of {GRADES}"

    def _terms(self) -> str:
        what = "You and a rival bet on the same deal, and whoever ends with more money wins"
        grade = self.standing.grade
        return sentences(what if grade == 1 else grade_in_words(grade), "One loss ends the Cup")

    def _habit(self) -> str:
        """Of the rival who is pointed at, or else of the one to be played now."""
        pointed = [it.name for it in (self.hotspots.hover, self.hotspots.focus) if it]
        shown = [it for name in pointed for it in self._bill if it.match.name == name]
        billing = shown[0] if shown else self._bill[min(self.standing.wins, len(self._bill) - 1)]
        return f"{_name(billing.rival)}'s habit: {billing.habit}"

    def _footnote(self) -> str:
        held = self.attempt.match_moment.favours if self.attempt else ()
        holding = f"You hold {words.favours(held)}" * bool(held)
        par = f"Best play lifts the Cup {likelihood(self._par, 0)} of the time from here" * bool(self._picks)
        unscored = self.attempt.unscored if self.attempt else self.standing.unscored
        return self._note or sentences(holding, par, "" if self.standing.over else self._code(), unscored)

    def _code(self) -> str:
        return "The code is " + spelt(self.standing.code)

    def _entry(self, number: int) -> str:
        match = self._bill[number].match
        return sentences(match.name, words.in_the_draw(match, self.standing.has_won(number)))

    def aloud(self, drawn: list[str]) -> list[str]:
        if not self._bill:
            return [self._title]
        standing = self.standing
        shown = range(standing.wins, standing.wins + 1 if standing.played else len(self._bill))
        entries = [] if standing.over else [self._entry(number) for number in shown]
        ending = sentences(standing.outcome, self._code()) if standing.over else self._habit()
        return [self._title, self._terms() * (not standing.played), *entries, ending, self._footnote()]

    # Drawing

    def draw(self, canvas: WindowCanvas) -> None:
        canvas.behind(self._title, partial(frame.draw_page, canvas, self._title))
        if self._solving:
            canvas.text("Drawing your five matches…", WIDTH / 2, _DRAW.cy, 28, "muted", "centre")
            return
        canvas.text(self._terms(), WIDTH / 2, 101, 23, align="centre", fit=_DRAW.w)
        parts = int(self._parts_shown)
        is_whole = parts > len(self._bill)
        if is_whole:
            (self._draw_ending if self.standing.over else self._draw_offer)(canvas)
        draw_footer(canvas, self._buttons(), self._footnote(), main=not self.offered())
        for number, box in enumerate(_side_by_side(_DRAW, len(self._bill) or 1)[:parts]):
            self._draw_match(canvas, number, box)
        if is_whole:
            habit = self._habit()
            lift = 14 * (canvas.measure(habit, 22) < _HABIT.w)
            canvas.paragraph(habit, _HABIT._replace(y=_HABIT.y + lift), 22, align="centre")

    def _draw_match(self, canvas: WindowCanvas, number: int, box: Box) -> None:
        (match, rival, _, offered), result = self._bill[number], self.standing.played[number:][:1]
        is_next = number == self.standing.wins and not self.standing.over
        lit = canvas.hotspot(match.name, box, lambda: None, label=self._entry(number))
        canvas.panel(box, "rail", None, 12)
        canvas.cloth(box._replace(h=224), match.courses[0].listing.game.felt, 1 if is_next else 0.35)
        canvas.panel(box, None, "gold" if is_next else "ivory" if lit else "faint", 10, 3 if is_next else 1.5)
        canvas.text(match.name, box.cx, box.y + 24, 22, "ivory", "centre", "title", is_next, box.w - 20)
        if self._parts_shown > number + 1.5:  # It is slow enough to need a frame of its own.
            canvas.portrait(rival.id, box.cx, box.y + 112, 136)
        if ahead := words.head_start(match):
            canvas.badge(ahead, box.cx, box.y + 168, 19, "lose")
        canvas.text(_name(rival), box.cx, box.y + 202, 25, "gold", "centre", "title", True, box.w - 20)
        canvas.text(words.terms(match), box.cx, box.y + 246, 21, align="centre", fit=box.w - 16)
        last: Ink = "lose" if match.rounds % 2 else "muted"
        canvas.text(words.last_bet(match).capitalize(), box.cx, box.y + 272, 20, last, "centre")
        canvas.rule(Box(box.x + 30, box.y + 292, box.w - 60, 1), "faint")
        if result:
            word, ink = _RESULTS[result[0].won]
            canvas.text(word, box.cx, box.y + 326, 34, ink, "centre", "title", bold=True)
            accuracy = "Given up" if result[0].accuracy is None else f"Accuracy {result[0].accuracy}%"
            canvas.text(accuracy, box.cx, box.y + 362, 20, "muted", "centre")
            return
        for index, name in enumerate(offered):
            canvas.text(FAVOURS[name].name, box.cx, box.y + 313 + 26 * index, 20, "gold", "centre")

    def _draw_offer(self, canvas: WindowCanvas) -> None:
        offered = self.offered()
        if not offered:
            note = "You hold all that is on offer." if self._picks else "Your match is waiting."
            canvas.text(note, WIDTH / 2, _BELOW.cy, 30, "gold", "centre", "title")
            return
        heading = "Take one favour. It changes the rules for one round, and you keep it until you use it."
        if self.attempt:
            now = self.attempt.match_moment
            heading = sentences(heading, words.held_already(now.favours, now.match.offered))
        canvas.text(heading, WIDTH / 2, _BELOW.y + 12, 24, "gold", "centre", fit=WIDTH - 48)
        cards = Box.around(WIDTH / 2, _BELOW.cy + 18, 460 * len(offered), _BELOW.h - 40)
        for number, (name, box) in enumerate(
            zip(offered, _side_by_side(cards, len(offered)), strict=True), 1
        ):
            favour, later = FAVOURS[name], self._bill[self.standing.wins].offered[name]
            label = sentences(f"Take {favour.name}", favour.effect, later)
            lit = canvas.hotspot(
                name, box, partial(self._choose, name), label=label, role="button", key=str(number)
            )
            canvas.panel(box, "faint" if lit else "rail", "gold", 12, 2)
            canvas.disc(box.x + 32, box.y + 30, 36, "gold")
            canvas.text(str(number), box.x + 32, box.y + 30, 22, "rail", "centre", bold=True)
            canvas.text(favour.name, box.x + 62, box.y + 30, 27, "gold", face="title", bold=True)
            canvas.paragraph(favour.effect, Box(box.x + 16, box.y + 54, box.w - 30, 80), 21)
            canvas.text(later, box.x + 16, box.bottom - 18, 19, "lose", fit=box.w - 30)

    def _draw_ending(self, canvas: WindowCanvas) -> None:
        standing = self.standing
        canvas.panel(_BELOW, "rail", "gold" if standing.lifted else "faint", 12)
        emblems.draw_cup(canvas, _BELOW.x + 300, _BELOW.cy, 170, standing.lifted)
        left = _BELOW.x + 440
        canvas.text(standing.outcome, left, _BELOW.y + 50, 42, "gold", face="title", bold=True)
        wins = f"{standing.wins} of {len(self._bill)} matches won, with an accuracy of {standing.accuracy}%."
        canvas.text(wins, left, _BELOW.y + 108, 25)
        share = f"A friend who enters the code {standing.code} gets the same draw and the same cards."
        canvas.text(share, left, _BELOW.y + 150, 23, "muted")


_RESULTS: dict[bool, tuple[str, Ink]] = {True: ("Won", "win"), False: ("Lost", "lose")}


def _name(rival: Rival) -> str:
    return joined([Capital(rival.title)])


def _side_by_side(box: Box, count: int) -> Sequence[Box]:
    pitch = (box.w + _GAP) / count
    return [box._replace(x=box.x + index * pitch, w=pitch - _GAP) for index in range(count)]
