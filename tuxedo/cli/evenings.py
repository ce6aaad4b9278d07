"""`tuxedo evenings`: the season, or one evening, with its par and the stars won. It touches no file."""

import json

from tuxedo.cli.reports import print_table
from tuxedo.engine.catalog import Catalog
from tuxedo.evenings import judging, nightly, programme, season
from tuxedo.evenings.programme import Entry
from tuxedo.kit import money
from tuxedo.storage import progress_file
from tuxedo.storage.paths import Paths
from tuxedo.storage.store import Store
from tuxedo.text.console import say_notices
from tuxedo.text.evening_replies import courses


def report(catalog: Catalog, paths: Paths, which: str | None, as_json: bool) -> None:
    names = season.ids() if which is None else [which]
    evenings = [programme.find(name, catalog, solve=True) for name in names]
    record, notice = progress_file.peek(Store(paths))
    say_notices([notice])
    entries = {evening.id: programme.entry(evening, record) for evening in evenings}
    if as_json:
        print(json.dumps({"evenings": list(map(_as_json, entries.values()))}))
    elif which is not None:
        _describe(*entries.values())
    else:
        stars, rows = season.stars(record), []
        for plan in season.plans():
            rows.append(
                (plan.name if stars >= plan.stars else f"{plan.name}, at {plan.stars} stars", "", "", "")
            )
            rows += [
                (f"  {name}", entries[name].evening.name, *_figures(entries[name])) for name in plan.evenings
            ]
        print_table(("Evening", "Name"), ("Par", "Stars"), rows)
        trophies = programme.trophies(catalog, record)
        held = [trophy.name for trophy in trophies if trophy.held]
        print(f"Stars: {stars} of {3 * len(entries)}. Streak: {nightly.streak(record)}.")
        print(f"Trophies: {len(held)} of {len(trophies)}.", *(f"{name}." for name in held))
        print("Play one with: tuxedo --evening ID, or tonight's with: tuxedo --evening today")
        for reminder in nightly.reminders(record):
            print(reminder)


def _as_json(entry: Entry) -> dict[str, object]:
    it = entry.evening
    return {"id": it.id, "name": it.name, "par": judging.par(it), "tables": it.tables, "stars": entry.stars}


def _figures(entry: Entry) -> tuple[str, str]:
    marks = [f"{entry.stars} of 3"] if entry.tried else []
    marks += ["target"] * entry.target + ["in play"] * entry.in_play
    return f"{judging.par(entry.evening):.1%}", ", ".join(marks)


def _describe(entry: Entry) -> None:
    it, (par, marks) = entry.evening, _figures(entry)
    print(f"{it.name}. {it.idea}".strip())
    print(f"Make {money(it.purse)} into {money(it.target)}: {courses(it.courses)}.")
    print(f"Chip {money(it.chip)}, limit {money(it.limit)}. Par {par}. Stars: {marks or 'not yet played'}.")
