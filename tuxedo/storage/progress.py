"""Stars, streak, trophies and the evenings in play, as they are saved."""

from datetime import date
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

FORMAT = 1


class _Saved(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Result(_Saved):
    """The best that was done at an evening. It has one from the moment that it is first begun."""

    stars: int = Field(default=0, ge=0, le=3)
    target: bool = False
    share: tuple[str, ...] = ()
    """The lines to copy, if it was played on its own date."""


class InPlay(_Saved):
    """An attempt is restored by making its moves again."""

    evening: dict[str, Any]
    key: str
    begun: date
    unscored: str = ""
    moves: tuple[tuple[str, str], ...] = ()


class Streak(_Saved):
    last: date = date.min
    nights: int = Field(default=0, ge=0)
    best: int = Field(default=0, ge=0)


class Progress(_Saved):
    trophies: tuple[str, ...] = ()
    streak: Streak = Streak.model_construct()
    results: dict[str, Result] = {}
    """By evening, the oldest first."""
    in_play: dict[str, InPlay] = {}
    """By evening, the last played last."""
