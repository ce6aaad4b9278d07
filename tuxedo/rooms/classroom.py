"""A class: every guest plays the same evening, each with their own cards and at their own pace.

Every field is immutable and is replaced, never changed, so `Room.transaction` can put an earlier one back.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from tuxedo.client.snapshot import Update
from tuxedo.evenings.attempt import begin_run
from tuxedo.evenings.evening import Evening
from tuxedo.evenings.run import Run
from tuxedo.kit import Refusal
from tuxedo.rooms.marks import Mark, marked

MOST_PUPILS = 200

ClassPhase = Literal["gathering", "playing", "lesson"]


@dataclass(frozen=True, eq=False)
class Work:
    """What one guest has played. It is compared by identity, so that what is made from it can be cached."""

    first: Run
    """The attempt that is scored."""
    mark: Mark
    later: Run | None = None
    """An attempt made since, for practice."""
    stamp: int = 0
    """Changes whenever their cards are dealt. A move names the stamp that it was meant for."""

    @property
    def current(self) -> Run:
        return self.later or self.first


@dataclass
class Classroom:
    evenings: Sequence[Evening]
    key: str
    """What each guest's own shuffles come from."""
    top_cards: Sequence[str] = ()
    works: Mapping[str, Work] = field(default_factory=dict)
    attempts: int = 0
    """How many have been begun, so that no two have the same cards."""
    started: bool = False
    hints: bool = False
    shows_names: bool = False
    shows_lesson: bool | None = None
    """As the host has chosen. Until they do, it is shown once everybody has finished."""
    game: int = 0
    """Which of the `evenings` is being played."""
    present: frozenset[str] = frozenset()
    """The guests who are connected. It is not saved."""
    steps: tuple[tuple[str, Update], ...] = ()
    """Each guest's moves that have yet to be shown on their page. It is not saved."""

    most_guests = MOST_PUPILS

    @property
    def evening(self) -> Evening:
        return self.evenings[self.game]

    @property
    def next_evening(self) -> Evening | None:
        return next(iter(self.evenings[self.game + 1 :]), None)

    @property
    def stamp(self) -> int:
        """Changes when everybody's table does."""
        return self.game

    @property
    def names_in_use(self) -> list[str]:
        return list(self.works)

    @property
    def phase(self) -> ClassPhase:
        if not self.started:
            return "gathering"
        all_finished = bool(self.works) and all(work.mark.finished for work in self.works.values())
        return "lesson" if (all_finished if self.shows_lesson is None else self.shows_lesson) else "playing"

    def stamp_for(self, name: str) -> int:
        return self.works[name].stamp if name in self.works else 0

    def go_on(self) -> None:
        """Take the same guests to the next evening, where they wait for the start."""
        if not self.next_evening:
            raise Refusal("There is no other evening. To plan several, give --evening once for each.")
        if not self.started:
            raise Refusal(f"The class has not played {self.evening.name} yet.")
        self.game, self.started, self.shows_lesson, self.top_cards = self.game + 1, False, None, ()
        for name in self.works:
            self.admit(name)

    def admit(self, name: str) -> None:
        seed = self.evening.seed
        run = begin_run(self.evening, self._new_key() if seed is None else str(seed), self.top_cards)
        self.works = {
            **self.works,
            name: Work(run, marked(run), stamp=self.stamp_for(name) + (name in self.works)),
        }

    def remove(self, name: str) -> None:
        self.works = {other: work for other, work in self.works.items() if other != name}
        self.present -= {name}

    def keep(self, name: str, run: Run, hinted: bool = False) -> None:
        """Take up where a guest's attempt now stands. Once their first is over, nothing changes its mark."""
        work = self.works[name]
        was = work.current
        if work.mark.finished:
            work = work if run is work.first else replace(work, later=run)
        else:
            work = replace(work, first=run, mark=marked(run, work.mark, hinted))
        has_moved_on = (run.key, run.moves) != (was.key, was.moves)
        self.works = {**self.works, name: replace(work, stamp=work.stamp + has_moved_on)}

    def begin_again(self, name: str) -> None:
        if not self.works[name].mark.finished:
            raise Refusal("Finish this attempt first: it is the one that is scored.")
        self.keep(name, begin_run(self.evening, self._new_key()))

    def _new_key(self) -> str:
        self.attempts += 1
        return f"{self.key}/{self.attempts}"
