"""`tuxedo results`: how the latest room came out."""

from tuxedo.cli import csv_output
from tuxedo.cli.reports import print_table
from tuxedo.engine.catalog import Catalog
from tuxedo.rooms.room import choices_in
from tuxedo.rooms.room_file import room_on_file
from tuxedo.storage.paths import Paths


def report(paths: Paths, earlier: int, csv: str | None, choices: bool) -> None:
    saved = room_on_file(paths, earlier)
    results = choices_in(saved, Catalog()) if choices else saved.results
    if csv:
        with csv_output.sent_to(csv):
            print(results.as_csv(), end="")
    elif results.rows:
        print(results.title)
        name, *figures = (column.capitalize() for column in results.columns)
        print_table([name], figures, (row.shown for row in results.rows))
    else:
        print(results.title, "Nobody has played yet. For the game before, add --earlier 1.")
