"""A connection to an evening. Every move is saved before it is given back."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from tuxedo.client.snapshot import ENTER, Snapshot, Update
from tuxedo.engine.catalog import Catalog
from tuxedo.engine.feats import feats_in
from tuxedo.evenings import files, judging, nightly, season, tonight, trophies
from tuxedo.evenings.company import Regular
from tuxedo.evenings.evening import Course, Evening
from tuxedo.evenings.lessons import Lesson
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.moment import Moment
from tuxedo.evenings.policy import END, with_offer_to_end
from tuxedo.evenings.review import Review
from tuxedo.evenings.run import Run
from tuxedo.kit import Feat, Move, Refusal
from tuxedo.kit.events import Event
from tuxedo.session.session import Session
from tuxedo.storage.interrupts import uninterrupted
from tuxedo.storage.progress import BestResult, Finished, InPlay, Progress

HINTED = "A hint was taken, so this attempt earns no stars."
RETRIED = "This is a second try at the same cards, so it earns no stars."
OUT_OF_REACH = "The target is out of reach"
_MOST_REVIEWS = 15
"""Apart from the season's."""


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
    """The result to copy, after the first attempt at a date's evening or at the end of a Cup."""
    finale: tuple[str, ...] = ()
    """If it finished the season, or made it perfect: a headline, and how the season went."""


class Attempt:
    """`Programme.begin` makes one. It never touches the pot: the session lends only its lock and notices."""

    hinted = HINTED

    def __init__(
        self,
        session: Session,
        run: Run,
        unscored: str = "",
        first_move_on: date | None = None,
        kept: bool = True,
    ) -> None:
        self.session, self.run, self.unscored = session, run, unscored
        self._first_move_on, self._kept = first_move_on, kept
        first_match = bool(run.evening.match) and kept and not session.progress.now.has_played_a_match
        self.is_guided = first_match or run.evening.id == season.ids()[0]
        self._awards: Awards | None = None
        self._last_snapshot: tuple[Run, bool, Snapshot] | None = None

    @property
    def evening(self) -> Evening:
        return self.run.evening

    @property
    def snapshot(self) -> Snapshot:
        """The same object until the next move, or until the chance is found to be nothing."""
        run, last = self.run, self._last_snapshot
        is_idle = not (run.evening.match or run.moment.over or run.staked())
        may_end = is_idle and run.is_ended_by(Move(END)) and judging.is_known_to_be_lost(run.moment)
        if last is None or last[0] is not run or last[1] != may_end:
            shown = run.snapshot()
            if may_end:
                shown = shown._replace(options=with_offer_to_end(shown.options, OUT_OF_REACH))
            self._last_snapshot = last = run, may_end, shown
        return last[2]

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
    def match_moment(self) -> MatchMoment:
        """Only for an evening that has a rival."""
        assert isinstance(self.run.moment, MatchMoment)
        return self.run.moment

    def play(self, *moves: Move) -> Update:
        """When a course ends, the update stays at its table, and `snapshot` goes on to the next."""
        self.refresh()
        run, before, events, feats = self.run, self.snapshot, list[Event](), dict[str, Feat]()
        for sent in moves:
            ends = sent == ENTER and run is self.run and before.options.offers[0].verb == END
            for move in [Move(END)] if ends else run.host.meant_by(sent):
                _check_ending(run, move)
                table = run.host.table
                run, happened = run.after(move)
                events += happened
                feats |= feats_in(table.game, table.view, happened)
        self._keep(run, self.unscored, self._first_move_on or nightly.today(), feats)
        return Update(before, events, run.snapshot(just_played=True) if run.left else self.snapshot)

    def completed(self, move: Move) -> Move:
        return self.run.host.completed(move)

    def refresh(self) -> bool:
        """Honour a change to the files, and say whether it moved this attempt."""
        self.session.refresh()
        record = self.session.progress.now.in_play.get(self.evening.id)
        if not self._kept or record is None or record.key != self.run.key:
            return False
        self.unscored = self.unscored or record.unscored
        self._first_move_on = record.first_move_on
        if record.moves == (*self.run.moves, *self.run.pending):
            return False
        self.run = restored(self.evening, record)
        return True

    def take_hint(self) -> Moment:
        """Give up this attempt's stars, for good. `review.hint` then answers for the moment given."""
        self.refresh()
        if self.run.moment.over:
            raise Refusal(f"The {self.evening.noun} is over.")
        self._keep(self.run, self.unscored or self.hinted, self._first_move_on, {})
        return self.run.moment

    def retry(self, lesson: Lesson) -> "Attempt":
        """The same cards from just before that choice. It is neither scored nor saved."""
        return Attempt(self.session, self.run.back_at(lesson.moment), RETRIED, kept=False)

    def give_up(self) -> None:
        """End it with no stars. It still counts as an attempt, so known cards stay unscored."""
        self.refresh()
        if self._kept:
            self.session.progress.change(in_play=self._others_in_play())
            self._kept = False

    def conclude(self, review: Review) -> Awards:
        """Record a finished attempt, given `review.review(attempt.run)`. A second call changes nothing."""
        if not self.run.moment.over:
            raise Refusal(f"The review comes when the {self.evening.noun} is over.")
        if self._awards is None:
            self.refresh()
            with uninterrupted():
                self._awards = self._record(review) if self._kept else Awards(0)
                self._kept = False
        return self._awards

    def record(self) -> InPlay:
        return _as_record(self.run, self.unscored, self._first_move_on)

    @property
    def _is_the_houses(self) -> bool:
        """Anyone can write an easy evening, so only these win trophies."""
        return bool(self.evening.night) or self.evening.id in season.ids()

    def _keep(self, run: Run, unscored: str, first_move_on: date | None, feats: Mapping[str, Feat]) -> None:
        with uninterrupted():
            if self._kept:
                record = _as_record(run, unscored, first_move_on)
                self._save(feats, in_play=self._others_in_play() | {self.evening.id: record})
            self.run, self.unscored, self._first_move_on = run, unscored, first_move_on

    def _save(self, feats: Mapping[str, Feat], **changes: Any) -> None:
        """Save the changes and the trophies that they win in one write, so that a kill cannot part them."""
        held = self.session.progress.now.trophies
        wins_trophies = self.session.store and self._is_the_houses and not self.unscored
        new = [name for name in feats if wins_trophies and name not in held]
        self.session.progress.change(trophies=(*held, *new), **changes)
        self.session.announce_trophies([feats[name] for name in new])

    def _others_in_play(self) -> dict[str, InPlay]:
        return {name: it for name, it in self.session.progress.now.in_play.items() if name != self.evening.id}

    def _record(self, review: Review) -> Awards:
        before, night, scored = self.session.progress.now, self.evening.night, not self.unscored
        stars = review.score.stars if scored else 0
        # A hint costs the stars, but the evening was still played.
        on_the_night = bool(night) and night == self._first_move_on and self.unscored in ("", HINTED)
        changes = nightly.with_night(before, night) if night and on_the_night else {}
        old = before.results.get(self.evening.id, BestResult())
        share: tuple[str, ...] = ()
        if night and scored:
            nights = nightly.streak(before.model_copy(update=changes))
            share = tonight.lines_to_copy(night, review, self.evening.rounds, nights)
        result = BestResult(
            stars=max(stars, old.stars),
            target=old.target or (scored and review.won),
            share=share if share and on_the_night else old.share,
        )
        changes |= {"results": before.results | {self.evening.id: result}, "in_play": self._others_in_play()}
        changes["has_played_a_match"] = before.has_played_a_match or bool(self.evening.match)
        changes["reviews"] = self._among(before.reviews)
        after = before.model_copy(update=changes)
        self._save(trophies.earned(self.run, review, after, on_the_night), **changes)
        had, has = season.stars(before), season.stars(after)
        opened = tuple(room.name for room in season.rooms() if had < room.stars_needed <= has)
        was, now = season.finale(before), season.finale(after)
        return Awards(stars, opened if self.session.store else (), share, now if now[0] != was[0] else ())

    def _among(self, reviews: dict[str, Finished]) -> dict[str, Finished]:
        """The reviews to keep, with this one. An attempt that is not scored never replaces one that was."""
        run, name = self.run, self.evening.id
        if run.top_cards or (self.unscored and name in reviews and not reviews[name].unscored):
            return reviews
        moves = "\n".join(" ".join(move.line.split()) for move in run.moves)
        own = Finished(
            evening=files.to_document(run.evening), key=run.key, unscored=self.unscored, moves=moves
        )
        reviews = {other: it for other, it in reviews.items() if other != name} | {name: own}
        stale = [other for other in reviews if other not in season.ids()][:-_MOST_REVIEWS]
        return {other: it for other, it in reviews.items() if other not in stale}


