"""What the saved progress says about dated evenings: the streak, and those left unfinished.

Streaks are counted from the set of nights played, so the order of finishing them does not matter, and a
night played on a fast clock is ignored until its date comes.
"""

from contextlib import suppress
from datetime import date
from typing import Any

from tuxedo.storage.progress import BestResult, Progress, Span, merged

_MOST_SPANS = 200


def today() -> date:
    """The local date. Evenings read the clock only here."""
    return date.today()


def streak(progress: Progress) -> int:
    """The consecutive nights played up to today, or up to yesterday while today's is still to come."""
    now = today()
    return max((_length(span, now) for span in progress.nights if (now - span.last).days <= 1), default=0)


def best_streak(progress: Progress) -> int:
    now = today()
    return max([progress.earlier_best_streak, *(_length(span, now) for span in progress.nights)])


def was_played(progress: Progress, night: date) -> bool:
    return any(span.first <= night <= span.last for span in progress.nights)


def with_night(progress: Progress, night: date) -> dict[str, Any]:
    """The fields of `progress` that change when a night is added. Only the latest streaks are kept."""
    nights = merged([*progress.nights, Span(night, night)])
    dropped = [_length(span, today()) for span in nights[:-_MOST_SPANS]]
    best = max([progress.earlier_best_streak, *dropped])
    return {"nights": nights[-_MOST_SPANS:], "earlier_best_streak": best}


def night_of(evening_id: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(evening_id)
    return None


def result_to_copy(progress: Progress, evening_id: str) -> tuple[str, ...]:
    """Empty unless it is a date's evening that was played for the score on its own day."""
    share = progress.results.get(evening_id, BestResult()).share
    # Finishing an earlier night since then may have made today's streak longer.
    return (*share[:-1], streak_line(streak(progress))) if share and evening_id == str(today()) else share


def streak_line(nights: int) -> str:
    return f"Streak: {nights} night{'' if nights == 1 else 's'}"


def waiting(progress: Progress) -> list[date]:
    """The dates before today whose evening is unfinished, the latest first."""
    nights = filter(None, map(night_of, progress.in_play))
    return sorted((night for night in nights if night < today()), reverse=True)


def reminders(progress: Progress, playing: str = "") -> list[str]:
    """A line for each waiting evening, except the one whose id is `playing`."""
    return [
        f"The evening of {night} is waiting. Finish it with: tuxedo text --evening {night}"
        for night in waiting(progress)
        if str(night) != playing
    ]


def _length(span: Span, now: date) -> int:
    """How many of its days have come."""
    return max((min(span.last, now) - span.first).days + 1, 0)
