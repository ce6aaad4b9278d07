"""Navigation for evenings: from the lobby or the season to the table, and from there to the review."""

from functools import partial

from tuxedo.evenings import season
from tuxedo.evenings.attempt import Attempt, Awards
from tuxedo.evenings.evening import Evening
from tuxedo.evenings.lessons import Lesson
from tuxedo.evenings.programme import Programme
from tuxedo.kit import money
from tuxedo.kit.events import Said
from tuxedo.session.session import Session
from tuxedo.window.evening import celebration, clipboard
from tuxedo.window.evening.review_page import ReviewPage
from tuxedo.window.evening.reviews_page import ReviewsPage
from tuxedo.window.evening.season_page import SeasonPage, terms
from tuxedo.window.evening.table import EveningTable
from tuxedo.window.evening.trophy_page import TrophyPage
from tuxedo.window.match.flow import CupFlow
from tuxedo.window.play.modes import Modes
from tuxedo.window.screens.forms import Entry, Menu
from tuxedo.window.screens.lobby import Door
from tuxedo.window.screens.screen import Screen, ScreenStack
from tuxedo.window.sound.speaker import Speaker


class EveningFlow:
    def __init__(self, session: Session, modes: Modes, speaker: Speaker, stack: ScreenStack) -> None:
        self._session, self._modes, self._speaker, self._stack = session, modes, speaker, stack
        self.programme = Programme(session)
        self.cup = CupFlow(session, stack, self._play_in_cup)

    def first_door(self) -> Door:
        """Where someone who has not yet sat at a table starts: the season, from its guided evening."""
        entry = self.programme.suggested()
        evening = entry.evening
        goal = f"{money(evening.purse)} into {money(evening.target)} in {evening.rounds} rounds"
        if entry.in_play:
            title, line = f"Carry on with {evening.name}", "The evening is just as you left it."
        elif self.programme.stars:
            title, line = f"Next: {evening.name}", f"Try to turn {goal}."
        else:
            title, line = "New here? Start with a guided game", f"Try to turn {goal}. Each step is explained."
        return Door(title, "C", line, "", partial(self.begin, evening))

    def doors(self) -> list[Door]:
        """The lobby's buttons for evenings and trophies."""
        programme = self.programme
        tonight, trophies, suggested = programme.tonight(), programme.trophies(), programme.suggested()
        if tonight.entry.in_play:
            news = "You have not finished it yet."
        elif tonight.streak > 1:
            news = f"{'Played' if tonight.share else 'Not played yet'}. {tonight.streak} days in a row."
        else:
            news = "Played. A new one comes tomorrow." if tonight.share else "A new challenge every day."
        stars = (
            f"{programme.stars} of {season.most_stars()} stars" if programme.stars else "Learn to play well"
        )
        next_up = f"{'Unfinished' if suggested.in_play else 'Next'}: {suggested.evening.name}."
        held = f"{sum(trophy.held for trophy in trophies)} of {len(trophies)} won"
        return [
            Door("Tonight's evening", "T", terms(tonight.entry.evening), news, self._begin_tonight),
            Door("The season", "S", stars, next_up, self._show_season),
            self.cup.door(),
            *self._waiting_door(),
            Door("Trophies", "R", held, "", lambda: self._stack.show(TrophyPage(trophies)), small=True),
        ]

    def _waiting_door(self) -> list[Door]:
        """A button for the latest unfinished evening of an earlier date, if there is one."""
        return [
            Door("Still waiting", "W", str(latest.night), "", partial(self.begin, latest), small=True)
            for latest in self.programme.waiting()[:1]
        ]

    def _begin_tonight(self) -> None:
        with self._session.telling_refusals():
            tonight = self.programme.tonight()
            evening = tonight.entry.evening
            if not tonight.share or tonight.entry.in_play:
                self.begin(evening)
            elif evening.id in self.programme.reviews():
                self._reopen(evening.id)
            else:
                copy = Entry("Copy result", "C", lambda: self._session.tell(clipboard.copy(tonight.share)))
                again = Entry("Play again, for no stars", "A", partial(self.begin, evening))
                self._stack.show(Menu("You have played tonight's", [copy, again]))

    def _reopen(self, evening_id: str) -> None:
        with self._session.telling_refusals():
            self.play(self.programme.reopen(evening_id))

    def begin(self, evening: Evening) -> None:
        with self._session.telling_refusals():
            self.play(self.programme.begin(evening))

    def play(self, attempt: Attempt, first: Attempt | None = None) -> None:
        """Show an attempt's table, or its review if it is over. For a retry, `first` is the original."""
        self._modes.demo = self._modes.peekaboo = False
        self._stack.begin_with(partial(self._screen, attempt, first))

    def _play_in_cup(self, attempt: Attempt, said: Said | None) -> None:
        self.play(attempt)
        if said:
            self._stack.say(*said)

    def _screen(self, attempt: Attempt, first: Attempt | None) -> Screen:
        way_out = self.cup.show_draw if attempt.evening.is_in_a_cup else self._leave
        if attempt.status.over:
            retry = partial(self._retry, attempt, first)
            buttons = partial(self._review_buttons, attempt, first)
            return ReviewPage(attempt, self._speaker, retry, buttons, way_out)
        go_on, leave = partial(self.play, attempt, first), partial(self.play, first) if first else way_out
        table = EveningTable
        if attempt.evening.match:
            from tuxedo.window.match.table import MatchTable  # It loads the solver.

            table = MatchTable
        return table(attempt, self._modes, self._speaker, self._stack.show, go_on, leave)

    def _retry(self, attempt: Attempt, first: Attempt | None, lesson: Lesson) -> None:
        self.play(attempt.retry(lesson), first or attempt)

    def _review_buttons(self, attempt: Attempt, first: Attempt | None, awards: Awards) -> list[Entry]:
        if first:
            return [Entry("The first review", "F", partial(self.play, first))]
        if attempt.evening.is_in_a_cup:
            return [self.cup.way_on()]
        again = Entry("Play it again", "A", partial(self._play_again, attempt.evening))
        if awards.finale:
            return [again, Entry("The finale", "F", self._show_finale)]
        return [again, Entry("The season", "S", self._leave)]

    def _play_again(self, evening: Evening) -> None:
        """A review may be of one of the season's evenings as it was in an earlier release."""
        self.begin(self.programme.as_it_is_now(evening))

    def _show_season(self) -> None:
        with self._session.telling_refusals():
            reviews, buttons = self.programme.reviews(), []
            if any(self.programme.finale()):
                buttons.append(Entry("The finale", "F", self._show_finale))
            if reviews:
                buttons.append(
                    Entry("Your reviews", "V", lambda: self._stack.show(ReviewsPage(reviews, self._reopen)))
                )
            self._stack.show(SeasonPage(self.programme, self.begin, buttons))

    def _show_finale(self) -> None:
        with self._session.telling_refusals():
            occasion = celebration.of_the_season(*self.programme.finale())
            pace = 0 if self._modes.settings.reduced_motion else self._modes.pace
            self._stack.show(
                celebration.Celebration(occasion, pace, self._speaker, "The season", self._leave)
            )

    def _leave(self) -> None:
        self._stack.begin_with(None)
        self._show_season()