class PastAttempt(Attempt):
    """A finished attempt, opened again for its review. It changes nothing."""

    def __init__(self, session: Session, past: "Past") -> None:
        super().__init__(session, past.run, past.unscored, kept=False)
        self._past = past

    def conclude(self, review: Review) -> Awards:
        return self._past.awards(review)


class Past(NamedTuple):
    """What is kept of the latest finished attempt at an evening."""

    run: Run
    unscored: str
    share: tuple[str, ...]

    @staticmethod
    def of(name: str, progress: Progress, catalog: Catalog) -> "Past":
        """It keeps the terms that it was played on, even if the evening has changed since."""
        if (kept := progress.reviews.get(name)) is None:
            raise Refusal("No review of this evening is kept. You get one when you finish it.")
        try:
            evening = replace(files.from_document(kept.evening, name, catalog), night=nightly.night_of(name))
            moves = (Move(*line.split(" ", 1)) for line in kept.moves.splitlines())
            if not (run := begin_run(evening, kept.key).following(moves)).moment.over:
                raise Refusal("Its moves stop before the end.")
        except Refusal as cause:
            raise Refusal(f"The saved review cannot be opened. {cause}") from None
        return Past(run, kept.unscored, nightly.result_to_copy(progress, name))

    def awards(self, review: Review) -> Awards:
        return Awards(0 if self.unscored else review.score.stars, (), self.share)


def _check_ending(run: Run, move: Move) -> None:
    if run.evening.match or run.moment.over or not run.is_ended_by(move):
        return
    if judging.chance(run.moment):
        raise Refusal("You can still reach the target, so the evening cannot be ended yet.")
    if run.moment.stake:
        raise Refusal("Finish this round first, since cards have been dealt to your bet.")


def _as_record(run: Run, unscored: str, first_move_on: date | None) -> InPlay:
    moves = tuple((move.verb, move.text) for move in (*run.moves, *run.pending))
    document = files.to_document(run.evening)
    return InPlay(evening=document, key=run.key, first_move_on=first_move_on, unscored=unscored, moves=moves)


def begin_run(evening: Evening, key: str, top_cards: Sequence[str] = ()) -> Run:
    if not evening.match:
        return Run.begin(evening, key, top_cards)
    from tuxedo.evenings.match.run import MatchRun  # numpy loads only now.

    return MatchRun.begin(evening, key, top_cards)


def restored(evening: Evening, record: InPlay) -> Run:
    return begin_run(evening, record.key).following(Move(*move) for move in record.moves)
