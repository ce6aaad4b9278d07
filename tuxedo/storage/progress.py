"""The models of the `.evenings` file: stars, nights played, trophies, Cups, reviews and attempts in play."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, model_validator

FORMAT = 2


class _Saved(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class BestResult(_Saved):
    """The player's best at an evening. It exists from the moment that the evening is first opened."""

    stars: int = Field(default=0, ge=0, le=3)
    target: bool = False
    share: tuple[str, ...] = ()
    """The lines to copy, if it was played on its own date."""


class InPlay(_Saved):
    """An unfinished attempt. It is restored by making its moves again."""

    evening: dict[str, Any]
    key: str
    first_move_on: date | None = None
    unscored: str = ""
    moves: tuple[tuple[str, str], ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, saved: Any) -> Any:
        """Format 1 has `begun`, the day on which the attempt was opened, with or without a move."""
        if isinstance(saved, dict) and "begun" in saved:
            saved = dict(saved)
            begun = saved.pop("begun")
            saved["first_move_on"] = begun if saved.get("moves") else None
        return saved


class Finished(_Saved):
    """An attempt that is over, kept so that its review can be worked out again."""

    evening: dict[str, Any]
    key: str
    unscored: str = ""
    moves: str
    """A line for each, which is a third of the size of a list."""


class MatchResult(_Saved):
    won: bool
    accuracy: int | None = Field(default=None, ge=0, le=100)
    """In percent; `None` if the match was given up."""


class CupInPlay(_Saved):
    """A Cup, between its matches. The match in hand is the `in_play` entry called `cup`."""

    code: str = Field(pattern="^[1-5]-[0-9A-Z]{5}$")
    played: tuple[MatchResult, ...] = Field(default=(), max_length=5)
    favours: tuple[str, ...] = ()
    unscored: str = ""


class CupResult(_Saved):
    code: str
    wins: int = Field(ge=0, le=5)
    accuracy: int = Field(ge=0, le=100)


class CupRecord(_Saved):
    best_grade: int = Field(default=0, ge=0, le=5)
    """The hardest at which the Cup has been lifted."""
    rivals: dict[str, tuple[int, int]] = {}
    """The matches won and lost against each."""
    results: tuple[CupResult, ...] = ()
    codes: tuple[str, ...] = ()
    """Those that have been begun, and so count no more."""
    latest: CupInPlay | None = None


class Span(NamedTuple):
    """Consecutive days, including both ends."""

    first: date
    last: date


def merged(spans: Iterable[Span]) -> tuple[Span, ...]:
    """The same days in order, with spans that touch or overlap joined into one."""
    joined: list[Span] = []
    for span in sorted(spans):
        if joined and (span.first - joined[-1].last).days <= 1:
            joined[-1] = Span(joined[-1].first, max(joined[-1].last, span.last))
        else:
            joined.append(span)
    return tuple(joined)


class Progress(_Saved):
    trophies: tuple[str, ...] = ()
    nights: tuple[Span, ...] = ()
    """The dates whose evening was played on its own day. Streaks are counted from these."""
    earlier_best_streak: int = Field(default=0, ge=0)
    """The best of the streaks that `nights` no longer holds."""
    results: dict[str, BestResult] = {}
    """By evening id, the oldest first."""
    in_play: dict[str, InPlay] = {}
    """By evening id, the most recently played last."""
    reviews: dict[str, Finished] = {}
    """By evening id, the most recently finished last."""
    cups: CupRecord = Field(default_factory=CupRecord)
    has_played_a_match: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, saved: Any) -> Any:
        """Format 1 has `streak`, a counter, in place of the nights."""
        if isinstance(saved, dict) and "streak" in saved:
            saved = dict(saved)
            old = _Format1.model_validate(
                {"streak": saved.pop("streak"), "results": saved.get("results", {})}
            )
            saved |= {"nights": old.nights(), "earlier_best_streak": old.streak.best}
        return saved


class _Format1Streak(_Saved):
    last: date = date.min
    nights: int = Field(default=0, ge=0)
    best: int = Field(default=0, ge=0)


class _Format1(_Saved):
    streak: _Format1Streak
    results: dict[str, BestResult]

    def nights(self) -> tuple[Span, ...]:
        """The counter's nights, and those that the results prove.

        After one night on a fast clock the counter ignored every real night. But a night played on its
        own day has lines to copy, and their "Streak: N nights" vouches for hinted nights before it.
        """
        last, count = self.streak.last, min(self.streak.nights, self.streak.last.toordinal())
        spans = [Span(date.fromordinal(last.toordinal() - count + 1), last)] if count else []
        dated: dict[date, BestResult] = {}
        for name, result in self.results.items():
            with suppress(ValueError):
                dated[date.fromisoformat(name)] = result
        for night, result in dated.items():
            if length := re.search(r"Streak: (\d{1,7})", " ".join(result.share)):
                spans += [Span(day, day) for day in dated if 0 <= (night - day).days < int(length[1])]
        return merged(spans)
