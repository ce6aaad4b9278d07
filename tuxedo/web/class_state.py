"""A class as JSON for the guests' page. `page/class/protocol.d.ts` has the same shapes."""

from typing import Any

from tuxedo.engine.catalog import AnyGame
from tuxedo.engine.figures import likelihood, signed
from tuxedo.evenings import judging, review
from tuxedo.evenings.attempt import Attempt
from tuxedo.evenings.match import words
from tuxedo.evenings.match.favours import FAVOURS
from tuxedo.kit import Capital, Message, sentences
from tuxedo.kit.cents import DOLLAR
from tuxedo.rooms import lesson
from tuxedo.rooms.classroom import Classroom
from tuxedo.rooms.lesson import ClassOverview
from tuxedo.rooms.slide import slide
from tuxedo.text import evening_replies, match_replies
from tuxedo.web import page_state
from tuxedo.web.page_state import Json

_CHIPS = (1, 2, 5, 10)
"""The rack holds these multiples of the evening's chip, and its limit."""


def room(classroom: Classroom, locked: bool) -> Json:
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


def overview(now: ClassOverview) -> Json:
    """For the host and the shared screen."""
    return {**_plain(now), "slide": _plain(slide(now))}


def you(attempt: Attempt, stamp: int, game: AnyGame) -> Json:
    """One guest's table, with their meter, and their review once the attempt is over."""
    status, limit = attempt.status, attempt.run.moment.limit
    evening = evening_replies.state_as_json(attempt) | {
        "limit": limit,
        "unscored": status.unscored,
        "likelihood": likelihood(judging.chance(attempt.run.moment)),
        "standing": (match_replies if attempt.evening.match else evening_replies).standing(attempt),
    }
    if attempt.evening.match:
        evening |= match_replies.state_as_json(attempt)
    sizes = {min(it * status.chip, limit - limit % status.chip) for it in (*_CHIPS, limit)}
    return page_state.you(attempt.snapshot, game) | {
        "stamp": stamp,
        "chips": [it // DOLLAR for it in sorted(sizes)],
        "evening": evening,
        "match": _match(attempt) if attempt.evening.match else None,
        "review": _review(attempt) if status.over else None,
    }


def _match(attempt: Attempt) -> Json:
    now, (rival,) = attempt.match_moment, attempt.regulars
    peeked = words.peeked(now.peeked) if now.peeked and now.betting else ""
    return {
        "title": Message("{}", Capital(rival.title)),
        "notes": list(filter(None, [peeked or words.rivals_result(now, rival), match_replies.habit(rival)])),
        "terms": match_replies.terms(attempt),
        "effects": {name: favour.effect for name, favour in FAVOURS.items()},
    }


def _review(attempt: Attempt) -> Json:
    result = review.review(attempt.run)
    score, told = result.score, evening_replies.review_as_json(result, attempt.conclude(result))
    for own, it in zip(told["dearest"], result.lessons, strict=True):
        own["reason"] = sentences(it.reason, it.repeats)
        own["leads"] = [words.lead_row(row, it.made, it.better) for row in it.leads]
    figures = {
        "par": likelihood(score.par),
        "cost": f"{100 * score.cost:.1f}",
        "luck": signed(100 * score.luck, ".1f"),
        "accuracy": f"{score.percent}%",
    }
    return told | {"verdict": result.verdict, "idea": result.idea, "figures": figures}


def _plain(value: Any) -> Any:
    """With every named tuple as an object."""
    if hasattr(value, "_asdict"):
        return {key: _plain(it) for key, it in value._asdict().items()}
    return list(map(_plain, value)) if isinstance(value, tuple) else value
