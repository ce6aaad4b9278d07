"""Lists the evenings and trophies, and starts or resumes attempts. Only `find` ever runs the solver."""

import os
import re
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from tuxedo.engine.catalog import Catalog
from tuxedo.engine.feats import all_feats
from tuxedo.evenings import files, nightly, season, tonight
from tuxedo.evenings.attempt import Attempt, Past, PastAttempt, begin_run, restored
from tuxedo.evenings.cup.draw import CUP
from tuxedo.evenings.evening import Evening
from tuxedo.evenings.run import Run
from tuxedo.evenings.trophies import TROPHIES
from tuxedo.kit import Refusal, quoted
from tuxedo.session.session import Session
from tuxedo.storage.progress import BestResult, Progress

_KNOWN_CARDS = "Only the first attempt at these cards counts, so this one earns no stars."
_OTHER_CARDS = "This is practice on other cards, so it earns no stars."
_MOST_IN_PLAY = 20
_MOST_RESULTS = 200


class EveningProgress(NamedTuple):
    """An evening, and how the player has done at it."""

    evening: Evening
    stars: int
    reached_target: bool
    tried: bool
    in_play: bool
    """An unfinished attempt is saved, and beginning the evening resumes it."""


class RoomProgress(NamedTuple):
    """A room of the season, and how the player has done at its evenings."""

    name: str
    stars_needed: int
    open: bool
    entries: tuple[EveningProgress, ...]


class Tonight(NamedTuple):
    """Today's evening, and the player's streak."""

    entry: EveningProgress
    streak: int
    best_streak: int
    share: tuple[str, ...]
    """The result to copy, once it has been played."""


class Trophy(NamedTuple):
    name: str
    description: str
    held: bool


class Programme:
    """The evenings that a player can choose from.

    Make one after `session.open()` and keep it, because solutions are cached for each `Evening` object.
    """

    def __init__(self, session: Session) -> None:
        self.session = session
        self._season: dict[str, Evening] = {}

    @property
    def stars(self) -> int:
        return season.stars(self._progress())

    def rooms(self) -> list[RoomProgress]:
        progress, rooms = self._progress(), []
        for room in season.rooms():
            entries = tuple(progress_at(self._season_evening(name), progress) for name in room.evening_ids)
            rooms.append(RoomProgress(room.name, room.stars_needed, self._is_open(room), entries))
        return rooms

    def suggested(self) -> EveningProgress:
        """The season's evening to play next: one in play, or else the first open one with fewest stars."""
        entries = [entry for room in self.rooms() if room.open for entry in room.entries]
        return min(entries, key=lambda entry: (not entry.in_play, entry.stars))

    def tonight(self) -> Tonight:
        evening, progress = tonight.evening_of(nightly.today(), self.session.catalog), self._progress()
        streak, share = nightly.streak(progress), nightly.result_to_copy(progress, evening.id)
        return Tonight(progress_at(evening, progress), streak, nightly.best_streak(progress), share)

    def waiting(self) -> list[Evening]:
        """The unfinished evenings of earlier dates, the latest first."""
        return [
            tonight.evening_of(night, self.session.catalog) for night in nightly.waiting(self._progress())
        ]

    def reviews(self) -> dict[str, str]:
        """The name of each evening whose review is kept, by its id, the latest first."""
        return {name: str(it.evening.get("name")) for name, it in reversed(self._progress().reviews.items())}

    def reopen(self, evening_id: str) -> Attempt:
        """The finished attempt whose review is kept."""
        return PastAttempt(self.session, Past.of(evening_id, self._progress(), self.session.catalog))

    def as_it_is_now(self, evening: Evening) -> Evening:
        return self._season_evening(evening.id) if evening.id in season.ids() else evening

    def finale(self) -> tuple[str, str]:
        return season.finale(self._progress())

    def trophies(self) -> list[Trophy]:
        return trophies(self.session.catalog, self._progress())

    def opening(self) -> Attempt:
        """Begin the evening that `--evening` names."""
        return self.begin(find(self.session.start.evening, self.session.catalog))

    def begin(self, evening: Evening) -> Attempt:
        """Resume the saved attempt at this evening, or start one. Attempts at other evenings stay saved."""
        for room in season.rooms():
            if evening.id in room.evening_ids and not self._is_open(room):
                raise Refusal(
                    f"{room.name} opens at {room.stars_needed} stars, and you have {self.stars}. "
                    "Earn more in the earlier rooms, or start Tuxedo with --practice to try it unscored."
                )
        if evening.night and (why := self._why_other_cards(evening.id, evening.night)):
            self.session.tell(why)
            # The prefix keeps even a --seed equal to the date's own from dealing the real cards.
            run = self._new_run(evening, f"practice/{_shuffle_key(self.session.seed)}")
            return Attempt(self.session, run, _OTHER_CARDS, kept=False)
        return self._resume(evening) or self._start(evening)

    def _is_open(self, room: season.SeasonRoom) -> bool:
        """In practice, every room is."""
        return self.session.store is None or self.stars >= room.stars_needed

    def _why_other_cards(self, evening_id: str, night: date) -> str:
        """Why a date's real cards must stay unseen for now; empty if they may be dealt."""
        if self.session.store is None:  # Practice reads no save, so any date may be waiting to be scored.
            return "In practice this evening has other cards, so that your scored attempt is not spoiled."
        record = self._progress().in_play.get(evening_id)
        if night > nightly.today() and not (record and record.first_move_on):
            return f"{night} has not come yet, so you get other cards. The real ones wait for that day."
        return ""

    def _resume(self, evening: Evening) -> Attempt | None:
        record = self._progress().in_play.get(evening.id)
        if record is None:
            return None
        try:
            # An attempt keeps the terms that it began with, even if the evening has changed since.
            if record.evening != files.to_document(evening):
                begun_as = files.from_document(record.evening, evening.id, self.session.catalog)
                evening = replace(begun_as, night=evening.night)
            return Attempt(self.session, restored(evening, record), record.unscored, record.first_move_on)
        except Refusal as cause:
            self.session.tell(
                f"The saved attempt at {evening.name} could not be restored, so it begins again. {cause}"
            )
            return None

    def _start(self, evening: Evening) -> Attempt:
        session, progress, night = self.session, self._progress(), evening.night
        tried = evening.id in progress.results or (night and nightly.was_played(progress, night))
        # The season's own seed is for the first attempt only, so that its stars can always be bettered.
        own_seed = None if tried and evening.id in season.ids() else evening.seed
        seed = own_seed if session.seed is None or night else session.seed
        run = self._new_run(evening, _shuffle_key(seed))
        attempt = Attempt(session, run, _KNOWN_CARDS if tried and seed is not None else "")

        in_play = progress.in_play | {evening.id: attempt.record()}
        if len(in_play.keys() - {CUP}) > _MOST_IN_PLAY:
            oldest = in_play.pop(next(name for name in in_play if name != CUP)).evening.get("name")
            session.tell(f"Only {_MOST_IN_PLAY} evenings can wait unfinished, so {oldest} is given up.")
        session.progress.change(in_play=in_play, results=_with_result(progress.results, evening.id))
        return attempt

    def _new_run(self, evening: Evening, key: str) -> Run:
        start = self.session.start
        return begin_run(evening, key, start.deal if start.evening else ())

    def _progress(self) -> Progress:
        self.session.refresh()
        return self.session.progress.now

    def _season_evening(self, name: str) -> Evening:
        if name not in self._season:
            self._season[name] = season.evening(name, self.session.catalog)
        return self._season[name]


