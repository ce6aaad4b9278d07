"""A class's lesson as it is laid out for the shared screen, so that the window and the page show the same."""

from collections.abc import Iterator, Sequence
from math import ceil, floor
from statistics import fmean
from typing import NamedTuple

from tuxedo.engine.figures import likelihood, signed
from tuxedo.kit import Message, joined
from tuxedo.rooms.lesson import ClassOverview, Lesson, Pupil

_COST_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500)
_MOST_STEPS = 5
_LUCK_STEP = 50
_LABEL = 10
_APART = 1 / 12
"""Students who are closer than this share of the plot's width get one dot between them."""
DOT_SIZE, LABEL_SIZE = (0.08, 0.11), (0.23, 0.08)
"""The most of the plot's width and height that each covers."""
_BESIDE = ((0, 0.1), (0, -0.1), (0.16, 0), (-0.16, 0), (0.1, 0.1), (-0.1, -0.1), (0, 0.19), (0, -0.19))
"""Where a label may stand from its dot, best first."""
_MARGIN = 0.05
"""Between the plot and the figures on its axes."""


class Bar(NamedTuple):
    label: str
    share: float
    figure: str


class Tick(NamedTuple):
    at: float
    """Like every place on the plot, it runs from 0 at the left or the bottom to 1."""
    label: str


class Dot(NamedTuple):
    x: float
    y: float
    pupils: int
    won: bool


class Label(NamedTuple):
    x: float
    y: float
    text: str


class Plot(NamedTuple):
    """Luck against the cost of choices."""

    across: tuple[Tick, ...]
    up: tuple[Tick, ...]
    dots: tuple[Dot, ...]
    labels: tuple[Label, ...]
    """There are none while names are hidden."""
    in_words: str
    across_title: str = "Cost of choices, in points of chance"
    up_title: str = "Luck, in points of chance"


class Slide(NamedTuple):
    headline: str
    bars: tuple[Bar, ...]
    note: str
    mistake: str
    example: str
    plot: Plot


def slide(now: ClassOverview) -> Slide | None:
    """`None` until there is a lesson to show."""
    if not (lesson := now.lesson):
        return None
    share = lesson.won / lesson.finished
    note = f"Perfect play would give {lesson.expected:.1f} winners on average."
    if now.same_cards:
        note = "Everybody had the same cards, so the class's luck does not average out."
    if left := len(now.pupils) - lesson.finished:
        note += f" Still playing: {left}."
    return Slide(
        f"{lesson.won} of {lesson.finished} {'reached the target' if now.target else 'won the match'}",
        (Bar("This class", share, likelihood(share)), Bar("Par: perfect play", now.par, likelihood(now.par))),
        note,
        *_mistake(lesson),
        _plot([pupil for pupil in now.pupils if pupil.finished]),
    )


def _mistake(lesson: Lesson) -> tuple[str, str]:
    if not (it := lesson.mistake):
        return "None that mattered", "No choice gave away as much as half a point of chance."
    return f"{it.name}: {it.pupils} of {lesson.finished}", f"{it.example} {it.reason}"


def _plot(pupils: Sequence[Pupil]) -> Plot:
    dearest, lucks = 100 * max(it.cost for it in pupils), [100 * it.luck for it in pupils]
    step = next((it for it in _COST_STEPS if dearest <= it * _MOST_STEPS), _COST_STEPS[-1])
    right = step * max(ceil(dearest / step), 2)
    low = _LUCK_STEP * min(floor(min(lucks) / _LUCK_STEP), -1)
    high = _LUCK_STEP * max(ceil(max(lucks) / _LUCK_STEP), 1)
    dots, names, told = [], [], []
    for won in (True, False):
        alike = sorted((it for it in pupils if it.won == won), key=lambda it: it.cost)
        for group in _groups(alike, right / 100 * _APART):
            cost, luck = 100 * fmean(it.cost for it in group), 100 * fmean(it.luck for it in group)
            dots.append(Dot(cost / right, (luck - low) / (high - low), len(group), won))
            names.append(_names_of(group))
        if alike:
            cost, luck = 100 * fmean(it.cost for it in alike), 100 * fmean(it.luck for it in alike)
            who = f"For the {len(alike)} who {'won' if won else 'lost'}, choices cost {cost:.1f} points"
            told.append(Message("{} and luck came to {}, on average.", who, signed(luck, ".1f")))
    return Plot(
        tuple(Tick(it / right, str(it)) for it in range(0, right + 1, step)),
        tuple(Tick((it - low) / (high - low), signed(it, "d")) for it in range(low, high + 1, _LUCK_STEP)),
        tuple(dots),
        tuple(_labels(dots, names)),
        joined(told, " "),
    )


def _labels(dots: Sequence[Dot], names: Sequence[str]) -> list[Label]:
    """Each covers no dot, no other label and no axis's figures. One that has no room is left out."""
    (wide, high), placed = LABEL_SIZE, list[Label]()

    def is_clear(label: Label) -> bool:
        taken = [(it.x, it.y, *DOT_SIZE) for it in dots] + [(it.x, it.y, *LABEL_SIZE) for it in placed]
        return abs(label.y - 0.5) < 0.5 + 2 * _MARGIN and all(
            abs(label.x - x) >= (wide + w) / 2 or abs(label.y - y) >= (high + h) / 2 for x, y, w, h in taken
        )

    edge = wide / 2 - _MARGIN
    for dot, text in zip(dots, names, strict=True):
        places = [Label(min(max(dot.x + x, edge), 1 - edge), dot.y + y, text) for x, y in _BESIDE if text]
        placed += list(filter(is_clear, places))[:1]
    return placed


def _names_of(group: Sequence[Pupil]) -> str:
    name, others = group[0].name, f" +{len(group) - 1}" * (len(group) > 1)
    room = _LABEL - len(others)
    return name and (name if len(name) <= room else f"{name[: room - 1]}…") + others


def _groups(by_cost: Sequence[Pupil], apart: float) -> Iterator[list[Pupil]]:
    """Among winners, or among losers, the cost decides the luck, so the cost alone says who is close."""
    group: list[Pupil] = []
    for pupil in by_cost:
        if group and pupil.cost - fmean(it.cost for it in group) > apart:
            yield group
            group = []
        group.append(pupil)
    if group:
        yield group
