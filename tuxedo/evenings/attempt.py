"""A connection to an evening. Every move is saved before it is given back."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from tuxedo.client.snapshot import Snapshot, Update
from tuxedo.engine.feats import feats_in
from tuxedo.evenings import files, nightly, season, tonight, trophies
from tuxedo.evenings.company import Regular
from tuxedo.evenings.evening import Course, Evening
from tuxedo.evenings.match.moment import MatchMoment
from tuxedo.evenings.moment import Moment
from tuxedo.evenings.review import Lesson, Review
from tuxedo.evenings.run import Run
from tuxedo.kit import Feat, Move, Refusal
from tuxedo.kit.events import Event
from tuxedo.session.session import Session
from tuxedo.storage.interrupts import uninterrupted
from tuxedo.storage.progress import BestResult, InPlay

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
        self._last_snapshot: tuple[Run, Snapshot] | None = None

    @property
    def evening(self) -> Evening:
        return self.run.evening

    @property
    def snapshot(self) -> Snapshot:
        """The same object until the next move."""
        if self._last_snapshot is None or self._last_snapshot[0] is not self.run:
            self._last_snapshot = self.run, self.run.snapshot()
        return self._last_snapshot[1]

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
            for move in run.host.meant_by(sent):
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
            share = tonight.lines_to_copy(night, review.score.percent, stars, nights)
        result = BestResult(
            stars=max(stars, old.stars),
            target=old.target or (scored and review.won),
            share=share if share and on_the_night else old.share,
        )
        changes |= {"results": before.results | {self.evening.id: result}, "in_play": self._others_in_play()}
        changes["has_played_a_match"] = before.has_played_a_match or bool(self.evening.match)
        after = before.model_copy(update=changes)
        self._save(trophies.earned(self.run, review, after, on_the_night), **changes)
        had, has = season.stars(before), season.stars(after)
        opened = tuple(room.name for room in season.rooms() if had < room.stars_needed <= has)
        return Awards(stars, opened if self.session.store else (), share)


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
