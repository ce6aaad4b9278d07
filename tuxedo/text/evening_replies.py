"""An evening in plain lines and in JSON."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from tuxedo.client.announcements import stake_in_words, stake_label
from tuxedo.engine.figures import likelihood, signed
from tuxedo.evenings import company, judging, tonight
from tuxedo.evenings.attempt import OUT_OF_REACH, Attempt, Awards
from tuxedo.evenings.evening import Course, Evening
from tuxedo.evenings.judging import Score
from tuxedo.evenings.lessons import Lesson
from tuxedo.evenings.match import words
from tuxedo.evenings.review import Point, Review
from tuxedo.kit import Message, Options, Stake, joined, money, sentences
from tuxedo.kit.refusal import listed
from tuxedo.text.replies import bets_down

_BAR = 40


def quotation(line: str, speaker: str) -> str:
    """`"Well played," says the Colonel.` A question or an exclamation keeps its own mark."""
    words = f"{line[:-1]}," if line.endswith(".") else line
    return f'"{words}" says {speaker}.'


def invitation(attempt: Attempt) -> list[str]:
    it = attempt.evening
    steps = f", in steps of {money(it.chip)}" * (it.limit > it.chip)
    habits = [f"{regular.title} {regular.habit}" for regular in attempt.regulars]
    return [
        f"{it.name}. Make {money(it.purse)} into {money(it.target)}: {courses(it.courses)}.",
        f"Each round, pass or make one bet of {it.stakes_in_words}{steps}.",
        f"Beside you, {'; '.join(habits)}.",
        *filter(None, [attempt.unscored]),
    ]


def courses(ahead: Sequence[Course]) -> str:
    return ", then ".join(
        f"{course.rounds} round{'' if course.rounds == 1 else 's'} of {course.name}"
        + (f" ({listed(course.spots)} only)" if course.spots else "")
        + (f", {times} times over with new cards" if (times := len(list(alike))) > 1 else "")
        for course, alike in groupby(ahead)
    )


def standing(attempt: Attempt) -> str:
    status, snapshot = attempt.status, attempt.snapshot
    purse = f"Purse {money(status.purse)} of {money(status.target)}"
    if status.over:
        spent = "The rounds have run out" if status.round == status.rounds else "That is too little to bet"
        spent = OUT_OF_REACH if attempt.run.moment.ended else spent
        return f"{purse}. {'You have reached the target' if status.won else spent}."
    chance = likelihood(judging.chance(attempt.run.moment))
    return sentences(
        f"Round {status.round + 1} of {status.rounds}", purse, f"Chance {chance}", bets_down(snapshot)
    )


def account(score: Score) -> str:
    luck = signed(100 * score.luck, ".1f")
    par = Message("Perfect play wins {} of the time (par).", likelihood(score.par))
    return Message("{} Your choices cost {}, and luck came to {} points.", par, points(score.cost), luck)


def company_bets(attempt: Attempt) -> list[str]:
    bets = [
        Message("{} {}", regular.title, stake_in_words(stake, attempt.snapshot.options))
        for regular in company.on_show(attempt.regulars, attempt.run.moment)
        if (stake := regular.stake)
    ]
    return [Message("Beside you: {}.", joined(bets, ", "))] if bets else []


def company_results(attempt: Attempt, options: Options) -> list[str]:
    """`options` are those of the table at which the round was played."""

    def change(stake: Stake, cents: int) -> str:
        return Message(
            "{} {} on {}", "wins" if cents > 0 else "loses", money(abs(cents)), stake_label(stake, options)
        )

    results = [
        Message("{} {} and has {}", it.title, change(it.last_stake, it.last_gain), money(it.purse))
        for it in attempt.regulars
        if it.last_stake and it.last_gain
    ]
    said = [quotation(regular.line, regular.title) for regular in attempt.regulars if regular.line]
    return [*([Message("Beside you: {}.", joined(results, "; "))] if results else []), *said]


def review_lines(review: Review, awards: Awards, evening: Evening, unscored: str, spoken: bool) -> list[str]:
    score = review.score
    lines = [f"Your chance {'of the Cup ' * evening.is_in_a_cup}after each round:"]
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
            "   " + sentences(lesson.reason, lesson.repeats),
            *_who_leads(lesson),
        ]
    if praised := review.well_played:
        hardest = f"The hardest choice that you got right was in round {praised.round}"
        praise = Message("{}: {}, and not {}.", hardest, praised.better, praised.made)
        lines += [praise, "   " + praised.reason, *_who_leads(praised)]
    lines += filter(None, [words.favours_worth(review.favours)])
    lines += [f"The idea: {review.idea}"] if review.idea else []
    lines += [f"{room} is now open." for room in awards.rooms]
    return [*lines, *finale(awards.finale), *result_to_copy(awards.share, spoken)]


def finale(told: Sequence[str]) -> list[str]:
    """Empty until the season is finished."""
    farewells = [quotation(line, title) for _, title, line in company.farewells()]
    return [sentences(*told), *farewells] if any(told) else []


def result_to_copy(share: Sequence[str], spoken: bool) -> list[str]:
    has_a_picture = any("[" in line for line in share) and not spoken
    return [*[tonight.PICTURE_KEY] * has_a_picture, "To copy:", *map(tonight.worded, share)] if share else []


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
    return {
        "won": review.won,
        "accuracy": review.score.accuracy,
        "stars": awards.stars,
        "chances": [point.chance for point in review.points],
        "dearest": list(map(_lesson_as_json, review.lessons)),
        "well_played": review.well_played and _lesson_as_json(review.well_played),
        "favours": dict(review.favours),
        "share": list(awards.share),
    }


def _lesson_as_json(lesson: Lesson) -> dict[str, Any]:
    keys = ("round", "table", "made", "better", "cost", "reason", "rule", "also")
    return {key: getattr(lesson, key) for key in keys} | {"leads": [row._asdict() for row in lesson.leads]}


def points(chance: float) -> str:
    return f"{100 * chance:.1f} points"
