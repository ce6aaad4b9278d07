"""An evening in plain lines and in JSON."""

from collections.abc import Sequence
from typing import Any

from tuxedo.client.announcements import stake_in_words
from tuxedo.engine.figures import likelihood, signed
from tuxedo.evenings import judging
from tuxedo.evenings.attempt import Attempt, Awards
from tuxedo.evenings.evening import Course
from tuxedo.evenings.judging import Score
from tuxedo.evenings.match import words
from tuxedo.evenings.review import Lesson, Point, Review
from tuxedo.kit import Message, joined, money, sentences
from tuxedo.kit.refusal import listed
from tuxedo.text.replies import bets_down

_BAR = 40


def invitation(attempt: Attempt) -> list[str]:
    it = attempt.evening
    company = [f"{regular.title} {regular.habit}" for regular in attempt.regulars]
    return [
        f"{it.name}. Make {money(it.purse)} into {money(it.target)}: {courses(it.courses)}.",
        f"One bet a round, in chips of {money(it.chip)} up to {money(it.limit)}, or pass.",
        f"Beside you, {'; '.join(company)}.",
        *filter(None, [attempt.unscored]),
    ]


def courses(ahead: Sequence[Course]) -> str:
    return ", then ".join(
        f"{course.rounds} round{'' if course.rounds == 1 else 's'} of {course.name}"
        + (f" ({listed(course.spots)} only)" if course.spots else "")
        for course in ahead
    )


def standing(attempt: Attempt) -> str:
    status, snapshot = attempt.status, attempt.snapshot
    purse = f"Purse {money(status.purse)} of {money(status.target)}"
    if status.over:
        spent = "The rounds have run out" if status.round == status.rounds else "It cannot make another bet"
        return f"{purse}. {'You have reached the target' if status.won else spent}."
    chance = likelihood(judging.chance(attempt.run.moment))
    return sentences(
        f"Round {status.round + 1} of {status.rounds}", purse, f"Chance {chance}", bets_down(snapshot)
    )


def account(score: Score) -> str:
    luck = signed(100 * score.luck, ".1f")
    return Message("Par {}, cost {}, luck {} points.", likelihood(score.par), points(score.cost), luck)


def company_bets(attempt: Attempt) -> list[str]:
    bets = [
        Message("{} {}", regular.title, stake_in_words(stake, attempt.snapshot.options))
        for regular in attempt.regulars
        if (stake := regular.stake)
    ]
    return [Message("Beside you: {}.", joined(bets, ", "))] if bets else []


def company_results(attempt: Attempt, spoken: bool) -> list[str]:
    def change(cents: int) -> str:
        if spoken:
            return f"{'wins' if cents > 0 else 'loses'} {money(abs(cents))} and has"
        return f"{money(cents, signed=True)} to"

    results = [
        f"{regular.title} {change(regular.last_gain)} {money(regular.purse)}"
        for regular in attempt.regulars
        if regular.last_gain
    ]
    said = [f'"{regular.line}" says {regular.title}.' for regular in attempt.regulars if regular.line]
    return [*([f"Beside you: {', '.join(results)}."] if results else []), *said]


def review_lines(review: Review, awards: Awards, attempt: Attempt, spoken: bool) -> list[str]:
    score, unscored, match = review.score, attempt.unscored, attempt.evening.match
    lines = [f"Your chance {'of the Cup ' if match and match.draw else ''}after each round:"]
    lines += [(_point_aloud if spoken else _point)(point) for point in review.points]
    lines += [
        account(score),
        f"Accuracy {score.percent}%. {unscored or f'{awards.stars} of 3 stars.'}",
        review.verdict,
    ]
    for number, lesson in enumerate(review.lessons, 1):
        lines += [
            f"{number}. Round {lesson.round}, {lesson.table}: "
            + Message("{} cost {}. Better: {}.", lesson.made, points(lesson.cost), lesson.better),
            "   " + lesson.reason,
            *_who_leads(lesson),
        ]
    if praised := review.well_played:
        praise = Message(
            "Well played in round {}: {}, and not {}.", praised.round, praised.better, praised.made
        )
        lines += [praise, "   " + praised.reason, *_who_leads(praised)]
    lines += filter(None, [words.favours_worth(review.favours)])
    lines += [f"The idea: {review.idea}"] if review.idea else []
    lines += [f"{room} is now open." for room in awards.rooms]
    lines += ["To copy:", *awards.share] if awards.share else []
    return lines


def _who_leads(lesson: Lesson) -> list[str]:
    return ["   " + words.lead_row(row, lesson.made, lesson.better) for row in lesson.leads]


def _point(point: Point) -> str:
    cost = f"  cost {points(point.cost)}" if round(point.cost, 3) else ""
    bar = "#" * round(_BAR * point.chance)
    return f"{point.round:4} {money(point.purse):>10} {likelihood(point.chance):>10} {bar}{cost}".rstrip()


def _point_aloud(point: Point) -> str:
    when = f"After round {point.round}" if point.round else "At the start"
    cost = f" Your choice cost {points(point.cost)}." if round(point.cost, 3) else ""
    return f"{when}, {likelihood(point.chance)}, with {money(point.purse)}.{cost}"


def state_as_json(attempt: Attempt) -> dict[str, Any]:
    status, score = attempt.status, judging.score(attempt.run)
    sums = {"purse_cents": status.purse, "target_cents": status.target}
    chances = {"par": score.par, "chance": score.chance, "cost": score.cost, "luck": score.luck}
    return {"round": status.round, "rounds": status.rounds, **sums, **chances, "over": status.over}


def review_as_json(review: Review, awards: Awards) -> dict[str, Any]:
    keys = ("round", "table", "made", "better", "cost", "reason")
    return {
        "won": review.won,
        "accuracy": review.score.accuracy,
        "stars": awards.stars,
        "chances": [point.chance for point in review.points],
        "dearest": [
            {key: getattr(lesson, key) for key in keys} | {"leads": [row._asdict() for row in lesson.leads]}
            for lesson in review.lessons
        ],
        "favours": dict(review.favours),
        "share": list(awards.share),
    }


def points(chance: float) -> str:
    return f"{100 * chance:.1f} points"