def progress_at(evening: Evening, progress: Progress) -> EveningProgress:
    result, tried = progress.results.get(evening.id, BestResult()), evening.id in progress.results
    return EveningProgress(evening, result.stars, result.target, tried, evening.id in progress.in_play)


def trophies(catalog: Catalog, progress: Progress) -> list[Trophy]:
    feats = TROPHIES | all_feats(catalog)
    return [Trophy(feat.name, feat.description, name in progress.trophies) for name, feat in feats.items()]


def find(which: str, catalog: Catalog, solve: bool = False) -> Evening:
    """A season's id, `today`, a date or a file. `solve` is slow, and refuses a file that cannot be won."""
    name = "-".join(which.lower().split())
    if name in season.ids():
        return season.evening(name, catalog)
    if name in ("today", "tonight"):
        return tonight.evening_of(nightly.today(), catalog)
    if re.fullmatch(r"\d{4}-\d\d-\d\d", name, re.ASCII):
        try:
            night = date.fromisoformat(name)
        except ValueError:
            raise Refusal(f"{quoted(which)} is not a day of the calendar: write it as YYYY-MM-DD.") from None
        return tonight.evening_of(night, catalog)
    path = os.path.expanduser(which)  # noqa: PTH111 (never raises)
    if name == CUP and not os.path.lexists(path):
        raise Refusal("The Cup is not one of the evenings: play it with --cup.")
    if not os.path.lexists(path):
        raise Refusal(
            f"There is no evening or file {quoted(which)}: give an id that 'tuxedo evenings' lists, "
            "today, a date such as 2027-01-31, or a file."
        )
    return files.read(Path(path), catalog, solve)


def _shuffle_key(seed: int | None) -> str:
    return os.urandom(32).hex() if seed is None else str(seed)


def _with_result(results: dict[str, BestResult], name: str) -> dict[str, BestResult]:
    """Add a result for this evening, and drop the oldest to bound the file. The season's and today's stay."""
    results = {**results, name: results.get(name, BestResult())}
    always = {*season.ids(), str(nightly.today())}
    stale = [other for other in results if other not in always][:-_MOST_RESULTS]
    return {other: result for other, result in results.items() if other not in stale}
