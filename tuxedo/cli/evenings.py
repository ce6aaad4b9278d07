"""`tuxedo evenings`: the season, or one evening with its last review. It writes no file."""

import json

from tuxedo.cli.reports import print_table
from tuxedo.engine.catalog import Catalog
from tuxedo.engine.figures import likelihood
from tuxedo.evenings import judging, nightly, programme, review, season
from tuxedo.evenings.attempt import Past
from tuxedo.evenings.cup.cups import record_in_words
from tuxedo.evenings.match import words
from tuxedo.evenings.match.rivals import rivals
from tuxedo.evenings.programme import EveningProgress
from tuxedo.kit import Refusal, money
from tuxedo.storage import progress_file
from tuxedo.storage.paths import Paths
from tuxedo.storage.progress import Progress
from tuxedo.storage.store import Store
from tuxedo.text import evening_replies as told
from tuxedo.text.console import say_notices


def report(catalog: Catalog, paths: Paths, which: str | None, as_json: bool) -> None:
    names = season.ids() if which is None else [which]
    evenings = [programme.find(name, catalog, solve=True) for name in names]
    record, notice = progress_file.peek(Store(paths))
    say_notices([notice])
    entries = {evening.id: programme.progress_at(evening, record) for evening in evenings}
    if which is None and as_json:
        print(json.dumps({"evenings": list(map(_as_json, entries.values()))}))
    elif which is None:
        _print_season(entries, record, catalog)
    else:
        _report_one(entries[evenings[0].id], record, catalog, as_json)


def _report_one(entry: EveningProgress, record: Progress, catalog: Catalog, as_json: bool) -> None:
    name, reviewed = entry.evening.id, {}
    share = nightly.result_to_copy(record, name)
    lines = told.result_to_copy(share, spoken=False)
    if name in record.reviews:
        try:
            past = Past.of(name, record, catalog)
            result = review.review(past.run)
        except Refusal as refusal:  # The evening itself can still be described.
            say_notices([str(refusal)])
        else:
            awards = past.awards(result)
            reviewed = {"review": told.review_as_json(result, awards)}
            lines = [
                "Your last review:",
                *told.review_lines(result, awards, past.run.evening, past.unscored, False),
            ]
    if as_json:
        print(json.dumps({"evenings": [_as_json(entry) | reviewed]}))
    else:
        _print_evening(entry)
        print(*lines, sep="\n", end="\n" * bool(lines))


def _print_season(entries: dict[str, EveningProgress], record: Progress, catalog: Catalog) -> None:
    stars, rows = season.stars(record), []
    for room in season.rooms():
        lock = f", at {room.stars_needed} stars" if stars < room.stars_needed else ""
        rows.append((room.name + lock, "", "", ""))
        for name in room.evening_ids:
            rows.append((f"  {name}", entries[name].evening.name, *_par_and_stars(entries[name])))
    print_table(("Evening", "Name"), ("Par", "Stars"), rows)
    trophies = programme.trophies(catalog, record)
    held = [trophy.name for trophy in trophies if trophy.held]
    print(f"Stars: {stars} of {season.most_stars()}. Streak: {nightly.streak(record)}.")
    print(f"Trophies: {len(held)} of {len(trophies)}.", *(f"{name}." for name in held))
    for line in told.finale(season.finale(record)):
        print(line)
    if record.reviews:
        print(
            "See an evening's last review with: tuxedo evenings ID, or tonight's with: tuxedo evenings today"
        )
    print("Play one with: tuxedo --evening ID, or tonight's with: tuxedo --evening today")
    print(*record_in_words(record.cups), "Play it with: tuxedo --cup", sep="\n")
    for reminder in nightly.reminders(record):
        print(reminder)


def _as_json(entry: EveningProgress) -> dict[str, object]:
    it = entry.evening
    return {"id": it.id, "name": it.name, "par": judging.par(it), "tables": it.tables, "stars": entry.stars}


def _par_and_stars(entry: EveningProgress) -> tuple[str, str]:
    marks = [f"{entry.stars} of 3"] if entry.tried else []
    marks += ["won" if entry.evening.match else "target"] * entry.reached_target + ["in play"] * entry.in_play
    return likelihood(judging.par(entry.evening)), ", ".join(marks)


def _print_evening(entry: EveningProgress) -> None:
    it, (par, marks) = entry.evening, _par_and_stars(entry)
    print(f"{it.name}. {it.idea}".strip())
    aim = f"Make {money(it.purse)} into {money(it.target)}"
    if it.match:
        aim = f"Take {money(it.purse)} against {rivals()[it.match.rival].title}"
        aim += f", with {words.favours(it.match.favours)}" * bool(it.match.favours)
    print(f"{aim}: {told.courses(it.courses)}.")
    print(f"Chip {money(it.chip)}, limit {money(it.limit)}. Par {par}. Stars: {marks or 'not yet played'}.")
