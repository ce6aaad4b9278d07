"""What a class's shared screen shows, as plain data: progress, and then what the evening has to teach."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from tuxedo.engine.figures import likelihood
from tuxedo.evenings import judging, lessons
from tuxedo.evenings.match.rivals import rivals
from tuxedo.kit import money
from tuxedo.rooms.classroom import ClassPhase, Classroom
from tuxedo.rooms.marks import ChoiceMade, Mark, Mistake

_WORTH_NAMING = 0.005
"""A slip that cost less than half a point is not counted as a mistake."""
_MISTAKES: dict[Mistake, str] = {
    "too little": "Betting too little",
    "too much": "Betting too much",
    "other bet": "Choosing a worse bet",
    "no bet": "Passing when a bet was needed",
    "no pass": "Betting when it was better to pass",
    "other play": "Playing a hand or a favour the worse way",
}

_explained = lru_cache(maxsize=1)(lessons.lesson_of)


class Pupil(NamedTuple):
    name: str
    """Empty where names are hidden."""
    round: int
    """How many are finished."""
    purse: int
    chance: float
    cost: float
    """The chance that their choices gave away."""
    luck: float
    """The chance that the cards gave them, or took."""
    finished: bool
    won: bool
    connected: bool
    hinted: bool
    stars: int


class CommonestMistake(NamedTuple):
    name: str
    pupils: int
    """How many made it."""
    example: str
    """The one that cost most, with no name."""
    reason: str


class Lesson(NamedTuple):
    """Of those who have finished."""

    finished: int
    won: int
    expected: float
    """How many would win on average if all played perfectly: par, times their number."""
    margin: float
    """Nineteen times in twenty, perfect play would win within about so many of that."""
    mean_cost: float
    summary: str
    mistake: CommonestMistake | None


class ClassOverview(NamedTuple):
    phase: ClassPhase
    name: str
    task: str
    idea: str
    """Empty until the lesson, since it gives the answer away."""
    rounds: int
    purse: int
    target: int
    """0 in a match."""
    par: float
    hints: bool
    shows_names: bool
    pupils: tuple[Pupil, ...]
    """The furthest on come first, so that with names hidden the order gives none away."""
    lesson: Lesson | None
    next_name: str = ""
    """The evening that the class can go on to, if there is one."""
    same_cards: bool = False


def overview(room: Classroom, with_names: bool = False) -> ClassOverview:
    """`with_names` is for the host's own screen, which has them whatever the shared one does."""
    evening, par, is_lesson = room.evening, judging.par(room.evening), room.phase == "lesson"
    pupils = [
        _pupil(name if with_names or room.shows_names else "", work.mark, name in room.present)
        for name, work in room.works.items()
    ]
    pupils.sort(key=lambda it: (not it.finished, -it.round, -it.purse, it.cost, it.name, it.connected))
    finished = [work.mark for work in room.works.values() if work.mark.finished]
    return ClassOverview(
        room.phase,
        evening.name,
        task(room),
        evening.idea if is_lesson else "",
        evening.rounds,
        evening.purse,
        evening.target,
        par,
        room.hints,
        room.shows_names,
        tuple(pupils),
        _lesson(room, finished, par) if is_lesson and finished else None,
        room.next_evening.name if room.next_evening else "",
        evening.seed is not None,
    )


def task(room: Classroom) -> str:
    evening = room.evening
    rounds = f"{evening.rounds} round{'s' * (evening.rounds != 1)}"
    if evening.match:
        return f"Have more money than {rivals()[evening.match.rival].title} after {rounds}."
    return f"Make {money(evening.purse)} into {money(evening.target)} in {rounds}."


def _pupil(name: str, mark: Mark, connected: bool) -> Pupil:
    score = mark.score
    return Pupil(
        name,
        mark.rounds,
        mark.purse,
        score.chance,
        score.cost,
        score.luck,
        mark.finished,
        mark.won,
        connected,
        mark.hinted,
        mark.stars,
    )


def _lesson(room: Classroom, marks: Sequence[Mark], par: float) -> Lesson:
    count, won = len(marks), sum(mark.won for mark in marks)
    did = "won the match" if room.evening.match else "reached the target"
    summary = (
        f"{won} of {count} {did}: {likelihood(won / count)}. Perfect play wins {likelihood(par)} of the time."
    )
    if room.evening.seed is not None:
        summary += " Everybody had the same cards, so the class's luck does not average out."
    margin = 1.96 * sqrt(count * par * (1 - par))
    mean_cost = sum(mark.score.cost for mark in marks) / count
    return Lesson(count, won, par * count, margin, mean_cost, summary, _commonest(marks))


def _commonest(marks: Sequence[Mark]) -> CommonestMistake | None:
    """The kind that most guests made; of two that as many made, the one that cost more."""
    pupils, slips = Counter[Mistake](), dict[Mistake, list[ChoiceMade]]()
    for mark in marks:
        own = [(it.mistake, it) for it in mark.choices if it.mistake and it.cost >= _WORTH_NAMING]
        pupils.update({kind for kind, _ in own})
        for kind, choice in own:
            slips.setdefault(kind, []).append(choice)
    if not slips:
        return None
    kind = max(slips, key=lambda it: (pupils[it], sum(choice.cost for choice in slips[it])))
    dearest = _explained(max(slips[kind], key=lambda choice: choice.cost).decision)
    example = (
        f"In round {dearest.round}, with {money(dearest.moment.purse)}, somebody chose {dearest.made}. "
        f"Better was {dearest.better}, by {100 * dearest.cost:.1f} points of chance."
    )
    return CommonestMistake(_MISTAKES[kind], pupils[kind], example, dearest.reason)
