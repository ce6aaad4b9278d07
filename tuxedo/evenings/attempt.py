"""What the window and text mode play an evening on. Every move is saved before it is given back."""

from datetime import date
from typing import NamedTuple

from tuxedo.engine.feats import feats_in
from tuxedo.engine.seat import Played, Seat
from tuxedo.evenings import files, season, tonight, trophies
from tuxedo.evenings.company import Regular
from tuxedo.evenings.evening import Course, Evening
from tuxedo.evenings.offers import OVER
from tuxedo.evenings.review import Lesson, Review
from tuxedo.evenings.run import Moment, Run
from tuxedo.kit import Feat, Move, Refusal, Stake
from tuxedo.session.session import Session
from tuxedo.storage.interrupts import uninterrupted
from tuxedo.storage.progress import InPlay, Result

HINTED = "A hint was taken, so this attempt earns no stars."
RETRIED = "This is a second try at the same cards, so it earns no stars."


class Status(NamedTuple):
    """Sums are in cents."""

    name: str
    round: int
    """How many are finished."""
    rounds: int
    purse: int
    """With any bet that is down."""
    target: int
    chip: int
    limit: int
    courses: tuple[Course, ...]
    """The one in play and those to come, each with the rounds that it has left."""
    over: bool
    won: bool
    unscored: str
    """Why it earns no stars; empty if it does."""


class Awards(NamedTuple):
    """What a finished attempt brought."""

    stars: int
    rooms: tuple[str, ...] = ()
    """Those that it opened."""
    share: tuple[str, ...] = ()
    """Three lines to copy, after the first attempt at a date's evening."""


