"""The trophies for evenings. Each game declares the trophies for its own tables, as `feats`."""

from tuxedo.evenings import season
from tuxedo.evenings.review import Review
from tuxedo.evenings.run import Run
from tuxedo.kit import Feat
from tuxedo.storage.progress import BestResult, Progress

_FEWEST_CHOICES = 5
TROPHIES = {
    feat.id: feat
    for feat in (
        Feat("target", "Carriages", "Reach the target of an evening."),
        Feat("three-stars", "Black tie", "Earn three stars in an evening."),
        Feat(
            "faultless", "Not a hair out of place", "Make five choices or more in an evening, all the best."
        ),
        Feat("robbed", "Robbed", "Earn three stars over five choices or more, and still miss the target."),
        Feat("comeback", "Back from the cloakroom", "Reach a target after your chance has fallen below 10%."),
        Feat("last-round", "On the stroke of midnight", "Reach a target in the very last round."),
        Feat("company", "Last one standing", "Reach a target on an evening when two regulars go broke."),
        Feat("tonight", "Talk of the town", "Earn three stars in tonight's evening."),
        Feat("rooms", "The run of the house", "Open every room of the season."),
        Feat("season", "A full season", "Earn a star in every evening of the season."),
        Feat("targets", "The bank's regrets", "Reach the target of every evening of the season."),
        Feat("all-stars", "White tie", "Earn three stars in every evening of the season."),
        Feat("cup", "Silverware", "Lift the Cup."),
        Feat("top-grade", "The Champion's mantelpiece", "Lift the Cup at its hardest grade."),
    )
}


def earned(run: Run, review: Review, progress: Progress, on_the_night: bool) -> dict[str, Feat]:
    """The trophies, by id, that a finished evening qualifies for. `progress` already holds its result."""
    won, stars, long = review.won, review.score.stars, review.choices >= _FEWEST_CHOICES
    results = [progress.results.get(name, BestResult()) for name in season.ids()]
    smallest_bet = min(course.least for course in run.evening.courses)
    achieved = {
        "target": won,
        "three-stars": stars == 3,
        "faultless": long and review.best_choices == review.choices,
        "robbed": long and stars == 3 and not won,
        "comeback": won and any(point.chance < 0.1 for point in review.points),
        "last-round": won and run.moment.round == run.evening.rounds,
        "company": won and sum(regular.purse < smallest_bet for regular in run.regulars) >= 2,
        "tonight": on_the_night and stars == 3,
        "rooms": season.stars(progress) >= season.rooms()[-1].stars_needed,
        "season": all(result.stars for result in results),
        "targets": all(result.target for result in results),
        "all-stars": all(result.stars == 3 for result in results),
    }
    return {name: feat for name, feat in TROPHIES.items() if achieved.get(name)}
