"""The review: the chance as a graph, what was luck and what was skill, and what the choices teach."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from tuxedo.art.markup import path
from tuxedo.engine.figures import likelihood, signed
from tuxedo.evenings import review, tonight
from tuxedo.evenings.attempt import Attempt, Awards, PastAttempt
from tuxedo.evenings.lessons import Lesson
from tuxedo.evenings.match.rivals import rivals
from tuxedo.evenings.match.words import favours_worth
from tuxedo.evenings.review import Review
from tuxedo.kit import Feat, Message, money, sentences
from tuxedo.window.drawing import emblems
from tuxedo.window.drawing.window_canvas import WindowCanvas
from tuxedo.window.evening import clipboard, lessons
from tuxedo.window.geometry import Box
from tuxedo.window.input.actions import Action
from tuxedo.window.input.hotspots import Press, Target
from tuxedo.window.input.keys import Key
from tuxedo.window.play.background import WORKER
from tuxedo.window.screens import frame
from tuxedo.window.screens.forms import Entry, draw_footer
from tuxedo.window.screens.screen import Screen
from tuxedo.window.sound.speaker import Speaker

_GRAPH, _SCORE = Box(24, 86, 900, 312), Box(938, 86, 638, 312)
_IDEA = Box(24, 403, 1552, 64)


class ReviewPage(Screen):
    def __init__(
        self,
        attempt: Attempt,
        speaker: Speaker,
        retry: Callable[[Lesson], None],
        ways_on: Callable[[Awards], Sequence[Entry]],
        leave: Callable[[], None],
    ) -> None:
        """`ways_on` is asked once the stars are recorded. Its last is the main button."""
        super().__init__()
        self._attempt, self._speaker, self._retry = attempt, speaker, retry
        self._ways_on, self._leave = ways_on, leave
        self._in_cup = attempt.evening.is_in_a_cup
        self.back = "The Cup" if self._in_cup else "The season"
        self._future = WORKER.submit(review.review, attempt.run)
        self.review: Review | None = None
        self._awards, self._trophies = Awards(0), list[Feat]()
        self._buttons: Sequence[Entry] = ()
        self._note = ""

    def update(self, seconds: float) -> bool:
        if self._buttons or not self._future.done():
            return False
        session = self._attempt.session
        with session.telling_refusals():
            self.review = lessons.that_fit(self._future.result())
            self._awards = self._attempt.conclude(self.review)
        self._trophies = session.take_trophies()
        copy = [Entry("Copy result", "C", self._copy)] if self._awards.share else []
        self._buttons = [*copy, *self._ways_on(self._awards)]
        self.hotspots.focus = Target("button", self._buttons[-1].label)
        if self.review and self.review.won and not isinstance(self._attempt, PastAttempt):
            self._speaker.play("big_win")
        return True

    def press(self, key: Key) -> bool:
        dear = self.review.lessons if self.review else ()
        presses: dict[str, Press] = {str(at): partial(self._retry, it) for at, it in enumerate(dear, 1)}
        presses |= {it.cap: it.press for it in self._buttons} | {Action.BACK.key: self._leave}
        press = presses.get(key.name)
        if press:
            press()
        return press is not None

    def draw(self, canvas: WindowCanvas) -> None:
        canvas.behind(self, partial(frame.draw_page, canvas, self._attempt.evening.name))
        room = canvas.board(_GRAPH, f"Your chance{' of the Cup' * self._in_cup}, round by round")
        if self.review is None:
            canvas.text("" if self._buttons else "Working it out…", room.cx, room.cy, 24, "muted", "centre")
        else:
            _draw_graph(canvas, self.review, room)
            self._draw_score(canvas, self.review)
            lessons.draw(canvas, self.review, self._retry)
        draw_footer(canvas, self._buttons, self._news())

    def _news(self) -> str:
        news = [
            *(f"{name} is open." for name in self._awards.rooms),
            *(f"Trophy: {it.name}." for it in self._trophies),
        ]
        if self._attempt.evening.night and self._awards.share and not news:
            news = [tonight.worded(self._awards.share[1])]
        worths = favours_worth(self.review.favours if self.review and not news else ())
        return self._note or sentences(*news, worths, self._attempt.unscored)

    def aloud(self, drawn: list[str]) -> list[str]:
        title, result = f"The review of {self._attempt.evening.name}", self.review
        if result is None:
            return [title]
        score = result.score
        return [
            title,
            self._outcome(result),
            f"{self._awards.stars} of 3 stars, for an accuracy of {score.percent}%",
            result.verdict,
            f"Your chance at the start was {likelihood(score.par)}",
            Message("In points, your choices: {}; luck: {}", _points(-score.cost), _points(score.luck)),
            result.idea and f"The idea: {result.idea}",
            *lessons.in_words(result),
            self._news(),
        ]

    def asides(self) -> list[str]:
        """The graph."""
        return [
            f"After round {it.round}, {money(it.purse)} and a chance of {likelihood(it.chance, 0)}"
            for it in (self.review.points[1:] if self.review else ())
        ]

    def _draw_score(self, canvas: WindowCanvas, result: Review) -> None:
        room, score = canvas.board(_SCORE, self._outcome(result)), result.score
        emblems.draw_stars(canvas, room.x + 112, room.y + 36, 66, self._awards.stars)
        canvas.text(f"Accuracy {score.percent}%", room.x + 250, room.y + 22, 36, bold=True)
        canvas.text("Stars come at 60%, 80% and 95%.", room.x + 250, room.y + 58, 20, "muted")
        terms = {
            "At the start (par)": likelihood(score.par),
            "Your choices": _points(-score.cost),
            "Luck": _points(score.luck),
        }
        terms["At the end"] = likelihood(score.chance, 1 if 0 < score.chance < 1 else 0)
        for index, (label, figure) in enumerate(terms.items()):
            x = room.x + (index + 0.5) * room.w / len(terms)
            canvas.text(figure, x, room.y + 118, 31, align="centre")
            canvas.text(label, x, room.y + 150, 20, "muted", "centre", fit=room.w / len(terms))
        canvas.paragraph(
            result.verdict, Box(room.x, room.y + 176, room.w, room.h - 172), 22, "gold", "centre"
        )
        idea = (
            f"The idea: {result.idea}"
            if result.idea
            else "Par is your chance at the start, if you play perfectly."
        )
        one_line = canvas.measure(idea, 24) < _IDEA.w
        canvas.paragraph(idea, _IDEA._replace(y=_IDEA.y + 16 * one_line), 24, align="centre")

    def _copy(self) -> None:
        self._note = clipboard.copy(self._awards.share)

    def _outcome(self, result: Review) -> str:
        if match := self._attempt.evening.match:
            return f"You {'beat' if result.won else 'lose to'} {rivals()[match.rival].title}"
        return "The target is reached" if result.won else "The target is missed"


def _points(share: float) -> str:
    return signed(share * 100, ".1f")


def _draw_graph(canvas: WindowCanvas, result: Review, room: Box) -> None:
    """A round's choice drops the line straight down, and its cards then take it to the next point."""
    plot, points = Box(room.x + 62, room.y + 10, room.w - 82, room.h - 62), result.points
    first, rounds = points[0].round, max(points[-1].round - points[0].round, 1)

    def at(played: int, chance: float) -> tuple[float, float]:
        return plot.x + (played - first) / rounds * plot.w, plot.bottom - max(chance, 0) * plot.h

    for share in (0, 0.25, 0.5, 0.75, 1):
        canvas.rule(Box(plot.x, at(0, share)[1], plot.w, 1), "faint")
        canvas.text(f"{share:.0%}", plot.x - 16, at(0, share)[1], 18, "muted", "right")
    area, luck, choices = plot.inset(-6), "", ""
    for before, after in pairwise(points):
        corners = (
            at(before.round, before.chance),
            at(before.round, before.chance - after.cost),
            at(after.round, after.chance),
        )
        start, chosen, end = (f"{x - area.x:.1f},{y - area.y:.1f}" for x, y in corners)
        luck, choices = f"{luck}M{chosen}L{end}", f"{choices}M{start}L{chosen}"
    canvas.shape(
        area, path(luck, None, canvas.colour("gold"), 3) + path(choices, None, canvas.colour("lose"), 8)
    )
    for point in points:
        x, y = at(point.round, point.chance)
        canvas.disc(x, y, 11 if rounds < 30 else 5, "ivory")
        if point.round > first and point.round % -(-rounds // 20) == 0:
            canvas.text(str(point.round), x - plot.w / rounds / 2, plot.bottom + 17, 18, "muted", "centre")
    for number, lesson in enumerate(result.lessons, 1):
        x, y = at(lesson.round - 1, next(it.chance for it in points if it.round == lesson.round - 1))
        same = sum(other.round == lesson.round for other in result.lessons[: number - 1])
        lessons.draw_number(canvas, number, x + plot.w / rounds / 2 + 32 * same, max(y - 26, plot.y))
    y = room.bottom - 6
    canvas.rule(Box(plot.x, y - 1, 36, 3), "gold")
    canvas.text("what the cards did", plot.x + 46, y, 19)
    canvas.rule(Box(plot.x + 250, y - 10, 8, 20), "lose")
    canvas.text("what a choice cost", plot.x + 270, y, 19)
