"""A class as JSON for the guests' page."""

from typing import Any

from tuxedo.engine.catalog import Catalog
from tuxedo.evenings import review
from tuxedo.evenings.attempt import Attempt
from tuxedo.rooms import lesson
from tuxedo.rooms.classroom import Classroom
from tuxedo.rooms.lesson import ClassOverview
from tuxedo.text import evening_replies, match_replies
from tuxedo.web import page_state


def room(classroom: Classroom, locked: bool) -> dict[str, Any]:
    """What is the same for everybody. It has nobody's progress in it, so a move does not change it."""
    evening = classroom.evening
    return {
        "kind": "class",
        "phase": classroom.phase,
        "name": evening.name,
        "task": lesson.task(classroom),
        "hints": classroom.hints,
        "locked": locked,
    }


def overview(now: ClassOverview) -> dict[str, Any]:
    """For the host and the shared screen."""
    taught = now.lesson and now.lesson._asdict() | {
        "mistake": now.lesson.mistake and now.lesson.mistake._asdict()
    }
    return now._asdict() | {"pupils": [pupil._asdict() for pupil in now.pupils], "lesson": taught}


def you(attempt: Attempt, stamp: int, catalog: Catalog) -> dict[str, Any]:
    """One guest's table, with their meter, and their review once the attempt is over."""
    snapshot, status = attempt.snapshot, attempt.status
    evening = evening_replies.state_as_json(attempt) | {"chip": status.chip, "unscored": status.unscored}
    if attempt.evening.match:
        evening |= match_replies.state_as_json(attempt)
    return page_state.you(snapshot, catalog.game_at(snapshot.view)) | {
        "stamp": stamp,
        "evening": evening,
        "review": _review(attempt) if status.over else None,
    }


def _review(attempt: Attempt) -> dict[str, Any]:
    result = review.review(attempt.run)
    told = evening_replies.review_as_json(result, attempt.conclude(result))
    return told | {"verdict": result.verdict, "idea": result.idea}