class Attempt:
    """`Programme.begin` makes one. It never touches the pot: the session lends only its lock and notices."""

    def __init__(
        self, session: Session, run: Run, begun: date, unscored: str = "", kept: bool = True
    ) -> None:
        self.session, self.run, self.unscored = session, run, unscored
        self._begun, self._kept = begun, kept
        self._awards: Awards | None = None

    @property
    def evening(self) -> Evening:
        return self.run.evening

    @property
    def seat(self) -> Seat:
        return self.run.seat

    @property
    def last_seat(self) -> Seat:
        """As the last move left it. It is another than `seat` only when that move ended a course."""
        return self.run.last_seat

    @property
    def in_hand(self) -> int:
        return self.run.in_hand

    @property
    def net(self) -> int:
        return self.run.moment.purse - self.evening.purse

    @property
    def regulars(self) -> tuple[Regular, ...]:
        return self.run.regulars

    @property
    def status(self) -> Status:
        it, now = self.evening, self.run.moment
        ahead = () if now.over else it.ahead(now.round)
        figures = now.round, it.rounds, now.purse, it.target, it.chip, it.limit
        return Status(it.name, *figures, ahead, now.over, now.won, self.unscored)

    @property
    def waits(self) -> bool:
        """Beginning the evening again would go on with this attempt."""
        return self._kept

    @property
    def is_guided(self) -> bool:
        return self.evening.id == season.ids()[0]

    def play(self, *moves: Move) -> Played:
        """All the moves are made, or none."""
        self.refresh()
        run, played, feats = self.run, Played(self.seat, []), dict[str, Feat]()
        for move in moves:
            before = run.seat
            run, events = run.after(move)
            played.events.extend(events)
            feats |= feats_in(Played(before, events))
        with uninterrupted():
            self._keep(run, self.unscored)
            if not self.unscored and self._is_the_houses:
                self.session.award(feats)
        return played

    def enter(self) -> Played:
        self.refresh()
        return self.play(*self.seat.enter())

    def enter_stakes(self) -> tuple[Stake, ...]:
        return self.seat.enter_stakes()

    def repeat_bets(self) -> Played:
        self.refresh()
        if not (moves := self.seat.repeats()):
            raise Refusal("There is no decided bet to put back.")
        return self.play(*moves)

    def refresh(self) -> bool:
        """Honour a change to the files, and say whether it moved this attempt."""
        self.session.refresh()
        record = self.session.progress.now.in_play.get(self.evening.id)
        if not self._kept or record is None or record.key != self.run.key:
            return False
        self.unscored = self.unscored or record.unscored
        if record.moves == (*self.run.moves, *self.run.pending):
            return False
        self.run = restored(self.evening, record)
        return True

    def take_hint(self) -> Moment:
        """Give up this attempt's stars, for good. `review.hint` then answers for the moment given."""
        self.refresh()
        if self.run.moment.over:
            raise Refusal(OVER)
        self._keep(self.run, self.unscored or HINTED)
        return self.run.moment

    def retry(self, lesson: Lesson) -> "Attempt":
        """The same cards from just before that choice. It is neither scored nor saved."""
        return Attempt(self.session, self.run.back_at(lesson.moment), self._begun, RETRIED, kept=False)

    def give_up(self) -> None:
        """End it with no stars. It still counts as an attempt, so known cards stay unscored."""
        self.refresh()
        if self._kept:
            self.session.progress.change(in_play=self._others_in_play())
            self._kept = False

    def conclude(self, review: Review) -> Awards:
        """Record a finished attempt, given `review.review(attempt.run)`. A second call changes nothing."""
        if not self.run.moment.over:
            raise Refusal("The review comes when the evening is over.")
        if self._awards is None:
            self.refresh()
            with uninterrupted():
                self._awards = self._record(review) if self._kept else Awards(0)
                self._kept = False
        return self._awards

    def record(self) -> InPlay:
        return self._as_record(self.run, self.unscored)

    @property
    def _is_the_houses(self) -> bool:
        """Anyone can write an easy evening, so only these win trophies."""
        return bool(self.evening.night) or self.evening.id in season.ids()

    def _keep(self, run: Run, unscored: str) -> None:
        if self._kept:
            in_play = self._others_in_play() | {self.evening.id: self._as_record(run, unscored)}
            self.session.progress.change(in_play=in_play)
        self.run, self.unscored = run, unscored

    def _as_record(self, run: Run, unscored: str) -> InPlay:
        moves = tuple((move.verb, move.text) for move in (*run.moves, *run.pending))
        document = files.to_document(run.evening)
        return InPlay(evening=document, key=run.key, begun=self._begun, unscored=unscored, moves=moves)

    def _others_in_play(self) -> dict[str, InPlay]:
        return {name: it for name, it in self.session.progress.now.in_play.items() if name != self.evening.id}

    def _record(self, review: Review) -> Awards:
        progress, night, scored = self.session.progress, self.evening.night, not self.unscored
        before, stars = progress.now, review.score.stars if scored else 0
        # A hint costs the stars, but the evening was still played.
        on_the_night = night == self._begun and self.unscored in ("", HINTED)
        streak = tonight.extended(before.streak, self._begun) if on_the_night else before.streak
        old = before.results.get(self.evening.id, Result())
        share: tuple[str, ...] = ()
        if night and scored:
            nights = tonight.standing(streak, self._begun)
            share = tonight.lines_to_copy(night, review.score.percent, stars, nights)
        result = Result(
            stars=max(stars, old.stars),
            target=old.target or (scored and review.won),
            share=share if share and on_the_night else old.share,
        )
        results = before.results | {self.evening.id: result}
        progress.change(results=results, streak=streak, in_play=self._others_in_play())
        if scored and self._is_the_houses:
            self.session.award(trophies.earned(self.run, review, progress.now, on_the_night))
        had, has = season.stars(before), season.stars(progress.now)
        opened = tuple(plan.name for plan in season.plans() if had < plan.stars <= has)
        return Awards(stars, opened if self.session.store else (), share)


def restored(evening: Evening, record: InPlay) -> Run:
    return Run.begin(evening, record.key).following(Move(*move) for move in record.moves)
